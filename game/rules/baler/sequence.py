"""The turn, and the register of steps (BA-11, BA-13)."""

from collections.abc import Mapping

from game.engine.commands import Done
from game.engine.steps import Automatic, Choice, Step
from game.engine.umpire import Umpire
from game.rules.baler import (
    alarm,
    cards,
    collection,
    firing,
    flight,
    litter,
    marching,
    melee,
    morale,
    panic,
    setup,
    spotting,
    victory,
    wanderer,
)
from game.rules.baler import commands as orders
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH, State, Tally

OPENING = (*(Step(name, (side,)) for side in SIDES for name in ("deal", "deploy")), Step("begin_turn"))


def begin_turn(state: State, umpire: Umpire) -> None:
    state.turn, state.phase = state.turn + 1, "waking"
    state.charges, state.loopholes, state.looked = (), (), frozenset()
    state.units = [unit._replace(tally=Tally()) for unit in state.units]
    for piece in list(state.pieces.values()):
        lasts = piece.flash >= state.turn - 1  # A flash token does, to the end of the next turn (BA-19).
        state.put(piece._replace(moved=False, flash=piece.flash if lasts else 0))
    umpire.report("turn", f"Turn {state.turn}", "BA-11")
    state.push(*map(Step, ("waking", "movement", "fire_phase", "close_combat", "morale", "collection", "end_turn")))


def movement(state: State, umpire: Umpire) -> None:
    """An alarm from the wanderer, or from the last look round, still lets the Spanish move in this turn."""
    cards.shuffle(state, "movement")
    flight.run_on(state, umpire)
    first = later = "turn_card"
    if state.turn <= cards.WITHOUT_CARDS:
        first, later = f"{INSURRECTOS}_move", f"{SPANISH}_move"
    state.push(*map(Step, (first, "wander", later, "look_round", later, "look_round")))


def look_round(state: State, umpire: Umpire) -> None:
    spotting.look_round(state, umpire)
    litter.notice(state, umpire)


def fire_phase(state: State, umpire: Umpire) -> None:
    cards.shuffle(state, "fire")
    panic.panic_fire(state, umpire)
    state.push(Step("turn_card"))


def end_turn(state: State, umpire: Umpire) -> None:
    if not victory.judge(state, umpire):
        state.push(Step("begin_turn"))


def _deploy_prompt(state: State, seat: str) -> str:
    return "Post your sentries and your dummy cards." if seat == SPANISH else "Set out your bands and dummies."


def _move_prompt(state: State, seat: str) -> str:
    if state.card is None:
        return "Move any of your pieces."
    return f"The {cards.card_name(state.card)}: move one face-up unit, or any of your markers."


_MOVE = Choice(
    cards.deciders,
    _move_prompt,
    {orders.Move: marching.move, orders.SetLoads: collection.set_loads, Done: cards.pass_},
)

STEPS: Mapping[str, Automatic[State] | Choice[State]] = {
    "deal": Automatic(setup.deal),
    "deploy": Choice(
        lambda state: [cards.holder(state)],
        _deploy_prompt,
        {orders.Deploy: setup.deploy, Done: setup.finish},
    ),
    "begin_turn": Automatic(begin_turn),
    "waking": Automatic(alarm.waking),
    "movement": Automatic(movement),
    "turn_card": Automatic(cards.turn_card),
    "spanish_move": _MOVE,
    "insurrectos_move": _MOVE,
    "wander": Automatic(wanderer.wander),
    "look_round": Automatic(look_round),
    "fire_phase": Automatic(fire_phase),
    "fire": Choice(
        cards.deciders,
        lambda state, seat: f"The {cards.card_name(state.card or 0)}: fire with one unit.",
        {orders.Fire: firing.fire, Done: cards.pass_},
    ),
    "close_combat": Automatic(melee.close_combat),
    "morale": Automatic(morale.morale),
    "collection": Automatic(collection.collection),
    "end_turn": Automatic(end_turn),
}
