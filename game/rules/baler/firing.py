"""A unit fires: the dice, the flash, and what each side learns (BA-19, BA-22, BA-23, BA-42)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.boards.table import Spot
from game.engine.checks import Roll
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.baler import alarm, cards, casualties, litter, nerve, shots, spotting, telling
from game.rules.baler.commands import Fire, Target
from game.rules.baler.scenario import Weapon
from game.rules.baler.shots import Cover, Shot
from game.rules.baler.state import Kind, Piece, State, enemy_of
from game.wording import counted

_BLIND = nerve.at_most("BA-23", 3)  # for each hit of blind fire
_UNSEEN = "unseen"  # the stream of rolls that neither side is shown


class Mark(NamedTuple):
    """What a volley is said to be fired at."""

    words: str
    at: Spot
    cover: Cover
    plain: bool = False  # whether the firer sees what his shots do


def plan(state: State, command: Fire) -> list[tuple[Target, list[Shot]]]:
    """The shots at each target, or a refusal."""
    piece = cards.own_piece(state, cards.holder(state), command.piece)
    if refusal := shots.why_not_fire(state, piece):
        raise refusal
    targets = command.targets
    require(len(set(targets)) == len(targets) in (1, 2), "A unit fires at one target, or two.", "BA-22")
    found: list[tuple[Target, list[Shot]]] = []
    for target in targets:
        if refusal := shots.why_no_target(state, piece, target):
            raise refusal
        volley = shots.volley(state, piece, target, found[0][1] if found else ())
        require(volley, f"No {'other ' * len(found)}man has that in range, in front and on a clear line.", "BA-22")
        found.append((target, volley))
    return found


def fire(state: State, command: Fire, umpire: Umpire) -> None:
    volleys = plan(state, command)
    cards.spend(state)
    loud = open_fire(state, command.piece, [shot for _, volley in volleys for shot in volley], umpire)
    piece = state.pieces[command.piece]
    for target, volley in volleys:
        if target.kind != "piece":
            _fire_blind(state, piece, volley, target, umpire)
        elif target.id in state.pieces:  # A first volley, fired blind, may have left none of them.
            _fire_at_piece(state, piece, volley, target, umpire)
    cease_fire(state, umpire, loud=loud)


def _fire_at_piece(state: State, piece: Piece, volley: Sequence[Shot], target: Target, umpire: Umpire) -> None:
    """Aimed or return fire, whose hits all count (BA-23)."""
    enemy = state.pieces[target.id]
    words = telling.within_sentence(telling.public_name(state, enemy))
    mark = Mark(words, enemy.at, shots.cover(state, piece, target), plain=enemy.face_up)
    rolls = shoot(state, piece, volley, mark, umpire)
    hits = hits_on(state, rolls, shots.true_cover(state, piece, enemy)) if enemy.real else 0
    tell_the_enemy(state, piece, volley, mark, umpire, hits)
    if enemy.real:
        casualties.take_hits(state, enemy.id, hits, umpire)


def _fire_blind(state: State, piece: Piece, volley: Sequence[Shot], target: Target, umpire: Umpire) -> None:
    """Into a building or a grove (BA-23)."""
    town, block = state.terms.town, shots.hiding_place(state, target)
    words = f"the grove in {town.square(block.centre)}" if target.kind == "grove" else town.called(target.id)
    mark = Mark(words, block.centre, shots.cover(state, piece, target))
    hits = hits_on(state, shoot(state, piece, volley, mark, umpire), mark.cover)
    tell_the_enemy(state, piece, volley, mark, umpire)
    there = [each for each in state.in_roster_order() if block.holds(each.at) and each.id != piece.id]
    fall_blindly(state, there, hits, umpire)


def open_fire(state: State, number: int, volley: Sequence[Shot], umpire: Umpire) -> bool:
    """Notes all that firing uses up or shows. Whether any firearm is used."""
    loud = [shot for shot in volley if shot.weapon.kind != "thrown"]
    if state.pieces[number].kind is Kind.SENTRY:
        alarm.turn_up(state, number, umpire, "opens fire", "BA-9")
    piece = state.pieces[number]
    unit = state.units[piece.unit].noting(fired=True)
    for shot in volley:
        if shot.weapon.kind == "thrown":
            unit = unit.with_man(shot.man, unit.men[shot.man]._replace(threw=True))
    state.put(unit)
    state.loopholes += tuple((number, *shot.loophole) for shot in volley if shot.loophole)
    state.hidden_shots += () if piece.face_up else (piece.side,)
    if loud and spotting.flash_is_seen(state, piece, shots.muzzles(state, piece, loud)):
        state.put(piece._replace(flash=state.turn))
    return bool(loud)


def shoot(
    state: State, piece: Piece, volley: Sequence[Shot], mark: Mark, umpire: Umpire, rule: str = "BA-22"
) -> list[tuple[Weapon, Roll]]:
    """The dice are shown as they would fall on the cover that the firer knows of."""
    rolls = []
    for weapon, dice in shots.by_weapon(volley).items():
        roll = telling.roll(umpire, piece, shots.check(state, weapon, mark.cover), dice)
        hits, needed = roll.outcomes.count(shots.HIT), shots.number_needed(state.terms, weapon, mark.cover.grade)
        note = f"needing {max(0, needed)} or less: {counted(hits, 'hit')}"
        if not mark.plain:
            note = f"needing about {max(0, needed)}; what they did is not seen"
        text = f"throws {counted(dice, 'spear')}" if weapon.kind == "thrown" else f"fires {counted(dice, 'shot')}"
        telling.tell(
            state,
            umpire,
            piece,
            "fire",
            f"{text} at {mark.words}",
            rule,
            note=note,
            roll=roll,
            to_x=mark.at[0],
            to_y=mark.at[1],
            hits=hits if mark.plain else None,
            silent=weapon.kind == "thrown",
        )
        rolls.append((weapon, roll))
    return rolls


def hits_on(state: State, rolls: Sequence[tuple[Weapon, Roll]], shelter: Cover) -> int:
    return sum(
        face <= shots.number_needed(state.terms, weapon, shelter.grade)
        for weapon, roll in rolls
        for face in roll.dice
    )


def tell_the_enemy(
    state: State, piece: Piece, volley: Sequence[Shot], mark: Mark | None, umpire: Umpire, hits: int | None = None
) -> None:
    """What the enemy learns of a marker's fire."""
    if piece.face_up:
        return
    seen, silent = piece.flash == state.turn, all(shot.weapon.kind == "thrown" for shot in volley)
    source = f"{'Spears' if silent else 'Fire'} out of the dark"
    source = f"A flash in {telling.place(state, piece)}" if seen else source
    text = f"{source}, at {mark.words}" if mark else f"{source}, at nothing that can be seen"
    (x, y), (to_x, to_y) = piece.at if seen else (None, None), mark.at if mark else (None, None)
    note = "" if hits is None else counted(hits, "hit")
    umpire.report(
        "fire",
        text,
        "BA-19",
        note=note,
        side=piece.side,
        seen_by=(enemy_of(piece.side),),
        x=x,
        y=y,
        to_x=to_x,
        to_y=to_y,
        hits=hits,
        silent=silent,
    )


def fall_blindly(state: State, there: Sequence[Piece], hits: int, umpire: Umpire) -> None:
    """Each hit that counts falls on a unit drawn by lot (BA-23)."""
    for _ in range(hits):
        left = [each.id for each in there if each.id in state.pieces and state.pieces[each.id].real]
        if left and _BLIND.outcome(umpire.draw(_BLIND.sides, _UNSEEN) + 1) == nerve.PASSES:
            casualties.take_hits(state, left[umpire.draw(len(left), _UNSEEN)], 1, umpire)


def cease_fire(state: State, umpire: Umpire, *, loud: bool) -> None:
    """Any shot raises the alarm (BA-20), and begins the night noises (BA-36)."""
    if loud:
        state.firing = True
        alarm.sound(state, umpire, "A shot has been fired.")
    litter.notice(state, umpire)
