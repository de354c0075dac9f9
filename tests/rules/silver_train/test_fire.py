"""Who can shoot at whom, and what he needs."""

from fractions import Fraction
from math import comb

import pytest

from game.rules.silver_train import shots
from game.rules.silver_train.state import Aim
from tests.rules.silver_train.field import Field, at, charge, fire, move, raiders, shipped, spanish, string


def can_shoot(shooter, target, **others):
    """The shot that is fired and the explanation that the player is given must agree."""
    f = Field(a=shooter, b=target, **others)
    why_not = shots.why_not(f.state, f.figure(f.a), f.figure(f.b))
    fired = f.a in f.firing(fire(f.a)).shots
    assert fired == (why_not is None)
    return fired


def hitting_faces(f, shooter, mark, **how):
    check = shots.check(f.state, f.figure(shooter), f.figure(mark), **how)
    return [face for face in check.faces if check.outcome(face) == "hit"]


@pytest.mark.rule("ST-16")
@pytest.mark.parametrize(("kind", "inches"), [("seaman", 6), ("musketeer", 12), ("archer", 12)])
def test_the_ranges_of_pistol_musket_and_bow(kind, inches):
    assert can_shoot(spanish(kind, (10, 12)), raiders("spearman", (10 + inches, 12)))
    assert not can_shoot(spanish(kind, (10, 12)), raiders("spearman", (10.01 + inches, 12)))


@pytest.mark.rule("ST-16")
@pytest.mark.parametrize(
    ("kind", "friends", "fires"),
    [
        ("musketeer", spanish("swordsman", (11, 12)), True),
        ("musketeer", spanish("swordsman", (11, 12), (12, 12.4)), False),
        ("musketeer", spanish("swordsman", (11, 12), (12, 12.41)), True),
        ("musketeer", spanish("swordsman", (9, 12), (11, 12), (17, 12)), True),
        ("musketeer", spanish("muleteer", (13, 12), mules=((11, 12), (12, 12))), True),
        ("musketeer", spanish("lancer", (11, 12)), False),
        ("captain", spanish("swordsman", (11, 12)), False),
        ("captain", spanish("swordsman", (11, 13)), True),
    ],
)
def test_infantry_fire_two_deep_and_riders_one(kind, friends, fires):
    assert can_shoot(spanish(kind, (10, 12)), raiders("spearman", (15, 12)), friends=friends) is fires


@pytest.mark.rule("ST-16")
@pytest.mark.parametrize(
    ("start", "end", "fires"),
    [
        ((20, 10), (20, 14), False),
        ((20, 14), (21, 10), False),
        ((20, 14), (20, 10.5), True),
        ((20, 13.5), (20, 9), True),
        ((20, 14), (24, 14), True),
        ((20, 34), (20, 38), True),
        ((34, 24), (38, 24), True),
    ],
)
def test_nobody_shoots_across_the_main_trail_but_onto_it_off_it_and_across_the_others(start, end, fires):
    assert can_shoot(spanish("musketeer", start), raiders("spearman", end)) is fires


@pytest.mark.rule("ST-16")
def test_a_shot_that_cuts_a_bend_of_the_road_and_comes_back_is_across():
    forest = shipped().rules.terms.forest
    assert not forest.on_trail(at(14, 10.2))
    assert not forest.on_trail(at(27.5, 10.2))
    assert (forest.across(at(14, 10.2), at(27.5, 10.2)), forest.across(at(14, 9.8), at(27.5, 9.8))) == (True, False)


@pytest.mark.rule("ST-16", "ST-13")
def test_the_shooter_himself_must_have_sight_of_the_target():
    scout = spanish("muleteer", (19, 17))
    assert not can_shoot(spanish("musketeer", (10, 17)), raiders("spearman", (17, 17)), scout=scout)


