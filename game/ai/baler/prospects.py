"""What it is worth to a unit to stand in a place, in victory points."""

from collections.abc import Sequence
from functools import cached_property

from game.ai.baler import ground, nerves, odds
from game.ai.baler.ground import Line, Site
from game.ai.baler.outlook import Outlook, Party
from game.boards.table import INCH, Spot, along, distance, length
from game.caching import kept
from game.rules.baler import routes
from game.rules.baler.routes import Pace
from game.rules.baler.shots import CLASS_I, CLASS_II, CLASS_III, CLASS_IV
from game.rules.baler.state import INSURRECTOS, OUTDOORS, SPANISH, Formation, enemy_of
from game.rules.baler.town import Town

# The worth of a hit on each side: a point, and a little for the fighting that the man would have done. A raider is
# also apt to be left behind, with his rifle.
_HIT_ON = {SPANISH: 1.3, INSURRECTOS: 2.3}
_WALLS = 1.5  # of a building, that bear on a target
_BLIND = 0.5  # BA-23
_UNSEEN = 0.2  # the chance that a foe beyond sight shows a flash to fire at
_TRAIL = 40 * INCH  # the distance at which a foe is past catching
_STEALS_UP = 0.45  # the chance that the enemy comes round to a door from near by
_STALKS = 0.8  # that he walks up to fire, where that would pay him
_WALK = Pace(3)
_NEXT_TURN = 0.5  # what a volley weighs that must wait for the next turn, when much may have changed
_ROUND_A_CORNER = 4 * INCH  # the farther that a unit must walk for a shot, if a building is in the way
_LADEN = 8.0  # the stake at which a band can be expected to make for home
_NEAR = 14 * INCH
_CHANCE_TO_CHARGE = 0.3  # that a charge which is open now will be so in the next turn
_SUPPORT = 24 * INCH  # within which friends share in a fight
_KEEP = 0.8  # the chance that a billet held early is held at the end
_CLASS = {Formation.MASS: CLASS_I, Formation.LINE: CLASS_I, Formation.OPEN: CLASS_II, Formation.PRONE: CLASS_III}


@kept(4096)
def _is_rough(town: Town, spot: Spot) -> bool:
    return town.rough.at(spot) is not None


def hits(outlook: Outlook, firer: Party, site: Site, mark: Site, far: float) -> float:
    """To be expected from one volley."""
    if far > firer.range:
        return 0.0
    town, rifles = outlook.town, firer.rifles
    if site.indoors:
        walls = town.buildings[site.inside].loopholes
        rifles = min(rifles, firer.chance * (1 - firer.asleep) * _WALLS * sum(map(len, walls)) / len(walls))
    if mark.indoors or far > outlook.terms.sight or _is_rough(town, mark.at):
        return rifles * firer.hits[CLASS_IV if mark.inside == town.church else CLASS_III]
    return rifles * firer.hits[_CLASS[mark.formation]]


def drawn(volley: float, rivals: float) -> float:
    """A unit's share of a foe's fire, which mostly goes where it does most harm."""
    return volley**3 / (volley**2 + rivals) if volley else 0.0


def _heading_for(outlook: Outlook, foe: Party) -> Site:
    """Where a foe will be when the firing starts. A laden band that has yet to move will be on its way home."""
    town, piece, here = outlook.town, foe.piece, ground.site_of(foe.piece)
    leaving = piece.side == INSURRECTOS and piece.face_up and foe.stake >= _LADEN
    if (
        not leaving
        or routes.why_not_act(outlook.view, piece)
        or outlook.view.units[piece.unit].pinned == outlook.view.turn
    ):
        return here
    path = ground.way(town, here, Site(ground.way_home(town, piece)))
    return Site(along(path, min(odds.stride(_WALK) - INCH, length(path)))[-1]) if path else here


