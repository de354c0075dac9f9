"""play: the window, on a new battle or a saved one."""

from argparse import Namespace
from pathlib import Path

from game.ai.levels import HUMAN
from game.cli.menu import open_window
from game.cli.sides import default_level, named_players
from game.engine.steps import side_of
from game.storage.errors import FileError
from game.storage.games import Game, new_game
from game.storage.saves.reading import read_save
from game.storage.saves.wrapping import is_save
from game.storage.scenario_list import find_scenario
from game.ui.screens.starting import check_players


def run(arguments: Namespace) -> int:
    path = find_scenario(arguments.source)
    return open_window(_resumed(path, arguments) if is_save(path) else _begun(path, arguments))


def _begun(path: Path, arguments: Namespace) -> Game:
    game = new_game(path, arguments.seed, dict(arguments.option))
    rules = game.battle.rules
    named = named_players(rules, arguments.player, humans=True)
    first, second = rules.sides
    sits_second = any(side_of(seat) == second and player == HUMAN for seat, player in named.items())
    usual = {first: default_level(rules) if sits_second else HUMAN, second: default_level(rules)}
    game.players = {seat: named.get(seat, usual[side_of(seat)]) for seat in rules.seats}
    return game


def _resumed(path: Path, arguments: Namespace) -> Game:
    game = read_save(path)
    if arguments.seed is not None or arguments.option:
        raise FileError(
            path, "a save keeps its own dice and options, so --seed and --option cannot be used with it"
        )
    for seat, player in named_players(game.battle.rules, arguments.player, humans=True).items():
        if player != game.players[seat]:
            game.players[seat], game.match.memory[seat] = player, {}  # one level cannot read another's notes
    check_players(path, game)
    return game
