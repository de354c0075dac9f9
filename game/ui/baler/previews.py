"""What a movement order would come to: its path, its dice, and the chances on the way."""

import math
from itertools import starmap
from typing import TYPE_CHECKING

from game.boards.table import INCH, Spot, along, length
from game.boards.table.bearings import facing_towards
from game.engine.commands import IllegalCommand
from game.rules.baler import duels, nerve, routes, telling
from game.rules.baler.commands import March
from game.rules.baler.orders import errands, forecast
from game.rules.baler.orders.standing import Errand, Orders
from game.rules.baler.state import OUTDOORS, Piece, State
from game.ui.baler.marks import Arc, Badge, Shadow
from game.ui.blocks import Block, Card, Divider, Factor, Odds, Words
from game.ui.play.marks import Arrow, Mark
from game.ui.play.spreading import pause
from game.ui.theme import VERMILION
from game.ui.widgets import ASIDE, WARNING, percent
from game.wording import capitalised, counted

if TYPE_CHECKING:
    from game.ui.baler.hand import BalerHand


def path_of(view: State, orders: Orders, errand: Errand) -> tuple[Spot, ...]:
    """The whole way, to draw."""
    pause()
    town, piece = view.terms.town, view.pieces[errand.piece]
    if target := errands.victim(view, piece, errand):
        to = None if target.indoors else errands.open_spot(town, target.at)
        return routes.path_to(town, piece, to, target.inside) or ()
    march = errands.march_for(view, orders, errand)
    going = march is not None and (march.to is not None or march.building != OUTDOORS)
    return (routes.path_to(town, piece, march.to, march.building) or ()) if march and going else ()


def _when_free(view: State, piece: Piece) -> State:
    """The position as if the piece had its move to come, so that orders can be given for later."""
    state = view.copy()
    state.alarm, state.charges = min(view.alarm, view.turn - 1) or -1, ()
    state.put(piece._replace(moved=False))
    if piece.real:
        state.put(view.units[piece.unit]._replace(asleep=False, pinned=0, panic=0))
    return state


def preview(hand: "BalerHand", orders: Orders, errand: Errand) -> tuple[Card, list[Mark]]:
    """Refuses an order that could never be carried out."""
    view, layout, piece = hand.view, hand.layout, hand.view.pieces[errand.piece]
    if errands.runs(view, piece):
        raise IllegalCommand(
            "They take no orders while they run.", "BA-34" if view.units[piece.unit].routed else "BA-35"
        )
    pause()
    free = _when_free(view, piece)
    march = errands.march_for(
        free, orders.with_errands([errand._replace(together=False)]), errand._replace(together=False)
    ) or March(piece.id)
    path, target = routes.plot(free, march), errands.victim(view, piece, errand)
    piece = piece._replace(formation=march.formation or piece.formation)
    leaderless = piece.real and view.terms.leader(view.units[piece.unit]) is None
    starts = [(_passing(view, piece, "leaderless_move"), "to move at all, with no leader", "BA-16")] * leaderless
    if target and march.charge is not None:
        path, chance = forecast.charge_run(view, piece, target)
        steps = [*starts, (float(chance), f"to cover {telling.inches(length(path))} on four dice", "BA-27")]
        steps.append(_closing(view, piece))
        whole = Odds(math.prod(step[0] for step in steps), "to charge home", "all of these together")
        blocks: list[Block] = [whole, *starmap(_step, steps)]
        marks: list[Mark] = [Arrow(tuple(map(layout.place, path)), colour=VERMILION)]
    else:
        blocks, marks = _walk(hand, piece, path, errand)
        blocks += starmap(_step, starts)
    if target and piece.real:
        blocks += [Divider(), *_fight(view, piece, target, later=march.charge is None)]
    if why := routes.why_not_act(view, piece):
        blocks.append(Words(f"{why.reason} The order will wait.", why.rule, ASIDE))
    leaves = march.to is not None and view.terms.town.is_exit(march.to)
    titles = {
        "storm": "Storm" if piece.real else "Feint",
        "charge": "Charge" if piece.real else "Feint",
        "go": "Leave the town" if leaves else "Go",
    }
    place = view.terms.town.called(errand.building) if errand.building != OUTDOORS else ""
    return Card(titles.get(errand.task, errand.task.title()), place, blocks, "Click to give the order."), marks


