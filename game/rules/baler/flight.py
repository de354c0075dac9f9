"""Routs, the retreat of broken units, and surrender (BA-31, BA-34, BA-35)."""

from game.boards.table import INCH, Spot, along, distance
from game.engine.umpire import Umpire
from game.rules.baler import alarm, casualties, litter, marching, ranks, routes, telling
from game.rules.baler.blocks import Block, Blocks
from game.rules.baler.detours import Detours
from game.rules.baler.routes import Pace
from game.rules.baler.state import OUTDOORS, SPANISH, Fate, Formation, Kind, Load, Piece, State, enemy_of

_RUNNING_DICE = 3  # BA-34, BA-35
_OCTAGON = 0.92  # the share of a distance at which a berth's corners still fall short of it
_ALONG_THE_EDGE = (0, 6, -6, 12, -12)  # inches from the nearest exit, the places at which it tries to leave


def rout(state: State, number: int, umpire: Umpire) -> None:
    """BA-34."""
    piece, town = state.pieces[number], state.terms.town
    unit = state.units[piece.unit]
    churchless = unit.churchless or piece.inside == town.church
    state.put(unit._replace(routed=state.turn, asleep=False, pinned=0, panic=0, churchless=churchless))
    state.put(piece := piece._replace(formation=Formation.OPEN))
    telling.tell(state, umpire, piece, "rout", "routs", "BA-34")
    litter.shed(state, piece, umpire)
    if piece.indoors:
        x, y = town.detours.step_out(town.inland(town.buildings[piece.inside].back))
        piece = piece._replace(x=x, y=y, inside=OUTDOORS)
    run(state, piece, umpire)


def refuge(state: State, piece: Piece) -> int:
    """The church, or OUTDOORS for the nearest open edge."""
    church = state.terms.town.church
    shelters = piece.side == SPANISH and piece.kind is not Kind.WANDERER and not state.units[piece.unit].churchless
    return church if shelters and not routes.why_not_enter(state, piece, church) else OUTDOORS


def run_on(state: State, umpire: Umpire) -> None:
    """At the start of the movement phase (BA-34, BA-35)."""
    for number in [piece.id for piece in state.in_turn()]:
        piece = state.pieces.get(number)
        if piece and (state.units[piece.unit].routed or state.units[piece.unit].broken):
            sheltered = piece.indoors and piece.inside == refuge(state, piece)
            if not sheltered:
                run(state, piece._replace(moved=True, formation=_upright(piece)), umpire)
    litter.notice(state, umpire)


def _upright(piece: Piece) -> Formation:
    return Formation.OPEN if piece.formation is Formation.PRONE else piece.formation


def run(state: State, piece: Piece, umpire: Umpire) -> None:
    """Towards its refuge. A routed unit that cannot steer round the enemy surrenders (BA-34)."""
    town, unit, church = state.terms.town, state.units[piece.unit], refuge(state, piece)
    head = routes.way_out(town, piece)
    edge = (town.nearest_exit(head[-1]),)
    tail = edge if church == OUTDOORS else town.buildings[church].entrance
    middle = _way_round(state, piece, head[-1], tail[0])
    if middle is None and church != OUTDOORS:  # The enemy is at the church door.
        church, tail = OUTDOORS, edge
        middle = _way_round(state, piece, head[-1], tail[0])
    captors = [each for each in state.in_roster_order(enemy_of(piece.side)) if each.face_up]
    if middle is None and unit.routed and captors:
        surrender(state, piece.id, min(captors, key=lambda each: distance(each.at, piece.at)), umpire)
        return
    path = (*head[:-1], *middle, *tail[1:]) if middle else head
    verb, rule = ("runs", "BA-34") if unit.routed else ("falls back", "BA-35")
    pace = Pace(_RUNNING_DICE, laden=unit.carrying(Load.WOUNDED) > 0)
    far, roll = marching.roll_inches(state, piece, pace, umpire, rule)
    marching.travel(state, piece, along(path, far), umpire, verb, rule, roll, church, stopped=True)


def _way_round(state: State, piece: Piece, start: Spot, end: Spot) -> tuple[Spot, ...] | None:
    """It gives each face-up enemy a berth, or as much of one as it has now."""
    town, berths = state.terms.town, []
    for enemy in state.pieces_of(enemy_of(piece.side)):
        if enemy.face_up and not enemy.indoors:
            spread = max(distance(enemy.at, (x, y)) for x, y in ranks.figures(state, enemy).tolist())
            radius = int(min(spread + INCH, distance(start, enemy.at) * _OCTAGON))
            berths += [Block.around(enemy.at, radius)] if radius > INCH // 4 else []
    direct = town.detours.path(start, end)
    if direct is None or len(direct) < 2 or Blocks(berths).clear(direct[:-1], direct[1:]).all():
        return direct
    detours = Detours([*town.obstacles, *berths], town.size)
    sideways = _ALONG_THE_EDGE if town.is_exit(end) else (0,)
    ends = [(end[0], end[1] + shift * INCH) for shift in sideways]
    return next((path for spot in ends if town.on_table(spot) and (path := detours.path(start, spot))), None)


def surrender(state: State, number: int, captor: Piece, umpire: Umpire) -> None:
    """BA-34, BA-40."""
    alarm.turn_up(state, number, umpire, "is cornered", "BA-34")
    piece = state.pieces[number]
    litter.shed(state, piece, umpire)
    men = state.units[piece.unit].fit
    for man in men:
        casualties.fall(state, piece, man, Fate.PRISONER)
    holder = state.units[captor.unit]
    state.put(holder._replace(prisoners=(*holder.prisoners, *((piece.unit, man) for man in men))))
    del state.pieces[number]
    text = f"surrenders to {telling.within_sentence(telling.name(state, captor))}"
    telling.tell(state, umpire, piece, "surrender", text, "BA-40")
