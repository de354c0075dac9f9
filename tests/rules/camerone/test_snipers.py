from random import Random

import pytest

from game.engine.commands import Done, IllegalCommand
from game.engine.match import Match
from game.rules.camerone import commands as c
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze, Task
from game.storage.folders import shipped
from tests.rules.camerone.field import (
    FOOT,
    SNIPER,
    Field,
    answer,
    begun,
    ids,
    new_match,
    random_command,
    refusal,
    rules_with,
    told,
    volley,
)

DANJOU = tuple(range(8))


def hiding(section="upper_floor", **settings):
    field = Field(**settings)
    field.state.lurking = section
    return field


def revealed(field, section):
    return (field.state.lurking, field.count(section, arm=SNIPER), len(field.logged("snipers"))) == ("", 6, 1)


@pytest.mark.rule("CA-11", "CA-3")
def test_six_snipers_start_on_the_upper_floor_known_only_to_their_own_side():
    match = begun()
    assert match.scene(MEXICANS)["lurking"] == ("upper_floor", 6)
    assert (match.view(MEXICANS).lurking, match.view(FRENCH).lurking) == ("upper_floor", "")
    assert "sniper" not in repr((match.scene(FRENCH), match.seen_by(FRENCH), match.decisions)).lower()


@pytest.mark.rule("CA-11")
def test_the_french_can_tell_nothing_from_where_the_snipers_are():
    """Two games, alike but for the hiding place, for as long as the snipers keep still and nobody looks."""
    compared = 0
    for seed in range(3):
        rng, games = Random(seed), [Match(rules_with(snipers="chosen"), seed) for _ in range(2)]
        for game, post in zip(games, ("roof", "upper_floor"), strict=True):
            answer(game, c.HideSnipers(post), c.SeekDebris(6), Done())
        while games[0].turn < 5 and games[0].decisions:
            command = random_command(games[0], rng)
            if any(word in repr(command) for word in ("stair", "upper_floor", "roof", "Arm.SNIPER")):
                continue
            for game in games:
                answer(game, command)
            if any(game.view(FRENCH).snipers_known for game in games):
                break
            assert known_to_the_french(games[0]) == known_to_the_french(games[1])
            compared += 1
    assert compared > 100


def known_to_the_french(match):
    refusals = []
    for command in (volley("ground_floor", "upper_floor"), volley("courtyard", "roof")):
        with pytest.raises(IllegalCommand) as caught:
            match.play(FRENCH, command)
        refusals.append(str(caught.value))
    news = match.seen_by(FRENCH, match.history[-1].events)
    shown = match.view(FRENCH), match.scene(FRENCH), match.offers(FRENCH), match.decisions
    return *shown, news, refusals, match.can_undo(FRENCH), match.keeps_secrets


@pytest.mark.rule("CA-11")
def test_an_imagined_state_has_the_same_french_view():
    match = new_match(snipers="chosen")
    answer(match, c.HideSnipers("roof"), c.SeekDebris(0), Done())
    view = match.view(FRENCH)
    states = [match.rules.imagine(view, Random(seed)) for seed in range(30)]
    assert all(match.rules.view(state, FRENCH) == view for state in states)
    assert {state.lurking for state in states} == {"w_shed", "e_shed", "upper_floor", "roof"}


@pytest.mark.rule("CA-11")
def test_the_mexican_fire_step_is_taken_for_as_long_as_snipers_may_be_hiding():
    assert Field().run("mexican_fire").decisions[0].step == "mexican_fire"
    assert Field(snipers="none").run("mexican_fire").decisions[0].step != "mexican_fire"


@pytest.mark.rule("CA-11")
def test_men_who_walk_in_find_them_and_only_the_stairs_width_gets_up():
    match = begun()
    answer(match, c.March(DANJOU, "lower_stair"))
    view = match.view(FRENCH)
    assert [(man.section, man.crossing, man.moved) for man in view.men[:8]] == (
        [("upper_floor", "lower_stair", True)] * 3 + [("ground_floor", "", False)] * 5
    )
    assert (view.mexicans_in("upper_floor"), match.can_undo(FRENCH), match.keeps_secrets) == (6, False, False)


