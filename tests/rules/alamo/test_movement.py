"""Single figures moving inside the fort."""

import pytest

from game.engine.commands import Done, IllegalCommand
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo import touch
from game.rules.alamo.moves import Mover
from tests.rules.alamo.field import WEST, Field, move, path


@pytest.mark.rule("AL-13")
@pytest.mark.parametrize("first", range(5))
def test_four_dice_are_shared_between_the_move_and_the_reaction(first):
    field = Field()
    field.texan(10, 15)
    field.column(11.5, -30)
    field.run(Step("begin_turn"))
    if first:
        assert field.play(c.SplitDice(first), dice=[2] * first).state.allowance == 200 * first
        field.play(Done(), dice=[1, 1, 1])
    else:
        field.play(c.SplitDice(0), dice=[1, 1, 1])
    assert field.step == "mexican_move"
    field.play(Done(), dice=[3] * (4 - first))
    assert (field.step == "texan_move", field.state.allowance) == (first < 4, 300 * (4 - first))


@pytest.mark.rule("AL-13")
@pytest.mark.parametrize("first", [-1, 5])
def test_there_are_only_four_dice(first):
    field = Field()
    field.texan(10, 15)
    assert field.run(Step("begin_turn")).refusal(c.SplitDice(first)) == "AL-13"


@pytest.mark.rule("AL-13")
def test_every_texan_has_the_whole_allowance_and_may_spend_it_in_parts():
    field = Field()
    one, other = field.texans((10, 10), (12, 10))
    field.texan_move(7)
    assert field.refusal(move(one, (10, 17.01))) == "AL-13"
    field.play(move(one, (10, 17)), move(other, (12, 14)))
    assert field.refusal(move(other, (12, 17.01))) == "AL-13"
    assert field.play(move(other, (12, 17))).where(other) == (12, 17)


@pytest.mark.rule("AL-13", "AL-14")
def test_unused_allowance_is_lost():
    field = Field()
    texan, mexican = field.texan(10, 10), field.mexican(12, 10)
    field.texan_move(6).play(Done()).mexican_move(18).play(Done())
    assert field.texan_move(1).refusal(move(texan, (10, 11.5))) == "AL-13"
    assert field.mexican_move(3).refusal(move(mexican, (12, 13.5))) == "AL-14"


@pytest.mark.rule("AL-13", "AL-14")
@pytest.mark.parametrize(("start", "end"), [((11.5, 1), (11.5, -1)), ((23, 15), (25, 15)), ((9.5, 29), (9.5, 31))])
def test_nobody_leaves_the_fort(start, end):
    for place, begin, rule in (
        (Field.texan, Field.texan_move, "AL-13"),
        (Field.mexican, Field.mexican_move, "AL-14"),
    ):
        field = Field()
        field.state.open_gates = tuple(gate.id for gate in field.state.terms.ground.gates)
        man = place(field, *start)
        assert begin(field, 12).refusal(move(man, end)) == rule


@pytest.mark.rule("AL-5", "AL-6")
def test_high_walls_and_sheer_drops_are_not_crossed():
    field = Field()
    on_wall, on_roof = field.texans((5, 0.75), (15, 10))
    field.texan_move(24)
    assert field.refusal(move(on_wall, (5, -1))) == "AL-5"
    assert field.refusal(move(on_roof, (17, 10))) == "AL-6"


@pytest.mark.rule("AL-15")
@pytest.mark.parametrize(
    ("start", "end", "extra"),
    [
        ((19, 19), (19, 21), 2),
        ((8, 4.5), (8, 2.5), 2),
        ((8, 2.5), (8, 4.5), 2),
        ((12.75, 10), (14.75, 10), 6),
        ((14.75, 10), (12.75, 10), 2),
    ],
    ids=["low wall", "up a ramp", "down a ramp", "up stairs", "down stairs"],
)
def test_a_crossing_is_paid_whole_in_one_step(start, end, extra):
    for place, begin, rule in (
        (Field.texan, Field.texan_move, "AL-13"),
        (Field.mexican, Field.mexican_move, "AL-14"),
    ):
        field = Field()
        man = place(field, *start)
        assert begin(field, 1 + extra).refusal(move(man, end)) == rule
        assert begin(field.play(Done()), 2 + extra).play(move(man, end)).state.left(man) == 0


