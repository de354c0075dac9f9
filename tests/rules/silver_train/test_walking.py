"""How a group's figures keep their places on the march, and give each other room after it."""

from math import dist

import pytest

from game.rules.silver_train import contact, ranks, walking
from game.rules.silver_train.state import MULES_PACE, RAIDERS, Order
from tests.rules.silver_train.field import (
    FILE,
    LINE,
    NE,
    SE,
    E,
    Field,
    N,
    S,
    W,
    at,
    charge,
    move,
    raiders,
    spanish,
    string,
)


def file_of(x, y, ranks=3, kind="scout"):
    """Facing east, with its head there."""
    return spanish(kind, *((x - rank, y + aside) for rank in range(ranks) for aside in (-0.5, 0.5)))


def stands(f, group):
    return [f.where(man.id) for man in f.state.members(group)]


@pytest.mark.rule("ST-5")
@pytest.mark.parametrize(
    ("formation", "men", "places"),
    [
        (FILE, 3, [(0, -50), (0, 50), (100, 0)]),
        (LINE, 2, [(0, -50), (0, 50)]),
        (LINE, 5, [(0, -100), (0, 0), (0, 100), (100, -50), (100, 50)]),
    ],
)
def test_each_man_has_his_place_behind_the_head_and_to_its_right(formation, men, places):
    f = Field(a=spanish("scout", *((10 + man, 12) for man in range(men))))
    assert list(ranks.places(f.state, f.a, formation).values()) == places
    for facing, (east, south) in ((S, (0, 1)), (W, (-1, 0)), (SE, (0.7071, 0.7071))):
        wanted = [
            (900 - east * depth - south * right, 700 - south * depth + east * right) for depth, right in places
        ]
        formed = ranks.formed(f.state, f.a, (900, 700), facing, formation)
        assert all(
            dist(man.at, spot) < 0.8 and man.facing == facing for man, spot in zip(formed, wanted, strict=True)
        )


@pytest.mark.rule("ST-5")
def test_a_second_rank_of_muleteers_follows_the_longest_string_of_the_first():
    f = Field(a=spanish("muleteer", (10, 11), (10, 12), (10, 13), mules=[(8, 12)] * 4))
    for mule, man in zip(f.loads, (0, 1, 1, 2), strict=False):
        f.mark(mule, holder=man)
    places = ranks.places(f.state, f.a, FILE)
    assert [places[each] for each in (0, 1, 2, *f.loads[:4])] == [
        *((0, -50), (0, 50), (450, 0)),
        *((150, -50), (150, 50), (300, 50), (600, 0)),
    ]


@pytest.mark.rule("ST-10")
def test_a_file_follows_its_head_round_a_corner_and_faces_the_way_that_the_head_is_going():
    f = Field(a=string(33, 12))
    order = move(f.a, (36, 12), (36, 30), pace=4)
    assert walking.foresee(f.state, order, 0)[1] == (at(33, 12), at(36, 12), at(36, 13))
    f.moving(order)
    assert [f.where(each) for each in (f.a, *f.loads[:2])] == [(36, 13), (35.5, 12), (34, 12)]
    assert (f.state.groups[f.a].facing, f.figure(f.loads[0]).facing) == (S, E)


@pytest.mark.rule("ST-10")
def test_the_tail_keeps_to_its_own_line_unless_the_group_turns_sharply_or_changes_formation():
    def mule(goal, **how):
        f = Field(a=string(20, 12))
        return f.moving(move(f.a, goal, pace=1, **how)).where(f.loads[1])

    assert mule((26, 20)) == mule((26, 4)) == (18, 12)  # a turn of 53 degrees
    assert mule((26, 20), formation=LINE) == (18.8, 10.4)
    assert mule((22.8, 21.6)) == (17, 12)  # After one of 74 it waits for its new place to come by.


@pytest.mark.rule("ST-10")
def test_when_a_file_turns_about_those_behind_let_the_head_go_by():
    f = Field(a=string(20, 12))
    f.moving(move(f.a, (5, 12), pace=3))
    assert [f.where(each)[0] for each in (f.a, *f.loads[:2])] == [17.0, 18.5, 17.0]
    assert [f.figure(each).moved for each in f.loads[:2]] == [True, False]


@pytest.mark.rule("ST-8", "ST-10")
@pytest.mark.parametrize(("facing", "rear"), [(None, (19, 12)), (N, (20, 13)), (NE, (19.29, 12.71))])
def test_a_group_may_turn_where_it_stands(facing, rear):
    f = Field(a=spanish("scout", (20, 11.5), (20, 12.5), (19, 12)))
    f.moving(move(f.a, (20, 12), facing=facing))
    assert (f.where(f.a + 2), ranks.head(f.state, f.a)) == (rear, at(20, 12))
    assert {each.facing for each in (f.state.groups[f.a], *f.state.members(f.a))} == {
        E if facing is None else facing
    }
    assert f.figure(f.a).moved == (facing is not None)


