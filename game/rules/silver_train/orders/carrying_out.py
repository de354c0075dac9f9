"""Standing orders made into this turn's orders, from what the side can see and nothing else."""

from collections.abc import Iterable, Sequence

from game.boards.table import INCH, Spot, along, distance, distances, length
from game.boards.table.geometry import distance_to, squared
from game.engine.commands import Command, Done
from game.rules.silver_train import ranks, shots, silver, straying, walking
from game.rules.silver_train.commands import Give
from game.rules.silver_train.orders import routes
from game.rules.silver_train.orders.standing import Errand, Orders, Task
from game.rules.silver_train.state import (
    MULES_PACE,
    NOBODY,
    SPANISH,
    Deed,
    Fate,
    Figure,
    Formation,
    Order,
    State,
    enemy_of,
)

USUAL_DIE = 5  # for forecasts of the mules' pace
_THERE = INCH  # friends may ease a group this far from its place
_BRINK = INCH  # how far short of the edge a group waits for its rear
_CLOSE = 3 * INCH  # an enemy so near is charged by marching men who cannot shoot


def orders_for(view: State, side: str, standing: Orders) -> tuple[Order, ...]:
    return tuple(order_for(view, standing.errand(view.terms, group.id)) for group in view.groups_of(side))


def sealing(view: State, side: str, standing: Orders) -> list[Command]:
    return [Give(orders_for(view, side, standing)), Done()]


def order_for(view: State, errand: Errand) -> Order:
    """Always a legal one."""
    side, men = view.terms.side_of(errand.group), view.members(errand.group)
    enemies = view.enemies_seen_by(side)
    target = errand.target if any(man.group == errand.target for man in enemies) else NOBODY
    named = errand.named if errand.named in view.knows[side].seen else NOBODY
    fire = Order(
        errand.group, Deed.FIRE, target=target, aim=errand.aim, named=named, leave_loads=errand.leave_loads
    )
    if errand.task is Task.CHARGE and target != NOBODY and not errand.path:
        return fire._replace(deed=Deed.CHARGE)
    if any(man.contact for man in men):
        stands = errand.task in (Task.FIRE, Task.LIE_LOW) and not errand.path
        return fire if stands or shots.fields_of(view, errand.group) else _charge(fire, men, enemies)
    if errand.path:
        return _move(view, errand, errand.path)
    match errand.task:
        case Task.MARCH | Task.SCOUT_NORTH | Task.SCOUT_SOUTH:
            return _march(view, errand, fire, men, enemies)
        case Task.SEIZE:
            return _seize(view, errand, fire, men)
        case Task.MAKE_OFF:
            return _make_off(view, errand)
        case Task.AMBUSH:
            return fire._replace(trigger=errand.trigger)
        case Task.LIE_LOW:
            return fire._replace(deed=Deed.LIE_LOW)
    return fire


def drag_of(view: State, group: int) -> float:
    """How many times slower a group is in the jungle."""
    trail, jungle = walking.group_rates(view, Order(group), USUAL_DIE)
    return trail / jungle


def _move(view: State, errand: Errand, path: Sequence[Spot]) -> Order:
    waiting = any(man.waiting for man in view.members(errand.group))
    formation = Formation.FILE if waiting else errand.formation
    facing = errand.facing if errand.path else None
    return Order(
        errand.group, Deed.MOVE, tuple(path), formation, facing, errand.pace, leave_loads=errand.leave_loads
    )


def _nearest(men: Sequence[Figure], others: Sequence[Figure]) -> tuple[Figure, float]:
    far = distances([man.at for man in men], [each.at for each in others]).min(axis=0)
    return others[int(far.argmin())], float(far.min())


def _charge(fire: Order, men: Sequence[Figure], enemies: Sequence[Figure]) -> Order:
    return fire._replace(deed=Deed.CHARGE, target=_nearest(men, enemies)[0].group) if enemies else fire


def _march(view: State, errand: Errand, fire: Order, men: list[Figure], enemies: list[Figure]) -> Order:
    forest, side, head = view.terms.forest, view.terms.side_of(errand.group), ranks.head(view, errand.group)
    if not view.held_by(*men):
        if shots.fields_of(view, errand.group):
            return fire
        if enemies and _nearest(men, enemies)[1] <= _CLOSE and not straying.is_lost(view, errand.group):
            return _charge(fire, men, enemies)
    if errand.task is Task.MARCH or side != SPANISH:
        escorting = not errand.pace and bool(view.mules_of(*view.men(side)))
        path = routes.way_out(forest, side, head, drag_of(view, errand.group))
        errand = errand._replace(formation=Formation.FILE, pace=MULES_PACE if escorting else errand.pace)
        return _move(view, errand, path)
    trail = forest.nearest_major(head)
    beat = routes.alongside(forest, trail, north=errand.task is Task.SCOUT_NORTH)
    start = trail.line[0] if head[0] < 0 else head
    return _move(view, errand, routes.ahead_of(start, beat.onward(start)))