@pytest.mark.rule("ST-17")
@pytest.mark.parametrize(
    ("shooter", "target", "moved", "attacked", "best"),
    [
        ("musketeer", "seaman", False, False, 5),
        ("musketeer", "seaman", True, False, 4),
        ("scout", "seaman", False, False, 4),
        ("sergeant", "seaman", False, False, 7),
        ("musketeer", "lancer", False, False, 7),
        ("musketeer", "seaman", False, True, 7),
        ("musketeer", "pedro", False, False, 5),  # What the target is does not count, but for his horse.
        ("scout", "seaman", True, False, 3),
        ("pedro", "lancer", True, False, 7),
        ("sergeant", "lancer", True, True, 10),
    ],
)
def test_the_modifiers_add_up_and_five_or_less_hits(shooter, target, moved, attacked, best):
    f = Field(a=spanish(shooter, (10, 12)), b=raiders(target, (15, 12), moved=moved))
    assert hitting_faces(f, f.a, f.b, attacked=attacked) == list(range(1, best + 1))


@pytest.mark.rule("ST-17")
def test_a_one_always_hits(monkeypatch):
    f = Field(a=spanish("scout", (10, 12)), b=raiders("seaman", (15, 12), moved=True))
    tables = f.terms.tables  # The printed modifiers never add up to enough to need this rule.
    harder = tables.model_copy(update={"fire": tables.fire.model_copy(update={"moved": 9})})
    monkeypatch.setattr(f.terms, "tables", harder)
    assert hitting_faces(f, f.a, f.b) == [1]


@pytest.mark.rule("ST-17")
@pytest.mark.parametrize(("dice", "killed"), [([4, 1], True), ([5], False)])
def test_a_real_move_makes_a_man_harder_to_hit(dice, killed):
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("seaman", (15, 12)))
    assert f.turn(fire(f.a), move(f.b, (16, 12)), spanish_fire=dice).dead == [f.b] * killed


@pytest.mark.rule("ST-17")
def test_last_turns_move_does_not():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("seaman", (15, 12)))
    assert f.turn(move(f.b, (16, 12)), move(f.a, (11, 12))).turn(fire(f.a), spanish_fire=[5, 1]).dead == [f.b]


@pytest.mark.rule("ST-17", "ST-18")
def test_the_worked_examples_of_a_volley_and_of_point_blank():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (15, 12), moved=True))
    hit = shots.check(f.state, f.figure(f.a), f.figure(f.b)).chance("hit")
    assert sum(comb(4, n) * hit**n * (1 - hit) ** (4 - n) for n in (2, 3, 4)) == Fraction(328, 625)
    assert shots.check(f.state, f.figure(f.a), f.figure(f.b), attacked=True).chance("hit") == Fraction(3, 5)


@pytest.mark.rule("ST-18")
@pytest.mark.parametrize(("die", "killed"), [(6, True), (7, False)])
def test_a_man_who_is_charged_shoots_at_his_attacker_whatever_he_was_told(die, killed):
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (15, 12)), c=raiders("drake", (8, 12)))
    f.only("movement fire", fire(f.a, target=f.c), charge(f.b, f.a), spanish_fire=[die])
    assert (f.shots, f.dead) == ({f.a: f.b}, [f.b] * killed)


@pytest.mark.rule("ST-18")
def test_he_picks_the_nearest_of_those_who_touch_him_and_must_not_have_moved():
    attackers = raiders("spearman", (11, 12), (9.2, 12), moved=True)
    assert (f := Field(a=spanish("musketeer", (10, 12)), b=attackers)).firing().shots == {f.a: f.b + 1}
    assert Field(a=spanish("musketeer", (10, 12), moved=True), b=attackers).firing().shots == {}


@pytest.mark.rule("ST-18")
def test_men_in_an_old_melee_neither_shoot_nor_are_shot_at():
    def melee():
        a, b = spanish("musketeer", (10, 12)), raiders("spearman", (11, 12))
        return Field(a=a, b=b, c=spanish("musketeer", (16, 12)))

    f = melee()
    assert f.firing(fire(f.a), fire(f.c)).shots == {f.a: f.b, f.c: f.b}
    assert melee().grappling().firing(fire(f.a), fire(f.c)).shots == {}


