"""Setting out the markers (BA-8 to BA-10). Until a side has finished, the other sees none of them."""

from collections.abc import Callable
from itertools import cycle, islice

from game.boards.table.bearings import POINTS, facing_towards
from game.boards.table.directions import by_compass
from game.boards.table.tabletop import spot_at
from game.engine.commands import Done, require
from game.engine.umpire import Umpire
from game.rules.baler import cards, routes
from game.rules.baler.commands import Deploy
from game.rules.baler.state import (
    DUMMY,
    FIRST_ID,
    FORMATIONS,
    INSURRECTOS,
    OUTDOORS,
    SPANISH,
    Formation,
    Kind,
    Piece,
    State,
)
from game.rules.baler.stations import NOT_IN_HOUSES, why_not_start
from game.rules.baler.terms import Terms
from game.rules.baler.town import Role
from game.wording import counted

Lot = Callable[[int], int]  # draws one of so many


def opening_state(terms: Terms) -> State:
    units = [unit._replace(asleep=terms.companies[unit.id].billet != OUTDOORS) for unit in terms.mustered]
    return State(terms=terms, units=units)


def dealt(terms: Terms, side: str, lot: Lot) -> list[Piece]:
    """A side's default deployment."""
    dummies = lot(terms.tables.dummy_die) + 1
    pieces = (
        [*_sleepers(terms, dummies), *_sentries(terms, lot)] if side == SPANISH else _bands(terms, dummies, lot)
    )
    return [piece._replace(id=number) for number, piece in enumerate(pieces, FIRST_ID[side])]


def _sleepers(terms: Terms, dummies: int) -> list[Piece]:
    """BA-8."""
    rooms = [(each.id, each.billet) for each in terms.companies if each.billet != OUTDOORS]
    rooms += [(DUMMY, room) for room in islice(cycle(terms.dummy_rooms), dummies)]
    return [Piece(0, Kind.CARD, *terms.town.buildings[room].block.centre, room, unit) for unit, room in rooms]


def _sentries(terms: Terms, lot: Lot) -> list[Piece]:
    """One of them is real (BA-9)."""
    posts = terms.scenario.spanish.sentries
    real = lot(len(posts))
    return [
        Piece(
            0,
            Kind.SENTRY,
            *spot_at(post.at),
            OUTDOORS,
            terms.sentry if at == real else DUMMY,
            by_compass(post.facing),
        )
        for at, post in enumerate(posts)
    ]


def _bands(terms: Terms, dummies: int, lot: Lot) -> list[Piece]:
    """West and east by turns, and the dummies in any places that are left (BA-10)."""
    west, east = list(terms.scenario.insurrectos.west), list(terms.scenario.insurrectos.east)
    bands = list(terms.units_of[INSURRECTOS])
    chosen = [
        (bands.pop(lot(len(bands))), edge.pop(lot(len(edge)))) for edge in islice(cycle((west, east)), len(bands))
    ]
    rest = west + east
    chosen += [(DUMMY, rest.pop(lot(len(rest)))) for _ in range(dummies)]
    starts = [(unit, spot_at(place)) for unit, place in sorted(chosen, key=lambda each: each[1])]
    return [
        Piece(0, Kind.CARD, *spot, OUTDOORS, unit, facing_towards(spot, terms.town.well), Formation.MASS)
        for unit, spot in starts
    ]


def deal(state: State, umpire: Umpire, side: str) -> None:
    pieces = dealt(state.terms, side, lambda lots: umpire.draw(lots, side))
    state.pieces |= {piece.id: piece for piece in pieces}
    dummies = sum(not piece.real and piece.kind is Kind.CARD for piece in pieces)
    umpire.report("dummies", f"You have {counted(dummies, 'dummy card')}", "BA-8", side=side, seen_by=(side,))


def deploy(state: State, command: Deploy, umpire: Umpire) -> None:
    side, town = cards.holder(state), state.terms.town
    require(command.places, "Name a marker to place.", "BA-8")
    for place in command.places:
        piece = cards.own_piece(state, side, place.piece)
        require(
            place.charge is None and (place.to is None or place.building == OUTDOORS),
            "Give each marker one place.",
            "BA-8",
        )
        require(OUTDOORS <= place.building < len(town.buildings), "There is no such building.", "BA-6")
        if place.to is not None or place.building != OUTDOORS:
            x, y = place.to or town.buildings[place.building].block.centre
            piece = piece._replace(x=x, y=y, inside=place.building)
        facing = piece.facing if place.facing is None else place.facing
        state.put(piece._replace(facing=facing, formation=place.formation or piece.formation))
    for place in command.places:
        _check_place(state, state.pieces[place.piece])
    umpire.report(
        "deploy", f"You place {counted(len(command.places), 'marker')}", "BA-8", side=side, seen_by=(side,)
    )


def _check_place(state: State, piece: Piece) -> None:
    terms, town = state.terms, state.terms.town
    require(piece.facing in range(POINTS), "There is no such facing.", "BA-14")
    require(piece.formation in FORMATIONS[piece.side], f"They do not fight in {piece.formation}.", "BA-14")
    if piece.side == SPANISH and piece.kind is Kind.CARD:
        housed = piece.indoors and town.buildings[piece.inside].role is not Role.HOUSE
        require(housed, NOT_IN_HOUSES, "BA-8")
        if piece.real and terms.options.billets == "printed":
            billet = terms.companies[piece.unit].billet
            require(piece.inside == billet, f"That unit sleeps in {town.called(billet)}.", "BA-8")
        if refusal := routes.why_not_enter(state, piece, piece.inside):
            raise refusal
        return
    if refusal := why_not_start(town, piece.kind, piece.at, indoors=piece.indoors):
        raise refusal


def finish(state: State, command: Done, umpire: Umpire) -> None:
    """The markers are numbered afresh by what the enemy can see of them, and by lot where they look alike."""
    side = cards.holder(state)
    pieces, shuffled = state.pieces_of(side), []
    while pieces:
        shuffled.append(pieces.pop(umpire.draw(len(pieces), side)))
    shuffled.sort(key=lambda piece: (piece.kind, piece.at, piece.facing * (piece.kind is Kind.SENTRY)))
    state.pieces |= {number: piece._replace(id=number) for number, piece in enumerate(shuffled, FIRST_ID[side])}
    state.deployed += (side,)
    state.stack.pop()
    umpire.report("deployed", f"The {side.title()} set out {counted(len(shuffled), 'marker')}", "BA-8", side=side)
