"""Columns on the march, going in, and at the gates."""

import pytest

from game.engine.commands import Done
from game.rules.alamo import bodies, columns, gates
from game.rules.alamo import commands as c
from tests.rules.alamo.field import FACES, SOUTH, WEST, Field, at, march, move, path

MAIN_GATE, SMALL_GATE = "main_gate_leaves", "small_gate_leaves"


def places(field, unit):
    return [figure.at for figure in bodies.column_figures(field.unit(unit))]


def enter(field, unit, *ends):
    """Each man goes from the first doorstep, which is opposite the head if nobody covers it."""
    step = columns.doorsteps(field.state, unit)[0]
    return c.Enter(unit, tuple((step, at(*end)) for end in ends))


@pytest.mark.rule("AL-14")
def test_every_unit_rolls_three_dice_before_any_moves_and_pays_for_its_head():
    field = Field()
    slow, quick = field.column(0, -30), field.column(10, -30)
    field.begin("mexican_move", [1, 2, 4, 6, 6, 5])
    assert field.refusal(march(slow, (0, -22.99))) == "AL-14"
    field.play(march(slow, (0, -27)), march(quick, (10, -20), (17, -20)))
    assert field.refusal(march(slow, (0, -22.99))) == "AL-14"
    assert field.refusal(march(quick, (17.01, -20))) == "AL-14"
    assert field.play(march(slow, (0, -23))).unit(slow).head == at(0, -23)


@pytest.mark.rule("AL-14")
def test_a_column_is_four_wide_in_close_ranks_and_turns_freely():
    field = Field()
    unit = field.column(0, -20, men=10)
    field.mexican_move(3).play(march(unit, (3, -20), facing=(0, -1)))
    ranks = {-19.625: (1.875, 2.625, 3.375, 4.125), -18.875: (1.875, 2.625, 3.375, 4.125), -18.125: (2.625, 3.375)}
    assert sorted(places(field, unit)) == sorted(at(x, y) for y, files in ranks.items() for x in files)


@pytest.mark.rule("AL-14")
def test_a_column_passes_through_friends_but_ends_clear_of_them_the_fort_and_the_edge():
    field = Field()
    unit, _, edge, near = field.column(0, -30), field.column(0, -22), field.column(-35, 0), field.column(14, -3)
    field.mexican_move(18)
    assert field.refusal(march(unit, (0, -17))) == "AL-14"
    assert field.refusal(march(edge, (-39, 0), facing=(0, 1))) == "AL-14"
    assert field.refusal(march(near, (11.5, -3), (11.5, 3))) == "AL-14"
    assert field.refusal(march(near, (14, -1), facing=(0, -1))) == "AL-14"
    assert field.play(march(unit, (0, -16.75))).unit(unit).head == at(0, -16.75)


@pytest.mark.rule("AL-14")
def test_a_column_meets_the_perimeter_squarely_on_three_inches_of_its_own():
    field = Field()
    field.column(3, 0)
    unit = field.column(12, -8)
    field.mexican_move(12)
    assert field.refusal(march(unit, (5.9, 0))) == "AL-14"
    field.play(march(unit, (6, 0), facing=(1, 0)))
    assert field.unit(unit).at_wall and field.unit(unit).facing == (0, bodies.FACING)


