"""Deploying the garrison, and redeploying it between waves (AL-8, AL-12)."""

from collections.abc import Sequence

from game.boards.table import Area, Discs, distance
from game.boards.table.tabletop import place_of
from game.engine.commands import IllegalCommand, require
from game.engine.scenario import Key, ScenarioError
from game.engine.umpire import Umpire
from game.faults import Faults
from game.rules.alamo import bodies, guns, naming, texan_fire, touch
from game.rules.alamo.commands import Deploy, Post
from game.rules.alamo.ground import WALLS, Role
from game.rules.alamo.scenario import Line, Wall
from game.rules.alamo.state import TEXANS, Figure, Gun, Point, State
from game.rules.alamo.terms import Terms
from game.wording import capitalised, listed


def deploy(state: State, command: Deploy, umpire: Umpire) -> None:
    """Before the first wave within the limits of AL-8, and afterwards free of them (AL-12)."""
    men = [post.figure for post in command.posts]
    require(men and len(set(men)) == len(men), "Name each figure once.", "AL-8")
    require(all(man in state.texans for man in men), "There is no such Texan.", "AL-1")
    for post in command.posts:
        section = None if state.terms.level_at(post.at) is None else state.terms.terrain.section_at(post.at)
        usual = Wall(section) if section and section in WALLS else state.texans[post.figure].command
        _stand(state, post.figure, post.at, post.command or usual)
    touch.require_room(state, [state.texans[man] for man in men])
    if state.wave == 1:
        _check_limits(state)
    text = f"{capitalised(naming.men_name(state, men))} {naming.verb(men, 'take')} post."
    umpire.report(
        "deploy", text, "AL-8" if state.wave == 1 else "AL-12", side=TEXANS, figures=naming.write_ids(men)
    )


def _stand(state: State, man: int, at: Point, command: Wall) -> Figure:
    raised = state.terms.level_at(at)
    require(raised is not None, "The Texans never leave the fort.", "AL-13")
    fits = state.terms.terrain.fits(at, bodies.BASE)
    require(fits, "A figure cannot stand astride a barrier, a wall or a change of level.", "AL-16")
    state.texans[man] = Figure(man, *at, bool(raised), command)
    return state.texans[man]


def _check_limits(state: State) -> None:
    terms = state.terms
    for man in state.texans.values():
        _check_start(terms, man)
    if seat := _leaderless(terms, [man.command for man in state.texans.values() if terms.roster[man.id].hero]):
        raise _no_hero(seat)


def _check_start(terms: Terms, man: Figure) -> None:
    if (area := terms.terrain.area_at(man.at)) and (why := _why_not_start(terms, man.id, area)):
        raise IllegalCommand(why, "AL-8")


def _why_not_start(terms: Terms, man: int, area: Area) -> str:
    who = terms.roster[man]
    if who.starts_on and area.section != who.starts_on:
        return f"{who.name} starts on the {who.starts_on} wall."
    if who.sharpshooter and not terms.ground.suits_sharpshooters(area):
        posts = listed((f"the {post.title.lower()}" for post in terms.ground.having(Role.PALISADE)), "or")
        return f"{who.name if who.hero else 'A sharpshooter'} starts in {posts}."
    return ""


def _leaderless(terms: Terms, commands: Sequence[Wall]) -> str | None:
    """A seat that has none of the heroes, who have these commands. A garrison with no heroes needs none."""
    led = {terms.texan_seats.of[command] for command in commands}
    return next((seat for seat in terms.texan_seats.seats if led and seat not in led), None)


def _no_hero(seat: str) -> IllegalCommand:
    return IllegalCommand(f"Each Texan player must have a hero, and {seat} has none.", "AL-8")


def opening_state(terms: Terms) -> State:
    """The garrison in its default places. Raises ScenarioError if those are not legal."""
    state, texans = State(terms=terms, guns=terms.guns), terms.scenario.texans
    parties: list[tuple[Key, list[Point]]] = [
        (("heroes", number, "at"), [bodies.spot(hero.at)]) for number, hero in enumerate(texans.heroes)
    ]
    parties += [(("lines", number), _places_in(line)) for number, line in enumerate(texans.lines)]
    first, wanted = 0, terms.ground.figures([at for _, places in parties for at in places])
    with Faults() as faults:
        for key, places in parties:
            with faults.noted():
                _post_party(state, first, places, key, wanted)
            first += len(places)
        commands = [who.command for who in terms.roster if who.hero]
        if seat := _leaderless(terms, commands):
            faults.add(ScenarioError(f"{_no_hero(seat)} Give a hero that command", "texans", "heroes"))
    for gun in terms.guns:
        for at in _places_at(state, gun, texan_fire.crew_needed(state, gun)):
            _stand(state, len(state.texans), at, terms.roster[len(state.texans)].command)
    if len(state.texans) < len(terms.roster):
        raise ScenarioError("there is no room in the fort for the guns' crews. Post fewer men", "texans", "lines")
    state.posts = tuple(state.texans.values())
    return state