@pytest.mark.rule("ST-10")
def test_a_group_takes_its_new_formation_at_once_and_its_new_facing_only_on_arriving():
    f = Field(a=file_of(10, 12))
    group = f.moving(move(f.a, (30, 12), facing=N, formation=LINE, pace=8)).state.groups[f.a]
    assert (group.facing, group.formation, stands(f, f.a)[0]) == (E, LINE, (18, 11))


@pytest.mark.rule("ST-11")
@pytest.mark.parametrize(("x", "moved"), [(20.02, False), (20.03, True)])
def test_a_man_does_not_stir_for_a_trifle(x, moved):
    f = Field(a=spanish("scout", (20, 12)))
    assert f.moving(move(f.a, (x, 12))).figure(f.a).moved == moved


@pytest.mark.rule("ST-2", "ST-27")
@pytest.mark.parametrize(
    ("start", "goal", "ends"),
    [
        ((20, 0), (24, 0), [(24, 0), (24, 0.5)]),
        ((20, 48), (24, 48), [(24, 47.5), (24, 48)]),
        ((0, 20), (0, 24), [(0.5, 24), (0, 24)]),
        ((72, 20), (72, 24), [(72, 24), (71.5, 24)]),
    ],
)
def test_a_file_that_goes_along_an_edge_stays_on_the_table(start, goal, ends):
    f = Field(a=spanish("scout", start, start))
    assert [each.at for each in walking.foresee(f.state, move(f.a, goal), 0)[0]] == [at(*each) for each in ends]


@pytest.mark.rule("ST-3")
@pytest.mark.parametrize(("goal", "verge"), [((0, 30), 13.5), ((0, 0), 10.5)])
def test_those_who_wait_go_no_farther_aside_than_the_verge_of_their_trail(goal, verge):
    f = Field(a=spanish("scout", (0, 12), (0, 12), (-30, 12)))
    column = walking.Column(f.state, move(f.a, goal, formation=LINE), 0)
    spots = {man.id: man.at for man in f.state.members(f.a)}
    for _ in range(40):
        spots |= column.step(spots | {f.a + 2: (-1, spots[f.a + 2][1])})
    assert spots[f.a + 2][1] == pytest.approx(100 * verge, abs=2)


@pytest.mark.rule("ST-3")
@pytest.mark.parametrize(("x", "by_the_entry"), [(-0.01, True), (0, False)])
def test_only_a_head_that_is_waiting_goes_by_the_middle_of_its_trail(x, by_the_entry):
    f = Field(a=spanish("scout", (x, 13)))
    assert (at(0, 12) in walking.foresee(f.state, move(f.a, (5, 13)), 0)[1]) == by_the_entry


@pytest.mark.rule("ST-3", "ST-10")
def test_a_waiting_charger_makes_for_the_edge_by_his_trail():
    f = Field(
        a=spanish("swordsman", (-13, 12), (-12, 17)), eyes=spanish("scout", (1, 12)), b=raiders("spearman", (3, 16))
    )
    assert f.moving(charge(f.a, f.b)).where(f.a) == (-1, 12)
    assert f.where(f.a + 1) == (-0.92, 12.38)


@pytest.mark.rule("ST-9")
def test_rates():
    f = Field(a=string(10, 12), b=spanish("lancer", (20, 12)))
    man, mule = f.figure(f.a), f.figure(f.loads[0])
    assert [walking.rates(f.state, each, 9) for each in (man, mule)] == [(12, 6), (15, 6)]
    assert [walking.rates(f.state, man, 1, charging=each) for each in (False, True)] == [(7, 6), (12, 6)]
    paces = [walking.group_rates(f.state, Order(f.b, pace=pace), 9) for pace in (0, MULES_PACE, 1, 15)]
    assert paces == [(18, 12), (12, 6), (1, 1), (15, 12)]
    assert [walking.towards((1, 2), (4, 6), step) for step in (2.5, 5, 6)] == [(2.5, 4), (4, 6), (4, 6)]


@pytest.mark.rule("ST-8", "ST-9")
def test_an_order_may_come_up_to_each_limit():
    f = Field(a=spanish("scout", (10, 12)))
    assert f.refusal(move(f.a, (1, 1), pace=100)) == "ST-9"
    assert f.refusal(move(f.a, (1, 1), facing=-1)) == "ST-5"
    assert f.moving(move(f.a, *[(12, 12)] * 100, pace=99, facing=23)).figure(f.a).facing == 23