@pytest.mark.rule("CA-11", "CA-39")
@pytest.mark.parametrize("retreating", [False, True])
def test_a_bearer_who_runs_into_them_leaves_his_man_behind_without_reproach(retreating):
    field = hiding("stable", snipers="chosen")
    bearer, hurt = field.man("courtyard"), field.man("courtyard", wounds=4)
    if retreating:
        field.mexicans("courtyard", 1)
        field.play(c.FallBack((bearer.id,), "stable", (hurt.id,)))
    else:
        field.march([bearer], "stable_door", [hurt])
    assert (bearer.section, hurt.section, field.state.wronged) == ("stable", "courtyard", [])
    assert revealed(field, "stable")


@pytest.mark.rule("CA-11")
def test_they_bar_no_retreat_and_a_man_bundled_among_them_finds_them():
    field = hiding()
    man = field.man("ground_floor")
    field.mexicans("ground_floor", 1)
    field.melee([1], [5])
    assert man.section == "upper_floor"
    assert revealed(field, "upper_floor")


@pytest.mark.rule("CA-11")
@pytest.mark.parametrize("post", ["upper_floor", "roof"])
def test_men_set_up_with_them_or_above_them_find_them_on_confirming(post):
    match = new_match()
    answer(match, c.SeekDebris(0), c.Deploy(tuple(range(8, 20)), "ground_floor"), c.Deploy((40, 41), post))
    assert (match.view(FRENCH).mexicans, match.can_undo(FRENCH)) == ({}, True)
    answer(match, Done())
    view = match.view(FRENCH)
    assert (len(view.french_in("ground_floor")), view.mexicans_in("upper_floor")) == (22, 6)
    assert not match.can_undo(FRENCH)


@pytest.mark.rule("CA-11")
def test_firing_reveals_them():
    field = hiding()
    field.man("courtyard")
    field.play(c.Shoot("upper_floor", "courtyard", snipers=True), [1] * 6)
    assert revealed(field, "upper_floor")


@pytest.mark.rule("CA-11", "CA-16")
def test_one_who_moves_reveals_the_whole_party():
    field = hiding()
    assert not field.play(c.Advance("upper_floor", "upper_stair", SNIPER, 1)).can_undo(MEXICANS)
    assert (field.state.lurking, field.crowds()) == ("", {"upper_floor": 5, "roof": 1})


@pytest.mark.rule("CA-11", "CA-36")
@pytest.mark.parametrize(("others", "lurking"), [(6, "upper_floor"), (5, "")])
def test_they_are_taken_for_work_only_when_nobody_else_is_left(others, lurking):
    field = hiding()
    field.mexicans("upper_floor", others)
    field.play(c.SetWork(Task.BURN, "ground_floor", "upper_floor"))
    assert field.state.lurking == lurking


@pytest.mark.rule("CA-11", "CA-5")
def test_they_take_up_room_for_their_own_side():
    field = hiding()
    field.mexicans("ground_floor", 7)
    assert field.refusal(c.Advance("ground_floor", "lower_stair", FOOT, 7)) == "CA-5"


@pytest.mark.rule("CA-11")
def test_they_are_revealed_when_their_section_burns_out():
    field = hiding()
    field.man("stable")
    field.state.blazes = {"roof": Blaze.GONE, "upper_floor": Blaze.ABLAZE}
    field.end_turn([1] * 6 + [1])
    assert revealed(field, "ground_floor")


@pytest.mark.rule("CA-11")
def test_they_are_revealed_when_the_battle_ends():
    field = hiding()
    field.end_turn()
    assert revealed(field, "upper_floor")


@pytest.mark.rule("CA-11")
def test_chosen_snipers_hide_in_any_building_or_on_the_roof():
    match = new_match(snipers="chosen")
    places = {offer.section for offer in match.offers(MEXICANS)}
    assert places == {"e_shed", "stable", "w_shed", "ground_floor", "upper_floor", "roof"}
    assert refusal(match, c.HideSnipers("courtyard")) == "CA-11"
    answer(match, c.HideSnipers("stable"), c.SeekDebris(0), Done())
    assert {man.section for man in match.view(FRENCH).men[-7:]} == {"s_wall"}


