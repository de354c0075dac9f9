"""Saves and results in words. Quick to import, for the menu's sake."""

from game.storage.record import HUMAN, MIXED, Fought, Outcome, Record, Tally, tally
from game.storage.saves.listing import DRAWN, SaveSummary
from game.ui.brush import Brush, Style

_VERBS = {Outcome.WON: "won", Outcome.DRAWN: "drew", Outcome.LOST: "lost"}
_OPPONENTS = {MIXED: "mixed levels", "random": "a random player"}


def stage(save: SaveSummary) -> str:
    """Won and lost are said only where the people were all on one side."""
    if not save.finished:
        return f"turn {save.turn}" if save.turn else "set-up"
    people = {seat.partition(".")[0] for seat, player in save.players.items() if player == HUMAN}
    if save.winner == DRAWN:
        return "drawn"
    return "finished" if save.winner is None or len(people) != 1 else "won" if save.winner in people else "lost"


def shortened(title: str, most: int = 32) -> str:
    return title if len(title) <= most else f"{title[: most - 1].rstrip()}…"


def trimmed(brush: Brush, words: str, style: Style, width: float) -> str:
    """As much as fits of a name that may be of any length."""
    most = min(len(words), 120)
    while most > 1 and brush.measure(shortened(words, most), style) > width:
        most -= 1 + most // 16
    return shortened(words, most)


def in_words(results: Tally) -> str:
    return ", ".join(f"{count} {outcome}" for count, outcome in zip(results, Outcome, strict=True) if count)


def in_all(record: Record) -> str:
    results = tally(record.against_the_computer)
    hot_seat = len(record.results) - sum(results)
    return ", ".join(filter(None, (in_words(results), f"{hot_seat} at hot-seat" * bool(hot_seat))))


def last_result(fought: Fought) -> str:
    title = shortened(fought.title)
    if fought.against == HUMAN:
        return f"Most recently you played {title} at hot-seat."
    opponent = _OPPONENTS.get(fought.against, f"a {shortened(fought.against, 16)}")
    return f"Most recently you {_VERBS[fought.outcome]} {title} against {opponent}."
