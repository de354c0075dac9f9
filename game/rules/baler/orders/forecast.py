"""Chances to show before an order is given. They rest on the side's view alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from game.boards.table import INCH, Spot, length
from game.boards.table.bearings import facing_towards
from game.rules.baler import measure, routes, spotting
from game.rules.baler.routes import Pace
from game.rules.baler.state import Kind, Piece, State, enemy_of


@cache
def distances(pace: Pace) -> dict[int, Fraction]:
    """The chance of each number of inches."""
    throws = Counter(pace.inches(faces) for faces in product(range(1, 7), repeat=pace.dice))
    return {inches: Fraction(ways, 6**pace.dice) for inches, ways in sorted(throws.items())}


def to_cover(pace: Pace, far: int) -> Fraction:
    return sum((chance for inches, chance in distances(pace).items() if inches * INCH >= far), Fraction())


def turns_to_cover(pace: Pace, far: int) -> int:
    """The fewest moves that give an even chance of it."""
    turns, short = 0, {0: 1.0}
    while sum(short.values()) > 0.5 + 1e-9:
        before, short, turns = short, defaultdict(float), turns + 1
        for (gone, so_far), (inches, chance) in product(before.items(), distances(pace).items()):
            if (gone + inches) * INCH < far:
                short[gone + inches] += so_far * float(chance)
    return turns


def charge_run(view: State, piece: Piece, target: Piece) -> tuple[tuple[Spot, ...], Fraction]:
    """The path of a charge as far as contact, and the chance of covering it. Refuses one with no clear line."""
    path = routes.charge_path(view, piece, target)
    running = piece._replace(face_up=True, facing=facing_towards(path[-2], path[-1], piece.facing))
    run, _ = routes.cut_short(view, running, path, path[-1] if target.indoors else None)
    return run, to_cover(routes.pace(view, piece, path, charging=True), length(run))


def watchers(view: State, side: str) -> tuple[list[Piece], list[Piece]]:
    """The enemies known to be looking, and the sentry counters of which just one is."""
    enemies = view.pieces_of(enemy_of(side))
    hidden = [each for each in enemies if each.kind is Kind.SENTRY and not view.units[view.terms.sentry].shown]
    return [each for each in enemies if each.face_up and view.is_awake(each)], hidden


def spotted_by(view: State, piece: Piece, path: Sequence[Spot]) -> tuple[Fraction, list[tuple[Piece, Fraction]]]:
    """The chance that a known enemy spots a piece on a path that it ends as it is, and each one's own chance."""
    known, sentries = watchers(view, piece.side) if spotting.may_be_spotted(view, piece) else ([], [])
    chances = {}
    for enemy in (*known, *sentries):
        seen = spotting.track(view, piece, path, [enemy.at])
        far = measure.sighted(view.terms.town, measure.body(view, enemy), seen, view.terms.sight)
        if far is not None:
            chances[enemy] = spotting.check(far).chance(spotting.SPOTS)
    unseen = 1 - sum((chances.get(each, Fraction()) for each in sentries), Fraction()) / max(1, len(sentries))
    for enemy in known:
        unseen *= 1 - chances.get(enemy, Fraction())
    return 1 - unseen, list(chances.items())
