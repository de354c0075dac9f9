"""Taking silver, letting it go, and getting it off the table."""

import pytest

from game.rules.silver_train.commands import LetGo
from game.rules.silver_train.state import NOBODY, RAIDERS, SPANISH, Aim, Fate, Order
from tests.rules.silver_train.field import Field, charge, fire, move, party, raiders, spanish, string


@pytest.mark.rule("ST-25")
def test_a_dead_mans_mules_are_taken_and_led_away():
    f = Field(train=string(20, 12), b=raiders("archer", (18, 14.5), hidden=True))
    f.turn(fire(f.b, aim=Aim.MULETEER), raiders_fire=[1])
    assert (f.holders(), f.where(f.loads[0]), f.hidden(f.b)) == ([f.b, f.b], (18.5, 12), False)
    f.turn(move(f.b, (18, 30)))
    assert f.where(f.b) == (18, 20.5)
    assert [f.where(load)[1] > 16 for load in f.loads[:2]] == [True, True]


@pytest.mark.rule("ST-25")
def test_a_man_who_leads_mules_still_shoots():
    f = Field(a=spanish("musketeer", (20, 12), mules=((18.5, 12),)), b=raiders("seaman", (25, 12)))
    assert f.firing(fire(f.a)).shots == {f.a: f.b}


@pytest.mark.rule("ST-25")
@pytest.mark.parametrize(
    ("man", "others", "takes"),
    [
        (raiders("seaman", (23, 12)), {}, True),
        (raiders("seaman", (23.01, 12)), {}, False),
        (spanish("lancer", (21, 12)), {}, False),
        (raiders("seaman", (22, 12)), {"foe": spanish("swordsman", (24, 12))}, False),
        (raiders("seaman", (22, 12)), {"foe": spanish("swordsman", (24.01, 12))}, True),
        (raiders("seaman", (22, 12)), {"foe": spanish("swordsman", (18.01, 12))}, False),
        (spanish("scout", (22, 12)), {"foe": raiders("seaman", (17.99, 12))}, True),
        (raiders("seaman", (21, 12), laden=True), {}, False),
    ],
)
def test_the_nearest_free_man_on_foot_within_three_inches_takes_a_mule(man, others, takes):
    f = Field(man=man, **others, loose=[(20, 12)]).ending()
    assert (f.holders()[-1] == f.man) is takes


@pytest.mark.rule("ST-25", "ST-6")
def test_if_the_two_sides_are_exactly_as_near_neither_takes_it():
    a, b = spanish("scout", (18, 12), (17.5, 12)), raiders("seaman", (22, 12))
    f = Field(a=a, b=b, loose=[(20, 12)], fallen=[(20, 13)])
    assert f.ending().holders() == [NOBODY, NOBODY]


@pytest.mark.rule("ST-25")
@pytest.mark.parametrize("most", [4, 2])
def test_a_man_leads_four_mules_and_the_next_man_takes_the_rest(most):
    mules, settings = [(20 + n / 10, 12) for n in range(5)], {"mules_per_leader": str(most)}
    f = Field(b=raiders("seaman", (19, 12), (18, 12)), loose=mules, settings=settings).ending()
    assert f.holders() == [*[f.b] * most, *[f.b + 1] * most, NOBODY][:5]


@pytest.mark.rule("ST-25", "ST-26")
def test_a_mule_is_taken_before_a_nearer_load_and_a_man_carries_only_one():
    f = Field(b=raiders("seaman", (20, 12), (19, 12)), loose=[(22.5, 12)], fallen=[(20, 12), (20.5, 12)]).ending()
    assert f.holders() == [f.b, f.b + 1, NOBODY]
    assert (f.figure(f.loads[1]).fate, f.where(f.loads[1])) == (Fate.CARRIED, (19, 12))


@pytest.mark.rule("ST-25")
def test_a_man_who_lets_go_takes_nothing_until_the_next_turn():
    f = Field(train=string(20, 12))
    assert f.do(SPANISH, LetGo((f.train,))).turn().holders() == [NOBODY, NOBODY]
    assert f.turn().holders() == [f.train, f.train]


@pytest.mark.rule("ST-25")
def test_loose_mules_stand_and_only_their_holder_can_let_them_go():
    f = Field(train=string(20, 12), a=spanish("scout", (40, 12)))
    assert [f.refusal(LetGo(men)) for men in ((f.a,), (), (f.train, f.a))] == ["ST-25"] * 3
    assert f.refusal(LetGo((f.train,)), RAIDERS) == "ST-25"
    f.do(SPANISH, LetGo((f.train,))).moving(move(f.train, (34, 12)), spanish_mules=[])
    assert (f.where(f.train), f.where(f.loads[0])) == ((32, 12), (18.5, 12))


