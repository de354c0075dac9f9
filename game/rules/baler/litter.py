"""Rifles and wounded that are left lying (BA-33, BA-38, BA-39, BA-42)."""

from collections.abc import Sequence

from game.boards.table import Spot
from game.engine.umpire import Umpire
from game.engine.wording import counted
from game.rules.baler import measure, telling
from game.rules.baler.state import INSURRECTOS, SPANISH, Fate, Litter, Load, Piece, State, Who


def drop(state: State, piece: Piece, at: Spot, own: int = 0, enemy: int = 0, wounded: Sequence[Who] = ()) -> None:
    """So many of the piece's own side's rifles, and of the enemy's."""
    if own or enemy or wounded:
        spanish, others = (own, enemy) if piece.side == SPANISH else (enemy, own)
        here = (*at, piece.inside, piece.side)
        old = next((each for each in state.litter if each[:4] == here and each.seen == piece.face_up), None)
        new = Litter(*at, piece.inside, piece.side, seen=piece.face_up) if old is None else old
        new = new._replace(
            spanish_rifles=new.spanish_rifles + spanish,
            insurrecto_rifles=new.insurrecto_rifles + others,
            wounded=(*new.wounded, *wounded),
        )
        state.litter = tuple(sorted((*(each for each in state.litter if each is not old), new)))


def dishearten(state: State, units: Sequence[int]) -> None:
    for number in units:
        if state.terms.companies[number].side == INSURRECTOS:
            state.put(state.units[number]._replace(disheartened=True))


def abandon(state: State, piece: Piece, umpire: Umpire, keeping: int = 0) -> None:
    """A unit leaves all its wounded but so many."""
    unit = state.units[piece.unit]
    if left := unit.wounded[keeping:]:
        state.put(unit._replace(wounded=unit.wounded[:keeping]))
        drop(state, piece, piece.at, wounded=left)
        dishearten(state, [unit.id, *(own for own, _ in left if _is_as_plain(state, piece, own))])
        telling.tell(
            state,
            umpire,
            piece,
            "abandon",
            f"leaves {counted(len(left), 'wounded man', 'wounded men')} behind",
            "BA-39",
        )


def _is_as_plain(state: State, piece: Piece, unit: int) -> bool:
    """A face-up band does not hear of what a marker did, since its gloom would give the marker away."""
    return piece.face_up or not state.units[unit].shown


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
    """What lies within sight's reach of any face-up unit is shown to both sides."""
    town, bodies = (
        state.terms.town,
        [measure.body(state, piece) for piece in state.pieces.values() if piece.face_up],
    )
    found = [
        each
        for each in state.litter
        if not each.seen
        and any(
            measure.gap(body, measure.at_spot(town, each.at, each.inside)) <= state.terms.sight for body in bodies
        )
    ]
    if found:
        state.litter = tuple(sorted(each._replace(seen=True) if each in found else each for each in state.litter))
        text = f"Rifles or wounded are seen lying in {town.square(found[0].at)}"
        umpire.report("litter", text, "BA-42", x=found[0].x, y=found[0].y)
