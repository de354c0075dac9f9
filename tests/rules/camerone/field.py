"""A position built by hand, and played through a real match with scripted dice."""

from functools import cache
from random import Random

import pytest

from game.engine.commands import Done, IllegalCommand
from game.engine.dice import ScriptedDice
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.camerone import commands as c
from game.rules.camerone.battle import Camerone
from game.rules.camerone.scenario import Tunables
from game.rules.camerone.state import FRENCH, HELPLESS, MEXICANS, Arm, Band, Phase
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario

FOOT, MOUNTED, DISMOUNTED, SNIPER = Arm.FOOT, Arm.MOUNTED, Arm.DISMOUNTED, Arm.SNIPER
FACES = range(1, 7)

_PHASES = {
    "deploy": Phase.SET_UP,
    "fire_after_move": Phase.VOLLEYS,
    "fire_before_melee": Phase.MORALE,
    "fire_after_melee": Phase.MELEE,
    "arrivals": Phase.MEXICAN_MOVE,
    "overrun": Phase.MEXICAN_MOVE,
    "note_risk": Phase.FRENCH_RESERVE,
    "end_of_turn": Phase.END,
}
_USUAL_STEP = {
    **dict.fromkeys((c.March, c.FallBack, c.BeatFlames, c.NameHospital), "french_move"),
    c.Fire: "french_reserve",
    c.Shoot: "mexican_fire",
}


@cache
def shipped():
    return open_battle(read_scenario(find_scenario("camerone")))


@cache
def rules_with(**settings):
    """The shipped battle with some settings changed. Tunables start from their defaults, not as shipped."""
    scenario = shipped().rules.scenario.model_copy(update={"tunables": Tunables()})
    return Camerone(scenario.with_settings(settings), shipped().plan)


def new_match(*dice, **settings):
    return Match(rules_with(**settings), 0, ScriptedDice(*dice))


def answer(match, *commands):
    """Gives each command for whoever must decide."""
    for command in commands:
        match.play(match.decisions[0].seat, command)


def begun(*dice, **settings):
    """A match at its first move: everyone at his default post, with no barricades."""
    match = new_match(*dice, **settings)
    answer(match, c.SeekDebris(0), Done())
    return match


def refused(match, command):
    """The refusal of a command, which must have changed nothing."""
    before = match.snapshot()
    with pytest.raises(IllegalCommand) as caught:
        answer(match, command)
    assert match.snapshot() == before
    return caught.value


def refusal(match, command):
    """The rule that forbids a command."""
    return refused(match, command).rule


def random_command(match, rng: Random):
    offers = match.offers(match.decisions[0].seat)
    kind = rng.choice(list(dict.fromkeys(offer.kind for offer in offers)))
    return rng.choice([offer for offer in offers if offer.kind == kind])


def ids(men):
    return tuple(man.id for man in men)


class Field:
    """An empty hacienda on turn 5. A Frenchman is out of the battle until he is placed."""

    def __init__(self, turn=5, rules=None, **settings):
        self.rules = rules or rules_with(**settings)
        self.state = self.rules.start()
        self.state.turn, self.state.hospital = turn, ""
        self.events = []
        for man in self.state.men:
            man.section, man.wounds, man.prisoner = "", HELPLESS, True

    def man(self, section, surname=None, **marks):
        """Places the man of that name, or else the next plain rifleman of the roster."""
        roster = self.state.terms.roster
        man = next(
            man
            for man in self.state.men
            if man.prisoner and (roster[man.id].surname == surname if surname else not roster[man.id].hero)
        )
        for mark, value in {"section": section, "wounds": 0, "prisoner": False, **marks}.items():
            setattr(man, mark, value)
        return man

    def french(self, section, count, **marks):
        return [self.man(section, **marks) for _ in range(count)]

    def mexicans(self, section, count, arm=FOOT, **marks):
        self.state.add(section, Band(arm, count, **marks))

    def count(self, section, **marks):
        """The Mexicans there who have these marks."""
        bands = self.state.bands(section)
        return sum(band.count for band in bands if all(getattr(band, k) == v for k, v in marks.items()))

    def crowds(self):
        return {section: self.count(section) for section in self.state.mexicans}

    def at(self, step):
        """Puts one step in hand, over a decision that stops the match from running on."""
        self.state.phase = _PHASES.get(step) or Phase(step)
        self.state.stack = [Step("mexican_move"), Step(step)]
        return self

    def view(self, step):
        return self.rules.view(self.at(step).state, MEXICANS if step.startswith("mexican") else FRENCH)

    def run(self, step, *commands, dice=()):
        """Takes a step. Every die of the script must be rolled, and no other."""
        script = ScriptedDice(*dice)
        match = Match(self.rules, 0, script, self.at(step).state)
        answer(match, *commands)
        assert script.unused == [], "these dice were never rolled"
        self.events += match.events
        return match

    def whole_turn(self, *dice):
        """A match at the first move of this turn, with all of its steps to come."""
        self.state.turn -= 1
        self.state.stack = [Step("new_turn")]
        return Match(self.rules, 0, ScriptedDice(*dice), self.state)

    def play(self, command, dice=(), step=None):
        return self.run(step or _USUAL_STEP.get(type(command), "mexican_move"), command, dice=dice)

    def refused(self, command, step=None):
        state = self.at(step or _USUAL_STEP.get(type(command), "mexican_move")).state
        return refused(Match(self.rules, 0, ScriptedDice(), state.copy()), command)

    def refusal(self, command, step=None):
        return self.refused(command, step).rule

    def march(self, men, way, carry=(), step=None):
        return self.play(c.March(ids(men), way, ids(carry)), step=step)

    def fire(self, origin, target, dice, step=None):
        """As many rounds as there are dice."""
        return self.play(volley(origin, target, len(dice)), dice, step)

    def melee(self, french=(), mexicans=(), then=()):
        self.run("melee", dice=[*french, *mexicans, *then])

    def end_turn(self, dice=()):
        """As if things had stood like this since the reserve move."""
        self.run("note_risk")
        self.run("end_of_turn", dice=dice)

    def logged(self, kind):
        return [event for event in self.events if event.kind == kind]

    def told(self, *kinds):
        return told(self.events, *kinds)


def told(events, *kinds):
    """The lines of the log, or those of some kinds: the rule, the text and any note."""
    lines = (event for event in events if event.text and (event.kind in kinds or not kinds))
    return [f"{event.rule} {event.text}" + (f" ({event.note})" if event.note else "") for event in lines]


def volley(origin, target, rounds=None, until=c.Until.CLEAR):
    return c.Fire(target, tuple(c.Source(section) for section in origin.split()), until, rounds)
