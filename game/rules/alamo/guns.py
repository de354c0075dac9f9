"""Moving and spiking guns (AL-20, AL-21)."""

from game.boards.table import Blocked, Discs, Walk, distance
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.engine.wording import capitalised
from game.rules.alamo import bodies, moves, naming, touch
from game.rules.alamo.commands import MoveGun, Spike
from game.rules.alamo.ground import GUN
from game.rules.alamo.state import TEXANS, Figure, Gun, Path, Point, State
from game.rules.alamo.texan_fire import at_gun, crew_needed


def _gun(state: State, number: int) -> Gun:
    require(0 <= number < len(state.guns), "There is no such gun.", "AL-1")
    return state.guns[number]


def _can_serve(state: State, gun: Gun, at: Point) -> bool:
    """Whether a man here would be beside a gun, with nothing between."""
    near = distance(gun.at, at) <= state.terms.crew_distance + (GUN + bodies.BASE) / 2
    return near and not state.terms.terrain.segments.crossed(gun.at, at)


def _can_haul(state: State, gun: Gun, man: Figure) -> bool:
    """A man across a barrier may serve a gun, but would get over it for nothing by hauling."""
    return at_gun(state, gun, man) and _can_serve(state, gun, man.at)


def crew_places(state: State, gun: Gun, count: int, occupied: Discs) -> list[Point]:
    """Up to so many free places from which to serve a gun, those behind it first."""
    terrain, ground = state.terms.terrain, state.terms.ground
    behind = terrain.nearest_stretch(gun.at)[0].inside(gun.at, (GUN + bodies.BASE) / 2 + 1)
    occupied += Discs([gun.at], GUN)
    surface, within = terrain.surface_at(gun.at), state.terms.crew_distance + GUN + bodies.BASE
    places = ground.free_places(behind, 4 * count, occupied, surface=surface, within=within)
    return [at for at in places if _can_serve(state, gun, at)][:count]


def haul(state: State, seat: str, gun: int, path: Path) -> MoveGun | None:
    """The order to take a gun along a path with the nearest men, if there are enough and they have room."""
    piece, need = state.guns[gun], crew_needed(state, state.guns[gun])
    men = [
        man for man in state.terms.men_of(state, seat) if _can_haul(state, piece, man) and state.left(man.id) > 0
    ]
    crew = [man.id for man in sorted(men, key=lambda man: (-state.left(man.id), bodies.gap(piece, man)))[:need]]
    if len(crew) < need or not state.terms.terrain.fits(path[-1], GUN):
        return None
    trial = state.copy()
    trial.put_gun(piece._replace(x=path[-1][0], y=path[-1][1]))
    places = crew_places(trial, trial.guns[gun], need, touch.occupied(trial, crew))
    return MoveGun(gun, path, tuple(zip(crew, places, strict=True))) if len(places) == need else None


def _trace(state: State, gun: Gun, path: Path, mover: moves.Mover) -> Walk:
    require(set(path) - {gun.at}, "That path goes nowhere.", "AL-20")
    try:
        walk = state.terms.ground.guns(state.open_gates).trace((gun.at, *path))
    except Blocked as blocked:
        moves.refuse_path(blocked, "AL-20")
    require(not mover.discs.in_the_way(walk.points, GUN), "Nobody passes through an enemy.", "AL-16")
    fits = state.terms.terrain.fits(walk.end, GUN)
    require(fits, "A gun cannot stop astride a barrier, a wall or a change of level.", "AL-16")
    return walk


def move_gun(state: State, command: MoveGun, umpire: Umpire) -> None:
    gun, mover = _gun(state, command.gun), moves.Mover(state, TEXANS)
    crew = {man: moves.own_figure(state, man) for man, _ in command.crew}
    full = len(crew) == len(command.crew) == crew_needed(state, gun)
    beside = all(_can_haul(state, gun, man) for man in crew.values())
    require(full and beside, f"A crew of {crew_needed(state, gun)} must start with that gun.", "AL-20")
    walk = _trace(state, gun, command.path, mover)
    moves.require_paid(walk.cost, state.allowance - state.hauled.get(gun.id, 0), "AL-20")
    gun = gun._replace(x=walk.end[0], y=walk.end[1], raised=bool(state.terms.level_at(walk.end)))
    paths = [(man, (crew[man].at, *walk.points[1:-1], at)) for man, at in command.crew]
    for man, at in command.crew:
        _follow(mover, crew[man], gun, walk, at)
    state.put_gun(gun)
    touch.require_room(state, [state.texans[man] for man in crew])
    others: list[bodies.Body] = [
        *state.texans.values(),
        *state.loose.values(),
        *(each for each in state.guns if each.id != gun.id),
    ]
    require(all(bodies.gap(gun, each) >= -bodies.SLACK for each in others), "There is no room there.", "AL-16")
    state.hauled[gun.id] = state.hauled.get(gun.id, 0) + walk.cost
    state.guns_moved |= {gun.id}
    umpire.report(
        "haul",
        f"{capitalised(state.terms.gun_name(gun.id))} is hauled {naming.inches(walk.length)}.",
        "AL-20",
        side=TEXANS,
        gun=gun.id,
        path=naming.write_paths([(gun.id, walk.points)]),
        paths=naming.write_paths(paths),
    )


def _follow(mover: moves.Mover, man: Figure, gun: Gun, walk: Walk, at: Point) -> None:
    state = mover.state
    moves.require_free(state, man.id)
    moves.require_paid(walk.cost, state.left(man.id), "AL-20")
    placed = state.terms.terrain.fits(at, bodies.BASE) and _can_serve(state, gun, at)
    require(placed, "The crew must end beside the gun.", "AL-20")
    meeting = mover.first_touch(man, walk.points)
    if meeting and walk.length - meeting.far > state.terms.reach + bodies.SLACK:
        raise IllegalCommand("A Texan stops as soon as he touches a Mexican.", "AL-16")
    after = Figure(man.id, *at, gun.raised, man.command)
    moves.arrive(mover, man, after, walk.cost, bool(set(mover.touched(after)) - set(mover.touched(man))))


def may_spike(state: State, seat: str) -> list[Spike]:
    """Each man who could spike a gun where he stands, with that gun."""
    men, far = state.terms.men_of(state, seat), GUN + state.terms.reach
    found = [
        Spike(man.id, gun.id)
        for gun in state.guns
        if not gun.spiked
        for man in men
        if abs(man.x - gun.x) <= far and abs(man.y - gun.y) <= far and touch.touches_gun(state, man, gun)
    ]
    in_melee = {texan for texan, _ in touch.contacts(state)} if found else set()
    return [spike for spike in found if spike.figure not in in_melee]


def spike(state: State, command: Spike, umpire: Umpire) -> None:
    gun, man = _gun(state, command.gun), moves.own_figure(state, command.figure)
    require(not gun.spiked, "That gun is already spiked.", "AL-21")
    require(touch.touches_gun(state, man, gun), "A man must touch a gun to spike it.", "AL-21")
    require(not moves.Mover(state, TEXANS).touched(man), "A man in melee cannot spike a gun.", "AL-21")
    state.put_gun(gun._replace(spiked=True))
    text = f"{capitalised(state.terms.gun_name(gun.id))} is spiked."
    umpire.report("spike", text, "AL-21", side=TEXANS, gun=gun.id, figure=man.id)
