"""picture: a battle as a PNG file, with no need of a display."""

from argparse import Namespace

from game.boards.plan import PlanError
from game.cli.outcomes import DONE
from game.cli.sides import viewer
from game.storage.errors import FileError
from game.storage.files import write_bytes
from game.storage.games import new_game
from game.storage.saves.reading import read_save
from game.storage.saves.wrapping import is_save
from game.storage.scenario_list import find_scenario


def run(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() != ".png":  # which also keeps a slip of the hand from overwriting a save
        raise FileError(arguments.out, "a picture's name must end in .png")
    path = find_scenario(arguments.source)
    if is_save(path):
        game = read_save(path)
        side = viewer(path, game, arguments.side)
    else:
        game = new_game(path, seed=1)
        side = viewer(path, game, game.battle.rules.sides[0] if arguments.side is None else arguments.side)

    from game.ui.picture import picture

    try:
        write_bytes(arguments.out, picture(game, side))
    except PlanError as error:
        raise FileError(path, f"its map cannot be drawn: {error}") from error
    return DONE
