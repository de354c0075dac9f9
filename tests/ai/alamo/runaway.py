"""A garrison that only runs away, to measure the veteran against.

It leaves the guns and the walls before the columns are in reach, shoots from wherever it is safest, spikes what
it leaves and joins no melee.
"""

from game.ai.alamo.texans.commander import Commander
from game.ai.alamo.texans.doctrine import Doctrine
from game.rules.alamo.commands import Join

_DODGER = Commander(Doctrine(caution=30, serves_guns=False, guards_ladders=False, falls_back_at=0))


def runaway(question):
    return (Join(()), {}) if question.view.step == "join" else _DODGER(question)
