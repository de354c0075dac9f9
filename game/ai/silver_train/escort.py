"""The Spanish: the order of march, and the way through."""

from game.ai.silver_train import ground
from game.ai.silver_train.doctrine import Stance
from game.ai.silver_train.outlook import USUAL_REACH, Outlook, Party, gap, nearest
from game.ai.silver_train.plans import March, Role
from game.ai.silver_train.tactics import ANYWHERE, FETCH, Tactics, by_habit, fire, move
from game.boards.table import INCH, Spot, along, distance
from game.rules.silver_train.commands import Marshal
from game.rules.silver_train.orders import routes
from game.rules.silver_train.orders.standing import Task
from game.rules.silver_train.state import MULES_PACE, SPANISH, Order

_A_FORCE = 3  # fewer raiders than this are a listening post, and no reason to turn aside
_A_BAR = 6  # so many along the way stop the mules, while as many of the escort are left to clear it
_NEAR = 3 * INCH
_VERGE = 40  # that scouts keep from the edge of their trail


class Escort:
    def __init__(self, outlook: Outlook, plan: March) -> None:
        self.outlook, self.plan, self.forest, self.tactics = outlook, plan, outlook.forest, Tactics(outlook)
        majors = self.forest.majors
        self.trail, self.other = (majors[(outlook.memory.trail + at) % len(majors)] for at in (0, 1))
        self.fights = {Stance.HALT: True, Stance.RUSH: False}.get(outlook.doctrine.stance, plan.fights)
        self.tether = outlook.doctrine.tether * INCH
        self.strings = [party for party in outlook.parties if party.loads]
        ways = ground.crossings(self.forest, self.trail)
        self.crossing = ways[plan.crossing % len(ways)] if ways and plan.crossing is not None else None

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
        strays = None if party.loads or self.outlook.seen else self.tactics.glean(party, 3 * FETCH)
        return strays or by_habit(self.outlook, party, Task.MARCH)

    def _weighed(self, party: Party) -> Order:
        if self.plan.lead and self.outlook.view.turn == 1 and party.role is not Role.GUIDES:
            return fire(party)
        if party.loads and not party.engaged:
            way = self._way(party)
            return fire(party) if self.fights and self._is_barred(party, way) else move(party, way)
        order = self.tactics.at_hand(party) or self.tactics.glean(party, self.tether if self.strings else ANYWHERE)
        if not self.strings:
            return order or self._pursue(party)
        return order or self._engage(party) or self._accompany(party)

    def _way(self, party: Party) -> tuple[Spot, ...]:
        if self.crossing and party.head[0] < 0:
            return self.crossing.line[1:]
        if self.crossing and self.crossing.gap(party.head) <= INCH:
            return routes.ahead_of(party.head, self.crossing.onward(party.head))
        return routes.way_out(self.forest, SPANISH, party.head)

    def _is_barred(self, party: Party, way: tuple[Spot, ...]) -> bool:
        """Whether a string should wait. Under fire, late, or with the escort broken, it runs for it."""
        outlook, path = self.outlook, (party.head, *way)
        spare = outlook.terms.tunables.turn_limit - outlook.view.turn - ground.span(path) / self.outlook.mule_pace
        if spare < 3 or party.head[0] < 0:
            return False
        if outlook.doctrine.stance is Stance.HALT:
            return any(foe.x > party.head[0] for foe in outlook.foes)
        if gap(party.head, outlook.foes) < USUAL_REACH:
            return False
        stretch = along(path, self.outlook.mule_pace)
        threats = sum(ground.clearance(stretch, foe.at) < USUAL_REACH for foe in outlook.foes)
        guards = sum(len(each.men) for each in outlook.parties if not each.loads)
        return _A_BAR <= threats <= guards

    def _engage(self, party: Party) -> Order | None:
        """Goes along the trail to the nearest raiders who may yet get at the silver."""
        outlook, last = self.outlook, min(each.head[0] for each in self.strings)
        trails = dict.fromkeys(self.forest.nearest_major(each.head) for each in self.strings)
        foes = [
            foe
            for foe in outlook.foes
            if foe.x > last - USUAL_REACH and any(trail.gap(foe.at) < self.outlook.jungle_pace for trail in trails)
        ]
        if not self.fights or len(foes) < _A_FORCE or party.head[0] < 0 or outlook.is_lost(party):
            return None
        foe = nearest(party.head, foes)
        theirs, ours = (self.forest.nearest_major(spot) for spot in (foe.at, party.head))
        strays = theirs != ours and party.role is not Role.GUIDES  # it would be lost in the jungle between
        if strays or distance(foe.at, party.head) > 3 * self.outlook.mule_pace:
            return None
        goal = theirs.onward(foe.at)[0]
        return fire(party) if distance(goal, party.head) <= _NEAR else move(party, outlook.route(party, goal))

    def _pursue(self, party: Party) -> Order:
        """With no silver left to guard, it goes after the raiders', or else home."""
        outlook = self.outlook
        if not outlook.prey:
            return move(party, self._way(party))
        return move(party, outlook.route(party, outlook.forecast[nearest(party.head, outlook.prey).id].at))

    def _accompany(self, party: Party) -> Order:
        outlook, string = self.outlook, min(self.strings, key=lambda each: distance(each.head, party.head))
        ahead, trail = party.head[0] - string.head[0], self.forest.nearest_major(string.head)
        if outlook.is_lost(party) and gap(party.head, outlook.seen) < 2 * self.outlook.jungle_pace:
            return fire(party)
        if not self.crossing and party.head[0] >= 0 and trail.gap(party.head) > 0:
            goal = along(trail.onward(party.head), _NEAR)[-1]
            return move(party, (*outlook.route(party, goal), *trail.onward(goal)[1:]))
        beset = gap(string.head, outlook.foes) < USUAL_REACH
        if beset and ahead > 0 and distance(party.head, string.head) > self.tether:
            return move(party, outlook.route(party, string.head))
        order = move(party, self._way(party))
        leaving = ground.span((party.head, *order.path)) < self.tether
        stragglers = any(each.head[0] < party.head[0] - self.outlook.mule_pace for each in self.strings)
        if outlook.memory.sprung and (ahead > self.tether or (leaving and stragglers)):
            return fire(party)
        if party.role is Role.GUIDES and self.plan.lead and not outlook.memory.sprung:
            return self._scout(party, order)
        return order if ahead < -_NEAR else order._replace(pace=MULES_PACE)

    def _scout(self, party: Party, order: Order) -> Order:
        """Well ahead, on the side of the trail from which the raiders are likelier to come."""
        south = ground.midway(self.forest, party.head[0])[1] > party.head[1]
        verge = self.forest.nearest_major(party.head).breadth // 2 - _VERGE
        aside = 0 if party.head[0] < 0 else verge if south else -verge
        front = max(each.head[0] for each in self.outlook.parties if each.role is not Role.GUIDES)
        order = order._replace(path=tuple(self.forest.clamped((x, y + aside)) for x, y in order.path))
        return order if party.head[0] - front < self.plan.lead * INCH else order._replace(pace=MULES_PACE)
