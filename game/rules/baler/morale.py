"""The morale phase (BA-32)."""

from game.engine.umpire import Umpire
from game.rules.baler import flight, litter, nerve, panic, telling
from game.rules.baler.nerve import Test
from game.rules.baler.state import Formation, Piece, State

_HALF, _QUARTER = 1 / 2, 1 / 4  # of those that a unit began with
_PINNING_HITS = 2


def morale(state: State, umpire: Umpire) -> None:
    """Rallies, then tests, then panic (BA-32)."""
    state.phase, running = "morale", [piece for piece in state.in_roster_order() if state.units[piece.unit].routed]
    for piece in running:
        _rally(state, piece, umpire)
    for number in [piece.id for piece in state.in_turn() if piece not in running]:
        if number in state.pieces and (test := due(state, state.pieces[number])):
            _test(state, state.pieces[number], test, umpire)
    for piece in state.in_roster_order() if state.firing else ():
        panic.night_noises(state, piece, umpire)
    litter.notice(state, umpire)


def _rally(state: State, piece: Piece, umpire: Umpire) -> None:
    unit = state.units[piece.unit]
    if unit.routed < state.turn and nerve.passes(state, umpire, piece, "rally", "rallies", "runs on"):
        state.put(unit._replace(routed=0))


def due(state: State, piece: Piece) -> Test | None:
    """The first of the three tests that a unit has cause for (BA-32)."""
    unit = state.units[piece.unit]
    tally, mustered = unit.tally, len(unit.men)
    if unit.asleep or unit.routed or unit.broken:
        return None
    if tally.lost and len(unit.fit) <= _HALF * mustered:
        return "major"
    headless = any(state.units[each].tally.commander_lost for each in state.terms.units_of[piece.side])
    if tally.leader_lost or tally.lost >= _QUARTER * mustered or headless:
        return "critical"
    return "pinned" if tally.hits >= _PINNING_HITS else None


def _test(state: State, piece: Piece, test: Test, umpire: Umpire) -> None:
    if nerve.passes(state, umpire, piece, test, f"passes a {test} morale test", f"fails a {test} morale test"):
        return
    unit = state.units[piece.unit]
    if test == "major":
        state.put(unit._replace(broken=True))
        telling.tell(state, umpire, piece, "broken", "is broken", "BA-35")
    elif test == "critical" and not piece.indoors:
        flight.rout(state, piece.id, umpire)
    else:
        state.put(unit._replace(pinned=state.turn + 1))
        state.put(piece if piece.indoors else piece._replace(formation=Formation.PRONE))
        telling.tell(state, umpire, piece, "pinned", "is pinned", "BA-32")
