"""Rules that stage every game from one opening state, and the copying that their states need."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from random import Random
from typing import Any, ClassVar, TypeVar, get_origin

from game.engine import codec
from game.engine.rules import Rules, V
from game.engine.steps import Position, S, Step

T = TypeVar("T")


class StagedRules(Rules[S, V]):
    """Its state is a record of plain data, with the battle's fixed terms beside it. Only the record is saved."""

    record_type: ClassVar[type[Any]]
    state_type: ClassVar[type[Any]]  # the record's fields, `terms` and `copy`
    terms: Any
    opening: S  # before set-up, with nothing on its stack
    first_steps: Sequence[Step]

    @abstractmethod
    def check_sound(self, state: S) -> None:
        """Raises ValueError if it could not have arisen."""

    def start(self) -> S:
        state = self.copy(self.opening)
        state.push(*self.first_steps)
        return state

    def copy(self, state: S) -> S:
        copied: S = self.state_type.copy(state)
        return copied

    def dump(self, state: S) -> codec.Data:
        return codec.dump(self.record_type, state)

    def load(self, data: codec.Data) -> S:
        record = codec.load(self.record_type, data)
        state: S = self.state_type(terms=self.terms, **contents(record, self.record_type))
        self.check_sound(state)
        return state

    def load_orders(self, data: codec.Data) -> Any:
        """Standing orders have a `check_sound` of their own, which takes the terms."""
        orders = super().load_orders(data)
        orders.check_sound(self.terms)
        return orders


class OpenRules(StagedRules[S, S]):
    """A battle in which nothing is hidden, so that a side's view is a copy of the state."""

    def view(self, state: S, side: str) -> S:
        return self.copy(state)

    def imagine(self, view: S, rng: Random) -> S:
        return self.copy(view)

    def keeps_secrets(self, state: S) -> bool:
        return False


def contents(state: Position, record_type: type) -> dict[str, Any]:
    """The fields that are saved, with each list and dict copied. What those hold must never be changed in place."""
    names, values, changeable = _fields(record_type)
    found = dict(zip(names, values(state), strict=True))
    for name in changeable:
        found[name] = found[name].copy()
    return found


@cache
def _fields(record_type: type) -> tuple[list[str], Callable[[Position], tuple[Any, ...]], list[str]]:
    every = fields(record_type)
    names = [each.name for each in every]
    return names, attrgetter(*names), [each.name for each in every if get_origin(each.type) in (list, dict)]


def merged(records: Mapping[int, T], newer: Mapping[int, T]) -> dict[int, T]:
    """In order of number, since the order in which they came might tell a secret."""
    return dict(sorted({**records, **newer}.items()))
