"""Who may fire at what, and what they need to hit (BA-22 to BA-25). All of it can be asked of a view."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from game.boards.table import Spot, hundredths
from game.boards.table.bearings import AHEAD
from game.boards.table.geometry import Floats, Ints, Mask, Spots, array, spot_of, squares_to
from game.engine.checks import Check, Modifier, Table, modifiers
from game.engine.commands import IllegalCommand
from game.rules.baler import measure, ranks
from game.rules.baler.blocks import Block
from game.rules.baler.commands import Target
from game.rules.baler.measure import Body
from game.rules.baler.scenario import Weapon
from game.rules.baler.state import OUTDOORS, SPANISH, Formation, Load, Piece, State
from game.rules.baler.terms import Terms
from game.rules.baler.town import BASE

HIT, MISS = "hit", "miss"
CLASSES = ("I", "II", "III", "IV")
CLASS_I, CLASS_II, CLASS_III, CLASS_IV = range(len(CLASSES))
DIE = 20  # sides (BA-25)
_RANKS_THAT_FIRE = 2  # of a mass (BA-14)
_CLOSE_ORDER = (Formation.MASS, Formation.LINE)


class Cover(NamedTuple):
    grade: int  # an index of CLASSES
    reason: str


ASSUMED = Cover(CLASS_III, "assumed")  # of a target that the firer cannot see (BA-42)


class Shot(NamedTuple):
    man: int
    weapon: Weapon
    loophole: tuple[int, int] | None = None  # the wall, and the inch of it


def why_not_fire(state: State, piece: Piece) -> IllegalCommand | None:
    """BA-22."""
    if not piece.real:
        return IllegalCommand("A dummy cannot fire.", "BA-22")
    unit = state.units[piece.unit]
    if piece.side == SPANISH and not state.alarm:
        return IllegalCommand("No Spaniard fires before the alarm.", "BA-22")
    if unit.asleep or unit.routed or state.is_charging(piece.id):
        why = "asleep" if unit.asleep else "routed" if unit.routed else "charging"
        return IllegalCommand(f"They cannot fire while they are {why}.", "BA-22")
    return IllegalCommand("They have fired in this turn.", "BA-12") if unit.tally.fired else None


def ready(state: State, piece: Piece) -> list[tuple[int, int]]:
    """Each man who is free to fire, and his place in the ranks."""
    unit, found = state.units[piece.unit], []
    for place, number in enumerate(state.terms.standing(unit)):
        man = unit.men[number]
        masked = (
            piece.formation is Formation.MASS
            and not piece.indoors
            and place >= _RANKS_THAT_FIRE * ranks.MASS_ABREAST
        )
        if not (masked or man.guard or (man.load is Load.WOUNDED and unit.tally.marched)):
            found.append((number, place))
    return found


def volley(state: State, piece: Piece, target: Target, spent: Collection[Shot] = ()) -> list[Shot]:
    """The shots that a unit has at a target, leaving out the men and loopholes of those `spent` on another."""
    unit, aimed, grade = state.units[piece.unit], is_aimed(state, piece, target), cover(state, piece, target).grade
    men = [(number, place) for number, place in ready(state, piece) if all(shot.man != number for shot in spent)]
    body, found = body_of(state, target), list[Shot]()

    def best(number: int, far: float) -> Weapon | None:
        weapons = state.terms.weapons(unit, number)
        usable = [
            each for each in weapons if far <= hundredths(each.range) + 0.5 and (aimed or each.kind != "thrown")
        ]
        return max(usable, key=lambda each: each.shots * number_needed(state.terms, each, grade), default=None)

    if not piece.indoors:
        ranges = _ranges(state, piece, ranks.figures(state, piece), body)
        return [Shot(number, weapon) for number, place in men if (weapon := best(number, ranges[place]))]
    holes = sorted(loopholes(state, piece, body, [shot.loophole for shot in spent]))
    for number, _ in sorted(
        men, key=lambda each: max((w.range for w in state.terms.weapons(unit, each[0])), default=0)
    ):
        if holes and (weapon := best(number, holes[0][0])):
            found.append(Shot(number, weapon, holes.pop(0)[1]))
    return found


def is_aimed(state: State, piece: Piece, target: Target) -> bool:
    """BA-23."""
    enemy = state.pieces[target.id] if target.kind == "piece" else None
    return enemy is not None and enemy.face_up and measure.between(state, piece, enemy) <= state.terms.sight


def why_no_target(state: State, piece: Piece, target: Target) -> IllegalCommand | None:
    town, chargers = state.terms.town, state.chargers_of(piece)
    if target.kind == "piece" and (target.id not in state.pieces or state.pieces[target.id].side == piece.side):
        return IllegalCommand("There is no such enemy piece.", "BA-23")
    hiding_places = town.groves if target.kind == "grove" else town.buildings
    if target.kind != "piece" and not 0 <= target.id < len(hiding_places):
        return IllegalCommand(f"There is no such {target.kind}.", "BA-23")
    if chargers and not (target.kind == "piece" and target.id in chargers):
        return IllegalCommand("A unit that is being charged fires only at its chargers.", "BA-22")
    if target == ("building", piece.inside):
        return IllegalCommand("They are in that building.", "BA-23")
    if target.kind == "piece" and not state.pieces[target.id].flash and not is_aimed(state, piece, target):
        return IllegalCommand('A target must be face up within 10", or have shown a flash.', "BA-23")
    return None


def open_targets(state: State, piece: Piece, *, blind: bool = False) -> list[Target]:
    """Those that it may name, whether or not any of its men has a line to them."""
    town = state.terms.town
    targets = [Target("piece", each.id) for each in state.pieces.values() if each.side != piece.side]
    if blind:
        targets += [Target("building", each.id) for each in town.buildings]
        targets += [Target("grove", number) for number in range(len(town.groves))]
    return [target for target in targets if not why_no_target(state, piece, target)]


def hiding_place(state: State, target: Target) -> Block:
    town = state.terms.town
    return town.groves[target.id] if target.kind == "grove" else town.buildings[target.id].block


def body_of(state: State, target: Target) -> Body:
    if target.kind == "piece":
        return measure.body(state, state.pieces[target.id])
    return measure.of_block(hiding_place(state, target))


def middle_of(state: State, target: Target) -> Spot:
    block = body_of(state, target).block
    return block.centre if block else state.pieces[target.id].at


def true_cover(state: State, firer: Piece, enemy: Piece) -> Cover:
    """The first line of BA-24 that describes it."""
    town, prone = state.terms.town, enemy.formation is Formation.PRONE
    if enemy.indoors:
        return _room(state, enemy.inside)
    if any(paddy.holds(enemy.at) for paddy in town.paddies):
        return Cover(CLASS_IV, "prone in a paddy") if prone else Cover(CLASS_III, "in a paddy")
    if any(grove.holds(enemy.at) for grove in town.groves):
        return Cover(CLASS_III, "in a grove")
    if measure.between(state, firer, enemy) > state.terms.sight:
        return Cover(CLASS_III, "beyond sight")
    if state.is_charging(enemy.id) or enemy.formation in _CLOSE_ORDER:
        return Cover(CLASS_I, "charging" if state.is_charging(enemy.id) else f"in {enemy.formation}")
    if prone:
        return Cover(CLASS_III, "prone")
    return Cover(CLASS_II, "routed" if state.units[enemy.unit].routed else "in open order")


def cover(state: State, firer: Piece, target: Target) -> Cover:
    """As far as the firer knows it."""
    if target.kind == "piece" and state.pieces[target.id].face_up:
        return true_cover(state, firer, state.pieces[target.id])
    if target.kind == "grove":
        return Cover(CLASS_III, "in a grove")
    inside = target.id if target.kind == "building" else state.pieces[target.id].inside
    return ASSUMED if inside == OUTDOORS else _room(state, inside)


def _room(state: State, building: int) -> Cover:
    if building == state.terms.town.church:
        return Cover(CLASS_IV, "in the church")
    return Cover(CLASS_III, "in a building")


def number_needed(terms: Terms, weapon: Weapon, grade: int) -> int:
    """On a D20, or less (BA-25)."""
    return weapon.to_hit[grade] - terms.tables.darkness * (weapon.kind != "thrown")


def check(state: State, weapon: Weapon, shelter: Cover) -> Check:
    """Its factors add up to the number needed."""
    line = f"{weapon.title}, class {CLASSES[shelter.grade]}: {shelter.reason}"
    factors = modifiers(
        Modifier(weapon.to_hit[shelter.grade], line, "BA-24"),
        Modifier(-state.terms.tables.darkness, "darkness", "BA-25") if weapon.kind != "thrown" else None,
    )
    needed = max(0, number_needed(state.terms, weapon, shelter.grade))
    return Check("BA-25", Table(MISS, ((1, HIT), (needed + 1, MISS))), factors=factors, sides=DIE)


def by_weapon(shots: Sequence[Shot]) -> dict[Weapon, int]:
    """The dice that each kind of weapon throws."""
    found: dict[Weapon, int] = {}
    for shot in shots:
        found[shot.weapon] = found.get(shot.weapon, 0) + shot.weapon.shots
    return found


def expected_hits(state: State, piece: Piece, target: Target, shots: Sequence[Shot]) -> float:
    """As far as the firer knows. Half of blind fire's hits stand, if anyone is there."""
    grade = cover(state, piece, target).grade
    faces = (dice * max(0, number_needed(state.terms, weapon, grade)) for weapon, dice in by_weapon(shots).items())
    hits = sum(faces) / DIE
    return hits if target.kind == "piece" else hits / 2


