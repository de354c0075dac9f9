"""A commander's reading of his view: who is where, in what strength, and how the score stands."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from game.ai.baler import belief, odds
from game.ai.baler.belief import Guess
from game.ai.baler.doctrine import Doctrine, Stance
from game.ai.baler.nerves import Nerve
from game.ai.chances import chance_of
from game.boards.table import hundredths
from game.caching import kept
from game.rules.baler import duels, nerve, shots, victory
from game.rules.baler.alarm import chance_asleep
from game.rules.baler.state import (
    FIRST_ID,
    FORMATIONS,
    INSURRECTOS,
    OUTDOORS,
    SIDES,
    SPANISH,
    Formation,
    Kind,
    Load,
    Piece,
    State,
    Unit,
    enemy_of,
)
from game.rules.baler.terms import Terms
from game.rules.baler.view import View

_UNLIKELY = 0.12  # a marker with less chance of being real is left out of account
_HOMEWARD = 0.7  # the share of captured rifles that get off the table
_COMMANDER, _LONE_MAN = 1.5, 2.5  # more at stake in a fight
_BEST_HAUL = 0.6  # the points that a man can be hoped to win from a garrison that is awake
_RECKLESS = 0.5
_BOLDEST, _WARIEST, _LEAD = 0.9, 2.0, 15  # the limits of caution, and the points that move it by one


class Party(NamedTuple):
    """A unit, or what a marker may be. A marker's piece has been given a unit that it may stand for."""

    piece: Piece
    men: int
    chance: float  # that it is real
    asleep: float
    closes: float  # in a charge; nought if it will not be making one
    stands: tuple[float, float]  # outdoors, and in a building
    stake: float  # what a rout would cost its side
    rifles: float  # that can be expected to fire
    hits: tuple[float, ...]  # for each shot, by class of target
    range: int
    nerve: Nerve


class _Mettle(NamedTuple):
    """What a unit can do, wherever it stands."""

    men: int
    armed: int
    closes: float
    stands: tuple[float, float]
    steady: float  # in a critical test
    hits: tuple[float, ...]
    range: int


@kept(256)
def _mettle(terms: Terms, unit: Unit) -> _Mettle:
    def passes(test: nerve.Test, *, indoors: bool = False) -> float:
        return chance_of(nerve.check_of(terms, unit, test, indoors=indoors), nerve.PASSES)

    weapon = terms.tables.weapons[terms.companies[unit.id].troops.weapon]
    return _Mettle(
        len(unit.fit),
        sum(terms.is_armed(unit, man) for man in unit.fit),
        passes("charge") * (passes("leaderless_move") if terms.leader(unit) is None else 1),
        (passes("stand"), passes("stand", indoors=True)),
        passes("critical"),
        tuple(max(0, shots.number_needed(terms, weapon, grade)) / shots.DIE for grade in range(len(shots.CLASSES))),
        hundredths(weapon.range),
    )


