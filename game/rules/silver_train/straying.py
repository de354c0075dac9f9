"""Guides, and getting lost without one (ST-12)."""

from collections.abc import Sequence

from game.boards.table import INCH, Spot, distances, hundredths, shifted
from game.boards.table.bearings import way_of
from game.boards.table.directions import HOURS, by_clock
from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.silver_train import ranks
from game.rules.silver_train.state import Deed, Figure, Order, State, enemy_of
from game.rules.silver_train.terms import Terms

GUIDING = 3 * INCH  # within which a native serves a group
_BEYOND_ANY_MOVE = 40 * INCH
_CLOCK = Table("1 o'clock", tuple((hour, f"{hour} o'clock") for hour in range(2, HOURS + 1)))


def astray(terms: Terms, spots: Sequence[Spot]) -> bool:
    """Whether any of the spots is in the jungle, and too far from every major trail."""
    jungle = [spot for spot in spots if not terms.forest.on_trail(spot)]
    return bool(jungle) and terms.forest.major_ways.gaps(jungle).max() > hundredths(terms.tables.lost_beyond)


def figures_of(state: State, group: int) -> list[Figure]:
    men = state.members(group)
    return [*men, *state.mules_of(*men)]


def is_guided(state: State, group: int) -> bool:
    guides = [man.at for man in state.men(state.terms.side_of(group)) if state.terms.kits[man.id].native]
    return bool(guides) and distances(guides, [each.at for each in figures_of(state, group)]).min() <= GUIDING


def is_lost(state: State, group: int) -> bool:
    return astray(state.terms, [each.at for each in figures_of(state, group)]) and not is_guided(state, group)


def lose_the_way(state: State, umpire: Umpire, order: Order) -> Order:
    """What a lost group does in place of its order. The enemy is told if he sees any of its men."""
    group, side = order.group, state.terms.side_of(order.group)
    roll = umpire.roll(Check("ST-12", _CLOCK, sides=HOURS, stream=f"{side}/lost"))
    watched = any(state.figures[man.id].group == group for man in state.enemies_seen_by(enemy_of(side)))
    text, note = f"{state.terms.does(group, 'is')} lost without a guide.", f"towards {roll.outcome}"
    seen_by = None if watched else (side,)
    umpire.report("lost", text, "ST-12", note=note, side=side, roll=roll, seen_by=seen_by, group=group)
    return _wandering(state, order, roll.dice[0])


def _wandering(state: State, order: Order, hour: int) -> Order:
    """A full move towards that hour, as far as the table's edge."""
    start, way = ranks.head(state, order.group), way_of(by_clock(hour))
    room = [
        (size * (part > 0) - at) / part
        for at, part, size in zip(start, way, state.terms.forest.size, strict=True)
        if part
    ]
    end = state.terms.forest.clamped(shifted(start, way, max(0, min(_BEYOND_ANY_MOVE, *room))))
    return Order(order.group, Deed.MOVE, (end,), leave_loads=order.leave_loads)
