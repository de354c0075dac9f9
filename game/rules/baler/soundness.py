"""Whether a situation read from a file could have arisen under these terms."""

from game.boards.table.bearings import POINTS
from game.engine.soundness import insist, known, known_steps
from game.rules.baler import cards, wanderer
from game.rules.baler.sequence import STEPS
from game.rules.baler.state import (
    DUMMY,
    FORMATIONS,
    INSURRECTOS,
    OUTDOORS,
    SIDES,
    Fate,
    Kind,
    State,
    enemy_of,
    piece_numbers,
)

_PHASES = ("set_up", "waking", "movement", "fire", "close_combat", "morale", "collection", "over")


def check_sound(state: State) -> None:
    """Raises ValueError, naming the first thing that is wrong."""
    terms, rooms = state.terms, range(OUTDOORS, len(state.terms.town.buildings))
    known_steps(state.stack, STEPS, {name: [(side,) for side in SIDES] for name in ("deal", "deploy", "fire")})
    ends = [step.name for step in state.stack[:1]]
    insist(ends in ([], ["begin_turn"], ["end_turn"]), "its turn never comes to an end")
    setting_up = any(step.name in ("deal", "deploy") for step in state.stack)
    insist(not (setting_up and state.turn), "it is still being set up after the first turn has begun")
    known("phase", [state.phase], _PHASES[:-1] if state.stack else _PHASES[-1:])
    known("turn", [state.alarm], range(terms.tunables.turn_limit + 1))
    known("turn", [state.turn], range(terms.last_turn(state.alarm) + 1))
    known(
        "side", [*state.deployed, *state.passed, *state.hidden_shots, *(each.side for each in state.litter)], SIDES
    )
    known("card", [*state.deck, state.card or 0], cards.DECK)
    shape = [(unit.id, len(unit.men)) for unit in state.units]
    insist(shape == [(unit.id, len(unit.men)) for unit in terms.mustered], "its units are not the scenario's")
    known("building", (each.inside for each in state.litter), rooms)
    insist(all(terms.town.on_table(each.at) for each in state.litter), "something lies off the table")
    most = max(1000, 2 * sum(len(unit.men) for unit in terms.mustered))
    insist(
        all(0 <= count < most for each in state.litter for count in map(each.rifles_of, SIDES)),
        "a heap has an impossible number of rifles",
    )
    _check_pieces(state)
    _check_men(state)
    known("building", (charge.building for charge in state.charges), rooms)
    chargers = [state.pieces[charge.charger] for charge in state.charges if charge.charger in state.pieces]
    insist(all(each.face_up for each in chargers), "a marker is charging face down")
    insist(len(set(chargers)) == len(chargers), "a unit is charging twice")


def _check_men(state: State) -> None:
    """Each of the wounded is in one place, with his own side, and each prisoner with the other."""
    companies = state.terms.companies
    held = [(who, Fate.WOUNDED, heap.side) for heap in state.litter for who in heap.wounded]
    for unit in state.units:
        side = companies[unit.id].side
        held += [(who, Fate.WOUNDED, side) for who in unit.wounded]
        held += [(who, Fate.PRISONER, enemy_of(side)) for who in unit.prisoners]
        laden = (man for man in unit.men if not man.is_free)
        insist(all(man.fate is Fate.FIT for man in laden), "a man who is not fit has a load")
    fallen = [
        ((unit.id, number), man.fate, companies[unit.id].side)
        for unit in state.units
        for number, man in enumerate(unit.men)
        if man.fate in (Fate.WOUNDED, Fate.PRISONER)
    ]
    insist(sorted(held) == fallen, "its wounded and prisoners do not add up")


def _check_pieces(state: State) -> None:
    terms, real = state.terms, [piece.unit for piece in state.pieces.values() if piece.real]
    insist(len(set(real)) == len(real), "a unit has two markers")
    insist(list(state.pieces) == sorted(state.pieces), "its markers are out of order")
    for number, piece in state.pieces.items():
        insist(
            number == piece.id and 0 <= number < piece_numbers(INSURRECTOS).stop,
            "a marker has an impossible number",
        )
        known("unit", [piece.unit], (DUMMY, *terms.units_of[piece.side]))
        known("building", [piece.inside], range(OUTDOORS, len(terms.town.buildings)))
        known("facing", [piece.facing], range(POINTS))
        known("formation", [piece.formation], FORMATIONS[piece.side])
        trail = [-1 if each is None else each for each in (piece.last_x, piece.last_y)]
        came = piece.last_x is piece.last_y is None or terms.town.on_table((trail[0], trail[1]))
        insist(came and terms.town.on_table(piece.at), "a marker is off the table")
        insist((piece.kind is Kind.WANDERER) == (number == wanderer.PIECE), "a marker has an impossible number")
        if piece.indoors:
            insist(piece.at == terms.town.buildings[piece.inside].block.centre, "a marker is not in its building")
            insist(all(each.side == piece.side for each in state.within(piece.inside)), "enemies share a building")
        if piece.real:
            unit = state.units[piece.unit]
            insist(
                unit.fit
                and not unit.gone
                and unit.shown == piece.face_up
                and terms.companies[unit.id].kind is piece.kind,
                "a marker does not fit its unit",
            )
        else:
            insist(not piece.face_up, "a dummy is face up")
