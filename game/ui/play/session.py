"""One sitting at a battle: whose turn it is at the screen, what is being shown, and what the computer is doing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from game.ai.levels import HUMAN, levels
from game.ai.player import Reply, ask, carry_out, consult
from game.engine.commands import Command, Done, IllegalCommand
from game.engine.events import Event
from game.engine.steps import Decision, side_of
from game.storage.folders import saves_folder
from game.storage.games import Game
from game.storage.saves.autosave import Autosaver
from game.ui import trouble
from game.ui.brush import Action
from game.ui.play.counsel import Counsel
from game.ui.play.front import Front
from game.ui.play.hand import Hand
from game.ui.play.host import Occasion
from game.ui.play.playback import Playback
from game.ui.play.thinker import Failure, Job, Thinker

_LEAD = 24  # how many events the computer may run ahead of their showing


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    rule: str = ""


class _Revision(NamedTuple):
    """A change of standing orders that came with no command, so that the match's own undo knows nothing of it."""

    seat: str
    commands: int  # how many had been played
    before: Any


class Session:
    """It is the `Host` of every hand."""

    def __init__(self, game: Game, front: Front, confirm: Callable[[str, str, str, Action], None]) -> None:
        self.game, self.match, self.front, self._confirm = game, game.match, front, confirm
        rules = self.match.rules
        self.hands = {seat: front.hand(self, seat) for seat in rules.seats if game.players[seat] == HUMAN}
        self._playbacks = {side: Playback(self.match, side, front.duration, front.together) for side in rules.sides}
        deciding = [decision.side for decision in self.match.decisions if decision.seat in self.hands]
        self.viewer = (deciding + self.human_sides + list(rules.sides))[0]
        self.handing_to = self.viewer if self._hands_over else None
        self.recapping = False
        self.notice: Notice | None = None
        self.pressing_on: dict[str, int] = {}  # seats that wait for something to happen, and since which event
        self.autosaver = Autosaver(saves_folder())
        self._unsaved = False
        self._revisions: list[_Revision] = []
        self._thinker = Thinker()
        self._heard: Callable[[Any], None] | None = None  # what is done with the thinker's answer
        self.counsel = Counsel(self.match, lambda: self.hand, self._consult)
        self._last_log: list[Event] | None = None
        self.skipping = False
        self._prompted: Occasion | None = None
        self._hand: Hand | None = None  # the one that knows the match as it stands
        self._own_motion = False  # whether all that is being shown is the viewer's own doing, within one step
        if len(self.hands) < len(rules.seats) and self.match.decisions:
            self._thinker.start(rules.id)

    @property
    def human_sides(self) -> list[str]:
        return list(dict.fromkeys(side_of(seat) for seat in self.hands))

    @property
    def hot_seat(self) -> bool:
        """Whether both sides are at this screen, so that each can see when the other is stopped or passed by."""
        return len(self.human_sides) > 1

    @property
    def playback(self) -> Playback:
        return self._playbacks[self.viewer]

    def playback_of(self, side: str) -> Playback:
        return self._playbacks[side]

    @property
    def hand(self) -> Hand | None:
        """The viewer's, if the next decision is his and he has seen what led to it."""
        hand = self._hand
        if hand is None or hand.side != self.viewer or self.handing_to or hand.seat in self.pressing_on:
            return None
        if not hand.asks() and self._prompted != self.occasion:  # His orders are about to answer for him.
            return None
        return hand if self._own_motion or not self.playback.busy else None

    def is_asking(self, seat: str) -> bool:
        return self.hand is self.hands[seat]

    def is_pressing_on(self, seat: str) -> bool:
        return seat in self.pressing_on

    @property
    def decision(self) -> Decision | None:
        """The computer's comes first, so that it thinks while people do; then the viewer's."""
        decisions = sorted(self.match.decisions, key=lambda d: (d.seat in self.hands, d.side != self.viewer))
        return decisions[0] if decisions else None

    @property
    def occasion(self) -> Occasion:
        """It stays the same while one decision is answered, however many commands that takes."""
        return self.match.turn, self.decision

    @property
    def over(self) -> bool:
        return not self.match.decisions and not self.playback.busy

    @property
    def waiting(self) -> bool:
        """Whether nothing will change until the player acts."""
        at_leisure = self.hand is not None and not self.playback.busy and not self.counsel.thinking
        return bool(self.handing_to) or self.over or at_leisure

    def update(self, seconds: float) -> Event | None:
        """Returns the event whose showing has just begun, if one has."""
        if self.handing_to:
            return None
        if self.skipping:
            self.playback.catch_up()
        begun = self.playback.advance(seconds)
        self.recapping = self.recapping and self.playback.busy
        if self._heard and (reply := self._thinker.poll()):
            self._heard(reply)
        elif decision := self.decision:
            if decision.seat in self.hands:
                self._await(self.hands[decision.seat])
            else:
                self._think(decision.seat)
        elif self.over and self.playback.log is not self._last_log:
            self._last_log = self.playback.log = self.front.last_log(self.match.events, self.viewer)
        return begun

    def orders(self, seat: str) -> Any:
        return self.match.orders[seat]

    def keep_orders(self, seat: str, orders: Any) -> None:
        """With nothing played, saved or shown afresh."""
        self.match.orders[seat] = orders

    def give(self, seat: str, commands: Sequence[Command], orders: Any = None) -> bool:
        """Plays the commands, then keeps the orders. One Undo takes back both. False if a command is refused."""
        self.notice = None
        before, hand, accepted = self.decision, self.hands[seat], True
        live = self.is_asking(seat)
        if live and not commands and orders not in (None, self.orders(seat)):
            self._revisions.append(_Revision(seat, len(self.match.history), self.orders(seat)))
        try:
            for number, command in enumerate(commands):
                self.match.play(seat, command, join=number > 0)
            if orders is not None:
                self.keep_orders(seat, orders)
        except IllegalCommand as refusal:
            self.say(seat, refusal.reason, refusal.rule)
            accepted = False
        self._changed()
        if self.decision and self.decision.seat == seat:
            self._take_up(hand)
            self._own_motion = live and self.decision == before and Done() not in commands
        return accepted

    def say(self, seat: str, text: str, rule: str = "") -> None:
        if side_of(seat) == self.viewer:
            self.notice = Notice(text, rule)

    def confirm(self, title: str, question: str, answer: str, action: Action) -> None:
        """Puts a question to the player, and does the action if he gives the named answer."""
        self._confirm(title, question, answer, action)

    @property
    def can_undo(self) -> bool:
        return self.hand is not None and (self._just_revised(self.hand) or self.match.can_undo(self.hand.seat))

    def undo(self) -> None:
        if (hand := self.hand) and self._just_revised(hand):
            self.keep_orders(hand.seat, self._revisions.pop().before)
            self.give(hand.seat, ())
        elif hand and self.can_undo:
            self.match.undo(hand.seat)
            self._take_up(hand)
            while not hand.asks() and self.match.can_undo(hand.seat):
                self.match.undo(hand.seat)
                self._take_up(hand)
            self._revisions = [each for each in self._revisions if each.commands <= len(self.match.history)]
            self.counsel.dismiss()
            self.notice, self._prompted = None, self.occasion
            self.playback.take_back()
            self._unsaved = True

    def press_on(self, first: Action | None = None) -> None:
        """Presses the main button, or does `first`, and goes on pressing it until something happens."""
        if (hand := self.hand) and (action := first or hand.main().action):
            since, given = len(self.match.events), len(self.match.history)
            action()
            if len(self.match.history) > given:
                self.pressing_on[hand.seat] = since

    def leave_to_orders(self) -> None:
        """The player has finished with a decision that will need more commands, after others have had their say."""
        self._prompted = None

    def stop(self) -> None:
        self.pressing_on = {seat: since for seat, since in self.pressing_on.items() if side_of(seat) != self.viewer}

    def skip(self) -> None:
        """Shows nothing more until somebody at the screen must decide."""
        self.skipping = self.hand is None
        self.playback.catch_up()

    def take_over(self) -> None:
        """The next player has the screen, and is shown what his side has seen since he left it."""
        if self.handing_to:
            self.viewer, self.handing_to = self.handing_to, None
            self.recapping = self.playback.busy

    def reseat(self, players: Mapping[str, str]) -> None:
        """Hands seats to the computer, or takes them back. A seat that changes hands loses its standing orders."""
        rules, changed = self.match.rules, [seat for seat in players if players[seat] != self.game.players[seat]]
        if not changed:
            return
        if self._thinker.thinking:
            self._thinker.close()
        self.game.players |= players
        self.match.orders |= {seat: rules.orders_type() for seat in changed}
        people = (seat for seat in rules.seats if self.game.players[seat] == HUMAN)
        for hand in self.hands.values():
            hand.spreader.clear()
        self.hands = {seat: self.hands.get(seat) or self.front.hand(self, seat) for seat in people}
        self.pressing_on, self._revisions, self._prompted, self.skipping = {}, [], None, False
        if self.hands and self.viewer not in self.human_sides:
            self.viewer, self.notice = self.human_sides[0], None
            self.playback.reset()
        self._changed()

    def autosave(self) -> None:
        """If anything has changed. It is for the end of a frame, since the writing slows any work beside it."""
        if self._unsaved:
            self._unsaved = False
            self.autosaver.save(self.game)

    def close(self) -> None:
        self.autosave()
        for hand in self.hands.values():
            hand.spreader.clear()
        self._thinker.close()
        self.autosaver.release()

    @property
    def _hands_over(self) -> bool:
        return self.hot_seat and self.match.keeps_secrets

    def _just_revised(self, hand: Hand) -> bool:
        return any(
            (last.seat, last.commands) == (hand.seat, len(self.match.history)) for last in self._revisions[-1:]
        )

    def _changed(self) -> None:
        self._hand, self._own_motion = None, False
        self.counsel.dismiss()
        self._unsaved = self._unsaved or bool(self.match.history)

    def _take_up(self, hand: Hand) -> None:
        hand.refresh(self.match.view(hand.side))
        self._hand = hand

    def _await(self, hand: Hand) -> None:
        if self._hand is not hand:
            self._take_up(hand)
        if self.playback.busy:
            return
        if self._passes(hand) and (action := hand.main().action):
            action()
            return
        self.pressing_on.pop(hand.seat, None)
        self._prompted = self.occasion
        self.skipping = False
        if hand.side != self.viewer:
            self.notice = None
            if self._hands_over:
                self.handing_to = hand.side
            else:
                self.viewer = hand.side
                self.playback.reset()
        self.counsel.resume()

    def _passes(self, hand: Hand) -> bool:
        """Whether the decision is one that the player has left to his standing orders."""
        if self._prompted == self.occasion:  # Once he is asked, changing his orders does not answer for him.
            return False
        if not hand.asks():
            return True
        since = self.pressing_on.get(hand.seat)
        if since is None or not hand.quiet():
            return False
        return not any(self.front.stirs(event, hand.side) for event in self.match.seen_by(hand.side, since))

    def _have_thought(self, job: Job, seat: str, heard: Callable[[Any], None]) -> None:
        """In the other process. `heard` is given what the job returns, or a `Failure`."""
        if self._thinker.thinking:
            self._thinker.close()
        self._heard = heard
        self._thinker.ask(job, ask(self.match, seat))

    def _consult(self, job: Job, seat: str, heard: Callable[[Any], None]) -> None:
        """Advice is drawn on the battle as it stands."""
        self.notice = None
        self.playback.catch_up()
        self._have_thought(job, seat, heard)

    def _think(self, seat: str) -> None:
        if not self._thinker.thinking and self.playback.backlog < _LEAD:
            player = levels(self.match.rules.id)[self.game.players[seat]]
            self._have_thought(partial(consult, player), seat, partial(self._answer, seat))

    def _answer(self, seat: str, reply: Reply | Failure) -> None:
        if not isinstance(reply, Failure):
            try:
                carry_out(self.match, seat, reply)
            except IllegalCommand as refusal:
                reply = Failure(f"The computer player gave the command {reply[0]}, which was refused: {refusal}")
        if isinstance(reply, Failure):
            log = trouble.note(reply.details)
            where = f"; see {log.name}" if log else ""
            self.notice = Notice(f"The computer player failed, and a plain legal move was made for it{where}.")
            offers = self.match.offers(seat)
            carry_out(self.match, seat, Reply(Done() if Done() in offers else offers[0], {}))
        self._changed()
