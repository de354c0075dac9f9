"""Men who are hit, beaten or taken (BA-26, BA-38)."""

from game.boards.table.geometry import spot_of
from game.engine.umpire import Umpire
from game.rules.baler import cards, litter, ranks, telling
from game.rules.baler.state import DUMMY, Fate, Load, Man, Piece, State, Unit, Who
from game.rules.baler.terms import Rank, Terms

_FATAL_SUIT = "hearts"
_COURT = ("jack", "queen", "king")


def take_hits(state: State, number: int, hits: int, umpire: Umpire) -> None:
    """Each draws from a whole pack (BA-26)."""
    for _ in range(hits):
        piece = state.pieces[number]
        unit, stream = state.units[piece.unit], telling.stream(piece)
        if not unit.fit:
            break
        card = umpire.draw(len(cards.DECK), stream)
        men = exposed(state.terms, unit, card)
        fate = Fate.KILLED if cards.suit_of(card) == _FATAL_SUIT else Fate.WOUNDED
        man = men[umpire.draw(len(men), stream)]
        fall(state, piece, man, fate)
        state.put(state.units[unit.id].noting(hits=unit.tally.hits + 1))
        person = state.terms.person((unit.id, man))
        who = "" if len(unit.men) == 1 else "1 " if person.rank is Rank.PRIVATE else f"{person.name} "
        text = f"{who}{fate} ({cards.card_index(card)})"
        telling.tell(state, umpire, piece, "casualty", text, "BA-26", tersely=True, fate=fate.value)
    clear_away(state, number, umpire)


def exposed(terms: Terms, unit: Unit, card: int) -> list[int]:
    """The men on one of whom a card falls."""
    leader, people, rank = terms.leader(unit), terms.companies[unit.id].people, cards.rank_of(card)
    keys = [number for number in unit.fit if number != leader and terms.is_key(unit, number)]
    privates = [number for number in unit.fit if number != leader and number not in keys]
    leaders = [] if leader is None else [leader]
    led_by_nco = leader is not None and people[leader].rank is Rank.NCO
    last_nco = led_by_nco and all(people[number].rank is not Rank.NCO for number in keys)  # He is both.
    wanted = leaders if rank == "ace" else keys + leaders * last_nco if rank in _COURT else []
    return wanted or privates or keys or leaders


def fall(state: State, piece: Piece, number: int, fate: Fate) -> None:
    """His rifles drop where he stood. A wounded man stays with his unit."""
    terms, unit = state.terms, state.units[piece.unit]
    man, person = unit.men[number], terms.person((unit.id, number))
    at = piece.at if piece.indoors else spot_of(ranks.figures(state, piece)[terms.standing(unit).index(number)])
    litter.drop(state, piece, at, person.has_rifle + (man.load is Load.OWN_RIFLE), man.load is Load.ENEMY_RIFLE)
    unit = unit.noting(
        lost=unit.tally.lost + 1,
        leader_lost=unit.tally.leader_lost or number == terms.leader(unit),
        commander_lost=unit.tally.commander_lost or commander(state, piece.side) == (unit.id, number),
    )
    wounded = (*unit.wounded, (unit.id, number)) if fate is Fate.WOUNDED else unit.wounded
    state.put(unit.with_man(number, Man(fate))._replace(wounded=wounded))


def commander(state: State, side: str) -> Who | None:
    chain = state.terms.commanders[side]
    return next(((unit, man) for unit, man in chain if state.units[unit].men[man].fate is Fate.FIT), None)


def clear_away(state: State, number: int, umpire: Umpire) -> None:
    """If a unit has no man left. A marker stays, as a dummy."""
    piece = state.pieces.get(number)
    if piece and piece.real and not state.units[piece.unit].fit:
        litter.shed(state, piece, umpire)
        if piece.face_up:
            del state.pieces[number]
        else:
            state.put(piece._replace(unit=DUMMY))
        telling.tell(state, umpire, piece, "destroyed", "is no more", "BA-26")
