"""Between typed records and JSON-ready data. What comes in is validated."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.engine.commands import Command, MalformedCommand

T = TypeVar("T")
Data = dict[str, Any]


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(kind: type[T], value: T) -> Data:
    data: Data = _adapter(kind).dump_python(value, mode="json")
    return data


def load(kind: type[T], data: object) -> T:
    """Raises pydantic's ValidationError if the data is not a `kind`."""
    value: T = _adapter(kind).validate_python(data)
    return value


def dump_command(command: Command) -> Data:
    return {"kind": command.kind, **dump(type(command), command)}


def load_command(kinds: Iterable[type[Command]], data: Data) -> Command:
    for kind in kinds:
        if kind.kind == data.get("kind"):
            try:
                return load(kind, data)
            except ValidationError as error:
                raise MalformedCommand(f'the command "{kind.kind}": {explain(error)}') from error
    raise MalformedCommand(f'there is no command "{data.get("kind")}"')


def explain(error: ValidationError, most: int = 3) -> str:
    """pydantic's findings as one plain sentence."""
    findings = []
    for finding in error.errors()[:most]:
        place = ".".join(str(part) for part in finding["loc"])
        if finding["type"] == "missing":
            findings.append(f"{place} is missing")
        elif finding["type"] == "extra_forbidden":
            findings.append(f"{place} is not a known setting")
        else:
            message = finding["msg"].removeprefix("Value error, ").replace("Input should", "should")
            given = finding["input"]
            if isinstance(given, str | int | float) and finding["type"] != "value_error":
                message += f", not {repr(given)[:60]}"
            findings.append(f"{place}: {message}" if place else message)
    more = error.error_count() - most
    return "; ".join(findings) + (f"; and {more} more" if more > 0 else "")
