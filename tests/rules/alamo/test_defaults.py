"""The answers that the rules give for a player who leaves a choice to his standing orders."""

import pytest

from game.engine.commands import Done
from game.rules.alamo import commands as c
from game.rules.alamo import fights, ladders, losses, melee, mexican_fire, texan_fire
from game.rules.alamo.sight import sights
from game.rules.alamo.state import MEXICANS, TEXANS, Aim, Volley, column_id, unit_of
from tests.rules.alamo.battery import battery
from tests.rules.alamo.field import EAST, SOUTH, WEST, Field


def in_the_yard(men, **settings):
    field = Field(**settings)
    return field, field.texans(*((17 + n, 8.5) for n in range(men)))


def shots(field, seat=TEXANS, **how):
    """How many men fire at each unit."""
    return {volley.target: len(volley.men) for volley in texan_fire.default_fire(field.state, seat, **how).volleys}


@pytest.mark.rule("AL-24", "AL-33")
@pytest.mark.parametrize(
    ("men", "marks", "down_to", "at_it"),
    [
        (11, {}, None, 2),
        (12, {}, None, 4),
        (2, {"tested": True}, None, 4),
        (2, {"zapadores": True}, None, 4),
        (2, {}, 0, 4),
        (11, {}, 0, 6),
    ],
)
def test_rifles_take_the_nearest_unit_until_it_should_test_or_if_it_will_not_until_it_is_gone(
    men, marks, down_to, at_it
):
    field, _ = in_the_yard(6, friends_block_fire="off")
    far, near = field.column(20, -20), field.column(20, -5, men, **marks)
    assert shots(field, down_to=down_to) == {near: at_it} | ({far: 6 - at_it} if at_it < 6 else {})


@pytest.mark.rule("AL-24", "AL-33")
def test_fire_that_is_left_over_goes_to_the_strongest():
    field, _ = in_the_yard(2)
    _, strongest = field.column(20, -5, 5), field.column(20, -20, 9)
    assert shots(field) == {strongest: 2}


@pytest.mark.rule("AL-24", "AL-33")
def test_by_default_nobody_fires_at_a_unit_that_one_more_loss_would_test_while_another_is_fresh():
    field = Field(morale_tests="each_loss")
    field.texan(5, 0.5), field.column(5, -5, 2, tested=True)
    fresh = field.column(11, -25)
    assert [volley.target for volley in texan_fire.default_fire(field.state, TEXANS).volleys] == [fresh]


@pytest.mark.rule("AL-24")
def test_a_unit_is_as_near_as_its_head_or_its_nearest_loose_man():
    field, _ = in_the_yard(1)
    near, far = field.column(20, -5), field.column(20, -20)
    assert shots(field) == {near: 1}
    field.mexican(20, 15, far)
    assert shots(field) == {far: 1}


@pytest.mark.rule("AL-25")
def test_guns_fire_first_and_their_crews_keep_no_rifles():
    field, cannon = battery("light", men=13)
    man, other = field.texan(11.5, 0.5), field.column(13, -30)
    first, second = texan_fire.default_fire(field.state, TEXANS).volleys
    assert (first._replace(men=tuple(sorted(first.men))), second) == (cannon, Volley(other, (man,)))


@pytest.mark.rule("AL-10", "AL-24")
def test_a_seat_allows_for_the_fire_that_another_has_declared():
    field, north = in_the_yard(2, texan_seats="4")
    field.texan(22, 8.5, command=EAST)
    near, far = field.column(20, -5, 11), field.column(20, -20)
    assert shots(field, "texans.east") == {near: 1}
    assert shots(field.begin("fire").play(c.DeclareFire((Volley(near, north),)), Done()), "texans.east") == {far: 1}


@pytest.mark.rule("AL-25")
def test_a_crew_is_the_nearest_of_the_worst_shots_who_are_not_wanted_at_the_next_gun():
    field = Field()
    gun = field.gun_at(10, 15)
    crockett, sharpshooter = field.texan(10, 14.1, "Crockett"), field.texan(10, 16, "Sharpshooter")
    far, near = field.texans((8.2, 15), (11.5, 15))
    men = field.state.texans
    assert texan_fire.crews(field.state, list(men.values())) == {gun: (near, far)}
    assert texan_fire.crews(field.state, [men[crockett], men[sharpshooter], men[far]]) == {gun: (far, sharpshooter)}
    assert texan_fire.crews(field.state, list(men.values()), but=[gun]) == {}
    field = Field()
    between, *medium, other = field.texans((8, 0.75), (6.4, 2.2), (7.2, 2.4), (5.4, 0.75), (9.5, 1.8))
    crews = texan_fire.crews(field.state, list(field.state.texans.values()))
    assert {gun: set(crew) for gun, crew in crews.items()} == {1: set(medium), 2: {between, other}}


@pytest.mark.rule("AL-27", "AL-29")
def test_a_unit_and_its_gun_each_fire_at_the_section_with_most_men_exposed():
    field = Field()
    unit = field.column(20, -5)
    field.texans((15.5, 0.5), (19, 9), (21, 9), (10, 15)), field.mexicans((8.6, 24.2), (10.4, 24.2), unit=unit)
    aims = Aim(unit, "east"), Aim(unit, "plaza", field.gun(9.5, 24.25))
    assert mexican_fire.default_aims(field.state, MEXICANS) == c.AimFire(aims)


