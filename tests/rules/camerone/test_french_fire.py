import pytest

from game.engine.commands import IllegalCommand
from game.rules.camerone.commands import Fire, Source, Until
from game.rules.camerone.french_fire import has_a_shot
from game.rules.camerone.state import Duty
from game.rules.camerone.volley import Volley, sections_that_bear
from tests.rules.camerone.field import DISMOUNTED, FACES, FOOT, MOUNTED, SNIPER, Field, volley


def results(origin, target, surname=None, **marks):
    """What each face of the die does to one Mexican: nothing (-), bundles (B) or kills (K)."""
    found = ""
    for face in FACES:
        field = Field()
        field.man(origin, surname, **marks)
        field.mexicans(target, 1)
        field.fire(origin, target, [face])
        found += "-" if field.count(target) else "B" if field.crowds() else "K"
    return found


@pytest.mark.rule("CA-21", "CA-8")
@pytest.mark.parametrize(
    ("origin", "target", "line"),
    [
        ("w_wall", "w_wall", "---BBK"),
        ("stable", "stable", "---BBK"),
        ("w_wall", "w_face", "----BK"),
        ("n_wall", "w_wall", "----BK"),
        ("w_wall", "e_wall", "-----K"),
        ("courtyard", "stable", "-----K"),
        ("w_face", "w_wall", "-----K"),
    ],
)
def test_the_fire_table_by_range_with_cover_one_longer(origin, target, line):
    assert results(origin, target) == line


@pytest.mark.rule("CA-21")
def test_pistols_fire_like_rifles_at_close_and_short_range():
    assert [results("w_wall", target, "Vilain") for target in ("w_wall", "w_face")] == ["---BBK", "----BK"]


@pytest.mark.rule("CA-21", "CA-31")
def test_three_wounds_take_one_off_each_die_and_two_nothing():
    assert [results("w_wall", target, wounds=3) for target in ("w_wall", "w_face")] == ["----BB", "-----B"]
    assert results("w_wall", "w_wall", wounds=2) == "---BBK"


@pytest.mark.rule("CA-21", "CA-31")
@pytest.mark.parametrize(
    ("target", "marks"),
    [
        ("stable", {}),
        ("e_wall", {"surname": "Vilain"}),
        ("w_shed", {"surname": "Vilain"}),
        ("e_wall", {"wounds": 3}),
        ("w_wall", {"wounds": 4}),
        ("w_wall", {"rounds": 0}),
        ("w_wall", {"armed": False}),
    ],
)
def test_shots_that_cannot_be_fired(target, marks):
    field = Field()
    field.man("w_wall", **marks)
    field.mexicans(target, 3)
    assert field.refusal(volley("w_wall", target), "french_move") == "CA-21"


@pytest.mark.rule("CA-21")
def test_a_fire_order_needs_a_target_and_its_sections_named_once():
    field = Field()
    field.man("w_wall")
    assert field.refusal(volley("w_wall", "w_face")) == "CA-21"
    field.mexicans("w_face", 3)
    for order in (volley("", "w_face"), volley("w_wall w_wall", "w_face"), Fire("w_face", (Source("w_wall", -1),))):
        assert field.refusal(order) == "CA-21"


@pytest.mark.rule("CA-21")
def test_each_shot_comes_from_the_man_with_most_rounds_then_by_roster_pistols_last():
    field = Field()
    men = [field.man("w_wall", "Danjou"), field.man("w_wall", rounds=3), field.man("courtyard", rounds=4)]
    field.mexicans("n_wall", 9)
    rounds = []
    for _ in range(5):
        field.fire("courtyard w_wall", "n_wall", [1])
        rounds.append([man.rounds for man in men])
    assert rounds == [[3, 3, 3], [3, 2, 3], [3, 2, 2], [2, 2, 2], [2, 1, 2]]
    field.fire("courtyard w_wall", "n_wall", [1] * 3)
    assert [man.rounds for man in men] == [1, 0, 1]


