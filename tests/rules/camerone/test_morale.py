import pytest

from game.rules.camerone import morale
from game.rules.camerone.commands import Until
from tests.rules.camerone.field import SNIPER, Field, volley

K, B = 6, 4  # at close range


def under_fire(count, dice, step=None):
    field = Field()
    field.french("w_wall", 6)
    field.mexicans("w_wall", count)
    field.fire("w_wall", "w_wall", dice, step)
    return field


@pytest.mark.rule("CA-26", "CA-27")
@pytest.mark.parametrize(
    ("force", "killed", "bundled", "stay", "behind"),
    [
        (10, 5, 0, 0, 0),
        (10, 5, 2, 0, 2),
        (10, 4, 0, 6, 0),
        (10, 4, 1, 5, 1),
        (10, 4, 2, 0, 6),
        (10, 0, 5, 5, 5),
        (10, 0, 6, 0, 10),
        (41, 20, 0, 21, 0),
        (41, 20, 1, 0, 21),
        (41, 21, 0, 0, 0),
    ],
)
def test_half_killed_removes_the_rest_and_over_half_hit_sends_them_back(force, killed, bundled, stay, behind):
    field = under_fire(force, [K] * killed + [B] * bundled)
    field.run("morale")
    assert (field.count("w_wall"), field.count("w_face")) == (stay, behind)


@pytest.mark.rule("CA-27")
@pytest.mark.parametrize(
    ("step", "counts"),
    [
        ("french_move", False),
        ("fire_after_move", True),
        ("french_reserve", True),
        ("fire_before_melee", False),
        ("fire_after_melee", False),
    ],
)
def test_only_losses_between_the_mexican_move_and_the_test_count(step, counts):
    field = under_fire(4, [K, K], step)
    assert field.refusal(volley("w_wall", "w_wall", until=Until.BREAK), step) == ("CA-26" if counts else "CA-27")
    field.run("morale")
    assert field.count("w_wall") == (0 if counts else 2)


@pytest.mark.rule("CA-27")
def test_losses_add_up_within_a_turn_but_not_from_one_to_the_next():
    field = under_fire(8, [K, K, K], "fire_after_move")
    field.run("morale")
    field.fire("w_wall", "w_wall", [K, K], "fire_after_move")
    field.run("morale")
    assert field.count("w_wall") == 3
    field.fire("w_wall", "w_wall", [K], "fire_after_move")
    field.fire("w_wall", "w_wall", [K], "french_reserve")
    field.run("morale")
    assert field.count("w_wall") == 0


@pytest.mark.rule("CA-27")
def test_men_bundled_into_a_section_add_to_its_force():
    field = under_fire(10, [B])
    field.mexicans("w_face", 4)
    field.fire("w_wall", "w_face", [6, 6])
    field.run("morale")
    assert field.count("w_face") == 3


@pytest.mark.rule("CA-27")
def test_a_man_who_dies_for_want_of_a_retreat_counts_as_killed():
    field = Field()
    field.man("w_wall")
    field.man("w_face")
    field.mexicans("w_wall", 4)
    field.fire("w_wall", "w_wall", [B, B])
    field.run("morale")
    assert (field.crowds(), len(field.logged("scatter"))) == ({}, 1)


@pytest.mark.rule("CA-27")
def test_every_section_is_judged_before_any_falls_back():
    field = Field()
    field.man("w_wall")
    field.mexicans("w_wall", 9)
    field.mexicans("w_face", 20)
    field.fire("w_wall", "w_face", [6] * 9 + [5] * 2)
    field.fire("w_wall", "w_wall", [K] * 4 + [B])
    field.run("morale")  # The face has lost 11 of 21, and the four from the wall come too late to steady it.
    assert field.crowds() == {"w_approach": 12, "w_face": 4}


@pytest.mark.rule("CA-27")
def test_removals_come_first_and_may_leave_others_with_no_retreat():
    field = Field()
    field.man("w_wall")
    field.man("w_face")
    field.mexicans("w_wall", 3)
    field.mexicans("w_face", 2)
    field.fire("w_wall", "w_wall", [B, B])
    field.fire("w_face", "w_face", [K, K])
    field.run("morale")
    assert (field.crowds(), field.state.fallen["w_wall"]) == ({}, 1)


