"""All that stays fixed through one raid: the scenario, the town and the roster (BA-1 to BA-5)."""

from enum import IntEnum
from math import ceil
from typing import NamedTuple

from game.boards.plan import Plan
from game.boards.table import INCH, distance
from game.faults import Faults
from game.rules.baler.scenario import SPEAR, BalerScenario, Band, Garrison, Troops, Weapon
from game.rules.baler.state import INSURRECTOS, OUTDOORS, RIFLES, SPANISH, Fate, Kind, Man, Unit, Who
from game.rules.baler.stations import misfits
from game.rules.baler.town import Town


class Rank(IntEnum):
    OFFICER = 0  # or a band's leader
    NCO = 1
    PRIVATE = 2


class Person(NamedTuple):
    name: str  # for the middle of a sentence
    rank: Rank
    weapons: tuple[Weapon, ...]  # none for a man with only a bolo
    bayonet: bool = False

    @property
    def has_rifle(self) -> bool:
        return any(weapon.kind == "rifle" for weapon in self.weapons)

    @property
    def has_firearm(self) -> bool:
        return any(weapon.kind != "thrown" for weapon in self.weapons)


class Company(NamedTuple):
    """A unit as it mustered. Its leader and NCOs come first."""

    id: int
    side: str
    name: str
    troops: Troops
    people: tuple[Person, ...]
    kind: Kind = Kind.CARD
    billet: int = OUTDOORS


class Terms:
    def __init__(self, scenario: BalerScenario, plan: Plan) -> None:
        self.scenario = scenario
        self.options, self.tunables, self.tables = scenario.options, scenario.tunables, scenario.tables
        self.town = Town(plan)
        with Faults() as faults:
            faults.add(*misfits(scenario, self.town))
        self.sight = self.tables.sight * INCH
        companies = [self._garrison(number, unit) for number, unit in enumerate(scenario.spanish.units)]
        lone = self.tables.troops[scenario.spanish.lone_troops]
        for name, kind in (("The sentry", Kind.SENTRY), ("The wandering soldier", Kind.WANDERER)):
            man = Person(name.lower(), Rank.PRIVATE, (self.tables.weapons[lone.weapon],), lone.bayonet)
            companies.append(Company(len(companies), SPANISH, name, lone, (man,), kind))
        self.sentry, self.wanderer = len(companies) - 2, len(companies) - 1
        companies += [
            self._band(number, band) for number, band in enumerate(scenario.insurrectos.bands, len(companies))
        ]
        self.companies = tuple(companies)
        self.units_of = {side: tuple(c.id for c in companies if c.side == side) for side in (SPANISH, INSURRECTOS)}
        officers = [(unit, 0) for unit in self.units_of[SPANISH] if companies[unit].people[0].rank is Rank.OFFICER]
        self.commanders: dict[str, list[Who]] = {
            SPANISH: officers,
            INSURRECTOS: [(self.units_of[INSURRECTOS][0], 0)],
        }
        self.dummy_rooms = [self.town.named(name) for name in scenario.spanish.dummy_rooms]
        corners = (
            distance(each.block.centre, corner) for each in self.town.buildings for corner in each.block.outline
        )
        spread = max(8 * INCH, *corners, *(len(each.people) * INCH / 4 + INCH for each in companies))
        self.widest = ceil(spread)  # from a piece's centre to any of its men, or to its walls
        self.leeway = 2 * self.widest  # by which two pieces may be nearer than their centres are
        self.mustered = tuple(Unit(each.id, (Man(),) * len(each.people)) for each in companies)

    def _garrison(self, number: int, unit: Garrison) -> Company:
        troops, weapons, people = self.tables.troops[unit.troops], self.tables.weapons, []
        if officer := unit.officer:
            people.append(
                Person(
                    officer.name, Rank.OFFICER, tuple(weapons[name] for name in officer.weapons), officer.bayonet
                )
            )
        people += [Person("an NCO", Rank.NCO, (weapons[troops.weapon],), troops.bayonet)] * unit.ncos
        people += [Person("a private", Rank.PRIVATE, (weapons[troops.weapon],), troops.bayonet)] * unit.privates
        return Company(number, SPANISH, unit.name, troops, tuple(people), billet=self.town.named(unit.billet))

    def _band(self, number: int, band: Band) -> Company:
        side, weapons = self.scenario.insurrectos, self.tables.weapons
        troops, mixed = self.tables.troops[side.troops], self.options.insurrecto_arms == "mixed"
        spears, bolos, rifle = side.mixed.spears * mixed, side.mixed.bolos * mixed, (weapons[troops.weapon],)
        people = [Person(band.leader, Rank.OFFICER, rifle, troops.bayonet)]
        people += [Person("a rifleman", Rank.PRIVATE, rifle, troops.bayonet)] * (band.men - spears - bolos)
        people += [Person("a spearman", Rank.PRIVATE, (weapons[SPEAR],)) for _ in range(spears)]
        people += [Person("a bolo man", Rank.PRIVATE, ())] * bolos
        return Company(number, INSURRECTOS, band.name, troops, tuple(people))

    def last_turn(self, alarm: int) -> int:
        """A late alarm puts off the end, so that the garrison always has time to answer (BA-43)."""
        return self.tunables.turn_limit + max(0, alarm - self.tunables.late_alarm)

    def leader(self, unit: Unit) -> int | None:
        """The officer, or else the first NCO who is fit (BA-4)."""
        for number, person in enumerate(self.companies[unit.id].people):
            if person.rank is Rank.PRIVATE:
                break
            if unit.men[number].fate is Fate.FIT:
                return number
        return None

    def is_key(self, unit: Unit, number: int) -> bool:
        person = self.companies[unit.id].people[number]
        return person.rank is Rank.NCO or (person.has_firearm and unit.men[number].load in RIFLES)

    def weapons(self, unit: Unit, number: int) -> tuple[Weapon, ...]:
        """What a man can shoot or throw now."""
        company, man = self.companies[unit.id], unit.men[number]
        person = company.people[number]
        if not person.has_firearm and man.load in RIFLES:
            return (self.tables.weapons[company.troops.weapon],)
        return () if man.threw else person.weapons

    def is_armed(self, unit: Unit, number: int) -> bool:
        """With a firearm."""
        return any(weapon.kind != "thrown" for weapon in self.weapons(unit, number))

    def standing(self, unit: Unit) -> list[int]:
        """The fit, from the front rank to the rear, where the leader is."""
        leader = self.leader(unit)
        people = self.companies[unit.id].people
        return sorted(unit.fit, key=lambda number: (number == leader, -people[number].rank, number))

    def person(self, who: Who) -> Person:
        return self.companies[who[0]].people[who[1]]
