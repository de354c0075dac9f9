"""The Mexican set-up, the US plan, and coming on to the map."""

import pytest

from game.engine.commands import Done
from game.rules.churubusco import commands as c
from game.rules.churubusco import setup
from game.rules.churubusco.state import CAVALRY, MEXICANS, US, Order, Status
from tests.rules.churubusco.field import (
    NE,
    NW,
    SE,
    SW,
    Field,
    S,
    brigade_id,
    foot,
    move,
    post_id,
    ride,
    spot,
    unit_id,
)


def place(*placings):
    """Each is a name, a place and perhaps a facing."""
    return c.SetUp(tuple(c.Placing(unit_id(name), spot(at), *(facing or [S])) for name, at, *facing in placings))


def station(name, here):
    return c.SetUp(leaders=((post_id(name), here),))


def posting(name, here):
    return c.PostGuns(((unit_id(name), here),))


def planning(**settings):
    return Field.opening(**settings).play(Done())


@pytest.mark.rule("CH-9")
def test_the_mexicans_set_up_first_in_their_default_places_under_advance_orders():
    field = Field.opening()
    terms, stacks = field.state.terms, field.state.stacks
    assert field.seat == MEXICANS
    assert {here: " + ".join(terms.label(unit.id) for unit in stacks[here]) for here in stacks if here > 3400} == {
        3904: "Bravos 1 + 4-pdr",
        3905: "San Pat + 8-pdr a",
        3906: "Indep 1 + 8-pdr b",
        4004: "Bravos 2 + 6-pdr",
        4007: "Indep 2",
        4103: "Bravos 3",
        4104: "Indep 3",
        4011: "11 Line c + 12-pdr a",
        4012: "11 Line a + 12-pdr b",
        4013: "11 Line b + 12-pdr c",
        4113: "3 Ligero a",
        4209: "1 Ligero a",
        4108: "1 Ligero b",
        4008: "4 Ligero a",
        4312: "3 Ligero b",
        4313: "3 Ligero c",
        4314: "4 Ligero b",
        4315: "4 Ligero c",
        4411: "Hussars",
        4510: "LtMtVC",
        4511: "TulCrsr a",
        4512: "TulCrsr b",
    }
    facings = {unit.hex: unit.facing for unit in field.state.present(MEXICANS) if unit.facing != S}
    assert facings == {4103: SW, 4004: SW, 4007: SE, 4104: NW, 4113: SE}
    assert [field.leader(name).hex for name in ("Rincón", "Pérez", "Santa Anna", "Torrejón")] == [
        4005,
        4212,
        4411,
        0,
    ]
    assert {standing.order for standing in field.state.brigades} == {Order.ADVANCE}


@pytest.mark.rule("CH-9")
@pytest.mark.parametrize(
    "command",
    [
        place(("Indep 3", 4206, NE)),
        place(("San Pat", foot(3905))),
        place(("4-pdr", 4005), ("8-pdr a", 4005), ("8-pdr b", 4005)),
        place(("11 Line a", 4315), ("4 Ligero c", 4012)),
        place(("3 Ligero a", 4311)),
        place(("1 Ligero a", 3907)),
        place(("12-pdr a", 4413)),
        place(("LtMtVC", 4710)),
        station("Pérez", 4111),
    ],
)
def test_a_change_within_the_printed_limits_is_made(command):
    field = Field.opening().play(command)
    assert [field.state.units[each.unit][3:6] for each in command.units] == [
        (*each.spot, each.facing) for each in command.units
    ]
    assert [field.state.leaders[post].hex for post, _ in command.leaders] == [here for _, here in command.leaders]


@pytest.mark.rule("CH-9")
@pytest.mark.parametrize(
    ("command", "rule", "reason"),
    [
        (place(("San Pat", 4107)), "CH-9", "San Pat must set up in the convent's works."),
        (place(("San Pat", 4105)), "CH-9", "San Pat must set up in the convent's works."),
        (place(("San Pat", 4110)), "CH-9", "San Pat must set up in the convent's works."),
        (place(("11 Line a", 3907)), "CH-9", "Pérez must have 4 in the bridgehead, 3 in the Coyoacán road and"),
        (place(("12-pdr a", 4012)), "CH-9", "one to a hex"),
        (place(("TulCrsr a", 4514)), "CH-9", "TulCrsr a must set up in the reserve."),
        (place(("San Pat", 9999)), "CH-9", "not on the map"),
        (station("Rincón", 4212), "CH-9", "Rincón must set up in"),
        (c.SetUp(), "CH-9", "Name a counter"),
        (place(("San Pat", 3904)), "CH-28", "5 SP"),
        (place(("6-pdr", 3904)), "CH-28", "At most 2 guns"),
        (place(("LtMtVC", 4312)), "CH-28", "never share"),
        (place(("6-pdr", foot(4004))), "CH-7", "stand on top"),
        (place(("Indep 3", foot(4104))), "CH-7", "Only a wall hex"),
        (place(("San Pat", 3905, 6)), "CH-26", "six corners"),
        (place(("Hussars", 4611)), "CH-25", "within one hex"),
        (station("Santa Anna", 4611), "CH-25", "within one hex"),
        (place(("2 Line", 4611)), "CH-13", "does not start on the map"),
        (station("Torrejón", 4611), "CH-13", "does not start on the map"),
        (place(("3 US", 4005)), "CH-1", "not yours"),
        (station("Scott", 4005), "CH-2", "no such leader"),
    ],
)
def test_an_illegal_set_up_is_refused(command, rule, reason):
    field = Field.opening()
    assert field.refusal(command) == rule
    assert reason in field.reason


