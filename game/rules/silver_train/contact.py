"""Men who touch, and friends who crowd each other (ST-10, ST-11)."""

from collections.abc import Sequence

from game.boards.table import INCH, Spot, distances, shifted
from game.boards.table.bearings import POINTS, facing_towards, way_of
from game.boards.table.geometry import squared
from game.rules.silver_train.forest import Forest
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate, Figure, State, enemy_of
from game.rules.silver_train.terms import BASE

TOUCH = INCH  # ST-11
_NUDGES = (30, 55, BASE)  # how far a figure may be eased
_ASIDE = sorted(range(-10, 14, 2), key=abs)  # and which way, in points from straight back


def pairs(state: State) -> list[tuple[Figure, Figure]]:
    """Each Spaniard and raider in contact, the nearest first."""
    spanish, raiders = state.on_table(SPANISH), state.on_table(RAIDERS)
    rows, columns = (distances([man.at for man in spanish], [man.at for man in raiders]) <= TOUCH).nonzero()
    found = [(spanish[row], raiders[column]) for row, column in zip(rows.tolist(), columns.tolist(), strict=True)]
    return sorted(found, key=lambda pair: squared(pair[0].at, pair[1].at))


def note(state: State) -> list[Figure]:
    """Marks who is in contact and who no longer is, and returns the newcomers. They drop what they carry."""
    facings: dict[int, int] = {}
    for pair in pairs(state):
        for man, other in (pair, pair[::-1]):
            facings.setdefault(man.id, facing_towards(man.at, other.at, man.facing))
    fresh = []
    for man in (man for side in SIDES for man in state.men(side)):
        if man.id in facings and not man.contact:
            fresh.append(man._replace(contact=state.turn, facing=facings[man.id]))
            state.put(fresh[-1])
            for load in (load for load in state.held_by(man) if load.fate is Fate.CARRIED):
                state.put(load.loosed())
        elif man.contact and man.id not in facings:
            state.put(man._replace(contact=0))
    return fresh


def ease(state: State) -> None:
    """Parts friends who have ended on top of each other. Only those who have moved give way (ST-10)."""
    before = state.figures.copy()
    enemies = {side: [man.at for man in state.on_table(enemy_of(side))] for side in SIDES}
    for side in SIDES:
        men = state.men(side)
        figures = [each for each in (*men, *state.mules_of(*men)) if each.present]
        spots = {each.id: each.at for each in figures}
        crowded = (distances(list(spots.values()), list(spots.values())) < BASE).sum(axis=1) > 1
        for figure in reversed([each for each, close in zip(figures, crowded, strict=True) if close]):
            if figure.moved and not figure.contact:
                friends = [spot for number, spot in spots.items() if number != figure.id]
                x, y = spots[figure.id] = _elbow_room(state.terms.forest, figure, friends, enemies[side])
                state.put(figure._replace(x=x, y=y))
    for pair in pairs(state):  # Two enemies may each have given way towards the other.
        for man in pair:
            state.put(before[man.id])


def _elbow_room(forest: Forest, figure: Figure, friends: Sequence[Spot], enemies: Sequence[Spot]) -> Spot:
    """The handiest spot that is clearest of friends, on the same ground and out of contact."""
    best, most = figure.at, distances([figure.at], friends).min()
    if most >= BASE:
        return best
    behind = figure.facing + POINTS // 2  # so that nobody gains ground by it, if he can give way
    tried = [shifted(figure.at, way_of((behind + turn) % POINTS), far) for far in _NUDGES for turn in _ASIDE]
    room, ground = distances(tried, friends).min(axis=1).clip(max=BASE), forest.on_trail(figure.at)
    if enemies:
        room[distances(tried, enemies).min(axis=1) <= TOUCH] = 0
    for spot, space in zip(tried, room.tolist(), strict=True):
        if space > most and forest.on_table(spot) and forest.on_trail(spot) == ground:
            best, most = spot, space
    return best
