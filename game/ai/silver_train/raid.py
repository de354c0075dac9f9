"""The raiders once the ambush is sprung: stopping the mules, and getting them away."""

from game.ai.silver_train import ground, tactics
from game.ai.silver_train.outlook import MULE_PACE, Outlook, Party
from game.ai.silver_train.plans import Role
from game.boards.table import INCH, Spot, along, distance, heading, shifted
from game.rules.silver_train import shots
from game.rules.silver_train.orders import routes
from game.rules.silver_train.orders.standing import Task
from game.rules.silver_train.state import Figure, Formation, Order

HALT = 0.1
STANDOFF = 5 * INCH


class Raid:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.forest, self.gleaning = outlook, outlook.forest, tactics.Gleaning(outlook)

    def orders(self) -> list[Order]:
        choose = self._weighed if self.outlook.doctrine.weighs else self._plain
        return [choose(party) for party in sorted(self.outlook.parties, key=lambda each: len(each.men))]

    def _plain(self, party: Party) -> Order:
        outlook = self.outlook
        if party.loads:
            return tactics.by_habit(outlook, party, Task.MAKE_OFF)
        shoots = shots.fields_of(outlook.view, party.id)
        return tactics.by_habit(outlook, party, Task.FIRE if shoots else Task.SEIZE)

    def _weighed(self, party: Party) -> Order:
        outlook = self.outlook
        if party.engaged:
            return tactics.blow(outlook, party, 0) or tactics.fire(party)
        if party.loads:
            return tactics.by_habit(outlook, party, Task.MAKE_OFF)
        small = len(party.men) <= 2
        return (
            (self.gleaning.order(party, tactics.FETCH * 1.5) if small else None)
            or tactics.blow(outlook, party, HALT)
            or self.gleaning.order(party, tactics.FETCH)
            or self._head_off(party)
            or self.gleaning.order(party, 99 * INCH)
            or self._search(party)
        )

    def _head_off(self, party: Party) -> Order | None:
        """Makes for the first place at which it can meet any of the enemy's silver."""
        outlook = self.outlook
        meetings = [found for load in outlook.prey if (found := self._meeting(party, load))]
        if not meetings:
            return None
        _, spot, moving = min(meetings)
        path = outlook.route(party, spot)
        if party.role is Role.SHOT and not moving and outlook.foes and not outlook.view.raining:
            foe = min(outlook.foes, key=lambda each: distance(each.at, party.head))
            if STANDOFF + INCH < distance(foe.at, party.head) < 14 * INCH:
                path = (self.forest.clamped(shifted(foe.at, heading(foe.at, party.head), STANDOFF)),)
        if distance(party.head, path[-1]) < INCH:
            return tactics.fire(party)
        return tactics.move(party, path, Formation.LINE if len(path) == 1 else Formation.FILE)

    def _meeting(self, party: Party, load: Figure) -> tuple[int, Spot, bool] | None:
        outlook = self.outlook
        if not outlook.forecast[load.id].moved:
            return round(distance(party.head, load.at) / (8 * INCH)), load.at, False
        trail = ground.nearest_major(self.forest, load.at)
        line = trail.onward(load.at)
        for turns in range(1, 8):
            spot = along(line, MULE_PACE * (turns + outlook.age(load)))[-1]
            if routes.effort(self.forest, (party.head, *outlook.route(party, spot)), 2) <= 12 * INCH * turns + INCH:
                return turns, spot, True
            if spot == line[-1]:
                break
        return None

    def _search(self, party: Party) -> Order:
        return tactics.fire(party)
