"""The Mexican set-up and the US plan of attack (CH-9 to CH-11)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.boards.hexes import Facing, Hex, distance
from game.caching import kept
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.churubusco import chain, placing, stacking
from game.rules.churubusco.commands import AssignEntries, PostGuns, SetUp
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.scenario import Posting
from game.rules.churubusco.state import MEXICANS, NOWHERE, US, Leader, Standing, State, Status, Unit
from game.rules.churubusco.terms import Terms
from game.wording import listed


class Berth(NamedTuple):
    """A line of the set-up, with its zone's hexes."""

    posting: Posting
    title: str
    hexes: frozenset[Hex]


class Misplaced(NamedTuple):
    who: str  # a unit or a leader; nobody if a line of the set-up is at fault
    refusal: IllegalCommand


@kept(1)
def berths(terms: Terms) -> list[Berth]:
    found = []
    for posting in terms.scenario.mexicans.set_up:
        zone = terms.board.zones[posting.zone]
        walls = terms.ground.walls if posting.any_wall and terms.options.rincon_any_wall == "true" else ()
        found.append(Berth(posting, zone.title, frozenset((*zone.hexes, *walls))))
    return found


def berths_of(terms: Terms, name: str) -> list[Berth]:
    """Where the unit or leader of that name may set up."""
    if named := [berth for berth in berths(terms) if name in berth.posting.who]:
        return named
    brigades = [
        terms.brigades[each.brigade].name for each in terms.counters if each.label == name and not each.is_gun
    ]
    return [berth for berth in berths(terms) if berth.posting.any_of in brigades]


def opening_state(terms: Terms) -> State:
    """The default set-up of both sides, legal or not."""
    units = [
        Unit(counter.id, counter.strength, Status.PRESENT, printed.at, facing=int(Facing[printed.facing]))
        if printed.at
        else Unit(counter.id, counter.strength)
        for counter, printed in zip(terms.counters, terms.roster.printed, strict=True)
    ]
    stations, printed_entry = terms.roster.stations, terms.options.us_entry == "printed"
    return State(
        terms=terms,
        units=units,
        leaders=[
            Leader(p.id, Status.PRESENT, stations[p.id]) if p.id in stations else Leader(p.id) for p in terms.posts
        ],
        brigades=[Standing(brigade.id) for brigade in terms.brigades],
        entries=tuple(each.printed_entry if printed_entry else each.entry for each in terms.scenario.us.divisions),
    )


def set_up(state: State, command: SetUp, umpire: Umpire) -> None:
    terms, names = state.terms, []
    require(command.units or command.leaders, "Name a counter to place.", "CH-9")
    for number, spot, facing in command.units:
        terms.require_unit(number, MEXICANS)
        require(state.units[number].hex, f"{terms.label(number)} does not start on the map.", "CH-13")
        stacking.require_corner(facing)
        require(spot.hex in terms.board, "That hex is not on the map.", "CH-9")
        state.put(state.units[number]._replace(hex=spot.hex, foot=spot.foot, facing=facing))
        names.append(terms.label(number))
    for post, here in command.leaders:
        terms.require_post(post, MEXICANS)
        require(state.leaders[post].hex, "That leader does not start on the map.", "CH-13")
        state.leaders[post] = state.leaders[post]._replace(hex=here)
        names.append(terms.posts[post].holder.name)
    _refuse(mexican_faults(state))
    text = f"{listed(names)} {'take up their places' if len(names) > 1 else 'takes up position'}"
    umpire.report("set_up", text, "CH-9", side=MEXICANS)


def _refuse(faults: Iterator[Misplaced]) -> None:
    if first := next(faults, None):
        raise first.refusal


def mexican_faults(state: State) -> Iterator[Misplaced]:
    """One at most for a counter, and one for a hex."""
    terms, astray, crowded = state.terms, set[str](), set[Hex]()
    for name, here, waits in _mexicans(state):
        if refusal := _why_not_there(terms, name, here, waits=waits):
            astray.add(name)
            yield Misplaced(name, refusal)
    for unit in reversed(state.present(MEXICANS)):
        counter = terms.counters[unit.id]
        judged = {counter.label, terms.brigades[counter.brigade].name if counter.escort else counter.label}
        judged |= {terms.label(each.id) for each in state.at(unit.hex)}
        if astray.isdisjoint(judged) and unit.hex not in crowded and (refusal := _why_not_stand(state, unit)):
            crowded.add(unit.hex)
            yield Misplaced(counter.label, refusal)
    sections = {terms.label(unit.id): unit.hex for unit in state.units if terms.counters[unit.id].is_gun}
    for posting in (berth.posting for berth in berths(terms) if berth.posting.guns_apart):
        guns = {name: sections[name] for name in posting.who if name in sections and name not in astray}
        for name, here in reversed(guns.items()):
            if here not in crowded and list(guns.values()).count(here) > 1:
                crowded.add(here)
                yield Misplaced(name, IllegalCommand("These guns stand one to a hex.", "CH-9"))
    for brigade in terms.brigades:
        if astray.isdisjoint(map(terms.label, brigade.units)) and (refusal := _why_not_shared(state, brigade.id)):
            yield Misplaced("", refusal)


def _mexicans(state: State) -> Iterator[tuple[str, Hex, bool]]:
    """Each counter's name and hex, and whether it should wait off the map."""
    terms, army = state.terms, state.terms.army_post[MEXICANS]
    for brigade in (brigade for brigade in terms.brigades if brigade.side == MEXICANS):
        yield from ((terms.label(unit.id), unit.hex, bool(brigade.entry)) for unit in state.members(brigade.id))
        if brigade.post != army:
            yield brigade.name, state.leaders[brigade.post].hex, bool(brigade.entry)
    yield terms.posts[army].holder.name, state.leaders[army].hex, False


