"""The places that the defence should hold, how much each matters now, and which way to face in them."""

from collections.abc import Collection
from typing import NamedTuple

from game.ai.churubusco.atlas import Atlas, Field
from game.ai.churubusco.outlook import Outlook
from game.boards.hexes import Hex, HexBoard, distance, flanks, front, neighbours, within
from game.caching import kept
from game.rules.churubusco import entries
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, US, Spot, Status
from game.wording import capitalised

_OBJECTIVE = 30.0
_RAMPART = 20.0  # a wall of the work that has an objective in it
_CORDON = 13.0  # a hex of the line that shuts off a flank march
_GUARD = 8.0  # beside an objective in the open, or with guns there
_SUPPORT = 6.0  # beside one in a work
_BATTERY = 5.0  # added for a wall with guns on it
_OUTWORK = 1.0  # any other wall
_CLOSE, _DISTANT = 6, 26  # in movement points: a post matters wholly, and hardly at all
_LEAST = 0.3
_A_TURN = 5  # what each turn that an enemy must wait adds to his march
_DEFENDED = 5.0  # and each hex that he must take
_LONGEST_CORDON = 6
_CLOSED, _MUSKET_SHOT = 2, 3  # in hexes
_OVER_THE_RIVER = 0.1  # what fire from the other bank counts for on the line that awaits a flank march
_FIRE = 2.5  # what the enemy's fire counts for in choosing a facing, beside his shock


class Post(NamedTuple):
    worth: float
    hex: Hex
    title: str


def pressure(outlook: Outlook) -> Field:
    """How far the enemy has to march to each spot, with a toll for each hex that he must take."""
    state, terms = outlook.state, outlook.terms
    seeds: dict[Spot, float] = {foe.spot: 0 for foe in outlook.foes.values()}
    for brigade in terms.brigades:
        entry = entries.entry_of(state, brigade.id)
        if brigade.side == US and entry and any(u.status is Status.WAITING for u in state.members(brigade.id)):
            wait = max(0, entry.first_turn - state.turn)
            if outlook.doctrine.foresees or not wait:
                for here in entry.hexes:
                    seeds.setdefault(Spot(here), _A_TURN * wait)
    tolls = {unit.hex: _DEFENDED for unit in state.present(MEXICANS)}
    return outlook.atlas.spread(Arm.INFANTRY, seeds, tolls, inwards=False)


def posts(outlook: Outlook, threat: Field) -> list[Post]:
    """The objectives first, and then the rest in order of worth."""
    state, board, worth = outlook.state, outlook.terms.board, dict[Hex, float]()
    for goal in board.objectives:
        for here in board.adjacent[goal]:
            if not outlook.terms.ground.fords(goal, here):
                worth[here] = _SUPPORT if goal in board.work_at else _GUARD
    if outlook.doctrine.foresees:
        line = cordon(outlook.atlas)
        if line and all(state.holder(here) != US for here in line):
            worth |= dict.fromkeys(line, _CORDON)
    for work in board.works.values():
        if work in outlook.atlas.keeps or not passed_by(outlook, work.walls):
            worth |= {here: _OUTWORK + _BATTERY * bool(state.guns_at(here)) for here in work.walls}
    worth |= dict.fromkeys(outlook.atlas.ramparts, _RAMPART)
    for gun in (unit for unit in state.present(MEXICANS) if outlook.terms.counters[unit.id].is_gun):
        if gun.hex not in outlook.terms.ground.walls and not passed_by(outlook, [gun.hex]):
            worth.setdefault(gun.hex, _GUARD)
    for here in worth:
        march = threat[Spot(here)]
        if outlook.doctrine.foresees and here in board.far_bank:  # men who wait to see the enemy there come late
            worth[here] -= march / 100
        else:
            worth[here] *= _urgency(march)
    found = [Post(value, here, _title(outlook, here)) for here, value in worth.items()]
    found = [post for post in found if post.hex not in board.objectives]
    found += [
        Post(_OBJECTIVE + _urgency(threat[Spot(goal)]), goal, capitalised(outlook.terms.goal.one))
        for goal in board.objectives
    ]
    return sorted((post for post in found if state.holder(post.hex) != US), reverse=True)


