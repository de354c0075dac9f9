"""A position built by hand, and played through a real match with scripted dice.

Places are in inches, buildings go by their names on the map, and pieces by the numbers below.
"""

from functools import cache

from game.engine.dice import ScriptedDice
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.baler import cards, litter
from game.rules.baler import commands as c
from game.rules.baler.battle import Baler
from game.rules.baler.state import (
    DUMMY,
    INSURRECTOS,
    OUTDOORS,
    SIDES,
    SPANISH,
    Fate,
    Formation,
    Kind,
    Man,
    Piece,
    side_of_piece,
)
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario
from tests.rules.fields import Witnessed, at, refused

N, NE, E, SE, S, SW, W, NW = range(0, 24, 3)
MASS, LINE, OPEN, PRONE = Formation
HQ, PLATOON, SECTION, GUARD, SENTRY, WANDERER = 0, 1, 2, 3, 4, 99
LIBERTADS, TIGRES, AGUILAR, BIENEVIDOS = 100, 101, 102, 103
DECOY, FEINT = 20, 120  # a Spanish dummy and an Insurrecto one. So is any other number
UNITS = (HQ, PLATOON, SECTION, GUARD, SENTRY, WANDERER, LIBERTADS, TIGRES, AGUILAR, BIENEVIDOS)  # the roster
CHURCH, STATION, SCHOOL = "san_luis", "police_station", "schoolhouse"
COMANDANCIA, TEACHERS = "comandancia", "teachers_house"
_STOP = Step("deploy", (SPANISH,))  # a decision that keeps the match from running on


@cache
def shipped():
    return open_battle(read_scenario(find_scenario("baler")))


@cache
def rules_with(**settings):
    """The shipped battle, with some options or tunables changed."""
    if not settings:
        return shipped().rules
    return Baler(shipped().rules.scenario.with_settings(settings), shipped().plan)


def room(name):
    return rules_with().terms.town.named(name)


def march(piece, place=None, **how):
    """To a place, into a building, or nowhere."""
    if isinstance(place, str):
        return c.March(piece, building=room(place), **how)
    return c.March(piece, place and at(*place), **how)


def move(piece, place=None, **how):
    return c.Move((march(piece, place, **how),))


def charge(piece, target, **how):
    return move(piece, charge=target, **how)


def target(what):
    """A piece's number, a building's name, or a target."""
    if isinstance(what, c.Target):
        return what
    return c.Target("building", room(what)) if isinstance(what, str) else c.Target("piece", what)


def fire(piece, *targets):
    return c.Fire(piece, tuple(map(target, targets)))


def card(name):
    """The face of the die that draws it from a full deck."""
    return 1 + next(each for each in cards.DECK if cards.card_name(each) == name)


class _Dice(ScriptedDice):
    """Spotting has a script of its own. With none, every look is a 1, which spots only at an inch."""

    def __init__(self, faces, looks):
        super().__init__(*faces)
        self.looks = None if looks is None else ScriptedDice(*looks)

    def _face(self, sides, stream, number):
        if not stream.endswith("spotting"):
            return super()._face(sides, stream, number)
        return self.looks.roll(sides) if self.looks else 1


