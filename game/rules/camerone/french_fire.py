"""French fire, shot by shot (CA-13, CA-21)."""

from collections import Counter
from dataclasses import dataclass, field

from game.engine.checks import Check
from game.engine.umpire import Umpire
from game.rules.camerone import morale
from game.rules.camerone.commands import Fire, Source, Until
from game.rules.camerone.retreat import kill, send_back
from game.rules.camerone.state import FRENCH, Arm, State
from game.rules.camerone.tables import KILL, MISS
from game.rules.camerone.volley import Firer, Mark, Volley, can_fire
from game.wording import capitalised, counted, listed


@dataclass(slots=True)
class _Shots:
    """The shots of a volley that were rolled on one check."""

    faces: list[int] = field(default_factory=list)
    origins: list[str] = field(default_factory=list)
    killed: int = 0
    bundled: int = 0


def has_a_shot(state: State) -> bool:
    sight = state.terms.ground.sight
    return any(
        can_fire(state, Source(section), target)
        for section in state.manned()
        for target in sight[section]
        if target in state.mexicans
    )


def fire(state: State, order: Fire, umpire: Umpire) -> None:
    """CA-21: every round is one die, and takes its cover from the man who is next in line to be hit."""
    volley = Volley(state, order)
    line = [mark for mark in reversed(volley.marks) for _ in range(mark.band.count)]
    fired: dict[Check, _Shots] = {}
    spent = 0
    for firer in volley.shots():
        check = firer.check(line[-1].band.exposed)
        if check is None:
            continue
        face = umpire.throw(check)
        shots = fired.setdefault(check, _Shots())
        shots.faces.append(face)
        shots.origins.append(firer.man.section)
        _spend_round(state, firer)
        spent += 1
        if (outcome := check.outcome(face)) != MISS:
            _hit(state, order.target, line.pop(), outcome, firer, shots)
            if not line or (order.until is Until.BREAK and not morale.hits_to_break(state, order.target)):
                break
        if spent == order.rounds:
            break
    for number, (check, shots) in enumerate(fired.items(), start=1):
        _report(state, order.target, check, shots, umpire, last=number == len(fired))


def _spend_round(state: State, firer: Firer) -> None:
    man = firer.man
    man.rounds -= 1
    man.fired = True
    placed = state.places.get(man.section, ())
    if firer.needs_place and man.id not in placed:
        state.places[man.section] = (*placed, man.id)


def _hit(state: State, target: str, mark: Mark, outcome: str, firer: Firer, shots: _Shots) -> None:
    """A bundled man who has no retreat dies (CA-20), and counts for morale among the killed (CA-27)."""
    dies = outcome == KILL or mark.rear is None
    if dies:
        kill(state, target, mark.band, 1)
        firer.man.kills += 1
        shots.killed += 1
    else:
        if mark.rear:
            morale.keep_break(state, mark.rear)
        send_back(state, target, mark.band, 1, mark.rear, bundled=True)
        shots.bundled += 1
    if morale.counting(state) and mark.band.arm is not Arm.SNIPER:
        losses = state.killed if dies else state.bundled
        losses[target] = losses.get(target, 0) + 1


def _report(state: State, target: str, check: Check, shots: _Shots, umpire: Umpire, *, last: bool) -> None:
    origins = [name for name, _ in Counter(shots.origins).most_common()]
    rounds = counted(len(shots.faces), "round")
    if origins == [target]:
        text = f"{rounds} point-blank in {state.section(target)}"
    else:
        text = f"{rounds} from {listed(str(state.section(name)) for name in origins)} at {state.section(target)}"
    note = losses_in_words(shots.killed, shots.bundled)
    if last and state.force_in(target) and not morale.hits_to_break(state, target):
        note += ": they break"
    umpire.report(
        "fire",
        capitalised(text),
        "CA-21",
        note=note,
        side=FRENCH,
        roll=check.record(*shots.faces),
        origin=",".join(origins),
        section=target,
        killed=shots.killed,
        bundled=shots.bundled,
    )


def losses_in_words(killed: int, bundled: int) -> str:
    parts = [f"{count} {what}" for count, what in ((killed, "killed"), (bundled, "bundled")) if count]
    return ", ".join(parts) or "no hits"
