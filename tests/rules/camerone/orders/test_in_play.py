"""Group orders given at random, in whole battles: the match must accept whatever they propose."""

from random import Random

import pytest

from game.engine import codec
from game.engine.commands import Done
from game.engine.match import Match
from game.rules.camerone import works
from game.rules.camerone.orders import french_moves as french
from game.rules.camerone.orders import mexican_moves as mexican
from game.rules.camerone.orders.all_forward import all_forward
from game.rules.camerone.orders.french_fire import next_volley
from game.rules.camerone.orders.mexican_fire import fire_plan
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Orders
from game.rules.camerone.sequence import FRENCH_MOVES
from game.rules.camerone.state import Arm
from tests.rules.camerone.field import random_command, rules_with


def french_order(proposal, rng):
    state = proposal.state
    men = rng.sample(range(len(state.men)), rng.randint(1, 9))
    order, *arguments = rng.choice(
        [
            (french.send, men, rng.choice(list(state.terms.sections))),
            (french.fall_back_with_wounded, men),
            (french.bring_in, rng.choice([man.id for man in state.men if not man.mobile] or men)),
            (french.tend_wounded,),
        ]
    )
    order(proposal, *arguments)


def mexican_order(proposal, rng):
    state = proposal.state
    section, goal = rng.choice([*state.mexicans, "w_face"]), rng.choice(list(state.terms.sections))
    troops = mexican.first_of(mexican.free_troops(state, section, tuple(Arm)), rng.randint(1, 90))
    order, *arguments = rng.choice(
        [
            (mexican.send, section, goal, troops),
            (mexican.assault, section, goal),
            (mexican.surround, section, troops),
            (all_forward,),
            *[(mexican.set_work, job) for job in works.jobs_at(state, section)[:1]],
        ]
    )
    order(proposal, *arguments)
    assert proposal.commands or proposal.refusal or order in (mexican.assault, mexican.surround)


def give(match, seat, order, *arguments):
    """False if the French ran into the snipers, which nothing that they know could have foretold."""
    proposal = Proposal(match.view(seat), match.orders[seat])
    order(proposal, *arguments)
    for command in proposal.commands:
        match.play(seat, command)
        if seat == "french" and match.view(seat).snipers_known != proposal.state.snipers_known:
            return False
    now = match.view(seat)
    assert (now.men, now.mexicans) == (proposal.state.men, proposal.state.mexicans)
    match.orders[seat] = match.rules.load_orders(codec.dump(Orders, proposal.orders))
    return True


def take_step(match, rng):
    seat, step = match.decisions[0].seat, match.decisions[0].step
    if step in (*FRENCH_MOVES, "mexican_move"):
        order, side = (french_order, french) if seat == "french" else (mexican_order, mexican)
        for _ in range(3):
            give(match, seat, order, rng)
        if not isinstance(command := random_command(match, rng), Done):
            match.play(seat, command)
        if give(match, seat, side.carry_on) and side is mexican:
            again = Proposal(match.view(seat), match.orders[seat])
            side.carry_on(again)
            assert len(again.orders.columns) == len(match.orders[seat].columns) < 40
        match.play(seat, Done())
    elif step == "mexican_fire":
        plan = fire_plan(match.view(seat), match.orders[seat])
        match.play(seat, plan[0].order if plan else Done())
    elif step.startswith("fire"):
        match.play(seat, next_volley(match.view(seat), match.orders[seat]) or Done())
    else:
        match.play(seat, random_command(match, rng))


@pytest.mark.parametrize("seed", range(8))
def test_every_proposed_command_is_accepted(seed):
    match, rng = Match(rules_with(snipers=("upper_floor", "chosen")[seed % 2]), seed), Random(seed)
    for _ in range(3000):
        if match.result:
            break
        take_step(match, rng)
    assert match.result
    assert {"march", "advance", "fire", "shoot"} <= {entry.command.kind for entry in match.history}
