import json
from typing import NamedTuple

import pytest

from game.ai.levels import play_one
from game.cli import main
from game.storage.saves.writing import write_save
from tests.toy.fixtures import ford, toy

__all__ = ["ford", "toy"]


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        """The one line with which bad input was turned away."""
        assert (self.status, self.out) == (2, "")
        (line,) = self.err.splitlines()
        return line


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        return Run(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def saved(ford, tmp_path):
    """Plays the test-only battle as far as a turn, or to the end, and saves it."""

    def save(turn=99):
        while ford.match.decisions and ford.match.turn < turn:
            play_one(ford.match, ford.match.decisions[0].seat, "random")
        write_save(tmp_path / "game.json", ford)
        return tmp_path / "game.json"

    return save
