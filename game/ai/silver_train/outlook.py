"""A side's view, sorted out: its groups, the enemy, the silver, and where each is likely to be after the move."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.ai.silver_train.doctrine import Doctrine
from game.ai.silver_train.memory import Memory
from game.ai.silver_train.plans import Role
from game.boards.table import INCH, Spot, along, distance, distances
from game.rules.silver_train import ranks, straying
from game.rules.silver_train.orders import carrying_out, routes
from game.rules.silver_train.state import NOBODY, RAIDERS, SPANISH, Fate, Figure, State
from game.rules.silver_train.view import View

_DIE = 4.5  # what the D10 adds to the pace of a column, at a cautious guess
USUAL_REACH = 8 * INCH  # of a shot between trail and jungle, and more than a pistol's
_UNDERFOOT = 4 * INCH  # a mark so near, with nobody seen there, is disbelieved
_STALE = 2  # turns after which a last-seen mark says little


class Party(NamedTuple):
    """One of the side's own groups."""

    id: int
    men: tuple[Figure, ...]
    head: Spot
    loads: tuple[Figure, ...]
    role: Role
    hidden: bool

    @property
    def engaged(self) -> bool:
        return any(man.contact for man in self.men)


def role_of(state: State, men: Sequence[Figure]) -> Role:
    kits = [state.terms.kits[man.id] for man in men]
    if state.held_by(*men):
        return Role.STRING
    if men[0].mounted:
        return Role.HORSE
    if state.terms.side_of(men[0].id) == SPANISH and all(kit.native for kit in kits):
        return Role.GUIDES
    return Role.SHOT if 2 * sum(kit.range >= USUAL_REACH for kit in kits) >= len(kits) else Role.BLADES


def gap(spot: Spot, figures: Sequence[Figure]) -> float:
    """To the nearest of them."""
    return min((distance(spot, each.at) for each in figures), default=float("inf"))


def nearest(spot: Spot, figures: Sequence[Figure]) -> Figure:
    return min(figures, key=lambda each: distance(spot, each.at))


def within(figures: Sequence[Figure], spot: Spot, far: float) -> list[Figure]:
    return [each for each in figures if distance(spot, each.at) <= far]


class Outlook:
    def __init__(self, view: View, doctrine: Doctrine, memory: Memory) -> None:
        self.view, self.doctrine, self.memory, self.side = view, doctrine, memory, view.side
        self.terms, self.forest, self.known = view.terms, view.terms.forest, view.knows[view.side]
        rates = self.terms.tables.rates
        self.mule_pace, self.jungle_pace = (rates.mule[0] + _DIE) * INCH, rates.man[1] * INCH
        self.parties = [self._party(group.id) for group in view.groups_of(self.side)]
        self.seen = view.enemies_seen_by(self.side)
        others = [each for each in self.known.figures.values() if each.present]
        self.silver = [each for each in others if each.id in self.terms.loads]  # all that it knows of, but its own
        self.foes = [each for each in others if each.id not in self.terms.loads and self._is_news(each)]
        self._marks = {number: (x, y) for number, x, y in memory.marks}

    def _party(self, group: int) -> Party:
        view, men = self.view, self.view.members(group)
        loads, hidden = tuple(view.held_by(*men)), view.groups[group].hidden
        return Party(group, tuple(men), ranks.head(view, group), loads, role_of(view, men), hidden)

    def _is_news(self, man: Figure) -> bool:
        """Men in ambush stay where they were seen for longer than a column does."""
        recent = self.age(man) <= (2 * _STALE if self.side == SPANISH else _STALE)
        return man.id in self.known.seen or (recent and gap(man.at, self.view.men(self.side)) > _UNDERFOOT)

    def age(self, figure: Figure) -> int:
        """Turns since it was seen or heard."""
        return self.view.turn - self.known.when[figure.id]

    def unheard(self) -> int:
        """Loads in play of which the side knows nothing."""
        return sum(n not in self.view.figures and n not in self.known.figures for n in self.terms.loads)

    def marks(self) -> tuple[tuple[int, int, int], ...]:
        return tuple((each.id, each.x, each.y) for each in (*self.foes, *self.silver) if not self.age(each))

    def stood(self, figure: Figure) -> bool:
        """Whether it is known to have kept still in the last turn."""
        return self._marks.get(figure.id) == figure.at

    def is_lost(self, party: Party) -> bool:
        return straying.is_lost(self.view, party.id)

    def route(self, party: Party, goal: Spot) -> tuple[Spot, ...]:
        drag = carrying_out.drag_of(self.view, party.id)
        return routes.quickest(self.forest, party.head, [self.forest.clamped(goal)], drag)

    @cached_property
    def loose(self) -> list[Figure]:
        """Silver that nobody holds, as far as is known. A bell that has not stirred may well be on a stray."""
        heard = self.known.heard
        return [
            load
            for load in self.silver
            if load.holder == NOBODY
            and (load.id not in heard or self.stood(load))
            and (not self.age(load) or not self._is_watched(load.at))
        ]

    def _is_watched(self, spot: Spot) -> bool:
        return gap(spot, self.view.men(self.side)) <= self.terms.jungle_sight

    @cached_property
    def prey(self) -> list[Figure]:
        """Silver that the enemy has."""
        return [load for load in self.silver if load not in self.loose and self.age(load) <= _STALE]

    @cached_property
    def forecast(self) -> dict[int, Figure]:
        """The enemy's men and silver, as they are expected to be when the firing starts."""
        holders = [load.holder for load in self.prey]
        exposed = [man.at for party in self.parties if not party.hidden for man in party.men]
        nearest = distances([each.at for each in self.foes], exposed).min(axis=1, initial=99 * INCH).tolist()
        halted = [man.group for man in self.foes if man.contact]
        found = {}
        for man, far in zip(self.foes, nearest, strict=True):
            aiming = far <= min(self.terms.kits[man.id].range, USUAL_REACH) and not self.view.raining
            marching = self.side == RAIDERS and not aiming and not self.stood(man)
            moves = not man.contact and (man.id in holders or (marching and man.group not in halted))
            found[man.id] = self._moved_on(man) if moves else man
        for load in self.prey:
            held_up = load.holder in found and not found[load.holder].moved
            found[load.id] = load if held_up else self._moved_on(load)
        return found

    def _moved_on(self, figure: Figure) -> Figure:
        if self.stood(figure) and not self.age(figure) and figure.fate is Fate.AFOOT:
            return figure
        trail, (x, y) = self.forest.nearest_major(figure.at), figure.at
        if self.side == SPANISH:
            y += self.jungle_pace if 2 * y > self.forest.size[1] else -self.jungle_pace
        elif trail.gap(figure.at) <= 0:
            x, y = along(
                trail.onward(figure.at), self.jungle_pace if figure.fate is Fate.CARRIED else self.mule_pace
            )[-1]
        else:
            was = self._marks.get(figure.id, (x - self.jungle_pace, y))
            x, y = 2 * x - was[0], 2 * y - was[1]
        x, y = self.forest.clamped((x, y))
        return figure._replace(x=x, y=y, moved=True)
