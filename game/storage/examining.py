"""All that is wrong with a scenario and its map, found in one go."""

from dataclasses import dataclass, field
from pathlib import Path

from game.boards.plan import Plan, PlanError
from game.engine.scenario import ScenarioError
from game.faults import Fault
from game.storage.errors import FileError
from game.storage.legends import LEGENDS
from game.storage.map_spelling import respelt
from game.storage.maps import find_map, read_map, rules_of
from game.storage.proofreading import MOST_FAULTS, Proof
from game.storage.scenario_list import scenarios_in, shipped_scenarios
from game.storage.scenarios import (
    Battle,
    ScenarioFile,
    battle_on,
    blame,
    example,
    survey_scenario,
    validate_scenario,
)
from game.storage.spelling import strangers
from game.storage.tiled import survey_plan
from game.wording import hint


@dataclass
class Findings:
    """With any problems, the rest is only a guess at what was meant."""

    problems: list[FileError]  # which stop play
    doubts: list[FileError] = field(default_factory=list)  # which only spoil it
    rules: str = ""
    map_path: Path | None = None
    battle: Battle | None = None
    file: ScenarioFile | None = None  # where a scenario was examined, and gave a battle


def examine_scenario(path: Path) -> Findings:
    try:
        reading = survey_scenario(path)
    except FileError as error:
        return Findings(error.all)
    proof, found = reading.proof, Findings(reading.problems)
    if proof is None or ("map",) in proof.patched:
        return found
    try:
        found.rules, found.map_path = proof.data["rules"], find_map(path, proof.data["map"])
    except ScenarioError as fault:
        return Findings(blame([fault], path, path, reading.text) + found.problems)
    plan, faults = read_map(found.map_path, found.rules)
    if plan:
        found.battle, unfit = _tried(proof, plan, found.rules)
        faults += _not_for_want_of(faults, unfit)
        if not found.battle and (others := rules_of(plan)) not in (None, found.rules):
            faults = [ScenarioError(f"it is for the rules of {others}; name one for those of {found.rules}", "map")]
    found.problems += blame(faults, path, found.map_path, reading.text)
    if found.battle and proof.scenario:
        found.file = ScenarioFile(path, proof.scenario, reading.text)
        doubts = [fault for doubt in found.battle.rules.doubts() for fault in doubt.all]
        doubts += unclassed(found.battle.plan, found.rules)
        found.doubts = blame(_authors(proof, doubts), path, found.map_path, reading.text)
    return found


def examine_map(path: Path) -> Findings:
    """A map names no rules, so it is read by those whose classes it uses."""
    plan, faults = survey_plan(path)
    if plan is None:
        return Findings(blame(faults, path, path))
    if (rules := rules_of(plan)) is None:
        faults.append(Fault("no object has a class that any battle's rules read; give each its class in Tiled"))
        return Findings(blame(faults, path, path))
    plan, slips = respelt(plan, LEGENDS[rules])
    faults += slips
    battle, unfit = _board(plan, rules)
    doubts = blame(unclassed(plan, rules), path, path)
    return Findings(blame(faults + _not_for_want_of(faults, unfit), path, path), doubts, rules, path, battle)


def scenario_of(map_path: Path) -> Path | None:
    """One that is played on a map, from those beside it and those that are shipped. Its namesake comes first."""
    beside = sorted(scenarios_in(map_path.parent), key=lambda path: path.stem != map_path.stem)
    for path in (*beside, *shipped_scenarios()):
        try:
            proof = survey_scenario(path).proof
            if proof and find_map(path, str(proof.data.get("map"))).samefile(map_path):
                return path
        except (FileError, OSError, ScenarioError):
            continue
    return None


def unclassed(plan: Plan, rules: str) -> list[PlanError]:
    """Objects with no class, on a layer that has nothing else but ground: new walls, most likely."""
    ground = {symbol.name for symbol in LEGENDS[rules].symbols if not symbol.scenery} if rules in LEGENDS else set()
    layers: dict[str, set[str]] = {}
    for shape in plan.shapes:
        if shape.kind:
            layers.setdefault(shape.layer, set()).add(shape.kind)
    return [
        shape.fault(f"it has no class, so it is ignored; {hint('', sorted(kinds))}, or move it to a layer of notes")
        for shape in plan.of_kind("")
        if shape.form != "text" and (kinds := layers.get(shape.layer)) and kinds <= ground
    ][:MOST_FAULTS]


def _tried(proof: Proof, plan: Plan, rules: str) -> tuple[Battle | None, list[Fault]]:
    """Where one of the two is beyond use, the other is still checked as far as it can be."""
    battle, faults = None, list[Fault]()
    if proof.scenario is None:
        faults = _board(plan, rules)[1]
    else:
        try:
            battle = battle_on(proof.scenario, plan)
        except Fault as fault:
            faults = fault.all
    faults = _authors(proof, faults)
    blamed = [fault.key for fault in faults if isinstance(fault, ScenarioError)]
    absent = strangers(proof.model, proof.data, plan)
    return battle, faults + [fault for fault in absent if fault.key not in blamed and not proof.is_ours(fault)]


def _board(plan: Plan, rules: str) -> tuple[Battle | None, list[Fault]]:
    """The faults of a map alone. That our own forces do not fit on it is none."""
    if not example(rules):
        return None, []
    try:
        return battle_on(validate_scenario(Path(rules), example(rules)), plan), []
    except Fault as fault:
        return None, [each for each in fault.all if not isinstance(each, ScenarioError)]


def _authors(proof: Proof, faults: list[Fault]) -> list[Fault]:
    return [fault for fault in faults if not (isinstance(fault, ScenarioError) and proof.may_be_ours(fault))]


def _not_for_want_of(earlier: list[Fault], later: list[Fault]) -> list[Fault]:
    """An object that could not be read is not also reported as absent."""
    unread = {f'"{fault.about}"' for fault in earlier if fault.about}
    return [fault for fault in later if not any(name in fault.cause for name in unread)]
