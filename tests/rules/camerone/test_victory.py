import pytest

from game.engine.commands import Done
from game.engine.rules import Result
from game.rules.camerone import care
from game.rules.camerone.commands import FallBack
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze
from tests.rules.camerone.field import Field, answer, begun, ids
from tests.rules.camerone.making import company, made


def outcome(falls_on=None, men=1, reproaches=None, **settings):
    """The result when the company loses a man on some turn, and has so many reproaches from certain turns on."""
    field = Field(turn=1, **settings)
    company = field.french("stable", men, wounds=3)
    while not field.logged("verdict"):
        if field.state.turn == falls_on:
            company[0].wounds = 4
        if field.state.turn in (reproaches or {}):
            field.state.wronged = list(range(reproaches[field.state.turn]))
        field.state.mexicans = {}
        field.end_turn()
    return field.state.turn, field.rules.result(field.state)


@pytest.mark.rule("CA-38")
@pytest.mark.parametrize(
    ("falls_on", "result"),
    [
        (1, Result(MEXICANS, 0, "Mexican victory: the Legion lasted 0 turns")),
        (10, Result(MEXICANS, 900, "Mexican victory: the Legion lasted 9 turns")),
        (11, Result(FRENCH, 1000, "French victory, with honour")),
        (12, Result(FRENCH, 1100, "French victory, with honour")),
        (None, Result(FRENCH, 1201, "Major French victory, with honour")),
    ],
)
def test_ten_turns_win_and_twelve_are_a_major_victory(falls_on, result):
    assert outcome(falls_on) == (falls_on or 12, result)


@pytest.mark.rule("CA-38")
def test_a_whole_battle_ends_after_turn_twelve():
    match = begun()
    while match.decisions:
        answer(match, Done())
    assert (match.turn, match.result.winner, match.result.margin) == (12, FRENCH, 1245)


@pytest.mark.rule("CA-38")
@pytest.mark.parametrize(
    ("option", "men", "turn", "winner"),
    [("six_men", 6, 7, MEXICANS), ("six_men", 7, 12, FRENCH), ("last_man", 2, 12, FRENCH)],
)
def test_the_survival_options(option, men, turn, winner):
    ended, result = outcome(7, men, survival=option)
    assert (ended, result.winner) == (turn, winner)


@pytest.mark.rule("CA-38", "CA-39")
@pytest.mark.parametrize(
    ("option", "reproaches", "winner", "margin", "verdict"),
    [
        ("strict", {5: 1}, FRENCH, 1196, "Major French victory"),
        ("strict", {5: 2}, FRENCH, 1191, "Major French victory"),
        ("strict", {10: 3}, MEXICANS, 1186, "Mexican victory: the Legion held out, but its honour is tarnished"),
        ("strict", {11: 3}, FRENCH, 1186, "French victory, with honour"),
        ("graded", {5: 3}, FRENCH, 1186, "Major French victory, tarnished"),
        ("graded", {5: 11}, FRENCH, 1151, "Major French victory, tarnished"),
        ("off", {}, FRENCH, 1201, "Major French victory"),
    ],
)
def test_gallantry_is_judged_at_turns_ten_and_twelve(option, reproaches, winner, margin, verdict):
    assert outcome(reproaches=reproaches, gallantry=option)[1] == Result(winner, margin, verdict)


@pytest.mark.rule("CA-39")
def test_an_officers_body_must_be_under_cover_by_the_end_of_the_second_turn_after():
    field = Field()
    field.man("courtyard")
    officer = field.man("w_wall", "Danjou")
    field.mexicans("w_wall", 1)
    field.melee([6], [6], [6])
    wronged = []
    for _ in range(4):
        field.end_turn()
        wronged.append(list(field.state.wronged))
    assert wronged == [[], [], [officer.id], [officer.id]]


@pytest.mark.rule("CA-39")
@pytest.mark.parametrize(
    ("surname", "lying", "helper", "wounds", "reproached"),
    [
        ("Maudet", "roof", "roof", 2, True),
        ("Maudet", "w_face", "w_wall", 0, True),
        ("Maudet", "n_face", "n_wall", 0, False),
        ("Maudet", "w_wall", "e_wall", 0, False),
        ("Maudet", "w_wall", "w_wall", 3, False),
        ("Maudet", "stable", "stable", 0, False),
        ("Tonel", "w_wall", "w_wall", 0, False),
    ],
)
def test_a_body_is_a_reproach_only_if_it_is_an_officers_in_the_open_with_help_at_hand(
    surname, lying, helper, wounds, reproached
):
    field = Field()
    field.man(lying, surname, wounds=5, fate_turn=3)
    field.man(helper, wounds=wounds)
    field.end_turn()
    assert bool(field.state.wronged) is reproached


