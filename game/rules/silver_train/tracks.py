"""What a side saw of a turn's movement, in a form that an event can carry."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SLACK = 6  # by which a track may stray from the true one


class Glimpse(NamedTuple):
    tick: int
    x: int
    y: int


class Track(NamedTuple):
    """One unbroken stretch for which a figure was in view."""

    figure: int
    look: str  # f on foot, r riding, m a mule, d a dropped load, c a carried one, b a bell
    glimpses: tuple[Glimpse, ...]


def tracks_of(figure: int, glimpses: Sequence[tuple[str, Glimpse]]) -> Iterator[Track]:
    first = 0
    for at, (look, glimpse) in enumerate(glimpses):
        if at + 1 == len(glimpses) or (glimpses[at + 1][0], glimpses[at + 1][1].tick) != (look, glimpse.tick + 1):
            yield Track(figure, look, _thinned([each for _, each in glimpses[first : at + 1]]))
            first = at + 1


def _thinned(glimpses: Sequence[Glimpse]) -> tuple[Glimpse, ...]:
    """Without those that lie evenly between their neighbours."""
    first, last, span = glimpses[0], glimpses[-1], len(glimpses) - 1
    if span < 2:
        return tuple(glimpses)
    dx, dy = (last.x - first.x) / span, (last.y - first.y) / span
    errors = [abs(first.x + dx * at - x) + abs(first.y + dy * at - y) for at, (_, x, y) in enumerate(glimpses)]
    worst = errors.index(max(errors))
    if errors[worst] <= _SLACK:
        return first, last
    return *_thinned(glimpses[: worst + 1])[:-1], *_thinned(glimpses[worst:])


def written(tracks: Sequence[Track]) -> str:
    return ";".join(
        " ".join([str(figure), look, *(",".join(map(str, each)) for each in glimpses)])
        for figure, look, glimpses in tracks
    )


def read(text: object) -> list[Track]:
    """Nothing, if it is damaged: the figures then jump to their places."""
    try:
        parts = [each.split() for each in str(text or "").split(";") if each]
        found = [
            Track(int(figure), look, tuple(Glimpse(*map(int, each.split(","))) for each in glimpses))
            for figure, look, *glimpses in parts
        ]
    except (ValueError, TypeError):
        return []
    return [track for track in found if track.glimpses]
