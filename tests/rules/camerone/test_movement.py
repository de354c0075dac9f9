import pytest

from game.rules.camerone.commands import Advance, Dismount, FallBack, March, Scale, Stance, Withdraw
from game.rules.camerone.state import FRENCH
from tests.rules.camerone.field import DISMOUNTED, FOOT, MOUNTED, SNIPER, Field, ids


@pytest.mark.rule("CA-15")
def test_a_frenchman_goes_along_one_link_in_a_turn():
    field = Field()
    man, other = field.man("w_wall"), field.man("n_wall")
    for order in (March((man.id,), "e_yard"), March(ids([man, other]), "w_yard"), March((), "w_yard")):
        assert field.refusal(order) == "CA-15"
    field.march([man], "w_yard")
    assert field.refusal(March((man.id,), "e_yard")) == "CA-15"
    field.end_turn()
    field.march([man], "w_yard")
    assert man.section == "w_wall"


@pytest.mark.rule("CA-15", "CA-16")
@pytest.mark.parametrize("arm", [FOOT, DISMOUNTED, SNIPER])
def test_a_mexican_on_foot_goes_along_one_link_in_a_turn(arm):
    field = Field()
    field.mexicans("w_approach", 5, arm)
    for way, count in (("w_advance", 6), ("w_advance", 0), ("e_advance", 1)):
        assert field.refusal(Advance("w_approach", way, arm, count)) == "CA-15"
    field.play(Advance("w_approach", "w_advance", arm, 5))
    for stance in Stance:
        assert field.refusal(Advance("w_face", "wn_faces", arm, 1, stance)) in ("CA-15", "CA-19")


@pytest.mark.rule("CA-15")
def test_horsemen_go_two_sections_if_they_stay_outside():
    field = Field()
    field.mexicans("w_approach", 5, MOUNTED)
    field.play(Advance("w_approach", "w_advance", MOUNTED, 5))
    assert field.refusal(Advance("w_face", "west_gate", MOUNTED, 5, Stance.RIDING)) == "CA-15"
    field.play(Advance("w_face", "wn_faces", MOUNTED, 5, Stance.RIDING))
    assert field.refusal(Advance("n_face", "ne_faces", MOUNTED, 5, Stance.RIDING)) == "CA-15"


@pytest.mark.rule("CA-15")
def test_horsemen_who_start_inside_go_only_one():
    field = Field()
    field.mexicans("w_wall", 5, MOUNTED)
    field.play(Advance("w_wall", "west_gate", MOUNTED, 5))
    assert field.refusal(Advance("w_face", "w_advance", MOUNTED, 5, Stance.RIDING)) == "CA-15"


@pytest.mark.rule("CA-15")
def test_meeting_the_enemy_ends_a_ride():
    field = Field()
    field.man("w_face")
    field.mexicans("w_approach", 5, MOUNTED)
    field.play(Advance("w_approach", "w_advance", MOUNTED, 5))
    assert field.refusal(Advance("w_face", "wn_faces", MOUNTED, 5, Stance.RIDING)) == "CA-15"
    assert field.refusal(Withdraw("w_face", "w_approach", MOUNTED, 5, Stance.RIDING)) == "CA-15"


@pytest.mark.rule("CA-15")
def test_frenchmen_among_enemies_may_only_retreat_to_any_rear_that_is_not_barred():
    field = Field()
    men = field.french("courtyard", 2)
    assert field.refusal(FallBack(ids(men), "stable")) == "CA-15"
    field.mexicans("courtyard", 1)
    field.mexicans("stable", 1)
    for order in (March(ids(men), "house_door"), FallBack(ids(men), "w_wall"), FallBack(ids(men), "stable")):
        assert field.refusal(order) == "CA-15"
    field.play(FallBack(ids(men), "e_shed"))
    assert [(man.section, man.moved) for man in men] == [("e_shed", True)] * 2


