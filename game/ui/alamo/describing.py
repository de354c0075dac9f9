"""What anyone may be told of a man, a gun, a column or a place, and what each can see."""

import math
from collections import Counter

from pygame import FRect, Vector2

from game.rules.alamo import bodies, checks, morale, naming, texan_fire, touch
from game.rules.alamo.moves import HOLDS
from game.rules.alamo.state import Ladder, State, is_texan, unit_of
from game.ui.alamo.layout import BASE, Layout, middle
from game.ui.alamo.marks import Range, Unseen
from game.ui.alamo.mode import Pointed
from game.ui.blocks import Block, Card, Words
from game.ui.play.marks import Mark, Pill, around
from game.ui.play.measures import inches
from game.ui.theme import NAVY
from game.ui.widgets import ASIDE, WARNING, percent
from game.wording import capitalised, counted

_LADDERS = {Ladder.UP: "Its ladder is up.", Ladder.DOWN: "Its ladder is thrown down until next turn."}


def crew_of(state: State, gun: int) -> tuple[int, ...]:
    """Its full crew if it has one; otherwise whoever is beside it."""
    men = list(state.texans.values())
    beside = tuple(man.id for man in men if texan_fire.at_gun(state, state.guns[gun], man))
    return texan_fire.crews(state, men).get(gun, beside)


def name_of(state: State, figure: int) -> str:
    if is_texan(figure):
        return state.terms.roster[figure].name
    return f"A man of {naming.unit_name(state, unit_of(figure))}"


def place_name(state: State, spot: tuple[int, int]) -> str:
    area = state.terms.terrain.area_at(spot) if state.terms.terrain.on_table(spot) else None
    return area.title if area else "Outside"


def card(state: State, layout: Layout, pointed: Pointed, footer: str) -> tuple[Card | None, FRect]:
    """With the part of the table that it must not cover."""
    beside = around([layout.place(pointed.spot)], 2 * BASE)
    if pointed.man is not None:
        return Card(
            name_of(state, pointed.man), place_name(state, pointed.spot), man_blocks(state, pointed.man), footer
        ), beside
    if pointed.gun is not None:
        return Card(
            state.terms.ground.gun_sites[pointed.gun].title, "", gun_blocks(state, pointed.gun), footer
        ), beside
    if pointed.unit is not None:
        title, men = (
            capitalised(naming.unit_name(state, pointed.unit)),
            counted(state.strength(pointed.unit), "man", "men"),
        )
        return Card(title, men, unit_blocks(state, pointed.unit), footer), layout.box_of(state.units[pointed.unit])
    return None, beside


def man_blocks(state: State, number: int) -> list[Block]:
    blocks: list[Block] = []
    if is_texan(number):
        check = checks.small_arms(state.terms, number)
        reasons = "".join(f", {each.value:+} {each.reason}" for each in check.modifiers)
        blocks.append(Words(f"Hits {percent(checks.mean_hits(check))} of the time{reasons}", "AL-24"))
        if why := texan_fire.why_not_fire(state, number):
            blocks.append(Words.why_not(why))
    figure = bodies.figure(state, number)
    if is_texan(number) and len(state.terms.texan_seats.seats) > 1:
        commander = state.terms.texan_seats.of[figure.command].partition(".")[2]
        blocks.append(Words(f"The {commander} commands him", "AL-10"))
    blocks.append(
        Words("On the stairs" if figure.stairs else "At wall level" if figure.raised else "On the ground", "AL-4")
    )
    if number in state.held:
        blocks.append(Words(*HOLDS[state.held[number]], style=WARNING))
    elif state.left(number) > 0:
        blocks.append(Words(f"{inches(state.left(number) / 100)} of his move is left", style=ASIDE))
    return blocks


