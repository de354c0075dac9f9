"""What hits do to men, horses and mules (ST-21, ST-26)."""

from collections import Counter
from collections.abc import Iterable

from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.silver_train import contact, regrouping, sight
from game.rules.silver_train.state import NOBODY, SIDES, Fate, Figure, State
from game.wording import capitalised, counted

_SADDLE = Table("horse", tuple((face, "horse" if face % 2 else "rider") for face in range(2, 7)))


def saddle_check(side: str) -> Check:
    return Check("ST-21", _SADDLE, stream=f"{side}/saddle")


def called(state: State, figure: Figure) -> str:
    """A man is told by his group too, unless he is an officer or its name says what he is."""
    kit = state.terms.kits[figure.id]
    if kit.officer or kit.mule:
        return kit.title
    group = state.terms.name(figure.group)
    return kit.title if kit.title.split()[-1][:-2] in group.lower() else f"{kit.title} ({group})"


def strike(state: State, umpire: Umpire, hits: Iterable[int], betrayed: Iterable[int] = ()) -> None:
    """All the hits of a phase, on both sides. Whoever is hit is in view of both."""
    struck = [(state.figures[number], count) for number, count in sorted(Counter(hits).items())]
    sides = {figure.id: state.side_of(figure) for figure, _ in struck}
    for figure, count in struck:
        figure, side, roll = state.figures[figure.id], sides[figure.id], None
        if state.terms.kits[figure.id].mule:
            text, fate = _hit_mule(state, figure, count)
        elif figure.mounted:
            roll = umpire.roll(saddle_check(state.terms.side_of(figure.id)), count)
            text, fate = _hit_rider(state, figure, roll.outcomes.count("horse"), "rider" in roll.outcomes)
        else:
            text, fate = _kill(state, figure)
        note = roll.outcome if roll else counted(count, "hit") if count > 1 else ""
        text, (x, y) = capitalised(text), figure.at
        umpire.report(
            "casualty", text, "ST-21", note=note, side=side, roll=roll, fate=fate, figure=figure.id, x=x, y=y
        )
    state.disband_empty_groups()
    contact.note(state)
    sight.look(state, tuple(betrayed))


def _kill(state: State, man: Figure) -> tuple[str, str]:
    loads = [load.loosed() for load in state.held_by(man)]
    sight.remember(state, state.terms.side_of(man.id), loads)
    for figure in (*loads, man._replace(fate=Fate.DEAD, mounted=False, contact=0, let_go=False)):
        state.put(figure)
    return f"{called(state, man)} is killed.", "killed"


def _hit_mule(state: State, mule: Figure, hits: int) -> tuple[str, str]:
    wounds = min(mule.wounds + hits, state.terms.tables.animal_hits)
    alive = wounds < state.terms.tables.animal_hits
    mule = mule._replace(wounds=wounds) if alive else mule._replace(wounds=wounds, fate=Fate.DROPPED, holder=NOBODY)
    state.put(mule)
    for side in (side for side in SIDES if side != state.side_of(mule)):
        sight.remember(state, side, [mule])
    return ("a mule is wounded.", "wounded") if alive else ("a mule is killed, and its load falls.", "killed")


def _hit_rider(state: State, man: Figure, on_horse: int, on_rider: bool) -> tuple[str, str]:
    if on_rider:
        return _kill(state, man)
    name = called(state, man)
    if man.wounds + on_horse < state.terms.tables.animal_hits:
        state.put(man._replace(wounds=man.wounds + on_horse))
        return f"the horse of {name} is wounded.", "horse hit"
    afoot = man._replace(mounted=False, wounds=0)
    state.put(afoot)
    if len(state.members(man.group)) > 1:
        regrouping.new_group(state, [afoot])
    return f"{name} loses his horse, and fights on foot.", "unhorsed"