@pytest.mark.rule("CH-9")
def test_an_option_opens_the_bridgeheads_walls_to_rincon():
    field = Field.opening(rincon_any_wall="true").play(place(("San Pat", 4110)))
    assert field.unit("San Pat").hex == 4110
    assert field.refusal(place(("San Pat", 4111))) == "CH-9"


@pytest.mark.rule("CH-10")
@pytest.mark.parametrize(
    ("option", "hexes"),
    [("free", [3411, 3402, 4501]), ("historical", [3411, 3402, 4501]), ("printed", [3402, 3411, 4501])],
)
def test_where_worth_twiggs_and_pillow_enter(option, hexes):
    field = planning(us_entry=option)
    assert [field.state.terms.entry(name).hexes[0] for name in field.state.entries] == hexes
    swap = c.AssignEntries(field.state.entries[::-1])
    if option == "free":
        assert field.play(swap).state.entries == swap.entries
    else:
        assert field.refusal(swap) == "CH-10"


@pytest.mark.rule("CH-10")
@pytest.mark.parametrize(
    "entries",
    [
        (),
        ("west", "coyoacan"),
        ("west", "west", "coyoacan"),
        ("east", "west", "coyoacan"),
        ("", "west", "coyoacan"),
    ],
)
def test_each_division_needs_a_us_entry_to_itself(entries):
    assert planning().refusal(c.AssignEntries(entries)) == "CH-10"


@pytest.mark.rule("CH-10")
def test_a_brigade_takes_either_order_without_a_roll_until_its_troops_begin_to_enter():
    attack = c.GiveOrders(brigade_id("Clarke"), Order.ATTACK)
    assert Field().begin("orders", "Clarke").play(attack).standing("Clarke").order is Order.ATTACK
    assert Field().put("Light", 3411).begin("orders", "Clarke").refusal(attack) == "CH-23"


@pytest.mark.rule("CH-10")
def test_the_western_entry_opens_on_turn_four():
    field = Field().put("12 US", 3616)
    field.state.turn = 3
    assert field.begin("move", "Shields").refusal(move("1 SC", 4501)) == "CH-10"
    field.state.turn = 4
    assert field.play(move("1 SC", 4501), move("2 NY", 4601)).unit("2 NY").hex == 4601


@pytest.mark.rule("CH-11")
def test_the_guns_stand_off_the_map_by_default_and_may_be_sent_with_their_brigades():
    field = planning()
    assert [(field.state.terms.label(unit.id), unit.hex) for unit in field.state.present(US)] == [
        ("A, 2US a", 3211),
        ("A, 2US b", 3211),
        ("K, 1US a", 3202),
        ("K, 1US b", 3202),
        ("3rd Art", 3211),
        ("3 Vol Art", 3202),
    ]
    assert field.refusal(posting("3rd Art", 3202)) == "CH-11"
    field.play(posting("K, 1US a", None), posting("3rd Art", 3202))
    assert (field.unit("K, 1US a").status, field.unit("3rd Art").hex) == (Status.WAITING, 3202)


@pytest.mark.rule("CH-11")
@pytest.mark.parametrize(
    "command",
    [posting("3rd Art", 3411), posting("3rd Art", 0), posting("3 US", 3202), posting("3 US", None), c.PostGuns(())],
)
def test_only_guns_are_posted_and_only_to_the_two_positions(command):
    assert planning().refusal(command) == "CH-11"


@pytest.mark.rule("CH-11")
def test_guns_off_the_map_stay_there():
    assert Field().put("A, 2US a", 3211).begin("move", "Garland").refusal(move("A, 2US a", 3411)) == "CH-11"


