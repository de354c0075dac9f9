"""The turn, the cup and an activation."""

from itertools import permutations

import pytest

from game.engine.commands import Done
from game.rules.churubusco import commands as c
from game.rules.churubusco import rolls
from game.rules.churubusco.state import ARMY, CAVALRY, MEXICANS, US, Status
from tests.rules.churubusco.field import Field, S, added, brigade_id, declare, division_id, fire, move

WORTH, TWIGGS, PILLOW = map(division_id, ("Worth", "Twiggs", "Pillow"))
CLARKE, GARLAND = brigade_id("Clarke"), brigade_id("Garland")


def at_the_cup(turn=1):
    field = Field.opening().skip_to("choose_markers")
    field.state.turn = turn
    return field


def acting(field):
    return [field.state.terms.brigades[brigade].name for brigade in field.state.acting]


@pytest.mark.rule("CH-14")
def test_a_turn_is_command_markers_activations_and_end():
    field, seen = Field.opening(), []
    for command, dice in [(Done(), ()), (Done(), ()), (Done(), ()), (c.ChooseMarkers(False), (0, 0, 0))]:
        field.play(command, dice=dice)
        seen.append((field.state.phase, field.step, field.seat))
    assert seen == [
        ("set_up", "plan", US),
        ("command", "division_orders", US),
        ("markers", "choose_markers", MEXICANS),
        ("markers", "initiative", US),
    ]
    field.state.cup = (TWIGGS,)
    field.play(c.GoFirst(TWIGGS), Done(), c.Activate(brigade_id("Smith"))).skip_to("division_orders")
    assert field.state.turn == 2


@pytest.mark.rule("CH-14")
def test_the_us_chooses_one_of_its_own_markers_to_go_first():
    field = at_the_cup().play(c.ChooseMarkers(False), dice=[0, 0, 0])
    assert [field.refusal(c.GoFirst(marker)) for marker in (ARMY, PILLOW, 7)] == ["CH-14"] * 3
    field.play(c.GoFirst(TWIGGS))
    assert (field.state.drawn, sorted(field.state.cup)) == ((TWIGGS,), [ARMY, ARMY, WORTH, WORTH, TWIGGS])


@pytest.mark.rule("CH-14")
@pytest.mark.parametrize("lot", range(3))
def test_any_marker_in_the_cup_may_come_out_next(lot):
    field, cup = Field.opening(), (CAVALRY, ARMY, WORTH)
    field.state.cup = cup
    assert field.run("draw_marker", dice=[lot]).state.drawn == (cup[lot],)
    assert sorted(field.state.cup + field.state.drawn) == sorted(cup)


@pytest.mark.rule("CH-14")
def test_a_command_of_another_step_is_refused():
    assert Field.opening().refusal(move("San Pat", 4005)) == "CH-14"


@pytest.mark.rule("CH-14", "CH-50", "CH-52", "CH-54")
def test_the_end_phase_replaces_leaders_then_recalls_the_routed_then_judges_brigades():
    field = Field().put("1 Art", 3616).post("Smith", 3616, status=Status.LOST)
    field.mark("3 US", status=Status.ROUTED, strength=4, disordered=True).run("end_turn", dice=[0])
    assert [event.kind for event in field.events if event.text] == ["replacement", "return", "turn"]
    assert not field.standing("Smith").ineffective


@pytest.mark.rule("CH-15")
def test_the_divisions_draw_from_four_twos_and_two_threes():
    draws = []
    for lots in [(one, two, three) for one in range(6) for two in range(5) for three in range(4)]:
        field = Field()
        field.state.turn = 4
        cup = field.run("efficiency", dice=lots).state.cup
        draws.append(tuple(map(cup.count, (WORTH, TWIGGS, PILLOW))))
    assert sorted(draws) == sorted(permutations((2, 2, 2, 2, 3, 3), 3))


@pytest.mark.rule("CH-15")
@pytest.mark.parametrize(("turn", "markers"), [(3, 0), (4, 2)])
def test_a_division_has_no_markers_while_its_entry_is_closed(turn, markers):
    assert at_the_cup(turn).play(c.ChooseMarkers(False), dice=[0, 0, 0]).state.cup.count(PILLOW) == markers


