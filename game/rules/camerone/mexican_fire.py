"""Mexican fire (CA-23), who is hit (CA-24) and stray shots (CA-25)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.engine.checks import Check, Modifier, Table
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone import snipers
from game.rules.camerone.commands import Shoot
from game.rules.camerone.cover import covers, man_by_man
from game.rules.camerone.ground import Role
from game.rules.camerone.naming import section_named
from game.rules.camerone.retreat import kill
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Cause, State
from game.rules.camerone.tables import MISS
from game.rules.camerone.wounds import roll_hit
from game.wording import capitalised, counted

HIT, HITS_EXPOSED = "hit", "hit in the open"


@dataclass(frozen=True, slots=True)
class Salvo:
    """A section's fire at one target: so many dice on one check."""

    order: Shoot
    dice: int
    check: Check

    @property
    def chance_a_die(self) -> float:
        return float(self.check.chance(HIT, HITS_EXPOSED))

    @property
    def expected_hits(self) -> float:
        return self.dice * self.chance_a_die

    @property
    def chance_of_a_hit(self) -> float:
        return 1 - (1 - self.chance_a_die) ** self.dice


def targets(state: State, section: str, manned: Collection[str]) -> list[str]:
    """Any of the `manned` sections that it can see; but if there are Frenchmen in its own, only them."""
    if section in manned:
        return [section]
    return [name for name in state.terms.ground.sight[section] if name in manned]


def firing_line(state: State, section: str, target: str | None = None) -> int:
    """The most men who can fire from a section at a target, or else at the most open one that they have."""
    tunables, role = state.terms.tunables, state.section(section).role
    if role is Role.FACE or state.holds(FRENCH, section):
        return tunables.firing_line
    if role is Role.APPROACH:
        return tunables.far_firing_line
    aimed_at = [target] if target else targets(state, section, state.manned())
    if any(state.section(name).role is Role.YARD for name in aimed_at):
        return tunables.firing_line
    return min(tunables.firing_line, tunables.inner_firing_line)


def firing_men(state: State, section: str, target: str | None = None) -> tuple[int, int]:
    """The foot and the cavalry who get into the firing line. The foot take their places first."""
    foot = cavalry = 0
    for band in state.bands(section):
        if band.may_fire and band.arm is Arm.FOOT:
            foot += band.count
        elif band.may_fire and band.arm is not Arm.SNIPER:
            cavalry += band.count
    line = firing_line(state, section, target)
    return min(line, foot), min(max(0, line - foot), cavalry)


def dice_for(state: State, section: str, by_snipers: bool, target: str | None = None) -> int:
    """One for each sniper; otherwise one for so many foot, and one for so many cavalry."""
    if by_snipers:
        return sum(
            band.count for band in snipers.own_bands(state, section) if band.arm is Arm.SNIPER and band.may_fire
        )
    table = state.terms.tables.mexican_fire
    foot, cavalry = firing_men(state, section, target)
    return foot // table.foot_per_die + cavalry // table.cavalry_per_die


def fire_check(state: State, section: str, target: str) -> Check:
    """Range makes no difference, but cover does. A man who is crossing has none (CA-8)."""
    table = state.terms.tables.mexican_fire
    if not covers(state, target, section):
        return _at_men_in_the_open(table.in_the_open)
    crossing = any(man.crossing for man in state.french_in(target))
    return _at_men_in_cover(table.in_cover, table.in_the_open if crossing else None)


def salvos(state: State) -> list[Salvo]:
    """Every volley that could still be fired this turn."""
    return [
        Salvo(order, dice, fire_check(state, order.section, order.target)) for order, dice in open_orders(state)
    ]


def open_orders(state: State) -> Iterator[tuple[Shoot, int]]:
    """The order for each of those volleys, with its number of dice."""
    manned = set(state.manned())
    for section in state.terms.sections:
        if section not in state.mexicans and section != state.lurking:
            continue
        if section not in state.volleys:
            for target in targets(state, section, manned):
                if dice := dice_for(state, section, False, target):
                    yield Shoot(section, target), dice
        if section not in state.sniped and (dice := dice_for(state, section, True)):
            for target in targets(state, section, manned):
                yield Shoot(section, target, snipers=True), dice


