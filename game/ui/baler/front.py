"""Baler in the window."""

from collections.abc import Mapping, Sequence
from typing import Any

from pygame import Surface, Vector2

from game.engine.events import Event, Scene
from game.rules.baler.battle import Baler
from game.rules.baler.cards import owner
from game.storage.scenarios import Battle
from game.ui.baler import effects, figures, ground, labels, summary, unveiling
from game.ui.baler.hand import BalerHand
from game.ui.baler.hints import hints_for
from game.ui.baler.layout import Layout, side_number
from game.ui.baler.light import Light
from game.ui.baler.modes import MODES
from game.ui.baler.pieces import Pieces, draw_fixtures
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.chits import tab
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.closeness import nearest_notch
from game.ui.play.front import Aftermath, Clock, Force, Front, Layouts, Presence
from game.ui.play.hand import Hand
from game.ui.play.host import Host
from game.ui.play.labels import Labels
from game.ui.play.playback import Moment
from game.ui.sound import Noise
from game.ui.theme import CARD
from game.ui.widgets import SIDE_COLOURS

_HEADLINES = ("alarm", "verdict")
_SECONDS = {"move": 1.1, "fire": 1.3, "duel": 1.8, "casualty": 1.0, "spotted": 1.1, "dummy": 1.1, "card": 0.45}
_SECONDS |= dict.fromkeys(_HEADLINES, 2.4) | dict.fromkeys(("deploy", "loads", "pass", "dummies", "stay"), 0.2)


class BalerFront(Front):
    side_names = ("Spanish", "Insurrectos")
    measured = True
    controls = (
        "The bar under the map says what to do. Give your orders, then press its gold button to play the cards.",
        "Click a piece or draw a box, then click a place, a building or an enemy. Orders carry on in later turns.",
        "Drag the gold knob to set the facing. Your men see what is lit; the enemy is known to watch what is red.",
        "A marker with a question mark may be a unit or a dummy. Yours look the same to the enemy.",
        "The wheel zooms and the right button pans. Right-click lets go.",
        "A tag such as BA-17 opens its rule.",
    )

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        assert isinstance(battle.rules, Baler)
        self.terms = terms = battle.rules.terms
        self.hints = hints_for(terms)
        self.layout = Layouts(lambda scene: Layout(terms, scene))
        self._light = Layouts(lambda scene: Light(self.layout(scene)))
        self._spare: dict[tuple[int, int], Surface] = {}
        self.home = ground.home(terms.town)
        self.nearest = nearest_notch(self.home)
        self.labels = Labels(self.home, ground.lettered(terms.town), CARD)
        self._bodies = Layouts(lambda scene: labels.bodies(self.layout(scene)))

    def artwork(self) -> Artwork:
        return ground.artwork(self.terms.town, self.battle.plan)

    def hand(self, session: Host, seat: str) -> Hand:
        return BalerHand(session, seat, MODES, self.labels)

    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        self._light(moment.scene).draw(brush, camera, self._spare)
        draw_fixtures(brush, camera, self.layout(moment.scene))

    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        before = self.layout(moment.before)
        moving = effects.in_motion(before, moment.events, moment.travelled) if moment.travelled < 1 else {}
        scene = moment.before if moving else moment.scene
        layout = self.layout(scene)
        Pieces(brush, camera, layout, selected).draw_all(moving)
        shifts = {n: Vector2(place) - layout.centres[n] for n, place in moving.items() if n in layout.centres}
        self.labels.draw(brush, camera, self._bodies(scene), shifts)
        effects.draw(brush, camera, before, moment.events, moment.progress)
        if (card := self.layout(moment.after).clock.card) is not None:
            left, top = brush.units(camera.area).topleft
            brush.picture(figures.playing_card(brush.thick(78), card), (left + 54, top + 45))
            caption = tab(brush.thick(19), f" {owner(card).title()} ", SIDE_COLOURS[side_number(owner(card))])
            brush.picture(caption, (left + 54, top + 95))

    def flickers(self, scene: Scene) -> bool:
        return False

    def duration(self, event: Event) -> float:
        return _SECONDS.get(event.kind, 0.75)

    def together(self, first: Event, later: Event) -> bool:
        return effects.together(first, later)

    def caption(self, events: Sequence[Event]) -> str:
        return effects.caption(events)

    def last_log(self, events: Sequence[Event], side: str) -> list[Event]:
        """All that was done, as those who did it knew it, in place of the glimpses that their enemy had."""
        return [event for event in events if event.text and (not event.seen_by or event.side in event.seen_by)]

    def open_scene(self, scenes: Mapping[str, Scene], before: Scene) -> Scene:
        return unveiling.open_scene(self.terms, scenes)

    def is_headline(self, event: Event) -> bool:
        return event.kind in _HEADLINES

    def noise(self, event: Event) -> Noise | None:
        if event.kind == "fire" and not event.facts.get("silent"):
            return Noise.VOLLEY
        return {"duel": Noise.STEEL, "turn": Noise.DRUM, "alarm": Noise.BUGLE, "verdict": Noise.BUGLE}.get(
            event.kind, Noise.DICE if event.roll else None
        )

    def focus(self, moment: Moment) -> Point | None:
        return effects.focus(self.layout(moment.before), moment.event) if moment.event else None

    def stirs(self, event: Event, side: str) -> bool:
        return event.kind in (*_HEADLINES, "spotted", "fire", "combat", "rout")

    def clock(self, scene: Scene) -> Clock:
        return summary.clock(self.layout(scene))

    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        return summary.forces(self.layout(scene))

    def overview(self, scene: Scene) -> Card:
        return summary.overview(self.layout(scene))

    def presences(self, scene: Scene) -> Sequence[Presence]:
        layout = self.layout(scene)
        places = {number: layout.men.get(number, [centre]) for number, centre in layout.centres.items()}
        return [
            Presence(men[len(men) // 2], side_number(layout.pieces[number].side), len(men), number in layout.men)
            for number, men in places.items()
        ]

    def aftermath(self, view: Any) -> Aftermath:
        return summary.aftermath(view)
