"""Gathering rifles and wounded, and sharing out the loads (BA-38 to BA-41)."""

from collections.abc import Sequence
from math import ceil

from game.boards.table import INCH, distance
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.baler import cards, litter, measure, telling
from game.rules.baler.commands import SetLoads
from game.rules.baler.state import INSURRECTOS, SPANISH, Fate, Litter, Load, Piece, State, Unit, Who, enemy_of
from game.rules.baler.terms import Terms
from game.wording import counted, listed

REACH = 3 * INCH  # BA-38
PRISONERS_TO_A_GUARD = 5  # BA-40
_HAUL = (
    ("takes", "enemy rifle"),
    ("recovers", "rifle"),
    ("takes up", "wounded friend"),
    ("captures", "wounded man", "wounded men"),
)


def collection(state: State, umpire: Umpire) -> None:
    state.phase = "collection"
    for piece in state.in_turn():
        if state.units[piece.unit].routed:
            litter.free_prisoners(state, piece, umpire)
        else:
            collect(state, piece, in_reach(state, piece) if state.is_awake(piece) else [], umpire)
    litter.notice(state, umpire)


def in_reach(state: State, piece: Piece) -> list[Litter]:
    """The nearest first (BA-38). Any enemy piece may dispute a heap, or that it did would show it to be real."""
    enemies, about, found = state.pieces_of(enemy_of(piece.side)), REACH + state.terms.leeway, []
    for each in (each for each in state.litter if distance(each.at, piece.at) <= about):
        heap = measure.at_spot(state.terms.town, each.at, each.inside)
        far = measure.gap(measure.body(state, piece, men=True), heap)
        rivals = (measure.body(state, enemy) for enemy in enemies if distance(each.at, enemy.at) <= about)
        if far <= REACH and all(measure.gap(rival, heap) > far for rival in rivals):
            found.append((far, each))
    return [each for _, each in sorted(found)]


def collect(state: State, piece: Piece, heaps: Sequence[Litter], umpire: Umpire) -> None:
    """A unit takes what it can carry of these heaps, and puts down what it no longer can (BA-38 to BA-40)."""
    litter.free_prisoners(state, piece, umpire, keeping=PRISONERS_TO_A_GUARD * len(state.units[piece.unit].fit))
    before = state.units[piece.unit]
    friends = [who for heap in heaps if heap.side == piece.side for who in heap.wounded]
    captured = [who for heap in heaps if heap.side != piece.side for who in heap.wounded]
    had_enemy, had_own = before.carrying(Load.ENEMY_RIFLE), before.carrying(Load.OWN_RIFLE)
    enemy, own = (sum(heap.rifles_of(side) for heap in heaps) for side in (enemy_of(piece.side), piece.side))
    unit = shared_out(state.terms, before, len(before.wounded) + len(friends), had_enemy + enemy, had_own + own)
    lifted = friends[: max(0, unit.carrying(Load.WOUNDED) - len(before.wounded))]
    state.put(unit._replace(wounded=(*before.wounded, *lifted)))
    more_enemy, more_own = unit.carrying(Load.ENEMY_RIFLE) - had_enemy, unit.carrying(Load.OWN_RIFLE) - had_own
    wanted = {piece.side: max(0, more_own), enemy_of(piece.side): max(0, more_enemy)}
    touched = _take(state, heaps, wanted[SPANISH], wanted[INSURRECTOS], {*lifted, *captured})
    litter.drop(state, piece, piece.at, max(0, -more_own), max(0, -more_enemy))
    litter.set_fate(state, captured, Fate.CAPTURED)
    _tell_of_haul(state, piece, (more_enemy, more_own, len(lifted), len(captured)), umpire)
    _tell_the_enemy(state, piece, touched, umpire)


def set_loads(state: State, command: SetLoads, umpire: Umpire) -> None:
    """BA-41."""
    piece = cards.own_piece(state, cards.holder(state), command.piece)
    require(piece.real, "A dummy carries nothing.", "BA-41")
    require(state.units[piece.unit].rifles_first != command.rifles_first, "That is its order already.", "BA-41")
    state.put(state.units[piece.unit]._replace(rifles_first=command.rifles_first))
    text = f"{telling.name(state, piece)} will carry {'rifles' if command.rifles_first else 'wounded'} first"
    umpire.report("loads", text, "BA-41", side=piece.side, seen_by=(piece.side,))


def shared_out(terms: Terms, unit: Unit, wounded: int, enemy_rifles: int, own_rifles: int) -> Unit:
    """A unit with as many of these as it can carry (BA-41)."""
    order = terms.standing(unit)
    guards = order[: ceil(len(unit.prisoners) / PRISONERS_TO_A_GUARD)]
    loads = dict.fromkeys(order, Load.NONE)
    rifles = [Load.ENEMY_RIFLE] * enemy_rifles + [Load.OWN_RIFLE] * own_rifles
    for load in rifles + [Load.WOUNDED] * wounded if unit.rifles_first else [Load.WOUNDED] * wounded + rifles:
        free = [man for man in order if loads[man] is Load.NONE and not (load is Load.WOUNDED and man in guards)]
        if load is not Load.WOUNDED:  # A man with no firearm makes the best use of one.
            free.sort(key=lambda man: terms.person((unit.id, man)).has_firearm)
        if free:
            loads[free[0]] = load
    men = (
        man._replace(load=loads.get(number, Load.NONE), guard=number in guards)
        for number, man in enumerate(unit.men)
    )
    return unit._replace(men=tuple(men))


def _take(state: State, heaps: Sequence[Litter], spanish: int, insurrecto: int, men: set[Who]) -> list[Litter]:
    """So many of each side's rifles, and these men. Returns the heaps that were touched."""
    touched = {}
    for heap in heaps:
        left = heap._replace(
            spanish_rifles=max(0, heap.spanish_rifles - spanish),
            insurrecto_rifles=max(0, heap.insurrecto_rifles - insurrecto),
            wounded=tuple(who for who in heap.wounded if who not in men),
        )
        spanish, insurrecto = max(0, spanish - heap.spanish_rifles), max(0, insurrecto - heap.insurrecto_rifles)
        if left != heap:
            touched[id(heap)] = left
    lying = (touched.get(id(heap), heap) for heap in state.litter)
    state.litter = tuple(
        sorted(heap for heap in lying if heap.spanish_rifles or heap.insurrecto_rifles or heap.wounded)
    )
    return [heap for heap in heaps if id(heap) in touched]


def _tell_of_haul(state: State, piece: Piece, counts: Sequence[int], umpire: Umpire) -> None:
    deeds = [
        f"{telling.verb(state, piece, verb)} {counted(count, *nouns)}"
        for count, (verb, *nouns) in zip(counts, _HAUL, strict=True)
        if count > 0
    ]
    if deeds:
        telling.tell(state, umpire, piece, "collect", listed(deeds), "BA-38")


def _tell_the_enemy(state: State, piece: Piece, touched: Sequence[Litter], umpire: Umpire) -> None:
    """He misses what a marker has taken, if he knew that it was there (BA-42)."""
    missed = [heap for heap in touched if heap.seen or heap.side != piece.side]
    if missed and not piece.face_up:
        (x, y), enemy = missed[0].at, enemy_of(piece.side)
        text = f"Somebody has gathered up rifles or wounded in {state.terms.town.square((x, y))}"
        umpire.report("collect", text, "BA-42", side=piece.side, seen_by=(enemy,), x=x, y=y)
