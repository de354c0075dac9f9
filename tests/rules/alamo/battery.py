"""Manned guns, for the tests of fire."""

from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo import texan_fire
from game.rules.alamo.state import Volley
from tests.rules.alamo.field import NORTH, WEST, Field

CREWS = {  # by calibre: a gun, places for its crew, and a column in plain view
    "light": ((9, 0.75), [(8.5, 1.8), (9.5, 1.8)], (9, -25)),
    "medium": ((7, 0.75), [(6.4, 1.7), (7.2, 1.8), (8, 1.7)], (7, -25)),
    "heavy": ((1, 29), [(1, 28), (2, 29), (1.9, 28.1), (2.8, 29)], (-25, 29)),
}


def battery(calibre, wave=1, head=None, men=28, **settings):
    """A manned gun, and its fire at a column."""
    site, places, usual = CREWS[calibre]
    field = Field(wave, **settings)
    unit = field.column(*(head or usual), men, WEST if calibre == "heavy" else NORTH)
    return field, Volley(unit, field.texans(*places), field.gun(*site))


def refused(field, *volleys):
    """The rule against a declaration, even where the step would be skipped for want of anything to fire."""
    field.state.stack = [Step("deploy"), Step("texan_fire", ("texans",))]
    if not texan_fire.firers(field.state):
        field.texan(17, 9)
        field.mexican(18, 9, field.column(-30, 60, men=0, tested=True))
    return field.refusal(c.DeclareFire(volleys))
