"""Orders in a fight that are the same for both sides."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.silver_train import odds
from game.ai.silver_train.doctrine import Stance
from game.ai.silver_train.outlook import Outlook, Party, gap, nearest, within
from game.boards.table import INCH, Spot
from game.rules.silver_train import silver
from game.rules.silver_train.orders import carrying_out
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.state import SPANISH, Deed, Formation, Order

FETCH = 8 * INCH  # how far a group goes out of its way for loose silver
ANYWHERE = float("inf")


class Temper(NamedTuple):
    """What a side sets against a man killed in a charge."""

    hit: float  # more than 1, since men who stand can fire again in the next turn
    load: float  # stopped by charging its holder
    least: float  # for each man, below which a group has better things to do
    zeal: float  # added to the worth of a charge, for each man


_ZEAL = {Stance.CHARGE: 0.6, Stance.SHOOT: -1.0}


def _temper(outlook: Outlook) -> Temper:
    doctrine = outlook.doctrine
    zeal = _ZEAL.get(doctrine.stance, 0)
    if outlook.side == SPANISH:
        return Temper(3, 0.7, 0.04, zeal + doctrine.zeal)
    return Temper(2 * doctrine.aim, 1, 0.08, zeal)


def fire(party: Party) -> Order:
    return Order(party.id, Deed.FIRE)


def move(party: Party, path: Sequence[Spot], formation: Formation = Formation.FILE) -> Order:
    """Legal for a group that is not in contact."""
    waiting = any(man.waiting for man in party.men)
    return Order(party.id, Deed.MOVE, tuple(path), Formation.FILE if waiting else formation)


def by_habit(outlook: Outlook, party: Party, task: Task) -> Order:
    return carrying_out.order_for(outlook.view, Errand(party.id, task))


class Tactics:
    """One turn's. It remembers what it has ordered, so that two groups do not go for the same silver."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._temper = outlook, _temper(outlook)
        self._loose, self._charged = list(outlook.loose), list[int]()

    def blow(self, party: Party) -> Order | None:
        """The better of firing and the best charge. None if the group may move, and neither is worth much."""
        outlook, temper = self._outlook, self._temper
        best, order = odds.of_fire(outlook, party) * temper.hit, fire(party)
        for group in () if outlook.is_lost(party) else dict.fromkeys(man.group for man in outlook.seen):
            foes = [man for man in outlook.seen if man.group == group]
            holders = [] if group in self._charged else [man.id for man in foes if not man.contact]
            prize = temper.load * sum(load.holder in holders for load in outlook.prey)
            prize += temper.zeal * len(party.men)
            worth = odds.of_charge(outlook, party, foes)
            if worth is not None and worth + prize > best:
                best, order = worth + prize, Order(party.id, Deed.CHARGE, target=group)
        if not party.engaged and best <= temper.least * len(party.men):
            return None
        self._charged.append(order.target)
        return order

    def glean(self, party: Party, far: float) -> Order | None:
        """Goes for the nearest loose silver that it has room for."""
        outlook = self._outlook
        wanted = [
            load
            for load in within(self._loose, party.head, far)
            if any(silver.has_room(outlook.view, man, load) for man in party.men)
        ]
        if not wanted or party.engaged:
            return None
        load = nearest(party.head, wanted)
        taken = within(wanted, load.at, silver.WITHIN_REACH)[: 2 * len(party.men)]
        self._loose = [each for each in self._loose if each not in taken]
        return fire(party) if gap(load.at, party.men) <= INCH else move(party, outlook.route(party, load.at))

    def at_hand(self, party: Party) -> Order | None:
        """For a group with no silver, or in contact. One or two men are better spent fetching than fighting."""
        fetching = self.glean(party, 1.4 * FETCH) if len(party.men) <= 2 else None
        return fetching or self.blow(party) or self.glean(party, FETCH)