@pytest.mark.rule("CA-21")
def test_hits_fall_in_order():
    line = [
        {"arm": DISMOUNTED, "crossing": "west_gate"},
        {"arm": DISMOUNTED, "on_top": True},
        {"arm": MOUNTED, "bundled": False},
        {"arm": MOUNTED, "bundled": True},
        {"arm": FOOT, "bundled": False, "duty": Duty.NONE},
        {"arm": FOOT, "bundled": True},
        {"arm": DISMOUNTED, "crossing": "", "on_top": False},
        {"arm": FOOT, "duty": Duty.WORKING},
        {"arm": SNIPER},
    ]
    field = Field()
    field.man("w_wall")
    for marks in reversed(line):
        field.mexicans("w_wall", 1, **marks)
    for marks in line:
        assert field.count("w_wall", **marks) == 1
        field.fire("w_wall", "w_wall", [6])
        assert field.count("w_wall", **marks) == 0


@pytest.mark.rule("CA-21")
def test_cover_is_that_of_the_next_man_and_whoever_cannot_hit_him_holds_his_fire():
    field = Field()
    rifleman, officer = field.man("courtyard", rounds=3), field.man("courtyard", "Danjou")
    field.mexicans("stable", 1, crossing="stable_side_door")
    field.mexicans("stable", 2)
    field.play(volley("courtyard", "stable"), [5, 5, 6])
    assert (field.crowds(), rifleman.rounds, officer.rounds) == ({"s_wall": 1, "stable": 1}, 0, 3)


@pytest.mark.rule("CA-21")
@pytest.mark.parametrize(("until", "dice"), [(Until.BREAK, [4, 1, 6, 5]), (Until.CLEAR, [4, 1, 6, 5, 6, 1, 4])])
def test_fire_stops_when_it_has_done_what_was_asked(until, dice):
    field = Field()
    man = field.man("w_wall")
    field.mexicans("w_wall", 5)
    field.play(volley("w_wall", "w_wall", until=until), dice)
    assert (man.rounds, man.kills) == (20 - len(dice), dice.count(6))


@pytest.mark.rule("CA-21")
def test_rounds_kept_back_are_fired_only_at_close_range():
    field = Field()
    man = field.man("w_wall", rounds=5)
    field.mexicans("w_face", 9)
    field.mexicans("w_wall", 9)
    field.play(Fire("w_face", (Source("w_wall", 3),)), [1, 1])
    assert field.refusal(Fire("w_face", (Source("w_wall", 3),))) == "CA-21"
    field.play(Fire("w_wall", (Source("w_wall", 3),)), [1, 1, 1])
    assert man.rounds == 0


@pytest.mark.rule("CA-22")
@pytest.mark.parametrize(
    ("origin", "target", "loopholes", "breaches", "firers"),
    [
        ("n_wall", "n_face", 2, [], 2),
        ("stable", "s_approach", 3, [], 3),
        ("w_wall", "w_face", 2, [], 8),
        ("s_wall", "s_face", 0, ["s_climb/breach"], 12),
        ("w_face", "w_wall", 0, [], 6),
        ("n_wall", "courtyard", 0, [], 14),
    ],
)
def test_a_loophole_is_one_firing_place_and_an_opening_six(origin, target, loopholes, breaches, firers):
    field = Field()
    men = field.french(origin, 14, rounds=2)
    field.state.loopholes[origin], field.state.breaches = loopholes, breaches
    field.mexicans(target, 30)
    field.play(volley(origin, target), [1] * 2 * firers)
    assert [man.rounds for man in men] == [0] * firers + [2] * (14 - firers)


@pytest.mark.rule("CA-22")
def test_a_place_is_one_mans_for_the_turn_whatever_he_fires_at():
    field = Field()
    first, second = field.french("n_wall", 2, rounds=2)
    field.mexicans("n_face", 9)
    field.mexicans("n_approach", 9)
    assert field.refusal(volley("n_wall", "n_face")) == "CA-22"
    field.state.loopholes["n_wall"] = 1
    field.fire("n_wall", "n_face", [1])
    field.fire("n_wall", "n_approach", [1])
    assert (first.rounds, second.rounds, field.refusal(volley("n_wall", "n_face"))) == (0, 2, "CA-22")
    field.end_turn()
    field.fire("n_wall", "n_face", [1])


