"""The deck, and whose turn it is (BA-12, BA-13). Nothing here looks at a secret."""

from game.engine.commands import Done, require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.baler import routes, shots
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH, Piece, State
from game.wording import capitalised

DECK = tuple(range(52))
SUITS = ("hearts", "diamonds", "clubs", "spades")
RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
INDICES = ("A", *map(str, range(2, 11)), "J", "Q", "K")
WITHOUT_CARDS = 2  # the first turns, which have no movement cards (BA-13)


def rank_of(card: int) -> str:
    return RANKS[card % len(RANKS)]


def suit_of(card: int) -> str:
    return SUITS[card // len(RANKS)]


def card_name(card: int) -> str:
    return f"{rank_of(card)} of {suit_of(card)}"


def card_index(card: int) -> str:
    """As printed in its corner."""
    return INDICES[card % len(RANKS)] + "♥♦♣♠"[card // len(RANKS)]


def owner(card: int) -> str:
    """Red for the Spanish, and black for the Insurrectos."""
    return SPANISH if card < len(DECK) // 2 else INSURRECTOS


def holder(state: State) -> str:
    """The side whose decision it is."""
    return state.step.removesuffix("_move") if state.step.endswith("_move") else str(state.stack[-1].args[0])


def own_piece(state: State, side: str, number: int) -> Piece:
    require(number in state.pieces and state.pieces[number].side == side, "You have no such piece.", "BA-12")
    return state.pieces[number]


def _verb(state: State) -> str:
    return "move" if state.phase == "movement" else "fire"


def _may_move(state: State, piece: Piece) -> bool:
    if piece.face_up:
        return not routes.why_not_act(state, piece)
    return not piece.moved and not state.chargers_of(piece)


def in_play(state: State, side: str) -> bool:
    """Whether a side has a piece left to use, for all that its enemy knows."""
    if side in state.passed or (side == SPANISH and not state.alarm):
        return False
    pieces = state.pieces_of(side)
    if state.phase == "movement":
        return any(_may_move(state, piece) for piece in pieces)
    markers = sum(not piece.face_up for piece in pieces)
    return markers > state.hidden_shots.count(side) or any(
        piece.face_up and not shots.why_not_fire(state, piece) for piece in pieces
    )


def deciders(state: State) -> list[str]:
    return [holder(state)] if in_play(state, holder(state)) else []


def shuffle(state: State, phase: str) -> None:
    state.phase, state.deck, state.card, state.passed, state.hidden_shots = phase, DECK, None, (), ()


def turn_card(state: State, umpire: Umpire) -> None:
    """Cards are turned until one is for a side that can use it."""
    sides, state.card = [side for side in SIDES if in_play(state, side)], None
    while sides and (state.card is None or owner(state.card) not in sides):
        deck = state.deck or DECK
        place = umpire.draw(len(deck))
        state.card, state.deck = deck[place], deck[:place] + deck[place + 1 :]
    if state.card is not None:
        side = owner(state.card)
        text = f"{capitalised(card_name(state.card))}: {side.title()} to {_verb(state)}"
        umpire.report("card", text, "BA-12", side=side, card=state.card)
        state.push(Step(f"{side}_move") if state.phase == "movement" else Step("fire", (side,)), Step("turn_card"))


def spend(state: State) -> None:
    """Without cards a side goes on until it passes."""
    if state.card is not None:
        state.stack.pop()


def pass_(state: State, command: Done, umpire: Umpire) -> None:
    """It is out of play for the rest of the phase, which ends its step (BA-12)."""
    side = holder(state)
    state.passed += (side,)
    umpire.reveal()
    umpire.report("pass", f"The {side.title()} pass", "BA-12", side=side)
