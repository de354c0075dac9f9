"""The rules of ford.md: two seats a side, sealed orders, a secret roll, and a reaction inside another's move."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from game.boards.zones import ZoneBoard
from game.engine import codec
from game.engine.checks import Check, Modifier, Table, modifiers
from game.engine.commands import Command, Done, require
from game.engine.rules import Result, Rules
from game.engine.scenario import Model, Scenario
from game.engine.steps import Automatic, Choice, Position, Step, finish, side_of

SCENARIO = Path(__file__).with_suffix(".toml")
RED, BLUE = "red", "blue"
SEATS = ("red.van", "red.rear", "blue.van", "blue.rear")
AMBUSH = Check("FO-3", Table("none", ((4, "ambush"),)), stream="ambush")
PACES = 2


class Tunables(Model):
    turns: int = 4


class FordScenario(Scenario):
    tunables: Tunables = Tunables()
    men: int


@dataclass(frozen=True, slots=True)
class Seal(Command):
    kind: ClassVar[str] = "seal"
    bold: bool


@dataclass(frozen=True, slots=True)
class March(Command):
    kind: ClassVar[str] = "march"
    to: str


@dataclass(frozen=True, slots=True)
class Volley(Command):
    kind: ClassVar[str] = "volley"


@dataclass(frozen=True, slots=True)
class Orders:
    hold_fire: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    section: str
    men: int
    bold: bool = False
    paces: int = 0
    fired: bool = False


@dataclass(slots=True, kw_only=True)
class State(Position):
    columns: dict[str, Column]
    sealed: dict[str, bool | None] = field(default_factory=dict)  # in a view, None for the enemy's
    ambush: bool | None = False  # in Red's view, None
    ford_tried: bool = False

    def change(self, seat, **changes):
        self.columns[seat] = replace(self.columns[seat], **changes)

    def hit(self, seat):
        self.change(seat, men=self.columns[seat].men - 1)

    def standing(self, *seats):
        return [seat for seat in seats if self.columns[seat].men]


def volley_check(firer, target):
    bold = Modifier(+1, "bold", "FO-6") if firer.bold else None
    wary = None if target.bold else Modifier(-1, "wary target", "FO-6")
    return Check("FO-6", Table("miss", ((8, "kill"),)), modifiers(bold, wary), dice=2)


class Ford(Rules):
    id = "ford"
    sides = (RED, BLUE)
    seats = SEATS
    sequence_rule = "FO-1"
    scenario_type = FordScenario
    orders_type = Orders

    def __init__(self, scenario, plan):
        self.scenario = scenario
        self.board = ZoneBoard(plan)
        self.places = {shape.text("role"): name for name, shape in self.board.zones.items()}
        self.steps = {
            "new_turn": Automatic(self._new_turn),
            "orders": Choice(_unsealed, lambda state, seat: "Bold or wary?", {Seal: _seal}, sealed=True),
            "open_orders": Automatic(_open_orders),
            "lay_ambush": Automatic(_lay_ambush),
            "move": Choice(_named, lambda state, seat: "March, or halt.", {March: self._march, Done: finish}),
            "react": Choice(_named, _ask_to_fire, {Volley: _volley, Done: finish}),
        }

    def start(self):
        columns = {seat: Column(self.places[side_of(seat)], self.scenario.men) for seat in SEATS}
        return State(columns=columns, stack=[Step("new_turn")])

    def copy(self, state):
        return replace(state, stack=list(state.stack), columns=dict(state.columns), sealed=dict(state.sealed))

    def dump(self, state):
        return codec.dump(State, state)

    def load(self, data):
        state = codec.load(State, data)
        if set(state.columns) != set(SEATS) or any(step.name not in self.steps for step in state.stack):
            raise ValueError("its columns or steps are not those of the Ford")
        return state

    def view(self, state, side):
        view = self.copy(state)
        view.sealed = {seat: bold if side_of(seat) == side else None for seat, bold in state.sealed.items()}
        view.ambush = state.ambush if side == BLUE else None
        return view

    def imagine(self, view, rng):
        state = self.copy(view)
        state.sealed = {seat: rng.random() < 0.5 if bold is None else bold for seat, bold in view.sealed.items()}
        if view.ambush is None:
            state.ambush = view.step in ("move", "react") and not view.ford_tried and rng.random() < 0.5
        return state

    def scenes(self, state):
        scene = {f"column/{seat}": (each.section, each.men, each.bold) for seat, each in state.columns.items()}
        return {RED: scene, BLUE: scene | {"ambush": ()} if state.ambush else scene}

    def offers(self, view, seat):
        if view.step == "orders":
            return [Seal(bold=True), Seal(bold=False)]
        if view.step == "react":
            return [Volley(), Done()]
        column = view.columns[seat]
        return [*(March(to) for to in self._beside(column.section) if column.paces < PACES), Done()]

    def result(self, state):
        lead = sum(each.men if side_of(seat) == RED else -each.men for seat, each in state.columns.items())
        winner = None if lead == 0 else RED if lead > 0 else BLUE
        return Result(winner, lead, f"{winner} wins" if winner else "a draw")

    def keeps_secrets(self, state):
        return True

    def _beside(self, section):
        return [link.beyond(section) for link in self.board.links.values() if section in link.ends]

    def _new_turn(self, state, umpire):
        state.ambush = state.ford_tried = False
        if state.turn == self.scenario.tunables.turns:
            umpire.report("verdict", self.result(state).verdict, "FO-7")
            return
        state.turn += 1
        for seat in SEATS:
            state.change(seat, paces=0, fired=False)
        moves = [Step("move", (seat,)) for seat in SEATS]
        state.push(Step("orders"), Step("open_orders"), Step("lay_ambush"), *moves, Step("new_turn"))
        umpire.report("turn", f"Turn {state.turn}", "FO-1")

    def _march(self, state, command, umpire):
        seat = umpire.seat
        column = state.columns[seat]
        state.change(seat, section=command.to, paces=column.paces + 1)  # first, so that a refusal must undo it
        require(column.paces < PACES, "The column has gone far enough.", "FO-4")
        require(command.to in self._beside(column.section), "No road leads there.", "FO-4")
        umpire.report("move", f"{seat} marches", "FO-4", side=side_of(seat), section=command.to)
        if side_of(seat) == RED and command.to == self.places["ford"] and not state.ford_tried:
            _try_ford(state, seat, umpire)
        enemies = [other for other in SEATS if side_of(other) != side_of(seat) and not state.columns[other].fired]
        state.push(*(Step("react", (each, seat)) for each in enemies if state.columns[each].section == command.to))


def _unsealed(state):
    return [seat for seat in state.standing(*SEATS) if seat not in state.sealed]


def _named(state):
    """The first seat that the step names, while all that it names have men."""
    seats = state.stack[-1].args
    return seats[:1] if len(state.standing(*seats)) == len(seats) else ()


def _ask_to_fire(state, seat):
    return f"Fire on {state.stack[-1].args[1]}?"


def _seal(state, command, umpire):
    side = side_of(umpire.seat)
    state.sealed[umpire.seat] = command.bold
    umpire.report("seal", f"{umpire.seat} seals its order", "FO-2", side=side, seen_by=(side,), bold=command.bold)


def _open_orders(state, umpire):
    for seat, bold in state.sealed.items():
        state.change(seat, bold=bold)
    state.sealed = {}
    umpire.reveal()
    umpire.report("orders", "The orders are opened", "FO-2")


def _lay_ambush(state, umpire):
    roll = umpire.roll(AMBUSH)
    state.ambush = roll.outcome == "ambush"
    umpire.report("ambush", "Blue looks for cover", "FO-3", side=BLUE, roll=roll, seen_by=(BLUE,))


def _try_ford(state, seat, umpire):
    state.ford_tried = True
    umpire.reveal()  # whether or not anyone is there
    if state.ambush:
        state.ambush = False
        state.hit(seat)
        umpire.report("sprung", f"{seat} is ambushed", "FO-3", side=BLUE)


def _volley(state, command, umpire):
    firer, target = state.stack.pop().args
    roll = umpire.roll(volley_check(state.columns[firer], state.columns[target]))
    state.change(firer, fired=True)
    if roll.outcome == "kill":
        state.hit(target)
    umpire.report("volley", f"{firer} fires on {target}", "FO-6", side=side_of(firer), roll=roll)
