import pytest

from game.engine.commands import Done
from game.rules.camerone.commands import Barricade, CutLoopholes, Deploy, NameHospital, SeekDebris
from game.rules.camerone.state import FRENCH
from tests.rules.camerone.field import FACES, answer, new_match, refusal, told


def searched(party, *dice):
    match = new_match(*dice)
    answer(match, SeekDebris(party))
    return match


@pytest.mark.rule("CA-9")
@pytest.mark.parametrize(
    ("party", "found"), [(6, "001122"), (12, "001122"), (5, "000112"), (4, "000011"), (3, "000001"), (2, "000000")]
)
def test_the_debris_roll_loses_one_for_each_man_short_of_six(party, found):
    assert "".join(str(searched(party, face).view(FRENCH).debris) for face in FACES) == found


@pytest.mark.rule("CA-9")
def test_with_no_party_there_is_no_roll_and_everyone_cuts_a_loophole():
    view = searched(0).view(FRENCH)
    assert (view.barricades, sum(view.loopholes.values())) == ([], 45)


@pytest.mark.rule("CA-9")
def test_the_party_is_drawn_from_the_company_and_rolls_once():
    assert refusal(new_match(), SeekDebris(46)) == refusal(new_match(), SeekDebris(-1)) == "CA-9"
    match = searched(6, 1)
    assert not match.can_undo(FRENCH)
    assert refusal(match, SeekDebris(6)) == "CA-12"


@pytest.mark.rule("CA-9")
def test_barricades_go_on_any_openings_as_far_as_the_debris_goes():
    match = searched(6, 3)
    assert refusal(match, Barricade(("breach", "west_gate"))) == "CA-9"
    assert refusal(match, Barricade(("house_door",))) == refusal(match, Barricade(("n_climb/breach",))) == "CA-9"
    answer(match, Barricade(("south_east_gate",)))
    assert match.view(FRENCH).barricades == ["south_east_gate"]


@pytest.mark.rule("CA-9")
def test_each_man_left_cuts_one_loophole_somewhere_in_the_outer_wall():
    match = searched(6, 1)
    assert refusal(match, CutLoopholes("stable", 1)) == refusal(match, CutLoopholes("stable", -1)) == "CA-9"
    answer(match, CutLoopholes("w_wall", 8))
    for section in ("courtyard", "upper_floor", "roof", "w_face"):
        assert refusal(match, CutLoopholes(section, 1)) == "CA-9"
    answer(match, *(CutLoopholes(section, 1) for section in ("stable", "w_shed", "e_shed", "ground_floor")))
    assert sum(match.view(FRENCH).loopholes.values()) == 39


@pytest.mark.rule("CA-10")
def test_a_squad_may_be_split_and_posted_anywhere_with_room():
    match = searched(0)
    assert refusal(match, Deploy(tuple(range(11)), "w_shed")) == "CA-5"
    answer(match, Deploy((0, 1), "e_approach"), Deploy((2,), "courtyard"), NameHospital("w_shed"), Done())
    view = match.view(FRENCH)
    assert [man.section for man in view.men[:4]] == ["e_approach", "e_approach", "courtyard", "ground_floor"]
    assert (view.turn, view.hospital) == (1, "w_shed")
    assert refusal(match, Deploy((2,), "stable")) == "CA-12"


@pytest.mark.rule("CA-10")
@pytest.mark.parametrize(("die", "barricades"), [(2, []), (4, ["west_gate"]), (6, ["west_gate", "breach"])])
def test_the_default_set_up(die, barricades):
    assert new_match().rules.scenario.setup.debris_party == 6
    view = searched(6, die).view(FRENCH)
    assert (view.barricades, view.hospital) == (barricades, "stable")
    assert view.loopholes == {"w_wall": 12, "n_wall": 9, "e_wall": 9, "s_wall": 9}
    assert {(view.terms.squads[view.terms.squad_of[man.id]].name, man.section) for man in view.men} == {
        ("Danjou's squad", "ground_floor"),
        ("Vilain's squad", "n_wall"),
        ("Maudet's squad", "s_wall"),
        ("Tonel's squad", "e_wall"),
        ("Morzycki's squad", "w_wall"),
        ("Germays's squad", "stable"),
    }


@pytest.mark.rule("CA-9", "CA-10")
@pytest.mark.parametrize(
    ("party", "dice", "lines"),
    [
        (0, [], ["CA-9 45 men cut loopholes", "CA-10 The company takes its posts"]),
        (
            1,
            [6],
            [
                "CA-9 1 man searches for debris (they find nothing)",
                "CA-9 44 men cut loopholes",
                "CA-10 The company takes its posts",
            ],
        ),
        (
            45,
            [3],
            [
                "CA-9 45 men search for debris (enough for 1 barricade)",
                "CA-9 0 men cut loopholes",
                "CA-10 The company takes its posts (They barricade the west gate.)",
            ],
        ),
    ],
)
def test_the_log_tells_of_the_preparations(party, dice, lines):
    match = searched(party, *dice)
    answer(match, Done())
    assert told(match.events, "debris", "loopholes", "deployed") == lines


@pytest.mark.rule("CA-9")
def test_a_full_party_has_no_modifier_and_a_section_may_give_up_every_loophole():
    match = searched(6, 1)
    answer(match, CutLoopholes("w_wall", 0))
    assert [event.roll.modifiers for event in match.events if event.roll] == [()]
    assert match.view(FRENCH).loopholes["w_wall"] == 0


@pytest.mark.rule("CA-10")
def test_a_posting_must_move_somebody():
    assert refusal(searched(0), Deploy((0,), "ground_floor")) == "CA-10"
