"""The places that the defence should hold, and how much each matters now."""

from typing import NamedTuple

from game.ai.churubusco.atlas import Field
from game.ai.churubusco.outlook import Outlook
from game.boards.hexes import Hex, distance, facings_towards, in_arc, within
from game.rules.churubusco import entries
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, US, Spot, Status

_OBJECTIVE, _RAMPART, _GUARD, _OUTWORK, _RESERVE = 20.0, 10.0, 9.0, 6.0, 3.5
_GUNS = 1.0  # for covering guns
_CLOSE, _DISTANT = 6, 26  # in movement points: a post matters wholly, and hardly at all
_LEAST = 0.3
_A_TURN = 6  # what each turn that an enemy must wait adds to his march
_DEFENDED = 5.0


class Post(NamedTuple):
    worth: float
    hex: Hex


def pressure(outlook: Outlook) -> Field:
    """How far the enemy has to march to each spot."""
    state, terms = outlook.state, outlook.terms
    seeds: dict[Spot, float] = {foe.lead.spot: 0 for foe in outlook.foes.values()}
    for brigade in terms.brigades:
        entry = entries.entry_of(state, brigade.id)
        if brigade.side == US and entry and any(u.status is Status.WAITING for u in state.members(brigade.id)):
            wait = max(0, entry.first_turn - state.turn)
            if outlook.doctrine.foresees or not wait:
                for here in entry.hexes:
                    seeds.setdefault(Spot(here), _A_TURN * wait)
    tolls = {unit.hex: _DEFENDED for unit in state.present(MEXICANS) if unit.hex in terms.ground.walls}
    return outlook.atlas.spread(Arm.INFANTRY, seeds, tolls, inwards=False)


def posts(outlook: Outlook, threat: Field) -> list[Post]:
    """The most important first."""
    state, board, worth = outlook.state, outlook.terms.board, dict[Hex, float]()
    for goal in board.objectives:
        sheltered = goal in board.work_at
        for here in within(goal, 2):
            if here in board and (here in board.north_bank) == (goal in board.north_bank):
                if not sheltered:
                    worth[here] = _GUARD if distance(here, goal) == 1 else _RESERVE
                elif distance(here, goal) == 1:
                    worth[here] = _GUARD if threat[Spot(here)] <= 3 else _RESERVE
    for work in board.works.values():
        for here in work.walls:
            worth[here] = (_RAMPART if work in outlook.atlas.keeps else _OUTWORK) + _GUNS * bool(
                state.guns_at(here)
            )
        if work.building:
            worth[work.building] = _RESERVE
    found = [Post(value * _urgency(threat[Spot(here)]), here) for here, value in worth.items()]
    found = [post for post in found if post.hex not in board.objectives]
    found += [Post(_OBJECTIVE + _urgency(threat[Spot(goal)]), goal) for goal in board.objectives]
    return sorted((post for post in found if state.holder(post.hex) != US), reverse=True)


def _urgency(march: float) -> float:
    return max(_LEAST, min(1.0, 1 - (march - _CLOSE) / (_DISTANT - _CLOSE))) - march / 1000


def watch(outlook: Outlook, threat: Field, spot: Spot, facings: list[int]) -> int:
    """The facing that best meets the enemy, or the way that he will come. The first of them, on a tie."""
    aspects, around = outlook.aspects(spot), outlook.terms.board.adjacent[spot.hex]
    if not any(aspects):
        if near := [there for there in outlook.foes if distance(spot.hex, there) <= 7]:
            way = min(near, key=lambda there: distance(spot.hex, there))
        else:
            way = min(around, key=lambda there: threat[Spot(there)])
        return max(
            facings, key=lambda f: (in_arc(spot.hex, f, way), f == facings[0], f in facings_towards(spot.hex, way))
        )
    return max(facings, key=lambda facing: aspects[facing] + 0.1 * (facing == facings[0]))
