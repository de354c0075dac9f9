"""Scenario files, and the battles that they set up."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, cast

from game.boards.plan import Plan
from game.engine.codec import Data
from game.engine.rules import Rules
from game.engine.scenario import Scenario, ScenarioError
from game.faults import Fault
from game.rules import BATTLES
from game.storage.errors import FileError, refuse
from game.storage.files import as_text, read_bytes
from game.storage.folders import shipped
from game.storage.maps import find_map, is_map, read_map
from game.storage.proofreading import Proof, proofread
from game.storage.scenario_list import SUFFIX
from game.storage.spelling import placed
from game.storage.toml_text import TomlText
from game.wording import folded, nearest, spelt, unknown

LARGEST_SCENARIO = 2**20
MAP_LINE = re.compile(r"""^([ \t]*["']?map["']?[ \t]*=[ \t]*)("[^"\n]+"|'[^'\n]+')""", re.MULTILINE | re.IGNORECASE)
_SEPARATOR = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})")


@dataclass(frozen=True)
class ScenarioFile:
    path: Path
    scenario: Scenario
    text: TomlText | None = field(default=None, compare=False, repr=False)

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def is_shipped(self) -> bool:
        return self.path.parent == shipped("scenarios")

    @property
    def map_path(self) -> Path:
        """Raises FileError if there is none."""
        try:
            return find_map(self.path, self.scenario.map)
        except ScenarioError as fault:
            raise blame([fault], self.path, self.path, self.text)[0] from None

    def on(self, plan: Plan) -> "Battle":
        """Its battle, given its map as already read. Raises FileError."""
        return bind(self.scenario, plan, self.path, self.map_path, self.text)


@dataclass(frozen=True)
class Battle:
    """Rules bound to a scenario, and the plan that their board was read from: all that a match needs."""

    rules: Rules[Any, Any]
    plan: Plan


@dataclass(frozen=True)
class Reading:
    """What could be made of a scenario file, and all that is wrong with it."""

    text: TomlText
    proof: Proof | None
    problems: list[FileError]


def is_scenario(path: Path) -> bool:
    """Whether a file is meant as a scenario, sound or not: by its name, or else by a line that names a map."""
    try:
        return path.suffix.lower() == SUFFIX or bool(MAP_LINE.search(scenario_text(path)))
    except FileError:
        return False


def read_scenario(path: Path, settings: Mapping[str, str] | None = None) -> ScenarioFile:
    """`settings` change options and tunables by name."""
    reading = survey_scenario(path)
    refuse(reading.problems)
    assert reading.proof and reading.proof.scenario
    return with_settings(ScenarioFile(path, reading.proof.scenario, reading.text), settings or {})


def survey_scenario(path: Path) -> Reading:
    if is_map(path):
        raise FileError(path, "this is a map; name the scenario (.toml) that is played on it")
    text = _parsed(scenario_text(path))
    problems = [FileError(path, slip.cause, slip.line) for slip in text.slips]
    proof, faults = _proof(text.data) if text.data is not None else (None, [])
    slipped = {slip.line for slip in text.slips}
    problems += [error for error in blame(faults, path, path, text) if error.line not in slipped]
    return Reading(text, proof, sorted(problems, key=lambda error: error.line or 0))


def scenario_text(path: Path) -> str:
    return as_text(path, read_bytes(path, LARGEST_SCENARIO))


def validate_scenario(path: Path, data: Data) -> Scenario:
    proof, faults = _proof(data)
    refuse(blame(faults, path, path))
    assert proof and proof.scenario
    return proof.scenario


def with_settings(file: ScenarioFile, settings: Mapping[str, str]) -> ScenarioFile:
    known = file.scenario.settings()
    named = {spelt(name, known): value for name, value in settings.items()}
    for name in named:
        if name not in known:
            raise FileError(file.path, unknown("option", name, known))
    return replace(file, scenario=validate_scenario(file.path, file.scenario.data_with(named))) if named else file


def open_battle(file: ScenarioFile) -> Battle:
    plan, faults = read_map(map_path := file.map_path, file.scenario.rules)
    refuse(blame(faults, file.path, map_path))
    assert plan
    return bind(file.scenario, plan, file.path, map_path, file.text)


def bind(
    scenario: Scenario, plan: Plan, scenario_path: Path, map_path: Path, text: TomlText | None = None
) -> Battle:
    """The paths and the text are only for saying where a fault is."""
    try:
        return battle_on(scenario, plan)
    except Fault as fault:
        refuse(blame(fault.all, scenario_path, map_path, text))
        raise


def battle_on(scenario: Scenario, plan: Plan) -> Battle:
    """Raises Fault."""
    data = scenario.model_dump(mode="json")
    if (meant := placed(type(scenario), data, plan)) != data:
        scenario = proofread(type(scenario), meant, {}).scenario or scenario
    make = cast(Callable[[Scenario, Plan], Rules[Any, Any]], BATTLES[scenario.rules])
    return Battle(make(scenario, plan), plan)


def blame(faults: Iterable[Fault], scenario: Path, map_path: Path, text: TomlText | None = None) -> list[FileError]:
    """Gives each fault its file, and a scenario's its line."""
    return [
        FileError(scenario, fault.message, text.line_of(fault.key) if text else None)
        if isinstance(fault, ScenarioError)
        else FileError(map_path, fault.message)
        for fault in faults
    ]


@cache
def example(rules: str) -> Data:
    """The data of the scenario for which these rules were written. Change nothing in it."""
    try:
        return _parsed(scenario_text(shipped("scenarios", f"{rules}.toml"))).data or {}
    except FileError:
        return {}


@lru_cache(maxsize=1)
def _parsed(text: str) -> TomlText:
    """The last is kept, since a battle's own scenario is no sooner read than it is wanted as the example."""
    return TomlText(MAP_LINE.sub(_with_slashes, text, count=1))


def _proof(data: Data) -> tuple[Proof | None, list[ScenarioError]]:
    key = next((key for key in data if folded(key) == "rules"), "rules")
    if not isinstance(typed := data.get(key), str):
        cause = 'it does not say which battle\'s rules it uses, as in rules = "camerone"'
        return None, [ScenarioError(cause, "rules")]
    name = spelt(typed, BATTLES)
    faults = [] if name in BATTLES else [ScenarioError(unknown("set of rules", typed, BATTLES), "rules")]
    if (meant := nearest(name, BATTLES)) is None:
        return None, faults
    rules = BATTLES[meant]
    proof = proofread(
        rules.scenario_type, data | {key: meant}, {"briefings": dict.fromkeys(rules.sides)} | example(meant)
    )
    briefings = proof.data.get("briefings")
    for side in briefings if isinstance(briefings, dict) else ():
        if side not in rules.sides:
            faults.append(ScenarioError(unknown("side", side, rules.sides), "briefings", side))
    return proof, faults + proof.faults


def _with_slashes(line: re.Match[str]) -> str:
    """TOML would take the backslashes of a Windows path for escapes, and read "maps\\town.tmx" with a tab."""
    return line[1] + _SEPARATOR.sub("/", line[2]) if line[2].startswith('"') else line[0]