def _make_off(view: State, errand: Errand) -> Order:
    side, head = view.terms.side_of(errand.group), ranks.head(view, errand.group)
    path = routes.way_out(view.terms.forest, side, head, drag_of(view, errand.group))
    order = _move(view, errand._replace(formation=Formation.FILE), path)
    if _would_lose_its_guide(view, order):
        return order._replace(path=along((head, *path), length((head, *path)) - _BRINK))
    return order


def _would_lose_its_guide(view: State, order: Order) -> bool:
    """A guide walks in front. If he left the table a turn before the rest, they would be lost at its very edge."""
    terms, side = view.terms, view.terms.side_of(order.group)
    guides = [man.id for man in view.members(order.group) if terms.kits[man.id].native]
    if not guides or not straying.astray(terms, order.path[-1:]):
        return False
    men = [each for each in walking.foresee(view, order, USUAL_DIE)[0] if each.id not in terms.loads]
    staying = [man.id for man in men if not terms.forest.is_exit(side, man.at)]
    return bool(staying) and not any(guide in staying for guide in guides)


def _seize(view: State, errand: Errand, fire: Order, men: list[Figure]) -> Order:
    """The nearest silver that is not theirs: its holder is charged if he is seen. With none, it makes off."""
    side, forest = view.terms.side_of(errand.group), view.terms.forest
    known = view.knows[side]
    loads = [each for number, each in known.figures.items() if number in view.terms.loads and each.present]
    fresh = [each for each in loads if each.id in (*known.seen, *known.heard)]
    wanted = [
        load
        for load in fresh or loads
        if load.holder != NOBODY or load.id in known.heard or any(silver.has_room(view, man, load) for man in men)
        if not (load.fate is Fate.DROPPED and errand.leave_loads)
    ]
    if not wanted:
        return _make_off(view, errand) if view.held_by(*men) else fire
    load, far = _nearest(men, wanted)
    if view.held_by(*men) and far > 2 * silver.WITHIN_REACH:
        return _make_off(view, errand)
    if load.holder in known.seen and view.side_of(load) == enemy_of(side):
        return fire._replace(deed=Deed.CHARGE, target=known.figures[load.holder].group)
    head = ranks.head(view, errand.group)
    if distance(head, load.at) <= _THERE:
        return fire
    hidden = view.groups[errand.group].hidden
    return _move(
        view, errand, [load.at] if hidden else routes.quickest(forest, head, [load.at], drag_of(view, errand.group))
    )


def brought_up_to_date(view: State, side: str, standing: Orders) -> Orders:
    """After a turn: what is done of each path is dropped, and so are the orders of groups that are no more."""
    ours = [group.id for group in view.groups_of(side)]
    return Orders(tuple(_advanced(view, errand) for errand in standing.errands if errand.group in ours))


def _advanced(view: State, errand: Errand) -> Errand:
    enemies = view.enemies_seen_by(view.terms.side_of(errand.group))
    if errand.task is Task.CHARGE and all(man.group != errand.target for man in enemies):
        errand = errand._replace(task=Task.FIRE, target=NOBODY)
    if errand.task is Task.AMBUSH and not view.groups[errand.group].hidden and not errand.path and enemies:
        errand = errand._replace(task=Task.FIRE)
    if any(man.contact for man in view.members(errand.group)) or _overtaken(view, errand):
        return errand._replace(path=())
    return errand._replace(path=remainder(view, errand.group, errand.path))


def _overtaken(view: State, errand: Errand) -> bool:
    """Whether men who are still creeping into ambush already have in range what they were to wait for."""
    if errand.task is not Task.AMBUSH or not errand.path:
        return False
    order = Order(errand.group, Deed.FIRE, trigger=errand.trigger)
    return shots.is_triggered(view, order, shots.fields_of(view, errand.group))


def remainder(view: State, group: int, path: Iterable[Spot]) -> tuple[Spot, ...]:
    """What is left of a path for a group that is somewhere along it."""
    head, points = ranks.head(view, group), list(path)
    if not points or head[0] < 0:
        return tuple(points)
    leaving = view.terms.forest.is_exit(view.terms.side_of(group), points[-1])
    if len(points) == 1:
        return () if squared(head, points[0]) <= _THERE**2 and not leaving else tuple(points)
    on = [at for at in range(1, len(points)) if distance_to(head, points[at - 1], points[at]) <= INCH]
    return remainder(view, group, points[on[0] :]) if on else tuple(points)
