"""Places from which to ambush a trail: in line, facing it, near enough to see and too far to be stumbled on."""

from collections.abc import Sequence
from itertools import pairwise

from game.boards.table import INCH, Spot, distance, distances, heading, shifted
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import closest, rounded, squared
from game.rules.silver_train import ranks, sight
from game.rules.silver_train.commands import Post
from game.rules.silver_train.forest import Forest, Trail
from game.rules.silver_train.orders import routes
from game.rules.silver_train.state import Formation, State

_PITCH = INCH // 2  # between the places that are tried
_ELBOW_ROOM = 150  # between groups
_CROSSING = 20 * INCH  # how far men would go round, sooner than show themselves on a trail


def beside(forest: Forest, spot: Spot, within: float = sight.SPOTTING) -> Trail | None:
    """The major trail that a spot in the jungle overlooks."""
    trail = min(forest.majors, key=lambda each: each.gap(spot))
    return trail if trail.gap(spot) <= within and not forest.on_trail(spot) else None


def abreast(trail: Trail, spot: Spot) -> Spot:
    """The nearest point of a trail's centre line."""
    return min((rounded(*closest(spot, *leg)) for leg in pairwise(trail.line)), key=lambda at: squared(at, spot))


def posts(state: State, groups: Sequence[int], trail: Trail, near: Spot | None = None) -> list[Post]:
    """As close to `near` as they can be, and on its side of the trail. A group with no room is left out.

    Without it, each takes the place that it can soonest reach with no trail to cross. The farthest chooses first.
    """
    heads = {group: ranks.head(state, group) for group in groups}
    taken = [man.at for man in state.men(state.terms.side_of(groups[0])) if man.group not in groups]
    found = []
    for group in groups if near else sorted(groups, key=lambda each: -trail.gap(heads[each])):
        spots = _spots(state.terms.forest, trail, near or heads[group], unseen=near is None)
        tried = (Post(group, spot, facing_towards(spot, abreast(trail, spot)), Formation.LINE) for spot in spots)
        if post := next((each for each in tried if _fits(state, each, taken)), None):
            found.append(post)
            taken += [man.at for man in ranks.formed(state, *post)]
    return found


def _spots(forest: Forest, trail: Trail, start: Spot, *, unseen: bool) -> list[Spot]:
    """Along the trail, the best first."""
    line = routes.alongside(forest, trail, north=start[1] < abreast(trail, start)[1]).line[:-1]
    spots = [
        shifted(first, heading(first, last), far)
        for first, last in pairwise(line)
        for far in range(0, int(distance(first, last)), _PITCH)
    ]
    costs = distances([start], spots)[0]
    if unseen:
        costs += _CROSSING * (forest.ways.covered([start] * len(spots), spots) > 0)
    return [spots[at] for at in costs.argsort(kind="stable").tolist()]


def _fits(state: State, post: Post, taken: Sequence[Spot]) -> bool:
    forest, men = state.terms.forest, [man.at for man in ranks.formed(state, *post)]
    return bool(
        not (taken and distances(men, taken).min() < _ELBOW_ROOM)
        and all(map(forest.may_hide_at if state.step == "set_up" else forest.on_table, men))
        and forest.ways.gaps(men).min() > INCH / 2
        and forest.major_ways.gaps(men).min() > sight.STUMBLING
    )
