"""A battle's record as one side saw it, or with all secrets open, cut into steps that can be shown in any order."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from game.engine.events import Changes, Event, Scene, apply_changes, changes_between
from game.engine.match import Match
from game.engine.reasons import with_reasons
from game.ui.play.front import Front
from game.ui.play.playback import AFTERWARDS, Moment

ALL = "all secrets"  # in place of a side
_CHECKPOINTS = 16  # steps from one whole scene to the next
_KEPT = 64  # moments


class _Cell(NamedTuple):
    place: int  # in the whole record
    event: Event
    changes: Changes


class Step(NamedTuple):
    """Events that are shown together. The first step and the last have none: they show the field as it stands."""

    turn: int
    place: int
    events: tuple[Event, ...]
    unspoken: tuple[Changes, ...]  # what has changed since the last step without a word
    changes: tuple[Changes, ...]
    told: int  # the length of the log after it


class Reel:
    def __init__(self, match: Match[Any, Any], front: Front, side: str) -> None:
        """`side` may be ALL."""
        self.side, self._match, self._front = side, match, front
        start = match.turn_starts[0] if match.turn_starts else match.snapshot()
        scenes = match.rules.scenes(start.state)
        if side == ALL:
            scene = front.open_scene(scenes, {})
            cells = _open_cells(front, match.events, start.events, scenes, scene)
        else:
            scene, cells = scenes[side], _seen_cells(match.events, start.events, side)
        self.steps = [Step(start.state.turn, -1, (), (), (), 0)]
        self._told: list[_Cell] = []
        self._cut(cells)
        self._checkpoints = [scene]
        for at in range(_CHECKPOINTS, len(self.steps), _CHECKPOINTS):
            self._checkpoints.append(self._folded(len(self._checkpoints) - 1, at))
        self._moments: dict[int, Moment] = {}
        self.turns: dict[int, int] = {}  # the first step of each
        for at, step in enumerate(self.steps):
            self.turns.setdefault(step.turn, at)
        self.headlines = {
            at: event for at, step in enumerate(self.steps) for event in step.events if front.is_headline(event)
        }

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def moment(self, at: int) -> Moment:
        """A step at rest, with its results up. Neighbours share a scene, which spares the front a layout."""
        if (moment := self._moments.pop(at, None)) is None:
            step, earlier = self.steps[at], self._moments.get(at - 1)
            scene = earlier.after if earlier else self._folded(max(0, at - 1) // _CHECKPOINTS, at - 1)
            before = _changed(scene, step.unspoken)
            moment = Moment(before, before)
            if step.events:
                moment = Moment(before, _changed(before, step.changes), step.events[0], AFTERWARDS, step.events[1:])
        self._moments[at] = moment
        if len(self._moments) > _KEPT:
            del self._moments[next(iter(self._moments))]
        return moment

    def lingering(self, at: int) -> list[Moment]:
        """The moments before a step that may have left something on the screen."""
        turn = self.steps[at].turn
        earlier = range(self.turns.get(turn - 1, self.turns[turn]), at)
        return [self.moment(each) for each in earlier if any(map(self._front.lingers, self.steps[each].events))]

    def log(self, at: int, *, reasons: bool = False) -> list[Event]:
        cells = self._told[: self.steps[at].told]
        if not reasons:
            return [cell.event for cell in cells]
        recorded = [self._match.events[cell.place] for cell in cells]  # The open record may word them otherwise.
        shown = {id(event): cell.event for event, cell in zip(recorded, cells, strict=True)}
        return [shown.get(id(event), event) for event in with_reasons(self._match, recorded)]

    def step_at(self, place: int) -> int:
        """The last that has begun by a place in the whole record."""
        return bisect_right(self.steps, place, key=lambda step: step.place) - 1

    def _cut(self, cells: Iterable[_Cell]) -> None:
        unspoken: list[Changes] = []
        for cell in cells:
            place, event, changes = cell
            if not event.text:
                unspoken.append(changes)
                continue
            self._told.append(cell)
            step, told = self.steps[-1], len(self._told)
            if step.events and not unspoken and self._front.together(step.events[0], event):
                events = (*step.events, event)
                self.steps[-1] = step._replace(events=events, changes=(*step.changes, changes), told=told)
            else:
                self.steps.append(Step(event.turn, place, (event,), tuple(unspoken), (changes,), told))
                unspoken = []
        self.steps.append(Step(self._match.turn, len(self._match.events), (), tuple(unspoken), (), len(self._told)))

    def _folded(self, checkpoint: int, at: int) -> Scene:
        """The scene after a step, from an earlier checkpoint."""
        steps = self.steps[checkpoint * _CHECKPOINTS + 1 : at + 1]
        return _changed(self._checkpoints[checkpoint], [each for s in steps for each in (*s.unspoken, *s.changes)])


def _changed(scene: Scene, changes: Iterable[Changes]) -> Scene:
    """As `apply_changes` would leave it, down to the order of its pieces, but copied only once."""
    found = scene
    for key, piece in (item for each in changes for item in each.items()):
        found = scene.copy() if found is scene else found
        if piece is None:
            found.pop(key, None)
        else:
            found[key] = piece
    return found


def _seen_cells(events: list[Event], first: int, side: str) -> Iterator[_Cell]:
    for place, event in enumerate(events[first:], first):
        if event.visible_to(side):
            yield _Cell(place, event.as_seen_by(side), event.changes.get(side, {}))


def _open_cells(
    front: Front, events: list[Event], first: int, scenes: dict[str, Scene], scene: Scene
) -> Iterator[_Cell]:
    for place, event in enumerate(front.open_record(events[first:]), first):
        changes: Changes = {}
        if event.changes:
            fresh = sorted(scenes, key=lambda side: not event.visible_to(side))
            scenes = {side: apply_changes(scenes[side], event.changes.get(side, {})) for side in fresh}
            before, scene = scene, front.open_scene(scenes, scene)
            changes = changes_between(before, scene)
        if event.text or changes:
            yield _Cell(place, event, changes)
