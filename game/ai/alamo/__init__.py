"""The computer players of the Alamo."""

from game.ai.alamo import mexicans, texans
from game.ai.player import Answer, Player, Question
from game.engine.steps import side_of
from game.rules.alamo.state import TEXANS, State


def _for_both_sides(texan: Player, mexican: Player) -> Player:
    def player(question: Question[State]) -> Answer:
        return (texan if side_of(question.seat) == TEXANS else mexican)(question)

    return player


LEVELS: dict[str, Player] = {
    "recruit": _for_both_sides(texans.recruit, mexicans.recruit),
    "veteran": _for_both_sides(texans.veteran, mexicans.veteran),
}
