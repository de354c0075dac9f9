import pytest

from game.engine.commands import Done
from game.rules.camerone import arrivals
from game.rules.camerone.commands import Advance, Arrive, Stance, Withdraw
from game.rules.camerone.state import FRENCH, MEXICANS
from tests.rules.camerone.field import FOOT, MOUNTED, SNIPER, Field, answer, begun
from tests.rules.camerone.making import edited, made


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(
    ("settings", "cavalry", "infantry"), [({}, 60, 180), ({"first_cavalry": "30", "first_infantry": "90"}, 30, 90)]
)
def test_cavalry_comes_on_turn_one_and_infantry_seen_on_three_comes_on_four(settings, cavalry, infantry):
    match = begun(**settings)
    while match.turn < 6:
        answer(match, Done())
    for side in (FRENCH, MEXICANS):
        news = [(event.turn, event.facts) for event in match.seen_by(side) if event.rule == "CA-14"]
        assert news == [
            (1, {"section": "w_approach", "arm": MOUNTED, "count": cavalry}),
            (3, {}),
            (4, {"section": "w_approach", "arm": FOOT, "count": infantry}),
        ]
    view = match.view(FRENCH)
    assert (view.cavalry_pool, view.infantry_pool) == (800 - cavalry, 1200 - infantry)


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(("arm", "first_turn"), [(MOUNTED, 2), (FOOT, 5)])
def test_more_cavalry_may_be_called_from_turn_two_and_infantry_from_five(arm, first_turn):
    assert Field(turn=first_turn - 1).refusal(Arrive("w_approach", arm, 1)) == "CA-14"
    Field(turn=first_turn).play(Arrive("w_approach", arm, 1))


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(("settings", "most"), [({}, 60), ({"reinforcements": "100"}, 100)])
def test_only_so_many_are_called_in_a_turn_each_from_his_own_pool(settings, most):
    field = Field(**settings)
    field.man("roof")
    field.play(Arrive("w_approach", FOOT, most - 20))
    assert field.refusal(Arrive("w_approach", MOUNTED, 21)) == "CA-14"
    field.play(Arrive("w_approach", MOUNTED, 20))
    assert (field.state.infantry_pool, field.state.cavalry_pool) == (1220 - most, 780)
    field.end_turn()
    field.play(Arrive("w_approach", FOOT, most))


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(("settings", "limit"), [({}, 360), ({"board_limit": "240"}, 240)])
def test_the_board_holds_only_so_many_snipers_apart(settings, limit):
    field = Field(**settings)
    field.mexicans("e_approach", limit - 10)
    field.mexicans("roof", 6, SNIPER)
    assert field.refusal(Arrive("w_approach", FOOT, 11)) == "CA-14"
    field.play(Arrive("w_approach", FOOT, 10))


@pytest.mark.rule("CA-14")
def test_nobody_comes_from_an_empty_pool_or_by_anything_but_an_approach():
    field = Field()
    field.state.infantry_pool, field.state.unreplaced = 5, 50
    for order in (Arrive("w_approach", FOOT, 6), Arrive("w_face", FOOT, 1), Arrive("w_approach", FOOT, 0)):
        assert field.refusal(order) == "CA-14"


@pytest.mark.rule("CA-14")
def test_men_killed_or_scattered_may_be_replaced_at_any_approach_by_either_arm():
    field = Field()
    field.man("courtyard")
    field.mexicans("courtyard", 4)
    assert field.refusal(Arrive("e_approach", FOOT, 1)) == "CA-14"
    field.fire("courtyard", "courtyard", [6, 6])
    field.run("morale")
    field.play(Arrive("w_approach", FOOT, 10))
    field.play(Arrive("e_approach", MOUNTED, 3))
    assert field.refusal(Arrive("n_approach", FOOT, 2)) == "CA-14"
    field.play(Arrive("n_approach", FOOT, 1))


@pytest.mark.rule("CA-14")
def test_men_who_leave_the_board_are_not_losses():
    field = Field()
    field.man("n_approach")
    field.mexicans("n_approach", 5)
    field.play(Withdraw("n_approach", None, FOOT, 5))
    assert field.refusal(Arrive("e_approach", FOOT, 1)) == "CA-14"