def aim(state: State, order: Shoot) -> Salvo:
    """Raises IllegalCommand if the volley cannot be fired."""
    section, target = section_named(state, order.section), section_named(state, order.target)
    require(
        section.id not in (state.sniped if order.snipers else state.volleys), "They have fired this turn.", "CA-23"
    )
    dice = dice_for(state, section.id, order.snipers, target.id)
    require(dice, f"Too few men in {section} are free to fire.", "CA-23")
    require(target.id in state.terms.ground.sight[section.id], f"Nobody in {section} can see {target}.", "CA-7")
    require(state.holds(FRENCH, target.id), f"No Frenchman is fighting in {target}.", "CA-23")
    others_near = target is not section and state.holds(FRENCH, section.id)
    require(not others_near, "They must fire at the Frenchmen among them.", "CA-23")
    return Salvo(order, dice, fire_check(state, section.id, target.id))


def shoot(state: State, order: Shoot, umpire: Umpire) -> None:
    """CA-23: a section fires once in a turn, and so do its snipers. Fire through the outer wall may stray."""
    salvo = aim(state, order)
    section, target = state.section(order.section), state.section(order.target)
    if order.snipers:
        snipers.reveal(state, section.id, umpire)
    (state.sniped if order.snipers else state.volleys).append(section.id)
    roll = umpire.roll(salvo.check, salvo.dice)
    hits = [outcome for outcome in roll.outcomes if outcome != MISS]
    who = "Snipers fire" if order.snipers else f"{capitalised(str(section))} fires"
    text = f"Mexicans fire point-blank in {target}" if target is section else f"{who} on {target}"
    note = counted(len(hits), "hit") if hits else "no hits"
    umpire.report("fire", text, "CA-23", note=note, side=MEXICANS, roll=roll, origin=section.id, section=target.id)
    for outcome in hits:
        _hit_by_lot(state, target.id, outcome, umpire)
    if state.terms.ground.sight[section.id][target.id].pierces:
        overshoot = state.terms.tables.mexican_fire.overshoot
        strays = sum(shot == (overshoot, MISS) for shot in zip(roll.dice, roll.outcomes, strict=True))
        _stray_shots(state, section.id if target.outside else target.id, strays, umpire)


def _hit_by_lot(state: State, target: str, outcome: str, umpire: Umpire) -> None:
    """CA-24. A die that would have missed a man in cover can fall only on one who is crossing."""
    if victims := [man for man in state.french_in(target) if outcome == HIT or man.crossing]:
        roll_hit(state, victims[umpire.draw(len(victims))], Cause.SHOT, umpire)


def _stray_shots(state: State, wall: str, dice: int, umpire: Umpire) -> None:
    """CA-25. They fall in the yard behind the wall, on anyone alive there."""
    yard = state.terms.ground.yard_behind(wall) if dice else None
    if yard is None or not _living(state, yard):
        return
    roll = umpire.roll(Check("CA-25", Table(MISS, ((state.terms.tables.mexican_fire.overshoot_hits, HIT),))), dice)
    hits = roll.outcomes.count(HIT)
    text = f"Stray shots fall in {state.section(yard)}"
    note = counted(hits, "hit") if hits else "no hits"
    umpire.report("overshoot", text, "CA-25", note=note, side=MEXICANS, roll=roll, section=yard)
    for _ in range(hits):
        if not (living := _living(state, yard)):
            break
        lot = umpire.draw(living)
        french = [man for man in state.men_in(yard) if man.alive]
        if lot < len(french):
            roll_hit(state, french[lot], Cause.SHOT, umpire)
        else:
            kill(state, yard, man_by_man(state, yard)[lot - len(french)], 1)
            umpire.report("stray", "A stray shot kills a Mexican", "CA-25", side=MEXICANS, section=yard, killed=1)


def _living(state: State, section: str) -> int:
    return sum(man.alive for man in state.men_in(section)) + state.mexicans_in(section)


@lru_cache(maxsize=8)
def _at_men_in_the_open(hits_on: int) -> Check:
    return Check("CA-23", Table(MISS, ((hits_on, HIT),)), factors=(Modifier(0, "in the open", "CA-8"),))


@lru_cache(maxsize=8)
def _at_men_in_cover(hits_on: int, hits_crossing_on: int | None) -> Check:
    lesser = ((hits_crossing_on, HITS_EXPOSED),) if hits_crossing_on else ()
    return Check("CA-23", Table(MISS, (*lesser, (hits_on, HIT))), factors=(Modifier(0, "in cover", "CA-8"),))
