"""Placing, opposing and climbing ladders, and pouring up them."""

import pytest

from game.boards.table import distance
from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import bodies, exploitation, fights, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import Fight, Ladder, climber_id, unit_of
from tests.rules.alamo.field import FACES, WEST, Field, march, move

# A column at 0,7 has the top of its ladder at -0.38,7, so a base at 4.37,7 is four inches from it.
FOUR_INCHES, FARTHER = (4.37, 7), (4.39, 7)


def placing(*texans, inches=6):
    field = Field()
    men, unit = field.texans(*texans), field.column(0, 7)
    return field.mexican_move(inches).play(c.PlaceLadders((unit,))), men, unit


@pytest.mark.rule("AL-18")
@pytest.mark.parametrize("die", FACES)
def test_an_opposed_ladder_falls_on_a_six_however_many_oppose(die):
    field, men, unit = placing((0.5, 6), (0.5, 8), FOUR_INCHES)
    field.play(c.Oppose(tuple((man, unit) for man in men)), dice=[die])
    record = field.unit(unit)
    assert (record.ladder, record.climber, record.men) == (
        (Ladder.DOWN, False, 28) if die == 6 else (Ladder.UP, True, 27)
    )


@pytest.mark.rule("AL-18")
def test_a_ladder_that_nobody_opposes_needs_no_roll():
    field, _, unit = placing(FARTHER)
    assert field.step == "mexican_move" and field.unit(unit).climber
    field, _, unit = placing(FOUR_INCHES)
    assert field.play(c.Oppose(())).unit(unit).climber


@pytest.mark.rule("AL-18")
def test_a_fallen_ladder_is_placed_again_next_turn_and_not_before():
    field, (man,), unit = placing((0.5, 7))
    field.play(c.Oppose(((man, unit),)), dice=[6])
    assert field.refusal(c.PlaceLadders((unit,))) == "AL-18"
    assert field.refusal(c.Climb((unit,))) == "AL-18"
    assert field.play(march(unit, (0, 9))).refusal(c.PlaceLadders((unit,))) == "AL-18"
    field.play(Done()).run(Step("begin_turn")).play(c.SplitDice(0), c.PlaceLadders((unit,)), dice=[2, 2, 2])
    assert field.play(c.Oppose(((man, unit),)), dice=[5]).unit(unit).climber


@pytest.mark.rule("AL-18")
def test_a_man_in_melee_too_far_off_or_opposing_another_cannot_oppose():
    field = Field()
    free, fighting, far = field.texans((0.5, 7), (3, 8), (6, 7))
    one, other = field.column(0, 5), field.column(0, 9)
    field.mexican(3, 9)
    field.mexican_move(6).play(c.PlaceLadders((one, other)))
    for men in (((fighting, one),), ((far, one),), ((free, one), (free, other)), ((free, 7),)):
        assert field.refusal(c.Oppose(men)) == "AL-18"
    field.play(c.Oppose(((free, other),)), dice=[6])
    assert (field.unit(one).ladder, field.unit(other).ladder) == (Ladder.UP, Ladder.DOWN)


@pytest.mark.rule("AL-18")
def test_a_man_who_opposes_a_ladder_may_fire_but_must_stay_and_fight_its_climber():
    field = Field()
    man, one, other = field.texan(0.5, 7), field.column(0, 5), field.column(0, 9)
    field.texan(20, 15)
    field.mexican_move(6).play(c.PlaceLadders((one,)), c.Oppose(((man, one),)), dice=[1])
    assert field.play(c.PlaceLadders((other,))).step == "mexican_move"
    assert field.play(Done()).texan_move(1).refusal(move(man, (1, 7))) == "AL-18"
    assert field.begin("fire").step == "texan_fire"
    assert field.begin("melee", [6, 1]).step is None
    assert (field.unit(one).climber, field.unit(other).climber) == (False, True)


