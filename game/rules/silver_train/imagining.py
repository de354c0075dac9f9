"""A whole state made from one side's view, with the enemy that it cannot see put where he might be."""

from random import Random

from game.boards.table import INCH, Spot, along, shifted
from game.boards.table.bearings import POINTS, way_of
from game.engine.staged import merged
from game.rules.silver_train import hiding, ranks, sight
from game.rules.silver_train.state import (
    EAST,
    FOUNDERS,
    NOBODY,
    RAIDERS,
    SPANISH,
    Deed,
    Fate,
    Figure,
    Formation,
    Group,
    Order,
    State,
    enemy_of,
)
from game.rules.silver_train.view import View

_TRIES = 12
_DIE = 4  # about what the D10 adds to a column's pace


def imagine(view: View, rng: Random) -> State:
    state, terms, enemy = view.copy(), view.terms, enemy_of(view.side)
    if view.over:
        return state
    known, unseen = view.knows[view.side], dict[int, list[Figure]]()
    for number in (number for number in terms.men[enemy] if number not in view.figures):
        kit = terms.kits[number]
        man = known.figures.get(number, Figure(number, 0, 0, group=kit.company, mounted=kit.rider))
        state.put(man._replace(moved=False, contact=0))
        if man.fate is Fate.AFOOT:
            unseen.setdefault(man.group, []).append(state.figures[number])
    guess = _Guess(view, state, rng)
    for group, men in unseen.items():
        guess.place(group, men)
    for number in terms.loads:
        guess.place_load(number)
    state.figures = dict(sorted(state.figures.items()))
    if state.turn:
        sight.look(state)
        state.knows[view.side] = known
    if state.step == "sealed_move" and enemy in state.sealed:
        deeds = {group.id: rng.choice((Deed.FIRE, Deed.LIE_LOW)) for group in state.groups_of(enemy)}
        state.orders = merged(state.orders, {n: Order(n, deed) for n, deed in deeds.items()})
    return state


class _Guess:
    def __init__(self, view: View, state: State, rng: Random) -> None:
        self.view, self.state, self.rng, self.forest = view, state, rng, view.terms.forest
        self.known, self.eyes = view.knows[view.side], sight.observers(view, view.side)
        mules = [each for number, each in self.known.figures.items() if number in view.terms.loads]
        self.trail = (
            min(self.forest.majors, key=lambda t: t.gap(mules[0].at)) if mules else rng.choice(self.forest.majors)
        )
        pace = (view.terms.tables.rates.mule[0] + _DIE) * INCH
        self.column = max(0, view.turn - 1) * pace - INCH  # how far along the next Spanish group is

    def place(self, group: int, men: list[Figure]) -> None:
        """Out of sight if it can be. Otherwise it is hidden, apart from any comrades who are in view."""
        state = self.state
        comrades = [man for man in self.view.figures.values() if man.group == group and man.fate is Fate.AFOOT]
        if comrades:
            group = next(n for n in range(men[0].id + FOUNDERS, 99 * FOUNDERS, FOUNDERS) if n not in state.groups)
            men = [man._replace(group=group) for man in men]
        for man in men:
            state.put(man)
        for _ in range(_TRIES):
            at, facing = self._whereabouts(men, comrades)
            placed = [self._kept_in_bounds(man) for man in ranks.formed(state, group, at, facing, Formation.FILE)]
            spots = [man.at for man in placed if not man.waiting]
            exposed, on_trail = sight.in_sight(state.terms, self.eyes, spots), map(self.forest.on_trail, spots)
            if not any(exposed):
                break
        hidden = any(exposed) or (len(spots) == len(placed) and not any(on_trail))
        state.put(Group(group, facing, hidden=hidden))
        for man in placed:
            state.put(man)
        self.column -= 4 * INCH

    def _kept_in_bounds(self, figure: Figure) -> Figure:
        x, y = self.forest.clamped(figure.at)
        may_wait = figure.waiting and self.view.side == RAIDERS
        return figure._replace(x=figure.x if may_wait else x, y=y)

    def _whereabouts(self, men: list[Figure], comrades: list[Figure]) -> tuple[Spot, int]:
        rng, traces = self.rng, [man for man in men if man.id in self.known.figures]
        if near := comrades or traces:
            since = 1 if comrades else 1 + self.view.turn - self.known.when[traces[0].id]
            spot = shifted(
                ranks.middle(near), way_of(rng.randrange(POINTS)), rng.uniform(0, min(4 * since, 16) * INCH)
            )
            return self.forest.clamped(spot), near[0].facing
        if self.view.terms.side_of(men[0].id) == SPANISH:
            far, line = self.column - rng.randrange(3 * INCH), self.trail.line
            return (along(line, far)[-1] if far > 0 else (far - 1, line[0][1])), EAST
        xs, ys = zip(*self.forest.ambush, strict=True)
        spots = [(rng.randint(min(xs), max(xs)), rng.randint(min(ys), max(ys))) for _ in range(_TRIES)]
        return next(filter(self.forest.may_hide_at, spots), self.forest.clamped(spots[0])), rng.randrange(POINTS)

    def place_load(self, number: int) -> None:
        """One that is not in view is with whoever last had it. A bell is taken to be on a mule that he leads."""
        state, view = self.state, self.view
        if number in view.figures and number not in self.known.heard:
            return
        known = self.known.figures.get(number)
        load = known or Figure(number, 0, 0)
        holder = load.holder
        if view.side == RAIDERS and holder == NOBODY and load.fate is Fate.AFOOT:
            holder = view.terms.kits[number].company
        man = state.figures.get(holder)
        if man is None or man.fate is not Fate.AFOOT or state.side_of(man) == view.side:
            spot = load.at if known else (man.at if man else self.trail.line[0])
            state.put(load.loosed()._replace(x=spot[0], y=spot[1]))
        elif number in self.known.heard:
            state.put(load._replace(holder=holder))
        else:
            state.put(load._replace(x=man.x, y=man.y, holder=holder))
        if state.figures[number].fate is Fate.AFOOT and man and state.figures[number].holder != NOBODY:
            hiding.uncover(state, man.group)
