"""Each limit on a forest and its forces, from both sides, and what is read from a forest that is within them."""

from dataclasses import replace
from math import cos, sin, tau

import pytest

from game.boards.plan import PlanError, Shape
from game.engine.commands import IllegalCommand
from game.rules.silver_train import movement, setup
from game.rules.silver_train.commands import Post
from game.rules.silver_train.forest import Forest, Rank
from game.rules.silver_train.network import TrailNetwork
from game.rules.silver_train.state import RAIDERS, SPANISH
from game.rules.silver_train.terms import Kit, Terms
from tests.rules.silver_train.field import at, shipped
from tests.rules.tabletops import DEFILE, bound, faults


def box(west, north, east, south):
    return (west, north), (east, north), (east, south), (west, south)


def ring(corners):
    return tuple((30 + 9 * cos(tau * at / corners), 20 + 9 * sin(tau * at / corners)) for at in range(corners))


def trail(*line, breadth=2, **properties):
    return "trail", "polyline", line, {"breadth": breadth, **properties}


def major(*line, **properties):
    return trail(*line, rank="major", **properties)


def forest(*trails, ambush=((10, 5), (50, 5), (50, 45), (10, 45))):
    """A table 60" by 40", with a main trail 4" broad at y 10. That is object 3, and these are numbered from 4."""
    objects = [
        ("table", "polygon", box(0, 0, 60, 40), {}),
        ("ambush", "polygon", ambush, {}),
        trail((0, 10), (60, 10), breadth=4, rank="Main", title="Road"),
        *trails,
    ]
    shapes = (Shape("Ground", number, "", *each) for number, each in enumerate(objects, 1))
    return Forest(replace(shipped().plan, shapes=tuple(shapes)))


def told(*trails, **changes):
    with pytest.raises(PlanError) as caught:
        forest(*trails, **changes)
    (fault,) = caught.value.all
    return fault.message


def zigzag(legs, inches):
    return [(inches * (at % 2), 30) for at in range(legs + 1)]


@pytest.mark.parametrize(
    ("within", "beyond", "cause"),
    [
        (trail((5, 5), (5, 9), breadth=1.5), trail((5, 5), (5, 9), breadth=1.49), "from 1.5 to 12 inches"),
        (trail((5, 5), (5, 9), breadth=12), trail((5, 5), (5, 9), breadth=12.01), "from 1.5 to 12 inches"),
        (trail((5, 5), (5, 9)), trail((5, 5), (5, 9), breadth=""), '"breadth" is missing'),
        (trail(*zigzag(199, 1)), trail(*zigzag(200, 1)), "at most 200 straight stretches between them, not 201"),
        (trail(*zigzag(39, 60)), trail(*zigzag(39, 60), (60, 31)), "2400 inches long between them, not 2401"),
        (major((0.5, 30), (59.5, 30)), major((0.51, 30), (60, 30)), "its end at [0.51, 30] to the edge"),
        (major((0, 1), (60, 30)), major((0, 0.99), (60, 30)), "clear of the table's corners"),
        (major((0, 39), (60, 30)), major((0, 39.01), (60, 30)), "clear of the table's corners"),
        (major((0, 14.01), (60, 10)), major((0, 14), (60, 30)), "object 4: two major trails enter"),
        (trail((0, 10), (60, 40)), trail((0, 10), (60, 40.01)), "its point at [60, 40.01]"),
        (major((0, 30), (60, 30)), trail((0, 30), (60, 30), rank="main"), 'make this or object 3 "major"'),
    ],
)
def test_a_trail_may_come_up_to_each_limit_and_no_farther(within, beyond, cause):
    assert len(forest(within).trails) == 2
    assert cause in told(beyond)


def test_a_trail_is_blamed_for_entering_beside_an_earlier_one_and_even_a_point_counts_as_a_stretch():
    assert "away from object 4's" in told(major((0, 30), (60, 30)), major((0, 31), (60, 20)))
    assert "not 201" in told(trail(*zigzag(199, 1)), trail((5, 5)))


