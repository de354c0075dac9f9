"""Luck, against cases worked by hand."""

from dataclasses import replace
from statistics import mean, stdev

import pytest

from game.engine.checks import Check, Modifier, Table
from game.engine.dice import SeededDice
from game.engine.events import Event
from game.ui.report.annals import Stake, any_of
from game.ui.report.luck import Luck, Tally, in_words, measure

SIDES, NAMES = ("red", "blue"), ("Reds", "Blues")
SHOT = Check("XX-1", Table("miss", ((5, "hit"),)))
DUEL = Check("XX-2", Table("loses", ((0, "tie"), (1, "wins"))), (Modifier(1, "hero", "XX-2"),), dice=2, against=1)
HITS = Stake("Hits", any_of("hit"))
DUELS = Stake("Duels", any_of("wins"), again="tie", opposed=True)


def luck_of(*wagers):
    return measure([(Event(1, "roll", roll=roll), side, stake) for roll, side, stake in wagers], SIDES)


def figures(tally):
    return pytest.approx((tally.got, tally.expected, tally.variance, tally.throws))


def test_a_volley_expects_a_share_of_the_dice_that_were_thrown():
    luck = luck_of((SHOT.record(5, 6, 1), "red", HITS))
    assert figures(luck.lines[0].tallies[0]) == (2, 1, 2 / 3, 3)
    assert not luck.lines[0].tallies[1].throws
    assert luck.overall.deviations == pytest.approx(1.5**0.5)


def test_modifiers_move_what_is_expected_and_factors_do_not():
    one = (Modifier(1, "hero", "XX-1"),)
    aided, noted = replace(SHOT, modifiers=one).record(1), replace(SHOT, factors=one).record(1)
    red, blue = luck_of((aided, "red", HITS), (noted, "blue", HITS)).lines[0].tallies
    assert (red.expected, blue.expected) == pytest.approx((1 / 2, 1 / 3))


def test_a_low_roll_is_lucky_where_the_table_says_so():
    check = Check("XX-3", Table("passes", ((3, "fails"),)), sides=10, first_face=0)
    line = luck_of((check.record(0), "blue", Stake("Passed", any_of("passes")))).lines[0]
    assert figures(line.tallies[1]) == (1, 0.3, 0.21, 1)
    assert line.fortune(1) > 0


@pytest.mark.parametrize(
    ("side", "harmful", "sign"), [("red", False, 1), ("red", True, -1), ("blue", False, -1), ("blue", True, 1)]
)
def test_the_overall_figure_is_the_first_sides(side, harmful, sign):
    luck = luck_of((SHOT.record(6), side, replace(HITS, harmful=harmful)))
    assert luck.overall.deviations == pytest.approx(sign * 2**0.5)
    assert luck.lines[0].fortune(SIDES.index(side)) == pytest.approx((-1 if harmful else 1) * 2**0.5)


def test_an_opposed_throw_shows_for_both_sides_counts_once_and_leaves_out_its_ties():
    luck = luck_of((DUEL.record(3, 4, 1, 6), "red", DUELS))  # 21 throws win, 5 tie and 10 lose
    red, blue = luck.lines[0].tallies
    assert figures(red) == (0, 21 / 31, 210 / 961, 1)
    assert figures(blue) == (1, 10 / 31, 210 / 961, 1)
    assert figures(luck.overall) == (0, 21 / 31, 210 / 961, 1)


def test_pips_are_scaled_from_worst_to_best_unless_they_count_in_full():
    roll, pips = Check("XX-4", Table("inches"), dice=2).record(6, 4), Stake("Pips", None)
    luck = luck_of((roll, "red", pips))
    assert figures(luck.lines[0].tallies[0]) == (10, 7, 35 / 6, 1)
    assert figures(luck.overall) == (1, 0.7, 35 / 600, 1)
    assert figures(luck_of((roll, "red", replace(pips, in_full=True))).overall) == (10, 7, 35 / 6, 1)


def test_volleys_that_stop_at_their_first_hit_are_neither_lucky_nor_unlucky():
    def battle(seed):
        dice, wagers = SeededDice(seed), []
        for _ in range(40):
            faces = [SHOT.throw(dice)]
            while faces[-1] < 5 and len(faces) < 4:
                faces.append(SHOT.throw(dice))
            wagers += [(SHOT.record(*faces), "red", HITS), (DUEL.resolve(dice), "blue", DUELS)]
        return luck_of(*wagers).overall.deviations

    battles = [battle(seed) for seed in range(120)]
    assert abs(mean(battles)) < 0.25
    assert 0.8 < stdev(battles) < 1.2


def test_rolls_without_odds_are_left_out_and_owned_up_to():
    old = replace(SHOT.record(6, 6), table=None), "red", HITS
    assert in_words(luck_of(old), NAMES)[0] == "The odds were not recorded"
    mixed = luck_of(old, (SHOT.record(1), "red", HITS))
    assert mixed.lines[0].tallies[0].got == 0
    assert in_words(mixed, NAMES) == (
        "Too few dice to judge",
        "Luck had only 1 throw to work on. 2 more had no odds recorded.",
    )


@pytest.mark.parametrize(
    ("surplus", "verdict", "grounds"),
    [
        (9, "favoured neither side much", "nothing out of the ordinary"),
        (-10, "leant towards the Blues", "about one battle in 3 "),
        (20, "clearly favoured the Reds", "about one battle in 20 "),
        (-400, "heavily favoured the Blues", "hardly any battle"),
    ],
)
def test_the_verdict_in_words(surplus, verdict, grounds):
    words = in_words(Luck([], Tally(surplus, 0, 100, 400), 0), NAMES)
    assert words[0] == f"The dice {verdict}"
    assert grounds in words[1]
