import pytest

from game.rules.camerone.blazes import flames_in_reach
from game.rules.camerone.commands import Advance, BeatFlames, March, SetWork, Shoot
from game.rules.camerone.state import MEXICANS, Blaze, Duty, Task
from tests.rules.camerone.field import DISMOUNTED, FACES, FOOT, MOUNTED, Field, ids

BURN_STABLE = SetWork(Task.BURN, "stable", "s_face")
BURN_HOUSE = SetWork(Task.BURN, "ground_floor", "courtyard")
PULL_DOWN = SetWork(Task.DEMOLISH, "n_climb", "n_face")
CLEAR_GATE = SetWork(Task.CLEAR, "west_gate", "w_wall")


def held(**settings):
    """A field on which one Frenchman, out of the way, keeps the battle going."""
    field = Field(turn=2, **settings)
    field.man("e_approach", "Germays")
    field.state.barricades = ["west_gate"]
    return field


def working(order, men=12, **settings):
    field = held(**settings)
    field.mexicans(order.section, men)
    field.play(order)
    return field


@pytest.mark.rule("CA-36")
def test_where_each_task_can_be_tried():
    field = held()
    for section in field.state.terms.sections:
        field.mexicans(section, 12)
    found = {}
    for offer in field.run("mexican_move").offers(MEXICANS):
        if isinstance(offer, SetWork):
            found.setdefault((offer.task, offer.target), set()).add(offer.section)
    assert found == {
        (Task.BURN, "e_shed"): {"e_face", "e_wall", "courtyard"},
        (Task.BURN, "stable"): {"s_face", "s_wall", "courtyard"},
        (Task.BURN, "w_shed"): {"w_face", "w_wall", "courtyard"},
        (Task.BURN, "ground_floor"): {"n_face", "courtyard", "upper_floor"},
        **{(Task.DEMOLISH, f"{point}_climb"): {f"{point}_face"} for point in "nesw"},
        (Task.CLEAR, "west_gate"): {"w_wall"},
    }
    assert field.refusal(SetWork(Task.BURN, "ground_floor", "n_wall")) == "CA-36"


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize(("order", "men"), [(BURN_STABLE, 6), (BURN_HOUSE, 6), (PULL_DOWN, 12), (CLEAR_GATE, 6)])
def test_a_party_is_so_many_men_on_foot_who_then_neither_move_nor_fire(order, men):
    field = held()
    field.man("roof")
    field.mexicans(order.section, men - 1)
    field.mexicans(order.section, 4, MOUNTED)
    assert field.refusal(order) == "CA-36"
    field.mexicans(order.section, 2, DISMOUNTED)
    field.play(order)
    assert [field.count(order.section, arm=arm, duty=Duty.WORKING) for arm in (DISMOUNTED, FOOT)] == [2, men - 2]
    way = field.state.terms.ground.ways_at[order.section][0].id
    assert field.refusal(Advance(order.section, way, FOOT, 2)) == "CA-15"
    assert field.refusal(Shoot(order.section, "roof")) == "CA-23"


@pytest.mark.rule("CA-36", "CA-19")
def test_men_on_top_may_work_but_not_men_who_have_moved():
    field = held()
    field.mexicans("courtyard", 6)
    field.play(Advance("courtyard", "w_yard", FOOT, 6))
    assert field.refusal(CLEAR_GATE) == "CA-36"
    field.mexicans("w_wall", 6, on_top=True)
    field.play(CLEAR_GATE)


@pytest.mark.rule("CA-36")
def test_one_party_tries_each_task_in_a_turn():
    field = working(BURN_STABLE)
    field.mexicans("courtyard", 12)
    assert field.refusal(BURN_STABLE) == field.refusal(SetWork(Task.BURN, "stable", "courtyard")) == "CA-36"
    field.play(BURN_HOUSE)


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize(
    ("order", "alight", "settings", "least"),
    [(BURN_STABLE, "stable", {}, 5), (BURN_HOUSE, "roof", {}, 5), (BURN_STABLE, "stable", {"fire_roll": "3"}, 3)],
)
def test_setting_a_building_alight(order, alight, settings, least):
    for face in FACES:
        field = working(order, **settings)
        field.end_turn([face])
        assert field.state.blazes == ({alight: Blaze.ALIGHT} if face >= least else {})