class Prospects:
    def __init__(self, outlook: Outlook, marks: Sequence[Site] | None = None) -> None:
        """The foes are taken to be at `marks`, or else where they are."""
        self.outlook, self.foes = outlook, outlook.foes
        self.hit, self.hurt = _HIT_ON[enemy_of(outlook.side)], _HIT_ON[outlook.side] * outlook.caution
        self.marks = marks or [ground.site_of(foe.piece) for foe in self.foes]
        rows = self.lines([ground.site_of(friend.piece) for friend in outlook.friends])
        self.present = {friend.piece.id: row for friend, row in zip(outlook.friends, rows, strict=True)}

    @cached_property
    def ahead(self) -> "Prospects":
        """As they will be once the enemy has moved, as far as that can be told."""
        marks = (
            [_heading_for(self.outlook, foe) for foe in self.foes] if self.outlook.doctrine.hunts else self.marks
        )
        return self if marks == self.marks else Prospects(self.outlook, marks)

    @cached_property
    def _roused(self) -> list[Party]:
        """The foes, with some allowance for sleepers who will soon be at their loopholes."""
        return [
            foe._replace(
                rifles=foe.chance * foe.men * (1 - foe.asleep * _NEXT_TURN), asleep=foe.asleep * _NEXT_TURN
            )
            if foe.asleep and self.outlook.doctrine.wary
            else foe
            for foe in self.foes
        ]

    def harm(self, party: Party, site: Site, volley: float) -> float:
        """In points, of so many hits on a friend or a foe."""
        if not volley:
            return 0.0
        outlook, volley = self.outlook, min(volley, party.men * 0.7)
        points = _HIT_ON[party.piece.side] * volley
        if outlook.doctrine.reads_nerve:
            points += party.stake * nerves.shaken(volley, party.nerve, indoors=site.indoors)
        return points * (outlook.caution if party.piece.side == outlook.side else 1)

    def lines(self, sites: Sequence[Site]) -> list[list[Line]]:
        return ground.lines(self.outlook.town, sites, self.marks)

    @cached_property
    def bodies(self) -> list[list[int]]:
        """The foes who would fight together if they were charged."""
        found: dict[tuple[int, int], list[int]] = {}
        for number, foe in enumerate(self.foes):
            found.setdefault((foe.piece.inside, 0 if foe.piece.indoors else number), []).append(number)
        return list(found.values())

    def billet(self, building: int) -> float:
        """Its points change hands."""
        outlook = self.outlook
        if building not in outlook.town.billets:
            return 0.0
        return 2 * outlook.terms.tunables.billet_points * (_KEEP + (1 - _KEEP) / (1 + outlook.turns_left))

    def tenure(self, party: Party, building: int) -> float:
        """For being the one unit in a billet. An empty one is Spanish anyway, until a band walks in."""
        if not self.billet(building) or self._fellows(party, building):
            return 0.0
        if self.outlook.side == INSURRECTOS:
            return self.billet(building)
        door, moves = self.outlook.town.buildings[building].door, self.outlook.turns_left + 1
        comers = sum(
            foe.chance / (1 + distance(foe.piece.at, door) / _SUPPORT)
            for foe in self.foes
            if foe.closes and distance(foe.piece.at, door) < moves * _NEAR
        )
        return self.billet(building) * min(1, comers)

    def _fellows(self, party: Party, building: int) -> list[Party]:
        return [
            each
            for each in (self.outlook.friends if building != OUTDOORS else ())
            if each.piece.inside == building and each.piece.id != party.piece.id
        ]

    def charge(self, chargers: Sequence[tuple[Party, float]], body: Sequence[int]) -> tuple[float, float]:
        """Its worth to all who make it, and the chance that they take the ground."""
        inside = self.marks[body[0]].inside
        outcome = self.outlook.assault(chargers, [self.foes[each] for each in body], inside)
        return outcome.gain + outcome.won * self.billet(inside) - self.outlook.caution * outcome.loss, outcome.won

    def openings(self, party: Party) -> list[float]:
        """For each body of foes, a unit's share of a charge at it from close by."""
        found, outlook = [], self.outlook
        if not outlook.turns_left:
            return [0.0] * len(self.bodies)
        for body in self.bodies:
            mates = [
                (each, 0.8)
                for each in outlook.friends
                if each is not party and each.closes and self.present[each.piece.id][body[0]].apart < _SUPPORT
            ]
            later = [self.foes[each]._replace(asleep=0.0) for each in body]
            inside, best = self.marks[body[0]].inside, 0.0
            for chargers in ([(party, 1.0)], [(party, 1.0), *mates])[: 1 + outlook.doctrine.concerts]:
                outcome = outlook.assault(chargers, later, inside)
                worth = outcome.gain + outcome.won * self.billet(inside) - outlook.caution * outcome.loss
                best = max(best, worth * party.men / sum(each.men for each, _ in chargers))
            found.append(best)
        return found

    def rivals(self, party: Party) -> list[float]:
        """For each foe, how much the other friends draw his fire: the sum of the squares of his hits on them."""
        others = [each.piece for each in self.outlook.friends if each.piece.id != party.piece.id]
        return [
            sum(
                hits(self.outlook, foe, mark, ground.site_of(each), self.present[each.id][at].fire) ** 2
                for each in others
            )
            for at, (foe, mark) in enumerate(zip(self.foes, self.marks, strict=True))
        ]

    def fire(self, party: Party, site: Site, row: Sequence[Line], rivals: Sequence[float]) -> tuple[float, float]:
        """The points given and taken in a turn. Beyond sight a unit may hold its fire, and so draw less."""
        outlook, given, taken, unbidden, stalked = self.outlook, 0.0, 0.0, 0.0, 0.0
        for foe, mark, line, others in zip(self._roused, self.marks, row, rivals, strict=True):
            close = line.fire <= outlook.terms.sight
            if line.fire <= _SUPPORT:
                plain = foe.piece.flash or (close and (foe.piece.face_up or not mark.indoors))
                seen = 1 if plain else _BLIND if mark.indoors else _UNSEEN
                given = max(
                    given, foe.chance * self.harm(foe, mark, seen * hits(outlook, party, site, mark, line.fire))
                )
                theirs = drawn(hits(outlook, foe, mark, site, line.fire), others)
                taken += theirs
                unbidden += theirs if close else theirs * _BLIND * site.indoors
            if line.apart < _SUPPORT and not close and foe.closes and foe.rifles and outlook.doctrine.wary:
                stalked += self._stalked(party, site, foe, line, others)
        taken, unbidden = self.harm(party, site, taken), self.harm(party, site, unbidden)
        return (given, taken + stalked) if given - taken > -unbidden else (0.0, unbidden + stalked)

    def _gets_a_shot(self, line: Line) -> float:
        """The chance that one move brings a unit to where it can aim."""
        corner = _ROUND_A_CORNER * (line.fire > line.apart)
        return odds.reach(_WALK, max(0, line.apart - self.outlook.terms.sight + INCH) + corner)

    def _stalked(self, party: Party, site: Site, foe: Party, line: Line, rivals: float) -> float:
        """What it would be the worse by, if a foe walked up to it and they fired on each other."""
        outlook, theirs = self.outlook, Site(site.at)
        if not (comes := _STALKS * self._gets_a_shot(line) * (_NEXT_TURN if foe.piece.moved else 1)):
            return 0.0
        taken = self.harm(party, site, drawn(hits(outlook, foe, theirs, site, 0), rivals))
        return comes * max(0.0, taken - foe.chance * self.harm(foe, theirs, hits(outlook, party, site, theirs, 0)))

    def quarries(self, party: Party) -> list[float]:
        """For each foe, what a unit would be the better by if it came up with him and they fired on each other."""
        outlook, found = self.outlook, []
        for foe, mark in zip(self._roused, self.marks, strict=True):
            site = Site(mark.at)
            given = foe.chance * self.harm(foe, mark, hits(outlook, party, site, mark, 0))
            found.append(max(0.0, given - self.harm(party, site, hits(outlook, foe, mark, site, 0))))
        return found if outlook.doctrine.hunts and outlook.turns_left else [0.0] * len(found)

    def chase(self, row: Sequence[Line], quarries: Sequence[float]) -> float:
        """For being near a foe who is worth catching, and so likely to get a shot at him in later turns."""
        worths = (worth * (1 - line.apart / _TRAIL) for line, worth in zip(row, quarries, strict=True))
        return max(0.0, *worths) if quarries else 0.0

    def danger(self, party: Party, site: Site, row: Sequence[Line]) -> float:
        """What it adds to the side's risk, by being there. That is less than nothing if it stiffens a friend."""
        outlook, chargers = self.outlook, []
        for foe, line in zip(self.foes, row, strict=True):
            if not foe.closes:
                continue
            reaches = odds.reach(odds.CHARGE, line.counter)
            if site.indoors and line.apart < _NEAR:
                reaches = max(reaches, _STEALS_UP)
            if (chance := reaches * foe.chance * (1 - foe.asleep / 2)) * foe.closes > 0.05:
                chargers.append((foe, chance))
        if not chargers or not outlook.doctrine.wary:
            return 0.0
        fellows = self._fellows(party, site.inside)
        party = party._replace(piece=party.piece._replace(formation=site.formation))
        return self._risk(chargers, [party, *fellows], site) - self._risk(chargers, fellows, site)

    def _risk(self, chargers: Sequence[tuple[Party, float]], defenders: Sequence[Party], site: Site) -> float:
        if not defenders:
            return 0.0
        outlook = self.outlook
        outcome = outlook.assault(chargers, defenders, site.inside)
        volleys = sum(hits(outlook, each, site, Site(site.at, formation=Formation.MASS), 0) for each in defenders)
        volleys *= min(1, sum(chance for _, chance in chargers)) * self.hit / 2
        harm = outlook.caution * (outcome.gain + outcome.won * self.billet(site.inside)) - outcome.loss - volleys
        return outlook.doctrine.menace * max(0.0, harm)

    def promise(self, row: Sequence[Line], openings: Sequence[float]) -> float:
        worths = (
            worth * odds.reach(odds.CHARGE, row[body[0]].charge)
            for body, worth in zip(self.bodies, openings, strict=True)
            if worth
        )
        return _CHANCE_TO_CHARGE * max(worths, default=0.0)
