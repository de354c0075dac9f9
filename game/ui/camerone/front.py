"""Camerone in the window."""

from collections.abc import Mapping, Sequence
from typing import Any

from pygame import FRect

from game.engine.events import Event, Scene
from game.rules.camerone.battle import Camerone
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze, Phase
from game.storage.scenarios import Battle
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.camerone import effects, furniture, ground, summary
from game.ui.camerone.aftermath import aftermath
from game.ui.camerone.french_hand import FrenchHand
from game.ui.camerone.hints import HINTS
from game.ui.camerone.mexican_hand import MexicanHand
from game.ui.camerone.pieces import Pieces
from game.ui.camerone.roster import squad_rows
from game.ui.camerone.scene import Field
from game.ui.camerone.stations import Stations
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.front import Aftermath, Clock, Force, Front, Layouts, Presence
from game.ui.play.hand import Hand
from game.ui.play.host import Host
from game.ui.play.playback import LANDS, Moment
from game.ui.sound import Noise

_PHASES = {
    Phase.FRENCH_MOVE: "French move",
    Phase.MEXICAN_MOVE: "Mexicans move",
    Phase.VOLLEYS: "French fire",
    Phase.MEXICAN_FIRE: "Mexicans fire",
    Phase.FRENCH_RESERVE: "French reserve",
    Phase.MORALE: "Morale",
    Phase.MELEE: "Melee",
}
_SECONDS = {"move": 0.6, "arrive": 0.7, "fire": 1.2, "turn": 0.5, "dismount": 0.3, "share": 0.3, "tend": 0.5}
_HEADLINES = ("snipers", "sighted", "reproach", "victory", "verdict")
_SECONDS |= dict.fromkeys(_HEADLINES, 2.8) | {"blaze": 1.5, "scatter": 1.5}
_NOISES = {
    "fire": Noise.VOLLEY,
    "melee": Noise.STEEL,
    "turn": Noise.DRUM,
    "arrive": Noise.BUGLE,
    "verdict": Noise.BUGLE,
}
_STIRRING = (
    "snipers",
    "sighted",
    "reproach",
    "victory",
    "blaze",
    "melee",
    "scatter",
    "stopped",
    "prisoner",
    "overrun",
)


class CameroneFront(Front):
    side_names = ("French", "Mexicans")
    hints = HINTS
    controls = (
        "The bar under the map says what to do, and its gold button moves the battle on.",
        "Click your men, then a lit section, or drag them there. The French can also draw a box, "
        "or double-click for a squad.",
        "Point at the enemy to see the odds; click to fire.",
        "Right-click lets go. The wheel zooms, and dragging with the right button pans.",
        "A crowd that is broken still fires once, then falls back. Crossed tools mark a working party.",
        "Each comrade left to die is a reproach, and too many can cost the Legion its victory.",
        "A tag such as CA-21 opens its rule.",
    )

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        assert isinstance(battle.rules, Camerone)
        self.terms = battle.rules.terms
        self.stations = Stations(self.terms, battle.plan)
        first, *rest = (self.stations.bounds(name) for name in self.terms.sections)
        cards = [FRect(x, y, 0, 0) for card in battle.plan.of_kind("card") for x, y in card.points]
        self.home = first.unionall(rest).inflate(8, 0).unionall(cards)  # with the cards that insets lie on
        self.layout = Layouts(lambda scene: self.stations.layout(Field(scene)))

    def artwork(self) -> Artwork:
        return ground.artwork(self.battle.plan)

    def hand(self, session: Host, seat: str) -> Hand:
        return (FrenchHand if seat == FRENCH else MexicanHand)(session, seat, self.stations)

    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        furniture.draw_furniture(brush, camera, self.stations, self.layout(moment.scene).field)

    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        before, after, event = self.layout(moment.before), self.layout(moment.after), moment.event
        if event and event.kind in ("move", "arrive"):
            share = moment.travelled
        else:
            share = max(0.0, min(1.0, 0.5 + (moment.progress - LANDS) * 4))
        field = self.layout(moment.scene).field
        furniture.draw_flames(brush, camera, self.stations, field, seconds)  # under the men, to hide no count
        Pieces(self.stations, brush, camera, selected).draw(before, after, event, share)
        furniture.draw_hospital_flag(brush, camera, self.stations, field)
        if event:
            effects.draw_effects(brush, camera, self.stations, before, event, moment.progress)

    def flickers(self, scene: Scene) -> bool:
        return any(
            place.blaze in (Blaze.ALIGHT, Blaze.ABLAZE) for place in self.layout(scene).field.places.values()
        )

    def duration(self, event: Event) -> float:
        missed = event.roll is not None and set(event.roll.outcomes) == {event.roll.failure}
        return _SECONDS.get(event.kind, 0.9) * (0.7 if missed else 1)

    def open_scene(self, scenes: Mapping[str, Scene], before: Scene) -> Scene:
        """The French have no secrets."""
        return scenes[MEXICANS]

    def is_headline(self, event: Event) -> bool:
        return event.kind in _HEADLINES

    def noise(self, event: Event) -> Noise | None:
        return _NOISES.get(event.kind, Noise.DICE if event.roll else None)

    def focus(self, moment: Moment) -> Point | None:
        return effects.focus(self.stations, self.layout(moment.after), moment.event) if moment.event else None

    def stirs(self, event: Event, side: str) -> bool:
        facts = event.facts
        losses = ("killed", "bundled") if side == MEXICANS else ("wounds",)
        news = ("arrive",) if side == MEXICANS else ("party",)
        return any(facts.get(fact) for fact in (*losses, "done")) or event.kind in (*news, *_STIRRING)

    def clock(self, scene: Scene) -> Clock:
        turn, phase = self.layout(scene).field.clock
        at = list(_PHASES).index(Phase(phase)) if phase in _PHASES else len(_PHASES) if turn else -1
        victory = self.terms.scenario.victory
        return Clock(
            turn,
            f" of {victory.turns if turn <= victory.turns else victory.major_turns}",
            list(_PHASES.values()),
            at,
        )

    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        return summary.forces(self.terms, self.layout(scene).field)

    def overview(self, scene: Scene) -> Card:
        return Card("The company", "", squad_rows(self.terms, self.layout(scene).field))

    def presences(self, scene: Scene) -> Sequence[Presence]:
        layout = self.layout(scene)
        found = [Presence(tray.place, 1, layout.field.crowds[name].men) for name, tray in layout.trays.items()]
        for name in self.terms.sections:
            if men := layout.field.living_in(name):
                found.append(Presence(layout.men[men[0]].place, 0, len(men)))
        return found

    def aftermath(self, view: Any) -> Aftermath:
        return aftermath(view)
