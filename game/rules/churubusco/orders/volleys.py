"""Choosing shots."""

from collections.abc import Collection, Sequence

from game.boards.hexes import Hex, turns_between
from game.rules.churubusco import firing, odds, reach, shots
from game.rules.churubusco.commands import Fire, Move
from game.rules.churubusco.orders import marching
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.orders.standing import Combine
from game.rules.churubusco.state import Shot, State, Unit

WORTH_A_SHOT = 0.1  # the chance of a D or worse


def chance(state: State, shot: Shot) -> float:
    return odds.hurt_chance(state, shots.check_of(state, shot), state.units[shot.target])


def share_out(state: State, open_: Sequence[Shot], combine: Combine = "best") -> list[Shot]:
    """A shot for each unit, the best first. With "best", they combine if that should do more harm."""
    open_ = [shot for shot in open_ if combine != "apart" or len(set(_sources(state, shot))) == 1]
    chances = {shot: chance(state, shot) for shot in open_}
    units, alone = state.units, dict[int, float]()
    for shot, value in chances.items():
        if len(shot.firers) == 1:
            alone[shot.firers[0]] = max(value, alone.get(shot.firers[0], 0))

    def rank(shot: Shot) -> tuple[int, float, float, int, int]:
        """Troops in one hex have only one shot between them, so firing apart is worth the better of them."""
        apart: dict[int, float] = {}
        for number, source in zip(shot.firers, _sources(state, shot), strict=True):
            apart[source] = max(apart.get(source, 0), alone.get(number, 0))
        far = shots.reach(state, units[shot.firers[0]].hex, units[shot.target].hex)
        gain = round(chances[shot] - sum(apart.values()), 6)
        return (
            -len(shot.firers) * (combine == "together"),
            -gain,
            len(shot.firers) - chances[shot],
            far,
            units[shot.target].hex,
        )

    chosen: list[Shot] = []
    for shot in sorted(chances, key=rank):
        sources = {source for each in chosen for source in _sources(state, each)}
        if sources.isdisjoint(_sources(state, shot)):
            chosen.append(shot)
    return sorted(chosen, key=lambda shot: -chances[shot])


def _sources(state: State, shot: Shot) -> list[int]:
    """What is spent by each firer: a gun section's own shot, or the shot of a hex of troops."""
    return [-number if state.terms.counters[number].is_gun else state.units[number].hex for number in shot.firers]


def at_hex(
    state: State, units: Collection[int], there: Hex, target: int | None = None, combine: Combine = "best"
) -> list[Shot]:
    """What these units would fire at a hex in this step: at `target` if they may, or else at its lead unit."""
    open_ = [
        shot
        for shot in firing.open_shots(state)
        if state.units[shot.target].hex == there and all(number in units for number in shot.firers)
    ]
    named = [shot for shot in open_ if shot.target == target]
    troops = [shot for shot in open_ if not state.terms.counters[shot.target].is_gun]
    return share_out(state, named or troops or open_, combine)


def turns_to_bear(state: State, units: Sequence[Unit], there: Hex) -> list[Move]:
    """For troops who have no shot at a hex, the free turn of one corner that would give them one."""
    turns: dict[Hex, Move] = {}
    for unit in units:
        if shots.why_not_fire(state, unit, shots.Occasion.OWN) or shots.targets_in(state, unit, there):
            continue
        for facing in reach.turns_on_the_spot(state, unit):
            if turns_between(unit.facing, facing) == 1 and shots.targets_in(
                state, unit._replace(facing=facing), there
            ):
                turns[unit.hex] = Move(unit.id, (), facing)
    return list(turns.values())


def volley(proposal: Proposal, units: Collection[int], there: Hex, target: int | None = None) -> None:
    """The next shot of a volley at one hex."""
    for shot in at_hex(proposal.state, units, there, target, proposal.orders.combine)[:1]:
        proposal.attempt(Fire(*shot))


def plan(proposal: Proposal, sparing: Collection[int] = ()) -> list[Shot]:
    """The shots that standing orders would fire in this step: those that were aimed, then the rest."""
    state, orders = proposal.state, proposal.orders
    aims, leaving = orders.aims_now(state), {*sparing, *(errand.unit for errand in orders.errands)}
    open_ = firing.open_shots(state)

    def aimed(shot: Shot) -> bool:
        return all(number in aims and aims[number].hex == state.units[shot.target].hex for number in shot.firers)

    def free(number: int) -> bool:
        moving_on = state.step == "gun_fire" and number in leaving
        return number not in spoken_for and not moving_on and not marching.rests(state, orders, state.units[number])

    first = share_out(state, [shot for shot in open_ if aimed(shot)], orders.combine)
    spoken_for = {number for shot in first for number in shot.firers}
    rest = [shot for shot in open_ if orders.own_fire == "volley" and all(map(free, shot.firers))]
    return first + share_out(state, [shot for shot in rest if chance(state, shot) >= WORTH_A_SHOT], orders.combine)


def best_reply(state: State) -> Fire:
    return Fire(*max(firing.open_shots(state), key=lambda shot: (chance(state, shot), -len(shot.firers))))
