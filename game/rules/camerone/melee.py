"""Melee (CA-29, CA-30), and the end of crossing (CA-17, CA-18)."""

from dataclasses import dataclass, replace

from game.engine.checks import Check, Modifier, modifiers, total
from game.engine.umpire import Umpire
from game.rules.camerone.cover import man_by_man
from game.rules.camerone.ground import Kind
from game.rules.camerone.naming import verb
from game.rules.camerone.passage import is_obstacle
from game.rules.camerone.retreat import bundle_french, bundle_mexicans, french_rear, kill, mexican_rear
from game.rules.camerone.state import FRENCH, MEXICANS, SERIOUS, Band, Cause, Man, State
from game.rules.camerone.tables import BUNDLE, KILL, combat_table
from game.rules.camerone.wounds import roll_hit
from game.wording import counted

Factors = tuple[Modifier, ...]


@dataclass(frozen=True, slots=True)
class Fight:
    """The two lines in one section, with each contestant's check. A band stands once for each of its men."""

    french: list[Man]
    mexicans: list[Band]
    french_blows: list[Check]
    mexican_blows: list[Check]


def fight_all(state: State, umpire: Umpire) -> None:
    """CA-29: one round in each section that holds both sides."""
    for section in state.terms.sections:
        if section in state.mexicans and (fight := line_up(state, section)):
            _resolve(state, section, fight, umpire)
    _finish_crossing(state, umpire)


def line_up(state: State, section: str) -> Fight | None:
    """CA-29: who would fight whom if the section's melee were now."""
    roster = state.terms.roster
    french = [man for man in state.french_in(section) if not man.fought]
    french.sort(key=lambda man: (man.wounds, not roster[man.id].hero, man.id))
    mexicans = [band for band in man_by_man(state, section) if not band.fought]
    if not (french and mexicans):
        return None
    french_ways = [_gap(state, man.crossing) for man in french]
    mexican_ways = [_gap(state, band.crossing) for band in mexicans]
    french = [french[at] for at in _contestants(state, french_ways, mexican_ways)]
    mexicans = [mexicans[at] for at in _contestants(state, mexican_ways, french_ways)]
    ours = [french_factors(state, man) for man in french]
    theirs = [mexican_factors(state, band) for band in mexicans]
    return Fight(
        french,
        mexicans,
        [blow(state, own, theirs[at % len(theirs)]) for at, own in enumerate(ours)],
        [blow(state, own, ours[at % len(ours)]) for at, own in enumerate(theirs)],
    )


def _gap(state: State, crossing: str) -> str:
    """The opening, door or stair that a man is crossing, if any. A climber is in none."""
    return crossing if crossing and state.terms.ways[crossing].kind is not Kind.CLIMB else ""


def _contestants(state: State, own: list[str], enemy: list[str]) -> list[int]:
    """Which places of a line fight, given the gap that each man of either side is in."""
    widths = sum(state.terms.ways[gap].width for gap in dict.fromkeys(enemy) if gap)
    limit = widths + state.terms.tunables.gang_up * enemy.count("")
    in_gaps = [at for at, gap in enumerate(own) if gap]
    others = [at for at, gap in enumerate(own) if not gap]
    return sorted(in_gaps + others[: max(0, limit - len(in_gaps))])


def french_factors(state: State, man: Man) -> Factors:
    """CA-30. Officers count as legionnaires too."""
    return modifiers(
        Modifier(+1, "legionnaire", "CA-30"),
        Modifier(+1, "hero", "CA-30") if state.terms.roster[man.id].hero else None,
        _obstacle(state, man.crossing),
        Modifier(-1, "three wounds", "CA-31") if man.wounds == SERIOUS else None,
    )


def mexican_factors(state: State, band: Band) -> Factors:
    return modifiers(
        Modifier(+1, "cavalry charging", "CA-30") if band.charging else None,
        _obstacle(state, band.crossing),
    )


def _obstacle(state: State, crossing: str) -> Modifier | None:
    hindered = crossing and is_obstacle(state, state.terms.ways[crossing])
    return Modifier(-1, "crossing an obstacle", "CA-30") if hindered else None


def blow(state: State, own: Factors, against: Factors) -> Check:
    """CA-30: a man's advantage is his own factors less his opponent's."""
    factors = own + tuple(Modifier(-each.value, f"opponent: {each.reason}", each.rule) for each in against)
    lines = state.terms.tables.melee
    return Check("CA-30", combat_table(lines[max(0, min(total(factors), len(lines) - 1))]), factors=factors)


