"""What each side is told, and pairs of positions that differ only in what it is not."""

from random import Random
from types import SimpleNamespace

import pytest

from game.engine.steps import Step
from game.rules.baler import marching, scene
from game.rules.baler.commands import Move, SetLoads
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH, UNKNOWN, Fate, Kind
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    LINE,
    MASS,
    PRONE,
    SECTION,
    SENTRY,
    STATION,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    card,
    fire,
    march,
    move,
    rules_with,
)
from tests.rules.fields import known

WOUND = card("two of spades")


def exchanged(field, one, other):
    """The same position, but that two markers stand for each other's units."""
    first, second = field.piece(one).unit, field.piece(other).unit
    return field.token(one, unit=second).token(other, unit=first)


def two_bands(**marks):
    return Field().hide(TIGRES, (30, 16), E, **marks).hide(AGUILAR, (30, 20), E, **marks).put(HQ, CHURCH)


@pytest.mark.rule("BA-42", "BA-11")
@pytest.mark.parametrize(
    ("build", "step"),
    [
        (lambda: two_bands(routed=2), "movement"),
        (lambda: two_bands(panic=3), "fire_phase"),
        (lambda: two_bands().tally(TIGRES, lost=4).tally(AGUILAR, lost=4), "morale"),
        (lambda: two_bands().strew(HQ, (26, 16), own=1).strew(HQ, (30, 26), own=1), "collection"),
        (lambda: two_bands().put(DECOY, (31, 16)).put(21, (31, 20)), "look_round"),
    ],
)
def test_the_order_in_which_markers_act_or_see_does_not_say_which_is_which(build, step):
    for seed in range(6):
        one, two = build().run(step, seed=seed), exchanged(build(), TIGRES, AGUILAR).run(step, seed=seed)
        if not one.piece(TIGRES).face_up and not one.piece(AGUILAR).face_up:
            assert known(one.match, SPANISH) == known(two.match, SPANISH)


@pytest.mark.rule("BA-42")
def test_the_order_of_sightings_does_not_say_which_marker_saw():
    def told(watcher):
        field = Field().hide(TIGRES, (26, 18), E).put(10, (32, 16)).hide(GUARD, (32, 21), W)
        field.state.pieces[watcher] = field.state.pieces.pop(GUARD)._replace(id=watcher)
        field.state.pieces = dict(sorted(field.state.pieces.items()))
        looks = (1, 10, 10) if watcher < 10 else (10, 1, 10)
        return field.do(move(TIGRES, (29, 18)), dice=(1, 1, 1), looks=looks).told(INSURRECTOS)

    assert told(5) == told(15)
    assert len(told(5)) == 3


@pytest.mark.rule("BA-42")
def test_a_marker_shows_only_its_place_and_a_sentry_counter_its_facing_too():
    field = Field().hide(SENTRY, (30, 18), S, PRONE).put(DECOY, (33, 18), W, kind=Kind.SENTRY)
    view = field.hide(GUARD, (40, 18), W, LINE, pinned=3).kill(GUARD, 1).view(INSURRECTOS)
    assert [(each.unit, each.facing, each.formation) for each in view.pieces.values()] == [
        (UNKNOWN, facing, "open") for facing in (N, S, W)
    ]
    assert view.units == list(field.terms.mustered)
    assert [key for key in scene.scene_of(field.state, INSURRECTOS) if key.startswith("unit")] == [
        f"unit:{unit}" for unit in range(6, 10)
    ]


@pytest.mark.rule("BA-42")
def test_a_face_up_unit_is_known_in_full_with_its_rolls_but_not_its_orders():
    field = (
        Field().put(GUARD, (30, 18), W, LINE, pinned=2).put(HQ, CHURCH).wound(GUARD, 1).tally(GUARD, lost=1, hits=1)
    )
    assert (field.view(INSURRECTOS).units[3], field.view(INSURRECTOS).pieces[GUARD]) == (
        field.unit(GUARD),
        field.piece(GUARD),
    )
    assert not field.do(SetLoads(GUARD, True)).view(INSURRECTOS).units[3].rifles_first
    assert field.match.seen_by(INSURRECTOS) == []
    assert field.do(move(GUARD, (26, 18)), dice=(1, 2)).logged("move", INSURRECTOS)[0].roll.dice == (1, 2)


@pytest.mark.rule("BA-42")
def test_a_band_and_a_dummy_that_do_the_same_look_the_same_whatever_order_they_are_named_in():
    def moved(field, order):
        marches = (march(TIGRES, (9, 10), facing=S), march(FEINT, formation=PRONE))
        return known(field.do(Move(marches[::order]), dice=(1, 2, 1)).match, SPANISH)

    def pair():
        return Field().hide(TIGRES, (4, 10), E, MASS).put(FEINT, (4, 30)).put(HQ, COMANDANCIA)

    seen = moved(pair(), 1)
    assert seen == moved(exchanged(pair(), TIGRES, FEINT), -1)
    assert [(each.text, each.roll) for each in seen["log"]] == [
        ("A marker moves to A1", None),
        ("A marker stays where it is", None),
    ]


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize(("place", "aim", "luck"), [(CHURCH, CHURCH, (1,)), ((36, 14), DECOY, ())])
def test_fire_at_a_marker_or_a_building_shows_its_dice_and_not_what_they_did(place, aim, luck):
    def fired(real):
        field = Field().put(TIGRES, (36, 28), N).keep(TIGRES, 0).put(DECOY, place).token(DECOY, flash=3)
        if real:
            field.token(DECOY, unit=0).mark(HQ, asleep=True)
        return field.do(fire(TIGRES, aim), dice=(1, *(*luck, WOUND, 1) * real))

    hit, empty = fired(real=True), fired(real=False)
    assert known(hit.match, INSURRECTOS) == known(empty.match, INSURRECTOS)
    assert hit.logged("fire", INSURRECTOS)[0].roll.dice == (1,)
    assert hit.told(SPANISH)[-1] == "Headquarters: 1 wounded (2♠)"


