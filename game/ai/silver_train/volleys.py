"""Whom the bows name, and where each volley goes."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.ai.silver_train.outlook import USUAL_REACH, Outlook, Party, within
from game.boards.table import INCH
from game.rules.silver_train.state import NOBODY, RAIDERS, Aim, Deed, Figure, Order

_HELP = 4 * INCH  # within which a comrade would take over a dead man's mules


def directed(outlook: Outlook, orders: Iterable[Order]) -> Iterator[Order]:
    """The Spanish fire at the nearest. The raiders spread their volleys over the thickest groups."""
    parties, kits, shot_at = {party.id: party for party in outlook.parties}, outlook.terms.kits, Counter[int]()
    for order in orders:
        if order.deed is not Deed.FIRE or outlook.side != RAIDERS:
            yield order
            continue
        party = parties[order.group]
        near = within(
            [outlook.forecast[man.id] for man in outlook.seen if not man.contact], party.head, USUAL_REACH
        )
        crowds = Counter(man.group for man in near for _ in range(4 if kits[man.id].range else 3))
        target = max(crowds, key=lambda group: crowds[group] - shot_at[group], default=NOBODY)
        shot_at[target] += len(party.men)
        yield order._replace(target=target, aim=_aim(outlook, party, near))


def _aim(outlook: Outlook, party: Party, near: list[Figure]) -> Aim:
    """A muleteer whom nobody could replace, or else an officer, unless so many bows would be wasted on him."""
    kits, holders = outlook.terms.kits, [load.holder for load in outlook.prey]
    foes = [outlook.forecast[man.id] for man in outlook.foes]
    if any(man.id in holders and len(within(foes, man.at, _HELP)) < 3 for man in near):
        return Aim.MULETEER
    bows, officers = sum(kits[man.id].names_target for man in party.men), sum(kits[man.id].officer for man in near)
    return Aim.OFFICER if bows < 2 * officers + 2 else Aim.NOBODY
