"""Taking silver, and getting it off the table (ST-25 to ST-28)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.boards.table import INCH
from game.boards.table.geometry import squared
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.silver_train import giving, hiding, sight
from game.rules.silver_train.commands import LetGo
from game.rules.silver_train.state import NOBODY, RAIDERS, SIDES, SPANISH, Fate, Figure, State, enemy_of
from game.wording import counted, listed

WITHIN_REACH = 3 * INCH  # of a man who takes or keeps a mule (ST-10, ST-25)
UNDISTURBED = 2 * INCH  # a man with an enemy so near takes nothing


class _Claim(NamedTuple):
    """They sort as they are met: mules before fallen loads, and the nearest first."""

    fallen: bool
    far: int  # squared
    load: int
    man: int


def has_room(state: State, man: Figure, load: Figure) -> bool:
    """A man on foot may lead mules (ST-25), or carry one fallen load (ST-26)."""
    held = state.held_by(man)
    if man.mounted:
        return False
    if load.fate is Fate.DROPPED:
        return not held and not state.order_of(man.group).leave_loads
    return all(each.fate is Fate.AFOOT for each in held) and len(held) < state.terms.tunables.mules_per_leader


def let_go(state: State, command: LetGo, umpire: Umpire) -> None:
    """ST-25."""
    side = umpire.seat
    men = giving.own_men(state, side, command.men, "ST-25")
    require(all(state.held_by(man) for man in men), "Only a man with silver can let go of it.", "ST-25")
    loads = [load.loosed() for load in state.held_by(*men)]
    for figure in (*loads, *(man._replace(let_go=True) for man in men)):
        state.put(figure)
    sight.remember(state, side, loads)  # It is theirs no longer, but they see where it is.
    known = state.knows[side]
    state.knows[side] = known._replace(seen=tuple(sorted({*known.seen, *(load.id for load in loads)})))
    text = f"{state.terms.does(men[0].group, 'lets')} go of {counted(len(loads), 'load')}."
    umpire.report("regroup", text, "ST-25", side=side, seen_by=(side,), group=men[0].group)


def gather(state: State, umpire: Umpire) -> None:
    """The nearest man with room takes each loose load. If an enemy is exactly as near, neither does (ST-25)."""
    figures, taken = state.figures, dict[int, list[Figure]]()
    claims, disputed = _claims(state), []
    for claim in claims:
        load, man = figures[claim.load], figures[claim.man]
        if load.holder != NOBODY or load.id in disputed or not has_room(state, man, load):
            continue
        rivals = (figures[each.man] for each in claims if (each.load, each.far) == (claim.load, claim.far))
        if any(state.side_of(rival) != state.side_of(man) and has_room(state, rival, load) for rival in rivals):
            disputed.append(load.id)
        else:
            _take(state, man, load)
            taken.setdefault(man.group, []).append(load)
    if taken:
        sight.look(state)
    for group, loads in sorted(taken.items()):
        _tell_of_taking(state, umpire, group, loads)


def _claims(state: State) -> list[_Claim]:
    """Of each man who is free to take what is within his reach."""
    found, loose = [], [load for load in state.loads() if load.holder == NOBODY]
    for side in SIDES:
        enemies = sight.observers(state, enemy_of(side))
        for man in (man for man in state.men(side) if not man.contact and not man.let_go):
            near = [each for each in loose if squared(each.at, man.at) <= WITHIN_REACH**2]
            if near and all(squared(enemy, man.at) > UNDISTURBED**2 for enemy in enemies):
                found += [
                    _Claim(load.fate is Fate.DROPPED, squared(load.at, man.at), load.id, man.id)
                    for load in near
                    if (side == SPANISH if load.waiting else not man.waiting)
                ]
    return sorted(found)


def _take(state: State, man: Figure, load: Figure) -> None:
    """A group that takes a mule is found (ST-14)."""
    if load.fate is Fate.DROPPED:
        state.put(load._replace(holder=man.id, fate=Fate.CARRIED, x=man.x, y=man.y))
    else:
        state.put(load._replace(holder=man.id))
        hiding.uncover(state, man.group)


def _tell_of_taking(state: State, umpire: Umpire, group: int, loads: Sequence[Figure]) -> None:
    """The enemy is told if he sees all the loads, and all who took them."""
    terms, side = state.terms, state.terms.side_of(group)
    mules = sum(load.fate is Fate.AFOOT for load in loads)
    counts = ((mules, "mule"), (len(loads) - mules, "fallen load"))
    text = f"{terms.does(group, 'takes')} {listed(counted(count, word) for count, word in counts if count)}."
    concerned = {number for load in loads for number in (load.id, state.figures[load.id].holder)}
    watched = terms.open_table or concerned.issubset(state.knows[enemy_of(side)].seen)
    (x, y), seen_by = loads[0].at, None if watched else (side,)
    umpire.report("taken", text, "ST-25", side=side, seen_by=seen_by, x=x, y=y, loads=len(loads))


def tell_of_leavers(state: State, umpire: Umpire, left: Sequence[Figure]) -> None:
    """ST-27."""
    for side, deed in ((SPANISH, "The Spanish deliver"), (RAIDERS, "The raiders carry off")):
        theirs = [figure for figure in left if state.side_of(figure) == side]
        men = sum(figure.fate is Fate.GONE for figure in theirs)
        if men:
            text = f"{counted(men, 'man leaves', 'men leave')} the table."
            umpire.report("left", text, "ST-27", side=side, seen_by=(side,))
        if len(theirs) > men:
            umpire.report("silver", f"{deed} {counted(len(theirs) - men, 'load')} of silver.", "ST-27", side=side)


def forfeit_latecomers(state: State, umpire: Umpire) -> None:
    """ST-28."""
    late = [load for load in state.loads() if load.waiting]
    if late and state.turn >= state.terms.tunables.last_entry:
        for load in late:
            state.put(load._replace(fate=Fate.CARRIED_OFF, holder=NOBODY))
        sight.look(state)
        text = f"The Spanish forfeit {counted(len(late), 'load')} that never set out."
        umpire.report("silver", text, "ST-28", side=RAIDERS)
