"""Games played at random, more wildly than the offers allow, with many illegal commands among the legal."""

from functools import cache
from random import Random

from game.boards.table import distance
from game.engine.commands import Done, IllegalCommand
from game.engine.match import Match
from game.rules.baler import shots
from game.rules.baler.commands import Deploy, Fire, March, Move, SetLoads
from game.rules.baler.state import FORMATIONS, enemy_of
from tests.rules.baler.field import rules_with


def _near(spot, far, rng):
    return spot[0] + rng.randint(-far, far), spot[1] + rng.randint(-far, far)


def _march(view, piece, rng):
    town, enemies = view.terms.town, view.pieces_of(enemy_of(piece.side))
    enemy = min(enemies, key=lambda each: distance(each.at, piece.at) + rng.randrange(900), default=piece)
    goals = [
        *[{"charge": enemy.id}] * 3 * (distance(enemy.at, piece.at) < 1500),
        *[{"to": _near(town.buildings[enemy.inside].doorstep if enemy.indoors else enemy.at, 600, rng)}] * 3,
        {"building": rng.randrange(len(town.buildings))},
        {"to": town.nearest_exit(piece.at)} if view.turn > 6 else {},
    ]
    formation = rng.choices([*FORMATIONS[piece.side], None], (3, 3, 1, 3))[0]
    return March(piece.id, facing=rng.choice([None, rng.randrange(24)]), formation=formation, **rng.choice(goals))


def whims(view, rng):
    """Commands to try, until one is accepted."""
    pieces = view.pieces_of(view.side)
    for piece in rng.choices(pieces, k=40 if view.step != "deploy" else 2):
        if view.step == "deploy":
            yield Deploy((March(piece.id, _near(piece.at, 300, rng), facing=rng.randrange(24)),))
        elif view.step == "fire":
            targets = shots.open_targets(view, piece, blind=rng.random() < 0.3)
            held = [each for each in targets if each.kind != "building" or view.within(each.id)]
            yield Fire(piece.id, tuple(rng.sample(held, min(len(held), rng.choice((1, 1, 2))))))
        elif rng.random() < 0.02:
            yield SetLoads(piece.id, rng.random() < 0.5)
        elif not piece.moved:
            others = [each for each in pieces if not (each.face_up or each.moved or each == piece)]
            party = [piece, *rng.sample(others, 0 if piece.face_up else min(len(others), rng.randrange(4)))]
            yield Move(tuple(_march(view, each, rng) for each in party))
    yield Done()


def play_a_whim(match, rng):
    side = match.decisions[0].side
    for command in whims(match.view(side), rng):
        try:
            match.play(side, command)
        except IllegalCommand:
            continue
        return side, command
    raise AssertionError("it could not even pass")


@cache
def fought(seed):
    """The match, and its state at every decision and at the end. Odd seeds have mixed arms."""
    match, rng, states = Match(rules_with(insurrecto_arms=("rifles", "mixed")[seed % 2]), seed), Random(seed), []
    while match.decisions:
        states.append(match.snapshot().state)
        play_a_whim(match, rng)
    return match, [*states, match.snapshot().state]