def gun_blocks(state: State, number: int) -> list[Block]:
    gun = state.guns[number]
    check, needed = checks.cannon(state, gun), texan_fire.crew_needed(state, gun)
    crew = min(needed, len(crew_of(state, number)))
    blocks: list[Block] = [
        Words(
            f"A {gun.calibre} gun: it kills the total of {counted(check.dice, 'die', 'dice')} in this wave", "AL-25"
        ),
        Words(f"Crew: {crew} of {needed}", "AL-25", WARNING if crew < needed else ASIDE),
    ]
    seats = state.terms.texan_seats.of
    beside = Counter(seats[man.command] for man in state.texans.values() if texan_fire.at_gun(state, gun, man))
    if max(beside.values(), default=0) < needed <= beside.total():
        blocks.append(Words("Its crew is of several commands, so the north aims and hauls it.", "AL-10", ASIDE))
    if why := texan_fire.why_gun_is_silent(state, number):
        blocks.append(Words.why_not(why))
    elif gun.raised:
        blocks.append(
            Words(f"It cannot fire at the ground within {inches(state.terms.dead_ground / 100)}.", "AL-26", ASIDE)
        )
    return blocks


def unit_blocks(state: State, number: int) -> list[Block]:
    unit, inside = state.units[number], len(state.loose_of(number))
    away = state.terms.terrain.perimeter_distance(unit.head) / 100
    where = "at the wall" if unit.at_wall else f"{inches(away)} from the fort"
    blocks: list[Block] = [
        Words(f"{unit.men} in column, {where}" + (f"; {inside} inside" if inside else ""), "AL-14")
    ]
    if unit.ladder in _LADDERS:
        blocks.append(Words(_LADDERS[unit.ladder], "AL-18"))
    if state.column_left(number) > 0:
        blocks.append(Words(f"{inches(state.column_left(number) / 100)} of its move is left", style=ASIDE))
    losses = next((lost for lost in range(state.strength(number)) if morale.would_test(state, number, lost)), None)
    if losses is None:
        blocks.append(Words("It will not test its morale.", "AL-33", ASIDE))
    else:
        blocks.append(
            Words(f"It tests its morale after {counted(losses, 'more loss', 'more losses')}.", "AL-33", ASIDE)
        )
    return blocks


def fight_number(state: State, layout: Layout, number: int) -> Mark:
    """It stands behind the Mexicans, so as to hide nobody who fights."""
    fight = state.fights[number]
    mexicans = Vector2(middle([place for man in fight.mexicans if (place := layout.place_of(man))]))
    texans = [layout.place(state.texans[man].at) for man in fight.texans]  # none, if a climber is not yet met
    facing = min(texans, key=mexicans.distance_to, default=layout.place(state.terms.ground.centre))
    x, y = mexicans + ((mexicans - facing) or Vector2(0, -1)).normalize() * 2.5 * BASE
    return Pill((x, y), str(number + 1))


def sight_marks(state: State, layout: Layout, viewer: bodies.Body, *, gun: bool) -> list[Mark]:
    """The terrain's part in what it sees, and a gun's dead ground."""
    seen = state.terms.ground.sight(state.open_gates).viewshed(viewer.at, touch.level(viewer))
    outline = [layout.place((x, y)) for x, y in seen.outline.tolist()]
    marks: list[Mark] = [Unseen(outline, [layout.place((x, y)) for x, y in seen.raised.tolist()], seen.pitch / 100)]
    if gun and viewer.raised:
        radius = (state.terms.dead_ground + bodies.across(viewer) / 2) / 100
        label = layout.place(_clear_place(state, viewer.at, 100 * radius))
        marks += [Range(layout.place(viewer.at), radius), Pill(label, "dead ground", NAVY)]
    return marks


def _clear_place(state: State, centre: tuple[int, int], radius: float) -> tuple[int, int]:
    """The place on a ring that is farthest from the fort and from every column."""
    terrain, heads = state.terms.terrain, [unit.head for unit in state.units.values() if unit.men]
    ring = (centre + Vector2(radius, 0).rotate(angle) for angle in range(0, 360, 15))

    def room(spot: tuple[int, int]) -> float:
        to_fort = 0 if terrain.inside(spot) else terrain.perimeter_distance(spot)
        return min([to_fort, *(math.dist(spot, head) / 2 for head in heads)])

    return max(((round(x), round(y)) for x, y in ring), key=room)
