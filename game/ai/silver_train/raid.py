"""The raiders once the ambush is sprung: stopping the mules, and getting them away."""

from typing import NamedTuple

from game.ai.silver_train import ground, odds
from game.ai.silver_train.doctrine import Stance
from game.ai.silver_train.outlook import USUAL_REACH, Outlook, Party, gap, nearest, within
from game.ai.silver_train.plans import Role
from game.ai.silver_train.tactics import ANYWHERE, Tactics, by_habit, fire, move
from game.boards.table import INCH, Spot, along, distance, heading, shifted
from game.rules.silver_train import shots
from game.rules.silver_train.orders.standing import Task
from game.rules.silver_train.state import Figure, Formation, Order

_STANDOFF = 5 * INCH  # from which shooters take on a halted enemy
_CALL = 28 * INCH  # from which an idle group joins a fight
_FORESIGHT = 7  # turns
_LAST_TURNS = 8  # in which they no longer wait for the enemy to move first


class Meeting(NamedTuple):
    turns: int
    spot: Spot
    moving: bool  # the silver is on its way there; otherwise it stands


class Raid:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.forest, self.tactics = outlook, outlook.forest, Tactics(outlook)

    def orders(self) -> list[Order]:
        choose = self._weighed if self.outlook.doctrine.weighs else self._plain
        return [choose(party) for party in sorted(self.outlook.parties, key=lambda each: len(each.men))]

    def _plain(self, party: Party) -> Order:
        if party.loads:
            return by_habit(self.outlook, party, Task.MAKE_OFF)
        shoots = shots.fields_of(self.outlook.view, party.id)
        return by_habit(self.outlook, party, Task.FIRE if shoots else Task.SEIZE)

    def _weighed(self, party: Party) -> Order:
        if party.loads and not party.engaged:
            return by_habit(self.outlook, party, Task.MAKE_OFF)
        tactics = self.tactics
        order = tactics.at_hand(party) or self._head_off(party) or tactics.glean(party, ANYWHERE)
        return order or self._support(party) or self._search(party)

    def _head_off(self, party: Party) -> Order | None:
        """Makes for the first place at which it can meet any of the enemy's silver, but not into his muskets."""
        outlook, view = self.outlook, self.outlook.view
        meetings = [found for load in outlook.prey if (found := self._meeting(party, load))]
        if not meetings:
            return None
        meeting = min(meetings)
        path, stance = outlook.route(party, meeting.spot), outlook.doctrine.stance
        if stance is Stance.HALT and gap(party.head, outlook.foes) < 2 * USUAL_REACH:
            return fire(party)
        if not meeting.moving and stance is not Stance.RUSH:
            time_in_hand = view.turn < outlook.terms.tunables.turn_limit - _LAST_TURNS
            first_move = along((party.head, *path), self.outlook.jungle_pace)[-1]
            if time_in_hand and not party.hidden and odds.danger(outlook, first_move) > 1:
                return fire(party)
            if party.role is Role.SHOT and outlook.foes and not view.raining:
                foe = nearest(party.head, outlook.foes)
                if INCH < distance(foe.at, party.head) - _STANDOFF < 1.5 * self.outlook.jungle_pace:
                    path = (self.forest.clamped(shifted(foe.at, heading(foe.at, party.head), _STANDOFF)),)
        if distance(party.head, path[-1]) < INCH:
            return fire(party)
        return move(party, path, Formation.LINE if len(path) == 1 else Formation.FILE)

    def _meeting(self, party: Party, load: Figure) -> Meeting | None:
        """Distances are in lengths of trail, on which a man goes twice as fast as in the jungle."""
        ahead, trail = self.outlook.forecast[load.id], self.forest.nearest_major(load.at)
        if not ahead.moved:
            return Meeting(
                round(0.75 * distance(party.head, load.at) / self.outlook.jungle_pace), load.at, moving=False
            )
        line, pace = trail.onward(load.at), distance(load.at, ahead.at)
        if trail.gap(load.at) > 0:
            line = load.at, self.forest.clamped(shifted(load.at, heading(load.at, ahead.at), _FORESIGHT * pace))
        joins = trail.onward(party.head)[0]
        for turns in range(1, _FORESIGHT + 1):
            spot = along(line, pace * (turns + self.outlook.age(load)))[-1]
            by_trail = 2 * distance(party.head, joins) - trail.breadth / 2 + 1.1 * distance(joins, spot)
            if min(2 * distance(party.head, spot), by_trail) <= 2 * self.outlook.jungle_pace * turns + INCH:
                return Meeting(turns, spot, moving=True)
            if spot == line[-1]:
                break
        return None

    def _support(self, party: Party) -> Order | None:
        """With no silver to head off, it goes for the enemy who are near any that may yet be won or lost."""
        outlook = self.outlook
        stakes = [*outlook.loose, *outlook.prey, *(load for each in outlook.parties for load in each.loads)]
        foes = [foe for foe in within(outlook.foes, party.head, _CALL) if gap(foe.at, stakes) < _CALL / 2]
        if not foes or outlook.is_lost(party):
            return None
        foe = outlook.forecast[nearest(party.head, foes).id]
        shoots = party.role is Role.SHOT and not outlook.view.raining
        goal = self.forest.clamped(shifted(foe.at, heading(foe.at, party.head), _STANDOFF)) if shoots else foe.at
        return move(party, [goal], Formation.LINE) if distance(party.head, goal) > INCH else None

    def _search(self, party: Party) -> Order:
        """With no silver in reach, it goes west between the trails to listen for any that is unaccounted for."""
        outlook = self.outlook
        goal = ground.midway(
            self.forest, max(party.head[0] - 2 * self.outlook.jungle_pace, 2 * self.outlook.jungle_pace)
        )
        wanted = (
            outlook.unheard() and not outlook.prey and distance(party.head, goal) > self.outlook.jungle_pace / 2
        )
        return move(party, [goal]) if wanted and not outlook.is_lost(party) else fire(party)
