"""log: what happened in a saved game, and whether it happens again."""

import json
from argparse import Namespace
from dataclasses import asdict

from game.ai.levels import levels
from game.ai.player import ask
from game.cli.outcomes import DONE, FAILED, printable
from game.cli.sides import viewer
from game.engine.checks import Roll
from game.engine.events import Event
from game.engine.reasons import WHY, with_reasons
from game.engine.replay import Difference, first_difference, named
from game.storage.errors import FileError
from game.storage.games import Game
from game.storage.saves.reading import read_save
from game.wording import counted


def run(arguments: Namespace) -> int:
    game = read_save(arguments.save)
    if arguments.verify:
        if arguments.side is not None:
            viewer(arguments.save, game, arguments.side)
        return _verify(game, arguments)
    side = viewer(arguments.save, game, arguments.side)
    if arguments.why and game.match.keeps_secrets:
        raise FileError(arguments.save, "this game is unfinished and has secrets, so --why must wait")
    log = [event for event in (game.match.events if side is None else game.match.seen_by(side)) if event.text]
    for event in with_reasons(game.match, log) if arguments.why else log:
        print(json.dumps(_record(event)) if arguments.json else printable(_line(event)))
    return DONE


def _record(event: Event) -> dict[str, object]:
    record: dict[str, object] = {"turn": event.turn, "kind": event.kind, "text": event.text, "note": event.note}
    record |= {"rule": event.rule, "side": event.side, "facts": event.facts}
    if roll := event.roll:
        record |= {"rule": roll.rule, "dice": roll.dice, "modifiers": [asdict(each) for each in roll.modifiers]}
        record |= {"outcome": roll.outcome, "outcomes": roll.outcomes}
    return record


def _line(event: Event) -> str:
    if event.kind == WHY:
        return f"{event.turn:>3}  {WHY:<6} {event.side}: {event.text}"
    note = f" ({event.note})" if event.note else ""
    return f"{event.turn:>3}  {event.rule:<6} {event.text}{note}{_dice(event.roll) if event.roll else ''}"


def _dice(roll: Roll) -> str:
    reasons = "".join(f"; {each.reason}" + (f" {each.value:+}" if each.value else "") for each in roll.modifiers)
    return f" [rolled {' '.join(map(str, roll.dice))}{reasons}]"


def _verify(game: Game, arguments: Namespace) -> int:
    match = game.match
    step, turn, text = None, match.turn, f"verified: {counted(len(match.history), 'command')}, the same game"
    found = first_difference(match) or _failing_player(game)
    if found:
        step, turn, text = found.step, found.turn, f"step {found.step}, in turn {found.turn}: {found.what}"
    record = {"verified": found is None, "step": step, "turn": turn, "text": text}
    print(json.dumps(record) if arguments.json else printable(f"{arguments.save}: {text}"))
    return FAILED if found else DONE


def _failing_player(game: Game) -> Difference | None:
    """A crash may have been the computer's, before it gave any command: it is asked for that command again."""
    match = game.match
    for decision in match.decisions:
        level = game.players[decision.seat]
        if player := levels(match.rules.id).get(level):
            try:
                match.play(decision.seat, player(ask(match, decision.seat))[0])
            except Exception as error:
                what = f"the {level} player of {decision.seat} fails with {named(error)}"
                return Difference(len(match.history) + 1, match.turn, what)
            break
    return None
