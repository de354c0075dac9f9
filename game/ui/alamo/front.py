"""The Alamo in the window."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.engine.events import Event, Scene
from game.engine.steps import side_of
from game.rules.alamo import bodies
from game.rules.alamo.battle import Alamo
from game.rules.alamo.state import TEXANS, Phase, is_texan
from game.storage.scenarios import Battle
from game.ui.alamo import effects, ground, summary
from game.ui.alamo.hints import hints_for
from game.ui.alamo.layout import Layout, ranks
from game.ui.alamo.modes import MexicanHand, TexanHand
from game.ui.alamo.pieces import Pieces, draw_gates
from game.ui.alamo.standing import Standing
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.front import Aftermath, Clock, Force, Front, Layouts, Presence
from game.ui.play.hand import Hand
from game.ui.play.host import Host
from game.ui.play.marks import around
from game.ui.play.playback import Moment
from game.ui.sound import Noise

_PHASES = {
    Phase.TEXAN_MOVE: "Texans move",
    Phase.MEXICAN_MOVE: "Mexicans move",
    Phase.REACTION: "Texans react",
    Phase.FIRE: "Fire",
    Phase.MELEE: "Melee",
    Phase.MORALE: "Morale",
    Phase.EXPLOITATION: "Exploit",
}
_MOVES = ("move", "march", "enter", "exploit", "haul")
_HEADLINES = ("wave", "wave_ends", "stall", "end")
_SECONDS = {"march": 1.3, "melee": 1.4, "morale": 1.4, "ladder": 1.2, "loss": 1.0, "share": 1.0}
_SECONDS |= dict.fromkeys(effects.FIRE, 2.2)
_SECONDS |= dict.fromkeys(_HEADLINES, 2.4) | {"turn": 0.4, "deploy": 0.2, "form_up": 0.2, "join": 0.3}
_NOISES = dict.fromkeys(effects.FIRE, Noise.VOLLEY) | dict.fromkeys(("cannon", "captured_gun"), Noise.GUN)
_NOISES |= {"melee": Noise.STEEL, "wave": Noise.BUGLE, "end": Noise.BUGLE, "turn": Noise.DRUM}
_STIRRING = (*_HEADLINES, "ladders", "enter", "exploit", "melee", "gate", "morale")
_ROOM = 2.5  # inches to spare round whatever the camera frames
_MARGIN = 4  # inches beyond the table, for the tail and the badge of the longest column on its start line
_DWARFED = 1.5  # in a frame so many times its size, the men in the fort are too small to pick


class AlamoFront(Front):
    side_names = ("Texans", "Mexicans")
    nearest = 10
    measured = True
    controls = (
        "The bar under the map says what to do. Its gold button accepts what your standing orders propose.",
        "Click a man, gun or column, draw a box, or pick a wall at the right. Then click where they should go, "
        "or drag them there.",
        "Orders carry on by themselves in later turns.",
        "To change a plan of fire, select the firers and click a target.",
        "The camera follows the fight until you zoom (wheel) or pan (right button). Right-click lets go.",
        "A tag such as AL-24 opens its rule.",
    )

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        assert isinstance(battle.rules, Alamo)
        self.terms = terms = battle.rules.terms
        self.layout = Layouts(lambda scene: Layout(terms, scene))
        self._standing = Layouts(lambda scene: Standing(self.layout(scene)))
        self.hints = hints_for(terms)
        bounds = terms.terrain.layout.bounds
        self.home = around([terms.ground.to_plan(bounds[:2]), terms.ground.to_plan(bounds[2:])], _MARGIN)
        self._garrison_played = False  # by somebody at the screen
        self._fort = around(
            [terms.ground.to_plan(corner) for area in terms.terrain.areas for corner in area.outline], _ROOM
        )
        self._haze: list[tuple[Event, effects.Shots]] = []  # the volleys that have been shown in this turn
        self._showing: tuple[Event | None, effects.Show] | None = None
        self._lettering = [around(list(label.points), -0.1) for label in battle.plan.of_kind("label")]

    def action(self, scene: Scene) -> FRect:
        layout = self.layout(scene)
        columns = [unit for unit in layout.units.values() if unit.men]
        ends = [bodies.behind_head(unit, back * ranks(unit) * bodies.BASE) for unit in columns for back in (0, 1)]
        room = self._fort.union(around([layout.place(end) for end in ends], 1.4 * _ROOM)) if ends else self._fort
        dwarfed = max(room.size) > _DWARFED * max(self._fort.size)
        return (self._fort if dwarfed and self._about_the_fort(layout) else room).clip(self.home)

    def _about_the_fort(self, layout: Layout) -> bool:
        """The computer's Texans move without the camera going in and out for them."""
        if layout.clock.phase in (Phase.TEXAN_MOVE, Phase.REACTION):
            return self._garrison_played and layout.clock.allowance > 0
        return layout.clock.phase in (Phase.MELEE, Phase.EXPLOITATION)

    def artwork(self) -> Artwork:
        return ground.artwork(self.battle.plan)

    def hand(self, session: Host, seat: str) -> Hand:
        self._garrison_played |= side_of(seat) == TEXANS
        return (TexanHand if side_of(seat) == TEXANS else MexicanHand)(session, seat, self.terms)

    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        self._standing(moment.scene).fallen.draw(brush.surface, camera)
        draw_gates(brush, camera, self.layout(moment.scene))

    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        event = moment.event
        moving = event is not None and event.kind in _MOVES
        standing = self._standing(moment.after if moving else moment.scene)
        show = self._show(moment)
        self._draw_haze(brush, camera, moment, show)
        pieces = Pieces(brush, camera, standing, selected)
        for each in moment.events if moving and moment.travelled < 1 else ():
            pieces.set_moving(each, moment.travelled)
        pieces.draw(self._lettering)
        show.draw(brush, camera, moment.progress)

    def _show(self, moment: Moment) -> effects.Show:
        if self._showing is None or self._showing[0] is not moment.event:
            self._showing = moment.event, effects.Show(self.layout(moment.before), moment.events)
        return self._showing[1]

    def _draw_haze(self, brush: Brush, camera: Camera, moment: Moment, show: effects.Show) -> None:
        event, clock = moment.event, self.layout(moment.scene).clock
        if event and show.volleys and moment.landed and not any(event is known for known, _ in self._haze):
            self._haze = [each for each in self._haze if each[0].turn == event.turn]
            self._haze += [(event, fired) for fired in show.volleys]
        for known, hanging in self._haze:
            if 0 <= clock.turn - known.turn <= 1 and clock.phase != Phase.DEPLOYMENT:
                effects.draw_haze(brush, camera, hanging)

    def lingers(self, event: Event) -> bool:
        return event.kind in effects.FIRE

    def recall(self, moments: Sequence[Moment]) -> None:
        known, self._haze = self._haze, []
        for moment in reversed(moments):
            if (event := moment.event) is None or (self._haze and self._haze[0][0].turn != event.turn):
                break
            volleys = [fired for each, fired in known if each is event]
            volleys = volleys or effects.Show(self.layout(moment.before), moment.events).volleys
            self._haze[:0] = [(event, fired) for fired in volleys]

    def flickers(self, scene: Scene) -> bool:
        return False

    def duration(self, event: Event) -> float:
        return _SECONDS.get(event.kind, 0.75)

    def together(self, first: Event, later: Event) -> bool:
        return effects.together(first, later)

    def caption(self, events: Sequence[Event]) -> str:
        return effects.caption(events)

    def is_headline(self, event: Event) -> bool:
        return event.kind in _HEADLINES

    def noise(self, event: Event) -> Noise | None:
        return _NOISES.get(event.kind, Noise.DICE if event.roll else None)

    def focus(self, moment: Moment) -> Point | None:
        return effects.focus(self.layout(moment.before), moment.event) if moment.event else None

    def stirs(self, event: Event, side: str) -> bool:
        return event.kind in _STIRRING

    def clock(self, scene: Scene) -> Clock:
        clock = self.layout(scene).clock
        at = list(_PHASES).index(Phase(clock.phase)) if clock.phase in _PHASES else -1
        return Clock(clock.turn, f", wave {clock.wave}", list(_PHASES.values()), at)

    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        return summary.forces(self.layout(scene))

    def overview(self, scene: Scene) -> Card:
        return summary.overview(self.layout(scene))

    def presences(self, scene: Scene) -> Sequence[Presence]:
        layout = self.layout(scene)
        found = [Presence(layout.place(men[0].at), 0, len(men)) for men in self._standing(scene).companies]
        found += [Presence(layout.middle_of(unit), 1, unit.men) for unit in layout.units.values() if unit.men]
        inside = [man for man in layout.men.values() if not is_texan(man.id)]
        return found + [Presence(layout.place(man.at), 1, len(inside)) for man in inside[:1]]

    def aftermath(self, view: Any) -> Aftermath:
        return summary.aftermath(view)