@pytest.mark.rule("CA-11")
@pytest.mark.parametrize(("option", "undoable"), [("upper_floor", True), ("none", True), ("chosen", False)])
def test_looking_into_a_place_where_they_might_be_closes_undo(option, undoable):
    field = hiding("" if option == "none" else "upper_floor", snipers=option)
    men = field.french("courtyard", 2)
    assert field.march(men[:1], "w_shed_door").can_undo(FRENCH) is undoable
    assert field.march(men[1:], "w_shed_door").can_undo(FRENCH)


@pytest.mark.rule("CA-11")
def test_with_no_snipers_the_upper_floor_is_empty():
    match = begun(snipers="none")
    answer(match, c.March(DANJOU, "lower_stair"))
    assert (ids(match.view(FRENCH).french_in("upper_floor")), match.keeps_secrets) == (DANJOU, False)


def test_the_rulebook_keeps_them_to_one_chapter():
    chapters = (shipped("docs") / "rules" / "camerone.md").read_text(encoding="utf-8").split("\n## ")
    telling = [chapter for chapter in chapters if "sniper" in chapter.lower() or "CA-11" in chapter]
    assert [chapter.partition("\n")[0] for chapter in telling] == ["The Mexicans' secret"]


@pytest.mark.rule("CA-11")
def test_a_retreat_onto_the_snipers_is_held_to_the_width_of_the_stair():
    field = hiding()
    men = field.french("ground_floor", 10)
    field.mexicans("ground_floor", 3)
    field.play(c.FallBack(ids(men), "upper_floor"))
    assert field.state.french_in("upper_floor") == men[:3]
    assert field.refusal(c.FallBack(ids(men[3:]), "upper_floor")) == "CA-15"


@pytest.mark.rule("CA-11")
def test_the_log_tells_their_own_side_where_they_hide_and_both_sides_when_they_are_found():
    match = new_match()
    answer(match, c.SeekDebris(0), c.Deploy((0,), "roof"), Done())
    assert told(match.events, "hide", "snipers", "displaced") == [
        "CA-11 Snipers lie hidden in the upper floor "
        "(The French know nothing of them until they fire, move or are found.)",
        "CA-11 6 snipers in the upper floor! (They have been there all along.)",
        "CA-11 Danjou starts in the ground floor instead",
    ]


@pytest.mark.rule("CA-11")
def test_they_are_imagined_at_their_printed_post_and_only_by_the_french_while_they_hide():
    def imagined(match, side=FRENCH):
        return match.rules.imagine(match.view(side), Random(0)).lurking

    match, choosing = begun(), new_match(snipers="chosen")
    assert (imagined(match), imagined(choosing)) == ("upper_floor", "")
    answer(match, c.March(DANJOU, "lower_stair"))
    answer(choosing, c.HideSnipers("ground_floor"))
    assert (imagined(match), imagined(choosing, MEXICANS)) == ("", "ground_floor")


@pytest.mark.rule("CA-11")
def test_men_who_join_a_fight_where_they_hide_are_not_surprised():
    field = hiding()
    men = field.french("ground_floor", 5)
    field.mexicans("ground_floor", 1), field.mexicans("upper_floor", 1), field.man("upper_floor")
    field.play(c.FallBack(ids(men), "upper_floor"))
    assert ({man.section for man in men}, revealed(field, "upper_floor")) == ({"upper_floor"}, True)


@pytest.mark.rule("CA-11", "CA-37")
@pytest.mark.parametrize(("wounds", "dice", "lurking"), [(0, [1, 1], ""), (5, [1], "upper_floor")])
def test_a_living_man_who_falls_in_on_them_finds_them(wounds, dice, lurking):
    field = hiding()
    field.man("stable"), field.man("roof", wounds=wounds)
    field.state.blazes["roof"] = Blaze.ABLAZE
    field.end_turn(dice)
    assert field.state.lurking == lurking


@pytest.mark.rule("CA-11", "CA-39")
def test_there_is_no_reproach_if_they_stop_some_of_those_who_would_have_left_a_casualty():
    field = hiding("stable", snipers="chosen")
    men = field.french("courtyard", 5)
    field.man("courtyard", wounds=4)
    field.march(men, "stable_door")
    assert (men[-1].section, field.state.wronged) == ("courtyard", [])
