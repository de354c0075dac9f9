from dataclasses import astuple

import pytest

from game.rules.camerone import mexican_fire
from game.rules.camerone.commands import Advance, Shoot
from game.rules.camerone.state import Duty
from tests.rules.camerone.field import DISMOUNTED, FACES, FOOT, MOUNTED, SNIPER, Field


@pytest.mark.rule("CA-23", "CA-16")
@pytest.mark.parametrize(
    ("section", "troops", "settings", "dice"),
    [
        ("w_face", {FOOT: 29}, {}, 9),
        ("w_face", {MOUNTED: 29}, {}, 5),
        ("w_face", {DISMOUNTED: 30}, {}, 6),
        ("w_face", {FOOT: 5, MOUNTED: 9}, {}, 2),
        ("w_face", {MOUNTED: 3, DISMOUNTED: 2}, {}, 1),
        ("w_face", {FOOT: 100}, {}, 25),
        ("w_face", {MOUNTED: 50, FOOT: 61}, {}, 20 + 2),
        ("w_face", {FOOT: 100}, {"firing_line": "30"}, 10),
        ("w_approach", {FOOT: 100}, {}, 5),
        ("w_approach", {MOUNTED: 50, FOOT: 6}, {}, 2 + 1),
        ("w_approach", {FOOT: 100}, {"far_firing_line": "60"}, 20),
    ],
)
def test_a_die_for_three_foot_or_five_cavalry_in_the_firing_line(section, troops, settings, dice):
    field = Field(**settings)
    field.man("w_wall")
    for arm, count in troops.items():
        field.mexicans(section, count, arm)
    field.play(Shoot(section, "w_wall"), [1] * dice)


@pytest.mark.rule("CA-23", "CA-22")
@pytest.mark.parametrize(
    ("section", "target", "hitting"),
    [
        ("w_face", "w_wall", [6]),
        ("n_approach", "n_wall", [6]),
        ("courtyard", "stable", [6]),
        ("courtyard", "w_wall", [5, 6]),
        ("stable", "stable", [5, 6]),
        ("s_approach", "roof", [5, 6]),
    ],
)
@pytest.mark.parametrize(("arm", "count"), [(FOOT, 3), (MOUNTED, 5), (SNIPER, 1)])
def test_fives_and_sixes_hit_in_the_open_and_sixes_in_cover(section, target, hitting, arm, count):
    for face in FACES:
        field = Field()
        man = field.man(target)
        field.mexicans(section, count, arm)
        field.play(Shoot(section, target, arm is SNIPER), [face, 2] if face in hitting else [face])
        assert man.wounds == (face in hitting)


@pytest.mark.rule("CA-23")
def test_a_section_fires_once_a_turn_and_its_snipers_once_apart_from_the_firing_line():
    field = Field()
    field.man("w_wall")
    field.man("roof")
    field.mexicans("w_face", 80)
    field.mexicans("w_face", 4, SNIPER)
    field.play(Shoot("w_face", "w_wall"), [1] * 25)
    field.play(Shoot("w_face", "roof", snipers=True), [1] * 4)
    assert field.refusal(Shoot("w_face", "roof")) == field.refusal(Shoot("w_face", "w_wall", True)) == "CA-23"
    field.end_turn()
    field.play(Shoot("w_face", "roof"), [1] * 25)


@pytest.mark.rule("CA-23")
def test_they_fire_only_at_fighting_men_and_at_those_among_them_if_there_are_any():
    field = Field()
    field.man("w_wall")
    field.man("n_wall", wounds=4)
    field.mexicans("courtyard", 3)
    field.mexicans("courtyard", 1, SNIPER)
    assert field.refusal(Shoot("courtyard", "n_wall")) == "CA-23"
    field.man("courtyard")
    assert (
        field.refusal(Shoot("courtyard", "w_wall")) == field.refusal(Shoot("courtyard", "w_wall", True)) == "CA-23"
    )


