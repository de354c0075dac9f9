"""How the battle stands for the garrison, counted in Texans."""

from game.ai.alamo.texans import fire, melees
from game.ai.alamo.texans.outlook import Outlook
from game.ai.alamo.texans.stations import stations_of
from game.rules.alamo import checks, fights, texan_fire, touch
from game.rules.alamo.state import TEXANS, State
from game.rules.alamo.victory import mexicans_left

_MEXICAN = 1 / 6  # what one more Mexican costs the garrison in the end
_SILENCED = 0.1  # what a man's shot is worth, if he loses it by fighting
_EXPOSED = 0.3  # what it costs to stand where a crowd can come next turn
_GUN = 0.8  # for each wave that it has still to serve


def for_garrison(state: State) -> float:
    """Fire and melee are counted at their odds, so a state is best judged just before the volleys are declared."""
    worth = len(state.texans) - _MEXICAN * mexicans_left(state)
    if state.winner:
        return worth
    waves_left = state.terms.scenario.mexicans.waves - state.wave
    worth += _GUN * waves_left * sum(not gun.spiked for gun in state.guns)
    if not state.units:
        return worth
    return worth + _MEXICAN * _volleys(state) - _melees(state) - _exposure(state)


def _volleys(state: State) -> float:
    """The Mexicans who should fall to them."""
    volleys = [volley for seat in state.terms.seating[TEXANS].seats for volley in fire.plan(state, seat).volleys]
    return checks.plain_sum(odds.expected for odds in texan_fire.forecast(state, volleys).values())


def _melees(state: State) -> float:
    """What the fights that are now joined should cost, once the Texans near by have come in."""
    trial = state.copy()
    trial.fights = fights.find_fights(state)
    sizes = [len(fight.texans) for fight in trial.fights]
    for seat in state.terms.seating[TEXANS].seats:
        for _, fight in melees.joins(trial, seat).men:
            sizes[fight] += 1
    return _SILENCED * sum(sizes) - _MEXICAN * checks.plain_sum(
        melees.worth(state.terms, size, len(fight.mexicans), 1 / _MEXICAN)
        for size, fight in zip(sizes, trial.fights, strict=True)
    )


def _exposure(state: State) -> float:
    stations = stations_of(state)
    posts = stations.nearest(touch.spots(state.texans.values()))[0]
    return _EXPOSED * float(Outlook(state, stations).danger[posts].sum())
