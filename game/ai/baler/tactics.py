"""A unit's move once the alarm is given: a charge, a better place, booty, or the way home."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.ai.baler import ground, odds, reasons
from game.ai.baler.doctrine import Stance
from game.ai.baler.ground import Line, Site, is_open
from game.ai.baler.outlook import Party, close_order
from game.ai.baler.prospects import Prospects, hits
from game.ai.baler.reasons import Motive, Order
from game.boards.table import INCH, Spot, along, distance, length, shifted
from game.boards.table.bearings import POINTS, facing_towards
from game.boards.table.geometry import heading, spot_of
from game.rules.baler import routes
from game.rules.baler.collection import REACH
from game.rules.baler.commands import March
from game.rules.baler.routes import Pace
from game.rules.baler.state import INSURRECTOS, OUTDOORS, SPANISH, Formation, Kind, Load, enemy_of

_HORIZON = 2.5  # turns of fire that are reckoned with
_DELAY = 0.85  # what a prize keeps of its worth for each turn that it waits
_BOTHER = 0.6  # a move must be worth this much more than staying
_TURNING = 0.1  # for facing the enemy
_FINALISTS = 4  # places whose paths are worked out
_SHELTERS, _QUARRIES = 3, 2  # the nearest buildings and bodies of the enemy that are thought of
_JUMP_OFF, _STAND_OFF = (8 * INCH, 13 * INCH), (16 * INCH, 21 * INCH)
_CLOSE = (8 * INCH, 12 * INCH)  # from the centre of a unit in the open, to aim at it
_SIDEWAYS = (0, -10 * INCH, 10 * INCH)  # along the edge, the places at which a band may leave
_ELBOW_ROOM = 6 * INCH
_SURE_STEP = 9 * INCH
_LONG_SHOT = 0.3  # the least chance of reaching at which it charges
_COMPANY = 3.0  # for a handful of men, of having a stronger unit under the same roof
_HANDFUL = 6  # men, or fewer
_HOME, _SAFE_LEAD = 2.0, 3  # the worth of going home with the raid won by more than so many points
_OUTNUMBERED = 2.5  # it does not charge more than so many times its number


class Option(NamedTuple):
    worth: float
    march: March
    why: str | dict[Motive, float]  # a reason, or the worth of the place under each head


class Tactician:
    """For one unit. It charges the enemy where he is, and moves by where he is going to be."""

    def __init__(self, prospects: Prospects, party: Party) -> None:
        self.now, self.prospects, self.party, self.outlook = prospects, prospects.ahead, party, prospects.outlook
        self.piece, self.view, self.town = party.piece, self.outlook.view, self.outlook.town
        self.unit, self.here = self.view.units[party.piece.unit], ground.site_of(party.piece)
        self.row, self.rivals = self.prospects.present[party.piece.id], self.prospects.rivals(party)
        self.openings, self.quarries = self.prospects.openings(party), self.prospects.quarries(party)
        self.stance = self.outlook.doctrine.stance
        self.pace = Pace(3, laden=self.unit.carrying(Load.WOUNDED) > 0)
        self.stride = odds.stride(self.pace)
        self.turns = min(_HORIZON, self.outlook.turns_left + 1)
        self.hands = party.men - self.unit.carrying(Load.ENEMY_RIFLE)  # for more rifles
        rifles = self.unit.carrying(Load.ENEMY_RIFLE) * (self.outlook.side == INSURRECTOS)
        self.bounty = rifles * (self.outlook.terms.tunables.rifle_points - 1)  # for getting off the table

    def choice(self) -> Order | None:
        """None if it does best to stay as it is."""
        idle, options = self._weigh(self.here, self.row, 0), list(self._stances())
        least = sum(idle.values())
        if self.unit.pinned != self.view.turn:
            ways_home = list(self._withdrawals())
            if self.stance is Stance.HOME and ways_home:
                options, least = ways_home, min(each.worth for each in ways_home) - 1
            else:
                options += [*self._moves(), *self._charges(), *ways_home]
        for worth, march, why in sorted(options, key=lambda option: -option.worth):
            if worth > least and is_open(self.view, march):
                if not isinstance(why, str):
                    motive = max((gain - idle[each], each.value, each) for each, gain in why.items())[-1]
                    why = reasons.move(self.outlook, self.piece, march, motive)
                return Order(march, why)
        return None

    def _weigh(self, site: Site, row: Sequence[Line], far: float) -> dict[Motive, float]:
        """The worth of a place so far off, leaving out the dangers of the way."""
        prospects, party, late, left = self.prospects, self.party, self._lateness(far), self.outlook.turns_left
        given, taken = prospects.fire(party, site, row, self.rivals)
        kept: float = self._arrives(far, left + 1) * _DELAY**late
        turns = max(min(1, self.turns - 1), self.turns - late)
        if given > taken and self.outlook.doctrine.hunts:
            turns = max(0, 1 - late) + self.outlook.doctrine.lingers * (self.turns - 1) * kept / (1 + late)
        promise = kept * prospects.promise(row, self.openings) * (late < left) / (1 + late)
        chase = kept * prospects.chase(row, self.quarries) / (1 + late)
        home = self.bounty and self._arrives(far + self._to_edge(site.at), left + bool(far))
        return {
            Motive.FIRE: given * turns,
            Motive.SHELTER: -taken * turns,
            Motive.SAFETY: -prospects.danger(party, site, row),
            Motive.BILLET: kept * prospects.tenure(party, site.inside),
            Motive.BOOTY: kept * self._booty(site),
            Motive.COMPANY: kept * self._company(site),
            Motive.CHARGE: promise * (promise > chase),
            Motive.CHASE: chase * (chase >= promise),
            Motive.GETAWAY: self.bounty * home * _DELAY,
        }

    def _exchange(self, site: Site, row: Sequence[Line]) -> float:
        """What a turn's fire leaves it the better by."""
        given, taken = self.prospects.fire(self.party, site, row, self.rivals)
        return given - taken

    def _lateness(self, far: float) -> float:
        """The turns that it may expect to end on the way."""
        return 1 - odds.reach(self.pace, far) + max(0.0, far / self.stride - 1.5)

    def _arrives(self, far: float, moves: int) -> float:
        return odds.reach(self.pace, far / moves) if moves > 0 else float(far == 0)

    def _to_edge(self, spot: Spot) -> float:
        return distance(spot, self.town.nearest_exit(spot)) + 3 * INCH

    def _booty(self, site: Site) -> float:
        rifles, captives, side = 0, 0, self.outlook.side
        for heap in self.view.litter:
            if (
                distance(heap.at, site.at) <= REACH + INCH
                if heap.inside == OUTDOORS
                else heap.inside == site.inside
            ):
                rifles += heap.rifles_of(enemy_of(side))
                captives += len(heap.wounded) * (heap.side != side)
        return min(rifles, self.hands) * self.outlook.rifle_worth(side) + captives

    def _company(self, site: Site) -> float:
        joins = any(
            each.piece.inside == site.inside and each.men > max(_HANDFUL, self.party.men)
            for each in self.outlook.friends
        )
        return _COMPANY * (joins and site.indoors and self.party.men <= _HANDFUL)

    def _facing(self, site: Site, row: Sequence[Line]) -> int | None:
        """Towards the nearest enemy, one in sight for choice."""
        nearest = min(
            zip(row, self.prospects.marks, strict=True),
            key=lambda each: (each[0].fire, each[0].apart),
            default=None,
        )
        return None if site.indoors or nearest is None else facing_towards(site.at, nearest[1].at)

    def _stances(self) -> Iterator[Option]:
        """Turning, rising, or forming up where it is."""
        if self.here.indoors:
            return
        facing = self._facing(self.here, self.row)
        askew = facing is not None and 2 < (facing - self.piece.facing) % POINTS < POINTS - 2
        for formation in (Formation.OPEN, *([Formation.LINE] * (self.outlook.side == SPANISH)), Formation.PRONE):
            if askew or formation is not self.piece.formation:
                heads = self._weigh(self.here._replace(formation=formation), self.row, 0)
                rises, drops = self.piece.formation is Formation.PRONE, formation is Formation.PRONE
                worth = _TURNING * askew + _BOTHER * (rises - 2 * drops)  # prone men are slow to get going
                yield Option(
                    worth + sum(heads.values()), March(self.piece.id, facing=facing, formation=formation), heads
                )

    def _rooms(self) -> list[Site]:
        """The billets, the church, the nearest buildings, and any with rifles lying in them."""
        town, piece = self.town, self.piece
        nearest = sorted(town.buildings, key=lambda each: distance(each.door, piece.at))[:_SHELTERS]
        rooms = (
            *town.billets,
            town.church,
            *(each.id for each in nearest),
            *(heap.inside for heap in self.view.litter),
        )
        return [
            ground.room(town, room)
            for room in dict.fromkeys(rooms)
            if room not in (OUTDOORS, piece.inside) and not routes.why_not_enter(self.view, piece, room)
        ]

    def _open_ground(self) -> list[Site]:
        """Places from which to charge or fire, a move away in any direction, or beside booty."""
        town, at, prospects, spots = self.town, self.piece.at, self.prospects, list[Spot]()
        quarries = sorted(prospects.bodies, key=lambda each: self.row[each[0]].apart)[:_QUARRIES]
        for mark in (prospects.marks[body[0]] for body in quarries if self.party.men > _HANDFUL):
            spots += ground.posts(town, mark.inside, _JUMP_OFF, 2) if mark.indoors else ()
            spots += map(spot_of, ground.ring(town, mark.at, _STAND_OFF if mark.indoors else _CLOSE, 3))
        if not self.here.indoors or any(self.quarries):
            spots += map(spot_of, ground.ring(town, routes.way_out(town, self.piece)[-1], (_SURE_STEP,), 3))
        heaps = [heap for heap in self.view.litter if heap.inside == OUTDOORS]
        spots += [town.detours.step_out(heap.at) for heap in heaps[::3]]
        friends = [each.piece for each in self.outlook.friends if each is not self.party]
        return [
            Site(spot)
            for spot in spots
            if distance(spot, at) < _HORIZON * self.stride
            and not town.is_exit(spot)
            and all(each.indoors or distance(spot, each.at) > _ELBOW_ROOM for each in friends)
        ]

    def _moves(self) -> Iterator[Option]:
        """Places are sifted as the crow flies, and the best judged by their paths. A lone man only takes cover."""
        town, start = self.town, routes.way_out(self.town, self.piece)[-1]
        places = self._rooms() if self.piece.kind is not Kind.WANDERER else []
        places += self._open_ground() if self.party.men > 1 and self.stance is not Stance.HOLD else []

        def hope(place: tuple[Site, list[Line]]) -> float:
            site, row = place
            far = distance(start, town.buildings[site.inside].door if site.indoors else site.at)
            return sum(self._weigh(site, row, far).values())

        ranked = sorted(zip(places, self.prospects.lines(places), strict=True), key=hope, reverse=True)
        finalists = ranked[:_FINALISTS] + [each for each in ranked[_FINALISTS:] if each[0].indoors][:2]
        ways = [(site, row, path) for site, row in finalists if (path := ground.way(town, self.here, site))]
        for (site, row, path), toll in zip(ways, self._tolls([path for _, _, path in ways]), strict=True):
            to, facing = None if site.indoors else site.at, self._facing(site, row)
            march = March(self.piece.id, to, site.inside, facing, Formation.OPEN)
            heads = self._weigh(site, row, length(path))
            yield Option(sum(heads.values()) - toll - _BOTHER, march, heads)

    def _tolls(self, paths: Sequence[Sequence[Spot]]) -> list[float]:
        """For each path, the cost of being caught on it, and of the wounded who would be left behind."""
        halts = [Site(along(path, min(self.stride, length(path) * 0.75))[-1]) for path in paths]
        left = len(self.unit.wounded) - self.unit.carrying(Load.WOUNDED)
        prospects, party, tolls = self.prospects, self.party, []
        for path, halt, row in zip(paths, halts, prospects.lines(halts), strict=True):
            caught = prospects.danger(party, halt, row) - self._exchange(halt, row)
            tolls.append(left / 2 + min(1, self._lateness(length(path))) * caught)
        return tolls

    def _withdrawals(self) -> Iterator[Option]:
        """A band that goes home can do no more, so it is slower to go while the raid has yet to be won."""
        outlook, left = self.outlook, self.outlook.turns_left
        laden, spent = self.bounty or self.unit.prisoners, self.party.men <= _HANDFUL or outlook.hopeless
        willing = self.stance is Stance.HOME or (
            self.stance is not Stance.PRESS and (spent or outlook.lead > 0 or outlook.doctrine.wary)
        )
        if outlook.side != INSURRECTOS or not (laden or willing):
            return
        outs = (
            ground.way_home(self.town, self.piece, aside) for aside in _SIDEWAYS[: 1 + 2 * outlook.doctrine.wary]
        )
        paths = [path for out in dict.fromkeys(outs) if (path := ground.way(self.town, self.here, Site(out)))]
        for path, toll in zip(paths, self._tolls(paths), strict=True):
            far = length(path)
            worth = self.bounty * self._arrives(far, left + 1) - toll
            worth += _BOTHER + _HOME * outlook.hopeless if spent else -_BOTHER
            worth -= (far - min(map(length, paths))) / self.stride * (1 + self.bounty * (1 - _DELAY))
            if outlook.doctrine.counts and outlook.lead <= 0 and not spent:
                worth -= self.bounty * (1 - _DELAY) * self._arrives(far, left - 1)
            march = March(
                self.piece.id, path[-1], facing=self._facing(self.here, self.row), formation=Formation.OPEN
            )
            yield Option(
                worth + _HOME * (outlook.lead > _SAFE_LEAD), march, reasons.withdrawal(outlook, self.piece)
            )

    def _charges(self) -> Iterator[Option]:
        view, prospects, row = self.view, self.now, self.now.present[self.piece.id]
        for body in prospects.bodies if self.party.closes and self.stance is not Stance.HOLD else ():
            target = view.pieces[prospects.foes[body[0]].piece.id]
            march = March(self.piece.id, formation=close_order(self.outlook.side), charge=target.id)
            reaches = odds.reach(odds.CHARGE._replace(laden=self.pace.laden), row[body[0]].charge)
            if reaches < _LONG_SHOT or self.party.men * _OUTNUMBERED < sum(prospects.foes[at].men for at in body):
                continue
            there = view.chargers_of(target)
            home = [(each, 1.0) for each in self.outlook.friends if each.piece.id in there]
            alone, together = [(self.party, reaches)], [(self.party, reaches), *self._mates(body)]
            worth = max(self._charge(body, home, going) for going in (alone, together)[: 1 + (len(together) > 1)])
            yield Option(worth, march, reasons.charge(self.outlook, self.piece, target, reaches))

    def _mates(self, body: Sequence[int]) -> Iterator[tuple[Party, float]]:
        """The friends who could join in a charge, each with its chance of reaching."""
        for each in self.outlook.friends if self.outlook.doctrine.concerts else ():
            chance = odds.reach(odds.CHARGE, self.now.present[each.piece.id][body[0]].charge)
            free = each is not self.party and not routes.why_not_act(self.view, each.piece)
            if free and each.closes and chance >= _LONG_SHOT:
                yield each, chance

    def _charge(
        self, body: Sequence[int], home: list[tuple[Party, float]], going: list[tuple[Party, float]]
    ) -> float:
        """Its share of a charge, with what follows. `home` have reached the enemy already."""
        prospects, outlook, mark = self.now, self.outlook, self.now.marks[body[0]]
        worth, won = prospects.charge([*home, *going], body)
        worth -= prospects.charge(home, body)[0]
        goal = self.town.buildings[mark.inside].doorstep if mark.indoors else mark.at
        start = routes.way_out(self.town, self.piece)[-1]
        short = Site(shifted(goal, heading(goal, start), min(5 * INCH, distance(goal, start))))
        taken = mark._replace(formation=close_order(outlook.side))
        before, after = prospects.lines([short, taken])
        after = [Line(inf, inf, inf, inf) if at in body else line for at, line in enumerate(after)]
        massed = short._replace(formation=taken.formation)
        volleys = sum(hits(outlook, prospects.foes[each], mark, massed, INCH) for each in body) * (not home)
        worth = (worth - prospects.hurt * volleys) * self.party.men / sum(each.men for each, _ in going)
        for chance, site, row in ((won, taken, after), (1 - won, short, before)):
            later = self._exchange(site, row) * min(1, outlook.turns_left)
            later += prospects.chase(row, self.quarries)
            worth += chance * (later - outlook.doctrine.aftermath * prospects.danger(self.party, site, row))
        return worth + self.bounty * _DELAY * self._arrives(self._to_edge(goal), outlook.turns_left)
