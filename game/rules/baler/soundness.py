"""Whether a situation read from a file could have arisen under these terms."""

from game.boards.table.bearings import POINTS
from game.engine.soundness import insist, known
from game.rules.baler import cards
from game.rules.baler.sequence import STEPS
from game.rules.baler.state import DUMMY, FIRST_ID, FORMATIONS, INSURRECTOS, OUTDOORS, SIDES, State

_PHASES = ("set_up", "waking", "movement", "fire", "close_combat", "morale", "collection", "over")


def check_sound(state: State) -> None:
    """Raises ValueError, naming the first thing that is wrong."""
    terms, rooms = state.terms, range(OUTDOORS, len(state.terms.town.buildings))
    known("step", (step.name for step in state.stack), STEPS)
    for step in state.stack:
        uses: list[object] = [(side,) for side in SIDES] if step.name in ("deal", "deploy", "fire") else [()]
        known(f"use of the step {step.name}", [step.args], uses)
    known("phase", [state.phase], _PHASES[:-1] if state.stack else _PHASES[-1:])
    known("turn", [state.turn, state.alarm], range(terms.tunables.turn_limit + 1))
    known(
        "side", [*state.deployed, *state.passed, *state.hidden_shots, *(each.side for each in state.litter)], SIDES
    )
    known("card", [*state.deck, state.card or 0], cards.DECK)
    shape = [(unit.id, len(unit.men)) for unit in state.units]
    insist(shape == [(unit.id, len(unit.men)) for unit in terms.mustered], "its units are not the scenario's")
    everyone = {(unit.id, man) for unit in state.units for man in range(len(unit.men))}
    known("man", (who for unit in state.units for who in unit.wounded + unit.prisoners), everyone)
    known("man", (who for each in state.litter for who in each.wounded), everyone)
    known("building", (each.inside for each in state.litter), rooms)
    insist(all(terms.town.on_table(each.at) for each in state.litter), "something lies off the table")
    insist(
        all(0 <= count < 1000 for each in state.litter for count in each[4:6]),
        "a heap has an impossible number of rifles",
    )
    known("building", (charge.building for charge in state.charges), rooms)
    _check_pieces(state)


def _check_pieces(state: State) -> None:
    terms, real = state.terms, [piece.unit for piece in state.pieces.values() if piece.real]
    insist(len(set(real)) == len(real), "a unit has two markers")
    for number, piece in state.pieces.items():
        insist(number == piece.id and 0 <= number < 2 * FIRST_ID[INSURRECTOS], "a marker has an impossible number")
        known("unit", [piece.unit], (DUMMY, *terms.units_of[piece.side]))
        known("building", [piece.inside], range(OUTDOORS, len(terms.town.buildings)))
        known("facing", [piece.facing], range(POINTS))
        known("formation", [piece.formation], FORMATIONS[piece.side])
        insist(terms.town.on_table(piece.at), "a marker is off the table")
        if piece.real:
            unit = state.units[piece.unit]
            insist(
                unit.fit and unit.shown == piece.face_up and terms.companies[unit.id].kind is piece.kind,
                "a marker does not fit its unit",
            )
        else:
            insist(not piece.face_up, "a dummy is face up")
