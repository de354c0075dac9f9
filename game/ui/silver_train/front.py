"""The Silver Train in the window."""

from collections.abc import Mapping, Sequence
from typing import Any

from pygame import FRect

from game.engine.events import Event, Scene
from game.rules.silver_train.battle import SilverTrain
from game.rules.silver_train.state import SPANISH, Figure
from game.storage.scenarios import Battle
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.closeness import nearest_notch
from game.ui.play.front import Aftermath, Clock, Force, Front, Layouts, Presence
from game.ui.play.hand import Hand
from game.ui.play.host import Host
from game.ui.play.labels import Labels
from game.ui.play.playback import Moment
from game.ui.silver_train import canopy, effects, film, ground, pieces, rain, summary, unveiling
from game.ui.silver_train.hand import TrainHand
from game.ui.silver_train.hints import hints_for
from game.ui.silver_train.layout import Layout, side_number
from game.ui.silver_train.modes import MODES
from game.ui.silver_train.pieces import Painter
from game.ui.sound import Noise
from game.ui.theme import CARD, Cast

_HEADLINES = ("weather", "silver", "verdict")
_SECONDS = {"fire": 1.9, "melee": 1.7, "casualty": 1.4, "turn": 0.35, "pace": 0.45, "regroup": 0.1, "set_up": 0.1}
_SECONDS |= dict.fromkeys(_HEADLINES, 2.0) | dict.fromkeys(("hidden", "left"), 0.5)
_A_COUNT, _LONGEST_COUNT, _A_FALL = 0.3, 5.0, 2.4  # seconds
_CLOSEST = 47, 31  # the least of the table that the camera frames, in inches
_ROOM, _EDGE = 7, 1.5  # inches that it leaves round a fight, and behind the waiting column