@kept(512)
def _duel(terms: Terms, ours: Unit, theirs: Unit, formation: Formation, inside: int, *, asleep: bool) -> float:
    """A charger's chance, between two privates."""
    state = State(terms=terms, units=list(terms.mustered))
    state.put(ours._replace(asleep=False))
    state.put(theirs._replace(asleep=asleep))
    side = terms.companies[ours.id].side
    charger = Piece(FIRST_ID[side], Kind.CARD, 0, 0, OUTDOORS, ours.id, formation=close_order(side))
    defender = Piece(FIRST_ID[enemy_of(side)], Kind.CARD, 0, 0, inside, theirs.id, formation=formation)
    return float(duels.chance(duels.check(state, charger, len(ours.men) // 2, defender, len(theirs.men) // 2)))


@kept(8192)
def _assault(
    terms: Terms, chargers: tuple[odds.Charger, ...], defenders: tuple[odds.Defender, ...], booty: odds.Booty
) -> odds.Outcome:
    return odds.assault(chargers, defenders, booty)


class Outlook:
    def __init__(self, view: View, doctrine: Doctrine, guesses: Mapping[int, Guess]) -> None:
        self.view, self.doctrine, self.guesses = view, doctrine, guesses
        self.side, self.terms, self.town = view.side, view.terms, view.terms.town
        self.turns_left = victory.last_turn(view) - view.turn  # after this one
        self._booty = {
            side: odds.Booty(
                self.rifle_worth(side), self.rifle_worth(enemy_of(side)), self.terms.tunables.prisoner_points
            )
            for side in SIDES
        }

    @cached_property
    def friends(self) -> list[Party]:
        return [self._party(piece) for piece in self.view.in_roster_order(self.side)]

    @cached_property
    def foes(self) -> list[Party]:
        """The markers in one building count as the units that they are likely to add up to."""
        view, heaps = self.view, dict[object, list[Piece]]()
        found = [self._party(piece) for piece in view.in_roster_order(enemy_of(self.side))]
        for marker in belief.markers(view):
            key = (marker.inside, self.guesses[marker.id].units) if marker.indoors else marker.id
            heaps.setdefault(key, []).append(marker)
        for heap in heaps.values():
            units, real = self.guesses[heap[0].id].units, sum(self.guesses[each.id].chance for each in heap)
            heap.sort(key=lambda each: -self.guesses[each.id].chance)
            count = ceil(real - _UNLIKELY)
            for marker, unit in zip(heap[:count], units, strict=False):
                men = sum(len(view.units[each].men) for each in units) // len(units)
                party = self._party(marker._replace(unit=unit), round(min(1, real / count), 1))
                found.append(party if count == len(units) else party._replace(men=men))
        return found

    def _party(self, piece: Piece, chance: float = 1.0) -> Party:
        unit, asleep = self.view.units[piece.unit], self._asleep(piece)
        mettle = _mettle(self.terms, unit)
        shaken = unit.routed or unit.broken or unit.pinned > self.view.turn or piece.formation is Formation.PRONE
        stake = self.doctrine.rout * mettle.men + len(unit.wounded)
        stake += self.terms.tunables.prisoner_points * len(unit.prisoners)
        stake += self.rifle_worth(piece.side) * unit.carrying(Load.ENEMY_RIFLE)
        stake += _COMMANDER * any(number == unit.id for number, _ in self.terms.commanders[piece.side][:1])
        fails = 0.0 if asleep == 1 or unit.routed or unit.broken else 1 - mettle.steady
        return Party(
            piece,
            mettle.men,
            chance,
            asleep,
            0.0 if shaken else mettle.closes,
            (1.0, 1.0) if unit.routed else mettle.stands,
            stake + _LONE_MAN * (piece.kind is not Kind.CARD),
            0 if unit.routed else chance * (1 - asleep) * mettle.armed,
            mettle.hits,
            mettle.range,
            Nerve(max(1, ceil(len(unit.men) / 4) - unit.tally.lost), mettle.men - len(unit.men) // 2, fails),
        )

    def _asleep(self, piece: Piece) -> float:
        if piece.face_up or piece.side == self.side:
            return float(self.view.units[piece.unit].asleep)
        if piece.side != SPANISH or piece.kind is not Kind.CARD or not piece.indoors or piece.flash or piece.moved:
            return 0.0
        return round(chance_asleep(self.view), 2) if self.view.alarm else 1.0

    def rifle_worth(self, side: str) -> float:
        return 1 + _HOMEWARD * (self.terms.tunables.rifle_points - 1) * (side == INSURRECTOS)

    @cached_property
    def lead(self) -> int:
        """By how much the side would win if the raiders went home now, as far as it knows."""
        view, tunables = self.view, self.terms.tunables
        margin = victory.margin(view)
        carried = sum(
            view.units[each.unit].carrying(Load.ENEMY_RIFLE) for each in view.in_roster_order(INSURRECTOS)
        )
        margin -= carried * (tunables.rifle_points - 1)
        margin += 2 * tunables.billet_points * victory.billets(view, INSURRECTOS)
        margin += sum(
            heap.insurrecto_rifles + len(heap.wounded) * (heap.side == INSURRECTOS) for heap in view.litter
        )
        return margin if self.side == SPANISH else -margin

    @cached_property
    def hopeless(self) -> bool:
        """Whether the men still fighting are too few to make up the points."""
        men = sum(each.men for each in self.friends if not self.view.units[each.piece.unit].broken)
        return self.doctrine.counts and self.lead + _BEST_HAUL * men < 0

    @cached_property
    def caution(self) -> float:
        """What a point lost weighs against one gained. The side that is behind must gamble, and more so late."""
        if self.doctrine.stance is Stance.PRESS:
            return _RECKLESS
        if not self.doctrine.counts or self.hopeless:
            return 1.0
        late = self.view.turn / (self.view.turn + self.turns_left)
        return min(_WARIEST, max(_BOLDEST, 1 + late * self.lead / _LEAD))

    def assault(
        self, chargers: Sequence[tuple[Party, float]], defenders: Sequence[Party], inside: int
    ) -> odds.Outcome:
        """Each charger comes with its chance of reaching, and the defenders are taken to be `inside`."""
        if not chargers:
            return odds.Outcome()
        first = chargers[0][0].piece
        return _assault(
            self.terms,
            tuple(
                odds.Charger(each.men, round(reaches * each.closes, 1), each.stake) for each, reaches in chargers
            ),
            tuple(self._defender(first, each, inside) for each in defenders),
            self._booty[first.side],
        )

    def _defender(self, charger: Piece, party: Party, inside: int) -> odds.Defender:
        units, indoors = self.view.units, inside != OUTDOORS
        room = self.town.church if indoors else OUTDOORS  # Any building serves alike in a duel.
        pair = self.terms, units[charger.unit], units[party.piece.unit], party.piece.formation, room
        awake, abed = _duel(*pair, asleep=False), _duel(*pair, asleep=True) if party.asleep else 0
        return odds.Defender(party.men, party.chance, party.asleep, party.stands[indoors], awake, abed, party.stake)


def close_order(side: str) -> Formation:
    return FORMATIONS[side][0]
