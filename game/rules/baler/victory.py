"""The score (BA-43, BA-44)."""

from game.engine.grades import Grades
from game.engine.rules import Result
from game.engine.umpire import Umpire
from game.rules.baler import collection, wanderer
from game.rules.baler.state import DUMMY, INSURRECTOS, SIDES, SPANISH, Fate, Load, State, enemy_of

COMMANDER = 3  # more points for the Captain or El Guapo (BA-43)
_GRADES = Grades("raid", {side: side.title() for side in SIDES}, clear=20, decisive=50)  # in points


def on_table(state: State, side: str) -> bool:
    """In a view, an enemy marker may be a unit."""
    units = any(piece.unit != DUMMY for piece in state.pieces_of(side))
    return units or (side == SPANISH and state.turn < wanderer.ARRIVES)


def master(state: State) -> str | None:
    """The side that has the table to itself."""
    sides = [side for side in SIDES if on_table(state, side)]
    return sides[0] if len(sides) == 1 else None


def billets(state: State, side: str) -> int:
    """BA-43."""
    every = state.terms.town.billets
    if alone := master(state):
        return len(every) * (alone == side)
    held = {each.inside for each in state.in_roster_order(INSURRECTOS) if not state.units[each.unit].routed}
    taken = len(held.intersection(every))
    return taken if side == INSURRECTOS else len(every) - taken


def score(state: State, side: str) -> dict[str, int]:
    """The points under each head (BA-43)."""
    terms, tunables = state.terms, state.terms.tunables
    fates = [man.fate for number in terms.units_of[enemy_of(side)] for man in state.units[number].men]
    ours = [state.units[number] for number in terms.units_of[side]]
    off = tunables.rifle_points if side == INSURRECTOS else 1
    chiefs = [state.units[unit].men[man].fate for unit, man in terms.commanders[enemy_of(side)][:1]]
    return {
        "Enemy killed or wounded": sum(fate in (Fate.KILLED, Fate.WOUNDED, Fate.CAPTURED) for fate in fates),
        "Wounded captured": fates.count(Fate.CAPTURED),
        "Prisoners": tunables.prisoner_points * fates.count(Fate.PRISONER),
        "Enemy rifles": sum(
            unit.carrying(Load.ENEMY_RIFLE) * (off if unit.gone or master(state) == side else 1) for unit in ours
        ),
        "The enemy's commander": COMMANDER * sum(fate not in (Fate.FIT, Fate.FREED) for fate in chiefs),
        "Billets": tunables.billet_points * billets(state, side),
        **({"Keeping the town": tunables.spanish_bonus} if side == SPANISH and tunables.spanish_bonus else {}),
    }


def last_turn(state: State) -> int:
    return state.terms.last_turn(state.alarm)


def judge(state: State, umpire: Umpire) -> bool:
    """Whether the raid is over."""
    if state.turn < last_turn(state) and all(on_table(state, side) for side in SIDES):
        return False
    for piece in state.in_roster_order(master(state)) if master(state) else ():
        if not state.units[piece.unit].routed:
            collection.collect(state, piece, state.litter, umpire)
    state.stack.clear()
    state.phase, state.card = "over", None
    outcome = result(state)
    note = ", ".join(f"{side.title()} {sum(score(state, side).values())}" for side in SIDES)
    umpire.report("verdict", outcome.verdict, "BA-44", note=note, side=outcome.winner)
    return True


def margin(state: State) -> int:
    """By which the Spanish lead."""
    return sum(score(state, SPANISH).values()) - sum(score(state, INSURRECTOS).values())


def result(state: State) -> Result:
    """BA-44."""
    points = margin(state)
    return _GRADES.result(points, abs(points))
