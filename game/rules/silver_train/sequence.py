"""The turn, and the register of steps (ST-6)."""

from collections.abc import Mapping

from game.engine.commands import Done
from game.engine.steps import Automatic, Choice, Step
from game.engine.umpire import Umpire
from game.rules.silver_train import (
    commands,
    firing,
    giving,
    hiding,
    melee,
    movement,
    regrouping,
    setup,
    sight,
    silver,
    victory,
    weather,
)
from game.rules.silver_train.state import IN_PLAY, SPANISH, State

OPENING = tuple(map(Step, ("muster", "set_up", "begin_turn")))
TURN = tuple(map(Step, ("sealed_move", "movement", "fire", "melee", "end_turn")))


def begin_turn(state: State, umpire: Umpire) -> None:
    state.turn, state.phase, state.sealed, state.orders = state.turn + 1, "orders", (), {}
    for figure in [each for each in state.figures.values() if (each.moved or each.let_go) and each.fate in IN_PLAY]:
        state.put(figure._replace(moved=False, let_go=False))
    sight.look(state)
    weather.roll_for_rain(state, umpire)
    state.push(*TURN)


def end_turn(state: State, umpire: Umpire) -> None:
    state.phase = "silver"
    silver.gather(state, umpire)
    silver.forfeit_latecomers(state, umpire)
    if not victory.judge(state, umpire):
        hiding.take_cover(state, umpire)
        state.push(Step("begin_turn"))


def _set_up_prompt(state: State, seat: str) -> str:
    return "Choose your trails and your order of march." if seat == SPANISH else "Lay your ambush in the jungle."


def _orders_prompt(state: State, seat: str) -> str:
    return (
        "It is raining, and nobody can fire. Seal your orders."
        if state.raining
        else "Give your orders, and seal them."
    )


STEPS: Mapping[str, Automatic[State] | Choice[State]] = {
    "muster": Automatic(setup.muster),
    "set_up": Choice(
        giving.unsealed,
        _set_up_prompt,
        {commands.Marshal: setup.marshal, commands.Conceal: setup.conceal, Done: giving.seal},
        sealed=True,
    ),
    "begin_turn": Automatic(begin_turn),
    "sealed_move": Choice(
        giving.unsealed,
        _orders_prompt,
        {
            commands.Give: giving.give,
            commands.Detach: regrouping.detach,
            commands.Merge: regrouping.merge,
            commands.LetGo: silver.let_go,
            Done: giving.seal,
        },
        sealed=True,
    ),
    "movement": Automatic(movement.move),
    "fire": Automatic(firing.fire),
    "melee": Automatic(melee.melee),
    "end_turn": Automatic(end_turn),
}
