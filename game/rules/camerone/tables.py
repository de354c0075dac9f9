"""The results that fire and melee share."""

from game.engine.checks import Table
from game.rules.camerone.scenario import Line

MISS, BUNDLE, KILL = "miss", "bundle", "kill"
FAILS, SUCCEEDS = "fails", "succeeds"


def combat_table(line: Line) -> Table:
    bundle = () if line.bundle is None else ((line.bundle, BUNDLE),)
    return Table(MISS, (*bundle, (line.kill, KILL)))


def succeeds_on(least: int) -> Table:
    return Table(FAILS, ((least, SUCCEEDS),))
