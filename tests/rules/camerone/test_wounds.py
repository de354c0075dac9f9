import pytest

from game.rules.camerone.commands import FallBack, March, NameHospital, Shoot
from game.rules.camerone.state import Blaze
from tests.rules.camerone.field import FACES, Field, ids


def shoot(field, section, *hit_chart):
    """Hits the one fighting man of a section, from within it."""
    field.mexicans(section, 3 * len(hit_chart))
    field.play(Shoot(section, section), [6] * len(hit_chart) + list(hit_chart))
    del field.state.mexicans[section]


def ward(*wounds, orderlies=1, **settings):
    field = Field(**settings)
    field.state.hospital = "stable"
    return field, field.french("stable", orderlies), [field.man("stable", wounds=count) for count in wounds]


@pytest.mark.rule("CA-31")
@pytest.mark.parametrize(("before", "after"), [(0, [0, 1, 2, 3, 4, 5]), (2, [2, 3, 4, 5, 5, 5])])
def test_the_hit_chart_adds_wounds_and_a_fifth_kills(before, after):
    for face, wounds in zip(FACES, after, strict=True):
        field = Field()
        man = field.man("stable", wounds=before)
        shoot(field, "stable", face)
        assert (man.wounds, man.alive, man.armed) == (wounds, wounds < 5, True)


@pytest.mark.rule("CA-31")
def test_a_man_walks_with_two_wounds_but_not_with_three():
    field = Field()
    men = [field.man("w_wall", wounds=wounds) for wounds in (2, 3, 4, 5)]
    assert {field.refusal(March((man.id,), "w_yard")) for man in men[1:]} == {"CA-31"}
    field.march(men[:1], "w_yard")


@pytest.mark.rule("CA-32")
@pytest.mark.parametrize("wounds", [1, 3, 4, 5])
def test_a_mobile_man_carries_one_wounded_man_or_body(wounds):
    field = Field()
    bearer, burdens = field.man("s_wall", wounds=2), field.french("s_wall", 2, wounds=wounds)
    assert field.refusal(March((bearer.id,), "stable_side_door", ids(burdens))) == "CA-32"
    field.march([bearer], "stable_side_door", burdens[:1])
    assert [man.section for man in burdens] == ["stable", "s_wall"]


@pytest.mark.rule("CA-32")
def test_nobody_is_carried_who_is_unhurt_elsewhere_or_walking():
    field = Field()
    bearer = field.man("s_wall", wounds=1)
    for burden in (
        field.man("s_wall"),
        field.man("e_wall", wounds=4),
        bearer,
        field.man("s_wall", wounds=1, moved=True),
    ):
        assert field.refusal(March((bearer.id,), "s_yard", (burden.id,))) == "CA-32"


@pytest.mark.rule("CA-32")
def test_a_man_who_has_been_carried_goes_no_further_that_turn():
    field = Field()
    first, second, hurt = field.man("s_wall"), field.man("courtyard"), field.man("s_wall", wounds=2)
    field.march([first], "s_yard", [hurt])
    assert field.refusal(March((second.id,), "house_door", (hurt.id,))) == "CA-32"
    assert field.refusal(March((hurt.id,), "house_door")) == "CA-15"
    field.end_turn()
    field.march([second], "house_door", [hurt])


@pytest.mark.rule("CA-32")
def test_a_man_may_be_carried_away_from_the_enemy_but_not_in_among_them():
    field = Field()
    bearer, hurt = field.man("s_wall"), field.man("s_wall", wounds=4)
    field.man("courtyard")
    field.mexicans("courtyard", 1)
    assert field.refusal(March((bearer.id,), "s_yard", (hurt.id,))) == "CA-32"
    field.mexicans("s_wall", 1)
    assert field.refusal(FallBack((bearer.id,), "courtyard", (hurt.id,))) == "CA-32"
    field.play(FallBack((bearer.id,), "stable", (hurt.id,)))
    assert hurt.section == "stable"


@pytest.mark.rule("CA-33")
def test_men_bleed_outside_in_the_courtyard_on_the_roof_in_a_ruin_and_at_a_wall_with_mexicans():
    field = Field()
    field.state.blazes["w_shed"] = Blaze.RUIN
    for section in ("e_wall", "stable"):
        field.mexicans(section, 1)
        field.man(section)
    men = {section: field.man(section, wounds=3) for section in field.state.terms.sections}
    field.end_turn()
    sheltered = {"n_wall", "s_wall", "w_wall", "e_shed", "stable", "ground_floor", "upper_floor"}
    assert {section: man.wounds for section, man in men.items()} == {name: 4 - (name in sheltered) for name in men}


