"""Answers that are worked out once, and let go with their battle."""

import sys
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import ref

Owner = TypeVar("Owner")
Answer = TypeVar("Answer")
P = ParamSpec("P")


class _Shelf(dict[object, Callable[..., Any]]):
    """One owner's caches. They stay behind when it is sent to another process."""

    def __reduce__(self) -> tuple[type["_Shelf"], tuple[()]]:
        return _Shelf, ()


def kept(
    most: int,
) -> Callable[[Callable[Concatenate[Owner, P], Answer]], Callable[Concatenate[Owner, P], Answer]]:
    """Like `lru_cache`, with a cache for each first argument. It lies on that owner, so an answer may hold it."""

    def keep(work: Callable[Concatenate[Owner, P], Answer]) -> Callable[Concatenate[Owner, P], Answer]:
        def shelve(owner: Any) -> Callable[..., Answer]:
            if not hasattr(owner, "_kept"):
                owner._kept = _Shelf()
            weak: Callable[[], Any] = ref(owner)
            cache = owner._kept[work] = lru_cache(most)(lambda *args, **named: work(weak(), *args, **named))
            return cache

        @wraps(work)
        def answer(owner: Any, /, *args: P.args, **named: P.kwargs) -> Answer:
            try:
                cache: Callable[..., Answer] = owner._kept[work]
            except (AttributeError, KeyError):
                cache = shelve(owner)
            return cache(*args, **named)

        return answer

    return keep


def empty_caches(*packages: str) -> None:
    """Empties the `lru_cache` of every function in these packages: one with no owner is shared by all battles."""
    for module in [module for name, module in sys.modules.copy().items() if name.startswith(packages)]:
        for each in vars(module).copy().values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()
