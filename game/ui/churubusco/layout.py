"""Where every counter lies, worked out from a scene."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.hexes import FACINGS, Entry, Grid, Hex
from game.caching import kept
from game.engine.events import Scene, pieces
from game.rules.churubusco import entries
from game.rules.churubusco.scene import Clock
from game.rules.churubusco.state import MEXICANS, US, Leader, Order, Standing, State, Status, Unit
from game.rules.churubusco.terms import Terms
from game.ui.brush import Point
from game.ui.churubusco import ground

COUNTER, MEDALLION = 0.73, 0.44  # of a hex's width; the second is a leader beside other counters
SIDES = (US, MEXICANS)
_FAN_ROW, _FAN_PITCH = 4, 0.9
_WAITING_PITCH = 1.2
_BESIDE = ((0.48, -0.1), (0.53, 0.18), (0.53, -0.38), (-0.5, -0.1))


class Token(NamedTuple):
    """A unit or a leader."""

    id: int
    leader: bool = False

    @property
    def key(self) -> str:
        return f"{'leader' if self.leader else 'unit'}:{self.id}"


def state_of(terms: Terms, scene: Scene) -> State:
    """As much of the position as a scene shows: enough to ask the rules about it."""
    clock = pieces(scene, "clock", Clock)[0]
    return State(
        terms=terms,
        turn=clock.turn,
        phase=clock.phase,
        crossed=clock.crossed,
        units=[unit._replace(status=Status(unit.status)) for unit in pieces(scene, "unit:", Unit)],
        leaders=[each._replace(status=Status(each.status)) for each in pieces(scene, "leader:", Leader)],
        brigades=[each._replace(order=Order(each.order)) for each in pieces(scene, "brigade:", Standing)],
        entries=tuple(map(str, scene["entries"])),
        cup=_numbers(scene["cup"]),
        drawn=_numbers(scene["drawn"]),
        acting=_numbers(scene["acting"]),
    )


def _numbers(piece: Sequence[object]) -> tuple[int, ...]:
    return tuple(each for each in piece if isinstance(each, int))


@kept(1)
def _bounds(terms: Terms) -> tuple[FRect, FRect]:
    """Of all that is shown, with room at the sides for arrivals, and of the centres of the hexes."""
    board = terms.board
    xs, ys = zip(*map(board.grid.centre, board.rim), strict=True)
    return ground.home(board).inflate(3.6, 0), FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def home_of(terms: Terms) -> FRect:
    return _bounds(terms)[0]


def corner_of(grid: Grid, here: Hex, facing: int) -> Point:
    """Just inside the corner of a hex that a facing points to."""
    x, y = Vector2(grid.centre(here)) + Vector2(0, -0.5).rotate(FACINGS[facing].degrees)
    return x, y


class Layout:
    """A pile is the tokens of one hex, topmost first. Each brigade of arrivals is a pile just off the map."""

    def __init__(self, state: State) -> None:
        self.state, self.terms, self.grid = state, state.terms, state.terms.board.grid
        self.home, self._field = _bounds(self.terms)
        self._rooms: dict[Hex, Point] = {}
        self.piles: dict[Hex, list[Token]] = {}
        self.waiting: dict[Hex, int] = {}  # the brigade in each pile of arrivals
        counters = self.terms.counters
        on_top = sorted(
            state.units, key=lambda u: (counters[u.id].is_gun, -counters[u.id].cohesion(u), -u.strength)
        )
        for unit in on_top:
            if unit.hex:
                self.piles.setdefault(unit.hex, []).append(Token(unit.id))
        for leader in reversed(state.leaders):
            if leader.status is Status.PRESENT:
                self.piles.setdefault(leader.hex, []).append(Token(leader.id, leader=True))
        for brigade in sorted(self.terms.brigades, key=lambda each: not each.leads):
            tokens = [Token(unit.id) for unit in state.members(brigade.id) if unit.status is Status.WAITING]
            if tokens and (entry := entries.entry_of(state, brigade.id)):
                here = -1 - brigade.id  # a number that no hex has
                earlier = sum(entries.entry_of(state, each) is entry for each in self.waiting.values())
                self._rooms[here] = self._waiting_room(entry, earlier)
                self.piles[here], self.waiting[here] = tokens, brigade.id
        self.hex_of = {token: here for here, pile in self.piles.items() for token in pile}
        self._clipped = [(here, place) for here in self.piles for place in self.medallions(here).values()]

    def _waiting_room(self, entry: Entry, earlier: int) -> Point:
        """Beside the entry's arrow: west of one at the top or foot of the map, and north of one at a side."""
        (x, y), field = self.grid.centre(entry.hexes[-1]), self._field
        ends = min(y - field.top, field.bottom - y)
        if min(x - field.left, field.right - x) < min(1, ends):
            out = 1.05 + _WAITING_PITCH * earlier
            place = (field.left - out if x < field.centerx else field.right + out - 0.4), y - 0.7
        else:
            x = self.grid.centre(entry.hexes[0])[0]
            place = x - 1.35 - _WAITING_PITCH * earlier, y + (1.35 if y > field.centery else -0.95)
        return FRect(0, 0, COUNTER, COUNTER).move_to(center=place).clamp(self.home).center

    def centre(self, here: Hex) -> Point:
        return self._rooms.get(here) or self.grid.centre(here)

    def box(self, *hexes: Hex) -> FRect:
        boxes = [FRect(0, 0, 1.1, 1.2).move_to(center=self.centre(here)) for here in hexes]
        return boxes[0].unionall(boxes[1:])

    def side_of(self, token: Token) -> str:
        return (self.terms.posts if token.leader else self.terms.counters)[token.id].side

    def medallions(self, here: Hex) -> dict[Token, Point]:
        """The leaders of a pile who are not its top counter, and where each is clipped to it."""
        (x, y), leaders = self.centre(here), [token for token in self.piles[here][1:] if token.leader]
        return {token: (x + east, y + south) for token, (east, south) in zip(leaders, _BESIDE, strict=False)}

    def stud(self, token: Token) -> Point:
        here = self.hex_of[token]
        if place := self.medallions(here).get(token):
            return place[0], place[1] + 0.22
        x, y = self.centre(here)
        out = 0.3 if token.leader else 0.39 + 0.04 * (len(self.piles[here]) > 1)
        return x - out, y - out

    def pile_at(self, place: Point) -> Hex | None:
        """The pile whose top counter, or one of whose leaders, is under a point."""
        half = COUNTER / 2 + 0.04
        near = (*self.waiting, self.grid.hex_at(place))
        for here in (each for each in near if each is not None and each in self.piles):
            x, y = self.centre(here)
            if abs(place[0] - x) <= half and abs(place[1] - y) <= half:
                return here
        return next(
            (here for here, centre in self._clipped if math.dist(place, centre) <= MEDALLION / 2),
            None,
        )

    def fan(self, here: Hex) -> tuple[FRect, dict[Token, Point]]:
        """A pile spread out: the tray that it lies on, and where each token is."""
        pile = self.piles[here]
        across = min(len(pile), _FAN_ROW)
        tray = FRect(0, 0, across * _FAN_PITCH, -(-len(pile) // across) * _FAN_PITCH)
        x, y = self.centre(here)
        tray = tray.move(x - _FAN_PITCH * ((across - 1) // 2 + 0.5), y - _FAN_PITCH / 2).clamp(
            self.home.inflate(0.2, 0.2)
        )
        places = [
            (tray.x + (number % across + 0.5) * _FAN_PITCH, tray.y + (number // across + 0.5) * _FAN_PITCH)
            for number in range(len(pile))
        ]
        places.sort(
            key=lambda place: abs(place[0] - x) + abs(place[1] - y) > _FAN_PITCH / 2
        )  # the top one stays put
        return tray.inflate(0.08, 0.08), dict(zip(pile, places, strict=True))