@pytest.mark.parametrize(
    ("within", "beyond", "cause"),
    [
        (ring(200), ring(201), "at most 200 corners"),
        (box(-5, -5, 0.01, 0.01), box(-5, -5, 0, 9), "it lies off the table"),
        (box(59.99, 39.99, 70, 70), box(9, 40, 70, 70), "it lies off the table"),
        (box(-240, 0, 300, 280), box(-240.01, 0, 9, 9), "far beyond the table"),
    ],
)
def test_the_ambush_ground_may_come_up_to_each_limit_and_no_farther(within, beyond, cause):
    assert len(forest(ambush=within).ambush) == len(within)
    assert cause in told(ambush=beyond)


@pytest.mark.rule("ST-2")
def test_a_major_trail_is_drawn_out_to_the_edges_and_a_trail_with_no_title_is_named_for_its_rank():
    found = forest(major((59.8, 33), (40, 31), (20, 32), (0.2, 30)), trail((9, 9), (5, 5)))
    assert [each[1:] for each in found.trails] == [
        ("Road", Rank.MAIN, 400, (at(0, 10), at(60, 10))),
        ("Trail", Rank.MAJOR, 200, (at(0, 30), at(20, 32), at(40, 31), at(60, 33))),
        ("Footpath", Rank.FOOTPATH, 200, (at(5, 5), at(9, 9))),
    ]
    assert (found.main, found.majors) == (found.trails[0], found.trails[:2])


@pytest.mark.rule("ST-4")
def test_the_ambush_ground_has_all_its_edges_but_no_trail_and_nothing_off_the_table():
    found = forest(ambush=box(10, 5, 50, 35))
    assert all(found.may_hide_at(at(*place)) for place in ((10, 20), (50, 20), (20, 5), (20, 35), (20, 12.01)))
    assert not any(found.may_hide_at(at(*place)) for place in ((9.99, 20), (50.01, 20), (20, 35.01), (20, 12)))
    assert not forest().may_hide_at(at(20, 40.01))


@pytest.mark.rule("ST-3", "ST-27")
def test_the_edges_of_the_table():
    found = forest(trail((50, 30), (60, 30)))
    assert [found.on_trail(at(x, 20)) for x in (-0.01, 0)] == [True, False]
    assert [found.is_exit(SPANISH, at(*each)) for each in ((60, 12), (59.99, 10), (60, 12.01), (60, 30))] == [
        True,
        *[False] * 3,
    ]
    assert [found.is_exit(RAIDERS, at(0, y)) for y in (0, 0.01, 39.99, 40)] == [True, False, False, True]


@pytest.mark.rule("ST-2", "ST-3")
def test_a_place_is_told_by_the_nearest_trail_within_six_inches_of_its_edge():
    found = forest(major((0, 30), (4, 14), (4, 39), (60, 39), title="Ledge"))
    assert [found.whereabouts(at(30, y)) for y in (12, 12.01, 18, 18.01)] == [
        "on the road",
        *["by the road"] * 2,
        "deep in the jungle",
    ]
    assert found.whereabouts(at(-9, 21)) == "waiting to enter by the ledge"
    assert [found.nearest_major(at(x, 19)).title for x in (-0.01, 0)] == ["Road", "Ledge"]


@pytest.mark.rule("ST-30")
def test_the_way_onward_is_from_the_nearest_point_of_a_trail():
    bent = forest(major((0, 30), (20, 30), (20, 20), (60, 20))).trails[1]
    assert bent.onward(at(5, 33)) == (at(5, 30), *bent.line[1:])
    assert bent.onward(at(18, 28)) == (at(20, 28), *bent.line[2:])  # as near to both legs, so by the later
    assert bent.onward(at(19, 19)) == bent.line[2:]


@pytest.mark.rule("ST-13")
def test_sight_is_stopped_by_the_jungle_at_both_ends_and_between_and_by_its_reach():
    found = forest(trail((0, 20), (60, 20)))
    others = [at(30, y) for y in (15, 15.01, 5.5, 0)]
    assert found.sight([at(30, 5)], others, 2400, 600).tolist() == [[True, False, True, True]]
    assert found.sight([at(30, 7)], [at(30, 19), at(54, 10), at(54, 7)], 2400, 800).tolist() == [
        [True, False, False]
    ]
    assert found.sight([at(0, 10), at(0, 9)], [at(24, 10)], 2400, 0).tolist() == [[True], [False]]
    assert found.sight([at(30, 10)], [at(30, 20)], 2400, 699).tolist() == [[False]]


