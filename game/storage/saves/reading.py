"""From the JSON of a save to a game. Nothing in the file is trusted."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import NonNegativeInt, TypeAdapter, ValidationError
from pydantic_core import SchemaValidator, to_json

from game.boards.plan import Plan
from game.engine import codec
from game.engine.codec import Data
from game.engine.events import Event
from game.engine.match import Entry, Match, Snapshot
from game.engine.replay import first_difference
from game.engine.rules import Rules
from game.storage.errors import FileError
from game.storage.games import Game
from game.storage.saves import checks
from game.storage.saves.key_order import KeyOrder, restore
from game.storage.saves.limits import check_part
from game.storage.saves.listing import SaveSummary, summarise
from game.storage.saves.renumbering import renumbered
from game.storage.saves.wrapping import read_document
from game.storage.scenarios import Battle, bind, validate_scenario
from game.wording import listed, spelt, unknown

T = TypeVar("T")
_LONGEST_CAUSE = 600  # letters in a line; it may quote the file
_MOST_EXPLAINED = 1000  # findings
_AS_WRITTEN = ["commands", "events", "thrown", "state"]
_SORTED = "its keys have been sorted, which would change the game, and it is too old to say how they stood"


@dataclass(frozen=True, slots=True)
class _Moment:
    commands: NonNegativeInt
    events: NonNegativeInt
    thrown: dict[str, NonNegativeInt]
    state: Data
    key_order: KeyOrder = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Given:
    seat: str
    events: NonNegativeInt
    command: Data
    reason: str = ""


@dataclass(frozen=True, slots=True)
class _Contents:
    seed: int
    orders: dict[str, Data]
    memory: dict[str, Data]
    failed: _Given | None
    crashed: bool
    scenario: Data
    plan: Plan
    now: _Moment
    turn_starts: list[_Moment]
    commands: list[_Given]
    events: list[Event]
    key_order: KeyOrder = field(default_factory=list)


@cache
def _validator() -> SchemaValidator:
    """Leaves each list at its first fault. To note millions of them would take gigabytes."""

    def hasty(schema: Any) -> Any:
        if isinstance(schema, list):
            return [hasty(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        copy = {key: value if key == "default" else hasty(value) for key, value in schema.items()}
        return copy | {"fail_fast": True} if schema.get("type") in ("list", "tuple", "dict") else copy

    return SchemaValidator(hasty(TypeAdapter(_Contents).core_schema))


def read_save(path: Path | str) -> Game:
    """Raises FileError, naming the cause, for a file that is damaged in any way."""
    return game_from(Path(path), read_document(Path(path)))


def game_from(path: Path, document: Data) -> Game:
    summary = summarise(path, document.get("summary"))
    with _reading(path, ""):
        contents: _Contents = _validator().validate_python(document)
    if not contents.key_order and [key for key in document["now"] if key in _AS_WRITTEN] != _AS_WRITTEN:
        raise FileError(path, _SORTED)
    restore([contents.scenario, contents.orders, contents.memory], contents.key_order)
    return _game(path, summary, contents) if contents.key_order else _older_game(path, summary, contents)


def _older_game(path: Path, summary: SaveSummary, contents: _Contents) -> Game:
    """It does not say how it counts its map's objects. Where that matters, only its commands can tell."""
    as_listed = renumbered(contents.plan, contents.scenario.get("rules"))
    if as_listed != contents.plan:
        with suppress(FileError):
            by_id = _game(path, summary, contents)
            difference = first_difference(by_id.match)
            if difference is None or difference.step > len(contents.commands):  # or only its failed command fails
                return by_id
    return _game(path, summary, replace(contents, plan=as_listed))


def _game(path: Path, summary: SaveSummary, contents: _Contents) -> Game:
    battle = _battle(path, contents)
    with _reading(path, "summary.players"):
        players = _by_seat(battle.rules, summary.players)
    match = _match(path, battle.rules, contents)
    with _reading(path, "now"):
        if (summary.turn, summary.finished) != (match.turn, not match.decisions):
            raise ValueError("the battle does not stand where the summary says")
        if not contents.crashed:  # that save must load in order to show its fault
            checks.check_playable(match)
    _restore_private(path, match, contents)
    return Game(battle, match, players)


@contextmanager
def _reading(path: Path, part: str) -> Iterator[None]:
    """Blames one part of the file for whatever goes wrong."""

    def damaged(cause: str) -> FileError:
        blame = f"it is damaged: {part}: " if part else "it is damaged: "
        return FileError(path, "\n".join(blame + line[:_LONGEST_CAUSE] for line in cause.split("\n")[:20]))

    try:
        yield
    except FileError as error:
        raise damaged(error.cause) from error
    except ValidationError as error:
        count = error.error_count()
        raise damaged(codec.explain(error) if count <= _MOST_EXPLAINED else f"it has {count:,} faults") from error
    except ValueError as error:
        raise damaged(str(error)) from error
    except Exception as error:  # the rules take a sound state for granted, and may trip on another in any way
        raise damaged(f"the rules can make no sense of it ({error!r})") from error


def _part(data: Data) -> Data:
    check_part(to_json(data))
    return data


def _battle(path: Path, contents: _Contents) -> Battle:
    with _reading(path, "scenario"):
        scenario = validate_scenario(path, _part(contents.scenario))
    with _reading(path, "plan"):
        checks.check_plan(contents.plan)
        return bind(scenario, contents.plan, path, path)


def _match(path: Path, rules: Rules[Any, Any], contents: _Contents) -> Match[Any, Any]:
    def snapshot(part: str, moment: _Moment) -> Snapshot[Any]:
        with _reading(path, part):
            restore(_part(moment.state), moment.key_order)
            loaded = Snapshot(rules.load(moment.state), moment.thrown, moment.commands, moment.events)
            rules.scenes(loaded.state)
            return loaded

    now = snapshot("now", contents.now)
    starts = [snapshot(f"turn_starts.{at}", moment) for at, moment in enumerate(contents.turn_starts)]
    history = [_entry(path, f"commands.{at}", rules, given) for at, given in enumerate(contents.commands)]
    with _reading(path, ""):
        checks.check_order(now, starts, history, contents.events)
        checks.check_events(rules, contents.events, [*starts, now])
    with _reading(path, "now"):
        return Match.resume(rules, contents.seed, now, history, contents.events, starts)


def _restore_private(path: Path, match: Match[Any, Any], contents: _Contents) -> None:
    rules = match.rules
    with _reading(path, "orders"):
        orders = _by_seat(rules, _part(contents.orders))
        match.orders = {seat: rules.load_orders(orders[seat]) for seat in rules.seats}
    with _reading(path, "memory"):
        match.memory = _by_seat(rules, contents.memory)
    if contents.failed:
        match.failed = _entry(path, "failed", rules, contents.failed)


def _entry(path: Path, part: str, rules: Rules[Any, Any], given: _Given) -> Entry:
    with _reading(path, part):
        if (seat := spelt(given.seat, rules.seats)) not in rules.seats:
            raise ValueError(unknown("seat", seat, rules.seats))
        return Entry(seat, codec.load_command(rules.commands, _part(given.command)), given.events, given.reason)


def _by_seat(rules: Rules[Any, Any], given: Mapping[str, T]) -> dict[str, T]:
    """One for each seat, under the name that the rules give it."""
    seats = rules.seats
    named = {spelt(seat, seats): value for seat, value in given.items()} if len(given) == len(seats) else {}
    if set(named) != set(seats):
        raise ValueError(f"the seats should be {listed(seats)}")
    return named
