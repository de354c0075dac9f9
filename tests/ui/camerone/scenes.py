"""Hand-built positions, opened in the window."""

from game.engine.dice import SeededDice
from game.engine.match import Match
from game.storage.games import Game
from game.storage.scenarios import Battle
from tests.rules.camerone.field import shipped


def opened(sitter, field, step):
    """Both sides are human, and nobody is hiding, so nothing moves but by a click."""
    field.state.snipers_known = True
    for man in field.state.men:
        man.fate_section = "courtyard" if man.prisoner else ""
    match = Match(field.rules, 1, SeededDice(1), field.at(step).state)
    return sitter.open(Game(Battle(field.rules, shipped().plan), match, {"french": "human", "mexicans": "human"}))


def figure(sitter, man):
    return sitter.pixel(sitter.hand.layout.men[man.id].place)


def tray(sitter, section):
    return sitter.pixel(sitter.hand.layout.trays[section].place)


def ground(sitter, section):
    """A place in the section where nobody stands."""
    hand = sitter.hand
    places = hand.stations.litter(section)
    return sitter.pixel(next(p for p in places if hand.man_at(p) is None and hand.crowd_at(p) is None))


def card_at(sitter, pixel):
    return sitter.hand.intent(sitter.play.camera.to_board(pixel)).card