@pytest.mark.rule("CA-33")
@pytest.mark.parametrize(("option", "after"), [("serious", [0, 1, 2, 4, 5]), ("any", [0, 2, 3, 4, 5])])
def test_who_bleeds(option, after):
    field = Field(bleeding=option)
    men = [field.man("courtyard", wounds=wounds) for wounds in range(5)]
    field.end_turn()
    assert [man.wounds for man in men] == after


@pytest.mark.rule("CA-33")
@pytest.mark.parametrize(("before", "die", "after"), [(0, 4, [3, 4]), (0, 5, [4, 5]), (3, 2, [5, 5])])
def test_nobody_bleeds_in_the_turn_that_he_reaches_three_wounds(before, die, after):
    field = Field()
    field.man("stable")
    man = field.man("courtyard", wounds=before)
    shoot(field, "courtyard", die)
    for wounds in after:
        field.end_turn()
        assert man.wounds == wounds


@pytest.mark.rule("CA-33")
def test_after_bleeding_helpless_men_alone_among_mexicans_are_taken():
    field = Field()
    for section in ("stable", "w_shed", "courtyard"):
        field.mexicans(section, 1)
    field.man("w_shed", wounds=3)
    taken = [field.man("stable", wounds=4), field.man("courtyard", wounds=3)]
    others = [field.man("w_shed", wounds=4), field.man("e_shed", wounds=4), field.man("courtyard", wounds=4)]
    field.end_turn()
    assert [(man.prisoner, man.section, man.fate_turn) for man in taken] == [(True, "", 5)] * 2
    assert not any(man.prisoner for man in others)


@pytest.mark.rule("CA-34")
def test_a_tended_man_recovers_one_wound_on_a_six_and_only_once():
    field, _, (patient,) = ward(4)
    for face in FACES:
        assert patient.wounds == 4
        field.end_turn([face])
    field.end_turn()
    assert patient.wounds == 3


@pytest.mark.rule("CA-34")
@pytest.mark.parametrize(
    ("orderlies", "settings", "tended"), [(1, {}, 4), (2, {}, 8), (1, {"patients_per_orderly": "2"}, 2)]
)
def test_each_orderly_tends_so_many_worst_first(orderlies, settings, tended):
    before = [1, 1, 2, 2, 2, 3, 3, 4, 4]
    field, _, patients = ward(*before, 5, orderlies=orderlies, **settings)
    field.end_turn([6] * tended)
    assert sorted(was for was, man in zip(before, patients, strict=False) if man.healed) == before[-tended:]


@pytest.mark.rule("CA-34")
@pytest.mark.parametrize("trouble", ["moved", "fired", "fought", "wounded", "Mexicans", "flames", "elsewhere"])
def test_nobody_rolls_without_an_idle_orderly_in_a_working_hospital(trouble):
    field, (orderly,), _ = ward(3)
    match trouble:
        case "moved":
            orderly.section = "s_wall"
            field.march([orderly], "stable_side_door")
        case "fired":
            field.mexicans("e_wall", 1)
            field.fire("stable", "e_wall", [1])
        case "fought":
            field.mexicans("stable", 1)
            field.melee([6, 1], [1])
        case "wounded":
            orderly.wounds = 1
        case "Mexicans":
            field.mexicans("stable", 1)
        case "flames":
            field.state.blazes["stable"] = Blaze.ALIGHT
        case "elsewhere":
            field.play(NameHospital("w_shed"))
    field.end_turn()
    assert field.logged("tend") == []


@pytest.mark.rule("CA-34")
def test_any_building_may_be_named_the_hospital_in_either_move():
    field, _, _ = ward()
    field.state.blazes["e_shed"] = Blaze.RUIN
    assert {field.refusal(NameHospital(name)) for name in ("roof", "courtyard", "w_wall", "e_shed")} == {"CA-34"}
    assert field.refusal(NameHospital("w_shed"), "mexican_move") == "CA-12"
    field.play(NameHospital("upper_floor"), step="french_reserve")
    assert field.state.hospital == "upper_floor"