@pytest.mark.rule("CH-16")
@pytest.mark.parametrize(("cavalry", "markers"), [(False, [ARMY, ARMY]), (True, [CAVALRY, ARMY])])
def test_the_mexicans_have_two_markers(cavalry, markers):
    cup = at_the_cup().play(c.ChooseMarkers(cavalry), dice=[0, 0, 0]).state.cup
    assert sorted(marker for marker in cup if marker < 0) == markers


@pytest.mark.rule("CH-16", "CH-17")
def test_the_army_marker_is_for_all_the_infantry_and_guns_and_the_other_for_the_cavalry():
    field = Field.opening().activate(ARMY).skip_to("mexican_move")
    assert acting(field) == ["Pérez", "Rincón"]
    assert field.refusal(move("LtMtVC", 4410)) == "CH-17"
    field.skip_to(None).activate(CAVALRY).skip_to("mexican_move")
    assert acting(field) == ["Santa Anna"]
    assert field.refusal(move("Indep 3", 4205)) == "CH-17"


@pytest.mark.rule("CH-17")
def test_a_divisions_brigades_act_in_the_order_chosen():
    field = Field().activate("Worth").play(Done())
    assert field.refusal(c.Activate(brigade_id("Smith"))) == "CH-17"
    field.play(c.Activate(GARLAND)).skip_to("us_move")
    assert acting(field) == ["Garland"]
    assert field.refusal(move("Light", 3411)) == "CH-17"
    assert acting(field.play(Done())) == ["Clarke"]


@pytest.mark.rule("CH-17")
def test_the_steps_of_an_activation():
    field = Field().put("1 SC", 3616).put("3rd Art", 3615).put("San Pat", 3716, S).post("Shields", 3615)
    field.put("12 US", 3416, disordered=True).attacking("Shields").activate("Pillow")
    steps = []
    while field.step:
        steps.append(field.step)
        field.play(Done(), dice=[0] if field.step == "declare_shocks" else [])
    assert steps == ["orders", "gun_fire", "us_move", "small_arms", "declare_shocks"]
    assert field.logged("rally")


@pytest.mark.rule("CH-17")
def test_guns_and_small_arms_keep_to_their_own_steps():
    field = Field().put("1 SC", 3616).put("3rd Art", 3616).put("San Pat", 3816, S)
    assert field.begin("gun_fire", "Shields").refusal(fire("1 SC", "San Pat")) == "CH-17"
    assert field.begin("small_arms", "Shields").refusal(fire("3rd Art", "San Pat")) == "CH-17"


@pytest.mark.rule("CH-20")
@pytest.mark.parametrize(("scott", "worth", "twiggs"), [(3610, 2, 1), (3609, 1, 0), (None, 1, 0)])
def test_coordination_adds_the_commanders_value_and_one_for_scott(scott, worth, twiggs):
    field = Field().post("Worth", 3616).post("Twiggs", 3616)
    if scott:
        field.post("Scott", scott)
    assert [added(rolls.coordination(field.state, division)) for division in (WORTH, TWIGGS)] == [worth, twiggs]


@pytest.mark.rule("CH-20")
def test_a_division_commander_who_has_yet_to_enter_counts_as_within_scotts_range():
    assert added(rolls.coordination(Field().state, TWIGGS)) == 1


@pytest.mark.rule("CH-20")
@pytest.mark.parametrize(
    ("target", "die", "turns"),
    [
        (5, 0, [["Riley"]]),
        (5, 1, [["Riley"], ["Smith"]]),
        (5, 4, [["Riley"], ["Smith"]]),
        (5, 5, [["Smith", "Riley"]]),
        (7, 6, [["Riley"], ["Smith"]]),
        (4, 4, [["Smith", "Riley"]]),
    ],
)
def test_what_comes_of_a_roll_for_coordination(target, die, turns):
    field = Field(coordination_target=str(target)).post("Twiggs", 3402).activate("Twiggs")
    if field.play(c.Coordinate(), dice=[die]).step == "next_brigade":
        field.play(c.Activate(brigade_id("Riley")))
    seen = []
    while field.step:
        seen.append(acting(field))
        field.skip_to("us_move").play(Done())
    assert seen == turns


