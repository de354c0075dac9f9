"""Close combat (BA-20, BA-28 to BA-31, BA-40). Everyone in it is face up."""

from collections.abc import Collection, Mapping, Sequence

from game.boards.table import along, heading, shifted
from game.engine.names import is_plural
from game.engine.umpire import Umpire
from game.rules.baler import alarm, casualties, duels, flight, litter, marching, nerve, telling
from game.rules.baler.routes import Pace
from game.rules.baler.state import OUTDOORS, Charge, Fate, Kind, Load, Piece, State, Who, side_of_piece
from game.wording import capitalised, counted, listed

_RECOIL_DICE = 2  # for chargers who will not close (BA-28)
_FATES = {duels.KILLED: Fate.KILLED, duels.WOUNDED: Fate.WOUNDED, duels.TAKEN: Fate.PRISONER}


def close_combat(state: State, umpire: Umpire) -> None:
    """In the order of the first charges (BA-28)."""
    state.phase, state.card, noisy = "close_combat", None, False
    placed = {piece.id: piece.at for piece in state.pieces.values()}
    for goal in dict.fromkeys((each.target, each.building) for each in state.charges if each.reached):
        unmoved = {piece.id for piece in state.pieces.values() if placed[piece.id] == piece.at}
        charges = [
            each for each in state.charges if (each.target, each.building) == goal and each.charger in unmoved
        ]
        if charges:
            noisy |= _Combat(state, charges, _defenders(state, charges[0], unmoved, umpire), umpire).fight()
    if noisy:
        alarm.sound(state, umpire, "The noise of the fight has been heard.", loud=False)
    litter.notice(state, umpire)


def _defenders(state: State, charge: Charge, unmoved: Collection[int], umpire: Umpire) -> list[Piece]:
    """Every enemy in the building whose door was reached, or else the target, if no earlier fight has moved it."""
    if charge.target is None:
        foes = [each.id for each in state.within(charge.building) if each.side != side_of_piece(charge.charger)]
    else:
        foes = [charge.target] if charge.target in unmoved else []
    for number in foes:  # A marker may have slipped in since the door was reached.
        alarm.turn_up(state, number, umpire)
    return [state.pieces[number] for number in foes if number in state.pieces]