@pytest.mark.rule("AL-16")
def test_a_man_passes_through_friends_and_guns_but_does_not_end_on_them():
    field = Field()
    man, _ = field.texans((9.5, 20), (9.5, 22))
    field.texan_move(12)
    for end in ((9.5, 21.3), (9.5, 23.45), (9.5, 24.8)):
        assert field.refusal(move(man, end)) == "AL-16"
    assert field.play(move(man, (9.5, 21.25)), move(man, (9.5, 26))).where(man) == (9.5, 26)


@pytest.mark.rule("AL-16")
def test_men_may_change_places_in_one_order():
    field = Field()
    one, other = field.texans((10, 10), (12, 10))
    field.texan_move(2).play(c.Move((c.Route(one, path((12, 10))), c.Route(other, path((10, 10))))))
    assert (field.where(one), field.where(other)) == ((12, 10), (10, 10))


@pytest.mark.rule("AL-16")
def test_a_base_neither_stops_astride_a_level_nor_grazes_a_sheer_edge():
    field = Field()
    in_plaza, in_yard = field.texans((12, 10), (17, 10))
    field.texan_move(12)
    assert field.refusal(move(in_plaza, (13.5, 10))) == "AL-16"
    assert field.refusal(move(in_yard, (16.2, 11), (17, 12))) == "AL-16"
    field.play(move(in_plaza, (13.6, 11), (12, 12)), move(in_yard, (16.4, 11), (17, 12)))


@pytest.mark.rule("AL-16")
def test_a_texan_stops_at_his_first_touch():
    field = Field()
    man = field.texan(10, 10)
    field.mexican(10.8, 14)
    field.texan_move(12)
    assert field.refusal(move(man, (10, 18))) == "AL-16"
    assert field.play(move(man, (10, 13.6))).refusal(move(man, (10, 12))) == "AL-16"


@pytest.mark.rule("AL-16")
def test_a_texan_is_not_stopped_by_the_man_whom_he_already_touches():
    field = Field()
    man = field.texan(10, 10)
    field.mexican(10.8, 10.5)
    assert field.texan_move(6).play(move(man, (10, 16))).where(man) == (10, 16)


@pytest.mark.rule("AL-16")
def test_a_mexican_presses_past_wherever_his_base_fits():
    for gap, fits in ((0.75, True), (0.7, False)):
        field = Field()
        field.texans((10 - gap, 14), (10 + gap, 14))
        man = field.mexican(10, 10)
        field.mexican_move(9)
        if fits:
            assert field.play(move(man, (10, 14)), move(man, (10, 18))).where(man) == (10, 18)
        else:
            assert field.refusal(move(man, (10, 18))) == "AL-16"


@pytest.mark.rule("AL-16")
def test_nobody_passes_through_an_enemy_and_a_mexican_in_touch_stays_put():
    field = Field()
    texan, mexican = field.texan(10, 10), field.mexican(10, 11)
    assert field.texan_move(6).refusal(move(texan, (10, 14))) == "AL-16"
    assert field.play(Done()).mexican_move(9).refusal(move(mexican, (10, 14))) == "AL-16"


@pytest.mark.rule("AL-16")
def test_a_man_stays_on_the_stairs_where_an_enemy_holds_the_top():
    field = Field()
    texan, mexican = field.texan(14.2, 10), field.mexican(12.3, 10)
    climb = move(mexican, (13.3, 10), stairs=True)
    assert field.mexican_move(6).refusal(climb) == "AL-14"
    assert field.mexican_move(18).refusal(move(mexican, (13.3, 12), stairs=True)) == "AL-16"
    assert touch.contacts(field.play(move(mexican, (13.3, 10))).state) == []
    field.play(move(mexican, (12.3, 10)), Done()).mexican_move(7).play(climb, Done())
    below = field.texan(12.4, 10)
    assert touch.contacts(field.state) == [(texan, mexican), (below, mexican)]
    field.state.texans = {}
    field.mexican_move(3).play(move(mexican, (15.3, 10)))
    assert field.state.left(mexican) == 100
    assert field.state.loose[mexican].raised and not field.state.loose[mexican].stairs


def _beset(*mexicans, **settings):
    """A Texan at 10,15, and a comrade far off who keeps the step from being skipped."""
    field = Field(**settings)
    man, _ = field.texans((10, 15), (20, 15))
    field.mexicans(*mexicans)
    return field, man