@pytest.mark.rule("CH-12")
def test_an_entering_unit_pays_for_its_entry_hex_and_faces_as_it_likes():
    field = Field()
    assert field.cost("Light", 3411, facing=S) == 1
    assert field.cost("1 SC", 4501, facing=SW) == 2
    assert field.begin("move", "Clarke").refusal(move("Light", 3402)) == "CH-12"
    field.play(move("Light", 3411, 3511, 3611, 3711, 3812, 3911))
    assert field.unit("Light")[2:4] == (Status.PRESENT, 3911)


@pytest.mark.rule("CH-12")
@pytest.mark.parametrize("most", [6, 3])
def test_so_many_units_use_an_entry_in_one_activation(most):
    names, road = ["5 US a", "8 US a", "Light", "6 US a", "4 US a", "4 US b"], [3411, 3511, 3611, 3711, 3812, 3911]
    field = Field(entry_per_activation=str(most)).begin("move", "Clarke", "Garland")
    field.play(*(move(names[n], *road[: 6 - n]) for n in range(most)))
    assert field.refusal(move("2 Art a", 3411, 3412)) == "CH-12"
    assert f"Only {most} units" in field.reason


@pytest.mark.rule("CH-12")
def test_leaders_come_with_their_first_unit_and_scott_by_his_own_road():
    def present():
        return {field.state.terms.leader_name(each): each.hex for each in field.state.leaders if each.hex}

    field = Field().begin("move", "Clarke").play(move("Light", 3411, 3511))
    assert present() == {"Worth": 3411, "Clarke": 3411}
    field.play(ride("Clarke", 3611)).begin("move", "Riley").play(move("7 US", 3402))
    assert present() == {"Worth": 3411, "Clarke": 3611, "Scott": 3402, "Twiggs": 3402, "Riley": 3402}


@pytest.mark.rule("CH-12")
def test_an_entry_that_the_enemy_holds_gives_way_to_the_nearest_hex_of_the_edge():
    field = Field().put("Hussars", 3411).begin("move", "Clarke")
    assert [field.refusal(move("Light", here)) for here in (3411, 3412)] == ["CH-12", "CH-12"]
    assert field.play(move("Light", 3410)).unit("Light").hex == 3410


@pytest.mark.rule("CH-12")
def test_nobody_leaves_the_map():
    assert Field().put("Light", 3416, S).begin("move", "Clarke").refusal(move("Light", 3316)) == "CH-12"


@pytest.mark.rule("CH-13")
def test_torrejon_enters_in_the_turn_after_a_us_unit_has_been_north_of_the_river():
    field = Field().put("Light", 4212).post("Clarke", 4212).put("LtMtVC", 4701)
    field.state.turn = 5
    assert field.begin("move", "Clarke").play(ride("Clarke", 4311)).state.crossed == 0
    assert field.play(move("Light", 4311, 4211)).state.crossed == 5
    assert field.begin("move", "Santa Anna", "Torrejón").refusal(move("2 Line", 4618)) == "CH-13"
    assert field.activate(CAVALRY).state.acting == (brigade_id("Santa Anna"),)
    field.state.turn = 6
    field.activate(CAVALRY).skip_to("mexican_move").play(move("2 Line", 4618, 4617, facing=SW))
    assert (field.unit("2 Line").hex, field.leader("Torrejón").hex) == (4617, 4618)


@pytest.mark.rule("CH-9", "CH-10", "CH-11")
def test_the_log_tells_of_the_set_up_and_the_plan():
    field = Field.opening().play(place(("11 Line a", 4315), ("4 Ligero c", 4012)), station("Pérez", 4111), Done())
    field.play(posting("K, 1US a", None), posting("3rd Art", 3202), c.AssignEntries(field.state.entries))
    assert field.told("set_up") == [
        "CH-9 11 Line a and 4 Ligero c take up their places",
        "CH-9 Pérez takes up position",
        "CH-11 The US guns are posted (K, 1US a with its brigade.)",
        "CH-11 The US guns are posted (3rd Art to 3202.)",
    ]
    assert [event.note.count(": ") for event in field.logged("entries")] == [3]


@pytest.mark.rule("CH-9", "CH-11")
@pytest.mark.parametrize(
    ("name", "here", "blamed"),
    [
        ("San Pat", 3904, "Bravos 1"),
        ("San Pat", 4012, "San Pat"),
        ("12-pdr a", 4012, "12-pdr b"),
        ("11 Line a", 3616, "11 Line a"),
        ("3rd Art", 3202, "3 Vol Art"),
        ("3rd Art", 3616, "3rd Art"),
        ("3 US", 3202, "3 US"),
    ],
)
def test_a_crowded_hex_or_a_misplaced_counter_is_one_fault(name, here, blamed):
    state = Field.opening().put(name, here, S).state
    assert [each.who for each in (*setup.mexican_faults(state), *setup.gun_faults(state))] == [blamed]
