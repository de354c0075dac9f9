"""A position built by hand, and played through a real match with scripted dice. Counters go by their names."""

from functools import cache

import pytest

from game.boards.hexes import FACINGS
from game.engine.commands import Done, IllegalCommand
from game.engine.dice import ScriptedDice
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.churubusco import commands as c
from game.rules.churubusco import passage, shots
from game.rules.churubusco.battle import Churubusco
from game.rules.churubusco.scenario import Tunables
from game.rules.churubusco.state import ARMY, CAVALRY, US, Leader, Order, Sightings, Spot, Status, Unit
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario

N, NE, SE, S, SW, NW = map(int, FACINGS)
FACES = range(10)
_STOP = Step("set_up")  # a decision that keeps the match from running on


@cache
def shipped():
    return open_battle(read_scenario(find_scenario("churubusco")))


@cache
def rules_with(**settings):
    """The shipped battle with some settings changed. Tunables start from their defaults, not as shipped."""
    scenario = shipped().rules.scenario.model_copy(update={"tunables": Tunables()})
    return Churubusco(scenario.with_settings(settings), shipped().plan)


def unit_id(name):
    return next(counter.id for counter in rules_with().terms.counters if counter.label == name)


def post_id(name):
    return next(post.id for post in rules_with().terms.posts if post.holder.name == name)


def brigade_id(name):
    return next(brigade.id for brigade in rules_with().terms.brigades if brigade.name == name)


def division_id(name):
    return next(division.id for division in rules_with().terms.divisions if division.name == name)


def ids(names):
    """Of one unit, or of a list of them."""
    return tuple(map(unit_id, [names] if isinstance(names, str) else names))


def foot(here):
    return Spot(here, foot=True)


def spot(place):
    return place if isinstance(place, Spot) else Spot(place)


def move(name, *places, facing=N, charge=None):
    return c.Move(unit_id(name), tuple(map(spot, places)), facing, charge)


def ride(name, to, escort=None):
    return c.MoveLeader(post_id(name), to, escort)


def fire(firers, target):
    return c.Fire(ids(firers), unit_id(target))


def declare(*assaults):
    """Each is a hex and its attackers."""
    return c.DeclareShocks(tuple(c.Assault(here, ids(names)) for here, names in assaults))


def advance(*names, facing=N):
    return c.Advance(ids(names), facing)


def added(check):
    return sum(modifier.value for modifier in check.modifiers)


