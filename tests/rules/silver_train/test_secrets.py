"""Pairs of positions that differ only in a secret, and so must look the same from the other side."""

import pytest

from game.engine.commands import Done
from game.rules.silver_train.commands import Detach, Give, LetGo, Merge
from game.rules.silver_train.orders import carrying_out
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Trigger
from tests.rules.fields import known, refused
from tests.rules.silver_train.field import Field, charge, fire, move, raiders, spanish, string


def road(lurker=(24, 17), hidden=True, **more):
    return Field(
        foot=spanish("musketeer", (20, 11.5), (20, 12.5)),
        train=string(18.5, 12),
        band=raiders("bowman", lurker, hidden=hidden),
        **more,
    )


def probes(match, side, *others):
    """What the side is told when it aims at things that it cannot see, and what its standing orders come to."""
    view = match.view(side)
    group = view.groups_of(side)[0].id
    commands = [
        command
        for other in others
        for command in (
            *(Give((order,)) for order in (charge(group, other), fire(group, named=other), fire(other))),
            *(Merge(group, other), Detach((other,)), LetGo((other,))),
        )
    ]
    refusals = [str(refused(match, side, command)) for command in commands]
    return refusals, [carrying_out.order_for(view, Errand(group, task)) for task in Task]


@pytest.mark.rule("ST-15", "ST-14", "ST-30")
@pytest.mark.parametrize(("lurker", "hidden"), [((24, 8), True), ((50, 24), True), ((50, 24), False)])
def test_nothing_tells_where_unseen_men_are_or_that_a_spotting_roll_was_made(lurker, hidden):
    def told(f):
        before = known(match := f.start(), SPANISH), probes(match, SPANISH, f.band)
        return before, known(f.turn(move(f.train, (26, 12)), fire(f.foot)).match, SPANISH)

    assert told(road()) == told(road(lurker, hidden))


@pytest.mark.rule("ST-15")
def test_the_refusal_is_the_same_for_a_hidden_group_as_for_none():
    f = road()
    assert probes(f.start(), SPANISH, f.band) == probes(f.start(), SPANISH, 777)


@pytest.mark.rule("ST-15")
def test_a_pair_that_differs_in_plain_sight_does_not_look_the_same():
    assert known(road().start(), SPANISH) != known(road(hidden=False).start(), SPANISH)


@pytest.mark.rule("ST-15", "ST-5", "ST-6")
@pytest.mark.parametrize("hidden_raiders", ["true", "false"])
@pytest.mark.parametrize(
    "command",
    [
        lambda f: Give((move(f.foot, (30, 12)), fire(f.train))),
        lambda f: Detach((f.foot + 1,)),
        lambda f: Merge(f.train, f.foot),
        lambda f: LetGo((f.train,)),
    ],
)
def test_orders_and_regrouping_are_secret_until_both_have_sealed(command, hidden_raiders):
    def told(*commands):
        match = f.start()
        for each in (*commands, Done()):
            match.play(SPANISH, each)
        seen = known(match, RAIDERS)
        match.play(RAIDERS, Give((charge(f.band, f.train),)))
        return seen, known(match, RAIDERS)

    f = road((20, 15), settings={"hidden_raiders": hidden_raiders})
    assert told(command(f)) == told()


@pytest.mark.rule("ST-15", "ST-12")
def test_what_is_done_out_of_sight_leaves_no_trace_in_the_others_dice_or_log():
    def told(busy):
        f = road(
            (22, 16),
            far=raiders("seaman", (60, 24)),
            loot=string(60, 36, RAIDERS),
            leaver=raiders("bowman", (60, 2)),
            finder=raiders("bowman", (50, 44)),
            fallen=[(44, 44)],
        )
        orders = [move(f.far, (50, 24)), move(f.loot, (70, 36)), move(f.leaver, (60, 0)), move(f.finder, (44, 44))]
        orders *= busy
        f.turn(move(f.train, (30, 12)), fire(f.band), *orders, seed=4)
        assert [len(f.logged(kind, RAIDERS)) for kind in ("lost", "left", "taken")] == [busy] * 3
        return known(f.match, SPANISH)

    assert told(busy=True) == told(busy=False)


@pytest.mark.rule("ST-15")
def test_bells_do_not_tell_who_leads_the_mules():
    def told(let_go):
        f = road((20, 25))
        f.do(SPANISH, *[LetGo((f.train,))] * let_go).turn()
        assert f.state.knows[RAIDERS].heard
        return known(f.match, RAIDERS)

    assert told(let_go=True) == told(let_go=False)


@pytest.mark.rule("ST-15", "ST-3")
def test_a_waiting_man_does_not_sway_a_raider_at_the_edge():
    def told(x):
        f = Field(a=spanish("scout", (x, 36)), b=raiders("seaman", (0.1, 36.5)), c=raiders("seaman", (0.1, 34.6)))
        return known(f.moving(move(f.c, (0.1, 36))).match, RAIDERS)

    assert told(-0.5) == told(-9)


@pytest.mark.rule("ST-15")
def test_a_death_is_known_to_both_even_when_nobody_is_left_to_see_it():
    f = Field(a=spanish("musketeer", (20, 12)), b=raiders("musketeer", (28, 12)))
    f.turn(fire(f.a), fire(f.b), spanish_fire=[1, 1], raiders_fire=[1, 1])
    for side in SIDES:
        assert [f.view(side).figures[man].fate for man in (f.a, f.b)] == ["dead", "dead"]


@pytest.mark.rule("ST-15")
def test_failed_spotting_rolls_are_kept_from_both_and_all_is_shown_at_the_end():
    f = road((22, 16), turn=20)
    f.turn(fire(f.band, trigger=Trigger.OFFICER))
    assert f.logged("unspotted")
    for side in SIDES:
        assert f.logged("unspotted", side) == []
        assert (f.view(side).figures, f.view(side).orders) == (f.state.figures, f.state.orders)
    assert not f.match.keeps_secrets
