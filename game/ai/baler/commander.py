"""A computer player, for either side."""

from dataclasses import dataclass

from game.ai.baler.doctrine import Doctrine
from game.ai.player import Answer, Question
from game.engine.commands import Done
from game.rules.baler import shots
from game.rules.baler.commands import Fire, Move
from game.rules.baler.state import INSURRECTOS
from game.rules.baler.view import View


@dataclass(frozen=True, slots=True)
class Commander:
    doctrine: Doctrine

    def __call__(self, question: Question[View]) -> Answer:
        view, offers = question.view, question.rules.offers(question.view, question.seat)

        def hits(fire: Fire) -> float:
            piece, target = view.pieces[fire.piece], fire.targets[0]
            return shots.expected_hits(view, piece, target, shots.volley(view, piece, target))

        if view.alarm and (volleys := [offer for offer in offers if isinstance(offer, Fire)]):
            return max(volleys, key=hits) if self.doctrine.directs_fire else volleys[0], {}
        moves = [offer for offer in offers if isinstance(offer, Move) and view.side == INSURRECTOS]
        return moves[0] if moves else Done(), {}
