"""Hand-built positions, opened in the window."""

from game.engine.dice import SeededDice
from game.engine.match import Match
from game.storage.games import Game
from game.storage.scenarios import Battle
from game.ui.play.click import Click
from tests.rules.alamo.field import at, shipped


def opened(sitter, field):
    """Every seat is human, so nothing moves but by a click."""
    match = Match(field.rules, 1, SeededDice(1), field.state.copy())
    sitter.open(Game(Battle(field.rules, shipped().plan), match, dict.fromkeys(field.rules.seats, "human")))
    sitter.play.camera.reset()
    return sitter


def spot(sitter, x, y):
    """The pixel of a place given in the rules' inches."""
    return sitter.pixel(sitter.hand.layout.place(at(x, y)))


def column(sitter, unit):
    return sitter.pixel(sitter.hand.layout.middle_of(sitter.hand.view.units[unit]))


def intent_at(sitter, pixel, *, adding=False, dragging=False):
    return Click(sitter.hand, sitter.play.camera.to_board(pixel), adding, dragging).intent()


def state(sitter):
    return sitter.match.view("texans")


def given(sitter, kind):
    return [entry.command for entry in sitter.match.history if entry.command.kind == kind]
