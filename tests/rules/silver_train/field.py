"""A position built by hand, and played through a real match with scripted dice. Places are in inches.

The map is the shipped one with its trails made straight, so that a distance can be read off a test:

    the royal road   y 10.5 to 13.5       the footpath   x 35 to 37, from one to the other
    the river trail  y 34.5 to 37.5       lost ground    y below 4.5, 19.5 to 28.5, and above 43.5
"""

from dataclasses import replace
from functools import cache
from itertools import count
from typing import NamedTuple

import pytest

from game.engine.commands import Done
from game.engine.dice import OPEN, Dice
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.silver_train import contact, sight
from game.rules.silver_train.battle import SilverTrain
from game.rules.silver_train.commands import Give
from game.rules.silver_train.scenario import Band, Escort
from game.rules.silver_train.sequence import TURN
from game.rules.silver_train.state import NOBODY, RAIDERS, SIDES, SPANISH, Deed, Fate, Formation, Order
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario
from tests.rules.fields import Witnessed, at, refused

N, NE, E, SE, S, SW, W, NW = range(0, 24, 3)
FILE, LINE = Formation
ROAD, RIVER = 0, 1
STRAIGHT = {
    "royal_road": ((0, 12), (72, 12)),
    "river_trail": ((0, 36), (72, 36)),
    "west_footpath": ((36, 12), (36, 36)),
}


@cache
def shipped():
    return open_battle(read_scenario(find_scenario("silver-train")))


@cache
def _straight_plan():
    plan = shipped().plan
    shapes = (replace(each, points=STRAIGHT.get(each.name, each.points)) for each in plan.shapes)
    return replace(plan, shapes=tuple(each for each in shapes if each.name != "east_footpath"))