class _Combat:
    def __init__(self, state: State, charges: Sequence[Charge], defenders: Sequence[Piece], umpire: Umpire) -> None:
        self.state, self.umpire, self.building = state, umpire, charges[0].building
        self.chargers, self.defenders = [state.pieces[charge.charger] for charge in charges], defenders
        self.taken: list[Who] = []

    def fight(self) -> bool:
        """Whether it was heard: it is, unless a lone man loses his first duel (BA-20)."""
        state, umpire = self.state, self.umpire
        if not self.defenders:
            self._take_ground(self.chargers, None)
            return False
        names = [
            listed(telling.within_sentence(telling.name(state, each)) for each in side)
            for side in (self.chargers, self.defenders)
        ]
        ground = self.defenders[0]
        text = capitalised(f"{names[0]} against {names[1]}")
        umpire.report("combat", text, "BA-28", side=self.chargers[0].side, x=ground.x, y=ground.y)
        closing = [piece for piece in self.chargers if self._closes(piece, ground)]
        if not closing:
            return True
        standing = [piece for piece in self.defenders if self._stands(piece, closing)]
        won, first_duel_won = self._duels(closing, standing) if standing else (True, False)
        self._settle(*((closing, standing) if won else (standing, closing)))
        if won:
            self._take_ground(closing, ground)
        return ground.kind is Kind.CARD or not first_duel_won

    def _closes(self, piece: Piece, ground: Piece) -> bool:
        """BA-28."""
        state, town = self.state, self.state.terms.town
        if nerve.passes(state, self.umpire, piece, "charge", "closes", "will not close"):
            return True
        litter.take_up_wounded(state, piece)
        pace = Pace(_RECOIL_DICE, laden=state.units[piece.unit].carrying(Load.WOUNDED) > 0)
        far, roll = marching.roll_inches(state, piece, pace, self.umpire, "BA-28")
        back = town.detours.step_out(town.inland(shifted(piece.at, heading(ground.at, piece.at), far)))
        path = along(town.detours.path(piece.at, back) or (piece.at,), far)
        marching.travel(state, piece, path, self.umpire, "falls back", "BA-28", roll, facing=piece.facing)
        return False

    def _stands(self, piece: Piece, closing: Sequence[Piece]) -> bool:
        """BA-28."""
        state, unit = self.state, self.state.units[piece.unit]
        if (
            unit.asleep
            or unit.routed
            or nerve.passes(state, self.umpire, piece, "stand", "stands to fight", "will not stand")
        ):
            return True
        if piece.kind is Kind.CARD:
            flight.rout(state, piece.id, self.umpire)
        else:
            flight.surrender(state, piece.id, self._largest(closing), self.umpire)
        return False

    def _largest(self, pieces: Sequence[Piece]) -> Piece:
        return max(pieces, key=lambda piece: (len(self.state.units[piece.unit].fit), -piece.unit))

    def _duels(self, chargers: Sequence[Piece], defenders: Sequence[Piece]) -> tuple[bool, bool]:
        """Whether the chargers won the fight, and whether they won its first duel (BA-29)."""
        state, pieces = self.state, {each.unit: each for each in (*chargers, *defenders)}
        out, results = set[Who](), list[bool]()
        while True:
            ours, theirs = (
                [who for who in duels.line_up(state, side) if who not in out] for side in (chargers, defenders)
            )
            if not ours or not theirs:
                return bool(ours), results[0]
            for one, other in zip(ours, theirs, strict=False):
                loser = self._duel(one, other, pieces)
                out.add(loser)
                results.append(loser == other)

    def _duel(self, charger: Who, defender: Who, pieces: Mapping[int, Piece]) -> Who:
        """Returns the loser, who has met his fate (BA-29, BA-30). `pieces` are by unit."""
        state, umpire = self.state, self.umpire
        check = duels.check(state, pieces[charger[0]], charger[1], pieces[defender[0]], defender[1])
        while (roll := umpire.roll(check)).outcome == duels.TIES:
            pass
        winner, loser = (charger, defender) if roll.outcome == duels.WINS else (defender, charger)
        piece = pieces[loser[0]]
        fate = umpire.roll(duels.fate(state, piece))
        if fate.outcome in _FATES:
            casualties.fall(state, piece, loser[1], _FATES[fate.outcome])
        if fate.outcome == duels.TAKEN:
            self.taken.append(loser)
        text = capitalised(f"{state.terms.person(winner).name} beats {state.terms.person(loser).name}")
        note, side = f"{fate.outcome} on a {fate.dice[0]}", pieces[winner[0]].side
        umpire.report(
            "duel", text, "BA-29", note=note, side=side, roll=roll, x=piece.x, y=piece.y, fate=fate.outcome
        )
        return loser

    def _settle(self, winners: Sequence[Piece], losers: Sequence[Piece]) -> None:
        """BA-31, BA-40."""
        state, umpire, captor = self.state, self.umpire, self._largest(winners)
        held = [who for who in self.taken if state.terms.companies[who[0]].side != captor.side]
        litter.set_fate(state, [who for who in self.taken if who not in held], Fate.FREED)
        state.put(state.units[captor.unit]._replace(prisoners=(*state.units[captor.unit].prisoners, *held)))
        for piece in (*winners, *losers):
            alarm.wake(state, piece)
        holds = "They hold" if is_plural(telling.name(state, captor)) else "It holds"
        note = f"{holds} {counted(len(held), 'prisoner')}." if held else ""
        telling.tell(state, umpire, captor, "won", "wins the fight", "BA-31", note=note)
        for piece in (*winners, *losers):
            casualties.clear_away(state, piece.id, umpire)
        for piece in (piece for piece in losers if piece.id in state.pieces):
            flight.rout(state, piece.id, umpire)

    def _take_ground(self, winners: Sequence[Piece], ground: Piece | None) -> None:
        """BA-31."""
        state = self.state
        for place, piece in enumerate(state.pieces[each.id] for each in winners if each.id in state.pieces):
            if self.building != OUTDOORS:
                marching.enter(state, piece.id, self.building, self.umpire, "goes", "BA-31")
            elif ground and not place:
                path = state.terms.town.detours.path(piece.at, state.terms.town.detours.step_out(ground.at))
                marching.travel(
                    state, piece, path or (piece.at,), self.umpire, "presses on", "BA-31", None, facing=piece.facing
                )