class Field(Witnessed):
    """The town with nobody in it, on turn 3, the alarm given on turn 1. `state` is replaced by every play."""

    def __init__(self, turn=3, alarm=1, **settings):
        self.rules = rules_with(**settings)
        self.terms, self.town = self.rules.terms, self.rules.terms.town
        self.state = state = self.rules.start()
        state.units, state.deployed = list(self.terms.mustered), SIDES
        state.turn, state.alarm, state.phase, state.stack = turn, alarm, "movement", [_STOP]
        self.events, self.match = [], None

    # Placing

    def put(self, piece, place, facing=N, formation=OPEN, *, up=True, kind=None, **marks):
        """At a place or in a building. A unit is face up unless `up` is false. The marks are the unit's."""
        unit = UNITS.index(piece) if piece in UNITS else DUMMY
        kind = kind or (Kind.CARD if unit == DUMMY else self.terms.companies[unit].kind)
        inside = room(place) if isinstance(place, str) else OUTDOORS
        x, y = at(*place) if inside == OUTDOORS else self.town.buildings[inside].block.centre
        placed = Piece(piece, kind, x, y, inside, unit, facing, formation, up and unit != DUMMY)
        self.state.pieces = dict(sorted((self.state.pieces | {piece: placed}).items()))
        return self if unit == DUMMY else self.mark(piece, shown=up, **marks)

    def hide(self, piece, place, facing=N, formation=OPEN, **marks):
        return self.put(piece, place, facing, formation, up=False, **marks)

    def mark(self, piece, **marks):
        self.state.put(self.unit(piece)._replace(**marks))
        return self

    def token(self, piece, **marks):
        """Marks the piece, and not its unit."""
        self.state.put(self.piece(piece)._replace(**marks))
        return self

    def tally(self, piece, **counts):
        self.state.put(self.unit(piece).noting(**counts))
        return self

    def kill(self, piece, *men):
        """In some earlier turn. The leader is man 0, and the NCOs come next."""
        for man in men:
            self.state.put(self.unit(piece).with_man(man, Man(Fate.KILLED)))
        return self

    def keep(self, piece, *men):
        """Kills all the others."""
        return self.kill(piece, *(man for man in self.unit(piece).fit if man not in men))

    def wound(self, piece, *men):
        """They are with their unit, which has not yet found bearers for them."""
        unit = self.unit(piece)
        for man in men:
            unit = unit.with_man(man, Man(Fate.WOUNDED))._replace(wounded=(*unit.wounded, (unit.id, man)))
        self.state.put(unit)
        return self

    def load(self, piece, load, *men):
        for man in men:
            self.state.put(self.unit(piece).with_man(man, Man(load=load)))
        return self

    def strew(self, piece, place, own=0, enemy=0, wounded=(), *, seen=True):
        """Rifles, and wounded men of this unit, that it once left at a place or in a building."""
        inside = room(place) if isinstance(place, str) else OUTDOORS
        spot = at(*place) if inside == OUTDOORS else self.town.buildings[inside].block.centre
        men = [(UNITS.index(piece), man) for man in wounded]
        litter.set_fate(self.state, men, Fate.WOUNDED)
        litter.drop(self.state, Piece(piece, Kind.CARD, *spot, inside, face_up=seen), spot, own, enemy, men)
        return self

    # Playing. All the `dice` must be rolled, and no others; so must the spotting dice, if `looks` are given.
    # With a `seed` in their place, the dice are that seed's.

    def run(self, *steps, **dice):
        """Takes these steps, as far as the next decision. The match stops when they are over."""
        self.state.stack = [_STOP]
        self.state.push(*(step if isinstance(step, Step) else Step(step) for step in steps))
        return self.play(**dice)

    def moving(self, side, *, cards=False):
        """The side moves until it passes, or else has a single card."""
        state = self.state
        state.phase, state.card = "movement", 26 * (side == INSURRECTOS) if cards else None
        state.stack = [_STOP, Step(f"{side}_move")]
        return self

    def firing(self, side):
        """The side has a single card."""
        state = self.state
        state.phase, state.card, state.stack = "fire", 26 * (side == INSURRECTOS), [_STOP, Step("fire", (side,))]
        return self

    def play(self, *commands, dice=(), looks=None, seed=None):
        """Gives each command for whoever must decide."""
        script = _Dice(dice, looks)
        self.match = Match(self.rules, seed or 0, script if seed is None else None, self.state.copy())
        for command in commands:
            self.match.play(self.match.decisions[0].seat, command)
        assert script.unused == [], "these dice were never rolled"
        assert not script.looks or script.looks.unused == [], "these spotting dice were never rolled"
        self.state = self.match.snapshot().state
        self.events += self.match.events
        return self

    def do(self, command, **dice):
        """Moves or fires, as if it were that side's turn to."""
        return self._ready_for(command).play(command, **dice)

    def refusal(self, command):
        """The rule that forbids a command, which must have given a reason and changed nothing.

        If no decision is in hand, it is taken to be that side's turn to move or fire.
        """
        if self.step is None:
            self._ready_for(command)
        match = Match(self.rules, 0, ScriptedDice(), self.state.copy())
        refusal = refused(match, match.decisions[0].seat, command)
        self.reason = refusal.reason
        return refusal.rule

    def _ready_for(self, command):
        if isinstance(command, c.Fire):
            return self.firing(side_of_piece(command.piece))
        return self.moving(
            side_of_piece(command.marches[0].piece if isinstance(command, c.Move) else command.piece)
        )

    # Asking

    @property
    def step(self):
        """The decision in hand, or None once the steps that were begun are over."""
        return None if self.state.stack in ([], [_STOP]) else self.state.step

    @property
    def seat(self):
        return self.match.decisions[0].seat

    def piece(self, number):
        return self.state.pieces[number]

    def unit(self, piece):
        return self.state.units[UNITS.index(piece)]

    def where(self, piece):
        """A place, the name of a building, or None if it is not on the table."""
        found = self.state.pieces.get(piece)
        return found and (
            self.town.buildings[found.inside].name if found.indoors else (found.x / 100, found.y / 100)
        )

    def fates(self, piece):
        """Of the men who are not fit, by their numbers."""
        return {number: man.fate for number, man in enumerate(self.unit(piece).men) if man.fate is not Fate.FIT}
