"""How an ambush that has been played some way forward is likely to end.

The weights are in points of margin for one load, and rest on a least-squares fit to games between veterans.
"""

from game.boards.table import INCH
from game.rules.silver_train import victory
from game.rules.silver_train.state import RAIDERS, SPANISH, Figure, State

_ESCORTED, _TAKEN, _LOOSE = 6.9, -5.0, 0.5
_NUMBERS, _NUMBERS_IF_LOOSE = 5.8, 11.0  # for having all the men who are left
_BARRED = -5.6  # for having as many raiders in its way as there are Spaniards
_BEHIND, _ASIDE = 6 * INCH, 14 * INCH  # beyond which a raider is not in its way


def likely_margin(state: State) -> float:
    """For the Spanish."""
    escort, raiders = len(state.men(SPANISH)), state.men(RAIDERS)
    lead = (escort - len(raiders)) / max(1, escort + len(raiders))

    def worth(load: Figure) -> float:
        side = state.side_of(load)
        if side is None:
            return _LOOSE + _NUMBERS_IF_LOOSE * lead
        if side == RAIDERS:
            return _TAKEN + _NUMBERS * lead
        barring = sum(man.x > load.x - _BEHIND and abs(man.y - load.y) < _ASIDE for man in raiders)
        return _ESCORTED + _NUMBERS * lead + _BARRED * min(2, barring / (escort + 1))

    return victory.score(state).margin + (0 if state.over else sum(map(worth, state.loads())))