@pytest.mark.rule("CA-35")
@pytest.mark.parametrize(
    ("before", "die", "keeps"),
    [(0, 3, True), (0, 4, False), (0, 6, False), (2, 2, False), (3, 1, True), (3, 2, False)],
)
def test_a_melee_wound_that_leaves_three_or_more_loses_rifle_and_rounds(before, die, keeps):
    field = Field()
    man = field.man("w_wall", wounds=before)
    field.mexicans("w_wall", 1)
    field.melee([6], [6], [die])
    assert (man.armed, man.rounds) == (keeps, 20 * keeps)


@pytest.mark.rule("CA-35")
def test_the_rounds_of_the_fallen_go_one_by_one_to_the_rifleman_with_fewest():
    field = Field()
    givers = [field.man("stable", wounds=5, rounds=4), field.man("stable", wounds=4, rounds=3)]
    takers = [field.man("stable", rounds=9), field.man("stable", rounds=3), field.man("stable", wounds=3, rounds=0)]
    others = [
        field.man("stable", "Danjou", rounds=0),
        field.man("stable", "Vilain", wounds=5),
        field.man("stable", wounds=3, armed=False, rounds=0),
        field.man("s_wall", rounds=0),
    ]
    field.end_turn()
    assert [[man.rounds for man in men] for men in (givers, takers, others)] == [[0, 0], [9, 5, 5], [0, 3, 0, 0]]


@pytest.mark.rule("CA-35")
def test_no_rounds_are_shared_among_mexicans_or_taken_from_their_dead():
    field = Field()
    man, body = field.man("stable", rounds=1), field.man("stable", wounds=5)
    field.mexicans("stable", 3)
    field.fire("stable", "stable", [6])
    field.end_turn()
    assert (man.rounds, body.rounds) == (0, 20)


@pytest.mark.rule("CA-35")
@pytest.mark.parametrize(("option", "rounds"), [("fallen", 7), ("all", 27), ("none", 0)])
def test_the_sharing_options(option, rounds):
    field = Field(share_ammunition=option)
    struck, taker = field.man("stable"), field.man("stable", rounds=0)
    field.man("stable", wounds=5, rounds=7)
    field.mexicans("stable", 1)
    field.melee([6, 1], [6], [4])
    field.end_turn()
    assert (taker.rounds, struck.armed, struck.rounds) == (rounds, False, 0)


@pytest.mark.rule("CA-31", "CA-35")
@pytest.mark.parametrize(
    ("die", "note"),
    [
        (1, "no harm done"),
        (3, "2 wounds: he fights on"),
        (4, "3 wounds: he cannot move; his weapon is lost"),
        (5, "4 wounds: he is helpless; his weapon is lost"),
        (6, "he dies"),
    ],
)
def test_the_log_says_how_a_wound_leaves_a_man(die, note):
    field = Field()
    field.man("w_wall"), field.mexicans("w_wall", 1)
    field.melee([1], [6], [die])
    assert field.told("wound") == [f"CA-31 Lai is struck ({note})"]


@pytest.mark.rule("CA-33", "CA-34", "CA-35")
def test_the_log_tells_who_bleeds_is_taken_or_is_tended_and_what_is_shared_out():
    field, _, _ = ward(4, 2, 1)
    field.man("stable", "Berg", wounds=5, rounds=7)
    field.man("n_face", wounds=3), field.mexicans("n_face", 1)
    field.end_turn([6, 5, 6])
    assert field.told("wound", "prisoner", "tend", "share") == [
        "CA-33 Gorski bleeds in the north face (4 wounds: he is helpless)",
        "CA-33 Gorski is taken prisoner",
        "CA-34 Catteau is tended (he rallies, to 3 wounds)",
        "CA-34 Reuss is tended (no change)",
        "CA-34 Konrad is tended (he is fit again)",
        "CA-35 7 cartridges of the fallen shared out in the stable",
    ]
    assert [event.facts["wounds"] for event in field.logged("wound")] == [1]


@pytest.mark.rule("CA-34")
def test_a_new_hospital_is_told_and_must_be_new():
    field, _, _ = ward()
    assert field.refusal(NameHospital("stable")) == "CA-34"
    field.play(NameHospital("w_shed"))
    assert field.told() == ["CA-34 The west shed is now the hospital"]
