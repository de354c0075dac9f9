import pytest

from game.engine.commands import Done
from game.rules.camerone.commands import Advance, March
from game.rules.camerone.state import MEXICANS
from tests.rules.camerone.field import FOOT, Field, answer, ids

pytestmark = pytest.mark.rule("CA-15", "CA-20")


@pytest.mark.parametrize(
    ("section", "french", "mexicans", "settings", "ends_in"),
    [
        ("w_face", 2, 12, {}, "w_wall"),
        ("w_face", 2, 11, {}, "w_face"),
        ("w_face", 2, 12, {"overrun_odds": "7"}, "w_face"),
        ("w_approach", 1, 180, {}, "w_face"),
        ("w_wall", 1, 6, {}, "courtyard"),
        ("stable", 1, 14, {}, "stable"),
    ],
)
def test_six_to_one_overruns_frenchmen_anywhere_but_in_a_building(section, french, mexicans, settings, ends_in):
    field = Field(**settings)
    men = field.french(section, french)
    field.mexicans(section, mexicans)
    field.run("overrun")
    assert {man.section for man in men} == {ends_in}


@pytest.mark.parametrize(("wounds", "behind"), [(3, 0), (0, 1)])
def test_a_man_who_is_overrun_and_cannot_go_back_rolls_on_the_hit_chart(wounds, behind):
    field = Field()
    man = field.man("w_face", wounds=wounds)
    field.mexicans("w_face", 6)
    field.mexicans("w_wall", behind)
    field.run("overrun", dice=[2])
    assert (man.section, man.wounds) == ("w_face", wounds + 1)


def test_one_man_sent_into_a_crowd_does_not_cost_it_its_move():
    field = Field()
    man = field.man("w_wall")
    field.mexicans("w_face", 60)
    match = field.whole_turn()
    answer(match, March(ids([man]), "west_gate"), Done(), Advance("w_face", "west_gate", FOOT, 6))
    view = match.view(MEXICANS)
    assert (view.men[man.id].section, view.men[man.id].crossing, view.mexicans_in("w_wall")) == ("w_wall", "", 6)


def test_the_log_gives_the_odds_of_an_overrun():
    field = Field()
    field.man("w_face"), field.mexicans("w_face", 6), field.mexicans("e_face", 6)
    field.run("overrun")
    assert field.told() == [
        "CA-15 The French in the west face are overrun (1 against 6)",
        "CA-20 Lai is bundled back to the west wall",
    ]