@pytest.mark.rule("CA-23")
def test_men_who_moved_or_are_on_top_fire_but_not_the_busy_or_the_bundled():
    field = Field()
    field.man("w_wall")
    busy = [{"duty": duty} for duty in (Duty.LIFTING, Duty.PULLING, Duty.WORKING)]
    for marks in (*busy, {"crossing": "west_gate"}, {"bundled": True}):
        field.mexicans("w_wall", 3, **marks)
    assert field.refusal(Shoot("w_wall", "w_wall")) == "CA-23"
    field.mexicans("w_wall", 3, on_top=True)
    field.mexicans("courtyard", 3)
    field.play(Advance("courtyard", "w_yard", FOOT, 3))
    field.play(Shoot("w_wall", "w_wall"), [1, 1])


@pytest.mark.rule("CA-23")
def test_a_man_bundled_by_fire_loses_his_shot_for_that_turn_only():
    field = Field()
    field.man("w_wall")
    field.mexicans("w_wall", 3)
    field.fire("w_wall", "w_wall", [4, 4, 4])
    assert field.refusal(Shoot("w_face", "w_wall")) == "CA-23"
    field.end_turn()
    field.play(Shoot("w_face", "w_wall"), [1])


@pytest.mark.rule("CA-23", "CA-8")
def test_a_five_against_cover_hits_only_a_frenchman_who_is_crossing():
    field = Field()
    covered, crossing = field.man("stable"), field.man("stable", crossing="stable_side_door")
    field.mexicans("courtyard", 6)
    field.play(Shoot("courtyard", "stable"), [5, 6, 2, 1, 3])
    assert (covered.wounds, crossing.wounds) == (2, 1)


@pytest.mark.rule("CA-24")
def test_each_hit_is_drawn_among_those_still_fighting_and_friends_are_safe():
    field = Field()
    men = [field.man("courtyard", wounds=4), *field.french("courtyard", 3)]
    field.mexicans("courtyard", 5)
    field.mexicans("w_wall", 15)
    # The second of three dies, the second of two is made helpless, and the last needs no lot.
    field.play(Shoot("w_wall", "courtyard"), [6] * 5 + [2, 6] + [2, 5] + [2] + [4])
    assert ([man.wounds for man in men], field.count("courtyard")) == ([4, 4, 5, 4], 5)


@pytest.mark.rule("CA-25")
@pytest.mark.parametrize(("section", "target"), [("w_face", "w_wall"), ("s_approach", "stable")])
def test_fives_that_miss_through_the_wall_are_rolled_again_and_sixes_hit_the_courtyard(section, target):
    field = Field()
    field.man(target)
    man = field.man("courtyard")
    field.mexicans(section, 12)
    field.play(Shoot(section, target), [*(5, 4, 5, 1), *(5, 6), 3])  # the volley, the strays, the hit chart
    assert man.wounds == 2


@pytest.mark.rule("CA-25")
def test_nothing_strays_into_a_courtyard_with_nobody_alive_or_from_fire_within_the_walls():
    field = Field()
    field.man("w_shed")
    field.man("courtyard", wounds=5)
    field.mexicans("w_face", 3)
    field.mexicans("w_wall", 3)
    field.play(Shoot("w_face", "w_shed"), [5])
    field.man("courtyard")
    field.play(Shoot("w_wall", "w_shed"), [5])
    assert field.logged("overshoot") == []


@pytest.mark.rule("CA-25")
def test_a_stray_shot_may_hit_anyone_alive_and_is_no_loss_for_morale():
    field = Field()
    field.man("w_wall")
    helpless = field.man("courtyard", wounds=4)
    field.mexicans("courtyard", 2)
    field.mexicans("w_face", 6)
    field.play(
        Shoot("w_face", "w_wall"), [*(5, 5), *(6, 6), 3, *(1, 2)]
    )  # The lots fall on a Mexican, then on him.
    field.run("morale")
    assert (helpless.alive, field.count("courtyard")) == (False, 1)


@pytest.mark.rule("CA-23")
@pytest.mark.parametrize(("target", "dice"), [("n_wall", 3), ("courtyard", 10)])
def test_inside_the_walls_few_can_fire_except_at_the_courtyard(target, dice):
    field = Field(inner_firing_line="10")
    field.man("n_wall")
    field.man("courtyard")
    field.mexicans("w_wall", 30)
    field.play(Shoot("w_wall", target), [1] * dice)
    assert field.refusal(Shoot("w_wall", target)) == "CA-23"