def loopholes(
    state: State, piece: Piece, body: Body, taken: Collection[object] = ()
) -> list[tuple[float, tuple[int, int]]]:
    """The free places in the walls that have a line to a target, each with its range."""
    walls = state.terms.town.buildings[piece.inside].loopholes
    holes = [hole for hole in free_loopholes(state, piece, body.spots) if hole not in taken]
    ranges = _ranges(state, piece, array([spot_of(walls[wall][inch]) for wall, inch in holes]), body).tolist()
    return [(far, hole) for far, hole in zip(ranges, holes, strict=True) if far < np.inf]


def free_loopholes(state: State, piece: Piece, towards: Spots) -> list[tuple[int, int]]:
    """Those not yet used in this turn, in the walls that face any of these spots."""
    building, fellows = state.terms.town.buildings[piece.inside], {each.id for each in state.within(piece.inside)}
    used = {(wall, inch) for firer, wall, inch in state.loopholes if firer in fellows}
    walls = np.flatnonzero(building.block.outside_of(towards).any(axis=0)).tolist()
    holes = ((wall, inch) for wall in walls for inch in range(len(building.loopholes[wall])))
    return [hole for hole in holes if hole not in used]


def muzzles(state: State, piece: Piece, shots: Sequence[Shot]) -> Ints:
    """Where these shots are fired from."""
    if piece.indoors:
        walls = state.terms.town.buildings[piece.inside].loopholes
        return array([spot_of(walls[shot.loophole[0]][shot.loophole[1]]) for shot in shots if shot.loophole])
    order = state.terms.standing(state.units[piece.unit])
    return ranks.figures(state, piece)[[order.index(shot.man) for shot in shots]]