@cache
def _rules(escorts, bands, loads, **settings):
    def men(kinds):
        return tuple((1, kind) for kind in kinds)

    scenario = shipped().rules.scenario
    scenario = scenario.with_settings(settings) if settings else scenario
    forces = {
        "spanish": tuple(
            Escort.model_construct(name=name, men=men(kinds), mules=0 if n else loads)
            for n, (name, kinds) in enumerate(escorts)
        ),
        "raiders": tuple(
            Band.model_construct(name=name, men=men(kinds), at=(20 + n % 5 * 3, 15 + n // 5 * 6), facing="N")
            for n, (name, kinds) in enumerate(bands)
        ),
    }
    return SilverTrain(scenario.model_copy(update=forces), _straight_plan())


class Party(NamedTuple):
    side: str
    kinds: tuple
    places: tuple
    facing: int = E
    formation: Formation = FILE
    hidden: bool = False
    mules: tuple = ()  # their places; the first man leads them
    laden: bool = False  # the first man carries a load
    moved: bool = False


def party(side, kinds, *places, **marks):
    """`kinds` are the scenario's: one for all, or one for each place. Either side may have any."""
    kinds = kinds.split()
    return Party(side, tuple(kinds * len(places) if len(kinds) == 1 else kinds), places, **marks)


def spanish(kinds, *places, **marks):
    return party(SPANISH, kinds, *places, **marks)


def raiders(kinds, *places, **marks):
    return party(RAIDERS, kinds, *places, **marks)


def string(x, y, side=SPANISH):
    """A muleteer, with two mules to the west of him."""
    return party(side, "muleteer", (x, y), mules=((x - 1.5, y), (x - 3, y)))


def move(group, *places, **how):
    return Order(group, Deed.MOVE, tuple(at(*place) for place in places), **how)


def charge(group, target, **how):
    return Order(group, Deed.CHARGE, target=target, **how)


def fire(group, **how):
    return Order(group, Deed.FIRE, **how)


class Script(Dice):
    """Faces by stream, such as `spanish_fire`; `open` is for melee and the weather.

    A stream with no script misses, fails to spot, lets mules keep up with men, and keeps the weather as it is.
    """

    def __init__(self, **faces):
        super().__init__()
        self.unused, self._quiet = {name: list(some) for name, some in faces.items()}, count()

    def _face(self, sides, stream, number):
        name = stream.replace("/", "_")
        if stream == OPEN and not self.unused.get(name):
            return 1 + next(self._quiet) % 5
        if name not in self.unused:
            return {"fire": sides, "spotting": 10, "mules": 6, "saddle": 2}[name.partition("_")[2]]
        assert self.unused[name], f"one die too many was rolled for {name}"
        assert self.unused[name][0] <= sides, f"a D{sides} was rolled for {name}"
        return self.unused[name].pop(0)


class Field(Witnessed):
    """Turn 3, with orders to be given. Each party's name is an attribute: its number, and its first man's.

    `loads` has the parties' mules and loads in order, and then the loose and the fallen. Unless they are `alone`,
    each side has a man in a far corner, and there is a load in another, so that the game goes on.
    """

    def __init__(self, *, loose=(), fallen=(), alone=False, turn=3, raining=False, settings=None, **parties):
        if not alone:
            parties |= {"last_spaniard": spanish("muleteer", (0, 0)), "last_raider": raiders("muleteer", (72, 48))}
            fallen = (*fallen, (0, 48))
        rosters = [tuple((name, each.kinds) for name, each in parties.items() if each.side == s) for s in SIDES]
        loads = len(loose) + len(fallen) + sum(len(each.mules) + each.laden for each in parties.values())
        self.rules = _rules(*rosters, loads, **(settings or {}))
        self.terms, self.state, self.events = self.rules.terms, self.rules.start(), []
        self.state.turn, self.state.phase, self.state.raining = turn, "orders", raining
        self.state.stack = list(reversed(TURN))
        self.loads, silver = list(self.terms.loads), []
        numbers = {company.name: number for number, company in self.terms.companies.items()}
        for name, each in parties.items():
            assert not hasattr(self, name)
            setattr(self, name, group := numbers[name])
            self._place(group, each)
            silver += [(place, Fate.AFOOT, group, each.moved) for place in each.mules]
            silver += [(each.places[0], Fate.CARRIED, group, False)] * each.laden
        silver += [(place, Fate.AFOOT, NOBODY, False) for place in loose]
        silver += [(place, Fate.DROPPED, NOBODY, False) for place in fallen]
        for load, (place, fate, holder, moved) in zip(self.loads, silver, strict=True):
            self.mark(load, x=at(*place)[0], y=at(*place)[1], fate=fate, holder=holder, moved=moved)
        contact.note(self.state)
        sight.look(self.state)

    def _place(self, group, party):
        marks = {"facing": party.facing, "formation": party.formation, "hidden": party.hidden}
        self.state.put(self.state.groups[group]._replace(**marks))
        for man, (x, y) in enumerate((at(*place) for place in party.places), group):
            self.mark(man, x=x, y=y, facing=party.facing, moved=party.moved)

    def mark(self, figure, **marks):
        self.state.put(self.state.figures[figure]._replace(**marks))
        return self

    def grappling(self):
        """Those in contact have been so since the last turn."""
        for man in [each for each in self.state.figures.values() if each.contact]:
            self.mark(man.id, contact=self.state.turn - 1)
        sight.look(self.state)
        return self

    # Playing. Every scripted die must be rolled. With a `seed`, the dice are that seed's.

    def start(self, seed=None, **faces):
        self._script = Script(**faces)
        self.match = Match(self.rules, seed or 0, self._script if seed is None else None, self.state.copy())
        return self.match

    def _finish(self):
        assert {name: left for name, left in self._script.unused.items() if left} == {}, "these were never rolled"
        self.state = self.match.snapshot().state
        self.events += self.match.events
        return self

    def do(self, side, *commands):
        """Commands that do not seal."""
        match = self.start()
        for command in commands:
            match.play(side, command)
        return self._finish()

    def turn(self, *orders, sides=SIDES, **dice):
        """Gives and seals the orders, and plays as far as the next turn's."""
        match = self.start(**dice)
        for side in sides:
            if own := tuple(order for order in orders if self.terms.side_of(order.group) == side):
                match.play(side, Give(own))
            match.play(side, Done())
        return self._finish()

    def only(self, steps, *orders, **dice):
        """As `turn`, but with only these of its steps."""
        self.state.sealed, self.state.stack = (), [*map(Step, reversed(steps.split())), Step("sealed_move")]
        return self.turn(*orders, **dice)

    def moving(self, *orders, **dice):
        return self.only("movement", *orders, **dice)

    def firing(self, *orders, **dice):
        return self.only("fire", *orders, **dice)

    def ending(self, *orders, **dice):
        return self.only("end_turn", *orders, **dice)

    def refusal(self, command, side=SPANISH):
        """The rule that forbids a command or an order. `reason` is then what was said."""
        caught = refused(self.start(), side, Give((command,)) if isinstance(command, Order) else command)
        self.reason = caught.reason
        return caught.rule

    # Asking

    def figure(self, number):
        return self.state.figures[number]

    def where(self, number):
        return self.figure(number).x / 100, self.figure(number).y / 100

    def near(self, number, place, slack=0.03):
        return self.where(number) == pytest.approx(place, abs=slack)

    def hidden(self, group):
        return self.state.groups[group].hidden

    def holders(self):
        """Of every load but the one in the corner."""
        return [self.figure(load).holder for load in self.loads[:-1]]

    def sees(self, side, figure):
        return figure in self.state.knows[side].seen

    @property
    def dead(self):
        return [number for number, figure in self.state.figures.items() if figure.fate is Fate.DEAD]

    @property
    def shots(self):
        """Each man who fired, and his mark."""
        fired = [(int(man), e.facts["mark"]) for e in self.logged("fire") for man in e.facts["shooters"].split()]
        assert len(dict(fired)) == len(fired), "somebody fired twice"
        return dict(fired)