@pytest.mark.rule("CH-20")
def test_only_us_brigades_that_are_both_in_command_may_coordinate():
    assert Field().activate("Worth").step == "coordinate"
    assert Field().brief("Clarke", in_command=False).activate("Worth").step == "next_brigade"
    assert Field.opening().activate(ARMY).step == "orders"


@pytest.mark.rule("CH-20")
def test_coordinated_brigades_share_a_shock():
    field = Field().put("Light", 3616).put("4 US a", 3617).put("San Pat", 3716).attacking("Clarke", "Garland")
    both = declare((3716, ["Light", "4 US a"]))
    assert field.begin("shock", "Clarke").refusal(both) == "CH-42"
    assert len(field.begin("shock", "Clarke", "Garland").play(both).state.shocks[0].attackers) == 2


@pytest.mark.rule("CH-14", "CH-15", "CH-16", "CH-17", "CH-18")
def test_the_log_follows_a_turn_from_its_start_to_the_first_brigade():
    field = at_the_cup().play(c.ChooseMarkers(True), dice=[0, 4, 0])
    field.play(c.GoFirst(TWIGGS), Done(), c.Activate(brigade_id("Smith")))
    assert field.told() == [
        "CH-18 Turn 1 (Out of command: Rincón.)",
        "CH-16 The Army and Cavalry markers go in the cup",
        "CH-15 The divisions draw their efficiency (Worth 2, Twiggs 3, Pillow waits for turn 4.)",
        "CH-14 Twiggs's marker goes first",
        "CH-17 Smith's brigade acts",
    ]


@pytest.mark.rule("CH-14", "CH-17", "CH-19")
def test_the_log_names_a_mexican_marker_those_who_act_and_any_who_are_out_of_command():
    field = Field().put("San Pat", 4501).put("11 Line a", 4212).post("Pérez", 4212).put("LtMtVC", 4701)
    field.post("Santa Anna", 4701).activate(ARMY).skip_to(None).activate(CAVALRY)
    assert field.told() == [
        "CH-14 The Mexican army's marker is drawn",
        "CH-19 Pérez and Rincón act together (Out of command: San Pat.)",
        "CH-14 The Mexican cavalry's marker is drawn",
        "CH-17 Santa Anna's cavalry acts",
    ]


@pytest.mark.rule("CH-14")
def test_the_first_marker_is_chosen_once_and_only_if_the_us_has_one():
    field = Field().put("1 SC", 3616)
    field.state.cup = (PILLOW, PILLOW)
    assert field.run("initiative").play(c.GoFirst(PILLOW)).skip_to(None).state.cup == (PILLOW,)
    field.state.cup = (ARMY, CAVALRY)
    assert field.run("initiative").step is None


@pytest.mark.rule("CH-14")
def test_markers_come_out_until_the_cup_is_empty():
    field = Field()
    field.state.cup = (ARMY, CAVALRY, ARMY)
    assert field.run("draw_marker", dice=[1, 0]).state.drawn == (CAVALRY, ARMY, ARMY)


@pytest.mark.rule("CH-17")
def test_nothing_that_was_done_in_one_activation_is_held_against_the_next():
    field = Field()
    sets = ("rolled", "halted", "turned", "moved", "fired", "shocked", "reacted", "returned")
    for name in sets:
        setattr(field.state, name, frozenset({0}))
    field.state.entered, field.state.charges = ("west",), ((0, 3616),)
    state = field.begin("end_activation", "Clarke").state
    assert [name for name in (*sets, "acting", "entered", "charges") if getattr(state, name)] == []


@pytest.mark.rule("CH-20")
@pytest.mark.parametrize(
    ("die", "line", "prompt"),
    [
        (0, "are in a muddle (only one may act)", "Only one brigade may act in this activation. Choose which."),
        (1, "act in turn (apart)", "Choose the brigade that acts first."),
        (5, "act as one (together)", "You may try to change the orders of the brigades of Smith and Riley."),
    ],
)
def test_a_roll_for_coordination_is_told_and_so_is_what_to_do_next(die, line, prompt):
    field = Field().post("Twiggs", 3402).activate("Twiggs").play(c.Coordinate(), dice=[die])
    assert field.told("coordination") == [f"CH-20 Smith and Riley {line}"]
    assert field.match.decisions[0].prompt == prompt
