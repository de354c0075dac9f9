"""From the JSON of a save to a game. Nothing in the file is trusted."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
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
from game.engine.rules import Rules
from game.storage import save_checks
from game.storage.errors import FileError
from game.storage.games import Game
from game.storage.key_order import KeyOrder, restore
from game.storage.save_limits import check_part
from game.storage.save_list import summarise
from game.storage.scenarios import Battle, bind, validate_scenario
from game.wording import listed, spelt, unknown

T = TypeVar("T")
_LONGEST_CAUSE = 600  # letters in a line; it may quote the file
_MOST_EXPLAINED = 1000  # findings
_AS_WRITTEN = ["commands", "events", "thrown", "state"]
_SORTED = "its keys have been sorted, which would change the game, and it is too old to say how they stood"
# By the rules: the classes of object that a save with no `key_order` counts as they are listed, not by their ids.
_ONCE_AS_LISTED = {"baler": ("building", "paddy", "grove"), "silver-train": ("trail",)}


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


def game_from(path: Path, document: Data) -> Game:
    summary = summarise(path, document.get("summary"))
    with _reading(path, ""):
        contents: _Contents = _validator().validate_python(document)
    if not contents.key_order and [key for key in document["now"] if key in _AS_WRITTEN] != _AS_WRITTEN:
        raise FileError(path, _SORTED)
    restore([contents.scenario, contents.orders, contents.memory], contents.key_order)
    battle = _battle(path, contents)
    with _reading(path, "summary.players"):
        players = _by_seat(battle.rules, summary.players)
    match = _match(path, battle.rules, contents)
    with _reading(path, "now"):
        if (summary.turn, summary.finished) != (match.turn, not match.decisions):
            raise ValueError("the battle does not stand where the summary says")
        if not contents.crashed:  # that save must load in order to show its fault
            save_checks.check_playable(match)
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
        save_checks.check_plan(contents.plan)
        as_listed = () if contents.key_order else _ONCE_AS_LISTED.get(scenario.rules, ())
        return bind(scenario, _renumbered(contents.plan, as_listed), path, path)


def _renumbered(plan: Plan, kinds: Iterable[str]) -> Plan:
    """The objects of each of these classes exchange their ids, so that these rise as the objects are listed."""
    ids = {kind: iter(sorted(shape.number for shape in plan.of_kind(kind))) for kind in kinds}
    shapes = (replace(each, number=next(ids[each.kind])) if each.kind in ids else each for each in plan.shapes)
    return replace(plan, shapes=tuple(shapes))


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
        save_checks.check_order(now, starts, history, contents.events)
        save_checks.check_events(rules, contents.events, [*starts, now])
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
