"""What the log calls things, and how it writes lists and paths as facts."""

from collections.abc import Iterable, Sequence

from game.boards.table import INCH
from game.rules.alamo.state import Path, State, is_texan
from game.wording import counted, listed


def unit_name(state: State, unit: int) -> str:
    columns = state.terms.scenario.mexicans.columns
    if unit >= len(columns):
        return f"the {state.terms.zapadores_name}"
    group = columns[unit].group
    return f"{group} column {sum(column.group == group for column in columns[: unit + 1])}"


def units_name(state: State, units: Sequence[int]) -> str:
    return unit_name(state, units[0]) if len(units) == 1 else f"{len(units)} columns"


def men_name(state: State, figures: Sequence[int]) -> str:
    """Heroes by name, and the rest by number."""
    if not is_texan(figures[0]):
        return counted(len(figures), "Mexican")
    heroes = [state.terms.roster[man].name for man in figures if state.terms.roster[man].hero]
    others = len(figures) - len(heroes)
    return listed([*heroes, *([counted(others, "Texan")] if others else [])])


def any_of(state: State, texans: Sequence[int]) -> str:
    """One of these men, who is not yet known: "a rifleman or Travis"."""
    men = sorted((state.terms.roster[man] for man in texans), key=lambda man: man.hero)
    return " or ".join(dict.fromkeys(man.name if man.hero else f"a {man.name.lower()}" for man in men))


def verb(subjects: Sequence[object], plural: str) -> str:
    return plural + "s" if len(subjects) == 1 else plural


def unit_verb(state: State, units: Sequence[int], plural: str) -> str:
    return plural if units[0] == state.terms.zapadores else verb(units, plural)


def section_name(section: str) -> str:
    return f"the {section} section"


def inches(length: float) -> str:
    return f"{round(length) / INCH:g} {'inch' if round(length) == INCH else 'inches'}"


def score(least: int) -> str:
    """What a die must show."""
    return "a 6" if least == 6 else f"{least} or more"


def write_ids(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))


def read_ids(fact: object) -> list[int]:
    return [int(number) for number in str(fact).split(",") if number]


def write_paths(paths: Iterable[tuple[int, Path]]) -> str:
    return ";".join(f"{number}:" + write_ids(along for point in path for along in point) for number, path in paths)


def read_paths(fact: object) -> dict[int, Path]:
    """By figure, unit or gun: where it started, and every point that it went by."""
    paths = {}
    for part in filter(None, str(fact).split(";")):
        number, _, points = part.partition(":")
        along = read_ids(points)
        paths[int(number)] = tuple(zip(along[::2], along[1::2], strict=True))
    return paths
