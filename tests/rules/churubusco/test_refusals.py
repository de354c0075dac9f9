"""What a player is told when a unit cannot do as he asks, where no other test hears it."""

import pytest

from game.rules.churubusco import assaults, briefing, chain, leaders, passage, recovery, setup, shots
from game.rules.churubusco import commands as c
from game.rules.churubusco.state import Status
from tests.rules.churubusco.field import NE, Field, S, brigade_id, post_id, unit_id


def said(refusal):
    return refusal and f"{refusal.rule} {refusal.reason}"


@pytest.mark.rule("CH-16", "CH-17")
@pytest.mark.parametrize(
    ("name", "need"),
    [
        ("Light", "it must wait for Clarke's brigade to act"),
        ("San Pat", "it needs an Army marker"),
        ("LtMtVC", "it needs the Cavalry marker"),
    ],
)
def test_a_unit_that_is_not_acting_is_told_what_it_waits_for(name, need):
    assert said(chain.not_acting(Field().state, unit_id(name))) == f"CH-17 {name} does not act now: {need}."


@pytest.mark.rule("CH-45", "CH-51", "CH-53")
@pytest.mark.parametrize(
    ("marks", "done", "foe", "reason"),
    [
        ({"strength": 2}, "moved", 3617, "CH-51 A collapsed unit is disordered for good."),
        ({"blown": True}, "moved", 3617, "CH-45 Blown cavalry must first rest for a whole activation."),
        ({}, "fired", 3617, "CH-53 A unit that has moved, fired or shocked cannot rally."),
        ({}, "turned", 3617, "CH-53 A unit next to the enemy cannot rally."),
        ({}, "turned", 3618, None),
    ],
)
def test_why_a_unit_cannot_rally(marks, done, foe, reason):
    field = Field().put("LtMtVC", 3616, disordered=True, **marks).put("Light", foe)
    field.state.acting = (brigade_id("Santa Anna"),)
    setattr(field.state, done, frozenset({unit_id("LtMtVC")}))
    assert said(recovery.why_not_rally(field.state, field.unit("LtMtVC"))) == reason


@pytest.mark.rule("CH-19", "CH-25", "CH-42", "CH-45", "CH-51")
@pytest.mark.parametrize(
    ("name", "marks", "reason"),
    [
        ("San Pat", {}, "CH-42 Only troops of the acting brigades may shock."),
        ("Hussars", {}, "CH-25 The escort never shocks."),
        ("LtMtVC", {"astray": True}, "CH-19 LtMtVC is out of command."),
        ("LtMtVC", {"strength": 2}, "CH-51 LtMtVC has collapsed."),
        ("LtMtVC", {"blown": True}, "CH-45 LtMtVC is blown."),
        ("LtMtVC", {"strength": 3, "disordered": True}, None),
    ],
)
def test_why_a_unit_cannot_shock(name, marks, reason):
    field = Field().put(name, 3616, **marks).attacking("Santa Anna", "Rincón")
    field.state.acting = (brigade_id("Santa Anna"),)
    assert said(assaults.why_not_shock(field.state, field.unit(name))) == reason


@pytest.mark.rule("CH-22")
def test_mexicans_in_command_are_told_that_they_must_still_roll():
    field = Field().post("Pérez", 4212).post("Santa Anna", 4212)
    field.state.phase = "command"
    reason = said(briefing.why_not_give(field.state, brigade_id("Pérez")))
    assert reason == "CH-22 Only the US changes orders without a roll."


@pytest.mark.rule("CH-27")
@pytest.mark.parametrize(
    ("allowance", "reason"), [(1, "CH-27 Light has not the movement to turn so far."), (2, None)]
)
def test_an_about_turn_on_the_spot_needs_two_movement_points(monkeypatch, allowance, reason):
    field = Field().put("Light", 3616).begin("move", "Clarke")
    monkeypatch.setattr(passage, "allowance", lambda state, unit: allowance)  # no printed counter is so slow
    assert said(passage.why_not_turn(field.state, field.unit("Light"), 3)) == reason


@pytest.mark.rule("CH-34", "CH-40")
@pytest.mark.parametrize(
    ("names", "there", "occasion", "reason"),
    [
        (("4 US a", "4 US b"), 3617, "reaction", None),
        (("4 US a", "4 US b"), 3617, "return", "CH-34 Hexes do not combine in return fire."),
        (("4 US a", "A, 2US a"), 3616, "own", "CH-40 Guns never fire together with small arms."),
        (("A, 2US a", "A, 2US b"), 3617, "return", None),
        (("A, 2US a", "A, 2US b"), 3618, "own", "CH-40 Guns fire together only from adjacent hexes."),
        (("4-pdr", "6-pdr"), 3617, "own", "CH-40 Mexican guns fire together only from one hex."),
    ],
)
def test_why_two_units_cannot_make_one_shot(names, there, occasion, reason):
    field = Field().put(names[0], 3616).put(names[1], there)
    assert said(shots.why_not_combine(field.state, [*map(field.unit, names)], shots.Occasion(occasion))) == reason


