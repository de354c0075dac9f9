"""The Legion's moves, gathered so that all who go the same way go by one command."""

from collections.abc import Sequence

from game.ai.camerone.agenda import Agenda
from game.rules.camerone import gallantry
from game.rules.camerone.commands import FallBack, March
from game.rules.camerone.french_moves import may_be_carried, may_move
from game.rules.camerone.orders.french_moves import casualties
from game.rules.camerone.passage import capacity, ways_from
from game.rules.camerone.retreat import open_rears
from game.rules.camerone.state import FRENCH, MEXICANS, Man, State


def exits(state: State, section: str) -> list[str]:
    """Where Frenchmen in a section could go in one move."""
    if state.holds(MEXICANS, section):
        return open_rears(state, FRENCH, section)
    ways = [way for way in ways_from(state, section) if capacity(state, FRENCH, way, way.beyond(section))]
    return list(dict.fromkeys(way.beyond(section) for way in ways))


class Detail:
    """Who is told off for what in one move. A man who is given a place, even his own, is not given another."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.bound: dict[int, str] = {}
        self.borne: dict[int, str] = {}
        self._reasons: dict[int, str] = {}

    def free(self, section: str) -> list[Man]:
        state = self.state
        return [man for man in state.men_in(section) if man.id not in self.bound and may_move(state, man)]

    def lying(self, section: str) -> list[Man]:
        """The casualties there whom nobody has been told to carry."""
        return [man for man in casualties(self.state, section) if man.id not in self.borne]

    def expected(self, section: str) -> list[Man]:
        """The fighting men who will be there."""
        places = self.bound | self.borne
        return [man for man in self.state.men if man.fighting and places.get(man.id, man.section) == section]

    def space(self, section: str) -> int:
        room = self.state.section(section).room
        return len(self.state.men) if room is None else max(0, room - len(self.expected(section)))

    def send(self, men: Sequence[Man], to: str, why: str, carrying: Sequence[Man] = ()) -> None:
        self._reasons.update((man.id, why) for man in men)
        self.bound.update((man.id, to) for man in men)
        self.borne.update((man.id, to) for man in carrying[: len(men)] if may_be_carried(man))

    def carry_out(self, agenda: Agenda) -> None:
        parties: dict[tuple[str, str], list[int]] = {}
        for man, to in self.bound.items():
            if (origin := self.state.men[man].section) != to:
                parties.setdefault((origin, to), []).append(man)
        for (origin, to), men in parties.items():
            carry = [man for man, goal in self.borne.items() if (self.state.men[man].section, goal) == (origin, to)]
            agenda.because(self._reasons[men[0]])
            _go(agenda, sorted(men), carry, to)


def _go(agenda: Agenda, men: list[int], carry: list[int], to: str) -> None:
    """Moves as many as can go. The last to leave take the wounded with them, or else one stays (CA-39)."""
    state = agenda.state
    origin = state.men[men[0]].section
    if not carry and (left := gallantry.abandoned(state, [state.men[man] for man in men], [])):
        carry = [] if state.holds(MEXICANS, to) else [man.id for man in left if may_be_carried(man)]
        men = men if carry else men[:-1]
    for count in range(len(men), 0, -1):
        party, burdens = tuple(men[:count]), tuple(carry[:count])
        if state.holds(MEXICANS, origin):
            if agenda.attempt(FallBack(party, to, burdens)):
                return
        elif any(
            agenda.attempt(March(party, way.id, burdens))
            for way in ways_from(state, origin)
            if way.beyond(origin) == to and count <= capacity(state, FRENCH, way, to)
        ):
            return
