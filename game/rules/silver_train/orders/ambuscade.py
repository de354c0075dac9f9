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


def beside(forest: Forest, spot: Spot, within: float = sight.SPOTTING) -> Trail | None:
    """The major trail that a spot in the jungle overlooks."""
    trail = min(forest.majors, key=lambda each: each.gap(spot))
    return trail if trail.gap(spot) <= within and not forest.on_trail(spot) else None


def abreast(trail: Trail, spot: Spot) -> Spot:
    """The nearest point of a trail's centre line."""
    return min((rounded(*closest(spot, *leg)) for leg in pairwise(trail.line)), key=lambda at: squared(at, spot))


def posts(state: State, groups: Sequence[int], trail: Trail, near: Spot) -> list[Post]:
    """On the side of the trail that `near` is, the first groups nearest to it. One with no room is left out."""
    forest, setting_up = state.terms.forest, state.step == "set_up"
    line = routes.alongside(forest, trail, north=near[1] < abreast(trail, near)[1]).line[:-1]
    spots = [
        shifted(start, heading(start, end), far)
        for start, end in pairwise(line)
        for far in range(0, int(distance(start, end)), _PITCH)
    ]
    spots.sort(key=lambda spot: squared(spot, near))
    taken = [man.at for man in state.men(state.terms.side_of(groups[0])) if man.group not in groups]
    found = []
    for group in groups:
        for spot in spots:
            if taken and distances([spot], taken).min() < _ELBOW_ROOM:
                continue
            post = Post(group, spot, facing_towards(spot, abreast(trail, spot)), Formation.LINE)
            men = [man.at for man in ranks.formed(state, *post)]
            if (
                all(forest.may_hide_at(at) if setting_up else forest.on_table(at) for at in men)
                and forest.ways.gaps(men).min() > INCH / 2
                and forest.major_ways.gaps(men).min() > sight.STUMBLING
                and not (taken and distances(men, taken).min() < _ELBOW_ROOM)
            ):
                found.append(post)
                taken += men
                break
    return found
