import pytest

from game.rules.camerone.commands import Advance, Withdraw
from game.rules.camerone.state import Blaze
from tests.rules.camerone.field import DISMOUNTED, FOOT, MOUNTED, SNIPER, Field


def bundle_a_mexican(field, section, arm=FOOT, **marks):
    field.man(section)
    field.mexicans(section, 1, arm, **marks)
    field.fire(section, section, [4])


def bundle_a_frenchman(field, section, *hit_chart, **marks):
    man = field.man(section, **marks)
    field.mexicans(section, 1)
    field.melee([1], [5], hit_chart)
    return man


@pytest.mark.rule("CA-20")
def test_a_bundled_man_goes_at_once_to_his_first_rear():
    field = Field()
    bundle_a_mexican(field, "stable")
    assert field.crowds() == {"s_wall": 1}
    assert bundle_a_frenchman(Field(), "w_wall").section == "courtyard"


@pytest.mark.rule("CA-20")
@pytest.mark.parametrize(("friends", "rear"), [(0, "courtyard"), (1, "s_wall")])
def test_enemies_bar_a_rear_unless_friends_are_there_too(friends, rear):
    field = Field()
    field.man("s_wall", fought=True)
    field.mexicans("s_wall", friends)
    bundle_a_mexican(field, "stable")
    assert field.count(rear, bundled=True) == 1

    field = Field()
    field.mexicans("s_wall", 1, fought=True)
    field.french("s_wall", friends)
    field.man("s_wall", wounds=4)
    assert bundle_a_frenchman(field, "stable").section == rear


@pytest.mark.rule("CA-20")
@pytest.mark.parametrize(
    ("blaze", "rear"), [(Blaze.ALIGHT, "roof"), (Blaze.ABLAZE, "ground_floor"), (Blaze.GONE, "ground_floor")]
)
def test_a_section_ablaze_or_gone_is_barred(blaze, rear):
    field = Field()
    field.state.blazes["roof"] = blaze
    assert bundle_a_frenchman(field, "upper_floor").section == rear


@pytest.mark.rule("CA-20", "CA-5")
def test_mexicans_in_the_courtyard_go_back_to_the_wall_they_last_came_from():
    field = Field()
    bundle_a_mexican(field, "courtyard")
    assert field.crowds() == {"w_wall": 1}
    field.mexicans("n_wall", 1)
    field.play(Advance("n_wall", "n_yard", FOOT, 1))
    field.fire("courtyard", "courtyard", [4])
    assert field.crowds() == {"w_wall": 1, "n_wall": 1}


@pytest.mark.rule("CA-20")
def test_a_crossing_man_goes_back_only_the_way_he_came():
    field = Field()
    bundle_a_mexican(field, "stable", crossing="stable_door")
    assert field.count("courtyard", crossing="") == 1
    man = bundle_a_frenchman(Field(), "w_wall", crossing="w_shed_side_door")
    assert (man.section, man.crossing) == ("w_shed", "")

    field = Field()
    field.man("courtyard")
    bundle_a_mexican(field, "stable", crossing="stable_door")
    assert field.crowds() == {}


@pytest.mark.rule("CA-20")
def test_with_no_retreat_a_mexican_dies_and_a_frenchman_rolls_and_stays():
    field = Field()
    field.man("w_face")
    bundle_a_mexican(field, "w_wall")
    assert (field.crowds(), field.state.fallen) == ({}, {"w_wall": 1})

    field = Field()
    field.mexicans("w_wall", 1)
    man = bundle_a_frenchman(field, "w_face", 3)
    assert (man.section, man.wounds) == ("w_face", 2)


@pytest.mark.rule("CA-20")
def test_a_man_with_three_wounds_has_no_retreat():
    man = bundle_a_frenchman(Field(), "w_wall", 2, wounds=3)
    assert (man.section, man.wounds) == ("w_wall", 4)


@pytest.mark.rule("CA-20")
def test_nothing_but_a_bar_stops_a_man_being_thrown_back_and_he_is_not_crossing():
    field = Field()
    field.man("n_face")
    field.mexicans("n_face", 120)
    bundle_a_mexican(field, "n_wall", MOUNTED)
    assert field.count("n_face", crossing="") == 121


@pytest.mark.rule("CA-20")
@pytest.mark.parametrize(
    ("arm", "pools"),
    [(FOOT, (1201, 800)), (MOUNTED, (1200, 801)), (DISMOUNTED, (1200, 801)), (SNIPER, (1200, 800))],
)
def test_mexicans_thrown_off_the_board_rejoin_their_pool(arm, pools):
    field = Field()
    bundle_a_mexican(field, "s_approach", arm)
    assert (field.crowds(), field.state.fallen) == ({}, {})
    assert (field.state.infantry_pool, field.state.cavalry_pool) == pools


@pytest.mark.rule("CA-20")
@pytest.mark.parametrize(
    ("section", "french_behind", "line", "facts"),
    [
        ("w_wall", 0, "CA-20 1 Mexican is bundled back to the west face", {"section": "w_face", "count": 1}),
        ("w_approach", 0, "CA-20 1 Mexican is bundled off the board", {"section": None, "count": 1}),
        ("w_wall", 1, "CA-20 1 Mexican falls, having no retreat", {"section": "w_wall", "killed": 1}),
    ],
)
def test_the_log_says_what_became_of_a_bundled_mexican(section, french_behind, line, facts):
    field = Field()
    field.man(section), field.french("w_face", french_behind), field.mexicans(section, 1)
    field.melee([4], [1])
    (event,) = field.logged("move") + field.logged("fallen")
    assert (field.told("move", "fallen"), facts.items() <= event.facts.items()) == ([line], True)


@pytest.mark.rule("CA-20")
def test_frenchmen_bundled_in_one_melee_each_go_their_own_way_and_the_log_says_where():
    field = Field()
    men = [field.man("w_wall"), field.man("w_wall", crossing="w_shed_side_door")]
    field.mexicans("w_wall", 2)
    field.melee([1, 1], [5, 5])
    assert [man.section for man in men] == ["courtyard", "w_shed"]
    assert field.told("move") == [
        "CA-20 Lai is bundled back to the courtyard",
        "CA-20 Catteau is bundled back to the west shed",
    ]


@pytest.mark.rule("CA-20", "CA-23")
def test_a_bundled_man_who_then_falls_back_has_still_lost_his_shot():
    field = Field()
    field.man("w_wall"), field.mexicans("w_wall", 1, bundled=True)
    field.play(Withdraw("w_wall", "w_face", FOOT, 1))
    assert field.count("w_face", bundled=True) == 1