@pytest.mark.rule("CA-23")
def test_the_far_firing_line_does_not_protect_frenchmen_in_the_approach_itself():
    field = Field()
    field.man("w_approach")
    field.mexicans("w_approach", 100)
    field.play(Shoot("w_approach", "w_approach"), [1] * 25)


def on_offer(field):
    return [(*astuple(order), dice) for order, dice in mexican_fire.open_orders(field.state)]


@pytest.mark.rule("CA-23")
def test_every_volley_is_on_offer_with_its_dice_until_it_has_been_fired():
    field = Field()
    field.state.lurking = "upper_floor"
    field.man("w_wall"), field.man("stable"), field.man("n_face", wounds=4)
    field.mexicans("w_face", 7), field.mexicans("e_wall", 2), field.mexicans("stable", 3)
    snipers = [("upper_floor", "w_wall", True, 6), ("upper_floor", "stable", True, 6)]
    assert on_offer(field) == [("w_face", "w_wall", False, 2), ("stable", "stable", False, 1), *snipers]
    field.play(Shoot("w_face", "w_wall"), [1, 1])
    assert on_offer(field) == [("stable", "stable", False, 1), *snipers]
    field.play(Shoot("upper_floor", "stable", snipers=True), [1] * 6)
    assert on_offer(field) == [("stable", "stable", False, 1)]


@pytest.mark.rule("CA-23")
def test_foot_who_fill_the_firing_line_leave_no_place_for_cavalry():
    field = Field()
    field.mexicans("w_face", 80), field.mexicans("w_face", 9, MOUNTED), field.mexicans("w_face", 2, SNIPER)
    assert mexican_fire.firing_men(field.state, "w_face") == (75, 0)


@pytest.mark.rule("CA-23")
def test_with_no_target_named_the_firing_line_is_that_of_the_most_open_one():
    field = Field(inner_firing_line="10")
    field.man("n_wall")
    assert mexican_fire.firing_line(field.state, "w_wall") == 10
    field.man("courtyard")
    assert mexican_fire.firing_line(field.state, "w_wall") == 75


@pytest.mark.rule("CA-23")
def test_a_volley_knows_its_chances_and_names_the_cover():
    field = Field()
    field.man("w_wall"), field.mexicans("w_face", 6), field.mexicans("courtyard", 6)
    salvos = mexican_fire.salvos(field.state)
    assert [salvo.expected_hits for salvo in salvos] == pytest.approx([1 / 3, 2 / 3])
    assert [(each.value, each.reason) for salvo in salvos for each in salvo.check.factors] == [
        (0, "in cover"),
        (0, "in the open"),
    ]


@pytest.mark.rule("CA-23", "CA-25")
def test_the_log_tells_who_fired_on_whom_and_where_the_strays_fell():
    field = Field()
    field.man("w_wall"), field.mexicans("w_face", 6), field.mexicans("w_wall", 3), field.mexicans("courtyard", 1)
    field.mexicans("roof", 1, SNIPER)
    field.play(Shoot("w_face", "w_wall"), [5, 5, 6, 6])
    field.play(Shoot("w_wall", "w_wall"), [5, 1])
    field.play(Shoot("roof", "w_wall", snipers=True), [1])
    assert field.told() == [
        "CA-23 The west face fires on the west wall (no hits)",
        "CA-25 Stray shots fall in the courtyard (2 hits)",
        "CA-25 A stray shot kills a Mexican",
        "CA-23 Mexicans fire point-blank in the west wall (1 hit)",
        "CA-31 Lai is hit (no harm done)",
        "CA-23 Snipers fire on the west wall (no hits)",
    ]
    assert [event.facts["killed"] for event in field.logged("stray")] == [1]


@pytest.mark.rule("CA-25")
@pytest.mark.parametrize(("lot", "left"), [(2, {FOOT}), (3, {MOUNTED})])
def test_a_stray_shot_kills_the_one_mexican_on_whom_the_lot_falls(lot, left):
    field = Field()
    field.man("w_wall"), field.man("courtyard"), field.mexicans("w_face", 3)
    field.mexicans("courtyard", 1), field.mexicans("courtyard", 1, MOUNTED)
    field.play(Shoot("w_face", "w_wall"), [5, 6, lot])
    assert {band.arm for band in field.state.bands("courtyard")} == left
