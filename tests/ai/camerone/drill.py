"""A computer player put through one step of a position built by hand."""

from dataclasses import dataclass

from game.ai.levels import levels
from game.ai.player import ask
from game.engine.commands import Done
from game.engine.match import Match
from game.rules.camerone.state import MEXICANS, State
from tests.rules.camerone.field import Field

WALLS = ("n_wall", "e_wall", "s_wall", "w_wall")
FACES = ("n_face", "e_face", "s_face", "w_face")


@dataclass
class Drill:
    commands: list
    state: State  # just before the step was ended

    def given(self, kind):
        return [command for command in self.commands if isinstance(command, kind)]

    def french(self, section):
        return len(self.state.french_in(section))

    def section_of(self, man):
        return self.state.men[man.id].section


def drill(field, step, level="veteran", seed=0):
    match = Match(field.rules, seed, state=field.at(step).state.copy())
    seat, commands = match.decisions[0].seat, []
    while True:
        state = match.view(MEXICANS)
        if not match.decisions or match.decisions[0].step != step:
            return Drill(commands, state)
        command, match.memory[seat] = levels("camerone")[level](ask(match, seat))
        if isinstance(command, Done):
            return Drill(commands, state)
        match.play(seat, command)
        commands.append(command)


def garrisoned(turn=6, men=8, rounds=15, walls=WALLS, **settings):
    """Men on the walls, no snipers, and nobody more to call up."""
    field = Field(turn, **{"snipers": "none", **settings})
    field.state.infantry_pool = field.state.cavalry_pool = 0
    for wall in walls:
        field.french(wall, men, rounds=rounds)
    return field
