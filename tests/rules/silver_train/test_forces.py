"""The shipped forces and map, and setting up on it."""

from collections import Counter

import pytest

from game.engine.commands import Done
from game.engine.dice import ScriptedDice
from game.engine.match import Match
from game.rules.silver_train import ranks, setup
from game.rules.silver_train.commands import Conceal, Marshal, Post
from game.rules.silver_train.state import RAIDERS, SPANISH
from tests.rules.fields import known, refused
from tests.rules.silver_train.field import FILE, LINE, RIVER, ROAD, N, W, at, shipped

DRAKE, ENGLISH = 33, 39


def opened(trail=ROAD):
    return Match(shipped().rules, 0, ScriptedDice(trail + 1, 1))


def described(kit):
    traits = (name for name in ("officer", "native", "shield", "armor", "rider") if getattr(kit, name))
    return " ".join(filter(None, (kit.shoots, kit.fights, *traits)))


@pytest.mark.rule("ST-1")
def test_the_forces():
    terms = shipped().rules.terms
    found = {
        company.name: Counter(described(kit) for kit in terms.kits if kit.company == group and not kit.mule)
        for group, company in terms.companies.items()
    }
    scouts, guide = {"bow knife native": 2}, {"bow knife native": 1}
    assert found == {
        "Forward scouts": scouts,
        "Vanguard": {"pistol halberd officer armor": 1, "musket sword": 7},
        **{f"{nth} string": {"knife": 1} for nth in ("First", "Second", "Third", "Fourth", "Fifth")},
        "Swordsmen": {"pistol sword officer shield armor": 1, "sword shield armor": 5},
        "Rearguard": {"musket sword": 7},
        "Horse": {"pistol sword officer armor rider": 1, "lance armor rider": 2},
        "Rear scouts": scouts,
        "Drake's company": {"pistol sword officer shield armor": 1, "pistol sword shield": 4, **guide},
        "English shot": {"musket sword": 3, "bow sword": 2, **guide},
        "French": {"pistol sword officer armor": 1, "musket sword": 5, **guide},
        "Cimarron bows": {"bow knife officer native": 1, "bow knife native": 7},
        "Cimarron spears": {"spear native shield": 7},
    }
    assert [len(terms.men[SPANISH]), len(terms.men[RAIDERS]), len(terms.loads)] == [33, 34, 10]
    assert list(Counter(load.holder for load in shipped().rules.start().loads()).values()) == [2] * 5


@pytest.mark.rule("ST-2")
def test_the_map():
    forest = shipped().rules.terms.forest
    assert forest.size == at(72, 48)
    assert [
        (t.rank, t.breadth, " ".join(f"{x / 100:g},{y / 100:g}" for x, y in t.line)) for t in forest.trails
    ] == [
        ("main", 300, "0,14 10,14 20,10 32,13 44,10 56,14 72,12"),
        ("major", 300, "0,32 8,33 15,39 26,34 36,39 47,33 58,39 66,33 72,33"),
        ("footpath", 200, "20,10 23,22 26,34"),
        ("footpath", 200, "44,10 48,21 47,33"),
    ]
    assert [forest.on_trail(at(5, y)) for y in (12.49, 12.5, 15.5, 15.51)] == [False, True, True, False]


@pytest.mark.rule("ST-3")
@pytest.mark.parametrize(("trail", "y"), [(ROAD, 1400), (RIVER, 3200)])
def test_by_default_the_train_waits_on_a_trail_drawn_by_lot_an_inch_between_groups(trail, y):
    view = opened(trail).view(SPANISH)
    column = setup.column(view)
    assert [view.terms.name(group).split()[-1] for group, _ in column] == [
        *("scouts", "Vanguard", "string", "string", "Swordsmen", "string", "string", "string"),
        *("Rearguard", "Horse", "scouts"),
    ]
    rear = 0
    for group, _ in column:
        assert ranks.head(view, group) == (rear - 100, y)
        rear = min(each.x for each in (*view.members(group), *view.mules_of(*view.members(group))))


