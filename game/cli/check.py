"""check: whether scenarios, maps and saves can be used."""

from argparse import Namespace
from pathlib import Path

from game.cli.outcomes import BAD_INPUT, DONE, complain
from game.cli.sides import check_players
from game.storage.errors import FileError
from game.storage.games import new_game
from game.storage.saves import is_save, read_save
from game.storage.scenarios import Battle, bind, find_scenario, read_scenario, shipped_scenarios
from game.storage.tiled import read_plan

_MAPS = (".tmx", ".tmj", ".xml")


def run(arguments: Namespace) -> int:
    status = DONE
    for name in arguments.files:
        try:
            print(f"{name}: {_check(find_scenario(name))}", flush=True)
        except FileError as error:
            complain(error)
            status = BAD_INPUT
    return status


def _check(path: Path) -> str:
    if path.suffix.lower() in _MAPS:
        return f"a sound map for {_rules_served(path)}"
    if is_save(path):
        game = read_save(path)
        check_players(path, game)
        _check_scenery(game.battle, path)
        stage = f"at turn {game.match.turn}" if game.match.decisions else "finished"
        return f"a sound save of {game.battle.rules.scenario.title}, {stage}"
    battle = new_game(path, seed=1).battle
    _check_scenery(battle, path.parent / battle.rules.scenario.map)
    return f"a sound scenario, {battle.rules.scenario.title}"


def _check_scenery(battle: Battle, path: Path) -> None:
    """Only the window reads it, so the rules cannot tell whether it makes sense."""
    from game.ui.fronts import FRONTS, artwork_of, front_for

    try:
        if battle.rules.id in FRONTS:
            artwork_of(front_for(battle))
    except FileError as error:
        raise FileError(path, error.cause) from error


def _rules_served(path: Path) -> str:
    """A map names no rules, so each battle's are asked to read it as a board."""
    plan = read_plan(path)
    faults = {}
    for file in map(read_scenario, shipped_scenarios()):
        try:
            _check_scenery(bind(file.scenario, plan, file.path, path), path)
        except FileError as error:
            if error.path == path:  # otherwise the board is good, and only wants a scenario of its own
                faults[file.scenario.rules] = error.cause
                continue
        return f"the rules of {file.scenario.rules}"
    raise FileError(path, "; ".join(f"as a map for {rules}, {cause}" for rules, cause in faults.items()))
