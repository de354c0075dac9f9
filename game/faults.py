"""What is wrong with a map or a scenario, gathered so that its author hears of everything at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import Self, TypeVar

T = TypeVar("T")
U = TypeVar("U")


class Fault(ValueError):
    """One thing that is wrong. When raised, it carries any `others` that were found with it."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.about = ""  # the name of the object at fault, if it is on a map and has one
        self.others: list[Fault] = []

    @property
    def message(self) -> str:
        """This fault alone, with the place where it is."""
        return self.cause

    @property
    def all(self) -> list["Fault"]:
        return [self, *self.others]

    def __str__(self) -> str:
        return "\n".join(fault.message for fault in self.all)


class Faults:
    """Collects the faults of a `with` block, and raises them together at its end.

    A check that makes sense only if these pass belongs after the block, so that one mistake is reported once.
    """

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, *faults: Fault) -> None:
        for fault in faults:
            self.found += fault.all
            fault.others = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Keeps a fault that is raised inside, and goes on."""
        try:
            yield
        except Fault as fault:
            self.add(fault)

    def each(self, read: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """What `read` makes of each item that is not at fault."""
        made = []
        for item in items:
            with self.noted():
                made.append(read(item))
        return made

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if isinstance(error, Fault):
            self.add(error)
        elif error is not None:
            return
        if self.found:
            first, *others = {fault.message: fault for fault in self.found}.values()
            first.others = others
            raise first from None
