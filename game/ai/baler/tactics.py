"""A unit's move once the alarm is given: a charge, a better place, booty, or the way home."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.ai.baler import ground, odds
from game.ai.baler.ground import Line, Site, is_open
from game.ai.baler.outlook import Party, close_order
from game.ai.baler.prospects import Prospects, hits
from game.boards.table import INCH, Spot, along, distance, length, shifted
from game.boards.table.bearings import POINTS, facing_towards
from game.boards.table.geometry import heading, spot_of
from game.rules.baler import routes
from game.rules.baler.collection import REACH
from game.rules.baler.commands import March
from game.rules.baler.routes import Pace
from game.rules.baler.state import INSURRECTOS, OUTDOORS, SPANISH, Formation, Kind, Load

_HORIZON = 2.5  # turns of fire that are reckoned with
_DELAY = 0.85  # what a prize keeps of its worth for each turn that it waits
_BOTHER = 0.6  # a move must be worth this much more than staying
_TURNING = 0.1  # for facing the enemy
_FINALISTS = 4  # places whose paths are worked out
_SHELTERS, _QUARRIES = 3, 2  # the nearest buildings and bodies of the enemy that are thought of
_JUMP_OFF, _STAND_OFF = (8 * INCH, 13 * INCH), (16 * INCH, 21 * INCH)
_ELBOW_ROOM = 6 * INCH
_LONG_SHOT = 0.3  # the least chance of reaching at which it charges
_COMPANY = 3.0  # for a handful of men, of having a stronger unit under the same roof
_HANDFUL = 6  # men, or fewer
_HOME, _SAFE_LEAD = 2.0, 3  # the worth of going home with the raid won by more than so many points
_OUTNUMBERED = 2.5  # it does not charge more than so many times its number
_AFTERMATH = 0.6  # what the danger in which a charge ends weighs


class Option(NamedTuple):
    worth: float
    march: March


class Tactician:
    """For one unit."""

    def __init__(self, prospects: Prospects, party: Party) -> None:
        self.prospects, self.party, self.outlook = prospects, party, prospects.outlook
        self.piece, self.view, self.town = party.piece, self.outlook.view, self.outlook.town
        self.unit, self.here = self.view.units[party.piece.unit], ground.site_of(party.piece)
        self.row, self.rivals = prospects.present[party.piece.id], prospects.rivals(party)
        self.openings = prospects.openings(party)
        self.pace = Pace(3, laden=self.unit.carrying(Load.WOUNDED) > 0)
        self.stride = odds.stride(self.pace)
        self.turns = min(_HORIZON, self.outlook.turns_left + 1)
        rifles = self.unit.carrying(Load.ENEMY_RIFLE) * (self.outlook.side == INSURRECTOS)
        self.bounty = rifles * (self.outlook.terms.tunables.rifle_points - 1)  # for getting off the table

    def choice(self) -> Option | None:
        """Its worth is that over doing nothing."""
        idle = self._worth(self.here, self.row, 0)
        options = list(self._stances())
        if self.unit.pinned != self.view.turn:
            options += [*self._moves(), *self._charges(), *self._withdrawal()]
        for worth, march in sorted(options, key=lambda option: -option.worth):
            if worth > idle and is_open(self.view, march):
                return Option(worth - idle, march)
        return None

    def _worth(self, site: Site, row: Sequence[Line], far: float) -> float:
        """Of a place so far off, leaving out the dangers of the way."""
        prospects, party, late = self.prospects, self.party, self._lateness(far)
        fire = prospects.fire(party, site, row, self.rivals) * max(min(1, self.turns - 1), self.turns - late)
        prize = prospects.tenure(party, site.inside) + self._booty(site) + self._company(site)
        prize += prospects.promise(row, self.openings) * (late < self.outlook.turns_left) / (1 + late)
        in_time = self._arrives(far, self.outlook.turns_left + 1)
        home = self._arrives(far + self._to_edge(site.at), self.outlook.turns_left + bool(far))
        kept: float = _DELAY**late
        return fire - prospects.danger(party, site, row) + prize * in_time * kept + self.bounty * home * _DELAY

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
            near = heap.inside == OUTDOORS and distance(heap.at, site.at) <= REACH + INCH
            if near or (site.indoors and heap.inside == site.inside):
                rifles += heap.insurrecto_rifles if side == SPANISH else heap.spanish_rifles
                captives += len(heap.wounded) * (heap.side != side)
        hands = self.party.men - self.unit.carrying(Load.ENEMY_RIFLE)
        return min(rifles, hands) * self.outlook.rifle_worth(side) + captives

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
                worth = self._worth(self.here._replace(formation=formation), self.row, 0)
                rises, drops = self.piece.formation is Formation.PRONE, formation is Formation.PRONE
                worth += _TURNING * askew + _BOTHER * (rises - 2 * drops)  # prone men are slow to get going
                yield Option(worth, March(self.piece.id, facing=facing, formation=formation))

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
            spots += map(spot_of, ground.ring(town, mark.at, _STAND_OFF if mark.indoors else _JUMP_OFF[1:], 2))
        if not self.here.indoors:
            spots += map(spot_of, ground.ring(town, at, (int(self.stride),), 3))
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
        places += self._open_ground() if self.party.men > 1 else []

        def hope(place: tuple[Site, list[Line]]) -> float:
            site, row = place
            return self._worth(
                site, row, distance(start, town.buildings[site.inside].door if site.indoors else site.at)
            )

        ranked = sorted(zip(places, self.prospects.lines(places), strict=True), key=hope, reverse=True)
        finalists = ranked[:_FINALISTS] + [each for each in ranked[_FINALISTS:] if each[0].indoors][:2]
        ways = [(site, row, path) for site, row in finalists if (path := ground.way(town, self.here, site))]
        for (site, row, path), toll in zip(ways, self._tolls([path for _, _, path in ways]), strict=True):
            to, facing = None if site.indoors else site.at, self._facing(site, row)
            march = March(self.piece.id, to, site.inside, facing, Formation.OPEN)
            yield Option(self._worth(site, row, length(path)) - toll - _BOTHER, march)

    def _tolls(self, paths: Sequence[Sequence[Spot]]) -> list[float]:
        """For each path, the cost of being caught on it, and of the wounded who would be left behind."""
        halts = [Site(along(path, min(self.stride, length(path) * 0.75))[-1]) for path in paths]
        left = len(self.unit.wounded) - self.unit.carrying(Load.WOUNDED)
        prospects, party, tolls = self.prospects, self.party, []
        for path, halt, row in zip(paths, halts, prospects.lines(halts), strict=True):
            caught = prospects.danger(party, halt, row) - prospects.fire(party, halt, row, self.rivals)
            tolls.append(left / 2 + min(1, self._lateness(length(path))) * caught)
        return tolls

    def _withdrawal(self) -> Iterator[Option]:
        """A band that goes home can do no more, so it is slower to go while the raid has yet to be won."""
        if self.outlook.side != INSURRECTOS:
            return
        out = self.town.detours.step_out(self.town.nearest_exit(routes.way_out(self.town, self.piece)[-1]))
        path = ground.way(self.town, self.here, Site(out))
        spent = self.party.men <= _HANDFUL or self.outlook.hopeless
        if path and (self.bounty or self.unit.prisoners or spent or self.outlook.lead > 0):
            worth = self.bounty * self._arrives(length(path), self.outlook.turns_left + 1) - self._tolls([path])[0]
            if self.outlook.doctrine.counts and self.outlook.lead <= 0 and not spent:
                worth -= self.bounty * (1 - _DELAY) * self._arrives(length(path), self.outlook.turns_left - 1)
            yield Option(
                worth + _BOTHER * spent + _HOME * (self.outlook.lead > _SAFE_LEAD),
                March(self.piece.id, out, facing=self._facing(self.here, self.row), formation=Formation.OPEN),
            )

    def _charges(self) -> Iterator[Option]:
        view, prospects = self.view, self.prospects
        for body in prospects.bodies if self.party.closes else ():
            target = view.pieces[prospects.foes[body[0]].piece.id]
            march = March(self.piece.id, formation=close_order(self.outlook.side), charge=target.id)
            reaches = odds.reach(odds.CHARGE._replace(laden=self.pace.laden), self.row[body[0]].charge)
            if reaches < _LONG_SHOT or self.party.men * _OUTNUMBERED < sum(prospects.foes[at].men for at in body):
                continue
            there = view.chargers_of(target)
            home = [(each, 1.0) for each in self.outlook.friends if each.piece.id in there]
            alone, together = [(self.party, reaches)], [(self.party, reaches), *self._mates(body)]
            yield Option(max(self._charge(body, home, going) for going in (alone, together)), march)

    def _mates(self, body: Sequence[int]) -> Iterator[tuple[Party, float]]:
        """The friends who could join in a charge, each with its chance of reaching."""
        for each in self.outlook.friends if self.outlook.doctrine.concerts else ():
            chance = odds.reach(odds.CHARGE, self.prospects.present[each.piece.id][body[0]].charge)
            free = each is not self.party and not routes.why_not_act(self.view, each.piece)
            if free and each.closes and chance >= _LONG_SHOT:
                yield each, chance

    def _charge(
        self, body: Sequence[int], home: list[tuple[Party, float]], going: list[tuple[Party, float]]
    ) -> float:
        """Its share of a charge, with what follows. `home` have reached the enemy already."""
        prospects, outlook, mark = self.prospects, self.outlook, self.prospects.marks[body[0]]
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
            later = prospects.fire(self.party, site, row, self.rivals) * min(1, outlook.turns_left)
            worth += chance * (later - _AFTERMATH * prospects.danger(self.party, site, row))
        return worth + self.bounty * _DELAY * self._arrives(self._to_edge(goal), outlook.turns_left)
