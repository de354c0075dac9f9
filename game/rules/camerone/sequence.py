"""The steps of the battle (CA-12), and the French right to fire between them (CA-13).

The names of the steps are saved with games, so they never change.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.engine.commands import Command, Done
from game.engine.steps import Automatic, Choice, Step, finish
from game.engine.umpire import Umpire
from game.rules.camerone import (
    arrivals,
    blazes,
    care,
    french_fire,
    french_moves,
    gallantry,
    melee,
    mexican_fire,
    mexican_moves,
    morale,
    overrun,
    setup,
    snipers,
    victory,
    works,
)
from game.rules.camerone import commands as c
from game.rules.camerone.state import FRENCH, MEXICANS, Band, Phase, State

FRENCH_MOVES = ("french_move", "french_reserve")
FIRE_STOPS = ("fire_after_move", "fire_before_melee", "fire_after_melee")

# Fire before steps 1, 2, 4 and 5 needs no stop of its own: it is on offer throughout steps 1 and 4.
_TURN = (
    Step("phase", (Phase.FRENCH_MOVE,)),
    Step("offer_move", ("french_move",)),
    Step("phase", (Phase.MEXICAN_MOVE,)),
    Step("arrivals"),
    Step("overrun"),
    Step("mexican_move"),
    Step("phase", (Phase.VOLLEYS,)),
    Step("fire_after_move"),
    Step("phase", (Phase.MEXICAN_FIRE,)),
    Step("mexican_fire"),
    Step("phase", (Phase.FRENCH_RESERVE,)),
    Step("offer_move", ("french_reserve",)),
    Step("note_risk"),
    Step("phase", (Phase.MORALE,)),
    Step("morale"),
    Step("fire_before_melee"),
    Step("phase", (Phase.MELEE,)),
    Step("melee"),
    Step("fire_after_melee"),
    Step("phase", (Phase.END,)),
    Step("end_of_turn"),
)


def opening_steps(state: State) -> list[Step]:
    hiding = {
        "upper_floor": [Step("post_snipers")],
        "chosen": [Step("hide_snipers")],
        "none": [],
    }[state.terms.options.snipers]
    return [*hiding, Step("debris"), Step("deploy"), Step("new_turn")]


def _post_snipers(state: State, umpire: Umpire) -> None:
    snipers.hide(state, umpire, state.terms.sniper_post)


def _new_turn(state: State, umpire: Umpire) -> None:
    state.turn += 1
    state.phase = Phase.FRENCH_MOVE
    for man in state.men:
        man.moved = man.carried = man.fired = man.fought = False
    before, state.mexicans = state.mexicans, {}
    for section in state.terms.sections:
        for band in before.get(section, ()):
            state.add(section, Band(band.arm, band.count, on_top=band.on_top))
    state.early_squads, state.beaten, state.volleys, state.sniped, state.warned = [], [], [], [], []
    state.crossed, state.places, state.reinforced = {}, {}, 0
    state.push(*_TURN)
    umpire.report("turn", f"Turn {state.turn}", "CA-12")


def _phase(state: State, umpire: Umpire, phase: str) -> None:
    state.phase = Phase(phase)


def _offer_move(state: State, umpire: Umpire, step: str) -> None:
    """Judged once, on the way in, so that the step does not end under a player who may want to undo."""
    warning = state.phase is Phase.FRENCH_RESERVE and care.at_risk(state)  # CA-39
    if warning or any(french_moves.may_move(state, man) for man in state.men) or french_fire.has_a_shot(state):
        state.push(Step(step))


def _end_of_turn(state: State, umpire: Umpire) -> None:
    blazes.burn_on(state, umpire)
    works.finish_works(state, umpire)
    care.bleed(state, umpire)
    care.take_prisoners(state, umpire)
    care.tend(state, umpire)
    care.share_rounds(state, umpire)
    gallantry.judge_officers(state, umpire)
    state.push(Step("new_turn" if victory.judge_turn(state, umpire) else "verdict"))


def _verdict(state: State, umpire: Umpire) -> None:
    if state.lurking:
        snipers.reveal(state, state.lurking, umpire)
    result = victory.result(state)
    umpire.report("verdict", result.verdict, "CA-38", side=result.winner, margin=int(result.margin))


def _mexicans_may_fire(state: State) -> bool:
    """While snipers may be hiding the step is always taken: to skip it would tell the French where they are not."""
    return snipers.may_be_hiding(state) or any(mexican_fire.open_orders(state))


def _choice(
    side: str,
    prompt: str,
    answers: Mapping[type[Command], Callable[[State, Any, Umpire], None]],
    when: Callable[[State], bool] = lambda state: True,
) -> Choice[State]:
    def seats(state: State) -> Sequence[str]:
        return (side,) if when(state) else ()

    return Choice(seats, lambda state, seat: prompt, answers)


def _french_move(prompt: str) -> Choice[State]:
    return _choice(
        FRENCH,
        prompt,
        {
            c.March: french_moves.march,
            c.FallBack: french_moves.fall_back,
            c.BeatFlames: blazes.beat_flames,
            c.NameHospital: care.name_hospital,
            c.Fire: french_fire.fire,
            Done: finish,
        },
    )


def _fire_stop(prompt: str) -> Choice[State]:
    return _choice(FRENCH, prompt, {c.Fire: french_fire.fire, Done: finish}, french_fire.has_a_shot)


STEPS: dict[str, Automatic[State] | Choice[State]] = {
    "post_snipers": Automatic(_post_snipers),
    "hide_snipers": _choice(
        MEXICANS,
        "Choose a building or a roof for your snipers to hide in.",
        {c.HideSnipers: snipers.choose_post},
    ),
    "debris": _choice(
        FRENCH,
        "Send a party for debris to block the openings; the rest cut loopholes.",
        {c.SeekDebris: setup.seek_debris},
    ),
    "deploy": _choice(
        FRENCH,
        "Post your men, and place the barricades, loopholes and hospital.",
        {
            c.Deploy: setup.deploy,
            c.Barricade: setup.barricade,
            c.CutLoopholes: setup.cut_loopholes,
            c.NameHospital: care.name_hospital,
            Done: setup.confirm,
        },
    ),
    "new_turn": Automatic(_new_turn),
    "phase": Automatic(_phase),
    "offer_move": Automatic(_offer_move),
    "french_move": _french_move("Move squads now, or keep them until the Mexicans have moved."),
    "arrivals": Automatic(arrivals.scheduled),
    "overrun": Automatic(overrun.sweep_aside),
    "mexican_move": _choice(
        MEXICANS,
        "Click a crowd, then where it should go or what it should assault.",
        {
            c.Arrive: arrivals.arrive,
            c.Advance: mexican_moves.advance,
            c.Withdraw: mexican_moves.withdraw,
            c.Dismount: mexican_moves.dismount,
            c.Scale: mexican_moves.scale,
            c.PullUp: mexican_moves.pull_up,
            c.SetWork: works.set_work,
            Done: finish,
        },
    ),
    "fire_after_move": _fire_stop("Fire before they do: hit more than half of a crowd and it breaks."),
    "mexican_fire": _choice(
        MEXICANS,
        "Each section fires once, at the target shown or at one you choose.",
        {c.Shoot: mexican_fire.shoot, Done: finish},
        _mexicans_may_fire,
    ),
    "french_reserve": _french_move("Move the squads that have not moved, or fire on any crowd in sight."),
    "note_risk": Automatic(care.note_risk),
    "morale": Automatic(morale.take_test),
    "fire_before_melee": _fire_stop("You may fire once more before the melee."),
    "melee": Automatic(melee.fight_all),
    "fire_after_melee": _fire_stop("You may fire once more before the turn ends."),
    "end_of_turn": Automatic(_end_of_turn),
    "verdict": Automatic(_verdict),
}
