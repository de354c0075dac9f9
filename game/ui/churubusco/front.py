"""Churubusco in the window."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Event, Scene
from game.rules.churubusco.battle import Churubusco
from game.storage.scenarios import Battle
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.churubusco import effects, foresight, ground, summary
from game.ui.churubusco.cup import draw_cup
from game.ui.churubusco.hand import ChurubuscoHand
from game.ui.churubusco.hints import HINTS
from game.ui.churubusco.layout import SIDES, Layout, home_of, state_of
from game.ui.churubusco.modes import MODES
from game.ui.churubusco.pieces import Spread
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.front import Aftermath, Clock, Force, Front, Layouts, Presence
from game.ui.play.hand import Hand
from game.ui.play.host import Host
from game.ui.play.playback import Moment
from game.ui.play.throng import Throng
from game.ui.sound import Noise
from game.wording import counted

_HEADLINES = ("crossed", "ineffective", "victory")
_MARCHING = ("move", "leader_move", "face")
_SECONDS = {"fire": 1.1, "shock": 1.5, "assault": 0.7, "rout": 1.1, "efficiency": 1.0, "marker": 0.6, "move": 0.7}
_SECONDS |= dict.fromkeys(_HEADLINES, 2.4) | dict.fromkeys(("set_up", "entries", "acting", "face", "markers"), 0.2)


class ChurubuscoFront(Front):
    side_names = ("United States", "Mexicans")
    hints = HINTS
    controls = (
        "The bar under the map says what to do. Its gold button leaves the rest to your standing orders.",
        "Counters with a gold stud can still act. Drag one to a hex, and let go near the corner to face.",
        "Pick a brigade at the right, or draw a box, then click a hex: they march there, however long it takes.",
        "Point at an enemy to see the odds, and click to fire or assault. A pile fans out under the pointer.",
        "The wheel zooms. The right button pans, or lets go.",
        "A tag such as CH-37 opens its rule.",
    )

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        assert isinstance(battle.rules, Churubusco)
        self.terms = terms = battle.rules.terms
        self.layout = Layouts(lambda scene: Layout(state_of(terms, scene)))
        self.home = home_of(terms)
        self._laid: tuple[object, Throng] | None = None  # what the counters were last laid out for

    def artwork(self) -> Artwork:
        return ground.artwork(self.terms.board, self.battle.plan)

    def hand(self, session: Host, seat: str) -> Hand:
        return ChurubuscoHand(session, seat, MODES, foresight.marks_for)

    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        """The ground has them all."""

    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        before, moving = self.layout(moment.before), moment.event and moment.event.kind in effects.MOVES
        layout = self.layout(moment.after if moving else moment.scene)
        places = effects.in_motion(before, moment.events, moment.travelled) if moment.travelled < 1 else {}
        if self._laid is None or self._laid[0] != (layout, selected, places):
            self._laid = (layout, selected, places), Spread(layout.state, selected).board(layout, places)
        self._laid[1].draw(brush.surface, camera)
        for event in moment.events:
            effects.draw(brush, camera, before, event, moment.progress)
        draw_cup(brush, camera, layout.state)

    def flickers(self, scene: Scene) -> bool:
        return False

    def duration(self, event: Event) -> float:
        return _SECONDS.get(event.kind, 0.6)

    def together(self, first: Event, later: Event) -> bool:
        return first.side == later.side and first.kind in _MARCHING[:2] and later.kind in _MARCHING

    def caption(self, events: Sequence[Event]) -> str:
        return events[0].text if len(events) == 1 else f"{counted(len(events), 'counter')} move."

    def is_headline(self, event: Event) -> bool:
        return event.kind in _HEADLINES

    def noise(self, event: Event) -> Noise | None:
        if event.kind == "fire":
            return Noise.GUN if event.facts.get("guns") else Noise.VOLLEY
        noises = {"shock": Noise.STEEL, "turn": Noise.DRUM, "crossed": Noise.BUGLE, "victory": Noise.BUGLE}
        return noises.get(event.kind, Noise.DICE if event.roll else None)

    def focus(self, moment: Moment) -> Point | None:
        return effects.focus(self.layout(moment.before), moment.event) if moment.event else None

    def stirs(self, event: Event, side: str) -> bool:
        return event.kind in (*_HEADLINES, "assault", "rout")

    def clock(self, scene: Scene) -> Clock:
        return summary.clock(self.layout(scene).state)

    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        return summary.forces(self.layout(scene).state)

    def overview(self, scene: Scene) -> Card:
        return summary.overview(self.layout(scene).state)

    def presences(self, scene: Scene) -> Sequence[Presence]:
        layout = self.layout(scene)
        return [
            Presence(layout.centre(here), SIDES.index(layout.side_of(pile[0])), len(pile))
            for here, pile in layout.piles.items()
        ]

    def aftermath(self, view: Any) -> Aftermath:
        return summary.aftermath(view)