@pytest.mark.rule("AL-17")
@pytest.mark.parametrize("needed", [1, 2, 3])
@pytest.mark.parametrize("touching", [1, 2, 3])
def test_enough_mexicans_in_touch_corner_a_texan(needed, touching):
    settings = {} if needed == 2 else {"cornering_touches": needed}
    field, man = _beset(*[(10, 14), (10.8, 14.4), (9.2, 14.4)][:touching], **settings)
    field.texan_move(6)
    if touching >= needed:
        assert field.refusal(move(man, (10, 18))) == "AL-17"
    else:
        assert field.play(move(man, (10, 18))).where(man) == (10, 18)


@pytest.mark.rule("AL-17")
def test_a_texan_with_nowhere_out_of_touch_to_go_is_cornered():
    field, man = _beset((10, 14), (11.1, 15), (8.9, 15), (10, 16.1))
    assert field.texan_move(6).refusal(move(man, (10.02, 15.02))) == "AL-17"


@pytest.mark.rule("AL-17")
def test_a_texan_who_moves_into_touch_cannot_react_but_is_free_next_turn():
    field, man = _beset((10, 12))
    field.run(Step("begin_turn")).play(c.SplitDice(1), move(man, (10, 13)), dice=[2])
    field.play(Done(), Done(), dice=[1] * 6)
    assert field.refusal(move(man, (10, 15))) == "AL-17"
    field.state.stack = []
    assert field.run(Step("begin_turn")).play(c.SplitDice(1), move(man, (10, 15)), dice=[2]).where(man) == (10, 15)


@pytest.mark.rule("AL-16")
def test_a_senseless_move_is_refused():
    field, man = _beset((10, 10))
    mexican = next(iter(field.state.loose))
    field.texan_move(6)
    twice = c.Move((c.Route(man, path((11, 15))), c.Route(man, path((12, 15)))))
    for order in (c.Move(()), twice, move(man), move(man, (10, 15))):
        assert field.refusal(order) == "AL-16"
    with pytest.raises(IllegalCommand, match="nowhere"):  # or the hunt would give an order that is then refused
        Mover(field.state, "texans").judge(field.state.texans[man], c.Route(man, path((10, 15))))
    assert field.refusal(move(man, (10**12, 15))) == "AL-13"
    assert field.refusal(move(mexican, (11, 10))) == "AL-1"
    assert field.mexican_move(6).refusal(move(man, (11, 15))) == "AL-14"


@pytest.mark.rule("AL-10")
def test_a_seat_moves_only_its_own_loose_men():
    field = Field(mexican_seats="4")
    field.texan(20, 15), field.mexican(10, 10)
    theirs = field.mexican(10, 15, field.column(-20, 15, men=0, group=WEST))
    assert field.mexican_move(9).refusal(move(theirs, (10, 17))) == "AL-10"


@pytest.mark.rule("AL-16")
def test_a_man_at_the_foot_of_the_stairs_pays_to_mount_them():
    field = Field()
    field.texan(14.2, 10)
    mexican = field.mexican(13.3, 10)
    field.mexican_move(9).play(move(mexican, (13.3, 10), stairs=True))
    assert field.state.left(mexican) == 300


@pytest.mark.rule("AL-16")
def test_a_texan_pays_two_to_halt_on_the_stairs_going_down_and_is_stopped_there():
    field = Field()
    texan, _ = field.texan(15.2, 10), field.mexican(13.3, 10)
    field.texan_move(6).play(move(texan, (14.2, 10), stairs=True))
    assert field.state.spent[texan] == 300
    assert field.reason(move(texan, (15, 10))) == "He has come into touch with a Mexican, and has stopped. (AL-16)"


@pytest.mark.rule("AL-16")
def test_a_man_who_is_on_the_stairs_pays_nothing_to_stay_and_afresh_to_shift_along_them():
    field = Field()
    field.texan(14.2, 10)
    mexican = field.mexican(13.3, 10)
    field.mexican_move(18).play(move(mexican, (13.3, 10), stairs=True), move(mexican, (13.3, 10), stairs=True))
    assert field.state.left(mexican) == 1200
    assert field.play(move(mexican, (13.3, 10.1), stairs=True)).state.left(mexican) == 590