@pytest.mark.rule("AL-18")
@pytest.mark.parametrize(("inches", "die"), [(5, 1), (6, 6)], ids=["too late to climb", "thrown down"])
def test_a_man_who_opposes_a_ladder_is_free_if_nobody_climbs_it(inches, die):
    field, (man,), unit = placing((1.8, 7), inches=inches)
    field.play(c.Oppose(((man, unit),)), Done(), dice=[die])
    assert field.texan_move(1).play(move(man, (1.5, 7)), Done()).begin("melee").step is None


@pytest.mark.rule("AL-18")
@pytest.mark.parametrize(
    "head", [(-1, 7), (0, 16.5), (11.5, 0), (9.5, 30)], ids=["short", "low wall", "breach", "gate"]
)
def test_a_ladder_goes_against_high_wall(head):
    field = Field()
    unit = field.column(*head, group=WEST)
    assert field.mexican_move(18).refusal(c.PlaceLadders((unit,))) == "AL-18"


@pytest.mark.rule("AL-18", "AL-15")
@pytest.mark.parametrize(("away", "climbs"), [(3, True), (3.01, False), (9, False)])
def test_placing_is_free_and_climbing_takes_six_inches(away, climbs):
    field = Field()
    unit = field.column(-away, 7, group=WEST)
    field.mexican_move(9).play(march(unit, (0, 7)), c.PlaceLadders((unit,), climb=False))
    assert (field.unit(unit).ladder, field.unit(unit).climber) == (Ladder.UP, False)
    if climbs:
        assert field.play(c.Climb((unit,))).where(climber_id(unit)) == (-0.38, 7)
    else:
        assert field.refusal(c.Climb((unit,))) == "AL-15"


@pytest.mark.rule("AL-18")
def test_one_man_climbs_at_a_time_and_a_standing_ladder_needs_no_new_roll():
    field, (man,), unit = placing((0.5, 7), inches=18)
    field.play(c.Oppose(((man, unit),)), dice=[1])
    assert field.refusal(c.Climb((unit,))) == "AL-18"
    assert field.refusal(c.PlaceLadders((unit,))) == "AL-18"
    assert touch.contacts(field.state) == [(man, climber_id(unit))]
    field.play(Done()).begin("melee", [6, 1]).mexican_move(6).play(c.Climb((unit,)))
    assert (field.unit(unit).climber, field.unit(unit).men) == (True, 26)


@pytest.mark.rule("AL-18", "AL-16")
def test_a_column_that_leaves_takes_its_ladder_and_climber_unless_he_is_in_touch():
    field = Field()
    free, held = unit_of(field.climber(0, 7)), unit_of(field.climber(5, 0))
    field.texan(5, 0.5)
    assert field.mexican_move(9).refusal(march(held, (5, -8))) == "AL-16"
    record = field.play(march(free, (-8, 7))).unit(free)
    assert (record.ladder, record.climber, record.men) == (Ladder.CARRIED, False, 28)


def unguarded(men=27, texan=FARTHER):
    field = Field()
    field.texan(*texan)
    return field, unit_of(field.climber(0, 7, men))


@pytest.mark.rule("AL-34")
@pytest.mark.parametrize("die", FACES)
def test_a_die_of_men_gain_the_wall_beside_the_ladder_the_climber_first(die):
    field, unit = unguarded()
    top = bodies.climber(field.unit(unit))
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[die])
    men = field.state.loose_of(unit)
    assert (len(men), field.unit(unit).men, field.unit(unit).climber) == (die, 28 - die, False)
    assert all(man.raised and bodies.gap(man, top) < 1.5 * 100 for man in men)
    touch.require_room(field.state, men)


@pytest.mark.rule("AL-34")
def test_they_move_next_turn_and_more_follow_without_a_man_on_the_ladder():
    field, unit = unguarded(men=4)
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[1])
    field.mexican_move(3).play(move(max(field.state.loose), (1, 9)), Done())
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[6])
    assert (len(field.state.loose), field.unit(unit).men) == (5, 0)
    assert field.begin("exploitation").step is None


