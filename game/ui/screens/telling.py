"""Saves and results in words. Quick to import, for the menu's sake."""

from game.storage.record import HUMAN, MIXED, Fought, Outcome, Record, tally
from game.storage.save_list import SaveSummary
from game.ui.brush import Brush, Style

_VERBS = {Outcome.WON: "won", Outcome.DRAWN: "drew", Outcome.LOST: "lost"}
_OPPONENTS = {MIXED: "mixed levels", "random": "a random player"}


def stage(save: SaveSummary) -> str:
    return "finished" if save.finished else f"turn {save.turn}" if save.turn else "set-up"


def shortened(title: str, most: int = 32) -> str:
    return title if len(title) <= most else f"{title[: most - 1].rstrip()}…"


def trimmed(brush: Brush, words: str, style: Style, width: float) -> str:
    """As much as fits of a name that may be of any length."""
    most = min(len(words), 120)
    while most > 1 and brush.measure(shortened(words, most), style) > width:
        most -= 1 + most // 16
    return shortened(words, most)


def in_all(record: Record) -> str:
    won, drawn, lost = tally(record.against_the_computer)
    hot_seat = len(record.results) - won - drawn - lost
    parts = [f"{won} won", *[f"{drawn} drawn"] * bool(drawn), f"{lost} lost"] * bool(won + drawn + lost)
    return ", ".join(parts + [f"{hot_seat} at hot-seat"] * bool(hot_seat))


def last_result(fought: Fought) -> str:
    title = shortened(fought.title)
    if fought.against == HUMAN:
        return f"Most recently you played {title} at hot-seat."
    opponent = _OPPONENTS.get(fought.against, f"a {shortened(fought.against, 16)}")
    return f"Most recently you {_VERBS[fought.outcome]} {title} against {opponent}."
