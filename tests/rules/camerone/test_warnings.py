"""No reproach comes unwarned, and none is dodged by a trick."""

import pytest

from game.engine.commands import Done
from game.rules.camerone import care, gallantry
from game.rules.camerone.commands import March
from game.rules.camerone.state import FRENCH, Blaze
from tests.rules.camerone.field import Field, answer, ids

pytestmark = pytest.mark.rule("CA-39")


def test_the_dying_and_officers_overdue_are_at_risk():
    field = Field()
    field.man("courtyard")
    dying, body = field.man("courtyard", wounds=4), field.man("w_wall", "Danjou", wounds=5, fate_turn=3)
    field.man("courtyard", wounds=3)
    field.man("courtyard", wounds=4, serious_turn=5)
    field.man("w_wall", "Vilain", wounds=5, fate_turn=4)
    assert care.at_risk(field.state) == [body, dying]
    field.end_turn()
    assert field.state.wronged == [dying.id, body.id]


@pytest.mark.parametrize(("wounds", "offered"), [(4, True), (3, False)])
def test_the_reserve_move_is_offered_for_a_warning_even_if_nobody_can_act(wounds, offered):
    field = Field(snipers="none")
    field.man("courtyard", wounds=wounds)
    man = field.man("courtyard", rounds=0)
    field.man("courtyard", rounds=0)
    match = field.whole_turn()
    answer(match, March(ids([man]), "w_yard"), Done(), Done())
    assert (match.decisions[0].step == "french_reserve") is offered
    if offered:
        assert match.view(FRENCH).wronged == []
        answer(match, Done())
        assert len(match.view(FRENCH).wronged) == 1


def test_the_first_move_is_the_last_chance_once_the_bearers_squad_has_stirred():
    field = Field()
    dying = field.man("courtyard", wounds=4)
    field.man("courtyard")
    comrade = field.man("n_wall")
    assert care.coming_risk(field.state) == []
    field.march([comrade], "n_yard")
    assert care.coming_risk(field.state) == [dying]


def struck_down_in_melee(field):
    man = field.man("courtyard", wounds=3)
    field.man("n_wall")
    field.mexicans("courtyard", 1)
    field.run("note_risk")
    field.melee([1], [6], [2])
    return man, []


def joined_by_mexicans_who_broke(field):
    man = field.man("w_wall", wounds=4)
    field.man("w_shed")
    field.mexicans("courtyard", 2)
    field.state.bundled["courtyard"] = 3
    field.run("note_risk")
    field.run("morale")
    return man, []


def left_in_a_ruin(field):
    man = field.man("stable", wounds=4)
    field.man("courtyard")
    field.state.blazes["stable"] = Blaze.ABLAZE
    field.run("note_risk")
    return man, [1]


@pytest.mark.parametrize("case", [struck_down_in_melee, joined_by_mexicans_who_broke, left_in_a_ruin])
def test_a_death_that_was_not_in_sight_at_the_reserve_move_is_no_reproach(case):
    field = Field()
    man, dice = case(field)
    field.run("end_of_turn", dice=dice)
    assert (man.alive, field.state.wronged) == (False, [])


def test_a_body_whose_shelter_burns_out_is_a_reproach_only_a_turn_later():
    field = Field()
    body = field.man("stable", "Danjou", wounds=5, fate_turn=3)
    field.man("courtyard")
    field.state.blazes["stable"] = Blaze.ABLAZE
    field.end_turn()
    assert field.state.wronged == []
    field.end_turn()
    assert field.state.wronged == [body.id]


@pytest.mark.parametrize(("blaze", "risk"), [(Blaze.ALIGHT, 1), (Blaze.ABLAZE, 0)])
def test_no_help_is_at_hand_where_nobody_may_enter(blaze, risk):
    field = Field()
    field.man("roof", wounds=4)
    field.man("upper_floor")
    field.state.blazes["roof"] = blaze
    assert len(care.at_risk(field.state)) == risk


@pytest.mark.parametrize(
    ("surname", "wounds", "reproaches"), [(None, 5, 1), (None, 2, 1), (None, 3, 0), ("Vilain", 5, 0)]
)
def test_only_a_serious_casualty_or_an_officers_body_excuses_leaving_others(surname, wounds, reproaches):
    field = Field()
    bearer, burden = field.man("w_wall"), field.man("w_wall", surname, wounds=wounds)
    field.man("w_wall", wounds=4)
    field.march([bearer], "w_yard", [burden])
    assert len(field.state.wronged) == reproaches


def test_keeping_away_from_a_body_on_the_due_turn_does_not_settle_it():
    field = Field()
    body, man = field.man("w_wall", "Danjou", wounds=5, fate_turn=3), field.man("ground_floor")
    field.end_turn()
    assert (field.state.wronged, gallantry.unsheltered_officers(field.state)) == ([], [body])
    man.section = "w_wall"
    field.end_turn()
    field.end_turn()
    assert field.state.wronged == [body.id]
