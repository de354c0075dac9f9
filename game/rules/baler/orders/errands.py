"""What an errand asks of a piece in this turn."""

from collections.abc import Sequence
from fractions import Fraction

from game.boards.table import INCH, Spot, distance, heading, shifted
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import rounded, spot_of
from game.engine.commands import IllegalCommand
from game.rules.baler import routes, spotting
from game.rules.baler.commands import March
from game.rules.baler.orders import forecast
from game.rules.baler.orders.standing import Errand, Orders
from game.rules.baler.state import FORMATIONS, Formation, Piece, State
from game.rules.baler.town import Town

STORMING_RANGE = 8 * INCH
_SURE = Fraction(9, 10)  # a charge that is not worth a turn spent in creeping nearer
_ARRIVED = INCH // 4
_BESIDE = 4 * INCH  # a shadow's distance from its unit
_APART = 6 * INCH  # between pieces that are sent somewhere together


def open_spot(town: Town, spot: Spot) -> Spot:
    """The nearest place to go to. Only a spot that is off the west or east edge leads off the table."""
    return town.detours.step_out((min(max(spot[0], 0), town.size[0]), min(max(spot[1], 0), town.size[1])))


def go_to(view: State, pieces: Sequence[Piece], spot: Spot) -> list[Errand]:
    """Side by side across the way that they are going, in the order in which they stand."""
    town = view.terms.town
    middle = rounded(sum(each.x for each in pieces) / len(pieces), sum(each.y for each in pieces) / len(pieces))
    east, south = heading(middle, spot) if middle != spot else (0, -1)
    abreast, found = sorted(pieces, key=lambda each: each.y * east - each.x * south), []
    leaving = town.is_exit(open_spot(town, spot))
    for place, piece in enumerate(abreast):
        x, y = shifted(spot, (-south, east), (place - (len(pieces) - 1) / 2) * _APART)
        x = spot[0] if leaving else min(max(x, INCH), town.size[0] - INCH)
        found.append(Errand(piece.id, "go", open_spot(town, (x, y))))
    return found


def jump_off(view: State, piece: Piece, building: int) -> Spot:
    """The first place on the way to a door that has a clear line to it, and is near enough to charge from."""
    town, door = view.terms.town, view.terms.town.buildings[building]
    spots, _ = spotting.strides(routes.path_to(town, piece, door.doorstep) or (piece.at, door.doorstep))
    near = spots[((spots - door.door) ** 2).sum(axis=1) <= (STORMING_RANGE - _ARRIVED) ** 2]
    fit = (
        near[town.detours.blocks.free(near) & town.detours.blocks.clear(near, [door.doorstep])]
        if len(near)
        else near
    )
    return spot_of(fit[0]) if len(fit) else door.doorstep


def victim(view: State, piece: Piece, errand: Errand) -> Piece | None:
    """The enemy piece that an errand would charge."""
    there = (
        view.within(errand.building)
        if errand.task == "storm"
        else [view.pieces.get(-1 if errand.other is None else errand.other)]
    )
    there = there if errand.task in ("storm", "charge") else []
    return next((each for each in there if each and each.side != piece.side), None)


def in_place(view: State, piece: Piece, errand: Errand) -> bool:
    """Whether a piece has got near enough, with a clear line, to charge."""
    target = victim(view, piece, errand)
    try:
        chance = forecast.charge_run(view, piece, target)[1] if target else 0
    except IllegalCommand:
        return False
    if errand.task == "storm" and not errand.at_once:
        start = routes.way_out(view.terms.town, piece)[-1]
        near = distance(start, view.terms.town.buildings[errand.building].door) <= STORMING_RANGE
        return chance >= _SURE or (near and chance > 0)
    return chance > 0 if errand.at_once else 2 * chance >= 1


def march_for(view: State, orders: Orders, errand: Errand) -> March | None:
    """None if the piece should wait, or has nothing left to do. The march may yet be refused."""
    town, piece = view.terms.town, view.pieces[errand.piece]
    march = March(piece.id, facing=errand.facing, formation=errand.formation)
    if errand.task == "withdraw":
        return march._replace(to=town.nearest_exit(routes.way_out(town, piece)[-1]))
    if errand.task == "shadow" and (leader := view.pieces.get(-1 if errand.other is None else errand.other)):
        return march._replace(to=_beside(view, orders, piece, leader))
    if target := victim(view, piece, errand):
        return _attack(view, orders, errand, target)
    if errand.task in ("enter", "storm") and piece.inside != errand.building:
        return march._replace(building=errand.building)
    if errand.task == "go" and errand.to and (piece.indoors or distance(piece.at, errand.to) > _ARRIVED):
        return march._replace(to=errand.to)
    turns = errand.facing not in (None, piece.facing) or errand.formation not in (None, piece.formation)
    return march if turns else None


def runs(view: State, piece: Piece) -> bool:
    return piece.real and bool(view.units[piece.unit].routed or view.units[piece.unit].broken)


def is_done(view: State, orders: Orders, errand: Errand) -> bool:
    """A unit that runs forgets its errand, and so does not rally only to march back into the fight."""
    piece = view.pieces.get(errand.piece)
    if piece is None or runs(view, piece):
        return True
    return not victim(view, piece, errand) and march_for(view, orders, errand) is None


def _attack(view: State, orders: Orders, errand: Errand, target: Piece) -> March | None:
    town, piece = view.terms.town, view.pieces[errand.piece]
    formation = errand.formation or piece.formation
    formation = FORMATIONS[piece.side][0] if formation is Formation.PRONE else formation
    if piece.real and in_place(view, piece, errand) and not routes.why_not_charge(view, piece, formation):
        others = [each for each in orders.errands if each.together and errand.together and _coming(view, each)]
        waits = any(not in_place(view, view.pieces[each.piece], each) or _late(view, each) for each in others)
        return None if waits else March(piece.id, formation=formation, charge=target.id)
    if not target.indoors:
        return March(piece.id, open_spot(town, target.at), formation=formation)
    to, door = jump_off(view, piece, target.inside), town.buildings[target.inside].door
    if piece.indoors or distance(piece.at, to) > _ARRIVED:
        return March(piece.id, to, facing=facing_towards(to, door), formation=formation)
    return March(piece.id, formation=formation) if formation != piece.formation else None


def _coming(view: State, errand: Errand) -> bool:
    """Whether a piece that was told to storm can still be expected to."""
    piece = view.pieces.get(errand.piece)
    if piece is None or not piece.real or view.is_charging(piece.id) or not victim(view, piece, errand):
        return False
    return not runs(view, piece)


def _late(view: State, errand: Errand) -> bool:
    """It has only just arrived, so it cannot charge until the next turn."""
    return view.pieces[errand.piece].moved


def _beside(view: State, orders: Orders, piece: Piece, leader: Piece) -> Spot:
    """Abreast of where its unit is going, on the side that it is on."""
    town, errand = view.terms.town, orders.errand(leader.id)
    march = march_for(view, orders, errand) if errand and errand.task != "shadow" and not leader.moved else None
    goal = march.to if march and march.to else leader.at
    x, y = shifted(goal, heading(leader.at, piece.at), _BESIDE)
    return open_spot(town, (min(max(x, INCH), town.size[0] - INCH), y))
