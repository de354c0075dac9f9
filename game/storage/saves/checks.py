"""What a save must be beyond well formed, for the rules and the window to rely on it. Each raises ValueError."""

import os
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.boards.plan import Honeycomb, Plan
from game.engine.checks import Roll
from game.engine.events import Event, Piece
from game.engine.match import Entry, Match, Snapshot
from game.engine.rules import Rules

_FARTHEST = 1e9  # board units
LONGEST_WORDING = 2000
_MOST_DICE = 10_000
_MOST_PIPS = 600  # in one throw, and so the most bands of a table: the report works out the odds of every score


def check_plan(plan: Plan) -> None:
    check_geometry(plan)
    if plan.images:
        _check_images(plan)


def check_geometry(plan: Plan) -> None:
    if not (0 < plan.width < _FARTHEST and 0 < plan.height < _FARTHEST):
        raise ValueError("the map has an impossible size")
    for shape in plan.shapes:
        least = {"point": 1, "polyline": 2, "polygon": 3, "text": 4}[shape.form]
        numbers = [each for point in shape.points for each in point]
        if len(shape.points) < least or not all(abs(each) < _FARTHEST for each in numbers):
            raise shape.fault("its points are impossible")
    for stamp in plan.stamps:
        numbers = [*stamp.centre, *stamp.size, stamp.angle, *(stamp.source or ())]
        if not all(abs(each) < _FARTHEST for each in numbers) or not 0 <= stamp.opacity <= 1:
            raise ValueError("a tile has an impossible place, size or opacity")
        if stamp.image not in plan.images:
            raise ValueError(f'the image "{stamp.image}" is missing')
    if plan.honeycomb:
        _check_honeycomb(plan.honeycomb)


def _check_honeycomb(comb: Honeycomb) -> None:
    if not all(0 < each < _FARTHEST for each in (comb.columns, comb.rows, *comb.size, comb.side)):
        raise ValueError("its hexes have an impossible size or number")
    if not all(0 <= cell.column < comb.columns and 0 <= cell.row < comb.rows for cell in comb.cells):
        raise ValueError("a hex lies outside the map")


def _check_images(plan: Plan) -> None:
    """They are held to the same limits as when they came from the map. That needs pygame, which is slow to load."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.storage.tiled.findings import MapFault
    from game.storage.tiled.images import Images

    images, boxes = Images(), {}
    for name, data in plan.images.items():
        node = Element("image")
        SubElement(node, "data").text = data
        try:
            boxes[name] = images.load(node, Path())
        except MapFault as fault:
            raise ValueError(f"{name}: {fault}") from fault
    for stamp in plan.stamps:
        left, top, width, height = stamp.source or (0, 0, 0, 0)
        whole = boxes[stamp.image]
        if not (0 <= left <= left + width <= whole.width and 0 <= top <= top + height <= whole.height):
            raise ValueError(f'a tile lies outside the image "{stamp.image}"')


def check_order(
    now: Snapshot[Any], starts: Sequence[Snapshot[Any]], history: Sequence[Entry], events: Sequence[Event]
) -> None:
    """The snapshots, commands and events must tell of one game, in order."""
    if (now.commands, now.events) != (len(history), len(events)):
        raise ValueError("it does not have as many commands and events as it says")
    series = {
        "turn_starts": [
            [0, *(moment.state.turn for moment in (*starts, now))],
            [moment.commands for moment in (*starts, now)],
            [moment.events for moment in (*starts, now)],
        ],
        "commands": [[*(entry.events for entry in history), now.events]],
        "events": [[0, *(event.turn for event in events), now.state.turn]],
    }
    for part, counts in series.items():
        if any(earlier > later for each in counts for earlier, later in pairwise(each)):
            raise ValueError(f"its {part} are out of order")


def check_events(rules: Rules[Any, Any], events: Sequence[Event], moments: Sequence[Snapshot[Any]]) -> None:
    patterns = {
        _family(key): piece
        for moment in moments
        for scene in rules.scenes(moment.state).values()
        for key, piece in scene.items()
    }
    for at, event in enumerate(events):
        try:
            _check_event(rules, event, patterns)
        except ValueError as error:
            raise ValueError(f"events.{at}: {error}") from error


def _check_event(rules: Rules[Any, Any], event: Event, patterns: dict[str, Piece]) -> None:
    for side in (*([] if event.side is None else [event.side]), *(event.seen_by or ()), *event.changes):
        if side not in rules.sides:
            raise ValueError(f'there is no side "{side}"')
    check_telling(event)
    for changes in event.changes.values():
        for key, piece in changes.items():
            if piece is not None and not _fits(piece, patterns.get(_family(key), ())):
                raise ValueError(f'"{key}" is not a piece that can be drawn')


def check_telling(event: Event) -> None:
    """Its words and its dice."""
    words = [event.text, event.note, event.rule]
    if event.roll:
        _check_roll(event.roll)
        words += [event.roll.rule, *event.roll.outcomes, *(modifier.reason for modifier in event.roll.modifiers)]
    if max(map(len, words)) > LONGEST_WORDING:
        raise ValueError(f"its wording is impossibly long, at more than {LONGEST_WORDING:,} letters")


def _check_roll(roll: Roll) -> None:
    on_the_die = (0 <= face - roll.first_face < roll.sides <= _MOST_DICE for face in roll.dice)
    if len(roll.dice) > _MOST_DICE or roll.first_face not in (0, 1) or not all(on_the_die):
        raise ValueError("its dice are impossible")
    if bool(roll.dice) != bool(roll.outcomes) or len(roll.dice) % (len(roll.outcomes) or 1):
        raise ValueError("its dice do not match its outcomes")
    if check := roll.check:
        if max(check.dice * check.sides, len(check.table.bands)) > _MOST_PIPS or abs(roll.bonus) > _FARTHEST:
            raise ValueError("its odds are impossible")
        if not 0 <= roll.against <= check.dice or check.record(*roll.dice).outcomes != roll.outcomes:
            raise ValueError("its outcomes are not those of its table")


def _family(key: str) -> str:
    return key.partition("/")[0]


def _fits(piece: Piece, pattern: Piece) -> bool:
    """Whether a piece is like others of its family. An older one may be shorter: fields are added at the end."""
    return all(
        value is None or like is None or isinstance(value, str) == isinstance(like, str)
        for value, like in zip(piece, pattern, strict=False)
    )


def check_playable(match: Match[Any, Any]) -> None:
    """Asks the rules all that the window and the computer will ask first."""
    for side in match.rules.sides:
        match.view(side)
    if match.result is None and not all(match.offers(decision.seat) for decision in match.decisions):
        raise ValueError("it waits for a decision that has no answer")
