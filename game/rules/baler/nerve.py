"""The tests that a unit takes (BA-5, BA-33)."""

from typing import Literal

from game.engine.checks import Check, Modifier, Table, modifiers
from game.engine.umpire import Umpire
from game.rules.baler import telling
from game.rules.baler.state import Piece, State, Unit
from game.rules.baler.terms import Terms

PASSES, FAILS = "passes", "fails"
Test = Literal["leaderless_move", "major", "critical", "pinned", "panic", "rally", "charge", "stand"]
_TESTS: dict[Test, tuple[int, str]] = {  # dice, and rule
    "leaderless_move": (1, "BA-16"),
    "major": (2, "BA-32"),
    "critical": (2, "BA-32"),
    "pinned": (2, "BA-32"),
    "panic": (2, "BA-36"),
    "rally": (1, "BA-32"),
    "charge": (1, "BA-28"),
    "stand": (1, "BA-28"),
}


def at_most(rule: str, score: int, dice: int = 1, *factors: Modifier | None) -> Check:
    return Check(rule, Table(PASSES, ((score + 1, FAILS),)), factors=modifiers(*factors), dice=dice)


def check(state: State, piece: Piece, test: Test) -> Check:
    return check_of(state.terms, state.units[piece.unit], test, indoors=piece.indoors)


def check_of(terms: Terms, unit: Unit, test: Test, *, indoors: bool = False) -> Check:
    """Its factors are the printed score and what changes it."""
    dice, rule = _TESTS[test]
    troops, led = terms.companies[unit.id].troops, terms.leader(unit) is not None
    scores: int | tuple[int, int] = getattr(troops, "critical" if test == "panic" else test)
    if isinstance(scores, int):
        figures = [Modifier(scores, "its score", "BA-5")]
    else:
        figures = [Modifier(scores[not led], f"its score with {'a' if led else 'no'} leader", "BA-5")]
    if unit.disheartened and test not in ("leaderless_move", "charge", "stand"):
        figures.append(Modifier(-1, "its wounded were lost", "BA-33"))
    if test == "stand" and indoors:
        figures.append(Modifier(1, "in a building", "BA-28"))
    return at_most(rule, sum(figure.value for figure in figures), dice, *figures)


def needs(check: Check) -> str:
    return f"needing {check.table.bands[0][0] - 1} or less"


def passes(state: State, umpire: Umpire, piece: Piece, test: Test, so: str, otherwise: str) -> bool:
    """Rolls a test, and says what came of it."""
    made = check(state, piece, test)
    roll = telling.roll(umpire, piece, made)
    passed = roll.outcome == PASSES
    deed, note = so if passed else otherwise, needs(made)
    telling.tell(state, umpire, piece, "test", deed, made.rule, note=note, roll=roll, test=test, passed=passed)
    return passed
