"""Night noises, and the wild firing that comes of them (BA-36, BA-37)."""

from game.boards.table import INCH, Spot, distance, hundredths, shifted
from game.boards.table.bearings import AHEAD, compass_name, way_of
from game.boards.table.directions import HOURS, by_clock
from game.engine.umpire import Umpire
from game.rules.baler import firing, measure, nerve, shots, telling
from game.rules.baler.firing import Mark
from game.rules.baler.shots import Shot
from game.rules.baler.state import Piece, State

_COS_15 = 9659  # in ten-thousandths: how far off its line panic fire tells (BA-37)
_SHADOWS = 12 * INCH  # how far beyond its own men or walls a unit is shown to fire


def night_noises(state: State, piece: Piece, umpire: Umpire) -> None:
    """A leaderless unit with firearms may panic (BA-36)."""
    unit = state.units[piece.unit]
    jumpy = state.terms.leader(unit) is None and any(state.terms.is_armed(unit, man) for man in unit.fit)
    if jumpy and not unit.asleep and not unit.routed:
        calm = nerve.passes(state, umpire, piece, "panic", "is calm in the dark", "will fire at shadows")
        state.put(unit._replace(panic=0 if calm else state.turn + 1))


def panic_fire(state: State, umpire: Umpire) -> None:
    """Before anyone else fires (BA-36)."""
    for number in [piece.id for piece in state.in_turn()]:
        piece = state.pieces.get(number)
        if piece and not shots.why_not_fire(state, piece) and state.units[piece.unit].panic == state.turn:
            _blaze_away(state, piece, umpire)


def _blaze_away(state: State, piece: Piece, umpire: Umpire) -> None:
    """The unit turns to the hour that a D12 shows, and fires (BA-37)."""
    facing = by_clock(umpire.draw(HOURS, telling.stream(piece)) + 1)
    aim = shifted(piece.at, way_of(facing), state.terms.widest + _SHADOWS)
    volley = _volley(state, piece, aim)
    if not volley:
        state.put(state.units[piece.unit].noting(fired=True))
        return
    state.put(piece._replace(facing=facing))
    firing.open_fire(state, piece.id, volley, umpire)
    piece, mark = state.pieces[piece.id], Mark(f"shadows to the {compass_name(facing)}", aim, shots.ASSUMED)
    rolls = firing.shoot(state, piece, volley, mark, umpire, "BA-37")
    firing.tell_the_enemy(state, piece, volley, None, umpire)
    if found := _in_the_way(state, piece):
        far, victim = found
        in_range = [(weapon, roll) for weapon, roll in rolls if far <= hundredths(weapon.range)]
        hits = firing.hits_on(state, in_range, shots.true_cover(state, piece, victim))
        firing.fall_blindly(state, [victim], hits, umpire)
    firing.cease_fire(state, umpire, loud=True)


def _volley(state: State, piece: Piece, aim: Spot) -> list[Shot]:
    """Each man fires his longest firearm. Indoors, only so many as the walls that face that way will serve."""
    terms, unit = state.terms, state.units[piece.unit]
    men = [number for number, _ in shots.ready(state, piece) if terms.is_armed(unit, number)]
    volley = [Shot(number, max(terms.weapons(unit, number), key=lambda weapon: weapon.range)) for number in men]
    if not piece.indoors:
        return volley
    holes = shots.free_loopholes(state, piece, [aim])
    return [shot._replace(loophole=hole) for shot, hole in zip(volley, holes, strict=False)]


def _in_the_way(state: State, piece: Piece) -> tuple[int, Piece] | None:
    """The nearest unit within 15 degrees of a piece's facing, and its range."""
    (east, south), men, found = AHEAD[piece.facing], measure.body(state, piece, men=True), []
    for other in state.in_roster_order():
        ahead = (other.x - piece.x) * east + (other.y - piece.y) * south
        if other.at != piece.at and ahead >= _COS_15 * distance(piece.at, other.at):
            far = measure.sighted(state.terms.town, men, measure.body(state, other))
            found += [] if far is None else [(far, other)]
    return min(found, key=lambda each: each[0], default=None)
