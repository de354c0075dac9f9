from collections import Counter

import pytest

from game.engine.dice import ScriptedDice, SeededDice
from game.engine.umpire import Umpire


def rolls(dice, count, stream="open", sides=6):
    return [dice.roll(sides, stream) for _ in range(count)]


def test_the_dice_of_a_seed_never_change():
    """Saved games depend on them."""
    assert rolls(SeededDice(1863), 12) == [3, 3, 6, 1, 1, 1, 6, 4, 3, 4, 2, 5]


def test_the_counts_are_enough_to_take_the_dice_up_again():
    dice = SeededDice(7)
    rolls(dice, 5)
    assert rolls(SeededDice(7, dice.thrown), 20) == rolls(dice, 20)


def test_a_secret_roll_shifts_no_open_one():
    dice = SeededDice(7)
    secret = rolls(dice, 20, "secret")
    assert rolls(dice, 20) == rolls(SeededDice(7), 20) != secret


@pytest.mark.parametrize("sides", [2, 6, 45])
def test_the_dice_are_fair(sides):
    counts = Counter(rolls(SeededDice(1), 400 * sides, sides=sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(320 < count < 480 for count in counts.values())  # four standard deviations


def test_one_die_tells_nothing_of_the_next_or_of_the_next_seeds():
    faces = rolls(SeededDice(1), 7200)
    for others in faces[1:], rolls(SeededDice(2), 7200):
        pairs = Counter(zip(faces, others, strict=False))
        assert len(pairs) == 36
        assert all(144 < count < 256 for count in pairs.values())


def test_scripted_dice_object_to_a_roll_too_many_or_of_the_wrong_die():
    dice = ScriptedDice(2)
    dice.script(5, 7)
    assert (rolls(dice, 2), dice.unused) == ([2, 5], [7])
    with pytest.raises(AssertionError, match="has a 7"):
        dice.roll()
    with pytest.raises(AssertionError, match="does not have"):
        dice.roll()


def test_a_single_lot_needs_no_die_and_leaves_undo_open():
    umpire = Umpire(ScriptedDice(3))
    assert (umpire.draw(1), umpire.irrevocable) == (0, False)
    assert (umpire.draw(3), umpire.irrevocable) == (2, True)