@pytest.mark.rule("CA-36")
def test_the_house_catches_at_its_highest_section_left():
    field = held()
    field.state.blazes["roof"] = Blaze.GONE
    field.mexicans("courtyard", 6)
    field.play(BURN_HOUSE)
    field.end_turn([6])
    assert field.state.blazes["upper_floor"] is Blaze.ALIGHT
    assert field.refusal(BURN_HOUSE) == "CA-36"


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize(
    ("defenders", "settings", "least"), [(1, {}, 5), (0, {}, 3), (1, {"demolition_roll": "6"}, 6)]
)
def test_pulling_down_a_wall(defenders, settings, least):
    for face in FACES:
        field = working(PULL_DOWN, **settings)
        field.french("n_wall", defenders)
        field.end_turn([face])
        assert len(field.state.breaches) == (face >= least)


@pytest.mark.rule("CA-36")
def test_a_new_breach_is_one_more_opening_and_a_wall_has_only_one():
    field = working(PULL_DOWN)
    field.man("n_wall")
    field.end_turn([6])
    assert field.refusal(PULL_DOWN) == "CA-36"
    assert field.refusal(Advance("n_face", "n_climb/breach", FOOT, 7)) == "CA-17"
    field.play(Advance("n_face", "n_climb/breach", FOOT, 6))
    field.melee([3], [1] * 6)  # It is no obstacle, so his 3 does nothing.
    assert field.count("n_wall", on_top=False) == 6


@pytest.mark.rule("CA-36")
def test_clearing_a_barricade_needs_no_roll():
    field = working(CLEAR_GATE)
    field.end_turn()
    assert field.state.barricades == []


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize("die", [5, 6, None], ids=["one bundled", "one killed", "Frenchmen there"])
def test_a_party_rolls_only_at_full_strength_and_undisturbed(die):
    field = working(BURN_STABLE, 6)
    field.man("s_wall" if die else "s_face")
    if die:
        field.fire("s_wall", "s_face", [die])
    field.end_turn()
    assert (field.state.blazes, field.state.jobs) == ({}, [])


@pytest.mark.rule("CA-36")
def test_works_may_be_switched_off():
    field = held(works="off")
    field.mexicans("s_face", 12)
    assert field.refusal(BURN_STABLE) == "CA-36"
    assert not any(isinstance(offer, SetWork) for offer in field.run("mexican_move").offers(MEXICANS))


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize("section", ["roof", "upper_floor"])
def test_two_men_in_or_below_the_flames_put_them_out_on_five_or_six(section):
    for face in FACES:
        field = held()
        field.state.blazes["roof"] = Blaze.ALIGHT
        men = field.french(section, 4)
        field.play(BeatFlames(ids(men[:2]), "roof"), [face])
        assert ("roof" in field.state.blazes) is (face < 5)
        assert field.refusal(March(ids(men[:1]), "upper_stair")) == "CA-15"
        assert field.refusal(BeatFlames(ids(men[2:]), "roof")) == "CA-37"


@pytest.mark.rule("CA-37")
def test_flames_cannot_be_beaten_alone_from_afar_by_the_badly_hurt_or_too_late():
    field = held()
    field.state.blazes = {"roof": Blaze.ALIGHT, "stable": Blaze.ABLAZE}
    near, hurt = field.man("roof"), field.man("roof", wounds=3)
    assert field.refusal(BeatFlames(ids([near]), "roof")) == "CA-37"
    assert field.refusal(BeatFlames(ids([near, hurt]), "roof")) == "CA-31"
    assert field.refusal(BeatFlames(ids(field.french("ground_floor", 2)), "roof")) == "CA-37"
    assert field.refusal(BeatFlames(ids(field.french("stable", 2)), "stable")) == "CA-37"


@pytest.mark.rule("CA-37")
def test_a_fire_grows_a_stage_each_turn_and_nobody_enters_while_it_is_ablaze():
    field = working(BURN_STABLE)
    field.end_turn([6])
    inside, outside = field.french("courtyard", 2)
    field.march([inside], "stable_door")
    field.end_turn()
    field.mexicans("s_wall", 1)
    assert field.refusal(March((outside.id,), "stable_door")) == "CA-37"
    assert field.refusal(Advance("s_wall", "stable_side_door", FOOT, 1)) == "CA-37"
    field.march([inside], "stable_door")
    field.end_turn()
    assert field.state.blazes == {"stable": Blaze.RUIN}