@pytest.mark.rule("CA-21", "CA-22")
@pytest.mark.parametrize(
    ("origin", "target", "marks", "keep", "reason"),
    [
        ("courtyard", "w_face", {}, 0, "Nobody in the courtyard can see the west face."),
        ("w_wall", "w_face", {"rounds": 0}, 0, "Nobody in the west wall has a round to fire."),
        ("w_wall", "w_face", {"armed": False}, 0, "Nobody in the west wall has a round to fire."),
        ("w_wall", "stable", {}, 0, "Men in cover at long range cannot be shot at."),
        ("w_wall", "w_face", {"rounds": 3}, 3, "The men in the west wall are keeping their last 3 rounds back."),
        ("n_wall", "n_face", {}, 0, "There is no free loophole or opening in the north wall."),
        ("n_wall", "e_wall", {"wounds": 3}, 0, "Pistols and badly wounded men cannot hit at that range."),
        ("w_wall", "w_shed", {"wounds": 3}, 0, "Pistols and badly wounded men cannot hit at that range."),
        ("w_wall", "w_approach", {"wounds": 3}, 0, "Pistols and badly wounded men cannot hit at that range."),
    ],
)
def test_a_volley_that_cannot_be_fired_says_why(origin, target, marks, keep, reason):
    field = Field()
    field.man(origin, **marks), field.mexicans(target, 3)
    with pytest.raises(IllegalCommand) as caught:
        Volley(field.at("french_reserve").state, Fire(target, (Source(origin, keep),)))
    assert caught.value.reason == reason
    assert has_a_shot(field.state) is bool(keep)


@pytest.mark.rule("CA-21", "CA-22")
def test_a_section_bears_on_a_target_while_a_man_who_could_hit_has_a_place_or_needs_none():
    field = Field()
    first, _ = field.french("n_wall", 2)
    field.man("roof"), field.man("courtyard"), field.man("upper_floor", "Danjou"), field.mexicans("n_face", 9)
    assert sections_that_bear(field.state, "n_face") == ["roof"]
    field.state.loopholes["n_wall"] = 1
    field.fire("n_wall", "n_face", [1, 1])
    assert (field.state.places, sections_that_bear(field.state, "n_face")) == (
        {"n_wall": (first.id,)},
        ["n_wall", "roof"],
    )
    first.rounds = 0
    assert sections_that_bear(field.state, "n_face") == ["roof"]


@pytest.mark.rule("CA-22")
def test_fire_within_the_walls_takes_up_no_firing_place():
    field = Field()
    field.man("w_wall"), field.mexicans("courtyard", 9)
    field.fire("w_wall", "courtyard", [1])
    assert field.state.places == {}


@pytest.mark.rule("CA-21")
def test_each_kind_of_shot_in_a_volley_is_told_apart_and_the_break_comes_with_the_last():
    field = Field()
    field.man("w_wall"), field.man("courtyard"), field.man("n_wall"), field.mexicans("w_wall", 5)
    field.fire("w_wall courtyard n_wall", "w_wall", [6, 5, 6])
    assert field.told() == [
        "CA-21 1 round point-blank in the west wall (1 killed)",
        "CA-21 2 rounds from the courtyard and the north wall at the west wall (1 killed, 1 bundled: they break)",
    ]


@pytest.mark.rule("CA-21")
@pytest.mark.parametrize(("dice", "note"), [([1], "no hits"), ([6], "1 killed")])
def test_nobody_is_said_to_break_who_is_unhurt_or_all_gone(dice, note):
    field = Field()
    field.man("w_wall"), field.mexicans("w_wall", 1)
    field.fire("w_wall", "w_wall", dice)
    assert [event.note for event in field.logged("fire")] == [note]


@pytest.mark.rule("CA-21")
def test_a_shot_names_its_range_and_any_cover():
    field = Field()
    field.man("courtyard"), field.mexicans("stable", 1)
    (firer,) = Volley(field.state, volley("courtyard", "stable")).firers
    assert [[(each.value, each.reason) for each in firer.check(exposed).factors] for exposed in (True, False)] == [
        [(0, "short range")],
        [(0, "short range"), (0, "in cover: one range longer")],
    ]
