"""A command with the reason for it."""

from typing import NamedTuple

from game.engine.commands import Command


class Reasoned(NamedTuple):
    command: Command
    reason: str  # one sentence, fit both for advice and for the log. It cannot begin with a label such as "4 US"
