"""A computer player, for either side."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.ai.baler import belief, creeping, feints, setting_out, volleys
from game.ai.baler.doctrine import Doctrine
from game.ai.baler.memory import Memory, recall
from game.ai.baler.outlook import Outlook
from game.ai.baler.prospects import Prospects
from game.ai.baler.tactics import Tactician
from game.ai.player import Answer, Question
from game.engine import codec
from game.engine.commands import Command, Done
from game.engine.draft import Draft
from game.rules.baler import routes
from game.rules.baler.commands import Deploy, March, Move, SetLoads
from game.rules.baler.offers import is_legal
from game.rules.baler.sequence import STEPS
from game.rules.baler.state import INSURRECTOS, State
from game.rules.baler.view import View


@dataclass(frozen=True, slots=True)
class Commander:
    doctrine: Doctrine

    def __call__(self, question: Question[View]) -> Answer:
        view, memory, rng = question.view, recall(question.memory), Random(question.seed)
        notes = belief.revised(view, memory.notes, question.events if self.doctrine.deduces else ())
        outlook = Outlook(view, self.doctrine, belief.guesses(view, notes))
        plan = memory.objectives
        if view.side == INSURRECTOS and not view.alarm:
            plan = creeping.objectives(outlook, plan, rng)
        if view.step == "deploy":
            command = (
                None if any(each.kind == "deploy" for each in question.events) else _deploy(outlook, plan, rng)
            )
        else:
            command = volleys.next_fire(outlook) if view.step == "fire" else _move(outlook, plan)
        return command or Done(), codec.dump(Memory, Memory(notes, plan))


def _deploy(outlook: Outlook, plan: Sequence[int], rng: Random) -> Command | None:
    if not outlook.doctrine.deploys:
        return None
    places = (
        setting_out.raiders(outlook, plan) if outlook.side == INSURRECTOS else setting_out.garrison(outlook, rng)
    )
    command = Deploy(tuple(places))
    return command if Draft(outlook.view, STEPS, State.copy).attempt(command) else None


def _move(outlook: Outlook, plan: Sequence[int]) -> Command | None:
    """A card goes to the most pressing order, and to every marker that can move with it."""
    view = outlook.view
    for band in (
        view.in_roster_order(INSURRECTOS) if outlook.side == INSURRECTOS and outlook.doctrine.counts else ()
    ):
        if band.face_up and not view.units[band.unit].rifles_first:
            return SetLoads(band.id, rifles_first=True)
    orders = (
        _orders(outlook)
        if view.alarm
        else [each for each in creeping.marches(outlook, plan) if is_legal(view, each)]
    )
    if orders and (orders[0].charge is not None or view.pieces[orders[0].piece].face_up):
        return Move((orders[0],))
    hidden = [each for each in orders if each.charge is None and not view.pieces[each.piece].face_up]
    hidden += [each for each in feints.marches(outlook, plan) if is_legal(view, each)]
    return Move(tuple(hidden)) if hidden else None


def _orders(outlook: Outlook) -> list[March]:
    """The most pressing first."""
    free = [each for each in outlook.friends if not routes.why_not_act(outlook.view, each.piece)]
    prospects = Prospects(outlook)
    options = [option for party in free if (option := Tactician(prospects, party).choice())]
    return [option.march for option in sorted(options, key=lambda option: -option.worth)]
