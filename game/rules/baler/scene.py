"""The raid as pieces to draw, for each side. Events carry these, so each record may gain fields only at its end.

The keys are `clock`, `piece:ID` (a `Piece`), `unit:ID` (a `Muster`, for units that the side knows), `litter:...` (a
`Heap`) and `charge:ID` (a `Charge`).
"""

from typing import NamedTuple

from game.caching import kept
from game.engine.events import Scene
from game.rules.baler.state import SIDES, Fate, Litter, Load, State, Unit
from game.rules.baler.terms import Rank, Terms
from game.rules.baler.view import known_pieces

_LOADS = {Load.NONE: "-", Load.WOUNDED: "w", Load.OWN_RIFLE: "r", Load.ENEMY_RIFLE: "e"}


class Clock(NamedTuple):
    turn: int
    phase: str
    alarm: int
    card: int | None
    viewer: str  # empty once all is shown


class Muster(NamedTuple):
    """`men` and `loads` have a letter for each fit man, from the front rank to the rear."""

    id: int
    men: str  # L for the leader, N for an NCO, and for a private r, s or b: rifle, spear or bolo
    loads: str  # w for a wounded man, r for a second rifle, e for an enemy's, g for a guard, or -
    killed: int
    wounded: int  # that it has with it
    prisoners: int
    asleep: bool
    routed: bool
    broken: bool
    pinned: int  # the turn for which it is
    panic: int
    gone: bool


class Heap(NamedTuple):
    x: int
    y: int
    inside: int
    side: str
    rifles: int
    wounded: int


@kept(256)
def muster(terms: Terms, unit: Unit) -> Muster:
    leader, order = terms.leader(unit), terms.standing(unit)

    def letter(man: int) -> str:
        if man == leader or terms.person((unit.id, man)).rank is Rank.NCO:
            return "L" if man == leader else "N"
        return "r" if terms.is_armed(unit, man) else "s" if terms.weapons(unit, man) else "b"

    loads = (
        "g" if unit.men[man].guard and unit.men[man].load is Load.NONE else _LOADS[unit.men[man].load]
        for man in order
    )
    return Muster(
        unit.id,
        "".join(map(letter, order)),
        "".join(loads),
        sum(man.fate is Fate.KILLED for man in unit.men),
        len(unit.wounded),
        len(unit.prisoners),
        unit.asleep,
        bool(unit.routed),
        unit.broken,
        unit.pinned,
        unit.panic,
        unit.gone,
    )


@kept(16)
def _musters(terms: Terms, units: tuple[Unit, ...], viewer: str) -> Scene:
    known = (each for each in units if each.shown or viewer in ("", terms.companies[each.id].side))
    return {f"unit:{unit.id}": muster(terms, unit) for unit in known}


@kept(16)
def _heaps(terms: Terms, litter: tuple[Litter, ...], viewer: str) -> dict[str, Heap]:
    heaps: dict[str, Heap] = {}
    for each in (each for each in litter if each.seen or viewer in ("", each.side)):
        key = f"litter:{each.x},{each.y},{each.side}"
        rifles, wounded = each.spanish_rifles + each.insurrecto_rifles, len(each.wounded)
        if below := heaps.get(key):
            rifles, wounded = rifles + below.rifles, wounded + below.wounded
        heaps[key] = Heap(each.x, each.y, each.inside, each.side, rifles, wounded)
    return heaps


def scene_of(state: State, side: str) -> Scene:
    """The same from a side's view as from the state."""
    viewer = "" if state.over else side
    return {
        "clock": Clock(state.turn, state.phase, state.alarm, state.card, viewer),
        **{f"piece:{number}": piece for number, piece in known_pieces(state, side).items()},
        **_musters(state.terms, tuple(state.units), viewer),
        **_heaps(state.terms, state.litter, viewer),
        **{f"charge:{charge.charger}": charge for charge in state.charges},
    }


def scenes(state: State) -> dict[str, Scene]:
    return {side: scene_of(state, side) for side in SIDES}