@pytest.mark.rule("CA-15")
def test_mexicans_among_enemies_may_only_retreat_to_any_rear_that_is_not_barred():
    field = Field()
    field.mexicans("courtyard", 5)
    assert field.refusal(Withdraw("courtyard", "n_wall", FOOT, 5)) == "CA-15"
    field.man("courtyard")
    field.man("w_wall")
    assert field.refusal(Advance("courtyard", "stable_door", FOOT, 1)) == "CA-15"
    for rear in ("w_wall", "stable", None):
        assert field.refusal(Withdraw("courtyard", rear, FOOT, 5)) == "CA-15"
    field.play(Withdraw("courtyard", "n_wall", FOOT, 5))
    assert field.count("n_wall", bundled=False) == 5
    assert field.refusal(Advance("n_wall", "nw_corner", FOOT, 1)) == "CA-15"


@pytest.mark.rule("CA-15", "CA-5")
def test_a_retreat_ignores_width_and_room_and_is_not_a_crossing():
    field = Field()
    men = field.french("w_wall", 5)
    field.french("w_shed", 10)
    field.mexicans("w_wall", 1)
    field.mexicans("w_shed", 1)
    field.play(FallBack(ids(men), "w_shed"))
    assert [(man.section, man.crossing) for man in men] == [("w_shed", "")] * 5


@pytest.mark.rule("CA-15")
def test_the_french_never_leave_the_board():
    field = Field()
    man = field.man("n_approach")
    field.mexicans("n_approach", 1)
    offers = field.run("french_move").offers(FRENCH)
    assert [offer for offer in offers if isinstance(offer, March | FallBack)] == [FallBack((man.id,), "n_face")]


@pytest.mark.rule("CA-16")
@pytest.mark.parametrize(
    ("section", "way"),
    [("s_face", "breach"), ("e_face", "south_east_gate"), ("courtyard", "stable_door"), ("roof", "upper_stair")],
)
def test_horses_pass_no_breach_barricade_door_or_stair_but_their_riders_can_on_foot(section, way):
    field = Field()
    field.state.barricades = ["south_east_gate"]
    field.mexicans(section, 3, MOUNTED)
    assert field.refusal(Advance(section, way, MOUNTED, 3)) == "CA-16"
    field.play(Dismount(section, 3))
    field.play(Advance(section, way, DISMOUNTED, 3))
    assert field.count(section) == 0


@pytest.mark.rule("CA-16")
def test_horses_take_an_open_gate_but_no_wall():
    field = Field()
    field.mexicans("w_face", 9, MOUNTED)
    assert field.refusal(Scale("w_climb", MOUNTED, 1)) == "CA-16"
    field.play(Advance("w_face", "west_gate", MOUNTED, 9))
    assert field.count("w_wall", arm=MOUNTED) == 9


@pytest.mark.rule("CA-16")
def test_cavalry_dismounts_before_it_moves_and_for_good():
    field = Field()
    field.man("roof")
    field.mexicans("w_approach", 9, MOUNTED)
    field.play(Advance("w_approach", "w_advance", MOUNTED, 5))
    assert field.refusal(Dismount("w_face", 1)) == field.refusal(Dismount("w_approach", 5)) == "CA-16"
    field.play(Dismount("w_approach", 4))
    field.end_turn()
    assert field.count("w_approach", arm=DISMOUNTED) == 4


@pytest.mark.rule("CA-17", "CA-6")
@pytest.mark.parametrize(
    ("origin", "way", "to", "width"),
    [
        ("w_face", "west_gate", "w_wall", 6),
        ("s_wall", "breach", "s_face", 6),
        ("courtyard", "stable_door", "stable", 4),
        ("s_wall", "stable_side_door", "stable", 2),
        ("upper_floor", "upper_stair", "roof", 3),
    ],
)
def test_only_a_links_width_may_force_it_and_they_are_crossing(origin, way, to, width):
    field = Field()
    field.man(to)
    field.mexicans(origin, 8)
    field.play(Advance(origin, way, FOOT, width))
    assert field.refusal(Advance(origin, way, FOOT, 1)) == "CA-17"
    assert field.count(to, crossing=way) == width

    field = Field()
    field.mexicans(to, 1)
    men = field.french(origin, 8)
    field.march(men[:width], way)
    assert field.refusal(March(ids(men[-1:]), way)) == "CA-17"
    assert [man.crossing for man in field.state.french_in(to)] == [way] * width


