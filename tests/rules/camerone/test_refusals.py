"""What a player is told when an order is refused. Where several rules forbid it, he hears of the most lasting."""

import pytest

from game.rules.camerone import commands as c
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import Blaze, Task
from tests.rules.camerone.field import FOOT, MOUNTED, Field, answer, ids, new_match, refused, volley


def said(refusal):
    return f"{refusal.rule} {refusal.reason}"


def link(field, one, other):
    return next(way.id for way in ways_from(field.state, one) if way.beyond(one) == other)


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(
    ("turn", "section", "arm", "count", "marks", "reason"),
    [
        (1, "w_approach", FOOT, 99, {}, "No more men can be called up on the first turn."),
        (4, "w_approach", FOOT, 99, {}, "Only cavalry can be called up until turn 5."),
        (5, "w_approach", FOOT, 61, {"infantry_pool": 9}, "Only 60 more men may enter in a turn."),
        (5, "e_approach", FOOT, 10, {"infantry_pool": 9}, "Only 9 are left to bring on."),
        (5, "w_approach", MOUNTED, 8, {"cavalry_pool": 7}, "Only 7 are left to bring on."),
        (5, "w_approach", FOOT, 0, {}, "At least one man must enter."),
        (5, "w_face", FOOT, 99, {}, "Men enter only at an approach."),
    ],
)
def test_why_men_cannot_be_called_up(turn, section, arm, count, marks, reason):
    field = Field(turn)
    for mark, value in marks.items():
        setattr(field.state, mark, value)
    assert said(field.refused(c.Arrive(section, arm, count))) == f"CA-14 {reason}"


@pytest.mark.rule("CA-9")
@pytest.mark.parametrize(
    ("die", "reason"),
    [
        (2, "There is no debris for a barricade."),
        (3, "There is debris for only 1 barricade."),
        (5, "There is debris for only 2 barricades."),
    ],
)
def test_there_is_never_debris_for_every_opening(die, reason):
    match = new_match(die)
    answer(match, c.SeekDebris(6))
    assert said(refused(match, c.Barricade(tuple(match.rules.terms.openings)))) == f"CA-9 {reason}"


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize(
    ("works", "section", "reason"),
    [
        ("off", "courtyard", "This battle is being fought without works."),
        ("on", "n_face", "That cannot be tried from the north face now."),
        ("on", "courtyard", "It takes 6 men on foot who have not moved."),
    ],
)
def test_why_a_party_cannot_be_told_off(works, section, reason):
    field = Field(works=works)
    field.mexicans(section, 5)
    assert said(field.refused(c.SetWork(Task.BURN, "stable", section))) == f"CA-36 {reason}"


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize(
    ("beaters", "blaze", "beaten", "reason"),
    [
        (3, Blaze.ALIGHT, [], "It takes 2 men to beat at the flames."),
        (2, Blaze.ABLAZE, [], "Only a section that is alight can be saved."),
        (2, Blaze.ALIGHT, ["stable"], "The flames there have been fought once this turn."),
        (2, Blaze.ALIGHT, [], "They must be in it, or just below it."),
    ],
)
def test_why_flames_cannot_be_beaten(beaters, blaze, beaten, reason):
    field = Field()
    field.state.blazes, field.state.beaten = {"stable": blaze}, beaten
    order = c.BeatFlames(ids(field.french("courtyard", beaters)), "stable")
    assert said(field.refused(order)) == f"CA-37 {reason}"


@pytest.mark.rule("CA-5", "CA-37")
@pytest.mark.parametrize(
    ("blaze", "there", "reason"),
    [
        (Blaze.GONE, 0, "CA-37 The roof has burnt away."),
        (Blaze.ABLAZE, 8, "CA-37 The roof is ablaze: nobody may enter."),
        (Blaze.ALIGHT, 8, "CA-5 The roof is full."),
        (Blaze.ALIGHT, 7, "CA-5 The roof has room for only 1 more."),
    ],
)
def test_why_a_section_cannot_be_entered(blaze, there, reason):
    field = Field()
    field.state.blazes["roof"] = blaze
    field.french("roof", there)
    order = c.March(ids(field.french("upper_floor", 2)), link(field, "upper_floor", "roof"))
    assert said(field.refused(order)) == reason