def _walk(
    hand: "BalerHand", piece: Piece, path: tuple[Spot, ...], errand: Errand
) -> tuple[list[Block], list[Mark]]:
    view, layout, pace = hand.view, hand.layout, routes.pace(hand.view, piece, path)
    stretch = along(path, max(forecast.distances(pace)) * INCH)
    chance, watchers = forecast.spotted_by(view, arrived(piece, path), path)
    blocks = _march(pace, length(path))
    if not piece.face_up or not view.alarm:
        blocks.insert(0, Odds(float(chance), "to be spotted", "on the way, by known enemies"))
        for enemy, own in sorted(watchers, key=lambda each: each[1])[-3:]:
            who = (
                telling.within_sentence(telling.name(view, enemy))
                if enemy.face_up
                else f"the sentry in {telling.place(view, enemy)}, if he is real"
            )
            blocks.insert(1, Factor(percent(float(own)), f"by {who}", "BA-17"))
    if piece.real and len(view.units[piece.unit].wounded) > sum(
        man.load == "wounded" for man in view.units[piece.unit].men
    ):
        blocks.append(Words("It has not enough bearers, and would leave wounded behind.", "BA-39", WARNING))
    places = tuple(map(layout.place, path))
    marks: list[Mark] = [Arrow(places, later=True), Arrow(tuple(map(layout.place, stretch)), weight=0.7)]
    marks += [Badge(hand.labels, layout.centres[enemy.id], percent(float(own))) for enemy, own in watchers]
    if errand.task == "go" and len(path) > 1:
        end = arrived(piece, path)
        marks += [Shadow(layout, end), *([Arc(layout, end._replace(face_up=False))] if piece.real else [])]
    return blocks, marks


def arrived(piece: Piece, path: tuple[Spot, ...]) -> Piece:
    facing = facing_towards(path[-2], path[-1]) if len(path) > 1 else piece.facing
    return piece._replace(x=path[-1][0], y=path[-1][1], inside=OUTDOORS, facing=facing)


def _march(pace: routes.Pace, far: int) -> list[Block]:
    """How long the way should take, and the chance of doing it in one move if there is any."""
    dropped = ", less the highest" * pace.rough + ", less the lowest" * pace.laden
    dice, turns = f"{pace.dice}D6{dropped * (pace.dice > 1)}", forecast.turns_to_cover(pace, far)
    chance = float(forecast.to_cover(pace, far))
    if turns == 1:
        return [Factor(percent(chance), f"to cover {telling.inches(far)} in one move: {dice}", "BA-15")]
    blocks: list[Block] = [Factor(str(turns), f"turns or so to cover {telling.inches(far)}: {dice}", "BA-15")]
    return blocks + [Factor(percent(chance), "to do it in one", "BA-15")] * (chance > 0)


def _passing(view: State, piece: Piece, test: nerve.Test) -> float:
    return float(nerve.check(view, piece, test).chance(nerve.PASSES))


def _closing(view: State, piece: Piece) -> tuple[float, str, str]:
    return _passing(view, piece, "charge"), "that it closes, once it is there", "BA-28"


def _step(chance: float, words: str, rule: str) -> Factor:
    return Factor(percent(chance), words, rule)


def _fight(view: State, piece: Piece, target: Piece, *, later: bool) -> list[Block]:
    blocks: list[Block] = []
    if later:
        blocks += [
            Words("It will creep nearer first, and charge in a later turn.", style=ASIDE),
            _step(*_closing(view, piece)),
        ]
    if not target.face_up:
        return [*blocks, Words("Who is there, if anyone, is not known.", "BA-42", ASIDE)]
    if view.is_awake(target) and not view.units[target.unit].routed:
        blocks.append(_step(_passing(view, target, "stand"), "that they stand to fight", "BA-28"))
    charger, (ours, theirs) = (
        piece._replace(inside=OUTDOORS),
        (duels.line_up(view, [each])[0][1] for each in (piece, target)),
    )
    duel = duels.check(view, charger, ours, target, theirs)
    men = counted(len(view.units[piece.unit].fit), "man", "men")
    blocks.append(
        Factor(
            percent(float(duels.chance(duel))),
            f"to win a duel: {men} against {len(view.units[target.unit].fit)}",
            "BA-29",
        )
    )
    return blocks + [Factor(f"{each.value:+}", capitalised(each.reason), each.rule) for each in duel.modifiers]
