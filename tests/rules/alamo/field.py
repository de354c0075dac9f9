"""A position built by hand, and played through a real match with scripted dice. Places are given in inches."""

from functools import cache

import pytest

from game.engine.commands import Done, IllegalCommand
from game.engine.dice import ScriptedDice
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.alamo import bodies, columns, mexican_fire
from game.rules.alamo import commands as c
from game.rules.alamo.battle import Alamo
from game.rules.alamo.scenario import Tunables, Wall
from game.rules.alamo.state import MEXICANS, TEXANS, Figure, Ladder, State, Unit, climber_id, loose_id
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario

NORTH, EAST, SOUTH, WEST = Wall
FACES = range(1, 7)
_INWARDS = {NORTH: (0, 1), EAST: (-1, 0), SOUTH: (0, -1), WEST: (1, 0)}
_STOP = Step("deploy")  # a decision that keeps the match from running on


@cache
def shipped():
    return open_battle(read_scenario(find_scenario("alamo")))


@cache
def rules_with(**settings):
    """The shipped battle with some settings changed. Tunables start from their defaults, not as shipped."""
    scenario = shipped().rules.scenario.model_copy(update={"tunables": Tunables()})
    return Alamo(scenario.with_settings(settings), shipped().plan)


def at(x, y):
    return bodies.spot((x, y))


def path(*places):
    return tuple(at(*place) for place in places)


def move(figure, *places, stairs=False):
    return c.Move((c.Route(figure, path(*places), stairs),))


def march(unit, *places, facing=None):
    return c.March((c.Advance(unit, path(*places), facing),))


