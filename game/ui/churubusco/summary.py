"""How the battle stands, and how it ended."""

from game.engine.wording import listed
from game.rules.churubusco import briefing, chain, victory
from game.rules.churubusco.state import MEXICANS, US, State, Status, Unit
from game.ui.blocks import Block, Card, Row
from game.ui.churubusco.cup import short_name
from game.ui.churubusco.layout import SIDES
from game.ui.play.front import Aftermath, Clock, Fate, Force

_ARMIES = {US: "US", MEXICANS: "Mexico"}
_SHOWN = 3  # of the markers already drawn


def clock(state: State) -> Clock:
    drawn = [short_name(state, marker) for marker in state.drawn[-_SHOWN:]]
    to_come = [f"{len(state.cup)} to draw"] if state.cup else [] if drawn else ["Activations"]
    phases = ["Command", "Markers", *drawn, *to_come, "Turn ends"]
    at = {"command": 0, "markers": 1, "activations": 1 + len(drawn), "end": len(phases) - 1}.get(state.phase, -1)
    return Clock(state.turn, f"of {state.terms.scenario.turns}", phases, at)


def forces(state: State) -> tuple[str, list[Force]]:
    terms, bars = state.terms, []
    for number, side in enumerate(SIDES):
        troops = [unit for unit in terms.units_of[side] if not terms.counters[unit].is_gun]
        printed = sum(terms.counters[unit].strength for unit in troops)
        left = printed - victory.lost(state, side)
        bars.append(Force(number, ("US", "Mexicans")[number], left / printed, f"{left} of {printed} SP"))
    held, stars = len(victory.held(state)), len(terms.board.objectives)
    bars.append(Force(0, "Stars", held / stars, f"US holds {held} of {stars}"))
    return f"US must hold all stars by turn {terms.scenario.turns}", bars


def condition(state: State, brigade: int) -> str:
    standing = state.brigades[brigade]
    if standing.ineffective:
        return "combat ineffective"
    note = (
        ", to come"
        if briefing.yet_to_enter(state, brigade)
        else ""
        if chain.in_command(state, brigade)
        else ", out of command"
    )
    return f"{standing.order.title()}{note}"


def overview(state: State) -> Card:
    rows: list[Block] = [Row(brigade.title, condition(state, brigade.id)) for brigade in state.terms.brigades]
    return Card("The brigades", "and their orders", rows)


def aftermath(state: State) -> Aftermath:
    terms = state.terms
    hexes = listed(map(terms.place_name, terms.board.objectives))
    if state.winner == US:
        reason = f"US infantry stood in {hexes} at the end of turn {state.turn}."
    else:
        reason = f"No turn ended with US infantry in {hexes}, and the Mexican army has got away."
    guns = [unit for unit in state.units if terms.counters[unit.id].is_gun]
    figures = [
        (str(state.turn), "turns of fighting"),
        (str(victory.lost(state, US)), "US strength lost"),
        (str(victory.lost(state, MEXICANS)), "Mexican strength lost"),
        (str(sum(terms.counters[gun.id].strength - gun.strength for gun in guns)), "guns lost"),
    ]
    rolls = [
        (
            f"{_ARMIES[brigade.side]}: {brigade.title}",
            [_fate(state, unit) for unit in state.members(brigade.id) if unit not in guns],
        )
        for brigade in terms.brigades
    ]
    return Aftermath(reason, figures, rolls)


def _fate(state: State, unit: Unit) -> Fate:
    counter = state.terms.counters[unit.id]
    words = {Status.LOST: "destroyed", Status.ROUTED: "routed", Status.WAITING: "not engaged"}.get(unit.status)
    fallen = unit.status in (Status.LOST, Status.ROUTED)
    return Fate(counter.label, words or f"{unit.strength} of {counter.strength} SP", fallen)
