"""Lines of sight, declaring fire, and the garrison's rifles."""

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo.sight import sights
from game.rules.alamo.state import Aim, Volley, unit_of
from tests.rules.alamo.battery import battery, refused
from tests.rules.alamo.field import FACES, SOUTH, WEST, Field, at, move


def sees(texan, mexican, *friends, gates=(), **settings):
    field = Field(**settings)
    field.state.open_gates = gates
    man, _ = field.texan(*texan), field.texans(*friends)
    inside = field.state.terms.level_at(at(*mexican)) is not None
    unit = unit_of(field.mexican(*mexican)) if inside else field.column(*mexican, men=1, group=SOUTH)
    return unit in sights(field.state).units_seen_by(man)


@pytest.mark.rule("AL-7")
@pytest.mark.parametrize(
    ("texan", "mexican", "seen"),
    [
        pytest.param((19, 17), (19, 23), True, id="over a low wall"),
        pytest.param((9.5, 22), (9.5, 27), True, id="through a gun"),
        pytest.param((12, 10), (18, 10), False, id="through a building"),
        pytest.param((9.5, 27), (9.5, 40), False, id="through a shut gate"),
        pytest.param((14.1, 29), (14.1, 40), True, id="down from the edge"),
        pytest.param((14.1, 28.7), (14.1, 40), True, id="from just under an inch and a half back"),
        pytest.param((3, 28.4), (3, 40), False, id="from just over"),
        pytest.param((8, 10), (15, 10), True, id="up to a roof"),
        pytest.param((18, 10), (1, 10.5), False, id="up across another roof"),
        pytest.param((1, 10.5), (28, 22), True, id="from roof to roof"),
    ],
)
def test_what_the_fort_hides(texan, mexican, seen):
    assert sees(texan, mexican) == seen


@pytest.mark.rule("AL-7")
def test_an_open_gate_and_a_longer_view_over_roofs():
    assert sees((9.5, 27), (9.5, 40), gates=("main_gate_leaves",))
    assert sees((3, 27.9), (3, 40), sight_over_raised=2.5)


@pytest.mark.rule("AL-7")
def test_a_friend_on_the_firer_s_level_blocks_him_unless_they_touch():
    assert not sees((10, 10), (10, 20), (10.3, 15))
    assert sees((10, 10), (10, 20), (10.4, 15))
    assert sees((10, 10), (10, 20), (10, 11))
    assert not sees((10, 10), (10, 20), (10, 11.05))
    assert sees((10, 10), (10, 20), (10, 15), friends_block_fire="off")
    assert not sees((15, 6), (15, 12), (15, 9))
    assert sees((14.5, 10), (5, 10), (10, 10))  # down over his head
    assert sees((5, 10), (14.5, 10), (10, 10))
    assert sees((14.5, 9), (1, 9), (10, 9))


@pytest.mark.rule("AL-7")
def test_mexicans_hide_nobody_and_a_man_on_a_ladder_is_raised():
    field = Field()
    man, climber = field.texan(15, 10), field.climber(0, 7)
    assert sights(field.state).seen_by(man, unit_of(climber)) == [climber]
    row = field.mexicans((15, 8), (15, 7))
    assert sights(field.state).seen_by(man, unit_of(row[0])) == list(row)


@pytest.mark.rule("AL-7")
@pytest.mark.parametrize("blocking", ["on", "off"])
def test_a_gun_fires_through_its_crew_and_nobody_else(blocking):
    field = Field(friends_block_fire=blocking)
    ahead, left, right = field.texans((9.5, 23.3), (8.6, 24.2), (10.4, 24.2))
    field.mexicans((9.5, 10), (9.5, 9))
    gun = field.gun(9.5, 24.25)
    field.begin("fire").play(c.DeclareFire((Volley(0, (ahead, left), gun),)))
    past_him = c.DeclareFire((Volley(0, (left, right), gun),))
    if blocking == "on":
        assert field.refusal(past_him) == "AL-7"
    else:
        assert field.play(past_him).state.volleys == past_him.volleys


@pytest.mark.rule("AL-22")
def test_fire_is_simultaneous_at_any_range_and_after_moving():
    field = Field()
    man, _ = field.texan(11.5, 3), field.texan(20, 15)
    unit = field.column(11.5, -35, men=10)
    field.column(-30, 60)
    field.texan_move(6).play(move(man, (11.5, 0.5)), Done())
    field.fire(Volley(unit, (man,)), aims=[Aim(unit, "north")], dice=[4, 6])
    assert field.unit(unit).men == 9 and man not in field.state.texans


@pytest.mark.rule("AL-22")
def test_a_declaration_replaces_the_last_and_nothing_is_rolled_until_it_is_final():
    field = Field()
    man, units = field.texan(11.5, 0.5), (field.column(8, -20), field.column(14, -20))
    field.begin("fire").play(*(c.DeclareFire((Volley(unit, (man,)),)) for unit in units))
    field.play(Done(), Done(), dice=[6])
    assert [field.unit(unit).men for unit in units] == [28, 27]


@pytest.mark.rule("AL-22")
def test_a_unit_loses_only_the_men_whom_its_firers_see_between_them():
    field = Field()
    plaza, yard = field.texans((10, 10), (11, 10), (12, 10)), field.texan(18, 10)
    field.mexicans((11, 17), (18, 17), (25, 25))
    field.fire(Volley(0, plaza), Volley(0, (yard,)), dice=[6] * 4)
    assert len(field.state.loose) == 1


