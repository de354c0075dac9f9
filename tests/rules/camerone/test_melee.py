import pytest

from game.engine.dice import ScriptedDice
from game.rules.camerone.commands import Advance
from game.rules.camerone.melee import line_up
from tests.rules.camerone.field import DISMOUNTED, FACES, FOOT, MOUNTED, SNIPER, Field

EVENS, ONE_UP, TWO_UP = "----BK", "---BBK", "--BBKK"


def lines(man, mexican, barricades=()):
    """What each face does when a Frenchman and a Mexican meet at the west wall: his blow, then the Mexican's."""
    field = Field()
    field.state.barricades = list(barricades)
    field.man("w_wall", **man)
    field.mexicans("w_wall", 1, **mexican)
    fight = line_up(field.state, "w_wall")
    letters = {"miss": "-", "bundle": "B", "kill": "K"}
    blows = (*fight.french_blows, *fight.mexican_blows)
    return tuple("".join(letters[blow.resolve(ScriptedDice(face)).outcome] for face in FACES) for blow in blows)


@pytest.mark.rule("CA-30", "CA-2", "CA-31")
@pytest.mark.parametrize(
    ("man", "mexican", "expected"),
    [
        ({}, {}, (ONE_UP, EVENS)),
        ({"wounds": 2}, {}, (ONE_UP, EVENS)),
        ({"surname": "Berg"}, {}, (TWO_UP, EVENS)),
        ({"surname": "Danjou"}, {"crossing": "w_climb"}, (TWO_UP, EVENS)),
        ({}, {"crossing": "w_climb"}, (TWO_UP, EVENS)),
        ({}, {"crossing": "w_shed_side_door"}, (TWO_UP, EVENS)),
        ({}, {"crossing": "west_gate"}, (ONE_UP, EVENS)),
        ({}, {"on_top": True}, (ONE_UP, EVENS)),
        ({}, {"arm": SNIPER}, (ONE_UP, EVENS)),
        ({}, {"arm": MOUNTED}, (ONE_UP, EVENS)),
        ({}, {"arm": MOUNTED, "charging": True}, (EVENS, EVENS)),
        ({"surname": "Berg"}, {"arm": MOUNTED, "charging": True}, (ONE_UP, EVENS)),
        ({"crossing": "w_shed_side_door"}, {}, (EVENS, EVENS)),
        ({"wounds": 3}, {}, (EVENS, EVENS)),
        ({"wounds": 3}, {"crossing": "w_climb"}, (ONE_UP, EVENS)),
        ({"wounds": 3}, {"arm": MOUNTED, "charging": True}, (EVENS, ONE_UP)),
        ({"wounds": 3, "crossing": "w_shed_side_door"}, {"arm": MOUNTED, "charging": True}, (EVENS, TWO_UP)),
    ],
)
def test_each_man_rolls_on_the_line_for_his_advantage(man, mexican, expected):
    assert lines(man, mexican) == expected


@pytest.mark.rule("CA-30", "CA-6")
def test_a_barricade_makes_a_gate_an_obstacle():
    assert lines({}, {"crossing": "west_gate"}, ["west_gate"]) == (TWO_UP, EVENS)


@pytest.mark.rule("CA-30")
@pytest.mark.parametrize(
    ("origin", "way", "arm", "charging"),
    [
        ("courtyard", "w_yard", MOUNTED, 1),
        ("w_face", "west_gate", MOUNTED, 0),
        ("courtyard", "w_yard", DISMOUNTED, 0),
    ],
)
def test_horsemen_charge_in_the_turn_that_they_come_over_open_ground(origin, way, arm, charging):
    field = Field()
    field.man("w_wall")
    field.mexicans(origin, 1, arm)
    field.play(Advance(origin, way, arm, 1))
    assert field.count("w_wall", charging=True) == charging
    field.end_turn()
    assert field.count("w_wall", charging=True) == 0


@pytest.mark.rule("CA-29", "CA-17")
@pytest.mark.parametrize(
    ("french", "mexicans", "settings", "fighting"),
    [
        ({"": 1}, {"": 9}, {}, (1, 2)),
        ({"": 9}, {"": 2}, {}, (4, 2)),
        ({"": 1}, {"": 9}, {"gang_up": "4"}, (1, 4)),
        ({"": 9}, {"west_gate": 1}, {}, (6, 1)),
        ({"": 1}, {"west_gate": 6, "": 5}, {}, (1, 6)),
        ({"": 2}, {"west_gate": 3, "": 5}, {}, (2, 4)),
        ({"": 20}, {"west_gate": 6, "w_shed_side_door": 1, "w_climb": 2}, {}, (6 + 2 + 4, 9)),
        ({"": 1}, {"w_climb": 12}, {}, (1, 2)),
        ({"w_shed_side_door": 2}, {"": 9}, {}, (2, 2)),
        ({"west_gate": 6, "": 3}, {"": 1}, {}, (6, 1)),
    ],
)
def test_men_in_a_gap_always_fight_and_others_join_up_to_the_limit(french, mexicans, settings, fighting):
    field = Field(**settings)
    field.man("w_wall", wounds=4)
    for way, count in french.items():
        field.french("w_wall", count, crossing=way)
    for way, count in mexicans.items():
        field.mexicans("w_wall", count, crossing=way)
    field.melee([1] * fighting[0], [1] * fighting[1])
    assert (sum(man.fought for man in field.state.men), field.count("w_wall", fought=True)) == fighting


@pytest.mark.rule("CA-29")
def test_the_french_step_up_by_fewest_wounds_then_heroes_then_the_roster():
    field = Field()
    hurt_hero = field.man("w_wall", "Danjou", wounds=1)
    first, second, hero = *field.french("w_wall", 2), field.man("w_wall", "Germays")
    field.mexicans("w_wall", 1)
    field.melee([1, 1], [6], then=[2])
    assert [man.fought for man in (hero, first, second, hurt_hero)] == [True, True, False, False]
    assert hero.wounds == 1  # The Mexican faces two, and strikes at the first.