@pytest.mark.rule("AL-34")
def test_a_unit_needs_a_man_on_its_ladder_and_may_decline():
    field, unit = unguarded()
    empty = field.column(5, 0, ladder=Ladder.UP)
    field.begin("exploitation")
    for units in ((empty,), (unit, unit)):
        assert field.refusal(c.Exploit(units)) == "AL-34"
    assert field.play(c.Exploit(())).state.loose == {}


@pytest.mark.rule("AL-34")
def test_a_texan_within_four_inches_prevents_it_unless_he_touches_another_mexican():
    field, _ = unguarded(texan=FOUR_INCHES)
    assert field.begin("exploitation").step is None
    field.mexican(5.3, 7)
    assert field.begin("exploitation").step == "exploit"


@pytest.mark.rule("AL-34")
def test_a_texan_who_has_just_fought_another_mexican_does_not_prevent_it():
    field, _ = unguarded(texan=FOUR_INCHES)
    field.mexican(5.3, 7)
    assert field.begin("melee", [6, 1]).state.loose == {}
    assert field.begin("exploitation").step == "exploit"


@pytest.mark.rule("AL-34")
def test_a_texan_who_has_fought_only_the_climber_still_guards_the_ladder():
    field = Field()
    field.texan(0.5, 7.4)
    unit = unit_of(field.climber(0, 7, exploited=True))
    assert field.begin("melee", [6, 1]).begin("exploitation").step is None
    assert exploitation.landings(field.state, field.unit(unit), 1)


@pytest.mark.rule("AL-34")
def test_men_who_do_not_fit_on_that_surface_stay_below():
    field = Field()
    field.texan(20, 15)
    unit = unit_of(field.climber(0, 20.25))
    field.mexicans((1.85, 19.9), (1.85, 20.62), (1.12, 19.9))
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[6])
    men = field.state.loose_of(unit)
    assert 0 < len(men) <= 3 and field.state.strength(unit) == 28
    assert all(1950 < man.y < 2100 for man in men)


@pytest.mark.rule("AL-34")
def test_nobody_is_placed_beyond_a_texan():
    field = Field()
    field.texan(4.4, 0.75)
    field.mexicans((3.5, 0.75))
    unit = unit_of(field.climber(5.5, 0))
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[6])
    assert all(man.x > 440 for man in field.state.loose_of(unit))


@pytest.mark.rule("AL-18", "AL-10")
def test_a_seat_opposes_a_ladder_only_with_its_own_men():
    field = Field(texan_seats="4")
    field.texan(0.5, 6)
    theirs, unit = field.texan(0.5, 8, command=WEST), field.column(0, 7)
    assert field.mexican_move(6).play(c.PlaceLadders((unit,))).seat == "texans.north"
    assert field.refusal(c.Oppose(((theirs, unit),))) == "AL-10"


@pytest.mark.rule("AL-34", "AL-10")
def test_a_seat_exploits_only_with_its_own_units():
    field = Field(mexican_seats="4")
    field.texan(20, 15), field.climber(5, 0)
    west = unit_of(field.climber(0, 7, group=WEST))
    assert field.begin("exploitation").refusal(c.Exploit((west,))) == "AL-10"


@pytest.mark.rule("AL-14", "AL-18")
def test_a_climb_takes_six_of_the_column_s_move_and_it_marches_no_more():
    field = Field()
    unit = field.column(-2, 7, group=WEST)
    field.mexican_move(10).play(march(unit, (0, 7)), c.PlaceLadders((unit,)))
    assert field.state.column_left(unit) == 200
    assert field.reason(march(unit, (0, 8))).startswith("A column whose men are going in cannot march")


