"""Being thrown back, and going back by choice (CA-20)."""

from collections.abc import Iterable

from game.engine.umpire import Umpire
from game.rules.camerone import snipers
from game.rules.camerone.ground import Role
from game.rules.camerone.naming import party, verb
from game.rules.camerone.passage import closed
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Band, Cause, Man, Pace, State, enemy_of
from game.rules.camerone.wounds import roll_hit
from game.wording import capitalised, counted

OFF_BOARD = ""


def barred(state: State, side: str, section: str) -> bool:
    """Ablaze, burnt away, or held by enemies with none of his friends."""
    return closed(state, section) or (state.holds(enemy_of(side), section) and not state.holds(side, section))


def rear_list(state: State, side: str, name: str) -> tuple[str, ...]:
    section = state.section(name)
    if side == FRENCH:
        return section.french_rear
    if section.role is Role.APPROACH:
        return (OFF_BOARD,)
    entry = (state.last_entry[name],) if name in state.last_entry else ()
    return tuple(dict.fromkeys(entry + section.mexican_rear))


def open_rears(state: State, side: str, section: str, crossing: str = "") -> list[str]:
    """Where men may go back to, in order. One who is crossing can only go back the way he came."""
    rears = (state.terms.ways[crossing].beyond(section),) if crossing else rear_list(state, side, section)
    return [rear for rear in rears if rear == OFF_BOARD or not barred(state, side, rear)]


def mexican_rear(state: State, section: str, band: Band) -> str | None:
    """Where a bundled Mexican goes; None if he has no retreat."""
    return next(iter(open_rears(state, MEXICANS, section, band.crossing)), None)


def french_rear(state: State, man: Man) -> str | None:
    """Likewise for a Frenchman. One with three wounds cannot go back at all."""
    if not man.mobile:
        return None
    return next(iter(open_rears(state, FRENCH, man.section, man.crossing)), None)


def bundle_mexicans(state: State, section: str, thrown: list[tuple[Band, str | None]], umpire: Umpire) -> None:
    """Each goes to the rear that is given with him. One who has nowhere to go dies."""
    for rear in _rears(thrown):
        bands = [band for band, theirs in thrown if theirs == rear]
        for band in bands:
            send_back(state, section, band, 1, rear, bundled=True)
        count = len(bands)
        who = counted(count, "Mexican")
        if rear is None:
            text = f"{who} {verb(count, 'fall')}, having no retreat"
            umpire.report("fallen", text, "CA-20", side=MEXICANS, section=section, killed=count)
        else:
            where = f"back to {state.section(rear)}" if rear else "off the board"
            text = f"{who} {verb(count, 'are bundled')} {where}"
            umpire.report("move", text, "CA-20", side=MEXICANS, origin=section, section=rear or None, count=count)


def bundle_french(state: State, section: str, driven: list[tuple[Man, str | None]], umpire: Umpire) -> None:
    """Each goes to the rear that is given with him. One who has nowhere to go stays, and rolls on the hit chart."""
    for rear in _rears(driven):
        men = [man for man, theirs in driven if theirs == rear]
        who = capitalised(party(state, men))
        if rear is None:
            umpire.report("cornered", f"{who} cannot give ground", "CA-20", side=FRENCH, section=section)
            for man in men:
                roll_hit(state, man, Cause.MELEE, umpire)
        else:
            for man in men:
                man.section, man.crossing = rear, ""
                snipers.search(state, rear, umpire)
            text = f"{who} {verb(len(men), 'are bundled')} back to {state.section(rear)}"
            umpire.report("move", text, "CA-20", side=FRENCH, origin=section, section=rear, count=len(men))


def send_back(state: State, section: str, band: Band, count: int, rear: str | None, *, bundled: bool) -> None:
    """Moves Mexicans to a rear judged beforehand. With none, they are killed."""
    if rear is None:
        kill(state, section, band, count)
        return
    men = state.take(section, band, count)
    if rear != OFF_BOARD:
        pace = men.pace if bundled else Pace.SPENT
        state.add(rear, Band(men.arm, count, pace, bundled=bundled or men.bundled, fought=men.fought))
    elif band.arm is Arm.FOOT:
        state.infantry_pool += count
    elif band.arm is not Arm.SNIPER:
        state.cavalry_pool += count


def kill(state: State, section: str, band: Band, count: int) -> None:
    remove(state, section, band, count)
    state.fallen[section] = state.fallen.get(section, 0) + count


def remove(state: State, section: str, band: Band, count: int) -> None:
    """Takes men out of the battle. All but snipers may be replaced (CA-3, CA-14)."""
    state.take(section, band, count)
    if band.arm is not Arm.SNIPER:
        state.unreplaced += count


def _rears(pairs: Iterable[tuple[object, str | None]]) -> list[str | None]:
    return list(dict.fromkeys(rear for _, rear in pairs))