def _ranges(state: State, piece: Piece, muzzles: Ints, body: Body) -> Floats:
    """From each muzzle, the length of its shortest open line, or infinity."""
    found = np.full(len(muzzles), np.inf)
    if not len(muzzles):
        return found
    starts, ends, source = measure.lines(Body(muzzles), body)
    along = ends - starts
    open_ = np.ones(len(starts), np.bool_) if piece.indoors else (along * AHEAD[piece.facing]).sum(axis=1) >= 0
    open_[open_] = state.terms.town.walls.clear(starts[open_], ends[open_])
    open_[open_] = _clear_of_friends(state, piece, starts[open_], ends[open_])
    np.minimum.at(found, source[open_], np.sqrt((along[open_] ** 2).sum(axis=1)))
    return found


def _clear_of_friends(state: State, piece: Piece, starts: Ints, ends: Ints) -> Mask:
    friends = [
        each for each in state.pieces_of(piece.side) if each.real and not each.indoors and each.id != piece.id
    ]
    if not friends or not len(starts):
        return np.ones(len(starts), np.bool_)
    men = np.concatenate([array([]), *(ranks.figures(state, each) for each in friends)])
    both = np.concatenate((starts, ends))
    men = men[((men > both.min(axis=0) - BASE) & (men < both.max(axis=0) + BASE)).all(axis=1)]
    return np.asarray((squares_to(men[None], starts[:, None], ends[:, None]) >= (BASE / 2) ** 2).all(axis=1))
