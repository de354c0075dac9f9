"""Which ladders are worth opposing and melees worth joining, and when a hero should lead."""

from game.ai.alamo.odds import texans_win
from game.rules.alamo import checks, fights, ladders, melee, victory
from game.rules.alamo.commands import Allot, Join, Oppose, Party
from game.rules.alamo.state import State
from game.rules.alamo.terms import Terms

_DEAREST = 8.0  # the most Mexicans that one Texan is worth
_HERO = 1.4  # a hero is worth this much more than his shooting, since no fire can kill him


def _life(state: State) -> float:
    """What a Texan is worth in Mexicans: his share of those who are still to be beaten."""
    return min(_DEAREST, 2 + victory.in_the_waves(state) / len(state.texans))


def _shot(state: State, man: int) -> float:
    return checks.mean_hits(checks.small_arms(state.terms, man))


def worth(terms: Terms, texans: int, mexicans: int, life: float) -> float:
    """Of a fight in which the larger side spreads its extra men evenly."""
    count, total = min(texans, mexicans), 0.0
    for first in range(count):
        chance = texans_win(terms, len(range(first, texans, count)), len(range(first, mexicans, count)))
        total += chance - (1 - chance) * life
    return total


def opposition(state: State, seat: str) -> Oppose:
    """To oppose a ladder is to fight whoever climbs it (AL-18), so it is free only if nobody can climb yet."""
    free, life = ladders.may_oppose(state, seat), _life(state)

    def worth_it(unit: int) -> bool:
        near = min(2, sum(unit in units for units in free.values()))
        return state.column_left(unit) < state.terms.ladder_cost or worth(state.terms, near, 1, life) > 0

    return Oppose(tuple(pair for pair in ladders.default_opposition(state, seat).men if worth_it(pair[1])))


def joins(state: State, seat: str) -> Join:
    """Men join where they save more than the shots that they lose next turn (AL-23), the best bargain first."""
    free, life, roster = fights.may_join(state, seat), _life(state), state.terms.roster
    sizes, joining = [len(fight.texans) for fight in state.fights], dict[int, int]()
    while True:
        bargains: list[tuple[float, int, list[int]]] = []
        for number, fight in enumerate(state.fights):
            near = [man for man in free if number in free[man] and man not in joining]
            near.sort(key=lambda man: (roster[man].hero, _shot(state, man), len(free[man]), free[man][number]))
            enemy = len(fight.mexicans)
            now = worth(state.terms, sizes[number], enemy, life)
            for count in range(1, min(len(near), 2 * enemy - sizes[number]) + 1):
                gain = worth(state.terms, sizes[number] + count, enemy, life) - now
                bargains.append((gain / count - _shot(state, near[count - 1]), number, near[:count]))
        gain, number, men = max(bargains, default=(0.0, 0, []))
        if gain <= 0:
            return Join(tuple(sorted(joining.items())))
        joining.update(dict.fromkeys(men, number))
        sizes[number] += len(men)


def allotment(state: State, seat: str) -> Allot:
    """The men stay evenly spread. A hero leads where his bonus saves more than his own life risks."""
    terms, life, parties = state.terms, _life(state), []
    for number in melee.open_fights(state, seat):
        for each in state.fights[number].melees:
            heroes = [man for man in each.texans if terms.roster[man].hero]
            leader = min(heroes, key=lambda man: _shot(state, man), default=None)
            if leader is not None and len(heroes) < len(each.texans):
                plain = min(_shot(state, man) for man in each.texans if man not in heroes)
                stake = life * _HERO * _shot(state, leader) / max(plain, 0.1)
                led, unled = (
                    1 - texans_win(terms, len(each.texans), len(each.mexicans), led) for led in (True, False)
                )
                leader = leader if led * (1 + stake) < unled * (1 + life) else None
            parties.append(Party(number, each.texans, leader))
    return Allot(tuple(parties))
