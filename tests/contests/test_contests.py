"""A programmer's own players, and the ladder."""

from dataclasses import replace

import pytest

from game import PlayerError, ladder, new_game, play_match, read_save, write_save
from game.contests.ladders import pairs_taken, standing
from game.contests.series import Played
from game.contests.shares import mean, share
from tests.toy.ford import March


def first_offer(question):
    question.explain("It came first.")
    return question.offers()[0], {"asked": question.memory.get("asked", 0) + 1}


def last_offer(question):
    return question.offers()[-1]


def played(*margins):
    return [Played(0, "red" if margin > 0 else "blue", margin, 1, 1, 0, "") for margin in margins]


def test_a_seats_own_player_outranks_its_sides_and_its_memory_and_reasons_are_saved(ford, tmp_path):
    assert play_match(ford, {"red": "random", "blue": "random", "red.van": first_offer}) == ford.match.result
    write_save(tmp_path / "game.json", ford)
    match = read_save(tmp_path / "game.json").match
    own = [entry for entry in match.history if entry.seat == "red.van"]
    assert match.memory["red.van"] == {"asked": len(own)}
    assert [entry for entry in match.history if entry.reason == "It came first."] == own


def test_play_stops_where_a_seat_with_no_player_must_decide(ford):
    assert play_match(ford, {"red": last_offer}) is None
    assert {decision.side for decision in ford.match.decisions} == {"blue"}


def test_a_question_has_the_scene_of_its_own_side():
    game, seen = new_game("silver-train", 1), []
    play_match(game, {"raiders": lambda question: seen.append(question.scene()) or question.offers()[0]})
    assert seen == [new_game("silver-train", 1).match.scene("raiders")]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda question: 1 / 0, "raised ZeroDivisionError"),
        (lambda question: March("nowhere"), "gave the illegal command March(to='nowhere'): That cannot be done"),
        (lambda question: None, "returned None, which is not a command"),
        (lambda question: (question.offers()[0], {1, 2}), "returned a memory that cannot be saved"),
    ],
)
def test_a_faulty_player_is_named_and_changes_nothing(ford, answer, cause):
    def clumsy(question):
        return answer(question)

    before = ford.match.snapshot()
    with pytest.raises(PlayerError) as caught:
        play_match(ford, {"red": clumsy})
    assert f'the player "clumsy" of red.van, in turn 1, {cause}' in str(caught.value)
    assert ford.match.snapshot() == before


def test_a_command_with_fields_of_the_wrong_type_is_the_players_fault():
    def careless(question):
        return replace(question.offers()[1], column=None)

    with pytest.raises(PlayerError, match=r'"careless" of spanish.*failed with TypeError'):
        play_match(new_game("silver-train", 1), {"spanish": careless})


def test_a_player_who_never_ends_his_turn_is_stopped(monkeypatch):
    monkeypatch.setattr("game.contests.entrants._MOST_IN_A_TURN", 3)
    with pytest.raises(PlayerError, match=r'"last_offer" of spanish.*3 commands without ending it'):
        play_match(new_game("silver-train", 1), {"spanish": last_offer})


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ({"green": "random"}, '"green"'),
        ({"red": "genius"}, '"genius"'),
        ({"red": 3}, "a level's name or a function"),
    ],
)
def test_a_bad_entry_is_refused(ford, players, cause):
    with pytest.raises(PlayerError, match=cause):
        play_match(ford, players)


def test_the_better_margin_takes_a_pair_and_a_tie_counts_half():
    assert pairs_taken(played(5, -1, 2, -7), played(3, -4, 2, -6)).value == 2.5 / 4


def test_a_sides_gain_is_over_the_rivals_own_play_of_it():
    found = standing("blue", -1, played(-3, 1), played(2, 4))
    assert (found.wins.value, found.rivals_wins.value, found.gain.value) == (0.5, 0, 4)


def test_intervals():
    assert share([1, 0] * 5) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert mean([1, 2, 3]) == pytest.approx((2, -0.48, 4.48), abs=0.01)
    assert mean([0, 2] * 10).high == pytest.approx(1.480, abs=0.001)


def test_a_player_against_itself_takes_half_the_pairs_and_gains_nothing(toy):
    found = ladder(toy, "random", "random", pairs=6)
    assert (found.pairs.value, [side.gain for side in found.sides.values()]) == (0.5, [(0, 0, 0)] * 2)


def test_a_ladder_swaps_sides_on_each_seed(toy):
    def margin(seed, red, blue):
        return play_match(new_game(toy, seed), {"red": red, "blue": blue}).margin

    leads = [margin(seed, first_offer, "random") - margin(seed, "random", first_offer) for seed in range(8)]
    assert len({(lead > 0) - (lead < 0) for lead in leads}) > 1
    expected = sum(0.5 if not lead else lead > 0 for lead in leads) / 8
    assert ladder(toy, first_offer, "random", pairs=8, seed=0).pairs.value == expected


def test_a_ladder_names_the_seed_of_a_fault_and_a_player_that_cannot_be_sent(toy, monkeypatch):
    with pytest.raises(PlayerError, match='seed 7, the player "<lambda>"'):
        ladder(toy, lambda question: None, "random", seed=7)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    with pytest.raises(PlayerError, match="top of a module"):
        ladder(toy, lambda question: None, "random", jobs=2)
