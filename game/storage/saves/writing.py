"""From a game to the text of a save. docs/saves.md describes the format."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from game.boards.plan import Plan, Shape, Stamp
from game.engine import codec
from game.engine.codec import Data
from game.engine.events import Event
from game.engine.match import Entry, Snapshot
from game.storage.errors import FileError
from game.storage.files import write_bytes
from game.storage.games import Game
from game.storage.saves.checks import LONGEST_WORDING, check_geometry, check_telling
from game.storage.saves.key_order import order_of
from game.storage.saves.limits import PIECE, Gauge, check_part
from game.storage.saves.listing import DRAWN
from game.storage.saves.reading import game_from
from game.storage.saves.wrapping import FORMAT, VERSION, check_characters, pack
from game.storage.scenarios import Battle

T = TypeVar("T")
_LONGEST_TITLE = 200  # in the summary, which the list of saves must find in the first piece of the file


@dataclass(frozen=True, slots=True)
class Still:
    """A game at one moment. Play may go on while another thread writes this."""

    battle: Battle
    summary: Data
    seed: int
    now: Snapshot[Any]
    turn_starts: tuple[Snapshot[Any], ...]
    history: tuple[Entry, ...]
    events: tuple[Event, ...]
    orders: dict[str, Any]
    memory: dict[str, Data]
    failed: Entry | None
    crashed: bool


def write_save(path: Path | str, game: Game) -> None:
    """All or nothing, and in gzip if the name ends in .gz. Raises FileError."""
    Writer().write(Path(path), still_of(game))


def write_proved_save(path: Path, game: Game) -> None:
    """Slower than `write_save`: nothing is replaced until the text has been loaded as a game. Raises FileError."""
    data = Writer().text(path, still_of(game))
    try:
        game_from(path, json.loads(data))
    except FileError as error:
        raise FileError(path, f"the game cannot be put into a save that would load: {error.cause}") from error
    write_bytes(path, pack(path, data))


def still_of(game: Game, *, crashed: bool = False) -> Still:
    match = game.match
    summary = {
        "title": _cut(game.battle.rules.scenario.title, _LONGEST_TITLE),
        "turn": match.turn,
        "finished": not match.decisions,
        "winner": (match.result.winner or DRAWN) if match.result else None,
        "battle": zlib.crc32(ascii((game.battle.rules.scenario.title, match.seed)).encode()),
        "players": dict(game.players),
        "saved": datetime.now(UTC).isoformat(),
    }
    records = tuple(match.turn_starts), tuple(match.history), tuple(match.events)
    private = dict(match.orders), deepcopy(match.memory)
    return Still(game.battle, summary, match.seed, match.snapshot(), *records, *private, match.failed, crashed)


class Writer:
    """Writes saves a record at a time, and remembers the last one's records so as not to encode them again.

    `pause` is called after each record that had to be encoded.
    """

    def __init__(self, pause: Callable[[], None] = lambda: None) -> None:
        self._pause = pause
        # By the record's identity. Holding the record keeps its id from being given to another.
        self._known: dict[int, tuple[object, bytes]] = {}
        self._used: dict[int, tuple[object, bytes]] = {}

    def write(self, path: Path, still: Still) -> None:
        write_bytes(path, pack(path, self.text(path, still)))

    def text(self, path: Path, still: Still) -> bytes:
        """Raises FileError for a game that is past the reader's limits."""
        self._known, self._used = self._used, {}
        try:
            data = b"".join(self._pieces(still))
            gauge = Gauge()
            for start in range(0, len(data), PIECE):
                gauge.take(data[start : start + PIECE])
                self._pause()
        except Exception as error:  # Even if the fault is ours, the player must hear that nothing was saved
            raise FileError(path, f"the game cannot be put into a save: {error}") from error
        return data

    def _pieces(self, still: Still) -> Iterator[bytes]:
        rules = still.battle.rules

        def snapshot(moment: Snapshot[Any]) -> bytes:
            state = rules.dump(moment.state)
            counts = {"commands": moment.commands, "events": moment.events, "thrown": moment.thrown}
            return _part(counts | {"state": state, "key_order": order_of(state)})

        yield _json({"format": FORMAT, "version": VERSION, "summary": still.summary})[:-1]
        small = {
            "seed": still.seed,
            "orders": {seat: codec.dump(rules.orders_type, orders) for seat, orders in still.orders.items()},
            "memory": still.memory,
            "failed": still.failed and _entry(still.failed),
            "crashed": still.crashed,
        }
        check_part(_json(small["orders"]))
        scenario = self._record(rules.scenario, lambda each: _part(each.model_dump(mode="json")))
        small["key_order"] = order_of([json.loads(scenario), small["orders"], json.loads(_json(still.memory))])
        yield b",\n" + _json(small)[1:-1]
        yield b',\n"scenario":' + scenario
        yield from self._plan(still.battle.plan)
        yield b',\n"now":' + self._record(still.now, snapshot)
        yield from self._list("turn_starts", still.turn_starts, snapshot)
        yield from self._list("commands", still.history, lambda entry: _part(_entry(entry)))
        yield from self._list("events", still.events, _event)
        yield b"}\n"

    def _plan(self, plan: Plan) -> Iterator[bytes]:
        def without_lists(plan: Plan) -> bytes:
            check_geometry(plan)
            data = codec.dump(Plan, replace(plan, shapes=(), stamps=()))
            return _json({key: value for key, value in data.items() if key not in ("shapes", "stamps")})

        yield b',\n"plan":' + self._record(plan, without_lists)[:-1]
        yield from self._list("shapes", plan.shapes, lambda shape: _json(codec.dump(Shape, shape)))
        yield from self._list("stamps", plan.stamps, lambda stamp: _json(codec.dump(Stamp, stamp)))
        yield b"}"

    def _list(self, key: str, records: Iterable[T], dump: Callable[[T], bytes]) -> Iterator[bytes]:
        yield f',\n"{key}":[\n'.encode()
        yield b",\n".join([self._record(record, dump) for record in records])
        yield b"]"

    def _record(self, record: T, dump: Callable[[T], bytes]) -> bytes:
        known = self._known.get(id(record))
        if known is None:
            known = record, dump(record)
            self._pause()
        self._used[id(record)] = known
        return known[1]


def _entry(entry: Entry) -> Data:
    given = {"seat": entry.seat, "events": entry.events, "command": codec.dump_command(entry.command)}
    return given | {"reason": entry.reason} if entry.reason else given


def _event(event: Event) -> bytes:
    """A scenario's names may be of any length, and wording is no part of the game."""
    if max(len(event.text), len(event.note)) > LONGEST_WORDING:
        event = replace(event, text=_cut(event.text, LONGEST_WORDING), note=_cut(event.note, LONGEST_WORDING))
    check_telling(event)
    return _json(codec.dump(Event, event))


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def _part(data: Data) -> bytes:
    check_part(text := _json(data))
    return text


def _json(data: object) -> bytes:
    check_characters(text := json.dumps(data, separators=(",", ":")).encode())
    return text