@pytest.mark.rule("BA-42", "BA-19")
@pytest.mark.parametrize(
    ("facing", "text", "x"),
    [(W, "A flash in B3, at the Civil Guard", 2800), (E, "Fire out of the dark, at the Civil Guard", None)],
)
def test_fire_from_a_marker_shows_its_hits_and_only_by_a_flash_its_place(facing, text, x):
    field = Field().hide(TIGRES, (28, 18), E, MASS).put(GUARD, (36, 18), facing, LINE)
    (event,) = field.do(fire(TIGRES, GUARD), dice=[5] + [6] * 9 + [WOUND, 1]).logged("fire", SPANISH)
    assert (event.text, event.roll, event.facts["hits"], event.facts["x"]) == (text, None, 1, x)
    assert "piece" not in event.facts


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize(("x", "seen"), [(36, True), (36.01, False)])
def test_what_is_dropped_is_seen_by_its_own_side_and_within_ten_inches_of_a_face_up_unit(x, seen):
    field = Field().put(SENTRY, (26, 18), W).hide(GUARD, (x, 17)).strew(TIGRES, (x, 18), own=1, seen=False)
    field.run("look_round")
    assert [len(field.view(side).litter) for side in SIDES] == [seen, 1]


@pytest.mark.rule("BA-42")
def test_the_wounded_of_a_marker_do_not_say_whose_they_are():
    def left_by(piece, man):
        field = Field().put(GUARD, (26, 18)).hide(LIBERTADS, (4, 4)).hide(TIGRES, (4, 9))
        return field.put(AGUILAR, (60, 10), wounded=((piece - 94, 9),)).strew(piece, (30, 18), wounded=[man])

    view = left_by(LIBERTADS, 0).view(SPANISH)
    assert view == left_by(TIGRES, 5).view(SPANISH)
    dreamt = rules_with().imagine(view, Random(1))
    fallen = [*dreamt.litter[0].wounded, *dreamt.units[8].wounded]
    assert [dreamt.units[unit].men[man].fate for unit, man in set(fallen)] == [Fate.WOUNDED] * 2
    assert rules_with().view(dreamt, SPANISH) == view


def test_wounded_who_have_dropped_from_sight_are_still_somewhere_in_an_imagined_state():
    field = Field().put(TIGRES, (4, 10)).strew(TIGRES, (60, 45), wounded=[3], seen=False)
    field.state.stack = [Step("end_turn")]
    rules, view = field.rules, field.view(SPANISH)
    dreamt = rules.load(rules.dump(rules.imagine(view, Random(1))))
    assert (view.litter, [heap.wounded for heap in dreamt.litter]) == ((), [((7, 3),)])
    assert rules.view(dreamt, SPANISH) == view


@pytest.mark.rule("BA-42", "BA-12")
def test_a_side_gets_cards_for_markers_that_cannot_use_them():
    def dealt(step, **marks):
        field = Field(alarm=3).hide(SECTION, STATION, **marks)
        return known(field.run(step, dice=[1]).match, INSURRECTOS)

    for step in ("movement", "fire_phase"):
        assert dealt(step, asleep=True) == dealt(step)
        assert Field(alarm=3).put(DECOY, STATION).run(step, dice=[1]).seat == SPANISH


@pytest.mark.rule("BA-42", "BA-17")
def test_a_failed_look_leaves_no_trace_and_any_move_closes_undo():
    def crept(field):
        field.hide(TIGRES, (26, 18), W).put(FEINT, (4, 4)).put(DECOY, (30, 18), W, kind=Kind.SENTRY)
        return field

    watched, unwatched = crept(Field()).token(DECOY, unit=4), crept(Field())
    one, two = (field.do(move(TIGRES, facing=W)) for field in (watched, unwatched))
    assert (len(one.logged("look")), len(two.logged("look")), one.match.can_undo(INSURRECTOS)) == (1, 0, False)
    assert known(one.match, INSURRECTOS) == known(two.match, INSURRECTOS)
    assert one.logged("look", SPANISH) == []


@pytest.mark.rule("BA-42")
def test_at_the_end_both_sides_see_everything():
    field = Field(turn=12).hide(HQ, COMANDANCIA).hide(TIGRES, (4, 10)).put(FEINT, (4, 20))
    field.strew(TIGRES, (4, 40), own=1, seen=False).run("end_turn")
    assert field.match.scene(SPANISH) == field.match.scene(INSURRECTOS)
    for side in SIDES:
        assert field.view(side).copy() == field.state
        assert field.match.seen_by(side)[-1].changes[side]


def test_a_move_that_gets_nowhere_is_not_told_as_a_journey():
    field = Field().put(HQ, (30, 20))
    piece, told = field.state.pieces[HQ], []
    umpire = SimpleNamespace(report=lambda kind, text, *rest, **facts: told.append(text))
    marching.travel(field.state, piece, (piece.at,), umpire, "strays", "BA-21", None)
    assert told == ["Headquarters makes no headway in B3"]
