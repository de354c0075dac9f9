from dataclasses import replace

import pytest

from game.engine.commands import Done, IllegalCommand
from game.rules.camerone.commands import Advance, March, Shoot, Stance
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze, Duty, Job, Phase, Task
from tests.rules.camerone.field import MOUNTED, Field, answer, begun, ids, refusal, volley


@pytest.mark.rule("CA-12", "CA-13")
def test_a_turn_runs_in_order_and_stops_for_french_fire_between_steps():
    match, steps = begun(), []
    while match.turn < 3:
        decision = match.decisions[0]
        if match.turn == 2:
            fire = any(offer.kind == "fire" for offer in match.offers(decision.seat))
            steps.append((decision.seat, decision.step, fire))
        answer(match, Done())
    assert steps == [
        (FRENCH, "french_move", True),
        (MEXICANS, "mexican_move", False),
        (FRENCH, "fire_after_move", True),
        (MEXICANS, "mexican_fire", False),
        (FRENCH, "french_reserve", True),
        (FRENCH, "fire_before_melee", True),
        (FRENCH, "fire_after_melee", True),
    ]


@pytest.mark.rule("CA-12")
def test_morale_comes_before_melee():
    """The rush at the gate is broken by fire, so no blow is struck: the script has no dice for one."""
    match = begun(1, 6, 6)
    answer(match, Done(), Advance("w_approach", "w_advance", MOUNTED, 4, Stance.RIDING))
    while match.turn == 1 or match.decisions[0].step != "mexican_move":
        answer(match, Done())
    answer(match, Advance("w_face", "west_gate", MOUNTED, 4), Done(), volley("w_wall", "w_wall", 3))
    while match.turn == 2:
        answer(match, Done())
    assert match.view(FRENCH).mexicans_in("w_wall") == 0
    assert [event.kind for event in match.events if event.kind in ("scatter", "melee")] == ["scatter"]


@pytest.mark.rule("CA-12")
def test_nobody_acts_out_of_his_step():
    match = begun()
    assert refusal(match, Shoot("upper_floor", "n_wall", snipers=True)) == "CA-12"
    with pytest.raises(IllegalCommand, match="CA-12"):
        match.play(MEXICANS, Done())


@pytest.mark.rule("CA-12", "CA-15")
def test_the_reserve_move_is_for_squads_of_which_nobody_has_moved():
    field = Field()
    danjou, berg, lai, vilain, katau = (
        field.man("courtyard", n) for n in ("Danjou", "Berg", "Lai", "Vilain", "Katau")
    )
    field.march([danjou], "w_yard")
    field.march([berg], "n_yard")
    assert field.refusal(March(ids([lai]), "w_yard"), "french_reserve") == "CA-12"
    field.march([vilain], "e_yard", step="french_reserve")
    field.march([katau], "s_yard", step="french_reserve")
    field.end_turn()
    field.march([lai], "w_yard", step="french_reserve")


@pytest.mark.rule("CA-12")
def test_the_end_of_the_turn_keeps_its_order():
    field = Field(turn=10)
    field.state.blazes["w_shed"], field.state.hospital = Blaze.ALIGHT, "stable"
    job = Job(Task.DEMOLISH, "n_climb", "n_face")
    field.state.jobs.append(job)
    field.mexicans("n_face", 12, duty=Duty.WORKING, job=job)
    field.man("n_face", wounds=3)
    field.man("stable")
    field.man("stable", wounds=4)
    field.man("courtyard", "Danjou", wounds=5, fate_turn=8)
    field.end_turn([1])
    kinds = [event.kind for event in field.events if event.text]
    assert kinds == ["blaze", "stopped", "wound", "prisoner", "tend", "share", "reproach", "victory", "turn"]


@pytest.mark.rule("CA-13")
def test_a_man_may_fire_every_round_he_has_and_move_between_shots():
    field = Field()
    man = field.man("w_wall")
    field.mexicans("e_wall", 5)
    field.fire("w_wall", "e_wall", [1] * 8, step="french_move")
    field.march([man], "w_yard")
    field.play(volley("courtyard", "e_wall"), [1] * 12, step="french_move")
    assert man.rounds == 0


@pytest.mark.rule("CA-13")
def test_there_is_no_french_fire_within_a_mexican_step():
    field = Field()
    field.man("w_wall")
    field.mexicans("w_wall", 5)
    order = volley("w_wall", "w_wall")
    assert field.refusal(order, "mexican_move") == field.refusal(order, "mexican_fire") == "CA-12"
    assert field.refusal(replace(order, rounds=0)) == "CA-13"


@pytest.mark.rule("CA-12")
def test_a_turn_is_announced_in_its_first_phase_with_nothing_left_of_the_last():
    field = Field()
    man = field.man("w_wall", moved=True, carried=True, fired=True, fought=True)
    state = field.at("end_of_turn").state
    state.early_squads, state.beaten, state.volleys, state.sniped, state.warned = (
        [0],
        ["roof"],
        ["roof"],
        ["roof"],
        [2],
    )
    match = field.whole_turn()
    (turn,) = (event for event in match.events if event.kind == "turn")
    assert (turn.text, turn.changes[FRENCH]["clock"]) == ("Turn 5", (5, Phase.FRENCH_MOVE))
    assert not any((man.moved, man.carried, man.fired, man.fought))
    assert not any((state.early_squads, state.beaten, state.volleys, state.sniped, state.warned))


@pytest.mark.rule("CA-12", "CA-13")
@pytest.mark.parametrize(
    ("marks", "mexicans", "step"),
    [({}, 0, "french_move"), ({"wounds": 3}, 1, "french_move"), ({"wounds": 3}, 0, "mexican_move")],
)
def test_a_french_move_is_skipped_if_nobody_can_move_or_fire(marks, mexicans, step):
    field = Field()
    field.man("stable", **marks), field.mexicans("stable", mexicans)
    assert field.whole_turn().decisions[0].step == step


@pytest.mark.rule("CA-12", "CA-23")
def test_the_mexicans_are_asked_to_fire_if_they_have_a_shot():
    field = Field(snipers="none")
    field.man("w_wall"), field.mexicans("w_face", 3)
    assert field.run("mexican_fire").decisions[0].step == "mexican_fire"