@pytest.mark.rule("CA-17")
def test_nobody_is_crossing_who_comes_over_open_ground():
    field = Field()
    field.man("courtyard")
    field.mexicans("w_wall", 40)
    field.play(Advance("w_wall", "w_yard", FOOT, 40))
    assert field.count("courtyard", crossing="") == 40


@pytest.mark.rule("CA-17")
def test_whoever_is_neither_killed_nor_bundled_in_the_melee_is_across():
    field = Field()
    men = field.french("w_wall", 3, crossing="w_shed_side_door")
    field.mexicans("w_wall", 3, crossing="west_gate")
    field.melee([6, 5, 1], [1, 1, 1])
    assert (field.count("w_wall"), field.count("w_wall", crossing="", on_top=False), field.count("w_face")) == (
        1,
        1,
        1,
    )
    assert not any(man.crossing for man in men)


@pytest.mark.rule("CA-15", "CA-16", "CA-17", "CA-19")
@pytest.mark.parametrize(
    ("order", "held", "line"),
    [
        (Advance("w_approach", "w_advance", FOOT, 2), None, "CA-15 2 infantry move to the west face"),
        (Advance("w_approach", "w_advance", MOUNTED, 1), None, "CA-15 1 horseman rides to the west face"),
        (Advance("w_approach", "w_advance", MOUNTED, 2), "w_face", "CA-15 2 horsemen charge into the west face"),
        (Advance("w_face", "west_gate", FOOT, 1), "w_wall", "CA-17 1 infantryman rushes the west gate"),
        (Advance("courtyard", "stable_door", FOOT, 2), "stable", "CA-17 2 infantry rush the door of the stable"),
        (Advance("w_wall", "w_yard", FOOT, 2, Stance.ON_TOP), None, "CA-19 2 infantry drop into the courtyard"),
        (Withdraw("w_face", "w_approach", FOOT, 2), "w_face", "CA-15 2 infantry fall back to the west approach"),
        (
            Withdraw("w_approach", None, FOOT, 2),
            "w_approach",
            "CA-15 2 infantry fall back to the ground beyond the board",
        ),
        (Dismount("w_face", 1), None, "CA-16 1 horseman dismounts in the west face"),
    ],
)
def test_the_log_tells_each_kind_of_mexican_move(order, held, line):
    field = Field()
    field.man(held or "roof")
    field.mexicans(order.section, 2, getattr(order, "arm", MOUNTED), on_top=order.section == "w_wall")
    field.play(order)
    assert field.told() == [line]


@pytest.mark.rule("CA-15", "CA-32")
def test_the_log_tells_each_kind_of_french_move():
    field = Field()
    men, hurt = field.french("courtyard", 3), field.man("courtyard", wounds=4)
    field.mexicans("w_wall", 1)
    field.march(men[:1], "stable_door", [hurt])
    field.march(men[1:2], "w_yard")
    field.mexicans("courtyard", 1)
    field.play(FallBack(ids(men[2:]), "stable"))
    assert field.told() == [
        "CA-32 Lai goes to the stable (carrying Konrad)",
        "CA-15 Catteau charges into the west wall",
        "CA-15 Reuss falls back to the stable",
    ]


@pytest.mark.rule("CA-16")
def test_at_least_one_man_must_dismount():
    field = Field()
    field.mexicans("w_face", 3, MOUNTED)
    assert field.refusal(Dismount("w_face", 0)) == "CA-16"


@pytest.mark.rule("CA-15")
def test_an_order_takes_only_the_men_that_it_names_from_bands_that_differ():
    field = Field()
    field.mexicans("w_face", 2), field.mexicans("w_face", 2, bundled=True), field.mexicans("w_face", 2, DISMOUNTED)
    field.play(Advance("w_face", "west_gate", FOOT, 3))
    assert (field.count("w_wall", arm=FOOT), field.count("w_face", arm=FOOT), field.count("w_face")) == (3, 1, 3)


@pytest.mark.rule("CA-20")
def test_only_men_who_enter_the_courtyard_from_a_wall_change_its_first_rear():
    field = Field()
    field.mexicans("stable", 1), field.mexicans("n_wall", 1)
    field.play(Advance("stable", "stable_door", FOOT, 1))
    field.play(Advance("n_wall", "nw_corner", FOOT, 1))
    assert field.state.last_entry == {}