def faces(total, dice):
    """So many dice that add up to a total."""
    return [(total + die) // dice for die in range(dice)]


class Field:
    """The fort with its guns and nobody in it, on turn 1. `state` is replaced by every step that is played."""

    def __init__(self, wave=1, **settings):
        self.rules = rules_with(**settings)
        terms = self.rules.terms
        self.state = State(terms=terms, guns=terms.guns, wave=wave, turn=1, stack=[_STOP])
        self.events, self.match = [], None

    @classmethod
    def opening(cls, **settings):
        """The real battle, at its first decision."""
        field = cls(**settings)
        field.state = field.rules.start()
        return field.run()

    # Placing

    def texan(self, x, y, name="Rifleman", command=NORTH):
        """Places the next man of that name: a hero's, "Sharpshooter", "Rifleman" or "Gunner". Returns his id."""
        state = self.state
        man = next(n for n, who in enumerate(state.terms.roster) if who.name == name and n not in state.texans)
        state.put(self._figure(man, x, y, command))
        state.texans = dict(sorted(state.texans.items()))
        return man

    def texans(self, *places, **details):
        return tuple(self.texan(*place, **details) for place in places)

    def column(self, x, y, men=28, group=NORTH, **marks):
        """A new unit with its head here, facing the wall that it is at, or else as its group does."""
        state = self.state
        number = state.terms.zapadores if marks.get("zapadores") else min(set(range(99)) - set(state.units))
        unit = columns.placed(state.terms.terrain, Unit(number, 0, 0, 0, 0, men, group), at(x, y), _INWARDS[group])
        state.units = dict(sorted((state.units | {number: unit._replace(**marks)}).items()))
        return number

    def climber(self, x, y, men=27, **marks):
        """A man on the ladder of a new unit, whose head is here against high wall."""
        return climber_id(self.column(x, y, men, ladder=Ladder.UP, climber=True, **marks))

    def mexican(self, x, y, unit=None):
        """A loose man: by default, of a unit that has no column left and has already tested its morale."""
        state = self.state
        if unit is None:
            inside = [each.id for each in state.units.values() if not each.men and not each.climber]
            unit = inside[0] if inside else self.column(-20, -20, men=0, tested=True)
        record = state.units[unit]
        figure = self._figure(loose_id(unit, record.entered), x, y, record.group)
        state.units[unit] = record._replace(entered=record.entered + 1)
        state.loose = dict(sorted((state.loose | {figure.id: figure}).items()))
        return figure.id

    def mexicans(self, *places, unit=None):
        return tuple(self.mexican(*place, unit) for place in places)

    def gun_at(self, x, y):
        """Takes the light gun from the plaza lunette to this place. Returns its number."""
        gun = self.state.guns[self.gun(9.5, 24.25)]
        place = at(x, y)
        self.state.put_gun(gun._replace(x=place[0], y=place[1], raised=self.state.terms.level_at(place)))
        return gun.id

    def on_stairs(self, figure, x, y):
        """Takes a Texan or a loose Mexican to the stairs at this place."""
        place = at(x, y)
        self.state.put(bodies.figure(self.state, figure)._replace(x=place[0], y=place[1], stairs=True))

    def _figure(self, number, x, y, command):
        assert self.state.terms.terrain.fits(at(x, y), bodies.BASE), f"nobody can stand at {x}, {y}"
        return Figure(number, *at(x, y), self.state.terms.level_at(at(x, y)), command)

    # Playing. Every die of a script must be rolled, and no other.

    def run(self, *steps, dice=()):
        """Takes these steps, as far as the next decision."""
        self.state.push(*steps)
        return self.play(dice=dice)

    def begin(self, phase, dice=()):
        """Begins one phase of a turn, by the value of its `Phase`. The match stops when that phase is over."""
        self.state.stack = [_STOP]
        return self.run(Step("phase", (phase,)), dice=dice)

    def play(self, *commands, dice=()):
        """Gives each command for whoever must decide."""
        script = ScriptedDice(*dice)
        self.match = Match(self.rules, 0, script, self.state.copy())
        for command in commands:
            self.match.play(self.match.decisions[0].seat, command)
        assert script.unused == [], "these dice were never rolled"
        self.state = self.match.view(TEXANS)
        self.events += self.match.events
        return self

    def refusal(self, command):
        """The rule that forbids a command."""
        return self._refused(command).rule

    def reason(self, command):
        """What the player is told of a command that is forbidden, with the rule."""
        return str(self._refused(command))

    def _refused(self, command):
        """The command must have changed nothing."""
        match = Match(self.rules, 0, ScriptedDice(), self.state.copy())
        before = match.snapshot()
        with pytest.raises(IllegalCommand) as caught:
            match.play(match.decisions[0].seat, command)
        assert match.snapshot() == before
        return caught.value

    def texan_move(self, inches):
        """Begins the Texans' reaction with this allowance."""
        self.state.dice_left = (inches + 5) // 6
        return self.begin("reaction", faces(inches, self.state.dice_left))

    def mexican_move(self, inches):
        """Begins the Mexican move, with this allowance for every unit."""
        return self.begin("mexican_move", faces(inches, 3) * len(self.state.units))

    def fire(self, *volleys, aims=(), dice=()):
        """A whole fire step, with one seat a side."""
        self.begin("fire")
        commands = [c.DeclareFire(volleys), Done()] if volleys or self.step == "texan_fire" else []
        if aims or mexican_fire.choices(self.state, MEXICANS):
            commands += [c.AimFire(tuple(aims)), Done()]
        return self.play(*commands, dice=dice)

    # Asking

    @property
    def step(self):
        """The decision in hand, or None once the steps that were begun are over."""
        return None if self.state.stack in ([], [_STOP]) else self.state.step

    @property
    def seat(self):
        return self.match.decisions[0].seat

    @property
    def prompt(self):
        return self.match.decisions[0].prompt

    def gun(self, x, y):
        """The number of the gun that stands here."""
        return next(gun.id for gun in self.state.guns if gun.at == at(x, y))

    def where(self, figure):
        return tuple(length / 100 for length in bodies.figure(self.state, figure).at)

    def unit(self, number):
        return self.state.units[number]

    def logged(self, kind):
        return [event for event in self.events if event.kind == kind]

    def told(self, *kinds):
        """The log's lines of these kinds, each with its side and rule."""
        return [f"{event.side}: {event.text} ({event.rule})" for event in self.events if event.kind in kinds]

    def facts(self, kind):
        return [event.facts for event in self.logged(kind)]