def _resolve(state: State, section: str, fight: Fight, umpire: Umpire) -> None:
    """CA-30: the blows land together. Kills come first; then all rears are judged, and the bundled go back."""
    french = fight.french
    for man in french:
        man.fought = True
    mexicans = [replace(state.take(section, band, 1), fought=True) for band in fight.mexicans]
    for band in mexicans:
        state.add(section, band)
    text = f"Melee in {state.section(section)}: {len(french)} against {len(mexicans)}"
    umpire.report("melee", text, "CA-29", section=section, french=len(french), mexicans=len(mexicans))
    on_mexicans = _strike(FRENCH, fight.french_blows, len(mexicans), section, umpire)
    on_french = _strike(MEXICANS, fight.mexican_blows, len(french), section, umpire)
    _kill_mexicans(state, section, mexicans, on_mexicans, french, umpire)
    _wound_french(state, french, on_french, umpire)
    thrown = [band for band, got in zip(mexicans, on_mexicans, strict=True) if BUNDLE in got and KILL not in got]
    driven = [man for man, got in zip(french, on_french, strict=True) if BUNDLE in got and man.fighting]
    mexican_rears = [(band, mexican_rear(state, section, band)) for band in thrown]
    french_rears = [(man, french_rear(state, man)) for man in driven]
    bundle_mexicans(state, section, mexican_rears, umpire)
    bundle_french(state, section, french_rears, umpire)


def _strike(side: str, blows: list[Check], opponents: int, section: str, umpire: Umpire) -> list[list[str]]:
    """Rolls a line's dice in order, and returns the results that each opponent took."""
    faces = [umpire.throw(check) for check in blows]
    for check in dict.fromkeys(blows):
        roll = check.record(*(face for face, rolled in zip(faces, blows, strict=True) if rolled == check))
        count, advantage = len(roll.dice), total(check.factors)
        who = counted(count, "legionnaire" if side == FRENCH else "Mexican")
        text = f"{who} {verb(count, 'strike')} at {f'{advantage:+}' if advantage else 'evens'}"
        results = [counted(n, name) for name in (KILL, BUNDLE) if (n := roll.outcomes.count(name))]
        umpire.report(
            "blows", text, "CA-30", note=", ".join(results) or "no effect", side=side, roll=roll, section=section
        )
    outcomes = [check.outcome(face) for check, face in zip(blows, faces, strict=True)]
    return [outcomes[at::opponents] for at in range(opponents)]


def _kill_mexicans(
    state: State, section: str, mexicans: list[Band], taken: list[list[str]], french: list[Man], umpire: Umpire
) -> None:
    """Each is credited to the first Frenchman whose blow killed him."""
    for at, outcomes in enumerate(taken):
        if KILL in outcomes:
            kill(state, section, mexicans[at], 1)
            french[at + outcomes.index(KILL) * len(mexicans)].kills += 1
    if dead := sum(KILL in outcomes for outcomes in taken):
        text = f"{counted(dead, 'Mexican')} {verb(dead, 'fall')}"
        umpire.report("fallen", text, "CA-30", side=MEXICANS, section=section, killed=dead)


def _wound_french(state: State, french: list[Man], taken: list[list[str]], umpire: Umpire) -> None:
    """Against a Frenchman, a kill is a roll on the hit chart."""
    for man, outcomes in zip(french, taken, strict=True):
        for _ in range(outcomes.count(KILL)):
            if man.alive:
                roll_hit(state, man, Cause.MELEE, umpire)


def _finish_crossing(state: State, umpire: Umpire) -> None:
    """Whoever is still crossing has got across (CA-17), and a climber is on top of the wall (CA-18)."""
    for man in state.men:
        man.crossing = ""
    for section in state.terms.sections:
        on_top = 0
        for band in (band for band in state.bands(section) if band.crossing):
            climbed = not _gap(state, band.crossing)
            on_top += band.count * climbed
            state.add(section, replace(state.take(section, band, band.count), crossing="", on_top=climbed))
        if on_top:
            text = f"{counted(on_top, 'Mexican')} {verb(on_top, 'gain')} the top of {state.section(section)}"
            umpire.report("on_top", text, "CA-18", side=MEXICANS, section=section, count=on_top)
