"""Baler. Whatever a plan does not speak of is played as the veteran would."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai.baler.commander import Commander
from game.ai.baler.doctrine import VETERAN, Stance
from game.ai.player import Answer, Player, Question
from game.engine.commands import Done
from game.rules.baler.state import INSURRECTOS, SPANISH
from game.rules.baler.view import View

_VETERAN = Commander(VETERAN)


@dataclass(frozen=True, slots=True)
class Passing:
    when: Callable[[View], bool]

    def __call__(self, question: Question[View]) -> Answer:
        command, memory = _VETERAN(question)
        return Done() if self.when(question.view) else command, memory


def _to_fire(view: View) -> bool:
    return view.step == "fire"


def _to_move(view: View) -> bool:
    return view.phase == "movement"


def _early(view: View) -> bool:
    return view.phase == "movement" and not view.alarm and view.turn < view.terms.tunables.turn_limit - 4


def rush_one_billet(question: Question[View]) -> Answer:
    """Every band is set on the first billet."""
    terms = question.view.terms
    plan = {"objectives": [terms.town.billets[0]] * len(terms.units_of[INSURRECTOS]), "turn": question.view.turn}
    return _VETERAN(replace(question, memory=question.memory | plan))


TRICKS: dict[str, dict[str, Player]] = {
    SPANISH: {
        "sit in the billets": Passing(_to_move),
        "never fire": Passing(_to_fire),
        "turn everyone out": Commander(replace(VETERAN, stance=Stance.PRESS)),
    },
    INSURRECTOS: {
        "rush one billet": rush_one_billet,
        "strike and run": Commander(replace(VETERAN, stance=Stance.HOME)),
        "hide until the last turns": Passing(_early),
        "never fire": Passing(_to_fire),
        "fight to the end": Commander(replace(VETERAN, stance=Stance.PRESS)),
    },
}
