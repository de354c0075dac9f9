"""Who may pass along a link, and how many (CA-5, CA-6, CA-17)."""

from game.engine.commands import require
from game.rules.camerone.ground import OPENINGS, Kind, Way
from game.rules.camerone.state import FRENCH, Blaze, State, enemy_of
from game.wording import capitalised

ANY_NUMBER = 1_000_000
_NO_ENTRY = Blaze.ABLAZE, Blaze.GONE  # CA-37


def ways_from(state: State, section: str) -> list[Way]:
    """The links by which men can walk out of a section: all but the climbs, and breaches not yet made."""
    return [way for way in state.terms.ground.walks_at[section] if not way.unmade or way.id in state.breaches]


def is_open(state: State, way: Way) -> bool:
    if way.kind is Kind.DOOR:  # CA-37
        return any(state.blazes.get(end) is Blaze.RUIN for end in way.ends)
    return way.kind is Kind.OPEN


def is_obstacle(state: State, way: Way) -> bool:
    if way.kind in OPENINGS:
        return way.id in state.barricades
    return not is_open(state, way)


def suits_horses(state: State, way: Way) -> bool:
    return is_open(state, way) or (way.kind is Kind.GATE and way.id not in state.barricades)  # CA-16


def closed(state: State, section: str) -> bool:
    return state.blazes.get(section) in _NO_ENTRY


def room_left(state: State, side: str, section: str) -> int:
    room = state.section(section).room
    if room is None:
        return ANY_NUMBER
    if side == FRENCH:
        return max(0, room - len(state.french_in(section)))
    hiding = state.terms.scenario.mexicans.snipers if state.lurking == section else 0
    return max(0, room - state.mexicans_in(section) - hiding)


def contested(state: State, side: str, way: Way, to: str) -> bool:
    """Whether men who enter this way are marked as crossing (CA-17)."""
    return state.holds(enemy_of(side), to) and not is_open(state, way)


def width_left(state: State, side: str, way: Way, to: str) -> int:
    """How many more of a side may cross this link in this turn."""
    if contested(state, side, way, to):
        return max(0, way.width - state.crossed.get(_forcing(side, way, to), 0))
    if way.id in state.barricades:
        return max(0, state.terms.tunables.barricade_flow - state.crossed.get(_passing(side, way), 0))
    return ANY_NUMBER


def capacity(state: State, side: str, way: Way, to: str) -> int:
    return 0 if closed(state, to) else min(width_left(state, side, way, to), room_left(state, side, to))


def require_room(state: State, side: str, to: str, count: int) -> None:
    place = capitalised(str(state.section(to)))
    require(state.blazes.get(to) is not Blaze.GONE, f"{place} has burnt away.", "CA-37")
    require(not closed(state, to), f"{place} is ablaze: nobody may enter.", "CA-37")
    room = room_left(state, side, to)
    require(count <= room, f"{place} has room for only {room} more." if room else f"{place} is full.", "CA-5")


def pass_through(state: State, side: str, way: Way, to: str, count: int) -> None:
    """Counts men through a link, or refuses them."""
    left = width_left(state, side, way, to)
    how_many = f"Only {left} more" if left else "No more"
    if contested(state, side, way, to):
        require(count <= left, f"{how_many} can force {way} this turn.", "CA-17")
        tally(state, _forcing(side, way, to), count)
    if way.id in state.barricades:
        require(count <= left, f"{how_many} can get over the barricade this turn.", "CA-6")
        tally(state, _passing(side, way), count)


def tally(state: State, key: str, count: int) -> None:
    state.crossed[key] = state.crossed.get(key, 0) + count


def _forcing(side: str, way: Way, to: str) -> str:
    """The key in `State.crossed` of those who force a link. Each direction has its own width."""
    return f"{side} forced {way.id} {to}"


def _passing(side: str, way: Way) -> str:
    """And of those who get over a barricade, in either direction."""
    return f"{side} passed {way.id}"
