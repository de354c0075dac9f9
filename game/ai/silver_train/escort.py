"""The Spanish: the order of march, and the way through."""

from game.ai.silver_train import ground, tactics
from game.ai.silver_train.outlook import MULE_PACE, Outlook, Party, gap
from game.ai.silver_train.plans import March, Role
from game.boards.table import INCH, Spot, along, distance
from game.rules.silver_train.commands import Marshal
from game.rules.silver_train.forest import Trail
from game.rules.silver_train.orders import routes
from game.rules.silver_train.orders.standing import Task
from game.rules.silver_train.state import MULES_PACE, SPANISH, Order

RUN_HALT = 0.25
FIGHT_HALT = 0.1


class Escort:
    def __init__(self, outlook: Outlook, plan: March) -> None:
        self.outlook, self.plan, self.forest = outlook, plan, outlook.forest
        majors = self.forest.majors
        self.trail, self.other = (majors[(outlook.memory.trail + at) % len(majors)] for at in (0, 1))
        self.strings = [party for party in outlook.parties if party.loads]
        self.gleaning = tactics.Gleaning(outlook)
        ways = [] if plan.crossing is None else ground.crossings(self.forest, self.trail)
        self.crossing = ways[(plan.crossing or 0) % len(ways)] if ways else None

    def set_up(self) -> Marshal:
        left, column = list(self.outlook.parties), []
        for letters, trail in ((self.plan.column, self.trail), (self.plan.other_column, self.other)):
            for letter in letters:
                if party := next((each for each in left if each.role == letter), None):
                    left.remove(party)
                    column.append((party.id, trail.id))
        return Marshal((*column, *((party.id, self.trail.id) for party in left)))

    def orders(self) -> list[Order]:
        choose = self._weighed if self.outlook.doctrine.weighs else self._plain
        return [choose(party) for party in self.outlook.parties]

    def _plain(self, party: Party) -> Order:
        outlook = self.outlook
        strays = not party.loads and not outlook.seen and self.gleaning.order(party, 24 * INCH)
        return strays or tactics.by_habit(outlook, party, Task.MARCH)

    def _weighed(self, party: Party) -> Order:
        outlook = self.outlook
        if (
            party.head[0] < 0
            and self.forest.entry(party.head) == self.trail
            and outlook.view.turn <= self.plan.delay
        ):
            return tactics.fire(party)
        if party.engaged:
            return tactics.blow(outlook, party, 0) or tactics.fire(party)
        if party.loads:
            return self._lead(party)
        small = len(party.men) <= 2
        if small and (order := self.gleaning.order(party, tactics.FETCH * 1.5)):
            return order
        running = not self.plan.fights and self.strings
        if order := tactics.blow(outlook, party, RUN_HALT if running else FIGHT_HALT):
            return order
        if order := self.gleaning.order(party, 14 * INCH if self.strings else 99 * INCH):
            return order
        return self._accompany(party)

    def _way(self, party: Party) -> tuple[Spot, ...]:
        course: Trail | None = self.crossing
        if course and party.head[0] < 0:
            return course.line[1:]
        if course and course.gap(party.head) <= INCH:
            return routes.ahead_of(party.head, course.onward(party.head))
        return routes.way_out(self.forest, SPANISH, party.head)

    def _lead(self, party: Party) -> Order:
        way = self._way(party)
        if self.plan.fights and self._is_barred(party, way):
            return tactics.fire(party)
        return tactics.move(party, way)

    def _is_barred(self, party: Party, way: tuple[Spot, ...]) -> bool:
        outlook = self.outlook
        spare = outlook.terms.tunables.turn_limit - outlook.view.turn - ground.span((party.head, *way)) / MULE_PACE
        if spare < 2 or party.head[0] < 0 or gap(party.head, outlook.foes) < 7 * INCH:
            return False
        stretch = along((party.head, *way), 12 * INCH)
        threats = sum(ground.clearance(stretch, foe.at) < 8 * INCH for foe in outlook.foes)
        guards = sum(len(each.men) for each in outlook.parties if not each.loads)
        return threats >= 3 and guards >= 6

    def _accompany(self, party: Party) -> Order:
        outlook = self.outlook
        if not self.strings:
            if outlook.prey:
                load = min(outlook.prey, key=lambda each: distance(party.head, each.at))
                return tactics.move(party, outlook.route(party, outlook.forecast[load.id].at))
            return tactics.move(party, self._way(party))
        order = tactics.move(party, self._way(party))
        nearest = min(self.strings, key=lambda each: distance(each.head, party.head))
        ahead = party.head[0] - nearest.head[0]
        if outlook.memory.sprung and ahead > 14 * INCH:
            return tactics.fire(party)
        scouting = party.role is Role.GUIDES and ahead > 0 and self.plan.lead
        return order if scouting or ahead < -4 * INCH else order._replace(pace=MULES_PACE)