@pytest.mark.rule("AL-16")
@pytest.mark.parametrize(
    ("way", "cost"), [([(14.75, 10)], 200), ([(12.7, 10), (14.75, 10)], 210 + 600), ([(12, 10)], 75)]
)
def test_only_the_stairs_that_he_is_on_are_paid_for(way, cost):
    field = Field()
    mexican = field.mexican(12.7, 10)
    field.on_stairs(mexican, 12.75, 10)
    assert field.mexican_move(18).play(move(mexican, *way)).state.spent[mexican] == cost


@pytest.mark.rule("AL-16")
@pytest.mark.parametrize(
    ("texan", "place", "held"),
    [
        ((14.2, 10), (13.2, 10), True),
        ((14.2, 10), (13.19, 10), False),
        ((12.5, 10), (13.3, 10), False),
        ((15.6, 10), (16.5, 10), False),
    ],
    ids=["within reach", "out of reach", "on his own side", "a sheer edge"],
)
def test_a_man_halts_on_the_stairs_only_under_an_enemy_within_reach(texan, place, held):
    field = Field()
    field.texan(*texan)
    mexican = field.mexican(place[0], 12)
    field.mexican_move(18)
    if held:
        assert field.play(move(mexican, place, stairs=True)).state.loose[mexican].stairs
    else:
        reason = "A man stays on the stairs only where an enemy holds the far side. (AL-16)"
        assert field.reason(move(mexican, place, stairs=True)) == reason


@pytest.mark.rule("AL-16")
def test_a_texan_may_close_up_by_the_reach_after_his_first_touch():
    field = Field()
    man, _ = field.texan(10, 10), field.mexican(10.8, 14)
    way, mover = path((10, 10), (10, 12), (10, 18)), Mover(field.texan_move(12).state, "texans")
    assert mover.cut_short(field.state.texans[man], way) == path((10, 10), (10, 12), (10, 13.4))
    assert mover.cut_short(field.state.texans[man], way[:2]) == way[:2]
    assert field.reason(move(man, (10, 13.7))) == "A Texan stops as soon as he touches a Mexican. (AL-16)"
    assert field.play(move(man, (10, 13.69))).state.charged == {man}


@pytest.mark.rule("AL-16")
@pytest.mark.parametrize(
    ("end", "fits"), [((10.73, 12), True), ((10.72, 12), False), ((10.85, 15), True), ((10.84, 15), False)]
)
def test_an_overlap_of_two_hundredths_is_forgiven_on_a_man_or_a_gun(end, fits):
    field = Field()
    _, man, _ = *field.texans((10, 12), (12, 13)), field.gun_at(10, 15)
    field.texan_move(6)
    if fits:
        assert field.play(move(man, end)).where(man) == end
    else:
        assert field.refusal(move(man, end)) == "AL-16"


@pytest.mark.rule("AL-17")
def test_a_seat_is_not_asked_to_move_if_all_its_men_are_cornered():
    field = Field()
    field.texan(10, 15), field.mexicans((9, 15), (11, 15))
    assert field.texan_move(6).step is None


@pytest.mark.rule("AL-17")
@pytest.mark.parametrize(("inches", "cornered"), [(2, True), (3, False)])
def test_a_texan_in_a_crowd_of_friends_is_cornered_unless_he_can_get_beyond_them(inches, cornered):
    field = Field()
    man, _ = field.texan(8, 15), field.mexican(8, 14.2)
    around = {(x, y) for x in range(-2, 3) for y in range(-2, 3)} - {(0, 0), (0, -1)}
    field.texans(*((8 + 0.8 * x, 15 + 0.8 * y) for x, y in sorted(around)))
    assert field.texan_move(inches).state.held.get(man) == ("no_way_out" if cornered else None)


@pytest.mark.rule("AL-16")
def test_a_man_who_is_held_has_no_move_left():
    field = Field()
    _, held, free = field.texan(10, 15), *field.mexicans((11, 15), (20, 15))
    assert [field.mexican_move(6).state.left(man) for man in (held, free)] == [0, 600]


@pytest.mark.rule("AL-16")
def test_a_man_on_the_stairs_may_stand_up_to_their_very_edge():
    field = Field()
    texan, mexican = field.texan(14.2, 10), field.mexican(12, 10.7)
    field.mexican_move(12).play(move(mexican, (13.7, 10.7), stairs=True))
    assert touch.contacts(field.state) == [(texan, mexican)]
