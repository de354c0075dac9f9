"""How a proposed move is shown: its paths, ghosts at their ends, and what it costs."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.boards.table import Blocked, Walk
from game.engine.commands import Command
from game.engine.draft import narrate
from game.rules.alamo import bodies
from game.rules.alamo.commands import Enter, March, Move, MoveGun
from game.rules.alamo.orders.mexican_columns import well_inside
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.sequence import STEPS
from game.rules.alamo.state import Path, State, unit_of
from game.ui.alamo.layout import BASE, ranks
from game.ui.alamo.pieces import column_sprite, gun_sprite, man_sprite
from game.ui.blocks import Block, Card, Factor, Words
from game.ui.play.intent import Intent
from game.ui.play.marks import Arrow, Ghost, Mark, Pill, around
from game.ui.play.measures import Halo, inches
from game.ui.play.spreading import pause
from game.ui.widgets import ASIDE, WARNING
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.alamo.mode import Mode

_MOST_PATHS = 8
_MOST_TOLD = 4


def preview(
    mode: "Mode",
    title: str,
    proposal: Proposal,
    goal: tuple[int, int],
    later: Sequence[Path] = (),
    notes: Sequence[Block] = (),
) -> Intent:
    """`later` are the ways still to go after this move."""
    hand, view, layout, after = mode.hand, mode.view, mode.layout, proposal.state
    beside = around([layout.place(goal)], 2 * BASE)
    if not hand.does_something(proposal):
        return hand.refusal(title, proposal.refusal, beside) if proposal.refusal else Intent()
    paths = list(_paths(view, proposal.commands))
    beside = around([layout.place(point) for path in (*paths, *later, (goal,)) for point in path], 2 * BASE)
    marks: list[Mark] = [
        Arrow(tuple(map(layout.place, way)), later=True, weight=0.55) for way in later[:_MOST_PATHS]
    ]
    marks += moves(mode, proposal, _MOST_PATHS)
    cost = _cost(view, after)
    if paths:
        marks.append(_length(mode, paths[0][-1], cost))
    else:
        marks.append(Halo([layout.place(goal)], BASE / 4))
    blocks: list[Block] = _tolls(view, paths[0]) if len(paths) == 1 and len(hand.chosen.men) == 1 else []
    plain = blocks and all(isinstance(command, Move) for command in proposal.commands)
    pause()
    told = [] if plain else narrate(view.copy(), STEPS, proposal.commands)[:_MOST_TOLD]
    blocks += [Words(event.text, event.rule) for event in told if not (blocks and event.kind == "move")]
    if stopped := len(after.held.keys() - view.held.keys()):
        blocks.append(
            Words(f"{counted(stopped, 'man comes', 'men come')} into touch, and must stop.", "AL-16", WARNING)
        )
    if proposal.refusal and (not proposal.commands or view.step == "deploy"):
        blocks.append(Words.why_not(proposal.refusal, ASIDE))
    blocks += notes
    if later:
        blocks.append(Words("The order carries on by itself in later moves.", style=ASIDE))
    card = Card(title, inches(cost / 100) if paths else "", blocks, "Click to give the order.")
    return Intent(partial(hand.carry_out, proposal), card, marks, beside)


def moves(mode: "Mode", proposal: Proposal, most: int) -> list[Mark]:
    """A ghost of everything that a proposal moves, and at most so many of the paths."""
    paths = list(_paths(mode.view, proposal.commands))
    weight, shown = 0.7 if len(paths) == 1 else 0.4, paths[:: 1 + len(paths) // most]
    arrows = [Arrow(tuple(map(mode.layout.place, path)), weight=weight) for path in shown]
    return [*_ghosts(mode, proposal.state), *arrows]


def sketch_men(mode: "Mode", goal: tuple[int, int]) -> list[Mark]:
    """The way of the nearest of a crowd, as if nobody were in it."""
    view, walker = mode.view, mode.terms.ground.men(mode.view.open_gates)
    man = min((bodies.figure(view, man) for man in mode.hand.chosen.men), key=lambda man: math.dist(man.at, goal))
    walk = walker.route(man.at, goal) if view.step != "deploy" and mode.terms.level_at(goal) is not None else None
    return _sketch(mode, goal, walk, walk and walker.advance(walk, view.left(man.id)))


def sketch_columns(mode: "Mode", goal: tuple[int, int]) -> list[Mark]:
    """The way of the nearest column to a spot, or to the wall nearest one that is inside."""
    view, outside, terrain = mode.view, mode.terms.ground.outside, mode.terms.terrain
    unit = min((view.units[unit] for unit in mode.hand.chosen.units), key=lambda unit: math.dist(unit.head, goal))
    if terrain.inside(goal) and (unit.at_wall or well_inside(view, goal)):
        return [Arrow((mode.layout.place(unit.head), mode.layout.place(goal)), later=True, weight=0.55)]
    walk = outside.route(unit.head, terrain.nearest_stretch(goal)[1] if terrain.inside(goal) else goal)
    return _sketch(mode, goal, walk, walk and outside.advance(walk, view.column_left(unit.id)))


def _sketch(mode: "Mode", goal: tuple[int, int], walk: Walk | None, part: Walk | None) -> list[Mark]:
    """`part` is as much of the walk as this move pays for."""
    place = mode.layout.place
    marks: list[Mark] = [Halo([place(goal)], BASE / 4)]
    if walk and walk.length:
        marks.append(Arrow(tuple(map(place, walk.points)), later=True, weight=0.55))
    if part and part.length:
        marks += [Arrow(tuple(map(place, part.points)), weight=0.7), _length(mode, part.end, part.cost)]
    return marks


def _length(mode: "Mode", end: tuple[int, int], cost: int) -> Mark:
    x, y = mode.layout.place(end)
    return Pill((x, y - BASE - 14 * mode.hand.grain), inches(cost / 100))


def _paths(view: State, commands: Sequence[Command]) -> Iterator[Path]:
    ends, present = dict[int, tuple[int, int]](), view.texans.keys() | view.loose.keys()
    for command in commands:
        if isinstance(command, Move):
            for route in (route for route in command.routes if route.figure in present and route.path):
                yield (ends.get(route.figure) or bodies.figure(view, route.figure).at, *route.path)
                ends[route.figure] = route.path[-1]
        elif isinstance(command, MoveGun):
            yield (view.guns[command.gun].at, *command.path)
        elif isinstance(command, March):
            yield from ((view.units[advance.unit].head, *advance.path) for advance in command.advances)
        elif isinstance(command, Enter):
            yield from command.paths


def _cost(before: State, after: State) -> int:
    """The most that anyone pays."""
    entered = after.loose.keys() - before.loose.keys()  # what they have spent includes their column's march
    men = [
        spent - (before.marched.get(unit_of(man), 0) if man in entered else before.spent.get(man, 0))
        for man, spent in after.spent.items()
    ]
    return max([0, *men, *(paid - before.marched.get(unit, 0) for unit, paid in after.marched.items())])


def _tolls(view: State, path: Path) -> list[Block]:
    try:
        walk = view.terms.ground.men(view.open_gates).trace(path)
    except Blocked:
        return []
    tolls = [
        Factor(f"+{inches(each.cost / 100)}", each.kind.replace("_", " "), "AL-15")
        for each in walk.crossings
        if each.cost
    ]
    return [Factor(inches(walk.length / 100), "of ground"), *tolls]


def _ghosts(mode: "Mode", after: State) -> list[Mark]:
    view, layout, terms = mode.view, mode.layout, mode.terms
    ghosts: list[Mark] = [
        Ghost(layout.place(bodies.behind_head(unit, ranks(unit) * bodies.BASE / 2)), partial(column_sprite, unit))
        for unit in after.units.values()
        if unit.men and (unit.id not in view.units or unit.head != view.units[unit.id].head)
    ]
    ghosts += [
        Ghost(layout.place(gun.at), partial(gun_sprite, terms, gun))
        for gun in after.guns
        if gun.at != view.guns[gun.id].at
    ]
    before = view.texans | view.loose
    moved = [man for man in (after.texans | after.loose).values() if man != before.get(man.id)]
    return ghosts + [
        Ghost(layout.place(man.at), partial(man_sprite, terms, man, layout.facings.get(man.id, 0))) for man in moved
    ]


def onward(state: State, start: tuple[int, int], goal: tuple[int, int]) -> Path:
    """The way that a man would go on, if nobody were in it."""
    walk = state.terms.ground.men(state.open_gates).route(start, goal)
    return walk.points if walk else (start, goal)
