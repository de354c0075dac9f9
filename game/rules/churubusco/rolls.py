"""The die reads 0 to 9. These are the rolls that concern one unit, one brigade or one leader."""

from game.boards.hexes import distance
from game.engine.checks import Check, Modifier, Roll, Table, modifiers, total
from game.rules.churubusco import chain
from game.rules.churubusco.state import Order, State, Status, Unit

FACES = range(10)
PASSES, FAILS = "passes", "fails"
RETREAT, LOSS, ROUT = "retreat", "loss and retreat", "rout"
CHANGE, NO_CHANGE, OWN_WAY = "change", "no change", "his own way"
TOGETHER, APART, MUDDLE = "together", "apart", "muddle"
HIT, SPARED = "hit", "spared"
_NO_MUDDLE = 1  # the least score for brigades to act in turn (CH-20)
_NOT_HIS_OWN_WAY = 2  # the least for a brigadier's orders to stay as they are (CH-23)
_HARMED = 1  # the least for a second disorder to do more than drive a unit back (CH-47)
_AT_HAND = 1  # hexes within which a brigadier helps a rally (CH-53)


def die(rule: str, table: Table, *figures: Modifier | None, factor: Modifier | None = None) -> Check:
    return Check(rule, table, modifiers(*figures), modifiers(factor), sides=len(FACES), first_face=FACES[0])


def when(condition: object, value: int, reason: str, rule: str) -> Modifier | None:
    return Modifier(value, reason, rule) if condition and value else None


def sum_of(roll: Roll) -> str:
    """The arithmetic of a roll, to follow its die in the log."""
    added = total(roll.modifiers)
    return f"{'+' if added > 0 else '-'} {abs(added)} = {roll.dice[0] + added}, " if added else ""


def coordination(state: State, division: int) -> Check:
    """CH-20: add the division commander's coordination, and 1 if he is within the army commander's range."""
    terms = state.terms
    leader = state.leaders[terms.divisions[division].post]
    return die(
        "CH-20",
        Table(MUDDLE, ((_NO_MUDDLE, APART), (terms.tunables.coordination_target, TOGETHER))),
        when(True, terms.officer(leader).coordination, f"{terms.leader_name(leader)}'s coordination", "CH-20"),
        when(chain.within_reach(state, leader.id), +1, "within the army commander's range", "CH-20"),
    )


def orders(state: State, brigade: int) -> Check:
    """CH-23: add the brigadier's orders value, and 1 if he is in command."""
    terms, leader = state.terms, chain.brigadier(state, brigade)
    return die(
        "CH-23",
        Table(OWN_WAY, ((_NOT_HIS_OWN_WAY, NO_CHANGE), (terms.tunables.orders_target, CHANGE))),
        when(True, terms.officer(leader).orders, f"{terms.leader_name(leader)}'s orders value", "CH-23"),
        when(chain.in_command(state, brigade), +1, "in command", "CH-23"),
    )


def cohesion(state: State, unit: Unit, *figures: Modifier | None, rule: str = "CH-46") -> Check:
    """CH-46: it is passed if the score is no higher than the cohesion at the time."""
    value = state.terms.counters[unit.id].cohesion(unit)
    table, factor = Table(PASSES, ((value + 1, FAILS),)), Modifier(0, f"passes on {value} or less", "CH-46")
    return die(rule, table, *figures, _ineffective(state, unit), factor=factor)


def failing_faces(state: State, unit: Unit, added: int = 0) -> int:
    """How many faces of the die fail that check. It is far quicker than asking the check itself."""
    passing = state.terms.counters[unit.id].cohesion(unit) + 1 - added - state.standing(unit.id).ineffective
    return len(FACES) - max(0, min(len(FACES), passing))


def second_disorder(state: State, unit: Unit) -> Check:
    """CH-47: the die less its cohesion. Any score above 0 routs a unit that has collapsed (CH-51)."""
    counter = state.terms.counters[unit.id]
    rout = state.terms.tunables.rout_margin
    bands = ((_HARMED, ROUT),) if counter.collapsed(unit) else ((_HARMED, LOSS), (rout, ROUT))
    steadiness = when(True, -counter.cohesion(unit), "its cohesion", "CH-47")
    walled = when(
        unit.hex in state.terms.ground.walls, -state.terms.tunables.wall_steadiness, "in a wall hex", "CH-47"
    )
    return die("CH-47", Table(RETREAT, bands), steadiness, walled, _ineffective(state, unit))


def rally(state: State, unit: Unit) -> Check:
    """CH-53: a cohesion check. Guns are not bound by their brigade's orders (CH-19)."""
    counter = state.terms.counters[unit.id]
    leader = chain.brigadier(state, counter.brigade)
    near = leader.status is Status.PRESENT and distance(leader.hex, unit.hex) <= _AT_HAND
    attacking = state.standing(unit.id).order is Order.ATTACK and not counter.is_gun
    return cohesion(
        state,
        unit,
        when(near, -1, "its brigadier is at hand", "CH-53"),
        when(attacking, +1, "under Attack orders", "CH-53"),
        when(unit.astray, +1, "out of command", "CH-53"),
        when(True, state.terms.tunables.rally_shift, "the scenario", "CH-53"),
        rule="CH-53",
    )


def leader_hit(state: State) -> Check:
    return die("CH-54", Table(HIT, ((state.terms.tunables.leader_hit_faces, SPARED),)))


def _ineffective(state: State, unit: Unit) -> Modifier | None:
    return when(state.standing(unit.id).ineffective, +1, "its brigade is combat ineffective", "CH-52")