@pytest.mark.rule("CA-37")
def test_burning_out_hits_every_frenchman_and_kills_mexicans_on_four_or_more():
    field = held()
    field.state.blazes["stable"] = Blaze.ABLAZE
    men = [field.man("stable", wounds=wounds) for wounds in (0, 4, 5)]
    field.mexicans("stable", 6)
    field.end_turn([3, 2, *FACES])
    assert ([man.wounds for man in men], field.count("stable"), men[1].armed) == ([2, 5, 5], 3, True)


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize(("die", "below"), [(3, None), (4, Blaze.ALIGHT)])
def test_a_roof_falls_in_with_all_on_it_and_may_light_the_floor_below(die, below):
    field = held()
    field.state.blazes["roof"] = Blaze.ABLAZE
    man, body = field.man("roof"), field.man("roof", wounds=5)
    field.mexicans("roof", 1)
    field.end_turn([1, 1, die])
    assert (man.section, body.section, field.crowds()) == ("upper_floor", "upper_floor", {"upper_floor": 1})
    assert (field.state.blazes["roof"], field.state.blazes.get("upper_floor")) == (Blaze.GONE, below)
    del field.state.mexicans["upper_floor"]
    assert field.refusal(March((man.id,), "upper_stair")) == "CA-37"


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize(("ruin", "door"), [("stable", "stable_door"), ("ground_floor", "house_door")])
def test_a_ruin_is_no_building_gives_no_cover_and_has_open_doors(ruin, door):
    field = held()
    field.state.blazes[ruin], field.state.hospital = Blaze.ABLAZE, ruin
    field.end_turn()
    man = field.man(ruin)
    field.mexicans("courtyard", 13, MOUNTED)
    field.play(Advance("courtyard", door, MOUNTED, 8))
    field.play(Shoot("courtyard", ruin), [5, 2])
    assert (field.count(ruin, crossing="", charging=True), man.wounds, field.state.hospital) == (8, 1, "")


@pytest.mark.rule("CA-36")
@pytest.mark.parametrize(
    ("order", "dice", "party", "task", "note"),
    [
        (BURN_HOUSE, [5], "6 men in the courtyard", "burn the roof", "the roof is alight"),
        (BURN_STABLE, [4], "6 men in the south face", "burn the stable", "they fail"),
        (PULL_DOWN, [3], "12 men in the north face", "pull down the north wall", "a new breach is open"),
        (CLEAR_GATE, [], "6 men in the west wall", "clear the west gate", "the barricade is gone"),
    ],
)
def test_the_log_tells_what_a_party_sets_out_to_do_and_how_it_fares(order, dice, party, task, note):
    field = working(order)
    field.end_turn(dice)
    assert field.told("party", "work") == [
        f"CA-36 {party} set out to {task}",
        f"CA-36 The Mexicans try to {task} ({note})",
    ]


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize(("die", "note"), [(4, "it burns on"), (5, "the fire is out")])
def test_the_log_tells_of_beating_at_the_flames(die, note):
    field = held()
    field.state.blazes["stable"] = Blaze.ALIGHT
    field.play(BeatFlames(ids(field.french("stable", 2)), "stable"), [die])
    assert field.told() == [f"CA-37 Lai and Catteau beat at the flames in the stable ({note})"]
    assert flames_in_reach(field.state, "stable") == []


@pytest.mark.rule("CA-37")
@pytest.mark.parametrize(("die", "note"), [(3, "it does not catch"), (4, "it is alight")])
def test_the_log_follows_a_fire_from_the_blaze_to_the_fall(die, note):
    field = held()
    field.state.blazes["roof"] = Blaze.ALIGHT
    field.mexicans("roof", 3)
    field.end_turn()
    field.end_turn([4, 3, 6, die])
    assert field.told("blaze", "fallen") == [
        "CA-37 The roof is ablaze (It will burn out at the end of next turn.)",
        "CA-37 The roof burns out",
        "CA-37 Mexicans are caught in the flames (2 killed)",
        f"CA-37 Burning timbers fall on the upper floor ({note})",
    ]
