"""Detaching men from a group, and merging two groups (ST-5)."""

from collections.abc import Sequence
from itertools import count

from game.boards.table import INCH, distances
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.silver_train import giving, straying
from game.rules.silver_train.commands import Detach, Merge
from game.rules.silver_train.state import FOUNDERS, Figure, Formation, State
from game.wording import counted

MERGING = 2 * INCH


def detach(state: State, command: Detach, umpire: Umpire) -> None:
    side, name = umpire.seat, state.terms.name
    men = giving.own_men(state, side, command.men, "ST-5")
    parent = men[0].group
    require(all(man.group == parent for man in men), "A detachment comes from one group.", "ST-5")
    require(len(men) < len(state.members(parent)), f"{name(parent)} must keep one man.", "ST-5")
    most = state.terms.most_groups(side)
    require(len(state.groups_of(side)) < most, f"A side may have {most} groups.", "ST-5")
    group = new_group(state, men)
    text = f"{state.terms.does(parent, 'detaches')} {counted(len(men), 'man', 'men')}."
    umpire.report("regroup", text, "ST-5", side=side, seen_by=(side,), group=group)


def new_group(state: State, men: Sequence[Figure]) -> int:
    """Forms the men of one group into another. Its number says nothing of the side's other groups."""
    founder = men[0].id
    number = next(each for each in count(founder, FOUNDERS) if each not in state.groups | state.terms.companies)
    state.put(state.groups[men[0].group]._replace(id=number))
    for man in men:
        state.put(man._replace(group=number))
    return number


def merge(state: State, command: Merge, umpire: Umpire) -> None:
    side, name = umpire.seat, state.terms.name
    for group in (command.group, command.into):
        giving.require_own_group(state, side, group)
    require(command.group != command.into, "A group cannot merge with itself.", "ST-5")
    men, hosts = state.members(command.group), state.members(command.into)
    ones, others = (
        [each.at for each in straying.figures_of(state, group)] for group in (command.group, command.into)
    )
    require(distances(ones, others).min() <= MERGING, 'Groups merge only within 2" of each other.', "ST-5")
    require(men[0].mounted == hosts[0].mounted, "Riders do not merge with men on foot.", "ST-5")
    entries = {state.terms.forest.entry(man.at) for man in (*men, *hosts) if man.waiting}
    require(len(entries) < 2, "Waiting groups keep to their own trails.", "ST-3")
    hidden = state.groups[command.group].hidden and state.groups[command.into].hidden
    formation = Formation.FILE if entries else state.groups[command.into].formation
    state.put(state.groups[command.into]._replace(hidden=hidden, formation=formation))
    for man in men:
        state.put(man._replace(group=command.into))
    state.orders.pop(command.into, None)  # It may be in contact now.
    state.disband_empty_groups()
    text = f"{state.terms.does(command.group, 'joins')} {name(command.into)}."
    umpire.report("regroup", text, "ST-5", side=side, seen_by=(side,), group=command.into)
