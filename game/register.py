"""A register of what each battle supplies, which imports a battle only when it is asked for."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import partial
from pkgutil import resolve_name
from typing import TypeVar

_Entry = TypeVar("_Entry")


class Register(MutableMapping[str, _Entry]):
    """By the id of a battle's rules. To list the ids, or to look for one, imports nothing."""

    def __init__(self, homes: Mapping[str, str]) -> None:
        """Each home is written "package.module:name"."""
        self._loaders: dict[str, Callable[[], _Entry]]
        self._loaders = {battle: partial(resolve_name, home) for battle, home in homes.items()}

    def __getitem__(self, battle: str) -> _Entry:
        return self._loaders[battle]()

    def __setitem__(self, battle: str, entry: _Entry) -> None:
        self._loaders[battle] = lambda: entry

    def __delitem__(self, battle: str) -> None:
        del self._loaders[battle]

    def __contains__(self, battle: object) -> bool:
        return battle in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)