@pytest.mark.rule("CA-29")
def test_the_mexicans_step_up_in_the_order_that_they_are_shot():
    field = Field()
    field.man("w_wall")
    for arm in (SNIPER, DISMOUNTED, FOOT, MOUNTED):
        field.mexicans("w_wall", 1, arm)
    field.melee([6], [1, 1])
    assert {band.arm: band.fought for band in field.state.bands("w_wall")} == {
        SNIPER: False,
        DISMOUNTED: False,
        FOOT: True,
    }


@pytest.mark.rule("CA-29")
def test_the_shorter_line_is_gone_round_again():
    field = Field()
    men = field.french("w_wall", 2)
    field.mexicans("w_wall", 4)
    field.melee([1, 1], [1, 1, 6, 6], then=[2, 3])
    assert [man.wounds for man in men] == [1, 2]


@pytest.mark.rule("CA-29")
def test_sections_fight_in_order_and_nobody_fights_twice_or_is_counted_twice():
    field = Field()
    for section, count in (("courtyard", 9), ("w_wall", 1), ("n_wall", 1)):
        field.man(section)
        field.mexicans(section, count)
    field.run("melee", dice=[*(1, 5), *(1, 5), *(1, 1, 1)])
    fights = [tuple(event.facts.values()) for event in field.logged("melee")]
    assert fights == [("n_wall", 1, 1), ("w_wall", 1, 1), ("courtyard", 1, 2)]
    assert len(field.state.french_in("courtyard")) == 3


@pytest.mark.rule("CA-30")
def test_blows_are_simultaneous():
    field = Field()
    man = field.man("w_wall")
    field.mexicans("w_wall", 1)
    field.melee([6], [6], then=[6])
    assert (man.alive, man.kills, field.crowds()) == (False, 1, {})


@pytest.mark.rule("CA-30")
def test_a_man_is_bundled_once_however_many_bundle_him_and_not_if_he_is_killed():
    field = Field()
    man = field.man("w_wall")
    field.mexicans("w_wall", 2)
    field.french("e_wall", 4)
    field.mexicans("e_wall", 2)
    field.run("melee", dice=[*(4, 4, 4, 6), *(1, 1), 1, *(5, 5)])  # The east wall fights first.
    assert (man.section, field.crowds()) == ("courtyard", {"w_wall": 2, "e_face": 1})


@pytest.mark.rule("CA-30", "CA-20")
@pytest.mark.parametrize(
    ("hit_chart", "section", "wounds"), [([3], "courtyard", 2), ([4, 2], "w_wall", 4), ([5], "w_wall", 4)]
)
def test_kills_come_first_and_a_man_made_helpless_ignores_a_bundle(hit_chart, section, wounds):
    field = Field()
    man = field.man("w_wall")
    field.mexicans("w_wall", 2)
    field.melee([1], [5, 6], hit_chart)
    assert (man.section, man.wounds) == (section, wounds)


@pytest.mark.rule("CA-30")
def test_each_kill_is_a_roll_on_the_hit_chart_while_he_lives():
    for hit_chart, wounds in (([2, 3], 3), ([6], 5)):
        field = Field()
        man = field.man("w_wall")
        field.mexicans("w_wall", 2)
        field.melee([1], [6, 6], hit_chart)
        assert man.wounds == wounds


@pytest.mark.rule("CA-30")
def test_rears_are_judged_before_anyone_moves():
    field = Field()
    man = field.man("stable")
    field.mexicans("stable", 1)
    field.melee([4], [5])
    assert (man.section, field.crowds()) == ("s_wall", {"s_wall": 1})


@pytest.mark.rule("CA-29", "CA-30")
def test_the_log_gives_the_lines_the_blows_at_each_advantage_and_the_fallen():
    field = Field()
    field.man("w_wall", "Berg"), field.french("w_wall", 2), field.mexicans("w_wall", 1, MOUNTED, charging=True)
    field.mexicans("w_wall", 1)
    field.melee([6, 6, 5], [1, 1])
    assert field.told() == [
        "CA-29 Melee in the west wall: 3 against 2",
        "CA-30 1 legionnaire strikes at +1 (1 kill)",
        "CA-30 1 legionnaire strikes at +1 (1 kill)",
        "CA-30 1 legionnaire strikes at evens (1 bundle)",
        "CA-30 1 Mexican strikes at -1 (no effect)",
        "CA-30 1 Mexican strikes at -1 (no effect)",
        "CA-30 2 Mexicans fall",
    ]


@pytest.mark.rule("CA-29", "CA-30")
@pytest.mark.parametrize(
    ("dice", "kills"), [([1, 1, 6, 1], [0, 0, 1, 0]), ([1, 1, 1, 6], [0, 0, 0, 1]), ([6, 6, 6, 6], [1, 1, 0, 0])]
)
def test_a_kill_is_credited_to_the_first_man_whose_blow_killed(dice, kills):
    field = Field()
    men = field.french("w_wall", 4)
    field.mexicans("w_wall", 2)
    field.melee(dice, [1, 1])
    assert [man.kills for man in men] == kills


@pytest.mark.rule("CA-29", "CA-30")
def test_men_who_go_round_the_shorter_line_again_take_the_factors_of_the_man_they_meet():
    field = Field()
    field.man("w_wall", "Berg"), field.man("w_wall"), field.mexicans("w_wall", 4)
    blows = line_up(field.state, "w_wall").mexican_blows
    assert [sum(each.value for each in blow.factors) for blow in blows] == [-2, -1, -2, -1]
