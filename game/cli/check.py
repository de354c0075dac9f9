"""check: all that is wrong with some scenarios, maps and saves."""

import sys
from argparse import Namespace
from pathlib import Path

from game.cli.outcomes import BAD_INPUT, DONE, printable
from game.storage.errors import FileError, refuse
from game.storage.examining import Findings, examine_map, examine_scenario
from game.storage.maps import is_map
from game.storage.saves.wrapping import is_save
from game.storage.scenario_list import find_scenario
from game.ui.screens.starting import playable
from game.wording import counted


def run(arguments: Namespace) -> int:
    status = DONE
    for name in arguments.files:
        try:
            print(printable(f"{name}: {_check(find_scenario(name))}"), flush=True)
        except FileError as error:
            print(error, file=sys.stderr)
            if error.others:
                print(f"{name}: {counted(len(error.all), 'problem')}", file=sys.stderr)
            status = BAD_INPUT
    return status


def _check(path: Path) -> str:
    if is_map(path):
        return f"a sound map for the rules of {_sound(examine_map(path)).rules}"
    if is_save(path):
        game = playable(path)
        _sound(Findings([], map_path=path, battle=game.battle))
        stage = f"at turn {game.match.turn}" if game.match.decisions else "finished"
        return f"a sound save of {game.battle.rules.scenario.title}, {stage}"
    battle = _sound(examine_scenario(path)).battle
    assert battle
    return f"a sound scenario, {battle.rules.scenario.title}"


def _sound(findings: Findings) -> Findings:
    if findings.battle:
        from game.ui.fronts import examine_scenery  # slow to import

        examine_scenery(findings)
    refuse(findings.problems + findings.doubts)
    return findings
