"""Being spotted, the alarm, and waking (BA-18, BA-20)."""

from game.engine.umpire import Umpire
from game.rules.baler import nerve, telling
from game.rules.baler.state import SPANISH, Piece, State


def turn_up(state: State, number: int, umpire: Umpire, how: str = "is spotted", rule: str = "BA-18") -> None:
    """A unit turns face up for good, and a dummy is taken away (BA-18)."""
    piece = state.pieces.get(number)
    if piece is None or piece.face_up:
        return
    where = telling.place(state, piece)
    if piece.real:
        state.put(piece._replace(face_up=True))
        state.put(state.units[piece.unit]._replace(shown=True))
        kind, text = "spotted", f"{telling.does(state, piece, how)} in {where}"
    else:
        del state.pieces[number]
        kind, text = "dummy", f"{telling.public_name(state, piece)} in {where} proves to be a dummy"
    umpire.report(kind, text, rule, side=piece.side, piece=number, x=piece.x, y=piece.y)


def sound(state: State, umpire: Umpire, why: str, *, loud: bool = True) -> None:
    """Only a shout or a shot may wake anyone at once."""
    if not state.alarm:
        state.alarm = state.turn
        umpire.report("alarm", "The alarm is given", "BA-20", note=why, side=SPANISH)
        if loud:
            _rouse(state, umpire, state.terms.tunables.wake_at_alarm)


def waking(state: State, umpire: Umpire) -> None:
    if state.alarm:
        _rouse(state, umpire, state.terms.tunables.wake_next_turn if state.turn == state.alarm + 1 else None)


def chance_asleep(state: State) -> float:
    """The chance that a unit sleeps on after the alarm."""
    tunables, since = state.terms.tunables, state.turn - state.alarm
    first = 1 - tunables.wake_at_alarm / 6
    return first if since == 0 else first * (1 - tunables.wake_next_turn / 6) if since == 1 else 0


def wake(state: State, piece: Piece) -> None:
    state.put(state.units[piece.unit]._replace(asleep=False))


def _rouse(state: State, umpire: Umpire, score: int | None) -> None:
    """Each sleeping unit wakes on this score or less. With none, no roll is needed."""
    for piece in (piece for piece in state.in_roster_order(SPANISH) if not state.is_awake(piece)):
        roll, note = None, ""
        if score is not None:
            check = nerve.at_most("BA-20", score)
            roll, note = telling.roll(umpire, piece, check), nerve.needs(check)
        if woken := roll is None or roll.outcome == nerve.PASSES:
            wake(state, piece)
        deed = "wakes" if woken else "sleeps on"
        telling.tell(state, umpire, piece, "waking", deed, "BA-20", note=note, roll=roll, passed=woken)
