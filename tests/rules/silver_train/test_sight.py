"""Sight, hiding, spotting and bells."""

import pytest

from game.rules.silver_train import tracks
from game.rules.silver_train.state import NOBODY, RAIDERS, SPANISH
from tests.rules.silver_train.field import Field, at, charge, fire, move, raiders, spanish, string


@pytest.mark.rule("ST-13")
@pytest.mark.parametrize(
    ("one", "other", "seen"),
    [
        ((5, 12), (29, 12), True),
        ((5, 12), (29.01, 12), False),
        ((10, 20), (16, 20), True),
        ((10, 20), (16.01, 20), False),
        ((20, 11), (20, 19.5), True),
        ((20, 11), (20, 19.6), False),
        ((32, 24), (40, 24), True),  # The footpath is two inches of it.
        ((32, 24), (40.1, 24), False),
    ],
)
def test_sight_is_24_inches_of_which_six_may_be_jungle_whichever_way_he_faces(one, other, seen):
    f = Field(a=spanish("musketeer", one), b=raiders("seaman", other))
    assert (f.sees(SPANISH, f.b), f.sees(RAIDERS, f.a)) == (seen, seen)


@pytest.mark.rule("ST-13")
def test_mules_have_no_eyes_and_jungle_sight_can_be_tuned():
    parties = {"train": string(20, 17), "b": raiders("seaman", (12, 17))}
    assert not (f := Field(**parties)).sees(SPANISH, f.b)
    assert Field(**parties, settings={"jungle_sight": "8"}).sees(SPANISH, f.b)


def lurking(kind="musketeer", y=16, **more):
    return Field(a=spanish(kind, (20, 12)), b=raiders("musketeer", (20, y), hidden=True), **more)


@pytest.mark.rule("ST-14")
def test_a_hidden_group_sees_but_is_not_seen_and_cannot_be_shot_at_or_charged():
    f = lurking()
    assert (f.sees(RAIDERS, f.a), f.sees(SPANISH, f.b)) == (True, False)
    assert f.refusal(charge(f.a, f.b)) == "ST-8"
    assert f.turn(fire(f.a), move(f.b, (22, 16))).shots == {}
    assert f.hidden(f.b)


@pytest.mark.rule("ST-14")
@pytest.mark.parametrize(("y", "hidden"), [(14, False), (14.01, True)])
def test_an_enemy_who_passes_within_two_inches_finds_it(y, hidden):
    f = Field(a=spanish("musketeer", (14, 12)), b=raiders("seaman", (20, y), hidden=True))
    assert f.moving(move(f.a, (30, 12))).hidden(f.b) is hidden


@pytest.mark.rule("ST-14")
def test_crossing_a_trail_gives_it_away_and_it_is_told_so():
    f = Field(b=raiders("spearman", (34, 24), hidden=True))
    f.moving(move(f.b, (39, 24)))
    assert (f.hidden(f.b), len(f.logged("uncovered", RAIDERS)), f.logged("uncovered", SPANISH)) == (False, 1, [])


@pytest.mark.rule("ST-14")
def test_a_group_that_fires_is_found_but_is_safe_until_the_next_turn():
    f = lurking()
    assert f.turn(fire(f.a), fire(f.b)).shots == {f.b: f.a}
    f.events.clear()
    assert f.turn(fire(f.a)).shots == {f.a: f.b}


@pytest.mark.rule("ST-14")
def test_whoever_fires_is_seen_though_nobody_has_sight_of_him():
    f = Field(train=string(20, 17), b=raiders("bowman", (12, 17), hidden=True))
    f.firing(fire(f.b, named=f.loads[1]))
    assert (f.shots, f.sees(SPANISH, f.b)) == ({f.b: f.loads[1]}, True)
    assert f"figure/{f.b}" in f.logged("fire")[0].changes[SPANISH]


