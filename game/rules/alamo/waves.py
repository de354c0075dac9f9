"""A Mexican wave forms up, and is spent (AL-2, AL-9, AL-12)."""

from collections.abc import Iterable, Iterator

from game.boards.table import INCH
from game.boards.table.tabletop import place_of
from game.engine.commands import IllegalCommand, require
from game.engine.scenario import ScenarioError
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.faults import Faults
from game.rules.alamo import bodies, footprints, naming, victory
from game.rules.alamo.commands import CommitZapadores, FormUp, HoldZapadores
from game.rules.alamo.scenario import Wall
from game.rules.alamo.start_lines import formed, starting_place
from game.rules.alamo.state import MEXICANS, TEXANS, Point, State, Unit
from game.wording import capitalised, counted

_NEAREST = 1  # inches from the fort at which a column may form up


def commit_zapadores(state: State, command: CommitZapadores, umpire: Umpire) -> None:
    if refusal := why_not_zapadores(state, state.asked):
        raise refusal
    _add_zapadores(state, command.group, command.head)
    _check_places(state, [state.terms.zapadores])
    text = f"The {state.terms.zapadores_name} join the {command.group} group."
    umpire.report("zapadores", text, "AL-2", side=MEXICANS, group=command.group.value)


def hold_zapadores(state: State, command: HoldZapadores, umpire: Umpire) -> None:
    if refusal := why_not_zapadores(state, state.asked):
        raise refusal
    name = state.terms.zapadores_name
    require(state.zapadores_wave, f"The {name} are not in this wave.", "AL-2")
    require(state.wave < state.terms.scenario.mexicans.waves, f"The {name} must come with the last wave.", "AL-2")
    del state.units[state.terms.zapadores]
    state.zapadores_wave = 0
    umpire.report("zapadores", f"The {name} wait for a later wave.", "AL-2", side=MEXICANS, group=None)


def why_not_zapadores(state: State, seat: str) -> IllegalCommand | None:
    name = state.terms.zapadores_name
    if not name:
        return IllegalCommand("This army has no picked unit.", "AL-2")
    if seat != state.terms.mexican_seats.senior:
        return IllegalCommand(f"The north seat decides where the {name} go.", "AL-10")
    if state.zapadores_wave not in (0, state.wave):
        return IllegalCommand(f"The {name} have already been used.", "AL-2")
    return None


def _add_zapadores(state: State, group: Wall, head: Point) -> None:
    number = state.terms.zapadores
    state.units[number] = formed(number, group, head, state.terms.tunables.zapadores, zapadores=True)
    state.zapadores_wave = state.wave


def muster(state: State, umpire: Umpire) -> None:
    """The wave comes on in its default places. The garrison's deployment is now final."""
    state.posts = tuple(state.texans.values())
    _bring_on(state, state.wave == state.terms.scenario.mexicans.waves and not state.zapadores_wave)
    men = sum(unit.men for unit in state.units.values())
    text = f"Wave {state.wave} forms up: {men} men in {counted(len(state.units), 'column')}."
    umpire.report("wave", text, "AL-9", side=MEXICANS, wave=state.wave, men=men)


def _bring_on(state: State, zapadores: bool) -> None:
    army = state.terms.scenario.mexicans
    state.units = {
        number: formed(number, column.group, bodies.spot(column.head), army.unit_strength)
        for number, column in enumerate(army.columns)
    }
    if zapadores and army.zapadores:
        _add_zapadores(state, army.zapadores.group, bodies.spot(army.zapadores.head))


def form_up(state: State, command: FormUp, umpire: Umpire) -> None:
    units = [unit for unit, _ in command.heads]
    require(units and len(set(units)) == len(units), "Name each unit once.", "AL-9")
    for unit, (x, y) in command.heads:
        state.units[unit] = state.terms.own_unit(state, state.asked, unit)._replace(x=x, y=y)
    _check_places(state, units)
    text = f"{capitalised(naming.units_name(state, units))} {naming.unit_verb(state, units, 'form')} up afresh."
    umpire.report("form_up", text, "AL-9", side=MEXICANS, units=naming.write_ids(units))


