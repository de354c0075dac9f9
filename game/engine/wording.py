"""Small helps for writing sentences."""

from collections.abc import Iterable
from difflib import get_close_matches


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that a name is not known, and what would do instead."""
    choices = list(known)
    close = get_close_matches(name.lower(), choices, n=1)
    hint = f'did you mean "{close[0]}"?' if close else f"choose {listed(choices, 'or')}"
    return f'there is no {what} "{name}"; {hint}'