@pytest.mark.rule("CH-9", "CH-13", "CH-25", "CH-26")
@pytest.mark.parametrize(
    ("changes", "reasons"),
    [
        ({"2 Line": {"status": Status.PRESENT, "hex": 4611}}, ["CH-13 2 Line starts off the map."]),
        ({"Hussars": {"hex": 4412}}, []),
        ({"Hussars": {"hex": 4611}}, ["CH-25 Hussars must be within one hex of their general."]),
        ({"LtMtVC": {"hex": 4411, "strength": 3, "facing": S}}, []),
        ({"LtMtVC": {"hex": 4411, "strength": 3, "facing": NE}}, ["CH-26 Troops in one hex face the same way."]),
    ],
)
def test_why_a_set_up_is_at_fault(changes, reasons):
    field = Field.opening()
    for name, marks in changes.items():
        field.mark(name, **marks)
    assert [said(fault.refusal) for fault in setup.mexican_faults(field.state)] == reasons


@pytest.mark.rule("CH-23", "CH-24")
@pytest.mark.parametrize(
    ("name", "moved", "reason"),
    [
        ("Garland", False, "CH-24 Garland moves when his own troops do."),
        ("Clarke", False, "CH-23 The brigade cannot move in this activation."),
        ("Worth", False, None),
        ("Worth", True, "CH-24 Worth has moved in this activation."),
        ("Scott", True, "CH-24 Scott has moved in this turn."),
    ],
)
def test_why_a_leader_cannot_ride_while_clarke_is_halted(name, moved, reason):
    field = Field().post(name, 3616)
    field.state.acting, field.state.halted = (brigade_id("Clarke"),), frozenset({brigade_id("Clarke")})
    field.state.leaders_moved = frozenset([post_id(name)] * moved)
    assert said(leaders.why_not_move(field.state, field.leader(name))) == reason


@pytest.mark.rule("CH-11", "CH-23", "CH-25", "CH-29", "CH-31")
@pytest.mark.parametrize(
    ("name", "here", "done", "reason"),
    [
        ("Hussars", 3616, "reacted", "CH-25 The escort moves only when its general does."),
        ("8-pdr b", 3616, "reacted", "CH-31 These guns never move."),
        ("3rd Art", 3202, "reacted", "CH-11 Guns off the map stay there for the whole battle."),
        ("3rd Art", 3616, "fired", "CH-31 Guns do not fire and move in one activation."),
        ("3rd Art", 3616, "reacted", None),
        ("1 SC", 3616, "turned", "CH-29 1 SC has had its move."),
        ("1 SC", 3616, "reacted", "CH-23 The brigade cannot move in this activation."),
    ],
)
def test_why_a_unit_cannot_move_while_shields_is_halted(name, here, done, reason):
    field = Field().put(name, here)
    field.state.acting = tuple(map(brigade_id, ("Shields", "Rincón", "Santa Anna")))
    field.state.halted = frozenset({brigade_id("Shields")})
    setattr(field.state, done, frozenset({unit_id(name)}))
    assert said(passage.why_not_move(field.state, field.unit(name))) == reason


@pytest.mark.rule("CH-1", "CH-11")
@pytest.mark.parametrize(
    ("sections", "reason"),
    [
        ((), "CH-11 Name a gun section."),
        (((-1, None),), "CH-1 There is no such unit."),
        ((("4-pdr", None),), "CH-1 4-pdr is not yours to command."),
        ((("Light", None),), "CH-11 Only guns may stand off the map."),
        ((("3rd Art", 3616),), "CH-11 That is not a position for guns off the map."),
    ],
)
def test_why_guns_cannot_be_posted(sections, reason):
    field = Field().run("plan")
    command = c.PostGuns(tuple((unit_id(who) if isinstance(who, str) else who, here) for who, here in sections))
    assert f"{field.refusal(command)} {field.reason}" == reason


@pytest.mark.rule("CH-1")
@pytest.mark.parametrize(
    ("step", "order"),
    [
        ("move", lambda number: c.Move(number, (), S)),
        ("small_arms", lambda number: c.Fire((number,), unit_id("San Pat"))),
        ("shock", lambda number: c.DeclareShocks((c.Assault(3716, (number,)),))),
    ],
)
def test_an_order_is_for_a_unit_of_ones_own(step, order):
    field = Field().put("Light", 3616).put("San Pat", 3716, S).attacking("Clarke").begin(step, "Clarke")
    numbers = (-1, len(field.state.units), unit_id("San Pat"))
    assert [(field.refusal(order(number)), field.reason) for number in numbers] == [
        ("CH-1", "There is no such unit."),
        ("CH-1", "There is no such unit."),
        ("CH-1", "San Pat is not yours to command."),
    ]
