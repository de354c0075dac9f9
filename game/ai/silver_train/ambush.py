"""The raiders before they show themselves: where they wait, which trail they close on, and when they strike."""

from game.ai.silver_train import ground, tactics
from game.ai.silver_train.outlook import JUNGLE_PACE, MULE_PACE, Outlook, Party, gap
from game.ai.silver_train.plans import Ambush, Role
from game.boards.table import INCH, Spot, distance, hundredths
from game.boards.table.bearings import facing_towards
from game.engine.draft import Draft
from game.rules.silver_train.commands import Conceal, Detach, Post
from game.rules.silver_train.forest import Trail
from game.rules.silver_train.sequence import STEPS
from game.rules.silver_train.state import RAIDERS, Figure, Formation, Order, State, Trigger

_WEST = 18  # the facing
_SETTLED = INCH
SPRING = 10 * INCH
LISTEN = 28 * INCH


class Trap:
    def __init__(self, outlook: Outlook, plan: Ambush) -> None:
        self.outlook, self.plan, self.forest = outlook, plan, outlook.forest
        west, east = (extreme(x for x, _ in self.forest.ambush) for extreme in (min, max))
        self.x = west + plan.site * (east - west)
        self.listener = next(
            (each for each in outlook.parties if len(each.men) == 1 and each.id not in outlook.terms.companies),
            None,
        )
        # From the east: those who bar the way, and then those who shoot.
        self.line = sorted(
            (each for each in outlook.parties if each != self.listener), key=lambda each: each.role is Role.SHOT
        )
        self.bells = {trail: list[Figure]() for trail in self.forest.majors}
        for load in outlook.silver:
            self.bells[ground.nearest_major(self.forest, load.at)].append(load)

    def _midway(self, x: float) -> Spot:
        ys = [ground.abreast(trail, x)[1] for trail in self.forest.majors[:2]]
        return self.forest.clamped((round(x), sum(ys) // 2 if len(ys) > 1 else ys[0] + JUNGLE_PACE))

    def _lair(self, party: Party) -> Spot:
        return self._midway(self.x - self.line.index(party) * self.plan.spacing * INCH)

    def set_up(self) -> Conceal | None:
        """Each group as near its lair as the ground allows."""
        draft, posts = Draft(self.outlook.view, STEPS, State.copy, RAIDERS), []
        shifts = [(east * INCH, south * INCH) for east in range(-4, 5) for south in range(-6, 7, 2)]
        shifts.sort(key=lambda shift: distance(shift, (0, 0)))
        for party in self.line:
            x, y = self._lair(party)
            tried = (Post(party.id, (x + east, y + south), _WEST) for east, south in shifts)
            posts += [next(filter(lambda post: draft.attempt(Conceal((post,))), tried), None)]
        placed = tuple(post for post in posts if post)
        return Conceal(placed) if placed else None

    def listening_post(self) -> Detach | None:
        outlook = self.outlook
        if outlook.doctrine.listens and outlook.view.turn == 1 and not self.listener:
            kits = outlook.terms.kits
            for party in reversed(self.line):
                guides = [man for man in party.men if kits[man.id].native]
                if len(guides) > 1:
                    return Detach((guides[-1].id,))
        return None

    def _end(self, trail: Trail) -> float:
        return ground.progress(trail, ground.abreast(trail, self.x))

    def _to_come(self, trail: Trail) -> float:
        """How far the foremost mule on a trail is from the ambush's eastern end."""
        return self._end(trail) - max((ground.progress(trail, each.at) for each in self.bells[trail]), default=0)

    def _quarry(self) -> Trail | None:
        """The trail to close on, once the bells leave little doubt or little time."""
        outlook, trail = self.outlook, max(self.bells, key=lambda each: len(self.bells[each]))
        heard = len(self.bells[trail])
        gone = sum(
            number in outlook.view.figures and not outlook.view.figures[number].present
            for number in outlook.terms.loads
        )
        unheard = len(outlook.terms.loads) - gone - len(outlook.silver)
        if not outlook.doctrine.listens:
            return trail if heard else None
        return trail if heard and 2 * heard >= unheard else None

    def is_sprung(self) -> bool:
        outlook, trail = self.outlook, self._quarry()
        if any(each.loads or each.engaged for each in self.line):
            return True
        found = any(not each.hidden and gap(each.head, outlook.seen) < 12 * INCH for each in self.line)
        near = [man for man in outlook.seen if any(distance(man.at, each.head) < 12 * INCH for each in self.line)]
        late = outlook.view.turn > outlook.terms.tunables.turn_limit // 2
        return (found and len(near) > 4) or late or (trail is not None and self._to_come(trail) < 4 * INCH)

    def orders(self) -> list[Order]:
        trail = self._quarry()
        orders = [self._close(party, trail) if trail else self._go(party, self._lair(party)) for party in self.line]
        return orders + ([self._listen(self.listener)] if self.listener else [])

    def _listen(self, party: Party) -> Order:
        if party.engaged:
            return tactics.fire(party)
        xs = [load.x for load in self.outlook.silver]
        settled = self._quarry() is not None
        return self._go(party, self._midway(max(self.x - LISTEN, min(xs) if settled else 0)))

    def _go(self, party: Party, goal: Spot) -> Order:
        if distance(party.head, goal) > 3 * _SETTLED and not self.outlook.is_lost(party):
            return tactics.move(party, [goal])
        return Order(party.id) if party.hidden else tactics.fire(party)

    def _close(self, party: Party, trail: Trail) -> Order:
        outlook, plan = self.outlook, self.plan
        far = self._end(trail) - self.line.index(party) * plan.spacing * INCH
        north = ground.is_north(trail, party.head)
        station = self.forest.clamped(ground.beside(trail, far, hundredths(plan.depth), north=north))
        due = self._to_come(trail) - MULE_PACE < SPRING
        if due and party.role is Role.BLADES and (order := tactics.blow(outlook, party, 0.1)):
            return order
        placed = distance(party.head, station) <= _SETTLED or (due and trail.gap(party.head) < 5 * INCH)
        if not placed and not outlook.is_lost(party):
            facing = facing_towards(station, ground.point(trail, far))
            return tactics.move(party, [station], Formation.LINE)._replace(facing=facing)
        if due or not party.hidden:
            return tactics.fire(party)
        return (
            tactics.fire(party)._replace(trigger=Trigger.MULE) if not outlook.doctrine.patient else Order(party.id)
        )