def _places_in(line: Line) -> list[Point]:
    (x, y), (last_x, last_y), gaps = bodies.spot(line.start), bodies.spot(line.end), max(line.men - 1, 1)
    return [(round(x + (last_x - x) * n / gaps), round(y + (last_y - y) * n / gaps)) for n in range(line.men)]


def _post_party(state: State, first: int, places: Sequence[Point], key: Key, wanted: Discs) -> None:
    """A hero, or a line. The first man who cannot stand is told of, with a place that is not `wanted`."""
    if len(places) > 1 and distance(places[0], places[1]) < bodies.SNUG - 1:
        needed = naming.inches((len(places) - 1) * bodies.BASE)
        cause = f"{len(places)} men need {needed} from start to end. Lengthen the line, or take men out of it"
        raise ScenarioError(cause, "texans", *key)
    for man, at in enumerate(places, first):
        try:
            figure = _stand(state, man, at, state.terms.roster[man].command)
            touch.require_room(state, [figure])
            _check_start(state.terms, figure)
        except IllegalCommand as refusal:
            state.texans.pop(man, None)
            areas = [area.id for area in state.terms.terrain.areas if not _why_not_start(state.terms, man, area)]
            room = state.terms.ground.free_places(at, occupied=touch.occupied(state) + wanted, areas=areas)
            mend = f"There is room at {place_of(room[0])}" if room else "There is no room for him on this map"
            cause = f"the man at {place_of(at)} cannot start there. {refusal} {mend}"
            raise ScenarioError(cause, "texans", *key) from refusal


def _places_at(state: State, gun: Gun, count: int) -> list[Point]:
    """Places for a gun's crew, or failing those the nearest that there are."""
    ground, places = state.terms.ground, guns.crew_places(state, gun, count, touch.occupied(state))
    if len(places) < count:
        places += ground.free_places(gun.at, count - len(places), touch.occupied(state) + ground.figures(places))
    return places


def step_off_stairs(state: State) -> None:
    _stand_near(state, [man for man in state.texans.values() if man.stairs])


def last_deployment(state: State) -> Deploy:
    """Every survivor back at his last post. Then short crews are filled by the nearest men who serve no gun."""
    trial, roster = state.copy(), state.terms.roster
    survivors = [post for post in state.posts if post.id in state.texans]
    trial.texans = {post.id: post for post in survivors}
    _stand_near(trial, [man for man in survivors if any(bodies.gap(gun, man) < 0 for gun in state.guns)])
    crews = texan_fire.crews(trial, list(trial.texans.values()))
    serving = {man for crew in crews.values() for man in crew}
    for gun in state.guns if state.wave > 1 else ():
        spare = [man for man in trial.texans.values() if man.id not in serving and not roster[man.id].hero]
        spare.sort(
            key=lambda man: (
                not texan_fire.at_gun(trial, gun, man),
                roster[man.id].sharpshooter,
                bodies.gap(gun, man),
            )
        )
        crew = spare[: texan_fire.crew_needed(state, gun)]
        if not gun.spiked and gun.id not in crews and len(crew) == texan_fire.crew_needed(state, gun):
            serving.update(man.id for man in crew)
            fetched = [man for man in crew if not texan_fire.at_gun(trial, gun, man)]
            for man, at in zip(fetched, _places_at(trial, gun, len(fetched)), strict=False):
                _stand(trial, man.id, at, crew[0].command)
    return Deploy(tuple(Post(man.id, man.at, man.command) for man in trial.texans.values()))


def _stand_near(state: State, figures: Sequence[Figure]) -> None:
    """Each man steps to the nearest free place where a base may rest."""
    for man in figures:
        for at in state.terms.ground.free_places(man.at, 1, touch.occupied(state, [man.id])):
            _stand(state, man.id, at, man.command)
