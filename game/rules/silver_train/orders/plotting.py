"""What it means to send groups to a spot: each one's path, how it stands there, and what it does next."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from game.boards.table import INCH, Spot, distance, heading, shifted
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import along, length
from game.rules.silver_train import ranks, straying
from game.rules.silver_train.forest import Forest, Trail
from game.rules.silver_train.giving import LONGEST_PATH
from game.rules.silver_train.orders import ambuscade, routes
from game.rules.silver_train.orders.carrying_out import drag_of
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.state import NOBODY, SPANISH, Formation, State

_SNAP = INCH  # a spot so near an exit means the exit
_PROBE = INCH // 2


def meant(forest: Forest, side: str, spot: Spot) -> Spot:
    """A spot on the table. One at or beyond an exit is the exit."""
    (x, y), (width, height) = forest.clamped(spot), forest.size
    if side != SPANISH:
        return x, 0 if y <= _SNAP else height if y >= height - _SNAP else y
    trail = forest.nearest_major((x, y))
    return trail.line[-1] if x >= width - 2 * _SNAP and trail.gap((x, y)) <= _SNAP else (x, y)


def sent(
    view: State,
    errands: Sequence[Errand],
    spot: Spot,
    *,
    onward: bool = False,
    pause: Callable[[], None] = lambda: None,
) -> list[Errand]:
    """`onward` adds a straight stretch to each path. Otherwise the groups queue, or lie along a trail if hidden.

    `pause` is called before each group is routed, so that a window can draw meanwhile.
    """
    forest, groups = view.terms.forest, [errand.group for errand in errands]
    trail = ambuscade.beside(forest, spot)
    lurking = trail is not None and all(view.groups[group].hidden for group in groups)
    if trail and lurking and len(errands) > 1 and not onward:
        return laid_for(view, errands, trail, spot)
    leaving, behind, found = forest.is_exit(view.terms.side_of(groups[0]), spot), 0, []
    for errand in sorted(errands, key=lambda each: distance(ranks.head(view, each.group), spot)):
        pause()
        before = errand.path[: LONGEST_PATH - 1]
        path = (*before, spot) if onward else _way(view, errand.group, spot)
        if behind and not leaving:
            whole = (ranks.head(view, errand.group), *path)
            path = tuple(map(forest.clamped, along(whole, length(whole) - behind)[1:]))
        errand = _going(view, errand, path)._replace(formation=Formation.FILE, facing=None)
        if trail and lurking and not leaving:
            facing = facing_towards(spot, ambuscade.abreast(trail, spot))
            errand = errand._replace(formation=Formation.LINE, facing=facing)
        found.append(errand._replace(task=Task.MAKE_OFF) if leaving else errand)
        behind += INCH + max(place.depth for place in ranks.places(view, errand.group, Formation.FILE).values())
    return found


def laid_for(view: State, errands: Sequence[Errand], trail: Trail, near: Spot | None = None) -> list[Errand]:
    """To creep up to a trail, and lie in ambush along it."""
    by_group = {errand.group: errand for errand in errands}
    return [
        _going(view, by_group[post.group], (post.at,))._replace(
            task=lurking_task(view, post.group), formation=post.formation, facing=post.facing
        )
        for post in ambuscade.posts(view, list(by_group), trail, near)
    ]


def _way(view: State, group: int, spot: Spot) -> tuple[Spot, ...]:
    """Hidden men go straight, since a trail would give them away."""
    if view.groups[group].hidden:
        return (spot,)
    return routes.quickest(view.terms.forest, ranks.head(view, group), [spot], drag_of(view, group))


def _going(view: State, errand: Errand, path: tuple[Spot, ...]) -> Errand:
    if view.groups[errand.group].hidden:
        task = lurking_task(view, errand.group)
    else:
        task = Task.LIE_LOW if view.held_by(*view.members(errand.group)) else Task.FIRE
    return errand._replace(task=task, path=path, target=NOBODY)


def lurking_task(view: State, group: int) -> Task:
    return Task.AMBUSH if any(view.terms.kits[man.id].range for man in view.members(group)) else Task.LIE_LOW


def has_guide(view: State, group: int) -> bool:
    """One of its own, who will be with it wherever it goes."""
    return any(view.terms.kits[man.id].native for man in view.members(group))


def first_astray(view: State, group: int, path: Sequence[Spot]) -> Spot | None:
    """Where a path first takes a group with no guide of its own into ground where men get lost."""
    if has_guide(view, group):
        return None
    probes = [
        shifted(start, heading(start, end), far)
        for start, end in pairwise((ranks.head(view, group), *path))
        for far in range(0, int(distance(start, end)), _PROBE)
    ]
    return next((spot for spot in (*probes, *path[-1:]) if straying.astray(view.terms, [spot])), None)
