"""Moving and spiking guns (AL-20, AL-21)."""

from collections import Counter
from contextlib import suppress

from game.boards.table import Blocked, Discs, Walk, distance
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, moves, naming, touch
from game.rules.alamo.commands import MoveGun, Route, Spike
from game.rules.alamo.ground import GUN
from game.rules.alamo.state import TEXANS, Figure, Gun, Path, Point, State
from game.rules.alamo.texan_fire import at_gun, crew_needed
from game.wording import capitalised

_LOOKS = 8  # places that are tried for each of a crew


def move_gun(state: State, command: MoveGun, umpire: Umpire) -> None:
    gun, mover = _gun(state, command.gun), moves.Mover(state, TEXANS)
    able = {man.id: man for man in haulers(state, state.asked, gun)}
    crew = {man: able.get(man) or moves.own_figure(state, man) for man, _ in command.crew}
    full = len(crew) == len(command.crew) == crew_needed(state, gun)
    beside = crew.keys() <= able.keys()
    require(full and beside, f"A crew of {crew_needed(state, gun)} must start with that gun.", "AL-20")
    walk = _trace(state, gun, command.path, mover)
    moves.require_paid(walk.cost, state.allowance - state.hauled.get(gun.id, 0), "AL-20")
    gun = gun._replace(x=walk.end[0], y=walk.end[1], raised=bool(state.terms.level_at(walk.end)))
    paths = [(man, _follow(mover, crew[man], gun, walk, at)) for man, at in command.crew]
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


def _follow(mover: moves.Mover, man: Figure, gun: Gun, walk: Walk, at: Point) -> Path:
    """Takes a man to his new place at the gun, and returns his path. He pays the gun's cost or his own, if more."""
    state = mover.state
    moves.require_free(state, man.id)
    moves.require_paid(walk.cost, state.left(man.id), "AL-20")
    placed = state.terms.terrain.fits(at, bodies.BASE) and _can_serve(state, gun, at)
    require(placed, "The crew must end beside the gun.", "AL-20")
    path, (after, cost, stopped) = _way_of(mover, man, walk, at)
    moves.require_paid(cost, state.left(man.id), "AL-20")
    moves.arrive(mover, man, after, max(cost, walk.cost), stopped)
    return man.at, *path


def _way_of(mover: moves.Mover, man: Figure, walk: Walk, at: Point) -> tuple[Path, tuple[Figure, int, bool]]:
    """Straight to his place, or else in the gun's track, and what that comes to as a move of his own."""
    if at == man.at:
        return (at,), (man, 0, False)
    for path in ((at,), (*walk.points[1:-1], at)):
        with suppress(IllegalCommand):
            return path, mover.judge(man, Route(man.id, path))
    return (*walk.points, at), mover.judge(man, Route(man.id, (*walk.points, at)))


def haulers(state: State, seat: str, gun: Gun) -> list[Figure]:
    """The men beside a gun whom a seat may have haul it. The north has them all if no seat has a crew (AL-10)."""
    seats, beside = state.terms.texan_seats, [man for man in state.texans.values() if _can_haul(state, gun, man)]
    by_seat = Counter(seats.of[man.command] for man in beside)
    mixed = seat == seats.senior and max(by_seat.values(), default=0) < crew_needed(state, gun)
    men = [man for man in beside if mixed or seats.of[man.command] == seat]
    return sorted(men, key=lambda man: (-state.left(man.id), bodies.gap(gun, man)))


def may_haul(state: State, seat: str) -> bool:
    return any(
        sum(state.left(man.id) > 0 for man in haulers(state, seat, gun)) >= crew_needed(state, gun)
        for gun in state.guns
    )


def _can_haul(state: State, gun: Gun, man: Figure) -> bool:
    """A man across a barrier may serve a gun, but would get over it for nothing by hauling."""
    return at_gun(state, gun, man) and _can_serve(state, gun, man.at)


def _can_serve(state: State, gun: Gun, at: Point) -> bool:
    """Whether a man here would be beside a gun, with nothing between."""
    near = distance(gun.at, at) <= state.terms.serving
    return near and not state.terms.terrain.segments.crossed(gun.at, at)


def haul(state: State, seat: str, gun: int, path: Path) -> MoveGun | None:
    """The order to take a gun along a path with the nearest men, if there are enough and they have room.

    Each keeps his place at the gun as nearly as he can.
    """
    terms, piece, need = state.terms, state.guns[gun], crew_needed(state, state.guns[gun])
    crew = [man for man in haulers(state, seat, piece) if state.left(man.id) > 0][:need]
    if len(crew) < need or not terms.terrain.fits(path[-1], GUN):
        return None
    trial, moved = state.copy(), piece._replace(x=path[-1][0], y=path[-1][1])
    trial.put_gun(moved)
    room, surface = touch.occupied(trial, [man.id for man in crew]), terms.terrain.surface_at(moved.at)
    places: list[tuple[int, Point]] = []
    for man in crew:
        kept = man.x + moved.x - piece.x, man.y + moved.y - piece.y
        free = terms.ground.free_places(kept, _LOOKS, room, surface=surface, within=2 * GUN, apart=False)
        if not (free := [at for at in free if _can_serve(state, moved, at)] or crew_places(state, moved, 1, room)):
            return None
        places.append((man.id, free[0]))
        room += terms.ground.figures(free[:1])
    return MoveGun(gun, path, tuple(places))


def crew_places(state: State, gun: Gun, count: int, occupied: Discs) -> list[Point]:
    """Up to so many free places from which to serve a gun, those behind it first."""
    terrain, ground = state.terms.terrain, state.terms.ground
    behind = terrain.nearest_stretch(gun.at)[0].inside(gun.at, (GUN + bodies.BASE) / 2 + 1)
    occupied += Discs([gun.at], GUN)
    surface, within = terrain.surface_at(gun.at), state.terms.crew_distance + GUN + bodies.BASE
    places = ground.free_places(behind, 4 * count, occupied, surface=surface, within=within)
    return [at for at in places if _can_serve(state, gun, at)][:count]


def spike(state: State, command: Spike, umpire: Umpire) -> None:
    gun, man = _gun(state, command.gun), moves.own_figure(state, command.figure)
    require(not gun.spiked, "That gun is already spiked.", "AL-21")
    require(touch.touches_gun(state, man, gun), "A man must touch a gun to spike it.", "AL-21")
    require(not moves.Mover(state, TEXANS).touched(man), "A man in melee cannot spike a gun.", "AL-21")
    state.put_gun(gun._replace(spiked=True))
    text = f"{capitalised(state.terms.gun_name(gun.id))} is spiked."
    umpire.report("spike", text, "AL-21", side=TEXANS, gun=gun.id, figure=man.id)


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


def _gun(state: State, number: int) -> Gun:
    require(0 <= number < len(state.guns), "There is no such gun.", "AL-1")
    return state.guns[number]
