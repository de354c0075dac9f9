"""Men who touch, and friends who crowd each other (ST-10, ST-11)."""

from game.boards.table import INCH, distances, shifted
from game.boards.table.bearings import POINTS, facing_towards, way_of
from game.boards.table.geometry import squared
from game.rules.silver_train.giving import loosed
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate, Figure, State, enemy_of
from game.rules.silver_train.terms import BASE

TOUCH = INCH
_NUDGES = (30, 55, BASE)


def pairs(state: State) -> list[tuple[Figure, Figure]]:
    """Each Spaniard and raider in contact, the nearest first."""
    spanish, raiders = ([man for man in state.men(side) if not man.waiting] for side in (SPANISH, RAIDERS))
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
                state.put(loosed(load))
        elif man.contact and man.id not in facings:
            state.put(man._replace(contact=0))
    return fresh


def ease(state: State) -> None:
    """Parts friends who have ended on top of each other. It puts nobody on other ground, or next to an enemy."""
    forest, before = state.terms.forest, state.figures.copy()
    enemies = {side: [man.at for man in state.men(enemy_of(side)) if not man.waiting] for side in SIDES}
    for side in SIDES:
        men = state.men(side)
        figures = [each for each in (*men, *state.mules_of(*men)) if each.present]
        spots = {each.id: each.at for each in figures}
        crowded = (distances(list(spots.values()), list(spots.values())) < BASE).sum(axis=1) > 1
        for figure in reversed([each for each, close in zip(figures, crowded, strict=True) if close]):
            friends = [spot for number, spot in spots.items() if number != figure.id]
            if not figure.moved or figure.contact or min(squared(figure.at, each) for each in friends) >= BASE**2:
                continue
            behind = figure.facing + POINTS // 2  # so that nobody gains ground by it, if he can give way
            turns = sorted(range(-10, 14, 2), key=abs)
            tried = [shifted(figure.at, way_of((behind + turn) % POINTS), far) for far in _NUDGES for turn in turns]
            room = distances(tried, friends).min(axis=1).clip(max=BASE)
            if enemies[side]:
                room[distances(tried, enemies[side]).min(axis=1) <= TOUCH] = 0
            best, ground = distances([figure.at], friends).min(), forest.on_trail(figure.at)
            for spot, space in zip(tried, room.tolist(), strict=True):
                if space > best and forest.on_table(spot) and forest.on_trail(spot) == ground:
                    best, spots[figure.id] = space, spot
            state.put(figure._replace(x=spots[figure.id][0], y=spots[figure.id][1]))
    for pair in pairs(state):  # Two enemies may each have given way towards the other.
        for man in pair:
            state.put(before[man.id])
