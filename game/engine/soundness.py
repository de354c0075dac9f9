"""For checking a state that was read from a file."""

from collections.abc import Collection, Iterable


def known(what: str, names: Iterable[object], among: Collection[object]) -> None:
    for name in names:
        if name not in among:
            raise ValueError(f'it names the {what} "{name}", which this battle does not have')


def insist(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