@pytest.mark.rule("CA-6", "CA-15", "CA-31", "CA-32")
@pytest.mark.parametrize(
    ("bearer", "burden", "mexicans", "reason"),
    [
        ({"wounds": 3}, {"wounds": 4}, "roof", "CA-31 Tonel cannot move by himself."),
        ({"moved": True}, {"wounds": 4}, "roof", "CA-15 Tonel has moved this turn."),
        ({"section": "roof"}, {"wounds": 4}, "e_face", "CA-15 That link does not lead from the roof."),
        ({}, {"wounds": 4}, "courtyard", "CA-15 With Mexicans among them, they can only stay or retreat."),
        ({}, {}, "roof", "CA-32 Berg is on his own feet."),
        ({}, {"wounds": 4, "section": "n_wall"}, "roof", "CA-32 Berg is not there to be carried."),
        ({}, {"wounds": 4, "carried": True}, "roof", "CA-32 Berg has been moved this turn already."),
        ({}, {"wounds": 4}, "stable", "CA-32 Nobody can be carried into the stable while Mexicans are there."),
    ],
)
def test_why_a_man_cannot_carry_another_into_the_stable(bearer, burden, mexicans, reason):
    field = Field()
    tonel = field.man(surname="Tonel", **{"section": "courtyard", **bearer})
    berg = field.man(surname="Berg", **{"section": "courtyard", **burden})
    field.mexicans(mexicans, 1)
    assert said(field.refused(c.March((tonel.id,), link(field, "courtyard", "stable"), (berg.id,)))) == reason


@pytest.mark.rule("CA-6", "CA-15", "CA-16", "CA-17")
@pytest.mark.parametrize(
    ("arm", "count", "barricaded", "held", "reason"),
    [
        (MOUNTED, 1, True, "roof", "CA-16 Horses cannot pass the west gate while it is barricaded."),
        (FOOT, 1, False, "w_face", "CA-15 With Frenchmen among them, they can only stay or retreat."),
        (FOOT, 0, False, "roof", "CA-15 At least one man must go."),
        (MOUNTED, 1, False, "roof", "CA-15 No such men there can still move."),
        (FOOT, 7, True, "w_wall", "CA-17 Only 6 more can force the west gate this turn."),
        (FOOT, 13, True, "roof", "CA-6 Only 12 more can get over the barricade this turn."),
    ],
)
def test_why_mexicans_cannot_come_in_by_the_gate(arm, count, barricaded, held, reason):
    field = Field()
    field.man(held)
    field.mexicans("w_face", 20)
    gate = link(field, "w_face", "w_wall")
    field.state.barricades = [gate] * barricaded
    assert said(field.refused(c.Advance("w_face", gate, arm, count))) == reason


@pytest.mark.rule("CA-7", "CA-23")
@pytest.mark.parametrize(
    ("section", "target", "reason"),
    [
        ("n_face", "n_wall", "CA-23 Too few men in the north face are free to fire."),
        ("w_face", "e_wall", "CA-7 Nobody in the west face can see the east wall."),
        ("w_face", "w_wall", "CA-23 No Frenchman is fighting in the west wall."),
        ("courtyard", "e_wall", "CA-23 They must fire at the Frenchmen among them."),
        ("e_face", "e_wall", "CA-23 They have fired this turn."),
    ],
)
def test_why_the_mexicans_cannot_fire(section, target, reason):
    field = Field()
    for name, count in {"n_face": 2, "w_face": 3, "e_face": 3, "courtyard": 3}.items():
        field.mexicans(name, count)
    for name in ("n_wall", "e_wall", "courtyard"):
        field.man(name)
    field.state.volleys = ["e_face"]
    assert said(field.refused(c.Shoot(section, target))) == reason


@pytest.mark.rule("CA-7", "CA-21", "CA-22")
@pytest.mark.parametrize(
    ("origin", "target", "marks", "reason"),
    [
        ("e_wall", "n_face", {}, "CA-7 Nobody in the east wall can see the north face."),
        ("n_wall", "n_face", {"rounds": 0}, "CA-21 Nobody in the north wall has a round to fire."),
        ("n_wall", "stable", {}, "CA-21 Men in cover at long range cannot be shot at."),
        ("n_wall", "n_face", {}, "CA-22 There is no free loophole or opening in the north wall."),
        ("roof", "n_face", {"wounds": 3}, "CA-21 Pistols and badly wounded men cannot hit at that range."),
        ("e_wall", "e_face", {}, "CA-21 There is nobody to fire at in the east face."),
    ],
)
def test_why_the_french_cannot_fire(origin, target, marks, reason):
    field = Field()
    field.man(origin, **marks)
    field.mexicans("n_face", 6)
    field.mexicans("stable", 6)
    assert said(field.refused(volley(origin, target))) == reason
