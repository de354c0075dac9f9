"""Orders in a fight that are the same for both sides."""

from collections.abc import Sequence

from game.ai.silver_train import odds
from game.ai.silver_train.outlook import Outlook, Party, gap, within
from game.boards.table import INCH, Spot, distance
from game.rules.silver_train import silver
from game.rules.silver_train.orders import carrying_out
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.state import Aim, Deed, Figure, Formation, Order

AIM = Aim.MULETEER
WORTH_A_HALT = 0.1  # hits for each man
FETCH = 7 * INCH


def fire(party: Party) -> Order:
    return Order(party.id, Deed.FIRE, aim=AIM)


def move(party: Party, path: Sequence[Spot], formation: Formation = Formation.FILE) -> Order:
    """Legal for a group that is not in contact."""
    waiting = any(man.waiting for man in party.men)
    return Order(party.id, Deed.MOVE, tuple(path), Formation.FILE if waiting else formation)


def by_habit(outlook: Outlook, party: Party, task: Task) -> Order:
    return carrying_out.order_for(outlook.view, Errand(party.id, task))


def blow(outlook: Outlook, party: Party, least: float) -> Order | None:
    """The better of firing and the best charge, if it is worth so much for each man."""
    best, order = odds.of_fire(outlook, party), fire(party)
    for group in () if outlook.is_lost(party) else dict.fromkeys(man.group for man in outlook.seen):
        worth = odds.of_charge(outlook, party, [man for man in outlook.seen if man.group == group])
        if worth is not None and worth > best:
            best, order = worth, Order(party.id, Deed.CHARGE, target=group)
    return order if party.engaged or best > least * len(party.men) else None


class Gleaning:
    """Shares the loose silver out, so that two groups do not go for the same load."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._left = outlook, list(outlook.loose)

    def order(self, party: Party, far: float) -> Order | None:
        outlook = self._outlook
        wanted = [
            load
            for load in within(self._left, party.head, far)
            if any(silver.has_room(outlook.view, man, load) for man in party.men)
        ]
        if not wanted or party.engaged:
            return None
        load = min(wanted, key=lambda each: distance(party.head, each.at))
        taken: list[Figure] = within(wanted, load.at, silver.WITHIN_REACH)[: 2 * len(party.men)]
        self._left = [each for each in self._left if each not in taken]
        if gap(load.at, party.men) <= INCH:
            return fire(party)
        return move(party, outlook.route(party, load.at))