def passed_by(outlook: Outlook, walls: Collection[Hex]) -> bool:
    """Whether the enemy has closed on an objective, and left nobody within musket shot of an outwork."""
    closed = any(outlook.atlas.remoteness[there] <= _CLOSED for there in outlook.foes)
    return closed and not any(outlook.foes_within(here, _MUSKET_SHOT) for here in walls)


def _title(outlook: Outlook, here: Hex) -> str:
    if here in outlook.terms.ground.walls:
        return "The wall"
    for goal in outlook.terms.board.objectives:
        if distance(here, goal) == 1:
            return f"The approach to {outlook.terms.goal.around(goal)}"
    return "The battery" if outlook.state.guns_at(here) else "The line on the far bank"


def _urgency(march: float) -> float:
    return max(_LEAST, min(1.0, 1 - (march - _CLOSE) / (_DISTANT - _CLOSE))) - march / 1000


@kept(1)
def cordon(atlas: Atlas) -> tuple[Hex, ...]:
    """A short straight line, which has no flanks, between the far bank's objective and the enemy's entry there."""
    board = atlas.terms.board
    doors = [
        here
        for entry in board.entries.values()
        if entry.side == US
        for here in entry.hexes
        if here in board.far_bank
    ]
    goals = [goal for goal in board.objectives if goal in board.far_bank]
    if not doors or not goals:
        return ()
    shutting = []
    for line in {_line(board, here, axis) for here in within(goals[0], 2) for axis in range(3)}:
        if 0 < len(line) <= _LONGEST_CORDON and min(distance(goals[0], here) for here in line) == 2:
            closed = dict.fromkeys(
                (*line, *(here for here in board.hexes if here not in board.far_bank)), atlas.far
            )
            if atlas.spread(Arm.INFANTRY, {Spot(doors[0]): 0}, closed, inwards=False)[Spot(goals[0])] >= atlas.far:
                shutting.append(line)
    return min(shutting, key=lambda line: (sum(distance(goals[0], here) for here in line), line), default=())


def _line(board: HexBoard, through: Hex, axis: int) -> tuple[Hex, ...]:
    """As far each way as the far bank goes."""
    hexes = set()
    for heading in (axis, axis + 3):
        here = through
        while here in board.far_bank:
            hexes.add(here)
            here = neighbours(here)[heading]
    return tuple(sorted(hexes))


def bearings(outlook: Outlook, threat: Field, spot: Spot) -> list[float]:
    """How well each facing meets the enemy's fire, and the hexes from which he could soonest shock."""
    ground, approach = outlook.terms.ground, dict[Hex, float]()
    for there in outlook.terms.board.adjacent[spot.hex]:
        if not ground.walled_off(there, spot.hex):
            march = 0 if there in outlook.foes else threat[Spot(there)]
            screened = outlook.state.holder(there) == MEXICANS
            approach[there] = 4 / (4 + march) * (0.3 if ground.fords(there, spot.hex) or screened else 1)
    on_the_line = outlook.doctrine.foresees and spot.hex in cordon(outlook.atlas)
    unassailed = on_the_line and not any(
        contact.foe.lead.hex in outlook.terms.board.far_bank for contact in outlook.contacts(spot)
    )
    fire = _FIRE * (_OVER_THE_RIVER if unassailed else 1)
    return [
        fire * aspect
        + sum(approach.get(there, 0) for there in front(spot.hex, facing))
        + sum(approach.get(there, 0) for there in flanks(spot.hex, facing)) / 4
        for facing, aspect in enumerate(outlook.aspects(spot))
    ]


def watch(outlook: Outlook, threat: Field, spot: Spot, facings: list[int]) -> int:
    """The best of some facings."""
    return max(facings, key=bearings(outlook, threat, spot).__getitem__)
