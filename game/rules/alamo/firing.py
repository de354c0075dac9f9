"""All declared fire is rolled, and then the losses are taken (AL-22, AL-24 to AL-30)."""

from collections.abc import Sequence

from game.engine.checks import Check
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, checks, losses, mexican_fire, naming, texan_fire
from game.rules.alamo.sight import Sights, sights
from game.rules.alamo.state import MEXICANS, TEXANS, Aim, State, Volley
from game.wording import capitalised, counted


def resolve(state: State, umpire: Umpire) -> None:
    if not state.volleys and not state.aims:
        return
    seen = sights(state)
    tolls = {}
    for unit in sorted({volley.target for volley in state.volleys}):
        volleys = [volley for volley in state.volleys if volley.target == unit]
        hits = min(_texans_fire(state, umpire, unit, volleys), texan_fire.most_losses(state, volleys, seen))
        tolls[unit] = _in_order_of_loss(state, unit, seen)[:hits]
    state.hits = tuple(_mexicans_fire(state, umpire, seen))
    state.volleys, state.aims = (), ()
    for unit, figures in tolls.items():
        if figures:
            _take_toll(state, umpire, unit, figures)
    state.push(Step("settle_hit"))


def _texans_fire(state: State, umpire: Umpire, unit: int, volleys: Sequence[Volley]) -> int:
    """The hits on one unit from rifles (AL-24) and cannon (AL-25)."""
    by_check: dict[tuple[Check, int | None], list[int]] = {}
    for volley in volleys:
        for man in volley.men:
            by_check.setdefault((texan_fire.check_of(state, man, volley.gun), volley.gun), []).append(man)
    total = 0
    for (check, gun), men in by_check.items():
        roll = umpire.roll(check, len(men) if gun is None else 1)
        hits = checks.count_hits(roll.outcomes)
        total += hits
        firers = f"{naming.men_name(state, men)} {naming.verb(men, 'fire')}"
        if gun is not None:
            firers = f"{state.terms.gun_name(gun)} fires"
        umpire.report(
            "volley" if gun is None else "cannon",
            f"{capitalised(firers)} at {naming.unit_name(state, unit)}: {counted(hits, 'hit')}.",
            check.rule,
            side=TEXANS,
            roll=roll,
            figures=naming.write_ids(men),
            gun=gun,
            unit=unit,
            hits=hits,
        )
    return total


def _mexicans_fire(state: State, umpire: Umpire, seen: Sights) -> list[tuple[int, ...]]:
    """For each hit by muskets (AL-27) or a captured gun (AL-29), the Texans exposed to it."""
    hits: list[tuple[int, ...]] = []
    muskets = [aim for aim in state.aims if aim.gun is None]
    for section in dict.fromkeys(aim.section for aim in muskets):
        units = [aim.unit for aim in muskets if aim.section == section]
        dice = [unit for unit in units for _ in range(mexican_fire.dice(state, unit))]
        roll = umpire.roll(checks.musketry(state.terms), len(dice))
        scored = [unit for unit, outcome in zip(dice, roll.outcomes, strict=True) if outcome == checks.HIT]
        hits += [seen.exposed(unit)[section] for unit in scored]
        firers = f"{capitalised(naming.units_name(state, units))} {naming.unit_verb(state, units, 'fire')}"
        text = f"{firers} at {naming.section_name(section)}: {counted(len(scored), 'hit')}."
        ids = naming.write_ids(units)
        umpire.report(
            "musketry", text, "AL-27", side=MEXICANS, roll=roll, units=ids, section=section, hits=len(scored)
        )
    for aim in state.aims:
        if aim.gun is not None:
            hits += [seen.exposed_to_gun(aim.gun)[aim.section]] * _captured_gun_fires(state, umpire, aim, aim.gun)
    return hits


def _captured_gun_fires(state: State, umpire: Umpire, aim: Aim, gun: int) -> int:
    roll, name = umpire.roll(checks.captured_gun(state.terms)), state.terms.gun_name(gun)
    fires = roll.outcome == checks.FIRES
    text = f"The Mexicans {'turn' if fires else 'fail to turn'} {name} on the garrison."
    umpire.report("captured_gun", text, "AL-29", side=MEXICANS, roll=roll, gun=gun, fires=fires)
    if not fires:
        return 0
    roll = umpire.roll(checks.cannon(state, state.guns[gun]))
    hits = checks.count_hits(roll.outcomes)
    text = f"{capitalised(name)} fires at {naming.section_name(aim.section)}: {counted(hits, 'hit')}."
    umpire.report("cannon", text, "AL-29", side=MEXICANS, roll=roll, gun=gun, section=aim.section, hits=hits)
    return hits


def settle_hit(state: State, umpire: Umpire) -> None:
    """Finds which kind of man the next hit falls on (AL-28). One who has already fallen is not counted."""
    if not state.hits:
        return
    exposed = tuple(man for man in state.hits[0] if man in state.texans)
    state.hits = state.hits[1:]
    sharpshooters = tuple(man for man in exposed if state.terms.roster[man].sharpshooter)
    if 0 < len(sharpshooters) < len(exposed):
        roll = umpire.roll(checks.share(len(sharpshooters), len(exposed)))
        sharp = roll.outcome == checks.SHARPSHOOTER
        exposed = tuple(man for man in exposed if (man in sharpshooters) == sharp)
        whom = "a sharpshooter" if sharp else f"{naming.any_of(state, exposed)}, not a sharpshooter"
        umpire.report("share", f"The hit falls on {whom}.", "AL-28", side=TEXANS, roll=roll, sharpshooter=sharp)
    state.picks = (exposed,) if exposed else ()
    state.push(Step("pick_losses", (TEXANS,)), Step("take_losses"), Step("settle_hit"))


def _approaching(state: State, unit: int) -> bool:
    """Whether a unit has yet to reach the walls or get inside (AL-30)."""
    return not state.units[unit].at_wall and not state.loose_of(unit)


def _in_order_of_loss(state: State, unit: int, seen: Sights) -> list[int]:
    """A column on its way loses from the front, and afterwards from the back; then loose men; then the climber."""
    record = state.units[unit]
    column = bodies.column_figures(record)
    loose = sorted(state.loose_of(unit), key=lambda each: -bodies.nearest_gap(each, state.texans.values()))
    figures = [*(column if _approaching(state, unit) else reversed(column)), *loose]
    figures += [bodies.climber(record)] if record.climber else []
    return [figure.id for figure in figures if figure.id not in seen.in_melee]


def _take_toll(state: State, umpire: Umpire, unit: int, figures: list[int]) -> None:
    """The head falls back by each whole rank that fire takes from the front (AL-30)."""
    from_front = _approaching(state, unit)
    losses.remove(state, figures)
    record = state.units.get(unit)
    if record and from_front:
        x, y = bodies.behind_head(record, len(figures) // bodies.FILES * bodies.BASE)
        state.units[unit] = record._replace(x=x, y=y)
    name = capitalised(naming.unit_name(state, unit))
    left = f", leaving {state.strength(unit)}" if record else ", and none are left"
    text = f"{name} {naming.unit_verb(state, [unit], 'lose')} {counted(len(figures), 'man', 'men')}{left}."
    ids = naming.write_ids(figures)
    umpire.report("loss", text, "AL-30", side=MEXICANS, figures=ids, count=len(figures), unit=unit)
