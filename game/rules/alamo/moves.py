"""Moving Texans and loose Mexicans inside the fort (AL-15, AL-16)."""

from collections.abc import Sequence
from typing import NoReturn

from game.boards.table import Blocked, Kind, Meeting, Obstacle, Walk, along, distance
from game.engine.commands import IllegalCommand, require
from game.engine.steps import side_of
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, naming, touch
from game.rules.alamo.commands import Move, Route
from game.rules.alamo.state import MEXICANS, TEXANS, Figure, Hold, Path, State, is_texan, unit_of
from game.wording import capitalised

HOLDS = {
    Hold.STOPPED: ("He has come into touch with a Mexican, and has stopped.", "AL-16"),
    Hold.PINNED: ("He began the move touching a Texan, and stays put.", "AL-16"),
    Hold.OPPOSING: ("He opposed a ladder, and stays to fight the man who has climbed it.", "AL-18"),
    Hold.SURROUNDED: ("He is cornered: too many Mexicans touch him.", "AL-17"),
    Hold.NO_WAY_OUT: ("He is cornered: he has nowhere to go that is out of touch.", "AL-17"),
    Hold.CHARGED: ("He is cornered: he moved into touch earlier this turn.", "AL-17"),
    Hold.STALLED: ("He is cornered: nobody has fallen for too long.", "AL-36"),
}
_OBSTACLES = {
    Obstacle.SHUT_GATE: "AL-19",
    Obstacle.NO_STAIRS: "AL-6",
    Obstacle.HIGH_WALL: "AL-5",
    Obstacle.TOO_NARROW: "AL-16",
}


def move(state: State, command: Move, umpire: Umpire) -> None:
    figures = [own_figure(state, route.figure).id for route in command.routes]
    require(figures and len(set(figures)) == len(figures), "Name each figure once.", "AL-16")
    move_figures(state, command.routes, umpire)


def move_figures(state: State, routes: Sequence[Route], umpire: Umpire) -> None:
    side = TEXANS if is_texan(routes[0].figure) else MEXICANS
    mover, paths, ends = Mover(state, side), [], []
    for route in routes:
        figure = bodies.figure(state, route.figure)
        require_free(state, figure.id)
        moved, cost, stopped = mover.judge(figure, route)
        require_paid(cost, state.left(figure.id), mover.rule)
        arrive(mover, figure, moved, cost, stopped)
        paths.append((figure.id, (figure.at, *route.path)))
        ends.append(moved)
    touch.require_room(state, ends)
    figures = [figure.id for figure in ends]
    areas = {area.title for figure in ends if (area := state.terms.terrain.area_at(figure.at))}
    where = f": {areas.pop()}" if len(areas) == 1 else ""
    text = f"{capitalised(naming.men_name(state, figures))} {naming.verb(figures, 'move')}{where}."
    umpire.report("move", text, mover.rule, side=side, paths=naming.write_paths(paths), count=len(figures))


def own_figure(state: State, number: int) -> Figure:
    """A figure of the seat whose move it is."""
    seat = state.asked
    if side_of(seat) == TEXANS:
        return state.terms.own_texan(state, seat, number)
    require(number in state.loose, "Only a Mexican who is inside the fort moves on his own.", "AL-14")
    state.terms.own_unit(state, seat, unit_of(number))
    return state.loose[number]


def arrive(mover: "Mover", before: Figure, after: Figure, cost: int, stopped: bool) -> None:
    """Sets a figure down at the end of a move, and keeps the marks that the move leaves on him."""
    state, number = mover.state, after.id
    state.put(after)
    state.spent[number] = state.spent.get(number, 0) + cost
    state.moved |= {number}
    if mover.texan and mover.touched(before) and not mover.touched(after):
        state.left_touch |= {number}
    if stopped:
        state.held[number] = Hold.STOPPED
        state.charged |= {number}


