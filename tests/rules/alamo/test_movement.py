"""Single figures moving inside the fort."""

import pytest

from game.engine.commands import Done, IllegalCommand
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo import touch
from game.rules.alamo.moves import Mover
from tests.rules.alamo.field import Field, move, path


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
