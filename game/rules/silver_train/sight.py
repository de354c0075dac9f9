"""Lines of sight, and what each side sees, hears and remembers (ST-13, ST-15)."""

from collections.abc import Collection, Iterable, Sequence

from game.boards.table import INCH, Spot, distances
from game.engine.staged import merged
from game.rules.silver_train.state import (
    IN_PLAY,
    NOBODY,
    SIDES,
    Fate,
    Figure,
    Intelligence,
    State,
    enemy_of,
)
from game.rules.silver_train.terms import Terms

REACH = 24 * INCH  # of sight
STUMBLING = 2 * INCH  # within which nobody stays hidden (ST-14)
SPOTTING = 6 * INCH  # within which a hidden group may be spotted


def in_sight(terms: Terms, observers: Sequence[Spot], spots: Sequence[Spot]) -> list[bool]:
    """Whether any of the observers has sight of each spot (ST-13)."""
    if not observers or not spots:
        return [False] * len(spots)
    found = distances(observers, spots).min(axis=0)
    seen = found <= terms.jungle_sight
    doubtful = (~seen & (found <= REACH)).nonzero()[0]
    if len(doubtful):
        farther = [spots[at] for at in doubtful.tolist()]
        seen[doubtful] = terms.forest.sight(observers, farther, REACH, terms.jungle_sight).any(axis=0)
    return list(seen.tolist())


def observers(state: State, side: str) -> list[Spot]:
    return [man.at for man in state.on_table(side)]


def perceived(state: State, side: str) -> tuple[list[int], list[int]]:
    """The figures not its own that a side sees, and the mules that it only hears (ST-15)."""
    eyes, groups = observers(state, side), state.groups
    loads = [load for load in state.loads() if not load.waiting and state.side_of(load) != side]
    figures = [man for man in state.on_table(enemy_of(side)) if not groups[man.group].hidden]
    figures += [load for load in loads if load.fate is not Fate.CARRIED]
    clear = in_sight(state.terms, eyes, [figure.at for figure in figures])
    seen = [figure.id for figure, visible in zip(figures, clear, strict=True) if visible]
    seen += [load.id for load in loads if load.fate is Fate.CARRIED and load.holder in seen]
    mules = [load for load in loads if load.fate is Fate.AFOOT and load.id not in seen]
    if not eyes or not mules:
        return sorted(seen), []
    nearest = distances(eyes, [mule.at for mule in mules]).min(axis=0).tolist()
    earshot = state.terms.tunables.bell_range * INCH
    return sorted(seen), [mule.id for mule, far in zip(mules, nearest, strict=True) if far <= earshot]


def as_heard(state: State, side: str, mule: Figure) -> Figure:
    """A bell tells its place, and no more."""
    known = state.knows[side].figures.get(mule.id)
    return Figure(mule.id, mule.x, mule.y, wounds=known.wounds if known else 0)


def remember(state: State, side: str, figures: Iterable[Figure]) -> None:
    known, fresh = state.knows[side], {figure.id: figure._replace(let_go=False) for figure in figures}
    state.knows[side] = known._replace(
        figures=merged(known.figures, fresh),
        when=merged(known.when, dict.fromkeys(fresh, state.turn)),
    )


def look(state: State, betrayed: Collection[int] = ()) -> None:
    """Brings both sides' knowledge up to date. The `betrayed` have fired, and are seen wherever they are."""
    terms = state.terms
    for side in SIDES:
        seen, heard = perceived(state, side)
        enemies = terms.men[enemy_of(side)]
        seen = sorted({*seen, *(n for n in betrayed if n in enemies and state.figures[n].fate is Fate.AFOOT)})
        others = [state.figures[n] for n in (*enemies, *terms.loads) if state.side_of(state.figures[n]) != side]
        shown = others if terms.open_table else [state.figures[number] for number in seen]
        heard = [] if terms.open_table else heard
        remember(state, side, [*shown, *(as_heard(state, side, state.figures[number]) for number in heard)])
        known = state.knows[side]
        kept = {number: each for number, each in known.figures.items() if _worth_keeping(state, side, each)}
        groups = sorted({each.group for each in shown if each.group != NOBODY and each.fate is Fate.AFOOT})
        state.knows[side] = Intelligence(
            kept,
            {number: known.when[number] for number in kept},
            {number: state.groups[number] for number in groups},
            tuple(seen),
            tuple(heard),
        )


def _worth_keeping(state: State, side: str, known: Figure) -> bool:
    """Deaths and the score are known to all, and a side needs no word of its own silver."""
    figure = state.figures[known.id]
    if state.terms.kits[known.id].mule:
        return figure.fate in IN_PLAY and state.side_of(figure) != side
    return figure.fate is not Fate.DEAD
