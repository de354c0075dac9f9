"""Hiding in the jungle, and being found (ST-14)."""

from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.silver_train import sight
from game.rules.silver_train.state import SIDES, Figure, State, enemy_of
from game.wording import listed


def uncover(state: State, group: int) -> None:
    if state.groups[group].hidden:
        state.put(state.groups[group]._replace(hidden=False))


def spotting_check(state: State, group: int) -> Check:
    """A D10, on which a group with a native needs less luck."""
    tunables = state.terms.tunables
    keen = any(state.terms.kits[man.id].native for man in state.members(group))
    score = tunables.native_spot_score if keen else tunables.spot_score
    table = Table("unseen", ((1, "spotted"), (score + 1, "unseen")))
    return Check("ST-14", table, sides=10, stream=f"{state.terms.side_of(group)}/spotting")


def spot(state: State, umpire: Umpire, passed: dict[tuple[int, int], list[Figure]]) -> None:
    """`passed` has each group and hidden group that came near it, with the latter's men as they then stood."""
    name, does, rolls = state.terms.name, state.terms.does, []
    for (group, hidden), men in sorted(passed.items()):
        if group in state.groups and hidden in state.groups and state.groups[hidden].hidden:
            rolls.append((group, hidden, men, umpire.roll(spotting_check(state, group))))
    for group, hidden, men, roll in rolls:
        side = state.terms.side_of(group)
        if roll.outcome != "spotted":
            text = f"{does(group, 'fails')} to spot {name(hidden)}."
            umpire.report("unspotted", text, "ST-14", side=side, roll=roll, seen_by=())
        elif state.groups[hidden].hidden:
            uncover(state, hidden)
            sight.remember(state, side, men)
            sight.look(state)
            text = f"{does(group, 'spots')} {name(hidden)}."
            umpire.report("spotted", text, "ST-14", side=side, roll=roll, seen_by=(side,), group=hidden)
            text = f"{does(hidden, 'has')} been spotted."
            umpire.report("spotted", text, "ST-14", side=side, seen_by=(enemy_of(side),), group=hidden)


def take_cover(state: State, umpire: Umpire) -> None:
    """As the turn ends."""
    hiding = [group.id for group in state.groups.values() if not group.hidden and _may_hide(state, group.id)]
    for number in hiding:
        state.put(state.groups[number]._replace(hidden=True))
    for side in SIDES:
        if names := [state.terms.name(group) for group in hiding if state.terms.side_of(group) == side]:
            umpire.report("hidden", f"The jungle hides {listed(names)}.", "ST-14", side=side, seen_by=(side,))


def _may_hide(state: State, group: int) -> bool:
    """With no mules, every man in the jungle, and no enemy who has sight of any."""
    terms, men = state.terms, state.members(group)
    if state.mules_of(*men) or any(terms.forest.on_trail(man.at) for man in men):
        return False
    eyes = sight.observers(state, enemy_of(terms.side_of(group)))
    return not any(sight.in_sight(terms, eyes, [man.at for man in men]))