@pytest.mark.rule("ST-3")
def test_the_spanish_share_their_groups_between_the_trails_in_any_order():
    match, (first, second, *rest) = opened(), [group for group, _ in setup.usual_column(shipped().rules.terms, 0)]
    match.play(SPANISH, Marshal(((second, RIVER), *((group, ROAD) for group in rest), (first, RIVER))))
    heads = [ranks.head(match.view(SPANISH), group) for group in (second, first, rest[0])]
    assert heads == [at(-1, 32), at(-5, 32), at(-1, 14)]


@pytest.mark.rule("ST-3")
def test_a_bad_order_of_march_is_refused():
    match, usual = opened(), setup.usual_column(shipped().rules.terms, ROAD)
    for column in (usual[1:], (*usual, usual[0]), (*usual, (DRAKE, ROAD)), ((0, 2), *usual[1:]), ()):
        assert refused(match, SPANISH, Marshal(column)).rule == "ST-3"
    assert refused(match, RAIDERS, Marshal(usual)).rule == "ST-3"


@pytest.mark.rule("ST-4", "ST-14")
def test_the_raiders_begin_hidden_by_the_east_footpath():
    view = opened().view(RAIDERS)
    groups = view.groups_of(RAIDERS)
    places = [(44, 21), (44, 25), (51, 20), (51, 24), (51, 28)]
    assert [ranks.head(view, group.id) for group in groups] == [at(*place) for place in places]
    assert {(group.facing, group.formation, group.hidden) for group in groups} == {(W, FILE, True)}


@pytest.mark.rule("ST-4")
def test_the_raiders_may_lie_anywhere_in_the_jungle_from_18_to_60():
    match = opened()
    match.play(RAIDERS, Conceal((Post(DRAKE, at(18, 26), W), Post(ENGLISH, at(59, 3), N, LINE))))
    xs = [man.x for man in match.view(RAIDERS).men(RAIDERS)]
    assert (min(xs), max(xs)) == (1800, 6000)


@pytest.mark.rule("ST-4")
@pytest.mark.parametrize(
    ("post", "cause"),
    [
        (Post(DRAKE, at(17.9, 26), W), "outside the ambush ground"),
        (Post(DRAKE, at(58.1, 26), W), "outside the ambush ground"),
        (Post(DRAKE, at(30, 47), N), "outside the ambush ground"),
        (Post(DRAKE, at(32, 13), W), "on a trail"),
        (Post(DRAKE, at(20.5, 22), W), "on a trail"),
        (Post(DRAKE, at(44, 25.5), W), "would stand on English shot"),
        (Post(DRAKE, (10**30, 0), W), "off the table"),
        (Post(0, at(30, 25), W), "not one of your groups"),
    ],
)
def test_a_bad_ambush_is_refused(post, cause):
    refusal = refused(opened(), RAIDERS, Conceal((post,)))
    assert (refusal.rule, cause in refusal.reason) == ("ST-4", True)


@pytest.mark.rule("ST-4")
def test_the_spanish_cannot_place_the_raiders():
    assert refused(opened(), SPANISH, Conceal((Post(DRAKE, at(30, 25), W),))).rule == "ST-4"


@pytest.mark.rule("ST-3", "ST-4", "ST-15")
def test_neither_side_learns_how_the_other_has_set_up():
    def begun(trail, place):
        match = opened(trail)
        match.play(RAIDERS, Conceal((Post(DRAKE, at(*place), W),)))
        for side in (RAIDERS, SPANISH):
            match.play(side, Done())
        return match

    usual = begun(ROAD, (30, 25))
    assert known(usual, RAIDERS) == known(begun(RIVER, (30, 25)), RAIDERS)
    assert known(usual, SPANISH) == known(begun(ROAD, (18, 15)), SPANISH)
    assert (usual.turn, usual.view(SPANISH).raining) == (1, False)