@pytest.mark.rule("ST-25", "ST-3")
def test_nobody_reaches_onto_the_table_from_waiting_and_no_raider_reaches_off_it():
    a, b = spanish("scout", (-1, 12)), raiders("seaman", (0.5, 36))
    f = Field(a=a, b=b, loose=[(1, 12), (-1, 36), (-3, 12)]).ending()
    assert f.holders() == [NOBODY, NOBODY, f.a]


@pytest.mark.rule("ST-26")
@pytest.mark.parametrize("y", [12, 16])
def test_a_man_with_a_load_goes_six_inches_on_any_ground(y):
    f = Field(b=raiders("seaman", (20, y), laden=True))
    f.moving(move(f.b, (34, y)))
    assert f.where(f.b) == f.where(f.loads[0]) == (26, y)


@pytest.mark.rule("ST-26")
def test_he_cannot_shoot_and_drops_it_if_he_is_killed():
    f = Field(a=spanish("musketeer", (24, 12)), b=raiders("seaman", (20, 12), laden=True))
    f.firing(fire(f.a), fire(f.b), spanish_fire=[1, 1])
    assert (f.shots, f.figure(f.loads[0]).fate, f.holders()) == ({f.a: f.b}, Fate.DROPPED, [NOBODY])


@pytest.mark.rule("ST-26")
def test_he_drops_it_on_contact():
    f = Field(a=spanish("swordsman", (24, 12)), b=raiders("spearman", (20, 12), laden=True))
    f.moving(charge(f.a, f.b))
    assert (f.figure(f.loads[0]).fate, f.holders(), f.where(f.loads[0])) == (Fate.DROPPED, [NOBODY], (20, 12))


@pytest.mark.rule("ST-26")
def test_a_group_told_to_leave_loads_takes_only_mules():
    f = Field(b=raiders("seaman", (20, 12), (21, 12)), loose=[(19, 12)], fallen=[(21, 12)])
    assert f.ending(Order(f.b, leave_loads=True)).holders() == [f.b, NOBODY]


@pytest.mark.rule("ST-27")
@pytest.mark.parametrize(
    ("side", "start", "end", "fate"),
    [
        (SPANISH, (68, 12), (72, 12), Fate.DELIVERED),
        (SPANISH, (68, 36), (72, 37), Fate.DELIVERED),
        (SPANISH, (68, 16), (72, 16), Fate.AFOOT),
        (SPANISH, (20, 4), (20, 0), Fate.AFOOT),
        (SPANISH, (4, 12), (0, 12), Fate.AFOOT),
        (RAIDERS, (20, 4), (20, 0), Fate.CARRIED_OFF),
        (RAIDERS, (40, 44), (40, 48), Fate.CARRIED_OFF),
        (RAIDERS, (68, 12), (72, 12), Fate.AFOOT),
    ],
)
def test_each_side_leaves_by_its_own_exits_with_its_mules(side, start, end, fate):
    f = Field(man=party(side, "bowman", start, mules=((start[0] - 1.5, start[1]),)))
    f.moving(move(f.man, end))
    gone = fate is not Fate.AFOOT
    assert (f.figure(f.loads[0]).fate, f.figure(f.man).fate is Fate.GONE) == (fate, gone)
    assert (f.man in f.state.groups) is not gone


@pytest.mark.rule("ST-27")
def test_men_leave_one_by_one_as_they_reach_the_edge():
    f = Field(b=raiders("spearman", (19.5, 5.5), (20.5, 5.5), (20, 6.5), laden=True))
    f.moving(move(f.b, (20, 0)))
    assert [f.figure(each).fate for each in (f.b, f.b + 2, f.loads[0])] == [Fate.GONE, Fate.AFOOT, Fate.CARRIED_OFF]


@pytest.mark.rule("ST-27")
def test_a_path_that_only_touches_an_exit_takes_nobody_off():
    f = Field(b=raiders("spearman", (20, 2)))
    f.moving(move(f.b, (20, 0), (20, 3)))
    assert (f.figure(f.b).fate, f.where(f.b)) == (Fate.AFOOT, (20, 3))


@pytest.mark.rule("ST-27")
@pytest.mark.parametrize(
    ("side", "place", "exit_"), [(raiders, (30, 0.01), (30, 0)), (spanish, (71.98, 12), (72, 12))]
)
def test_a_man_who_is_all_but_at_his_exit_takes_the_last_step(side, place, exit_):
    f = Field(a=side("bowman", place))
    assert f.moving(move(f.a, exit_)).figure(f.a).fate is Fate.GONE