@pytest.mark.rule("CA-39")
def test_the_last_mobile_man_to_leave_earns_a_reproach_for_each_casualty_left():
    field = Field()
    first, last = field.french("w_wall", 2)
    left = [field.man("w_wall", wounds=wounds) for wounds in (3, 4, 5)]
    field.march([first], "w_yard")
    assert field.state.wronged == []
    match = field.march([last], "w_yard")
    assert tuple(field.state.wronged) == ids(left[:2])
    match.undo(FRENCH)
    assert match.view(FRENCH).wronged == []


@pytest.mark.rule("CA-39")
def test_there_is_no_reproach_if_any_of_those_who_leave_carries_someone():
    field = Field()
    men, hurt = field.french("w_wall", 2), field.french("w_wall", 2, wounds=4)
    field.march(men, "w_yard", hurt[:1])
    assert field.state.wronged == []


@pytest.mark.rule("CA-39")
@pytest.mark.parametrize(("danger", "reproaches"), [(None, 0), ("flames", 1), ("Mexicans", 1)])
def test_a_casualty_may_be_left_in_a_building_free_of_mexicans_and_flames(danger, reproaches):
    field = Field()
    man = field.man("stable")
    field.man("stable", wounds=4)
    if danger == "flames":
        field.state.blazes["stable"] = Blaze.ALIGHT
    if danger == "Mexicans":
        field.mexicans("stable", 1)
        field.play(FallBack((man.id,), "courtyard"))
    else:
        field.march([man], "stable_door")
    assert len(field.state.wronged) == reproaches


@pytest.mark.rule("CA-39")
def test_being_bundled_away_is_not_leaving_by_order():
    field = Field()
    man = field.man("w_wall")
    field.man("w_wall", wounds=4)
    field.mexicans("w_wall", 1)
    field.melee([1], [5])
    assert (man.section, field.state.wronged) == ("courtyard", [])


@pytest.mark.rule("CA-39")
@pytest.mark.parametrize(
    ("helper", "wounds", "option", "reproaches"),
    [
        ("courtyard", 4, "strict", 1),
        ("stable", 4, "graded", 1),
        ("roof", 4, "strict", 0),
        ("courtyard", 3, "strict", 0),
        ("courtyard", 4, "off", 0),
    ],
)
def test_a_man_must_not_bleed_to_death_with_help_at_hand(helper, wounds, option, reproaches):
    field = Field(gallantry=option)
    field.man(helper)
    field.man("courtyard", wounds=wounds)
    field.end_turn()
    assert len(field.state.wronged) == reproaches


@pytest.mark.rule("CA-39")
def test_one_man_is_never_two_reproaches():
    field = Field()
    man, officer = field.man("courtyard"), field.man("courtyard", "Danjou", wounds=4)
    field.march([man], "stable_door")
    for _ in range(3):
        field.end_turn()
    assert (officer.alive, field.state.wronged) == (False, [officer.id])


@pytest.mark.rule("CA-39")
@pytest.mark.parametrize(("cut_off", "reproaches"), [(False, 1), (True, 0)])
def test_nobody_is_blamed_for_a_man_who_could_not_be_carried_to_shelter(cut_off, reproaches):
    field = Field()
    field.man("n_approach")
    field.man("n_approach", wounds=4)
    for face in ("w_face", "e_face", "s_face")[: 3 if cut_off else 2]:
        field.mexicans(face, 3)
    assert len(care.at_risk(field.state)) == reproaches


@pytest.mark.rule("CA-38", "CA-39")
def test_the_log_tells_of_each_reproach_what_is_at_stake_and_the_verdict():
    field = Field(turn=10)
    men = field.french("w_wall", 1) + field.french("n_wall", 1)
    field.man("w_wall", wounds=4), field.man("n_wall", wounds=4)
    field.march(men[:1], "w_yard")
    field.end_turn()
    field.march(men[1:], "n_yard")
    field.end_turn()
    field.end_turn()
    assert field.told("reproach", "victory", "verdict") == [
        "CA-39 A reproach: Reuss was left lying in the west wall (That makes 1; 3 tarnish a victory.)",
        "CA-38 The Legion has lasted 10 turns (The French have won. If they last 12 turns, it is a major victory.)",
        "CA-39 A reproach: Konrad was left lying in the north wall "
        "(That makes 2; 3 tarnish a major victory, but the one already won stands.)",
        "CA-38 Major French victory",
    ]


@pytest.mark.rule("CA-39")
def test_a_company_that_lasts_just_ten_turns_in_dishonour_is_said_to_have_held_out():
    assert "held out" in outcome(11, reproaches={5: 3})[1].verdict


@pytest.mark.rule("CA-39")
@pytest.mark.parametrize(("men", "a_turn"), [(49, 100), (50, 101), (100, 151)])
def test_in_the_margin_a_turn_outweighs_all_the_men_and_reproaches_of_any_company(men, a_turn):
    rules = made(french=company(men))
    state = rules.start()
    state.lasted = 1
    assert rules.result(state).margin == a_turn + men