@pytest.mark.rule("ST-30")
@pytest.mark.parametrize(
    ("breadth", "gap", "meet"), [(200, 150, True), (200, 151, False), (400, 200, True), (400, 201, False)]
)
def test_trails_are_joined_where_they_come_within_half_a_breadth_or_an_inch_and_a_half(breadth, gap, meet):
    network = TrailNetwork([([(0, 0), (900, 0)], breadth), ([(300, gap), (300, gap + 301)], 150)])
    assert network.spots_between(3, 0) == [(900, 0), (600, 0), (300, 0), (0, 0)]
    assert len(network.spots) == 7
    assert network.far[0, 6] == (300 + gap + 301 if meet else float("inf"))


@pytest.mark.rule("ST-1", "ST-5")
def test_the_terms_of_an_ambush():
    terms = Terms(shipped().rules.scenario, shipped().plan)
    assert (terms.men, terms.loads) == ({SPANISH: range(33), RAIDERS: range(33, 67)}, range(67, 77))
    assert terms.kits[0] == Kit(
        "a scout", 0, "bow", 1200, True, "knife", terms.tables.weapons["knife"].length, native=True
    )
    assert terms.kits[-1] == Kit("a mule", terms.kits[-1].company, "", 0, False, "", 0, mule=True)
    assert {(kit.shoots, kit.range, kit.names_target) for kit in terms.kits if kit.title == "a lancer"} == {
        ("", 0, False)
    }
    assert [terms.side_of(number) for number in (32, 33, 1032, 1033)] == [SPANISH, RAIDERS] * 2
    assert (terms.jungle_sight, terms.open_table) == (600, False)


@pytest.mark.rule("ST-5")
def test_a_large_force_may_have_half_as_many_groups_again():
    driver = {"name": "More", "men": [[1, "driver"]], "mules": 1}
    terms = bound(DEFILE, {("spanish",): [driver] * 13}).terms
    assert (terms.most_groups(SPANISH), terms.most_groups(RAIDERS)) == (19, 16)


@pytest.mark.rule("ST-4")
def test_a_band_that_is_misplaced_is_not_in_the_way_of_the_next():
    half_out = {("raiders", 0, "at"): [35, 2], ("raiders", 1, "at"): [35, 2], ("raiders", 1, "facing"): "N"}
    assert [fault.key for fault in faults(DEFILE, half_out)] == [("raiders", 0, "at")]


@pytest.mark.rule("ST-3")
def test_the_train_opens_on_the_main_trail_in_file_and_an_inch_between_groups():
    state = bound(DEFILE).start()
    guard = [at(-1 - rank, y) for rank in range(3) for y in (24.5, 25.5)]
    assert sorted(man.at for man in state.members(0)) == sorted(guard)
    assert [each.at for each in (*state.members(6), *state.loads())] == [
        at(x, 25) for x in (-5, -4, -6.5, -8, -9.5)
    ]


@pytest.mark.rule("ST-4", "ST-5")
def test_a_band_may_lie_with_any_of_the_24_facings_and_touch_another():
    state = shipped().rules.start()
    first, second = (group.id for group in state.groups_of(RAIDERS)[:2])
    for facing in 23, 0:
        setup.lay(state, [Post(first, at(30, 22), facing)])
    setup.lay(state, [Post(second, at(31.8, 22), 0)])
    assert [state.figures[each].at for each in (first, second)] == [at(29.5, 22), at(31.3, 22)]
    for post, cause in (
        (Post(first, at(30, 22), 24), "no such facing"),
        (Post(second, at(31.79, 22), 0), "stand on"),
    ):
        with pytest.raises(IllegalCommand, match=cause):
            setup.lay(state.copy(), [post])


@pytest.mark.rule("ST-9")
def test_the_mules_die_is_added_to_their_rate_on_a_trail():
    check = movement.pace_check(bound(DEFILE).start(), SPANISH)  # There they go 3" on a trail, and 4" off it.
    assert (check.outcome(1), check.outcome(10)) == ('4"', '13"')