@pytest.mark.rule("CA-14")
def test_entering_is_one_section_of_a_move():
    field = Field()
    field.play(Arrive("w_approach", FOOT, 5))
    field.play(Arrive("w_approach", MOUNTED, 5))
    assert field.refusal(Advance("w_approach", "w_advance", FOOT, 1)) == "CA-15"
    field.play(Advance("w_approach", "w_advance", MOUNTED, 5, Stance.RIDING))
    assert field.refusal(Advance("w_face", "wn_faces", MOUNTED, 1, Stance.RIDING)) == "CA-15"


@pytest.mark.rule("CA-14", "CA-15")
def test_horsemen_who_enter_among_frenchmen_stop_there():
    field = Field()
    field.man("w_approach")
    field.play(Arrive("w_approach", MOUNTED, 5))
    assert field.refusal(Withdraw("w_approach", None, MOUNTED, 5, Stance.RIDING)) == "CA-15"


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(("turn", "count"), [(1, 60), (4, 180)])
@pytest.mark.parametrize(
    ("pickets", "section"),
    [("w", "s_approach"), ("ws", "n_approach"), ("wns", "e_approach"), ("wnse", "w_approach")],
)
def test_scheduled_arrivals_take_the_nearest_approach_free_of_french(turn, count, pickets, section):
    field = Field(turn)
    for side in pickets:
        field.man(f"{side}_approach")
    field.run("arrivals")
    assert field.crowds() == {section: count}


@pytest.mark.rule("CA-14")
def test_anyone_may_enter_anywhere_while_frenchmen_hold_the_entry():
    field = Field()
    field.state.unreplaced = 5
    assert field.refusal(Arrive("e_approach", FOOT, 60)) == "CA-14"
    field.man("w_approach")
    field.play(Arrive("e_approach", FOOT, 60))
    assert (field.crowds(), field.state.unreplaced) == ({"e_approach": 60}, 5)
    assert field.refusal(Arrive("n_approach", FOOT, 1)) == "CA-14"


@pytest.mark.rule("CA-14")
def test_the_log_tells_of_the_sighting_and_of_every_arrival():
    field = Field(turn=3)
    field.run("arrivals")
    field.play(Arrive("w_approach", MOUNTED, 1))
    assert field.told() == [
        "CA-14 Dust in the distance: infantry is in sight "
        "(It is making for the west approach, and arrives on turn 4.)",
        "CA-14 1 horseman arrives at the west approach",
    ]


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(("turn", "pool"), [(1, "cavalry_pool"), (4, "infantry_pool")])
@pytest.mark.parametrize("left", [0, 7])
def test_a_scheduled_arrival_is_no_more_than_its_pool(turn, pool, left):
    field = Field(turn)
    setattr(field.state, pool, left)
    field.run("arrivals")
    assert (field.count("w_approach"), getattr(field.state, pool), len(field.told())) == (left, 0, bool(left))


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(
    ("mexicans", "sighted"), [({"infantry_arrives": 3}, 1), ({"infantry_arrives": 2}, 0), ({"infantry": 0}, 0)]
)
def test_infantry_is_sighted_only_if_it_has_yet_to_come(mexicans, sighted):
    field = Field(turn=3, rules=made(mexicans=mexicans))
    field.run("arrivals")
    assert len(field.logged("sighted")) == sighted


@pytest.mark.rule("CA-14")
@pytest.mark.parametrize(
    ("mexicans", "turn"),
    [({}, 4), ({"infantry_arrives": 10}, 10), ({"infantry_arrives": 11}, 1), ({"infantry": 0}, 1)],
)
def test_the_army_is_at_full_strength_once_any_infantry_that_is_in_time_has_come(mexicans, turn):
    assert made(mexicans=mexicans).terms.full_strength == turn


@pytest.mark.rule("CA-14")
def test_how_many_may_enter_is_the_least_of_the_limits_and_never_below_none():
    field = Field()
    field.state.unreplaced = 4
    assert [arrivals.may_arrive(field.state, f"{side}_approach", FOOT) for side in "we"] == [60, 4]
    field.mexicans("s_approach", 361)
    assert arrivals.may_arrive(field.state, "w_approach", FOOT) == 0
    assert arrivals.may_arrive(Field(turn=1).state, "w_approach", MOUNTED) == 0
    assert arrivals.may_arrive(Field(turn=4).state, "w_approach", FOOT) == 0


@pytest.mark.rule("CA-14", "CA-5")
def test_an_approach_that_has_a_room_takes_no_more_arrivals_than_that():
    field = Field(rules=made(edited(w_approach={"room": 5})))
    assert field.refusal(Arrive("w_approach", FOOT, 6)) == "CA-5"
    assert arrivals.may_arrive(field.state, "w_approach", FOOT) == 5
