"""What each side knows (BA-42)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from game.boards.table.bearings import POINTS, facing_towards
from game.rules.baler import deployment
from game.rules.baler.state import (
    DUMMY,
    INSURRECTOS,
    OUTDOORS,
    SPANISH,
    UNKNOWN,
    Fate,
    Formation,
    Kind,
    Litter,
    Man,
    Piece,
    State,
    Unit,
    Who,
    contents,
    enemy_of,
    side_of_piece,
)

_STRANGER = (UNKNOWN, 0)
_RULED_OUT = 0.01  # a hunch so low outweighs a marker's being in a unit's billet


@dataclass(slots=True, kw_only=True)
class View(State):
    """A copy of the state with the secrets left out, so that every rule can be asked about it.

    An enemy marker's unit is UNKNOWN, and an enemy unit that has never been face up is as it mustered. The unit of
    any of its wounded who can be seen is UNKNOWN too.
    """

    side: str
    hunches: Mapping[int, float] = field(default_factory=dict, compare=False)  # for `imagine`, and a player's own


def outside_of(piece: Piece) -> Piece:
    """What the enemy sees."""
    if piece.face_up:
        return piece
    return piece._replace(unit=UNKNOWN, facing=piece.facing * (piece.kind is Kind.SENTRY), formation=Formation.OPEN)


def known_pieces(state: State, side: str) -> dict[int, Piece]:
    if state.over:
        return state.pieces.copy()
    return {
        number: piece if piece.side == side else outside_of(piece)
        for number, piece in state.pieces.items()
        if piece.side == side or piece.side in state.deployed
    }


def known_unit(state: State, side: str, unit: Unit) -> Unit:
    if state.terms.companies[unit.id].side == side or state.over:
        return unit
    if not unit.shown:
        return state.terms.mustered[unit.id]
    return unit._replace(rifles_first=False, wounded=_nameless(state, unit.wounded))


def _nameless(state: State, wounded: tuple[Who, ...]) -> tuple[Who, ...]:
    """The enemy's wounded do not say which marker they came from."""
    return tuple(who if state.units[who[0]].shown else _STRANGER for who in wounded)


def view_of(state: State, side: str) -> View:
    view = View(side=side, terms=state.terms, **contents(state))
    if not state.over:
        view.pieces, view.looked = known_pieces(state, side), frozenset()
        view.units = [known_unit(state, side, unit) for unit in state.units]
        view.litter = tuple(
            each if each.side == side else each._replace(wounded=_nameless(state, each.wounded))
            for each in state.litter
            if each.seen or each.side == side
        )
        view.loopholes = tuple(each for each in state.loopholes if side_of_piece(each[0]) == side)
    return view


def imagine(view: View, rng: Random) -> State:
    """A view's `hunches` give the chance that each marker is real, as the player has deduced it."""
    state, terms, enemy = view.copy(), view.terms, enemy_of(view.side)
    if view.over:
        return state
    if enemy in view.deployed:
        _deal_wounded(state, enemy, rng)
        _deal_identities(state, enemy, rng, view.hunches)
    elif view.stack[-1].args == (enemy,):
        state.pieces = dict(
            sorted(
                (state.pieces | {each.id: each for each in deployment.dealt(terms, enemy, rng.randrange)}).items()
            )
        )
    for unit in (state.units[number] for number in terms.units_of[enemy]):
        if not unit.shown and terms.companies[unit.id].billet != OUTDOORS:
            piece = state.piece_of(unit.id)
            abed = piece is None or (piece.indoors and not piece.flash and not piece.moved)
            state.put(unit._replace(asleep=abed and (not state.alarm or rng.random() < chance_asleep(state))))
    return state


def chance_asleep(state: State) -> float:
    """The chance that a unit sleeps on after the alarm."""
    tunables, since = state.terms.tunables, state.turn - state.alarm
    first = 1 - tunables.wake_at_alarm / 6
    return first if since == 0 else first * (1 - tunables.wake_next_turn / 6) if since == 1 else 0


def _deal_wounded(state: State, side: str, rng: Random) -> None:
    """Nameless wounded come from the strongest unseen unit. Any who have dropped from sight lie in a corner."""
    units = state.terms.units_of[side]
    hidden = [number for number in units if not state.units[number].shown]
    rng.shuffle(hidden)

    def named(who: Who) -> Who:
        if who != _STRANGER:
            return who
        unit = max((state.units[number] for number in hidden), key=lambda each: len(each.fit))
        state.put(unit.with_man(unit.fit[-1], Man(Fate.WOUNDED)))
        return unit.id, unit.fit[-1]

    state.litter = tuple(each._replace(wounded=tuple(map(named, each.wounded))) for each in state.litter)
    for unit in [unit for unit in state.units if _STRANGER in unit.wounded]:
        state.put(unit._replace(wounded=tuple(map(named, unit.wounded))))
    placed = {who for heap in state.litter for who in heap.wounded}
    placed |= {who for unit in state.units for who in unit.wounded}
    fates = (((number, at), man.fate) for number in units for at, man in enumerate(state.units[number].men))
    if strays := tuple(who for who, fate in fates if fate is Fate.WOUNDED and who not in placed):
        state.litter = (Litter(0, 0, OUTDOORS, side, wounded=strays), *state.litter)


def _deal_identities(state: State, side: str, rng: Random, hunches: Mapping[int, float]) -> None:
    """A marker that has flashed is real, and a printed billet has its own men in it while it has any marker."""
    terms, markers = state.terms, [piece for piece in state.pieces_of(side) if piece.unit == UNKNOWN]
    units = (state.units[number] for number in terms.units_of[side])
    hidden = [terms.companies[unit.id] for unit in units if unit.fit and not unit.shown]
    rng.shuffle(markers)
    rng.shuffle(hidden)
    if hunches:  # A race in which each runs at its odds.
        markers.sort(key=lambda each: rng.expovariate(1) * (1 / max(hunches.get(each.id, 0.5), 1e-6) - 1))
    for company in hidden:
        billet = company.billet if terms.options.billets == "printed" and company.billet != OUTDOORS else None
        likely = [
            (hunches.get(each.id, 0.5) < _RULED_OUT, each.inside != billet, not each.flash, at)
            for at, each in enumerate(markers)
            if each.kind is company.kind
        ]
        if likely:
            piece = markers.pop(min(likely)[-1])
            state.put(_posed(state, piece, rng)._replace(unit=company.id))
    for piece in markers:
        state.put(_posed(state, piece, rng)._replace(unit=DUMMY))


def _posed(state: State, piece: Piece, rng: Random) -> Piece:
    if piece.kind is Kind.SENTRY:
        return piece
    facing = rng.randrange(POINTS) if piece.side == SPANISH else facing_towards(piece.at, state.terms.town.well)
    return piece._replace(facing=facing, formation=Formation.MASS if piece.side == INSURRECTOS else Formation.OPEN)