@pytest.mark.rule("AL-18")
def test_the_nearest_free_man_opposes_each_ladder_and_a_hero_only_for_want_of_another():
    field = Field()
    _, near, _, hero = (
        *field.texans((1.5, 9), (1.5, 8)),
        field.texan(0.5, 7, "Bowie"),
        field.texan(13, 29, "Travis"),
    )
    units = field.column(0, 7), field.column(13, 30)
    field.mexican_move(6).play(c.PlaceLadders(units))
    assert ladders.default_opposition(field.state, TEXANS) == c.Oppose(((near, 0), (hero, 1)))


@pytest.mark.rule("AL-18", "AL-10")
def test_one_man_opposes_one_ladder_and_a_seat_is_not_asked_about_a_ladder_that_is_opposed():
    field = Field(texan_seats="4")
    man, _ = field.texan(0.5, 6), field.texan(0.5, 2, command=WEST)
    units = field.column(0, 5), field.column(0, 9)
    order = ladders.default_opposition(field.mexican_move(6).play(c.PlaceLadders(units)).state, field.seat)
    assert order == c.Oppose(((man, 0),))
    assert field.play(order, dice=[1]).step == "mexican_move"


@pytest.mark.rule("AL-31")
@pytest.mark.parametrize(("to_each", "joining"), [(0, 0), (1, 1), (2, 3), (3, 5)])
def test_the_nearest_men_join_until_there_are_so_many_to_each_mexican_and_heroes_last(to_each, joining):
    field = Field()
    field.texan(10, 15), field.mexicans((9, 15), (11, 15))
    hero, men = field.texan(10, 13.5, "Bowie"), field.texans(*((10, 16 + n) for n in range(4)))
    order = fights.default_joins(field.begin("melee").state, TEXANS, to_each)
    assert order == c.Join(tuple((man, 0) for man in sorted((*men, hero)[:joining])))


@pytest.mark.rule("AL-31")
def test_every_climber_is_met_before_any_is_outnumbered():
    field = Field()
    field.climber(0, 5), field.climber(0, 9)
    first, second = field.texans((1.5, 5), (1.5, 6))
    assert fights.default_joins(field.begin("melee").state, TEXANS) == c.Join(((first, 0), (second, 1)))


@pytest.mark.rule("AL-32")
@pytest.mark.parametrize("lead", [False, True])
def test_spare_texans_are_spread_evenly_and_a_hero_leads_only_where_he_must_or_is_told_to(lead):
    field = Field()
    hero, (one, two) = field.texan(11, 15, "Bowie"), field.texans((13, 15), (9, 15))
    west, east = field.mexicans((10, 15), (12, 15))
    parties = c.Party(0, (one, hero), hero if lead else None), c.Party(0, (two,))
    assert melee.default_allotment(field.begin("melee").state, TEXANS, lead) == c.Allot(parties)
    assert [each.mexicans for each in field.state.fights[0].melees] == [(east,), (west,)]


@pytest.mark.rule("AL-32")
def test_spare_mexicans_are_spread_evenly_each_against_the_nearest():
    field = Field()
    field.texans((10, 15), (12, 15))
    east, middle, west = field.mexicans((13, 15), (11, 15), (9.1, 15))
    parties = c.Party(0, (west, middle)), c.Party(0, (east,))
    assert melee.default_allotment(field.begin("melee").state, MEXICANS) == c.Allot(parties)


@pytest.mark.rule("AL-28")
def test_the_mexicans_lose_men_in_column_first_then_loose_men_and_last_the_climber():
    field = Field()
    climber = field.climber(0, 7)
    loose, ranked = field.mexican(10, 15), column_id(unit_of(climber), 0)
    field.state.picks = (climber, ranked, loose), (climber, loose), (climber,)
    assert losses.default_losses(field.state, MEXICANS) == c.Lose((ranked, loose, climber))


@pytest.mark.rule("AL-28")
def test_the_man_at_a_spiked_gun_is_no_crew_and_a_column_on_its_way_is_an_enemy():
    field = Field()
    gun, _ = field.gun_at(10, 15), field.column(10, -20)
    north, gunner = field.texans((10, 10), (10, 16))
    field.state.picks = ((north, gunner),)
    assert losses.default_losses(field.state, TEXANS) == c.Lose((north,))
    field.state.put_gun(field.state.guns[gun]._replace(spiked=True))
    assert losses.default_losses(field.state, TEXANS) == c.Lose((gunner,))


@pytest.mark.rule("AL-24")
def test_a_column_that_is_marching_off_is_still_measured_to_its_head():
    field, _ = in_the_yard(1)
    leaving, coming = field.column(17, -10, group=SOUTH), field.column(21, -7)
    assert shots(field) == {coming: 1}
    assert sights(field.state).distance(field.state.texans[5], leaving) == pytest.approx(1740, abs=2)
