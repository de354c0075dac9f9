"""The flags that name sides: who plays each, and through whose eyes a game is shown."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.ai.levels import DEFAULT_LEVEL, HUMAN, levels
from game.cli.outcomes import Refusal
from game.engine.rules import Rules
from game.engine.steps import side_of
from game.storage.errors import FileError
from game.storage.games import Game
from game.wording import folded, listed, spelt, unknown


def default_level(rules: Rules[Any, Any]) -> str:
    """A battle that lacks the usual level has its strongest instead."""
    known = list(levels(rules.id))
    return DEFAULT_LEVEL if DEFAULT_LEVEL in known else known[-1]


def named_players(rules: Rules[Any, Any], flags: Iterable[tuple[str, str]], *, humans: bool) -> dict[str, str]:
    """The seats that --player fills. A seat's own flag outranks its side's, whichever comes first."""
    places = list(dict.fromkeys((*rules.sides, *rules.seats)))
    allowed = [*([HUMAN] if humans else []), *levels(rules.id)]
    named = {}
    for typed, level in flags:
        place, player = spelt(".".join(map(str.strip, typed.split("."))), places), spelt(level, allowed)
        if place not in places:
            raise Refusal(f"--player: {unknown('seat' if '.' in place else 'side', place, places)}")
        if folded(player) == HUMAN and not humans:
            raise Refusal(f"--player: only the computer plays in a simulation; choose {listed(allowed, 'or')}")
        if player not in allowed:
            raise Refusal(f"--player: {unknown('level', player, allowed)}")
        named[place] = player
    return {seat: player for seat in rules.seats if (player := named.get(seat, named.get(side_of(seat), "")))}


def viewer(path: Path, game: Game, side: str | None) -> str | None:
    """The side that --side names, or None for the umpire's view where that gives nothing away."""
    sides = game.battle.rules.sides
    if side is None:
        if game.match.keeps_secrets:
            flags = listed((f"--side {each}" for each in sides), "or")
            raise FileError(path, f"this game is unfinished and has secrets, so give {flags}")
        return None
    if (side := spelt(side, sides)) not in sides:
        raise Refusal(f"--side: {unknown('side', side, sides)}")
    return side