@pytest.mark.rule("ST-14")
@pytest.mark.parametrize(
    ("kind", "die", "settings", "spotted"),
    [
        ("musketeer", 1, None, True),
        ("musketeer", 2, None, False),
        ("scout", 4, None, True),
        ("scout", 5, None, False),
        ("musketeer", 3, {"spot_score": "3"}, True),
        ("scout", 7, {"native_spot_score": "7"}, True),
    ],
)
def test_spotting_needs_a_one_or_for_natives_a_four(kind, die, settings, spotted):
    f = lurking(kind, settings=settings)
    f.moving(spanish_spotting=[die])
    assert (f.hidden(f.b), f.sees(SPANISH, f.b)) == (not spotted, spotted)
    assert len(f.logged("spotted", RAIDERS)) == spotted


@pytest.mark.rule("ST-14")
@pytest.mark.parametrize(("y", "rolls"), [(18.5, 1), (18.51, 0)])
def test_a_group_rolls_once_if_it_came_within_six_inches_at_any_tick(y, rolls):
    f = Field(a=spanish("lancer", (10, 11.5), (10, 12.5)), b=raiders("seaman", (19, y), hidden=True))
    f.moving(move(f.a, (30, 12)), spanish_spotting=[10] * rolls)
    assert f.where(f.a)[0] == 28


@pytest.mark.rule("ST-14")
def test_a_group_that_is_spotted_can_be_shot_in_the_same_turn():
    f = lurking()
    assert f.turn(fire(f.a), spanish_spotting=[1]).shots == {f.a: f.b}


@pytest.mark.rule("ST-14")
def test_a_group_of_either_side_hides_in_the_jungle_out_of_sight_unless_it_has_mules():
    f = Field(
        deep=spanish("musketeer", (10, 24)),
        band=raiders("seaman", (60, 24), laden=True),
        astride=spanish("musketeer", (10, 37), (10, 38)),
        train=string(25, 24),
        watched=raiders("seaman", (50, 5), (57, 5)),
        watcher=spanish("scout", (45, 5), hidden=True),
    ).ending()
    groups = (f.deep, f.band, f.astride, f.train, f.watched)
    assert [f.view(f.terms.side_of(group)).groups[group].hidden for group in groups] == [True] * 2 + [False] * 3


@pytest.mark.rule("ST-15")
@pytest.mark.parametrize(("bells", "heard"), [("18", 1), ("20", 2), ("17", 0)])
def test_a_bell_tells_a_mules_place_within_18_inches_and_no_more(bells, heard):
    f = Field(train=string(21.5, 12), b=raiders("seaman", (20, 30)), settings={"bell_range": bells})
    strangers = [each for number, each in f.view(RAIDERS).figures.items() if number not in f.terms.men[RAIDERS]]
    assert [(each.at, each.holder) for each in strangers] == [(at(20, 12), NOBODY), (at(18.5, 12), NOBODY)][:heard]
    assert sum(key.startswith("bell/") for key in f.start().scene(RAIDERS)) == heard


@pytest.mark.rule("ST-15")
def test_an_enemy_is_seen_tick_by_tick_and_leaves_a_mark_where_he_was_last_seen():
    f = Field(a=spanish("musketeer", (20, 16)), b=raiders("spearman", (24, 16)))
    f.moving(move(f.b, (34, 16)))
    (event,) = f.logged("move", SPANISH)
    (track,) = (each for each in tracks.read(event.facts["tracks"]) if each.figure == f.b)
    assert track.glimpses == ((0, *at(24, 16)), (8, *at(26, 16)))
    scene = f.match.scene(SPANISH)
    assert (scene[f"trace/{f.b}"][1:3], f"figure/{f.b}" in scene) == (at(26, 16), False)


@pytest.mark.rule("ST-15")
def test_with_hidden_raiders_off_all_is_shown_but_hidden_men_are_still_safe():
    f = lurking(settings={"hidden_raiders": "false"})
    assert f.view(SPANISH).figures == f.view(RAIDERS).figures == f.state.figures
    assert f.refusal(charge(f.a, f.b)) == "ST-8"
    assert f.turn(fire(f.a)).shots == {}