def _check_places(state: State, units: Iterable[int]) -> None:
    for unit in units:
        _check_place(state, state.units[unit])


def _check_place(state: State, unit: Unit) -> None:
    (near, far), ground = state.terms.scenario.mexicans.distance, state.terms.ground
    name = capitalised(naming.unit_name(state, unit.id))
    require(ground.terrain.on_table(unit.head), f"{name} would be off the table.", "AL-9")
    require(
        unit.group in ground.quarters(unit.head),
        f"{name} must start in the {unit.group} quarter of the table.",
        "AL-9",
    )
    far_words = naming.inches(bodies.hundredths(far))
    require(_at_its_distance(state, unit), f"{name} must start {near:g} to {far_words} from the fort.", "AL-9")
    require(footprints.clear_of_fort(ground.terrain, unit), f"{name} would stand on the fort.", "AL-14")
    require(not footprints.overlapped(state, unit), f"{name} would stand on another column.", "AL-14")


def _at_its_distance(state: State, unit: Unit) -> bool:
    (near, far), terrain = bodies.spot(state.terms.scenario.mexicans.distance), state.terms.terrain
    placed = near - bodies.SLACK <= terrain.perimeter_distance(unit.head) <= far + bodies.SLACK
    return placed and not terrain.inside(unit.head)


def end_wave(state: State, umpire: Umpire) -> None:
    """AL-12. A garrison that outlasts the last wave has won (AL-35)."""
    text = f"Wave {state.wave} is spent, and the garrison has {counted(len(state.texans), 'man', 'men')} left."
    umpire.report("wave_ends", text, "AL-12", wave=state.wave, texans=len(state.texans))
    if state.wave < state.terms.scenario.mexicans.waves:
        state.stack[:] = [Step("next_wave")]
    else:
        victory.end_battle(state, umpire, TEXANS, "There are no more waves to send.", "AL-35")


def check_default_set_up(state: State) -> None:
    """Raises ScenarioError if the scenario's own places are not legal. It spoils the state."""
    army = state.terms.scenario.mexicans
    _bring_on(state, zapadores=True)
    units, state.units = list(state.units.values()), {}
    with Faults() as faults:
        for wall in Wall:
            if all(column.group != wall for column in army.columns):
                cause = f"there is no column for the {wall} group (AL-2). Each of the four needs one"
                faults.add(ScenarioError(cause, "mexicans", "columns"))
        if not _NEAREST <= army.distance[0] <= army.distance[1]:
            cause = f"give the least and then the most, as in [30, 31]. The least must be {_NEAREST} or more"
            raise ScenarioError(cause, "mexicans", "distance")
        if not any(_at_its_distance(state, unit) for unit in units):
            far = state.terms.terrain.perimeter_distances([unit.head for unit in units])
            cause = f"the columns' heads are {far.min() / INCH:.3g} to {far.max() / INCH:.3g} inches from the fort"
            raise ScenarioError(f"{cause} (AL-9). Change this, or every head", "mexicans", "distance")
        for unit in units:
            faults.add(*_default_place_faults(state, unit))


def _default_place_faults(state: State, unit: Unit) -> Iterator[ScenarioError]:
    """The unit is left on the table only if its place is legal, so that two which clash make one fault."""
    try:
        _check_place(state, unit)
        state.units[unit.id] = unit
    except IllegalCommand as refusal:
        key = ("zapadores",) if unit.zapadores else ("columns", unit.id)
        room = starting_place(state, unit, unit.head)
        mend = f"There is room at {place_of(room)}" if room else "Enlarge the table, or lessen the distance"
        yield ScenarioError(f"{refusal} {mend}", "mexicans", *key, "head")
