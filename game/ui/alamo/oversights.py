"""What ending a deployment or a move at the Alamo would leave undone."""

from typing import TYPE_CHECKING

from game.engine.wording import capitalised, counted, listed
from game.rules.alamo import bodies, guns, texan_fire
from game.rules.alamo.orders import texan_moves
from game.rules.alamo.orders.mexican_standing import Duty
from game.rules.alamo.orders.texan_routes import SPIKE_WITHIN
from game.rules.alamo.state import Gun, State
from game.ui.play.attending import Oversights

if TYPE_CHECKING:
    from game.ui.alamo.hand import AlamoHand

_NOTICE = 2  # turns before the Mexicans' move is made for them


def unmanned_guns(view: State) -> Oversights:
    men = list(view.texans.values())
    crews = texan_fire.crews(view, men)
    spare = len(men) - sum(map(len, crews.values()))
    silent = [gun for gun in view.guns if not gun.spiked and gun.id not in crews]
    if not any(texan_fire.crew_needed(view, gun) <= spare for gun in silent):
        return {}
    words = f"{counted(len(silent), 'gun is', 'guns are')} short of a crew, and cannot fire (AL-25)."
    return {("crews", view.wave): f"{words} Click a gun, then Make up the crew."}


def guns_in_peril(hand: "AlamoHand") -> Oversights:
    if not hand.view.loose:
        return {}
    after = hand.propose(texan_moves.carry_on).state
    within_reach = dict.fromkeys(spike.gun for spike in guns.may_spike(after, hand.seat))
    names = [after.terms.gun_name(gun) for gun in within_reach if _outnumbered(after, after.guns[gun])]
    if not names:
        return {}
    words = f"{capitalised(listed(names))} may soon be taken and turned on you (AL-29)."
    return {("spike", after.wave): f"{words} Click a gun to spike it while you can."}


def _outnumbered(state: State, gun: Gun) -> bool:
    mexicans, texans = (
        sum(bodies.gap(gun, man) <= SPIKE_WITHIN for man in men.values()) for men in (state.loose, state.texans)
    )
    return mexicans > max(texans, texan_fire.crew_needed(state, gun) - 1)


def stalled_columns(hand: "AlamoHand") -> Oversights:
    view, patience = hand.view, hand.terms.tunables.stall_assault
    tasks = hand.orders.mexican.in_force(view).columns
    waiting = any(task.duty in (Duty.HALT, Duty.GO) and view.units[unit].men for unit, task in tasks.items())
    if not waiting or hand.layout.clock.quiet_turns < patience - _NOTICE:
        return {}
    words = f"Columns are holding back, and after {patience} turns with no loss your move is made for you (AL-36)."
    return {("stall", view.wave): words}
