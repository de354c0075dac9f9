"""Map files: found from their scenario, and read in the vocabulary of a set of rules."""

from pathlib import Path, PurePosixPath

from game.boards.plan import Plan
from game.engine.scenario import ScenarioError
from game.faults import Fault
from game.storage.legends import LEGENDS
from game.storage.map_spelling import respelt
from game.storage.tiled import survey_plan
from game.storage.tiled.sources import BadPath, NoSuchFile, Sources
from game.wording import folded, hint


def is_map(path: Path) -> bool:
    return path.suffix.lower() in (".tmx", ".tmj", ".xml")


def find_map(scenario: Path, name: str) -> Path:
    """As Windows would find it, in any letter case. Raises ScenarioError."""
    try:
        return Sources().find(scenario.parent, name.strip())
    except NoSuchFile:
        written = PurePosixPath(name.strip().replace("\\", "/"))
        beside = _maps_in(scenario.parent / written.parent) if written.name else []
        others = [str(written.with_name(path.name)) for path in beside]
        advice = hint(str(written), others) if others else "give its path from this file's folder"
        raise ScenarioError(f'there is no file "{written}"; {advice}', "map") from None
    except BadPath as fault:
        raise ScenarioError(f"{fault.reason}; put the map beside this file", "map") from None


def read_map(path: Path, rules: str) -> tuple[Plan | None, list[Fault]]:
    """A plan and its faults. If there are any, the plan is a best guess, fit only for finding more."""
    plan, faults = survey_plan(path)
    if plan is None or rules not in LEGENDS:
        return plan, list(faults)
    plan, slips = respelt(plan, LEGENDS[rules])
    return plan, [*faults, *slips]


def rules_of(plan: Plan) -> str | None:
    """The set of rules with the most classes of its own on a map, unless two are level."""
    objects = {folded(kind) for kind in {shape.kind for shape in plan.shapes}}
    tiles = {folded(kind) for kind in {cell.kind for cell in plan.honeycomb.cells}} if plan.honeycomb else set()
    scenery = {symbol.name for legend in LEGENDS.values() for symbol in legend.symbols if symbol.scenery}
    scores = {
        rules: len((objects - scenery) & legend.classes.keys()) + sum(tile.name in tiles for tile in legend.tiles)
        for rules, legend in LEGENDS.items()
    }
    best = [rules for rules, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def _maps_in(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_map, folder.iterdir()))
    except (OSError, ValueError):
        return []
