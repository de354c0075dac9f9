"""The order of an object's keys, which JSON does not promise to keep.

Figures act in the order in which they are listed, so a tool that sorts a save's keys would change the game.
"""

from collections.abc import Iterator
from typing import Any

Place = tuple[str | int, ...]
KeyOrder = list[
    tuple[Place | None, tuple[str, ...]]
]  # With no place, it holds for any object with just those keys.


def order_of(data: Any) -> KeyOrder:
    usual: dict[frozenset[str], tuple[str, ...]] = {}
    odd: KeyOrder = []
    for place, found in _objects(data, ()):
        if usual.setdefault(frozenset(found), keys := tuple(found)) != keys:
            odd.append((place, keys))
    return [*((None, keys) for keys in usual.values()), *odd]


def restore(data: Any, order: KeyOrder) -> None:
    """In place. An object to which keys have been added, or from which they have been taken, is left as it is."""
    known = {(place, frozenset(keys)): keys for place, keys in order}
    for place, found in _objects(data, ()) if known else ():
        names = frozenset(found)
        keys = known.get((place, names)) or known.get((None, names))
        if keys and keys != tuple(found):
            for key in keys:
                found[key] = found.pop(key)


def _objects(data: Any, place: Place) -> Iterator[tuple[Place, dict[str, Any]]]:
    if isinstance(data, dict) and len(data) > 1:
        yield place, data
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if value and isinstance(value, (dict, list)):
            yield from _objects(value, (*place, key))