@pytest.mark.rule("ST-26")
def test_a_load_goes_with_its_bearer_even_when_he_is_eased():
    f = Field(a=spanish("scout", (18, 12), laden=True), b=spanish("scout", (20, 12)))
    assert f.moving(move(f.a, (20, 12))).where(f.loads[0]) == f.where(f.a) == (19.2, 12)


@pytest.mark.rule("ST-10")
@pytest.mark.parametrize(
    ("x", "eased"), [(19.2, 19.2), (19.21, 18.91), (19.5, 19.2), (19.51, 18.96), (19.75, 19.2), (19.76, 18.96)]
)
def test_a_man_is_eased_straight_back_by_the_least_that_gives_him_room(x, eased):
    f = Field(a=spanish("scout", (x, 12), moved=True), b=spanish("scout", (20, 12)))
    contact.ease(f.state)
    assert (f.where(f.a), f.where(f.b)) == ((eased, 12), (20, 12))


@pytest.mark.rule("ST-10")
def test_of_two_who_have_moved_the_later_gives_way_and_nobody_does_in_contact_or_off_the_table():
    f = Field(
        a=spanish("scout", (20, 12), (20, 12), moved=True),
        fighting=spanish("scout", (30, 12), (30, 12), moved=True),
        b=raiders("spearman", (31, 12)),
        edge=spanish("scout", (0, 20), (0, 20), moved=True),
    )
    contact.ease(f.state)
    assert (stands(f, f.a), stands(f, f.fighting)) == ([(20, 12), (19.2, 12)], [(30, 12)] * 2)
    assert stands(f, f.edge) == [(0.0, 20.0), (0.0, 20.8)]


@pytest.mark.rule("ST-10")
@pytest.mark.parametrize(("enemy", "straight_back"), [(18.19, True), (18.2, False)])
def test_a_man_is_eased_aside_if_going_back_would_bring_him_within_an_inch_of_an_enemy(enemy, straight_back):
    f = Field(a=spanish("scout", (20, 12), (20, 12), moved=True), b=raiders("spearman", (enemy, 12)))
    contact.ease(f.state)
    assert f.where(f.a + 1) == ((19.2, 12) if straight_back else (20, 12.8))


@pytest.mark.rule("ST-11")
def test_men_who_meet_face_each_other_and_are_free_when_they_part():
    f = Field(a=spanish("scout", (20, 12)), b=raiders("spearman", (20, 12.9), (21, 12)))
    assert [f.figure(each).facing for each in (f.a, f.b, f.b + 1)] == [S, N, W]
    assert contact.note(f.mark(f.b, y=1400).state) == []
    assert [f.figure(each).contact for each in (f.a, f.b, f.b + 1)] == [3, 0, 3]


@pytest.mark.rule("ST-12")
@pytest.mark.parametrize(
    ("start", "hour", "end"),
    [
        ((20, 2), 12, (20, 0)),
        ((20, 2), 1, (21.15, 0)),
        ((70, 24), 4, (72, 25.15)),
        ((20, 0), 11, (20, 0)),
        ((2, 24), 8, (0, 25.15)),
    ],
)
def test_a_lost_man_stops_where_he_meets_the_edge(start, hour, end):
    f = Field(a=spanish("musketeer", start))
    assert f.moving(move(f.a, (30, 12)), spanish_lost=[hour]).where(f.a) == end
    assert f.logged("lost")[0].roll.outcome == f"{hour} o'clock"


@pytest.mark.rule("ST-10")
def test_the_way_that_a_head_would_come_names_its_end_once():
    f = Field(a=string(33, 12))
    assert walking.foresee(f.state, move(f.a, (36, 12)), 0)[1] == (at(33, 12), at(36, 12))


@pytest.mark.rule("ST-5")
def test_those_who_can_shoot_stand_before_the_rest_with_their_officer_first():
    f = Field(a=spanish("swordsman swordsman musketeer ensign musketeer", *((10 + man, 12) for man in range(5))))
    assert list(ranks.places(f.state, f.a, FILE)) == [3, 2, 4, 0, 1]


@pytest.mark.rule("ST-27")
def test_a_head_that_has_left_the_table_goes_straight_on_to_draw_its_tail_after_it():
    f = Field(a=string(24, 2, RAIDERS), guide=raiders("bowman", (24, 3)))
    order = move(f.a, (25, 2), (25, 0))
    assert walking.foresee(f.state, order, 0)[1] == (at(24, 2), at(25, 2), at(25, 0), at(25, -3))
