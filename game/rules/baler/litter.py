"""Rifles and wounded that are left lying (BA-33, BA-38, BA-39, BA-42)."""

from collections.abc import Iterable, Sequence

from game.boards.table import Spot
from game.engine.umpire import Umpire
from game.rules.baler import measure, telling
from game.rules.baler.state import INSURRECTOS, SPANISH, Fate, Litter, Load, Piece, State, Who
from game.wording import counted


def drop(state: State, piece: Piece, at: Spot, own: int = 0, enemy: int = 0, wounded: Sequence[Who] = ()) -> None:
    """So many of the piece's own side's rifles, and of the enemy's."""
    if own or enemy or wounded:
        spanish, others = (int(own), int(enemy)) if piece.side == SPANISH else (int(enemy), int(own))
        new = Litter(*at, piece.inside, piece.side, spanish, others, tuple(wounded), piece.face_up)
        state.litter = _heaped((*state.litter, new))


def take_up_wounded(state: State, piece: Piece) -> None:
    """Men with empty hands become bearers of those who have fallen since the last collection."""
    unit = state.units[piece.unit]
    if (unborne := len(unit.wounded) - unit.carrying(Load.WOUNDED)) > 0 and not unit.routed:
        for man in [man for man in state.terms.standing(unit) if unit.men[man].is_free][:unborne]:
            unit = unit.with_man(man, unit.men[man]._replace(load=Load.WOUNDED))
        state.put(unit)


def abandon(state: State, piece: Piece, umpire: Umpire, keeping: int = 0) -> None:
    """A unit leaves all its wounded but so many. Nobody is captured without being left first (BA-33)."""
    unit = state.units[piece.unit]
    if left := unit.wounded[keeping:]:
        state.put(unit._replace(wounded=unit.wounded[:keeping], disheartened=piece.side == INSURRECTOS))
        drop(state, piece, piece.at, wounded=left)
        if unit.fit:
            text = f"leaves {counted(len(left), 'wounded man', 'wounded men')} behind"
            telling.tell(state, umpire, piece, "abandon", text, "BA-39")


def free_prisoners(state: State, piece: Piece, umpire: Umpire, keeping: int = 0) -> None:
    unit = state.units[piece.unit]
    if freed := unit.prisoners[keeping:]:
        state.put(unit._replace(prisoners=unit.prisoners[:keeping]))
        set_fate(state, freed, Fate.FREED)
        telling.tell(state, umpire, piece, "freed", f"loses {counted(len(freed), 'prisoner')}", "BA-40")


def set_fate(state: State, men: Sequence[Who], fate: Fate) -> None:
    for number, man in men:
        state.put(state.units[number].with_man(man, state.units[number].men[man]._replace(fate=fate)))


def shed(state: State, piece: Piece, umpire: Umpire) -> None:
    """A unit drops all that it carries, and its prisoners go free."""
    abandon(state, piece, umpire)
    free_prisoners(state, piece, umpire)
    unit = state.units[piece.unit]
    drop(state, piece, piece.at, unit.carrying(Load.OWN_RIFLE), unit.carrying(Load.ENEMY_RIFLE))
    state.put(unit._replace(men=tuple(man._replace(load=Load.NONE, guard=False) for man in unit.men)))


def notice(state: State, umpire: Umpire) -> None:
    """What lies within sight's reach of any face-up unit is shown to both sides (BA-42)."""
    if found := [each for each in state.litter if not each.seen and _is_in_view(state, each)]:
        state.litter = _heaped(each._replace(seen=True) if each in found else each for each in state.litter)
        text = f"Rifles or wounded are seen lying in {state.terms.town.square(found[0].at)}"
        umpire.report("litter", text, "BA-42", x=found[0].x, y=found[0].y)


def _is_in_view(state: State, heap: Litter) -> bool:
    lying, units = measure.at_spot(state.terms.town, heap.at, heap.inside), state.pieces.values()
    return any(measure.gap(measure.body(state, each), lying) <= state.terms.sight for each in units if each.face_up)


def _heaped(things: Iterable[Litter]) -> tuple[Litter, ...]:
    """In order, with one heap for all that a side has dropped in one place and that the same eyes have seen."""
    heaps: dict[object, Litter] = {}
    for each in things:
        if old := heaps.get(key := (each.at, each.inside, each.side, each.seen)):
            each = old._replace(
                spanish_rifles=old.spanish_rifles + each.spanish_rifles,
                insurrecto_rifles=old.insurrecto_rifles + each.insurrecto_rifles,
                wounded=old.wounded + each.wounded,
            )
        heaps[key] = each
    return tuple(sorted(heaps.values()))
