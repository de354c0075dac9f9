"""What the computer does with the Mexicans in set positions."""

import pytest

from game.rules.camerone import commands as c
from game.rules.camerone.state import Task
from tests.ai.camerone.drill import FACES, WALLS, drill, garrisoned
from tests.rules.camerone.field import DISMOUNTED, FOOT, MOUNTED


def surrounded(men=90, **garrison):
    field = garrisoned(turn=7, **garrison)
    for face in FACES:
        field.mexicans(face, men)
    return field


def tasks(done):
    return {(order.task, order.target) for order in done.given(c.SetWork)}


def test_the_infantry_spreads_round_the_hacienda():
    field = garrisoned()
    field.mexicans("w_face", 120)
    field.mexicans("w_approach", 120)
    done = drill(field, "mexican_move")
    assert all(done.state.force_in(face) >= 20 for face in ("n_face", "w_face", "s_face"))


def test_several_walls_are_attacked_at_once():
    state = drill(surrounded(), "mexican_move").state
    assert sum(bool(state.force_in(wall)) for wall in WALLS) >= 3


def test_only_a_recruit_throws_a_handful_at_a_strong_wall():
    field = garrisoned(turn=2)
    field.mexicans("w_face", 15, DISMOUNTED)
    assert not drill(field, "mexican_move").state.force_in("w_wall")
    assert drill(field, "mexican_move", "recruit").state.force_in("w_wall")


def test_walls_without_cartridges_are_scaled_by_all_who_can():
    done = drill(surrounded(rounds=0), "mexican_move")
    assert sum(order.count for order in done.given(c.Scale)) == 4 * done.state.terms.tunables.climbers


def test_a_few_men_on_top_pull_up_more():
    field = garrisoned(rounds=0)
    field.mexicans("w_wall", 1, on_top=True)
    field.mexicans("w_face", 40)
    assert [order.count for order in drill(field, "mexican_move").given(c.PullUp)] == [1]


def test_enough_men_on_top_go_down_into_the_yard():
    field = garrisoned(rounds=0)
    field.mexicans("w_wall", 12, on_top=True)
    field.mexicans("w_face", 40)
    assert drill(field, "mexican_move").state.force_in("courtyard") == 12


def test_parties_burn_the_buildings_and_pull_down_a_wall_that_has_no_opening():
    found = tasks(drill(surrounded(), "mexican_move"))
    climb = next(way.id for way in surrounded().state.terms.ground.climbs if "n_wall" in way.ends)
    assert {(Task.BURN, "stable"), (Task.BURN, "ground_floor"), (Task.DEMOLISH, climb)} <= found


def test_a_barricade_is_cleared_once_its_wall_is_won():
    field = garrisoned(walls=["e_wall"])
    field.state.barricades = ["west_gate"]
    field.mexicans("w_wall", 12)
    field.mexicans("w_face", 60)
    assert (Task.CLEAR, "west_gate") in tasks(drill(field, "mexican_move"))


def test_the_roof_is_not_fired_under_their_own_snipers():
    field = surrounded(snipers="chosen")
    field.state.lurking = "roof"
    assert (Task.BURN, "ground_floor") not in tasks(drill(field, "mexican_move"))


def test_the_doors_of_a_last_refuge_are_rushed():
    field = garrisoned(walls=[])
    field.french("stable", 5, rounds=0)
    field.mexicans("courtyard", 80)
    assert drill(field, "mexican_move").state.force_in("stable") == 4


def test_frenchmen_caught_outside_are_ridden_down():
    field = garrisoned(walls=[])
    field.french("s_face", 4, rounds=0)
    field.mexicans("w_face", 40, MOUNTED)
    assert drill(field, "mexican_move").state.force_in("s_face") >= 8


def test_replacements_are_infantry_and_enter_where_they_are_needed():
    field = garrisoned()
    field.state.infantry_pool = field.state.cavalry_pool = field.state.unreplaced = 100
    for face in ("n_face", "s_face", "w_face"):
        field.mexicans(face, 40 if face != "w_face" else 75)
    arrival = drill(field, "mexican_move").given(c.Arrive)[0]
    assert (arrival.section, arrival.arm) == ("e_approach", FOOT)


def test_a_volley_is_not_wasted_on_one_man_when_there_is_a_crowd_to_fire_at():
    field = garrisoned(walls=[])
    field.french("stable", 1)
    field.french("ground_floor", 10)
    field.mexicans("courtyard", 75)
    assert drill(field, "mexican_fire").commands == [c.Shoot("courtyard", "ground_floor")]


@pytest.mark.parametrize(
    ("level", "turn", "guards", "fire"),
    [("veteran", 1, 6, False), ("veteran", 1, 0, True), ("veteran", 9, 6, True), ("recruit", 1, 6, True)],
)
def test_snipers_wait_for_the_storm_unless_nobody_can_answer_them(level, turn, guards, fire):
    field = garrisoned(turn=turn, snipers="upper_floor")
    field.state.lurking = "upper_floor"
    field.french("ground_floor", guards)
    shots = drill(field, "mexican_fire", level).given(c.Shoot)
    assert [shot.target in WALLS for shot in shots] == [True] * fire


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_fresh_men_enter_clear_of_the_pickets(level):
    field = garrisoned()
    field.state.infantry_pool = 500
    for approach in ("w_approach", "n_approach", "s_approach"):
        field.man(approach)
    arrived = drill(field, "mexican_move", level).given(c.Arrive)
    assert [(order.section, order.count) for order in arrived] == [("e_approach", 60)]
