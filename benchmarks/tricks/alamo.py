"""The Alamo. Whatever a plan does not speak of is played as the veteran would."""

from dataclasses import dataclass, replace

from game.ai.alamo import mexicans, texans
from game.ai.alamo.texans.doctrine import Doctrine
from game.ai.player import Answer, Player, Question
from game.engine import codec
from game.engine.commands import Command, Done
from game.rules.alamo import ladders
from game.rules.alamo.commands import Climb, Enter, Join, March, Move, OpenGate, PlaceLadders
from game.rules.alamo.orders import mexican_moves
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.state import MEXICANS, TEXANS, State


@dataclass(frozen=True, slots=True)
class Always:
    """Gives one answer at one step."""

    step: str
    command: Command
    otherwise: Player

    def __call__(self, question: Question[State]) -> Answer:
        return (self.command, {}) if question.view.step == self.step else self.otherwise(question)


def rush_the_breach(question: Question[State]) -> Answer:
    """Every column makes for the breach, and the men hunt by the standing order."""
    view = question.view
    if view.step != "mexican_move":
        return mexicans.veteran(question) if view.step != "form_up" else (Done(), {})
    units = [unit.id for unit in view.terms.units_of(view, question.seat)]
    if question.memory.get("turn") != view.turn:
        proposal = Proposal(view, Orders(), question.seat)
        mexican_moves.assault(proposal, units, view.terms.ground.areas["breach"].centre)
        mexican_moves.carry_on(proposal)
        agenda = [codec.dump_command(command) for command in proposal.commands]
    else:
        agenda = question.memory["agenda"]
    if agenda:
        return codec.load_command((March, Enter, Climb, Move, OpenGate), agenda[0]), {
            "turn": view.turn,
            "agenda": agenda[1:],
        }
    ready = ladders.may_place(view, units)
    return PlaceLadders(ready) if ready else Done(), {"turn": view.turn, "agenda": []}


_RUNAWAY = Doctrine(caution=30, serves_guns=False, guards_ladders=False, falls_back_at=0)
_ARMY = mexicans.veteran.doctrine

TRICKS: dict[str, dict[str, Player]] = {
    TEXANS: {
        "run away": Always("join", Join(()), texans.Commander(_RUNAWAY)),
        "sit in the chapel": texans.Commander(Doctrine(falls_back_at=1, pull=1)),
        "man the barriers": texans.Commander(Doctrine(lines_gaps=True)),
        "never spike": texans.Commander(Doctrine(spikes=False)),
    },
    MEXICANS: {
        "rush the breach": rush_the_breach,
        "stand off and shoot": Always("mexican_move", Done(), mexicans.veteran),
        "zapadores first": mexicans.Commander(replace(_ARMY, ripe=(1, 1))),
    },
}
