"""The register of each battle's face in the window."""

from collections.abc import Callable, Sequence

from game.boards.plan import PlanError
from game.register import Register
from game.storage.errors import FileError, refuse
from game.storage.examining import Findings
from game.storage.games import Game
from game.storage.scenarios import Battle
from game.ui.paint.artwork import Artwork
from game.ui.play.front import Front
from game.ui.play.guide import Lesson

FRONTS: Register[type[Front]] = Register(
    {
        "camerone": "game.ui.camerone.front:CameroneFront",
        "alamo": "game.ui.alamo.front:AlamoFront",
        "churubusco": "game.ui.churubusco.front:ChurubuscoFront",
        "baler": "game.ui.baler.front:BalerFront",
        "silver-train": "game.ui.silver_train.front:SilverTrainFront",
    }
)


def guided() -> tuple[Callable[[], Game], Sequence[Lesson]]:
    """How to begin the battle on which a newcomer learns, and its lessons."""
    from game.ui.camerone.lessons import LESSONS, guided_game

    return guided_game, LESSONS


def front_for(battle: Battle) -> Front:
    return FRONTS[battle.rules.id](battle)


def artwork_of(front: Front) -> Artwork:
    """Raises FileError if the map's scenery makes no sense. The rules never read it, so they cannot tell."""
    try:
        return front.artwork()
    except PlanError as error:
        refuse([FileError(front.battle.rules.scenario.map, fault.message) for fault in error.all])
        raise


def examine_scenery(findings: Findings) -> None:
    """Adds its faults to the problems."""
    if findings.battle and findings.map_path and findings.battle.rules.id in FRONTS:
        try:
            artwork_of(front_for(findings.battle))
        except FileError as error:
            findings.problems += [FileError(findings.map_path, each.cause) for each in error.all]