class Mover:
    """Judges the paths of one side's figures. It holds good for as long as the other side stands still."""

    def __init__(self, state: State, side: str) -> None:
        self.state, self.texan, self.ground = state, side == TEXANS, state.terms.ground
        self.rule = "AL-13" if self.texan else "AL-14"
        self.walker = self.ground.men(state.open_gates)
        self.enemies = bodies.foremost(state) if self.texan else list(state.texans.values())
        self.discs = self.ground.figures(touch.spots(self.enemies))

    def near(self, figure: Figure, far: float) -> list[Figure]:
        """The enemies whose centres are within a distance of a figure's."""
        rows = self.discs.overlapping(figure.at, int(2 * far) - bodies.BASE + 2) if self.enemies else ()
        return [self.enemies[row] for row in rows]

    def _along(self, points: Path) -> list[Figure]:
        """The enemies whom a figure on a path might touch."""
        wide = bodies.BASE + 2 * self.state.terms.reach
        return [self.enemies[row] for row in self.discs.about(points, wide)]

    def touched(self, figure: Figure) -> list[int]:
        touches, gates, level = self.ground.touch, self.state.open_gates, touch.level(figure)
        near = self.near(figure, self.ground.touch_distance)
        return [each.id for each in near if touches(figure.at, each.at, gates, level, touch.level(each))]

    def first_touch(self, figure: Figure, points: Path) -> Meeting | None:
        """Where a Texan on a path meets a Mexican whom he does not touch as he starts."""
        near = self._along(points) if self.texan else []
        already = self.touched(figure) if near else []
        if not (fresh := [each for each in near if each.id not in already]):
            return None
        levels = list(map(touch.level, fresh))
        return self.ground.first_touch(points, touch.spots(fresh), self.state.open_gates, levels)

    def cut_short(self, figure: Figure, points: Path) -> Path:
        """A Texan's path, start first, as far as his first new touch."""
        meeting = self.first_touch(figure, points)
        return (*points[: meeting.leg + 1], meeting.spot) if meeting else points

    def judge(self, figure: Figure, route: Route) -> tuple[Figure, int, bool]:
        """The figure at the end of a route, the cost, and whether a touch stopped him. It ignores friends."""
        require(route.stairs or set(route.path) - {figure.at}, "That path goes nowhere.", "AL-16")
        points = (figure.at, *route.path)
        try:
            walk = self.walker.trace(points)
        except Blocked as blocked:
            refuse_path(blocked, self.rule)
        require(
            not self.discs.in_the_way(points, bodies.SNUG),
            "Nobody passes through an enemy.",
            "AL-16",
        )
        meeting = self.first_touch(figure, points)
        if meeting:
            closing = along(points, meeting.far + self.state.terms.reach + bodies.SLACK + len(points))
            require(closing[-1] == walk.end, "A Texan stops as soon as he touches a Mexican.", "AL-16")
        raised = bool(self.state.terms.level_at(walk.end))
        moved = Figure(figure.id, *walk.end, raised, figure.command, route.stairs)
        if route.stairs:
            return moved, self.cost(figure, walk) + self._stairs(figure, moved), self.texan
        fits = self.ground.terrain.fits(walk.end, bodies.BASE)
        require(fits, "A figure cannot stop astride a barrier, a wall or a change of level.", "AL-16")
        return moved, self.cost(figure, walk), meeting is not None

    def cost(self, figure: Figure, walk: Walk) -> int:
        """A man on the stairs has already paid for them (AL-16)."""
        first = walk.crossings[0] if figure.stairs and walk.crossings else None
        paid = first and first.kind is Kind.STAIRS and first.far <= self.ground.touch_distance
        return walk.cost - (first.cost if first and paid else 0)

    def _stairs(self, before: Figure, figure: Figure) -> int:
        terrain, measures = self.ground.terrain, self.ground.measures
        under = terrain.astride(figure.at, bodies.BASE)
        held = any(
            terrain.edges[index].kind is Kind.STAIRS
            for enemy in self.near(figure, self.ground.touch_distance)
            if enemy.raised != figure.raised and distance(enemy.at, figure.at) <= self.ground.touch_distance
            for _, index, _ in terrain.segments.crossed(figure.at, enemy.at)
        )
        clear = under is None or under.kind is Kind.STAIRS
        require(held and clear, "A man stays on the stairs only where an enemy holds the far side.", "AL-16")
        if before.stairs and before.at == figure.at:
            return 0
        return measures.stairs_down if figure.raised else measures.stairs_up


def refuse_path(blocked: Blocked, rule: str) -> NoReturn:
    raise IllegalCommand(f"{capitalised(str(blocked))}.", _OBSTACLES.get(blocked.obstacle, rule)) from blocked


def require_free(state: State, figure: int) -> None:
    if figure in state.held:
        raise IllegalCommand(*HOLDS[state.held[figure]])


def require_paid(cost: int, left: int, rule: str) -> None:
    if cost > left:
        raise IllegalCommand(
            f"That takes {naming.inches(cost)}, with only {naming.inches(max(left, 0))} left.", rule
        )
