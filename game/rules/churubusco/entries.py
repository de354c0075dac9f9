"""Coming on to the map (CH-10, CH-12, CH-13)."""

from game.boards.hexes import Entry, Hex, distance
from game.engine.commands import IllegalCommand
from game.rules.churubusco.ground import Way
from game.rules.churubusco.state import US, Spot, State, Status, Unit


def entry_of(state: State, brigade: int) -> Entry | None:
    formation = state.terms.brigades[brigade]
    name = formation.entry if formation.division is None else state.entries[formation.division]
    return state.terms.entry(name) if name else None


def why_closed(state: State, entry: Entry) -> IllegalCommand | None:
    """An entry has its first turn (CH-10), and a Mexican one waits for the river to be crossed (CH-13)."""
    if entry.side != US and state.terms.board.far_bank and not 0 < state.crossed < state.turn:
        return IllegalCommand("They may enter only in a turn after US troops have been over the river.", "CH-13")
    if state.turn < entry.first_turn:
        return IllegalCommand(f"That entry opens on turn {entry.first_turn}.", "CH-10")
    return None


def why_not_enter(state: State, unit: Unit) -> IllegalCommand | None:
    """Only so many units may use one entry in an activation (CH-12)."""
    entry, most = entry_of(state, state.terms.counters[unit.id].brigade), state.terms.tunables.entry_per_activation
    if entry is None:
        return IllegalCommand("That unit has no entry.", "CH-10")
    if state.entered.count(entry.id) >= most:
        return IllegalCommand(f"Only {most} units may use an entry in one activation.", "CH-12")
    return why_closed(state, entry)


def doorways(state: State, unit: Unit) -> dict[Spot, Way]:
    """The first steps open to a unit off the map: its entry, or else the closest free hex of the edge (CH-12)."""
    terms, counter = state.terms, state.terms.counters[unit.id]
    entry, board = entry_of(state, counter.brigade), terms.board
    if entry is None:
        return {}

    def way_in(here: Hex) -> Way | None:
        if state.holder(here) not in (None, counter.side) or terms.ground.is_high(Spot(here)):
            return None
        road = terms.tables.terrain.road if entry.road and here in entry.hexes else None
        cost = getattr(road, counter.arm.value) if road else terms.ground.cost_in(counter.arm, here)
        return Way(Spot(here), cost, None, bool(road)) if isinstance(cost, int) else None

    ways = [way for here in entry.hexes if (way := way_in(here))]
    if not ways:
        beyond = entry.hexes[0] in board.far_bank
        edge = [way for here in board.rim if (here in board.far_bank) == beyond and (way := way_in(here))]
        ways = sorted(edge, key=lambda way: (min(distance(way.to.hex, each) for each in entry.hexes), way.to))[:1]
    return {way.to: way for way in ways}


def bring_on(state: State, unit: Unit, here: Hex) -> None:
    """Counts a unit against its entry, and brings on the leaders who were waiting for it (CH-12)."""
    terms = state.terms
    brigade = terms.brigades[terms.counters[unit.id].brigade]
    if entry := entry_of(state, brigade.id):
        state.entered += (entry.id,)
        posts = [brigade.post, terms.posts[brigade.post].superior]
        used = [terms.entry(name) for name in state.entries]
        if entry.headquarters or not any(each.headquarters for each in used):
            posts.append(terms.army_post[brigade.side])
        for post in posts:
            if post is not None and state.leaders[post].status is Status.WAITING:
                state.leaders[post] = state.leaders[post]._replace(status=Status.PRESENT, hex=here)


def has_units_in_play(state: State, brigade: int) -> bool:
    """Whether any of a brigade is on the map, or free to enter it."""
    entry = entry_of(state, brigade)
    may_enter = entry is not None and not why_closed(state, entry)
    return any(unit.hex or (may_enter and unit.status is Status.WAITING) for unit in state.members(brigade))


def horse_may_be_wanted(state: State) -> bool:
    """Once the river is crossed. With no river, while any Mexican cavalry is on the map or free to enter."""
    if state.terms.board.far_bank:
        return bool(state.crossed)
    return any(
        has_units_in_play(state, each.id) for each in state.terms.brigades if each.cavalry and each.side != US
    )