@pytest.mark.rule("ST-19")
def test_a_volleys_mark_is_the_nearest_man_of_the_named_group_or_else_of_any():
    def mark(name):
        f = Field(
            a=spanish("musketeer", (10, 12)),
            close=raiders("seaman", (16, 12), mules=((14, 12),)),
            far=raiders("seaman", (22, 12), (21, 12)),
            beyond=raiders("seaman", (30, 12)),
        )
        return f.where(f.firing(fire(f.a, target=getattr(f, name, -1))).shots[f.a])[0]

    assert [mark(name) for name in ("none", "far", "beyond")] == [16, 21, 16]


@pytest.mark.rule("ST-19")
@pytest.mark.parametrize(("radius", "extra"), [("4", 0), ("5", 1)])
def test_the_area_is_the_enemys_men_and_mules_within_four_inches_that_can_be_shot_at(radius, extra):
    f = Field(
        a=spanish("musketeer", (18, 14)),
        b=raiders("seaman", (20, 12), (24, 12), (24.1, 11.9), (20.5, 10), mules=((21, 11),)),
        lurker=raiders("seaman", (22, 15), hidden=True),
        friend=spanish("muleteer", (17, 11)),
        loose=[(19, 11)],
        settings={"area_radius": radius},
    )
    (count,) = f.firing(fire(f.a), spanish_fire=[1, 1]).logged("count")
    assert set(map(int, count.facts["column"].split())) == {f.b, f.b + 1, f.loads[0], *[f.b + 2] * extra}


@pytest.mark.rule("ST-19")
def test_only_those_with_a_shot_into_the_area_fire():
    f = Field(a=spanish("musketeer", (20, 12), (14, 13), (2, 11)), b=raiders("seaman", (25, 12), (23, 11), (8, 12)))
    assert f.firing(fire(f.a)).shots == {f.a: f.b + 1, f.a + 1: f.b + 1}


def bowshot(bows=("archer",)):
    return Field(
        a=raiders(" ".join(bows), *((20 + n, 15) for n in range(len(bows)))),
        nobody=spanish("swordsman", (20, 13)),
        officer=spanish("ensign", (15, 12), (14, 12)),
        guide=spanish("scout", (17, 12)),
        rider=spanish("lancer", (23, 12)),
        muleteer=string(28, 12),
    )


@pytest.mark.rule("ST-19", "ST-30")
@pytest.mark.parametrize("aim", Aim)
def test_a_bow_names_the_kind_of_target_that_it_was_told_to_and_he_takes_the_hit(aim):
    f = bowshot()
    target = f.loads[1] if aim is Aim.MULE else getattr(f, aim)
    f.firing(fire(f.a, aim=aim), raiders_fire=[1, 1] if aim is Aim.NOBODY else [1])
    assert (f.shots, len(f.logged("count"))) == ({f.a: target}, aim is Aim.NOBODY)
    assert aim is Aim.NOBODY or [event.facts["figure"] for event in f.logged("casualty")] == [target]


@pytest.mark.rule("ST-19")
def test_bows_share_their_targets_out_unless_one_is_named_and_muskets_never_name():
    f = bowshot(("archer", "archer", "archer", "musketeer"))
    assert f.firing(fire(f.a)).shots == {
        f.a: f.officer,
        f.a + 1: f.officer + 1,
        f.a + 2: f.officer,
        f.a + 3: f.rider,
    }
    f = bowshot(("archer", "archer", "musketeer"))
    assert f.firing(fire(f.a, named=f.guide)).shots == {f.a: f.guide, f.a + 1: f.guide, f.a + 2: f.nobody}


@pytest.mark.rule("ST-19")
def test_a_bow_with_no_such_target_joins_the_volley():
    f = Field(a=raiders("archer musketeer", (20, 15), (21, 15)), b=spanish("swordsman", (20, 12)))
    f.firing(fire(f.a), raiders_fire=[1, 1, 4])
    assert [event.facts["hits"] for event in f.logged("count")] == [2]