def _why_not_there(terms: Terms, name: str, here: Hex, *, waits: bool) -> IllegalCommand | None:
    if waits:
        return IllegalCommand(f"{name} starts off the map.", "CH-13") if here else None
    if not (own := berths_of(terms, name)):
        return IllegalCommand(f"{name} has no place in the set-up.", "CH-9")
    if any(here in berth.hexes for berth in own):
        return None
    zones = listed((berth.title[:1].lower() + berth.title[1:] for berth in own), "or")
    return IllegalCommand(f"{name} must set up in {zones}.", "CH-9")


def _why_not_stand(state: State, unit: Unit) -> IllegalCommand | None:
    counter, wall = state.terms.counters[unit.id], unit.hex in state.terms.ground.walls
    if unit.foot and not wall:
        return IllegalCommand("Only a wall hex has a foot.", "CH-7")
    if counter.is_gun and unit.foot:
        return IllegalCommand("Mexican guns in a wall hex stand on top.", "CH-7")
    if wall and counter.arm is Arm.CAVALRY:
        return IllegalCommand("Cavalry cannot set up on a wall.", "CH-5")
    if refusal := stacking.why_no_room(state, unit, unit.spot):
        return refusal
    if stacking.shared_facing(state, unit, unit.hex) not in (None, unit.facing):
        return IllegalCommand("Troops in one hex face the same way.", "CH-26")
    if counter.escort and distance(unit.hex, chain.brigadier(state, counter.brigade).hex) > placing.ESCORT_RANGE:
        return IllegalCommand(f"{counter.label} must be within one hex of their general.", "CH-25")
    return None


def _why_not_shared(state: State, brigade: int) -> IllegalCommand | None:
    """Zones may overlap, so the units are matched to the places that each zone has."""
    terms, name = state.terms, state.terms.brigades[brigade].name
    shared = [berth for berth in berths(terms) if berth.posting.any_of == name]
    named = {who for berth in berths(terms) for who in berth.posting.who}
    units = [
        u for u in state.members(brigade) if not terms.counters[u.id].is_gun and terms.label(u.id) not in named
    ]
    places, taken = [berth.hexes for berth in shared for _ in range(berth.posting.count)], dict[int, Unit]()

    def seat(unit: Unit, tried: set[int]) -> bool:
        for place, hexes in enumerate(places):
            if unit.hex in hexes and place not in tried:
                tried.add(place)
                if place not in taken or seat(taken[place], tried):
                    taken[place] = unit
                    return True
        return False

    quotas = listed(f"{berth.posting.count} in {berth.title[:1].lower()}{berth.title[1:]}" for berth in shared)
    fits = not shared or all(seat(unit, set()) for unit in units)
    return None if fits else IllegalCommand(f"{name} must have {quotas}. Exchange two units instead.", "CH-9")


def assign_entries(state: State, command: AssignEntries, umpire: Umpire) -> None:
    """Each division is given an entry to itself (CH-10)."""
    terms = state.terms
    require(terms.options.us_entry == "free", "The entries are fixed by this game's options.", "CH-10")
    state.entries = command.entries
    _check_plan(state)
    words = (f"{each.name}: {terms.entry(state.entries[each.id]).title}" for each in terms.divisions)
    umpire.report("entries", "The divisions are given their roads", "CH-10", note=f"{'; '.join(words)}.", side=US)


def post_guns(state: State, command: PostGuns, umpire: Umpire) -> None:
    """US guns need not enter, and may stand off the map instead (CH-11)."""
    terms, words = state.terms, []
    require(command.sections, "Name a gun section.", "CH-11")
    for number, here in command.sections:
        terms.require_unit(number, US)
        require(terms.counters[number].is_gun, "Only guns may stand off the map.", "CH-11")
        require(here in (None, *terms.batteries), "That is not a position for guns off the map.", "CH-11")
        status = Status.PRESENT if here else Status.WAITING
        state.put(state.units[number]._replace(status=status, hex=here or NOWHERE))
        words.append(f"{terms.label(number)} {f'to {terms.place_name(here)}' if here else 'with its brigade'}")
    _check_plan(state)
    umpire.report("set_up", "The US guns are posted", "CH-11", note=f"{'; '.join(words)}.", side=US)


def _check_plan(state: State) -> None:
    terms = state.terms
    each_its_own = len(set(state.entries) & set(terms.us_entries)) == len(state.entries) == len(terms.divisions)
    require(each_its_own, "Each division needs an entry of its own.", "CH-10")
    _refuse(gun_faults(state))


def gun_faults(state: State) -> Iterator[Misplaced]:
    terms, crowded = state.terms, set[Hex]()
    for unit in reversed(state.present(US)):
        cause = ""
        if not terms.counters[unit.id].is_gun:
            cause = "Only guns may stand off the map."
        elif unit.hex not in terms.batteries:
            places = listed(map(terms.place_name, terms.batteries), "or")
            cause = f"That is not a position for guns off the map: {f'use {places}' if places else 'it has none'}."
        elif unit.hex not in crowded and (refusal := stacking.why_no_room(state, unit, unit.spot)):
            crowded.add(unit.hex)
            cause = refusal.reason
        if cause:
            yield Misplaced(terms.label(unit.id), IllegalCommand(cause, "CH-11"))