class SilverTrainFront(Front):
    side_names = ("Spanish", "Raiders")
    measured = True
    controls = (
        "Both sides give orders in secret. The gold button seals yours, and then everyone moves at once.",
        "Click a group or draw a box. Then click a place to go there, or an enemy to fire at him or charge.",
        "Orders carry on from turn to turn. Until you seal them you can change them freely.",
        "Men with no guide get lost on hatched ground. Drag the gold knob to set a group's facing.",
        "The wheel zooms and the right button pans. Right-click lets go.",
        "A tag such as ST-17 opens its rule.",
    )

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        assert isinstance(battle.rules, SilverTrain)
        self.terms = terms = battle.rules.terms
        self.hints = hints_for(terms)
        self.layout = Layouts(lambda scene: Layout(terms, scene))
        self.home = ground.home(terms.forest)
        self.nearest = nearest_notch(self.home)
        column = self.layout(battle.rules.scenes(battle.rules.start())[SPANISH]).extent(_EDGE)
        self.labels = Labels(self.home.union(column), (), CARD)
        self._bodies = Layouts(lambda scene: pieces.bodies(self.layout(scene)))
        self._throngs = Layouts(lambda scene: pieces.throng(self.layout(scene), self.layout(scene).standing))
        self._in_jungle = Layouts(lambda scene: pieces.in_jungle(self.layout(scene), self.layout(scene).standing))
        self._actions = Layouts(lambda scene: self._action(self.layout(scene)))

    def artwork(self) -> Artwork:
        return ground.artwork(self.terms.forest, self.battle.plan)

    def hand(self, session: Host, seat: str) -> Hand:
        return TrainHand(session, seat, MODES[seat], self.labels)

    def action(self, scene: Scene) -> FRect:
        return self._actions(scene)

    def _action(self, layout: Layout) -> FRect:
        """The whole table, or the column while it waits, or all the figures once the enemy is among them."""
        sides = {self.terms.side_of(group) for group in layout.bands}
        if not sides or (not layout.clock.viewer and any(each.waiting for each in layout.standing)):
            return self.home
        figures = layout.extent(_ROOM)
        if len(sides) == 1:
            whole = self.home.union(layout.extent(_EDGE).clamp(self.home.inflate(self.home.w, 0)))
            # The camera shows no more than the table's width, about the middle of this: lean to a short column.
            lean = max(0, min(self.home.left - whole.left, self.home.w / 2 - (self.home.left - whole.left)))
            return whole.union(whole.move(-lean, 0))
        figures = figures.clip(self.home)
        size = max(figures.w, _CLOSEST[0]), max(figures.h, _CLOSEST[1])
        return FRect((0, 0), size).move_to(center=figures.center).clamp(self.home).clip(self.home)

    def _still(self, moment: Moment) -> film.Still | None:
        if not moment.event or moment.event.kind != "move" or moment.travelled >= 1:
            return None
        before, after = self.layout(moment.before), self.layout(moment.after)
        return film.still(before, after, str(moment.event.facts.get("tracks") or ""), moment.travelled)

    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        still = self._still(moment)
        layout = self.layout(moment.before if still else moment.scene)
        in_jungle = pieces.in_jungle(layout, still.seen) if still else self._in_jungle(moment.scene)
        canopy.draw_clearings(brush.surface, camera, in_jungle, layout.forest.origin)
        Painter(brush, camera, layout).draw_fixtures()

    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        still, kind = self._still(moment), moment.event.kind if moment.event else ""
        scene = moment.before if still else moment.after if kind in ("fire", "move") else moment.scene
        layout = self.layout(scene)
        painter = Painter(brush, camera, layout)
        if layout.clock.raining:
            rain.draw_rain(brush.surface, camera.area, camera.scale, seconds)
        painter.draw_bells(still.heard if still else (Figure(each.id, each.x, each.y) for each in layout.bells))
        if selected:
            painter.draw_halos(still.seen if still else layout.standing, selected)
        (pieces.throng(layout, still.seen) if still else self._throngs(scene)).draw(brush.surface, camera)
        if kind not in ("fire", "count", "casualty", "melee"):
            gone = layout.bands.keys() - still.shifts.keys() if still else set()
            self.labels.draw(brush, camera, self._bodies(scene), still.shifts if still else {}, gone)
        effects.draw(brush, camera, self.layout(moment.after), moment.events, moment.progress)

    def cast(self, scene: Scene) -> Cast | None:
        return rain.CAST if self.layout(scene).clock.raining else None

    def flickers(self, scene: Scene) -> bool:
        return self.layout(scene).clock.raining

    def duration(self, event: Event) -> float:
        if event.kind == "move":
            return 1.8 if event.facts.get("moved") else 0.3
        if event.kind == "count":
            return min(_LONGEST_COUNT, 1.4 + _A_COUNT * effects.steps_of(event))
        return _A_FALL if effects.officer_falls(self.terms, event) else _SECONDS.get(event.kind, 1.0)

    def together(self, first: Event, later: Event) -> bool:
        return effects.together(first, later) and not (
            effects.officer_falls(self.terms, first) or effects.officer_falls(self.terms, later)
        )

    def caption(self, events: Sequence[Event]) -> str:
        return effects.caption(events)

    def last_log(self, events: Sequence[Event], side: str) -> list[Event]:
        """Both sides' secrets, and the rolls that neither saw. What each was told separately stands once."""
        twice = ("move", "spotted")
        return [event for event in events if event.text and (event.kind not in twice or event.visible_to(side))]

    def open_record(self, events: Sequence[Event]) -> list[Event]:
        return unveiling.open_record(self.terms, events)

    def open_scene(self, scenes: Mapping[str, Scene], before: Scene) -> Scene:
        return unveiling.open_scene(self.terms, scenes, before)

    def is_headline(self, event: Event) -> bool:
        return event.kind in _HEADLINES or effects.officer_falls(self.terms, event)

    def noise(self, event: Event) -> Noise | None:
        noises = {"fire": Noise.VOLLEY, "melee": Noise.STEEL, "verdict": Noise.BUGLE, "pace": None}
        noises |= {"turn": None, "silver": Noise.DRUM, "set_up": Noise.DRUM}
        return noises.get(event.kind, Noise.DICE if event.roll else None)

    def focus(self, moment: Moment) -> Point | None:
        return effects.focus(self.layout(moment.after), moment.event) if moment.event else None

    def stirs(self, event: Event, side: str) -> bool:
        """Men in ambush expect to see the column go by. It is the rain that would spoil their plan."""
        kinds = ("bells", "spotted", "fire", "melee", "lost", "taken", "sighted" if side == SPANISH else "weather")
        return event.kind in kinds

    def clock(self, scene: Scene) -> Clock:
        return summary.clock(self.layout(scene))

    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        return summary.forces(self.layout(scene))

    def overview(self, scene: Scene) -> Card:
        return summary.overview(self.layout(scene))

    def presences(self, scene: Scene) -> Sequence[Presence]:
        layout = self.layout(scene)
        return [
            Presence(
                layout.place(band[0].at),
                side_number(self.terms.side_of(group)),
                sum(each.id not in self.terms.loads for each in band),
            )
            for group, band in layout.bands.items()
        ]

    def aftermath(self, view: Any) -> Aftermath:
        return summary.aftermath(view)
