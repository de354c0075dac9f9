"""What the computer does with the Legion in set positions."""

import pytest

from game.ai.levels import play_one
from game.engine.match import Match
from game.rules.camerone import care
from game.rules.camerone import commands as c
from game.rules.camerone.state import DEAD, FRENCH, HELPLESS, Blaze
from tests.ai.camerone.drill import FACES, WALLS, drill, garrisoned
from tests.rules.camerone.field import MOUNTED, SNIPER, Field, rules_with

GATED = ("e_wall", "s_wall", "w_wall")


def set_up(seed, level="veteran"):
    match = Match(rules_with(), seed)
    while match.turn == 0:
        play_one(match, FRENCH, level)
    return match.view(FRENCH)


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_set_ups_man_the_walls_and_differ(level):
    views = [set_up(seed, level) for seed in range(6)]
    assert all(view.french_in(wall) for view in views for wall in GATED)
    assert all(len(view.barricades) == view.debris for view in views)
    assert len({tuple(man.section for man in view.men) for view in views}) > 3


def test_a_veteran_waits_for_the_reserve_move_and_then_goes_to_the_threat():
    field = garrisoned(men=5)
    field.french("courtyard", 8)
    field.mexicans("e_face", 60)
    assert not drill(field, "french_move").given(c.March)
    assert drill(field, "french_reserve").french("e_wall") >= 8


def test_a_recruit_spends_his_move_before_he_has_seen_theirs():
    field = garrisoned(men=5)
    field.french("courtyard", 8)
    field.mexicans("e_face", 60)
    assert drill(field, "french_move", "recruit").given(c.March)
    assert not drill(field, "french_reserve", "recruit").given(c.March)


def test_an_unguarded_gate_with_mexicans_before_it_cannot_wait():
    field = garrisoned(walls=("e_wall", "s_wall"))
    field.french("courtyard", 8)
    field.mexicans("w_face", 60)
    assert drill(field, "french_move").french("w_wall")


def test_nobody_waits_in_the_yard_under_heavy_fire():
    field = garrisoned(men=5)
    field.french("courtyard", 8)
    for face in FACES:
        field.mexicans(face, 75)
    assert not drill(field, "french_move").french("courtyard")


def test_men_who_are_well_placed_stay_put():
    field = garrisoned()
    for face in FACES:
        field.mexicans(face, 80)
    for _ in range(3):
        field.state = drill(field, "french_reserve").state.copy()
        for man in field.state.men:
            man.moved = False
    assert not drill(field, "french_reserve").given(c.March)


def test_a_rush_is_broken_before_anything_else_is_shot_at():
    field = garrisoned(turn=3)
    field.mexicans("w_wall", 6, crossing="west_gate")
    volleys = [(fire.target, fire.until) for fire in drill(field, "fire_after_move").commands]
    assert volleys[0] == ("w_wall", c.Until.BREAK)


def test_only_a_recruit_wastes_cartridges_on_distant_horsemen():
    field = garrisoned(turn=2, rounds=20)
    field.mexicans("w_approach", 30, MOUNTED)
    assert not drill(field, "fire_after_move").commands
    assert drill(field, "fire_after_move", "recruit").given(c.Fire)


@pytest.mark.parametrize(("turn", "fires"), [(5, False), (12, True)])
def test_scarce_cartridges_are_kept_until_there_is_no_later(turn, fires):
    field = garrisoned(turn=turn, rounds=4)
    field.mexicans("w_face", 60)
    assert bool(drill(field, "fire_after_move").commands) is fires


def test_a_crowd_that_the_rounds_cannot_break_is_not_fired_on_to_break_it():
    field = garrisoned(turn=5, men=1, rounds=3, walls=["w_wall"])
    field.mexicans("w_face", 100)
    assert not drill(field, "fire_after_move").commands


def test_snipers_are_shot_as_soon_as_they_are_found():
    field = garrisoned(snipers="upper_floor")
    field.french("ground_floor", 6)
    field.mexicans("upper_floor", 6, SNIPER)
    field.state.snipers_known = True
    assert drill(field, "french_reserve").state.mexicans_in("upper_floor") == 0


def test_when_the_walls_are_lost_the_men_take_to_the_buildings_with_their_wounded():
    field = garrisoned(turn=8, men=4, rounds=1, walls=("s_wall", "w_wall"))
    helpless = field.man("s_wall", wounds=HELPLESS)
    field.mexicans("courtyard", 70)
    done = drill(field, "french_move")
    assert all(done.state.is_building(man.section) for man in done.state.men if man.section)
    assert done.section_of(helpless) == "stable"
    assert not done.state.wronged


def test_a_man_newly_helpless_is_carried_towards_the_hospital_and_then_into_it():
    field = garrisoned()
    field.state.hospital = "ground_floor"
    helpless = field.man("s_wall", wounds=HELPLESS, serious_turn=6)
    field.state = drill(field, "french_reserve").state.copy()
    assert field.state.men[helpless.id].section == "courtyard"
    field.state.turn += 1
    for man in field.state.men:
        man.moved = man.carried = False
    assert drill(field, "french_move").section_of(helpless) == "ground_floor"


def test_nobody_is_carried_where_he_would_bleed_to_death():
    field = garrisoned()
    field.state.hospital = "ground_floor"
    field.man("s_wall", wounds=HELPLESS, serious_turn=3)
    assert not care.bleeders(drill(field, "french_reserve").state)


def test_an_orderly_stays_to_tend_the_wounded():
    field = garrisoned(men=2)
    field.french("ground_floor", 3)
    field.french("ground_floor", 3, wounds=HELPLESS)
    field.mexicans("w_face", 90)
    assert len(care.patients(drill(field, "french_reserve").state)) == 3


def test_the_last_men_do_not_walk_away_from_a_casualty():
    field = garrisoned(walls=GATED)
    field.french("courtyard", 3)
    field.man("courtyard", wounds=3, serious_turn=6)
    done = drill(field, "french_reserve")
    assert done.given(c.March)
    assert not done.state.wronged


def test_an_officers_body_is_brought_in():
    field = garrisoned()
    body = field.man("w_wall", "Danjou", wounds=DEAD, fate_turn=4)
    done = drill(field, "french_reserve")
    assert done.state.is_building(done.section_of(body))


def test_flames_are_beaten_at():
    field = garrisoned()
    field.french("ground_floor", 4)
    field.state.blazes["upper_floor"] = Blaze.ALIGHT
    assert [order.section for order in drill(field, "french_reserve").given(c.BeatFlames)] == ["upper_floor"]


def test_a_building_ablaze_is_emptied():
    field = garrisoned()
    field.french("stable", 3)
    field.french("stable", 2, wounds=HELPLESS)
    field.state.blazes["stable"] = Blaze.ABLAZE
    assert not drill(field, "french_reserve").state.men_in("stable")


def test_men_left_outside_come_in():
    field = Field(2, snipers="none")
    field.french("s_face", 6)
    assert sum(map(drill(field, "french_reserve").french, WALLS)) == 6
