"""What a player says to the umpire, and how the umpire says no."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Command:
    """An exact order. `kind` is its name in saves, and never changes."""

    kind: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Done(Command):
    """Nothing more in this step."""

    kind: ClassVar[str] = "done"


class IllegalCommand(Exception):
    """The rules forbid a command. Nothing has changed."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class MalformedCommand(ValueError):
    """Data that should spell a command does not."""


def require(condition: object, reason: str, rule: str) -> None:
    """Refuses the command unless the condition holds."""
    if not condition:
        raise IllegalCommand(reason, rule)