@pytest.mark.rule("CA-28")
def test_snipers_are_not_counted_and_stay_when_the_others_go():
    field = Field()
    field.man("w_wall")
    field.mexicans("w_wall", 4)
    field.mexicans("w_wall", 6, SNIPER)
    field.fire("w_wall", "w_wall", [K, K])
    field.run("morale")
    assert field.count("w_wall") == field.count("w_wall", arm=SNIPER) == 6
    assert field.refusal(volley("w_wall", "w_wall", until=Until.BREAK)) == "CA-28"
    field.fire("w_wall", "w_wall", [K] * 5)
    field.mexicans("w_wall", 1)
    field.run("morale")
    assert field.count("w_wall") == 2


@pytest.mark.rule("CA-28")
def test_frenchmen_never_test():
    field = Field()
    field.french("w_wall", 7, wounds=5, fate_turn=5)
    last = field.man("w_wall")
    field.mexicans("w_wall", 60)
    field.run("morale")
    assert (last.section, field.logged("move")) == ("w_wall", [])


def broken_then_joined(dice, crowd=10):
    """A crowd in the west face is fired on, and then four men are bundled back into it from the gate."""
    field = Field()
    field.french("w_wall", 6)
    field.mexicans("w_face", crowd)
    field.mexicans("w_wall", 8, crossing="west_gate")
    field.fire("w_wall", "w_face", dice)
    field.fire("w_wall", "w_wall", [B] * 4)
    return field


@pytest.mark.rule("CA-27")
@pytest.mark.parametrize(
    ("first", "later", "stay", "behind"),
    [([K] * 5, [], 0, 0), ([5] * 6, [], 0, 14), ([K] * 4 + [5] * 2, [K] * 3, 0, 2), ([5] * 5, [5], 8, 6)],
)
def test_a_break_stands_when_men_are_bundled_in_and_may_still_worsen(first, later, stay, behind):
    field = broken_then_joined(first)
    if later:
        field.fire("w_wall", "w_face", later)
    field.run("morale")
    assert (field.count("w_face"), field.count("w_approach"), field.state.broken) == (stay, behind, {})


@pytest.mark.rule("CA-27")
def test_a_section_that_was_emptied_passes_no_break_to_those_bundled_into_it():
    field = broken_then_joined([K], crowd=1)
    field.run("morale")
    assert field.count("w_face") == 4


@pytest.mark.rule("CA-26", "CA-27")
@pytest.mark.parametrize(
    ("make", "line"),
    [
        (lambda: under_fire(6, [K, K, K, B]), "west wall scatter (3 of 6 were killed; the other 2 are gone)"),
        (lambda: under_fire(6, [K, K, B, B]), "west wall fall back (4 of 6 were hit)"),
        (
            lambda: broken_then_joined([K] * 5),
            "west face scatter (they broke before others were thrown in among them; the other 9 are gone)",
        ),
        (
            lambda: broken_then_joined([5] * 6),
            "west face fall back (they broke before others were thrown in among them)",
        ),
    ],
)
def test_the_log_gives_the_figures_of_a_break(make, line):
    field = make()
    field.run("morale")
    assert field.told("scatter", "move") == [f"CA-26 The Mexicans in the {line}"]


@pytest.mark.rule("CA-26", "CA-20")
def test_the_log_counts_those_who_break_and_have_no_retreat():
    field = Field()
    field.man("w_face"), field.mexicans("w_wall", 2)
    field.state.bundled["w_wall"] = 3
    field.run("morale")
    assert [event.note for event in field.logged("move")] == ["3 of 5 were hit; 2 have no retreat and fall"]


@pytest.mark.rule("CA-26")
@pytest.mark.parametrize(
    ("force", "dice", "hits"), [(10, [1], 6), (9, [1], 5), (10, [K, B], 4), (10, [K] * 5, 0), (10, [B] * 6, 0)]
)
def test_how_many_more_hits_are_sure_to_break_a_section(force, dice, hits):
    assert morale.hits_to_break(under_fire(force, dice).state, "w_wall") == hits
