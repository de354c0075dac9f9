"""The menu, `play` and `picture`: what they hand to the window."""

import pygame
import pytest

from game.ai.levels import DEFAULT_LEVEL
from game.storage.games import new_game
from game.storage.saves.writing import write_save
from game.ui.display import NoDisplay


@pytest.fixture
def opened(monkeypatch):
    games = []
    monkeypatch.setattr("game.ui.app.run", lambda game=None: games.append(game) or 0)
    return games


@pytest.fixture
def pictured(monkeypatch):
    sides = []
    monkeypatch.setattr("game.ui.picture.picture", lambda game, side: sides.append(side) or b"drawn")
    return sides


def test_no_command_opens_the_menu(cli, opened):
    assert (cli(), opened) == ((0, "", ""), [None])


@pytest.mark.parametrize("arguments", [(), ("play", "camerone")])
def test_with_no_display_the_window_commands_point_to_simulate(cli, monkeypatch, arguments):
    def run(game=None):
        raise NoDisplay("there is no display")

    monkeypatch.setattr("game.ui.app.run", run)
    refusal = cli(*arguments).refusal
    assert "there is no display" in refusal and "simulate" in refusal


@pytest.mark.parametrize(
    ("flags", "french", "mexicans"),
    [
        ([], "human", DEFAULT_LEVEL),
        (["mexicans=random"], "human", "random"),
        (["Mexicans=Human"], DEFAULT_LEVEL, "human"),
        (["mexicans=human", "french=random"], "random", "human"),
        (["french=human", "mexicans=human"], "human", "human"),
        (["french=random"], "random", DEFAULT_LEVEL),
    ],
)
def test_who_plays(cli, opened, flags, french, mexicans):
    cli("play", "camerone", *(f"--player={flag}" for flag in flags))
    assert opened[0].players == {"french": french, "mexicans": mexicans}


def test_a_seats_flag_outranks_its_sides(cli, opened, toy):
    cli("play", toy, "--player", "red.rear=random", "--player", "red=human", "--player", "blue.van=human")
    assert list(opened[0].players.values()) == ["human", "random", "human", "random"]


def test_the_seed_is_random_unless_given_and_options_reach_the_rules(cli, opened, toy):
    for flags in (), (), ("--seed", 0, "--option", "turns=9"):
        cli("play", toy, *flags)
    first, second, fixed = opened
    assert first.match.seed != second.match.seed
    assert (fixed.match.seed, fixed.battle.rules.scenario.tunables.turns) == (0, 9)


def test_a_save_keeps_its_players_but_for_those_named(cli, opened, ford, saved):
    ford.players |= {"blue.van": "random", "blue.rear": "random"}
    ford.match.memory |= {"blue.van": {"plan": 1}, "blue.rear": {"plan": 2}}
    cli("play", saved(turn=1), "--player", "blue.rear=human")
    assert list(opened[0].players.values()) == ["human", "human", "random", "human"]
    assert list(opened[0].match.memory.values()) == [{}, {}, {"plan": 1}, {}]


@pytest.mark.parametrize("flags", [("--seed", 0), ("--option", "turns=9")])
def test_a_save_takes_no_seed_or_option(cli, saved, flags):
    assert "game.json: a save keeps its own dice and options" in cli("play", saved(turn=1), *flags).refusal


def test_a_save_with_an_unknown_level_is_refused_until_the_seat_is_given_to_another(cli, opened, ford, saved):
    ford.players["blue.van"] = "marshal"
    path = saved(turn=1)
    for command in "play", "check":
        assert 'game.json: the player of blue.van: there is no level "marshal"' in cli(command, path).refusal
    assert cli("play", path, "--player", "blue=random").status == 0


def test_a_picture_is_of_what_its_viewer_may_know(cli, pictured, toy, saved, tmp_path):
    out = tmp_path / "out.png"
    assert "has secrets" in cli("picture", saved(turn=2), out).refusal
    assert not out.exists()
    cli("picture", saved(turn=2), out, "--side", "blue")
    cli("picture", toy, out)
    cli("picture", saved(), out)
    assert pictured == ["blue", "red", None]
    assert out.read_bytes() == b"drawn"


def test_a_real_picture(cli, tmp_path):
    write_save(tmp_path / "game.json.gz", new_game("camerone", seed=1))
    assert cli("picture", tmp_path / "game.json.gz", tmp_path / "out.png", "--side", "french") == (0, "", "")
    image = pygame.image.load(tmp_path / "out.png")
    colours = {tuple(image.get_at((x, image.height // 2))) for x in range(image.width)}
    assert len(colours) > 50
