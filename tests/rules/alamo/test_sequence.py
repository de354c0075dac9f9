"""Seats, the steps of a turn, and the end of a wave."""

from itertools import product

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo.state import Aim, Volley
from tests.rules.alamo.field import EAST, NORTH, SOUTH, WEST, Field, at, march, move, rules_with

PLANS = {  # the seat of the north, east, south and west
    "1": ["", "", "", ""],
    "2": [".north", ".north", ".south", ".south"],
    "3": [".north", ".east", ".south", ".south"],
    "4": [".north", ".east", ".south", ".west"],
}
WALLS = NORTH, EAST, SOUTH, WEST


@pytest.mark.rule("AL-10")
@pytest.mark.parametrize(("texans", "mexicans"), list(product(PLANS, repeat=2)))
def test_every_seat_plan_moves_in_order_and_each_seat_only_its_own(texans, mexicans):
    field = Field(texan_seats=texans, mexican_seats=mexicans)
    men = [field.texan(10, 10 + 2 * n, command=wall) for n, wall in enumerate(WALLS)]
    units = [field.column(-20 + 15 * n, -20, group=wall) for n, wall in enumerate(WALLS)]
    sides = {
        "texans": (texans, field.texan_move, [move(man, (11, 10 + 2 * n)) for n, man in enumerate(men)]),
        "mexicans": (mexicans, field.mexican_move, [march(unit, (-20 + 15 * unit, -19)) for unit in units]),
    }
    for side, (plan, begin, orders) in sides.items():
        owners = [side + wall for wall in PLANS[plan]]
        begin(6)
        for seat in dict.fromkeys(owners):
            assert field.seat == seat
            for owner, order in zip(owners, orders, strict=True):
                if owner == seat:
                    field.play(order)
                else:
                    assert field.refusal(order) == "AL-10"
            field.play(Done())
        assert field.step is None


@pytest.mark.rule("AL-10")
@pytest.mark.parametrize("option", ["texan_seats", "mexican_seats"])
@pytest.mark.parametrize("seats", ["0", "5"])
def test_a_side_has_one_to_four_seats(option, seats):
    with pytest.raises(ValueError, match=option):
        rules_with(**{option: seats})


@pytest.mark.rule("AL-10")
def test_the_north_seat_divides_the_dice_though_travis_and_all_his_men_have_fallen():
    field = Field(texan_seats="4")
    field.texan(10, 15, command=WEST)
    assert field.run(Step("begin_turn")).seat == "texans.north"
    assert field.play(c.SplitDice(1), dice=[3]).seat == "texans.west"


@pytest.mark.rule("AL-10")
def test_a_man_keeps_his_command_wherever_he_walks():
    field = Field()
    man = field.texan(12, 13.75, command=WEST)
    assert field.texan_move(6).play(move(man, (18, 13.75))).state.texans[man].command == WEST


@pytest.mark.rule("AL-10")
def test_each_mexican_seat_forms_up_its_own_and_the_north_places_the_zapadores():
    field = Field.opening(mexican_seats="2").play(Done())
    assert field.refusal(c.FormUp(((9, at(-30, 3)),))) == "AL-10"
    field.play(c.CommitZapadores(WEST, at(-30, 25)), Done())
    assert field.seat == "mexicans.south"
    assert field.refusal(c.HoldZapadores()) == "AL-10"
    assert field.play(c.FormUp(((12, at(-30, 26)),))).unit(12).head == at(-30, 26)


@pytest.mark.rule("AL-10", "AL-22")
def test_every_texan_seat_declares_before_any_mexican_and_before_any_die():
    field = Field(texan_seats="2", mexican_seats="2")
    north, south = field.texan(11.5, 0.5), field.texan(9.5, 27, command=SOUTH)
    field.state.open_gates = tuple(gate.id for gate in field.state.terms.ground.gates)
    units = field.column(11.5, -10), field.column(9.5, 40, group=SOUTH)
    field.begin("fire")
    assert field.refusal(c.DeclareFire((Volley(units[1], (south,)),))) == "AL-10"
    field.play(c.DeclareFire((Volley(units[0], (north,)),)), Done())
    field.play(c.DeclareFire((Volley(units[1], (south,)),)), Done())
    assert field.seat == "mexicans.north"
    assert field.play(Done()).seat == "mexicans.south"
    field.play(Done(), dice=[4, 4])
    assert [field.unit(unit).men for unit in units] == [27, 27]


@pytest.mark.rule("AL-10")
def test_nothing_is_hidden():
    match = Field.opening().play(Done()).match
    assert match.view("texans") == match.view("mexicans")
    assert not match.keeps_secrets


