"""A side of the ambush under the mouse: what is selected, and what is pointed at."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.commands import Command, Done
from game.rules.silver_train import ranks
from game.rules.silver_train.commands import Detach
from game.rules.silver_train.orders import parties
from game.rules.silver_train.orders.carrying_out import brought_up_to_date
from game.rules.silver_train.orders.proposal import Proposal
from game.rules.silver_train.orders.standing import Errand, Orders, Task
from game.rules.silver_train.scene import scene_of
from game.rules.silver_train.state import FULL_PACE, NOBODY, SPANISH, Deed, State
from game.ui.brush import Point
from game.ui.play.facing import FacingHand, Pivot, snapped
from game.ui.play.hand import remembered
from game.ui.play.host import Host
from game.ui.play.intent import Intent
from game.ui.play.labels import Labels
from game.ui.play.marks import Mark
from game.ui.play.proposing import ProposingHand
from game.ui.silver_train import describing, foresight
from game.ui.silver_train.layout import Layout
from game.ui.silver_train.mode import Mode, Pointed
from game.ui.silver_train.previews import Preview, preview


class Picking(Enum):
    """Single figures, in place of groups."""

    PARTY = auto()
    TARGET = auto()


class TrainHand(FacingHand, ProposingHand[Proposal]):
    view: State
    layout: Layout
    orders: Orders
    mode: Mode

    def __init__(
        self, session: Host, seat: str, modes: Mapping[str, Callable[["TrainHand"], Mode]], labels: Labels
    ) -> None:
        super().__init__(session, seat)
        self._modes, self._labels = modes, labels
        self.picking: Picking | None = None
        self.party: tuple[int, ...] = ()  # the men picked for a detachment
        self.shows_lost_ground = False
        self._turn = -1
        self._seen: State | None = None
        self._previews: dict[Errand, Preview] = {}

    @property
    def groups(self) -> list[int]:
        return [group.id for group in self.view.groups_of(self.side)]

    def own_pieces(self) -> Iterable[int]:
        return self.groups

    def errands(self, groups: Iterable[int]) -> list[Errand]:
        return [self.orders.errand(self.view.terms, group) for group in groups]

    def refresh(self, view: State) -> None:
        if view != self._seen:  # Most clicks change only the standing orders.
            self._seen, self._previews = view, {}
            self.view, self.layout = view, Layout(view.terms, scene_of(view, self.side))
            self.tabletop = view.terms.forest
        if view.turn != self._turn:
            self._turn = view.turn
            self.session.keep_orders(self.seat, brought_up_to_date(view, self.side, self.orders))
        self.select(group for group in self.chosen if group in view.groups)
        self.mode = self._modes[view.step](self)

    def standing_previews(self) -> dict[int, Preview]:
        """What each group's order would come to. Only those that have changed are worked out afresh."""
        known = self._previews
        self._previews = {each: known.get(each) or preview(self.view, each) for each in self.errands(self.groups)}
        return {errand.group: seen for errand, seen in self._previews.items()}

    def select(self, pieces: Iterable[int], *, adding: bool = False) -> None:
        self.picking, self.party = None, ()
        super().select(pieces, adding=adding)

    def pick(self, picking: Picking | None, party: Iterable[int] = ()) -> None:
        self.picking, self.party = picking, tuple(sorted(party))
        self.forget()

    def show_lost_ground(self) -> None:
        self.shows_lost_ground = not self.shows_lost_ground
        self.forget()

    def draft(self) -> Proposal:
        return Proposal(self.view, self.orders, self.side)

    def assign(self, errands: Iterable[Errand]) -> None:
        self.revise(self.orders.with_errands(errands))

    def carry_out(self, proposal: Proposal) -> None:
        """Whoever was selected stays so, or the party that has been detached."""
        before, chosen = self.groups, self.chosen
        if proposal.commands or not self.does_something(proposal):
            super().carry_out(proposal)
            self.select([g for g in self.groups if g not in before] or [g for g in chosen if g in self.groups])
        else:
            self.revise(proposal.orders)

    def seal(self, commands: Sequence[Command]) -> None:
        self.select(())
        self.command(*commands)

    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        return foresight.foresee(self, commands)

    def heeding(self, commands: Sequence[Command]) -> Orders:
        """Old paths no longer start where they stand. Silver that is set going keeps going in later turns."""
        draft = self.draft()
        for command in commands:
            if isinstance(command, Detach):
                parties.detach(draft, command.men)
            elif not isinstance(command, Done):
                draft.attempt(command)
        after, onward = draft.state, Task.MARCH if self.side == SPANISH else Task.MAKE_OFF
        for group in (each.id for each in after.groups_of(self.side)):
            errand, order = draft.errand(group)._replace(path=()), after.orders.get(group)
            going = order.deed is Deed.MOVE if order else group not in self.groups
            if going and after.held_by(*after.members(group)) and errand.task is not Task.MAKE_OFF:
                errand = errand._replace(task=onward, pace=FULL_PACE)
            draft.assign(errand)
        return draft.orders

    @property
    def second_moves_on(self) -> bool:
        return True

    def at_ease(self) -> bool:
        """Never in hot-seat, where passing a turn by would tell the other player something."""
        return not self.session.hot_seat and self.mode.quiet()

    @property
    def selected(self) -> frozenset[str]:
        if self.picking is Picking.PARTY:
            return frozenset(f"figure/{man}" for man in self.party)
        return frozenset(f"group/{group}" for group in self.chosen)

    def cancel(self) -> bool:
        had = bool(self.chosen)
        self.select(self.chosen if self.picking else ())
        return had

    def pivot(self, piece: int) -> Pivot | None:
        return None if self.picking else self.mode.pivot(piece)

    def turn_intent(self, piece: int, facing: int) -> Intent:
        return self.mode.facing(piece, facing)

    def _pointed(self, place: Point, *, adding: bool = False) -> Pointed:
        """A label stands for its group, which may be lost in a crowd."""
        spot, labelled = snapped(self.tabletop.spot(place)), self._labels.piece_at(place)
        figure = self.layout.figure_at(place, 2 * self.grain)
        if labelled in self.layout.bands and not self.picking and not figure:
            return Pointed(self.layout.bands[labelled][0].at, None, labelled, adding)
        return Pointed(spot, figure, self.layout.group_of(figure) if figure else NOBODY, adding)

    def place_intent(self, place: Point, adding: bool, dragging: bool) -> Intent:
        spot = self.tabletop.spot(place)
        pointed = self._pointed(place, adding=adding)
        return self._intent(Pointed(spot, adding=adding) if dragging and pointed.group in self.groups else pointed)

    @remembered
    def _intent(self, pointed: Pointed) -> Intent:
        if pointed.group in self.groups and not self.picking:
            return describing.intent(self, pointed, partial(self.select, [pointed.group], adding=pointed.adding))
        return (self.chosen and self.mode.intent(pointed)) or describing.intent(self, pointed, self.cancel)

    def centre_of(self, piece: int) -> Point:
        return self.layout.place(ranks.middle(self.layout.bands[piece]))

    def own_at(self, place: Point) -> int | None:
        group = self._pointed(place).group
        return group if group in self.groups and not self.picking else None

    def box(self, area: FRect, *, adding: bool) -> None:
        if self.picking is Picking.PARTY:
            men = [
                man.id for man in self.view.members(self.chosen[0]) if area.collidepoint(self.layout.place(man.at))
            ]
            self.pick(self.picking, {*men, *(self.party if adding else ())})
        else:
            super().box(area, adding=adding)