@pytest.mark.rule("AL-14", "AL-15")
@pytest.mark.parametrize(
    ("start", "head", "abreast", "crossing"),
    [
        ((11.5, -3), (11.5, 0), 4, 2),
        ((-3, 16.5), (0, 16.5), 4, 2),
        ((9.5, 33), (9.5, 30), 4, 0),
        ((-3, 21.75), (0, 21.75), 2, 0),
    ],
    ids=["breach", "low wall", "main gate", "small gate"],
)
def test_a_man_going_in_pays_for_the_head_the_ranks_ahead_the_crossing_and_his_path(start, head, abreast, crossing):
    field = Field()
    field.state.open_gates = MAIN_GATE, SMALL_GATE
    unit = field.column(*start)
    field.mexican_move(18).play(march(unit, head))
    for place in range(5):
        far = 450 - 80 * place
        end = bodies.behind_head(field.unit(unit), -far)
        field.play(enter(field, unit, (end[0] / 100, end[1] / 100)))
        spent = 300 + 75 * (place // abreast) + 100 * crossing + far
        assert field.state.left(max(field.state.loose)) == pytest.approx(1800 - spent, abs=5)
    assert (field.unit(unit).men, field.unit(unit).head, field.state.strength(unit)) == (23, at(*head), 28)


@pytest.mark.rule("AL-14", "AL-15")
def test_the_palisade_costs_two_inches():
    field = Field()
    unit = field.column(19, 28.5, group=SOUTH)
    assert field.mexican_move(3).refusal(enter(field, unit, (18.4, 27.3))) == "AL-14"
    assert len(field.play(enter(field, unit, (18.6, 27.7))).state.loose) == 1


@pytest.mark.rule("AL-14")
def test_men_go_in_only_from_the_front_of_a_column_at_a_way_in():
    field = Field()
    breach, wall, gate = field.column(11.5, 0, men=1), field.column(5, 0), field.column(9.5, 30)
    short = field.column(-1, 16.5, group=WEST)
    field.mexican_move(18)
    for unit, way in (
        (wall, path((5, 0.04), (5, 1))),
        (gate, path((9.5, 29.96), (9.5, 29))),
        (short, path((0.04, 16.5), (1, 16.5))),
    ):
        assert field.refusal(c.Enter(unit, (way,))) == "AL-14"
    assert field.refusal(c.Enter(breach, (path((11.5, 3), (11.5, 4)),))) == "AL-14"
    assert field.refusal(enter(field, breach, (11.5, 3), (11.5, 4))) == "AL-14"
    assert field.refusal(enter(field, breach)) == "AL-14"
    assert field.refusal(move(bodies.column_figures(field.unit(breach))[0].id, (11.5, 3))) == "AL-14"
    assert field.refusal(c.Enter(breach, ((columns.doorsteps(field.state, breach)[0],),))) == "AL-16"


@pytest.mark.rule("AL-14")
def test_a_column_that_has_sent_men_in_marches_no_more_and_its_loose_men_have_the_whole_allowance():
    field = Field()
    unit = field.column(11.5, -5)
    inside = field.mexican(10, 10, unit)
    field.mexican_move(10).play(march(unit, (11.5, 0)))
    field.play(enter(field, unit, (11.5, 1)), move(inside, (10, 20)))
    assert field.refusal(march(unit, (11.5, -1))) == "AL-14"


@pytest.mark.rule("AL-14", "AL-16")
def test_a_front_rank_in_touch_holds_the_column_but_others_may_go_in_past_it():
    field = Field()
    field.texan(10.38, 0.5)
    unit = field.column(11.5, 0, men=2 + 4)
    field.mexican_move(18)
    assert field.refusal(march(unit, (11.5, -3))) == "AL-16"
    held = len(columns.pinned(field.state, unit))
    ends = [(11.5, 2 + n) for n in range(6)]
    assert held == 1
    assert field.refusal(enter(field, unit, *ends)) == "AL-14"
    assert field.play(enter(field, unit, *ends[:5])).unit(unit).men == 1


@pytest.mark.rule("AL-14", "AL-16")
def test_four_texans_shut_the_breach():
    field = Field()
    field.texans(*((x, 0.5) for x in (10.375, 11.125, 11.875, 12.625)))
    unit = field.column(11.5, -3)
    field.mexican_move(18).play(march(unit, (11.5, 0)))
    assert field.refusal(c.Enter(unit, (path((11.5, 0.04), (11.5, 3)),))) == "AL-14"


@pytest.mark.rule("AL-19")
@pytest.mark.parametrize("die", FACES)
@pytest.mark.parametrize(
    ("gate", "start", "head"), [(MAIN_GATE, (9.5, 33), (9.5, 30)), (SMALL_GATE, (-3, 21.75), (0, 21.75))]
)
def test_a_gate_breaks_on_a_six_when_the_move_is_over(die, gate, start, head):
    field = Field()
    unit = field.column(*start)
    field.mexican_move(18).play(march(unit, head))
    assert not columns.doorsteps(field.state, unit)
    field.play(Done(), dice=[die])
    assert (field.step, field.state.open_gates) == (None, (gate,) * (die == 6))
    field.mexican_move(18)
    assert bool(columns.doorsteps(field.state, unit)) == (die == 6)
    field.play(Done(), dice=[] if die == 6 else [1])


@pytest.mark.rule("AL-19")
def test_the_head_must_be_on_the_gate():
    field = Field()
    field.column(9.5, 30.2, group=SOUTH)
    field.column(13, 30)
    assert field.mexican_move(3).play(Done()).state.open_gates == ()


@pytest.mark.rule("AL-19")
def test_a_gate_opened_from_inside_needs_no_roll_and_is_used_at_once():
    field = Field()
    unit, man = field.column(9.5, 30), field.mexican(9.5, 27)
    field.mexican_move(9).play(move(man, (9.5, 29.3)))
    assert field.refusal(c.OpenGate(man, MAIN_GATE)) == "AL-19"
    field.play(move(man, (9.5, 29.4)))
    assert field.refusal(c.OpenGate(man, SMALL_GATE)) == "AL-19"
    field.play(c.OpenGate(man, MAIN_GATE), move(man, (9.5, 26)))
    assert len(field.play(enter(field, unit, (9.5, 28)), Done()).state.loose) == 2


@pytest.mark.rule("AL-19")
def test_a_texan_may_open_a_gate_and_the_chapel_door_is_always_open():
    field = Field()
    porter, man = field.texans((0.5, 21.75), (21, 23.5))
    field.texan_move(3).play(c.OpenGate(porter, SMALL_GATE), move(man, (24, 23.5)))
    assert (field.state.open_gates, field.where(man)) == ((SMALL_GATE,), (24, 23.5))
    assert field.refusal(c.OpenGate(porter, SMALL_GATE)) == "AL-19"


@pytest.mark.rule("AL-14")
def test_a_short_column_cannot_halt_on_another():
    field = Field()
    field.texan(10, 15), field.column(5, -10, 8)
    second = field.column(5, -16, 8)
    assert field.mexican_move(9).refusal(march(second, (5, -10.5))) == "AL-14"


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize(
    ("way", "facing"), [([(8, -16)], (6000, 8000)), ([(5, -18), (2, -18), (2, -18)], (-10_000, 0))]
)
def test_a_column_faces_along_its_last_leg(way, facing):
    field = Field()
    unit = field.column(5, -20)
    assert field.mexican_move(6).play(march(unit, *way)).unit(unit).facing == facing


@pytest.mark.rule("AL-14")
def test_men_start_opposite_the_middle_or_a_file_that_faces_the_way_in_and_is_not_covered():
    def doorsteps(head, *texans):
        field = Field()
        field.state.open_gates = (SMALL_GATE,)
        field.texans(*texans)
        unit = field.column(*head)
        return tuple(columns.doorsteps(field.state, unit))

    assert doorsteps((0, 16.5)) == path(*((0.04, y) for y in (16.5, 16.13, 16.87, 15.38, 17.62)))
    assert doorsteps((0, 16.5), (0.5, 17.2)) == path(*((0.04, y) for y in (16.5, 16.13, 15.38)))
    assert doorsteps((0, 14)) == path(*((0.04, y) for y in (14, 14.37, 15.12)))
    assert doorsteps((0, 21.75)) == path(*((0.04, y) for y in (21.75, 21.38, 22.12)))


@pytest.mark.rule("AL-14", "AL-15", "AL-16")
@pytest.mark.parametrize(
    ("head", "texans", "left"),
    [
        ((9.5, 30), [], [900, 900, 900, 900, 825, 825]),
        ((0, 21.75), [], [900, 900, 825, 825, 750, 750]),
        ((11.5, 0), [(10.38, 0.5)], [700, 700, 700, 625, 625, 625]),
    ],
    ids=["main gate", "small gate", "past a man who is in touch"],
)
def test_what_each_man_of_a_column_has_left_at_the_line(head, texans, left):
    field = Field()
    field.state.open_gates = MAIN_GATE, SMALL_GATE
    _, unit = field.texans(*texans), field.column(*head)
    state = field.mexican_move(9).state
    assert [columns.entry_allowance(state, unit, place) for place in range(6)] == left


@pytest.mark.rule("AL-14", "AL-23")
def test_a_man_who_fought_and_goes_in_has_still_fought_but_has_not_kept_still():
    field = Field()
    unit = field.column(0, 16.5)
    field.state.fought = frozenset((1000, 1001))
    field.mexican_move(9).play(enter(field, unit, (3, 16.5), (3, 17.5), (3, 15.5)))
    assert (field.state.fought, field.state.moved) == ({1101, 1102}, {1101, 1102, 1103})


@pytest.mark.rule("AL-14", "AL-23")
def test_a_front_rank_that_fought_and_marches_off_has_not_kept_still():
    field = Field()
    unit = field.column(0, 16.5)
    field.state.fought = frozenset((1000, 1003))
    assert field.mexican_move(9).play(march(unit, (-3, 16.5), facing=(1, 0))).state.moved == {1000, 1003}


@pytest.mark.rule("AL-19")
def test_a_unit_with_no_column_left_does_not_try_a_gate():
    field = Field()
    field.mexican(10, 15, field.column(9.5, 30, men=0))
    assert field.mexican_move(3).play(Done()).logged("gate") == []


@pytest.mark.rule("AL-19")
def test_a_second_gate_opens_and_the_first_stays_open():
    field = Field()
    porter, _ = field.mexican(0.5, 21.75), field.column(9.5, 30)
    field.mexican_move(3).play(c.OpenGate(porter, SMALL_GATE), Done(), dice=[6])
    assert field.state.open_gates == (SMALL_GATE, MAIN_GATE)


@pytest.mark.rule("AL-14", "AL-16")
def test_a_column_whose_last_men_are_in_touch_has_nobody_to_send_in():
    field = Field()
    _, unit = field.texan(0.5, 16.9), field.column(0, 16.5, men=1)
    assert columns.doorsteps(field.state, unit)
    assert columns.doorsteps(field.mexican_move(9).state, unit) == []


@pytest.mark.rule("AL-14", "AL-23")
def test_a_man_who_fought_and_is_still_in_touch_stays_while_those_behind_him_go_in():
    field = Field()
    _, unit = field.texan(10.38, 0.5), field.column(11.5, 0, men=6)
    field.state.fought = frozenset((1000,))
    assert field.mexican_move(9).play(enter(field, unit, (11.5, 3))).state.fought == {1000}


@pytest.mark.rule("AL-19")
def test_a_gate_may_be_opened_by_those_who_touch_it_on_the_ground_while_it_is_shut():
    field = Field()
    main, _, _, small = field.texans((9.5, 29.38), (10.5, 29.37), (7.6, 29.6), (0.6, 21.75))
    men = field.state.texans.values()
    assert gates.may_open(field.state, men) == [c.OpenGate(main, MAIN_GATE), c.OpenGate(small, SMALL_GATE)]
    field.state.open_gates = (MAIN_GATE,)
    assert gates.may_open(field.state, men) == [c.OpenGate(small, SMALL_GATE)]