@pytest.mark.rule("AL-11")
def test_the_seven_steps_of_a_turn():
    field = Field()
    man, _ = field.texan(10, 15), field.texan(10, 18)
    field.mexican(11, 15)
    field.climber(5, 0, men=8)
    field.run(Step("begin_turn"))
    turn = [
        ("split_dice", c.SplitDice(1), [1]),
        ("texan_move", Done(), [1] * 6),
        ("mexican_move", Done(), [1] * 3),
        ("texan_move", Done(), []),
        ("texan_fire", c.DeclareFire((Volley(0, (man,)),)), []),
        ("texan_fire", Done(), [1]),
        ("join", c.Join(()), [1, 6, 4]),
        ("exploit", c.Exploit((1,)), [1]),
    ]
    for step, command, dice in turn:
        assert (field.state.turn, field.step) == (2, step)
        field.play(command, dice=dice)
    assert (field.state.turn, field.step) == (3, "split_dice")
    assert [event.kind for event in field.events if event.roll] == [
        *("allowance", "allowance", "allowance", "volley", "melee", "morale", "exploit")
    ]


def _last_man_shot(field, man):
    field.fire(Volley(0, (man,)), dice=[4])


def _last_man_cut_down(field, man):
    field.begin("melee", [6, 1])


def _last_unit_runs(field, man):
    field.state.units[0] = field.unit(0)._replace(tested=False)
    field.begin("morale", [1])


@pytest.mark.rule("AL-12")
@pytest.mark.parametrize("end", [_last_man_shot, _last_man_cut_down, _last_unit_runs])
def test_a_wave_ends_at_once_with_its_last_unit(end):
    field = Field()
    man = field.texan(10, 15)
    field.mexican(11, 15)
    end(field, man)
    assert (field.state.wave, field.step, field.state.fought) == (2, "deploy", frozenset())


@pytest.mark.rule("AL-12")
def test_the_garrison_redeploys_freely_but_guns_and_gates_stay_as_they_are():
    field = Field(texan_seats="4")
    travis, crockett = field.texan(11.5, 1, "Travis"), field.texan(19, 25, "Crockett")
    field.state.put_gun(field.state.guns[11]._replace(x=1200, y=1200, spiked=True))
    field.state.open_gates = (field.state.terms.ground.gates[0].id,)
    guns, gates = field.state.guns, field.state.open_gates
    field.run(Step("check_end"))
    assert field.refusal(c.MoveGun(11, (at(12, 13),), ())) == "AL-11"
    field.play(c.Deploy((c.Post(travis, at(25, 25)), c.Post(crockett, at(10, 15)))), Done())
    assert (field.where(travis), field.where(crockett)) == ((25, 25), (10, 15))
    assert (field.state.guns, field.state.open_gates, len(field.state.units)) == (guns, gates, 12)


@pytest.mark.rule("AL-12")
def test_a_man_on_the_stairs_steps_off_before_the_redeployment():
    field = Field()
    man = field.texan(13, 10)
    field.state.put(field.state.texans[man]._replace(x=1370, stairs=True))
    after = field.run(Step("check_end")).state.texans[man]
    assert not after.stairs and field.state.terms.terrain.fits(after.at, 75)
    assert abs(after.x - 1370) <= 60


@pytest.mark.rule("AL-11")
def test_a_battle_opens_with_nothing_lost_or_spent():
    state = Field.opening().state
    assert (state.wave, state.turn, state.phase, state.zapadores_wave) == (1, 0, "deployment", 0)
    assert (state.mexicans_lost, state.mexicans_fled, state.quiet_turns, state.dice_left, state.allowance) == (
        0,
    ) * 5


@pytest.mark.rule("AL-11", "AL-12")
@pytest.mark.parametrize("step", ["begin_turn", "next_wave"])
def test_the_marks_of_a_turn_do_not_outlast_it(step):
    field = Field()
    man, state = field.texan(10, 15), field.state
    marks = "hurt", "moved", "charged", "left_touch", "guns_moved", "fought"
    for mark in marks:
        setattr(state, mark, frozenset((man,)))
    state.blood, state.opposing = True, {man: 0}
    state = field.run(Step(step)).state
    kept = [mark for mark in (*marks, "blood", "opposing") if getattr(state, mark)]
    assert (state.phase, kept) == (("texan_move", ["fought"]) if step == "begin_turn" else ("deployment", []))


@pytest.mark.rule("AL-13", "AL-14")
def test_nothing_of_a_move_outlasts_it():
    field = Field()
    field.texan(10, 15), field.mexican(11, 15)
    unit = field.column(-1, 7, group=WEST)
    state = field.mexican_move(9).play(march(unit, (0, 7)), c.PlaceLadders((unit,)), Done()).state
    assert not any((state.allowances, state.marched, state.filed, state.held))
    assert (state.column_left(unit), state.left(1101), field.texan_move(3).play(Done()).state.allowance) == (
        0,
        0,
        0,
    )


@pytest.mark.rule("AL-10", "AL-22")
def test_each_mexican_seat_s_aims_are_kept_and_only_its_own_are_replaced():
    field = Field(mexican_seats="2")
    field.texans((20, 9), (15.5, 0.5))
    north, south = Aim(field.column(20, -5), "east"), Aim(field.column(25, -5, group=SOUTH), "east")
    field.begin("fire").play(Done(), c.AimFire((north._replace(section="north"),)), c.AimFire((north,)), Done())
    assert field.play(c.AimFire((south,))).state.aims == (north, south)
    state = field.play(Done(), dice=[1, 1]).state
    assert (state.aims, state.volleys, state.hits) == ((), (), ())