@pytest.mark.rule("AL-22")
def test_a_column_counts_whole_if_any_of_it_is_seen():
    field = Field()
    men = field.texans((11.5, 6), (11.5, 6.8))
    unit = field.column(15.6, -3, men=4)
    assert {each for man in men for each in sights(field.state).seen_by(man, unit)} == set()
    field.state.units[unit] = field.unit(unit)._replace(x=1480)
    assert len({each for man in men for each in sights(field.state).seen_by(man, unit)}) == 1
    assert field.fire(Volley(unit, men), dice=[6, 6]).unit(unit).men == 2


@pytest.mark.rule("AL-22", "AL-24", "AL-25")
def test_illegal_declarations():
    field, cannon = battery("light")
    blind, hidden = field.texan(20, 15), field.column(-20, 15, group=WEST)
    man = cannon.men[0]
    field.begin("fire")
    for volleys, rule in (
        ([Volley(hidden, (blind,))], "AL-7"),
        ([Volley(9, (man,))], "AL-22"),
        ([Volley(0, ())], "AL-22"),
        ([Volley(0, (79,))], "AL-1"),
        ([Volley(0, (man, man))], "AL-24"),
        ([cannon, Volley(0, (man,))], "AL-24"),
        ([cannon._replace(gun=12)], "AL-25"),
        ([cannon._replace(gun=-1)], "AL-25"),
    ):
        assert field.refusal(c.DeclareFire(tuple(volleys))) == rule


def after_a_melee(**settings):
    """A Texan and a Mexican who both fought last turn and still touch, with a fresh Texan looking on."""
    field = Field(**settings)
    fighter, fresh = field.texan(10, 15), field.texan(10, 9)
    field.mexicans((11, 15), (9, 15))
    field.begin("melee", [6, 1]).run(Step("begin_turn"))
    return field, fighter, fresh, next(iter(field.state.loose))


@pytest.mark.rule("AL-23")
def test_men_who_remain_in_melee_neither_fire_nor_are_shot_at():
    field, fighter, fresh, mexican = after_a_melee()
    assert refused(field, Volley(0, (fighter,))) == "AL-23"
    assert refused(field, Volley(0, (fresh,))) == "AL-23"
    assert sights(field.state).in_melee == {fighter, mexican}


@pytest.mark.rule("AL-23")
def test_a_man_who_leaves_the_melee_cannot_fire_and_both_can_be_shot_at():
    field, fighter, fresh, _ = after_a_melee()
    field.texan_move(2).play(move(fighter, (10, 16)), Done())
    assert refused(field, Volley(0, (fighter,))) == "AL-23"
    assert sights(field.state).in_melee == set()
    assert field.fire(Volley(0, (fresh,)), dice=[4]).state.loose == {}


@pytest.mark.rule("AL-23")
@pytest.mark.parametrize(("apart", "remain"), [(4.75, True), (4.76, False)])
def test_men_remain_in_melee_within_four_inches_of_an_enemy_who_does(apart, remain):
    field = Field()
    field.state.fought = pair = frozenset((field.texan(10, 10), field.mexican(10, 10 + apart)))
    assert sights(field.state).in_melee == (pair if remain else set())


@pytest.mark.rule("AL-23")
def test_a_turn_without_fighting_restores_a_man_s_fire():
    field, fighter, _, _ = after_a_melee()
    field.texan_move(6).play(move(fighter, (10, 21)), Done()).begin("melee").run(Step("begin_turn"))
    assert field.fire(Volley(0, (fighter,)), dice=[4]).state.loose == {}


@pytest.mark.rule("AL-23")
def test_a_man_who_fought_cannot_serve_a_gun():
    field, cannon = battery("light")
    field.state.fought = frozenset(cannon.men[:1])
    assert refused(field, cannon) == "AL-23"


@pytest.mark.rule("AL-23")
@pytest.mark.parametrize("option", ["on", "off"])
def test_a_texan_who_did_not_fight_fires_in_touch_or_after_stepping_away(option):
    field = Field(fire_after_leaving=option)
    stays, leaves = field.texans((10, 15), (12, 15))
    field.mexican(11, 15)
    field.texan_move(3).play(move(stays, (10.1, 15.2)), move(leaves, (12, 18)), Done()).begin("fire")
    field.play(c.DeclareFire((Volley(0, (stays,)),)))
    order = c.DeclareFire((Volley(0, (leaves,)),))
    if option == "on":
        assert field.play(order).state.volleys == order.volleys
    else:
        assert field.refusal(order) == "AL-23"


@pytest.mark.rule("AL-24")
@pytest.mark.parametrize(
    ("name", "needs"),
    [("Rifleman", 4), ("Gunner", 4), ("Sharpshooter", 3), ("Travis", 3), ("Dickinson", 3), ("Crockett", 2)],
)
def test_the_score_that_each_kind_of_man_needs(name, needs):
    for die in FACES:
        field = Field()
        man, unit = field.texan(11.5, 0.5, name), field.column(11.5, -20)
        assert field.fire(Volley(unit, (man,)), dice=[die]).unit(unit).men == 28 - (die >= needs)
