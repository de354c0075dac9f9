"""`make bench`: each figure of speed and memory beside its baseline and target. Each trial is a fresh process."""

import json
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console
from rich.table import Table

from benchmarks.processes import cost_of
from game.rules import BATTLES
from game.storage.errors import FileError
from game.storage.scenario_list import find_scenario

_LAUNCHES, _OPENINGS, _GAMES = 7, 3, 7
_GAME_TIMES = {"camerone": 30, "alamo": 330, "churubusco": 170, "baler": 100, "silver-train": 100}
_LONGEST_FRAME, _IDLE, _MEMORY = 33, 3, 300  # ms, per cent of a core, MB


class Sheet:
    def __init__(self, home: Path) -> None:
        self.table = Table("What", "Measured", "Baseline", "Ratio", "Target", "")
        self._home = home

    def trial(self, name: str, *arguments: str) -> dict[str, float]:
        cost = cost_of(self._home, "-m", "benchmarks.trials", time.time(), name, *arguments, display=True)
        if cost.status:
            raise SystemExit(f"the trial {name} {' '.join(arguments)} failed:\n{cost.output}")
        figures: dict[str, float] = json.loads(cost.output.splitlines()[-1])
        return figures

    def median(self, count: int, name: str, *arguments: str) -> float:
        return statistics.median(self.trial(name, *arguments)["seconds"] for _ in range(count))

    def row(self, what: str, figure: float, unit: str, most: float | None, baseline: float | None = None) -> None:
        """With a baseline, `most` is a multiple of it."""
        verdict = "" if most is None else "met" if figure <= most * (baseline or 1) else "MISSED"
        beside = (f"{baseline:.3g} {unit}", f"{figure / baseline:.3g}x") if baseline else ("", "")
        target = "" if most is None else f"{most:g}x" if baseline else f"{most:g} {unit}"
        self.table.add_row(what, f"{figure:.3g} {unit}", *beside, target, verdict)
        print(f"{what}: {figure:.3g} {unit}", *beside, verdict, file=sys.stderr)


def _openings(sheet: Sheet, battle: str) -> None:
    window = sheet.median(_OPENINGS, "window")
    sheet.row(f"{battle}: open, first time", sheet.median(1, "open", battle), "s", 20, window)
    sheet.row(f"{battle}: open, map cached", sheet.median(_OPENINGS, "open", battle), "s", 7, window)


def _window(sheet: Sheet, battle: str) -> None:
    before, frames, after = sheet.trial("blits"), sheet.trial("frames", battle), sheet.trial("blits")
    frames["baseline"] = (before["milliseconds"] + after["milliseconds"]) / 2
    sheet.row(f"{battle}: 95th-percentile frame, panning and zooming", frames["p95"], "ms", 8, frames["baseline"])
    sheet.row(f"{battle}: the same, as the largest moves are shown", frames["moving"], "ms", 8, frames["baseline"])
    for what, longest in (sheet.trial("previews", battle) | sheet.trial("autosave", battle)).items():
        sheet.row(f"{battle}: longest frame of {what}", longest, "ms", _LONGEST_FRAME)
    sheet.row(f"{battle}: nothing moving", sheet.trial("idle", battle)["percent"], "%", _IDLE)
    if frames["megabytes"]:
        sheet.row(f"{battle}: peak memory, all processes", frames["megabytes"], "MB", _MEMORY)


def _games(sheet: Sheet, battle: str) -> None:
    games = sheet.trial("games", battle, "veteran", str(_GAMES))
    sheet.row(f"{battle}: median veteran game", games["seconds"], "s", _GAME_TIMES.get(battle), games["baseline"])
    sheet.row(f"{battle}: a veteran's longest phase", games["longest"], "s", 1)
    sheet.row(
        f"{battle}: a general's 95th-percentile phase", sheet.trial("games", battle, "general", "1")["p95"], "s", 3
    )


def _whole_program(sheet: Sheet) -> None:
    sheet.row("Launch to the menu", sheet.median(_LAUNCHES, "menu"), "s", 5, sheet.median(_LAUNCHES, "window"))
    sheet.row("The menu, nothing moving", sheet.trial("idle")["percent"], "%", _IDLE)
    memory = sheet.trial("memory")
    if memory["peak"]:
        sheet.row("Ten battles in a row: peak memory, all processes", memory["peak"], "MB", _MEMORY)
        sheet.row("Ten battles in a row: growth over the second five", memory["growth"], "MB", None)
        sheet.row("Ten battles in a row: the same, in live objects", memory["objects"], "%", None)
        whole = sheet.trial("whole", "alamo")
        sheet.row("The Alamo watched to its end: peak memory, all processes", whole["peak"], "MB", _MEMORY)
        sheet.row("The Alamo watched to its end: with shared libraries counted once", whole["shared"], "MB", None)
    sheet.row("A ladder's time with --jobs 2, against one", sheet.trial("jobs")["percent"], "%", 60)


def main() -> None:
    parts = {"openings": _openings, "window": _window, "games": _games}
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("only", nargs="*", metavar="NAME", help=f"a scenario, or {', '.join(parts)} or program")
    only = parser.parse_args().only
    chosen = [part for name, part in parts.items() if name in only] or list(parts.values())
    battles = [name for name in only if name not in (*parts, "program")]
    try:
        for battle in battles:
            find_scenario(battle)
    except FileError as error:
        parser.error(str(error))
    if _games in chosen and only != ["program"] and not find_spec("chess"):
        parser.error("the games' baseline needs python-chess: pip install -r requirements-bench.txt")
    with tempfile.TemporaryDirectory() as home:
        sheet = Sheet(Path(home))
        shown = sheet.trial("menu")["window"]
        for battle in () if only == ["program"] else battles or BATTLES:
            for part in chosen:
                part(sheet, battle)
        if "program" in only or not only:
            _whole_program(sheet)
    sheet.table.caption = "on a real window" if shown else "no display: frames are drawn but not shown"
    Console(width=116).print(sheet.table)


if __name__ == "__main__":
    main()