@pytest.mark.rule("AL-18")
def test_a_man_is_free_again_when_the_ladder_that_he_opposed_is_marched_away():
    field = Field()
    man, stays = field.texans((1.8, 7), (5, 1))
    unit, other = field.column(0, 7), field.column(5, 0)
    field.mexican_move(5).play(c.PlaceLadders((unit, other)), c.Oppose(((man, unit), (stays, other))), dice=[1, 1])
    assert field.play(march(unit, (0, 8))).state.opposing == {stays: other}


@pytest.mark.rule("AL-18", "AL-31")
def test_an_opposer_whom_another_mexican_engages_fights_that_man_instead():
    field, (man,), unit = placing((1.8, 7))
    field.play(c.Oppose(((man, unit),)), Done(), dice=[1])
    assert fights.find_fights(field.state) == (Fight((man,), (climber_id(unit),)),)
    other = field.mexican(1.8, 8)
    assert fights.find_fights(field.state) == (Fight((man,), (other,)), Fight((), (climber_id(unit),)))


@pytest.mark.rule("AL-18", "AL-31")
@pytest.mark.parametrize(("die", "at_the_ladder"), [(5, False), (6, True)])
def test_while_the_ladder_that_he_opposed_stands_a_man_joins_no_fight_at_another(die, at_the_ladder):
    field, (man,), unit = placing((1.8, 7), inches=5)
    field.play(c.Oppose(((man, unit),)), Done(), dice=[die])
    field.climber(0, 10.5), field.texan(4, 8), field.mexican(5, 8)
    assert list(fights.may_join(field.begin("melee").state, "texans")[man]) == [0, 1][: 1 + at_the_ladder]


@pytest.mark.rule("AL-34")
def test_the_men_are_put_shoulder_to_shoulder_in_the_closest_places():
    field, unit = unguarded()
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[6])
    places = [man.at for man in field.state.loose_of(unit)]
    assert places[0] == (39, 700)
    assert all(75 <= min(distance(place, other) for other in places if other != place) < 90 for place in places)
    assert max(distance(place, places[0]) for place in places) < 165


@pytest.mark.rule("AL-23", "AL-34")
def test_a_climber_who_fought_has_still_fought_when_he_is_on_the_wall():
    field, unit = unguarded()
    field.state.fought = frozenset((climber_id(unit),))
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[2])
    assert field.state.fought == {min(field.state.loose)}


@pytest.mark.rule("AL-34")
def test_a_unit_that_shifts_its_ladder_must_send_a_man_up_it_again():
    field, unit = unguarded(texan=(20, 15))
    field.begin("exploitation").play(c.Exploit((unit,)), dice=[1])
    field.mexican_move(3).play(march(unit, (0, 9)), c.PlaceLadders((unit,)), Done())
    assert field.begin("exploitation").step is None


@pytest.mark.rule("AL-34")
def test_a_texan_who_has_fought_the_climber_and_another_together_does_not_guard_it():
    field, _ = unguarded(texan=(0.5, 7.4))
    field.mexican(1.5, 7.4)
    assert field.begin("melee", [6, 1]).state.loose == {}
    assert field.begin("exploitation").step == "exploit"


@pytest.mark.rule("AL-23", "AL-18", "AL-34")
def test_it_is_the_front_man_of_a_column_who_climbs_or_pours_up():
    field = Field()
    unit = field.column(0, 7, ladder=Ladder.UP, exploited=True)
    field.state.fought = frozenset((1000,))
    assert field.begin("exploitation").play(c.Exploit((unit,)), dice=[1]).state.fought == {1101}
    field.state.fought = frozenset((1000,))
    state = field.mexican_move(6).play(c.Climb((unit,))).state
    assert state.fought == state.moved == {climber_id(unit)}


@pytest.mark.rule("AL-18", "AL-23")
def test_a_climber_who_fought_has_still_fought_when_his_column_takes_him_away():
    field, unit = unguarded()
    field.state.fought = frozenset((climber_id(unit),))
    state = field.mexican_move(9).play(march(unit, (-8, 7))).state
    assert state.fought == state.moved == {1000}
