"""Hand to hand (ST-22 to ST-24)."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.checks import Check, Modifier, modifiers
from game.engine.duels import Duellist, duel, in_the_end
from game.engine.umpire import Umpire
from game.rules.silver_train import casualties, contact
from game.rules.silver_train.state import RAIDERS, SPANISH, Figure, State
from game.wording import capitalised

TIE = "tie"


class Fight(NamedTuple):
    """Each side's principal comes first."""

    spanish: tuple[Figure, ...]
    raiders: tuple[Figure, ...]


def fights(state: State) -> list[Fight]:
    """The nearest pair off, and the rest join in (ST-22)."""
    pairs, found, of = contact.pairs(state), list[tuple[list[Figure], list[Figure]]](), dict[int, int]()
    for spaniard, raider in pairs:
        if spaniard.id not in of and raider.id not in of:
            of[spaniard.id] = of[raider.id] = len(found)
            found.append(([spaniard], [raider]))
    for pair in pairs:
        for side, man in enumerate(pair):
            if man.id not in of:
                of[man.id] = of[pair[1 - side].id]
                found[of[man.id]][side].append(man)
    return [Fight(tuple(spanish), tuple(raiders)) for spanish, raiders in found]


def bonuses(state: State, men: tuple[Figure, ...], opponent: Figure) -> tuple[Modifier, ...]:
    """ST-23, ST-24."""
    table, kits = state.terms.tables.melee, state.terms.kits
    kit, extra = kits[men[0].id], len(men) - 1
    longer = kit.length > kits[opponent.id].length
    return modifiers(
        Modifier(table.officer, "officer", "ST-23") if kit.officer else None,
        Modifier(table.longer_weapon, f"longer {kit.fights}", "ST-24") if longer else None,
        Modifier(table.shield, "shield", "ST-23") if kit.shield else None,
        Modifier(table.armor, "armour", "ST-23") if kit.armor else None,
        Modifier(table.horse, "on horse", "ST-23") if men[0].mounted else None,
        Modifier(table.each_extra * extra, f"{extra} more in the fight", "ST-23") if extra else None,
    )


def check(state: State, fight: Fight) -> Check:
    """The Spanish die and modifiers, less the raiders' (ST-23)."""
    spanish = Duellist(SPANISH, bonuses(state, fight.spanish, fight.raiders[0]), "Spanish")
    raiders = Duellist(RAIDERS, bonuses(state, fight.raiders, fight.spanish[0]), "raider")
    return duel("ST-23", spanish, raiders, TIE, sides=10 if state.terms.options.melee_die == "d10" else 6)


def chance(state: State, fight: Fight, side: str) -> Fraction:
    """Of a side's winning, with ties rolled again."""
    return in_the_end(check(state, fight), side)


def melee(state: State, umpire: Umpire) -> None:
    state.phase, losers = "melee", []
    for fight in fights(state):
        dice, faces = check(state, fight), list[int]()
        while not faces or dice.outcome(*faces[-2:]) == TIE:
            faces += [umpire.throw(dice), umpire.throw(dice)]
        roll = dice.record(*faces)
        winners, beaten = fight if roll.outcomes[-1] == SPANISH else fight[::-1]
        scores = [
            face + sum(each.value for each in bonuses(state, men, others[0]))
            for face, men, others in zip(faces[-2:], fight, fight[::-1], strict=True)
        ]
        umpire.report(
            "melee",
            capitalised(f"{casualties.called(state, winners[0])} beats {casualties.called(state, beaten[0])}."),
            "ST-23",
            note=f"with bonuses, Spanish {scores[0]} and raiders {scores[1]}" + ", after a tie" * (len(faces) > 2),
            side=roll.outcomes[-1],
            roll=roll,
            winner=winners[0].id,
            loser=beaten[0].id,
        )
        losers.append(beaten[0].id)
    if losers:
        casualties.strike(state, umpire, losers)