class Field:
    """The map with nobody on it, on turn 1. `state` is replaced by every step that is played."""

    def __init__(self, **settings):
        self.rules = rules_with(**settings)
        self.state = state = self.rules.start()
        state.units, state.index = [Unit(unit.id, unit.strength) for unit in state.units], None
        state.sightings = Sightings()
        state.leaders = [Leader(leader.id) for leader in state.leaders]
        state.turn, state.stack = 1, [_STOP]
        self.events, self.match = [], None

    @classmethod
    def opening(cls, **settings):
        """The real battle, at its first decision."""
        field = cls(**settings)
        field.state = field.rules.start()
        return field.play()

    # Placing

    def put(self, name, place, facing=N, **marks):
        here = spot(place)
        self.mark(name, status=Status.PRESENT, hex=here.hex, foot=here.foot, facing=facing, **marks)
        return self

    def mark(self, name, **marks):
        self.state.put(self.unit(name)._replace(**marks))
        return self

    def post(self, name, here, **marks):
        number = post_id(name)
        self.state.leaders[number] = Leader(number, Status.PRESENT, here)._replace(**marks)
        return self

    def brief(self, name, **marks):
        number = brigade_id(name)
        self.state.brigades[number] = self.state.brigades[number]._replace(**marks)
        return self

    def attacking(self, *brigades):
        for name in brigades:
            self.brief(name, order=Order.ATTACK)
        return self

    # Playing. Dice are given as they read, from 0. Every one must be rolled, and no other.

    def run(self, *steps, dice=()):
        """Takes these steps, as far as the next decision. The match stops when they are over."""
        self.state.stack = [_STOP]
        self.state.push(*map(Step, steps))
        return self.play(dice=dice)

    def begin(self, step, *brigades, dice=()):
        """Begins one step of these brigades' activation. "shock" is all from the declaration to the rally."""
        state, first = self.state, self.state.terms.brigades[brigade_id(brigades[0])]
        marker = first.division if first.side == US else CAVALRY if first.cavalry else ARMY
        state.phase, state.drawn, state.acting = "activations", (marker,), tuple(map(brigade_id, brigades))
        steps = {"move": ["us_move" if first.side == US else "mexican_move"]}
        steps["shock"] = ["declare_shocks", "next_shock", "blown"]
        return self.run(*steps.get(step, [step]), dice=dice)

    def activate(self, marker, dice=()):
        """Draws the only marker in the cup: a Mexican one, or that of the division with this name."""
        self.state.cup = (division_id(marker) if isinstance(marker, str) else marker,)
        return self.run("draw_marker", dice=dice)

    def play(self, *commands, dice=()):
        """Gives each command for whoever must decide."""
        script = ScriptedDice(*(face + 1 for face in dice))
        self.match = Match(self.rules, 0, script, self.state.copy())
        for command in commands:
            self.match.play(self.match.decisions[0].seat, command)
        assert script.unused == [], "these dice were never rolled"
        self.state = self.match.view(US)
        self.events += self.match.events
        return self

    def skip_to(self, step, dice=()):
        """Answers Done until that step, or with None to the end. The dice are for the last answer."""
        while self.step != step:
            trial = Match(self.rules, 0, None, self.state.copy())
            trial.play(self.seat, Done())
            self.play(Done(), dice=dice if any(event.roll for event in trial.events) else ())
        return self

    def shock(self, here, attackers, dice=()):
        """The attackers' brigades declare one shock, and the defenders hold their fire."""
        counters, brigades = self.state.terms.counters, self.state.terms.brigades
        names = dict.fromkeys(brigades[counters[number].brigade].name for number in ids(attackers))
        self.attacking(*names).state.reacted = frozenset(unit.id for unit in self.state.at(here))
        return self.begin("shock", *names).play(declare((here, attackers)), c.ResolveShock(here), dice=dice)

    def refusal(self, command):
        """The rule that forbids a command, which must have given a reason and changed nothing."""
        match = Match(self.rules, 0, ScriptedDice(), self.state.copy())
        before = match.snapshot()
        with pytest.raises(IllegalCommand) as caught:
            match.play(match.decisions[0].seat, command)
        assert match.snapshot() == before
        self.reason = caught.value.reason
        assert self.reason.endswith(".")
        return caught.value.rule

    # Asking

    @property
    def step(self):
        """The decision in hand, or None once the steps that were begun are over."""
        return None if self.state.stack in ([], [_STOP]) else self.state.step

    @property
    def seat(self):
        return self.match.decisions[0].seat

    def unit(self, name):
        return self.state.units[unit_id(name)]

    def leader(self, name):
        """Whoever now has the post that began as his."""
        return self.state.leaders[post_id(name)]

    def standing(self, name):
        return self.state.brigades[brigade_id(name)]

    def cost(self, name, *places, facing=N):
        """Of a move, with no limit on the allowance."""
        way = passage.Passage(self.state, self.unit(name))
        way.allowance = 99
        return way.course(move(name, *places, facing=facing)).cost

    def shot(self, firers, target):
        """The roll that these units would make."""
        return shots.check(self.state, [self.state.units[number] for number in ids(firers)], self.unit(target))

    def logged(self, kind):
        return [event for event in self.events if event.kind == kind]

    def told(self, *kinds):
        """The lines of the log, or those of some kinds: the rule, the text and any note."""
        lines = (event for event in self.events if event.text and (event.kind in kinds or not kinds))
        return [f"{event.rule} {event.text}" + (f" ({event.note})" if event.note else "") for event in lines]
