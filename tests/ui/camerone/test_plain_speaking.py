"""The window says who is winning, and what an order risks."""

from itertools import combinations

import pytest

from game.rules.camerone.orders.all_forward import all_forward
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Orders
from game.rules.camerone.scene import scenes
from game.rules.camerone.state import Arm
from game.ui.blocks import Words
from game.ui.camerone import french_moves, summary
from game.ui.camerone.aftermath import aftermath
from game.ui.camerone.hints import HINTS
from game.ui.camerone.scene import Field as Shown
from game.ui.camerone.stations import Stations
from tests.rules.camerone.field import Field, shipped
from tests.ui.camerone.scenes import card_at, figure, ground, opened


def words(blocks):
    return " ".join(block.text for block in blocks if isinstance(block, Words))


@pytest.mark.parametrize(
    ("won_with", "reproaches", "standing", "card"),
    [
        (0, 0, "the French have won", "major victory if they last 12"),
        (0, 3, "the result of turn 10 stands", "cost them only the major victory"),
        (None, 3, "the result of turn 10 stands", "The Mexicans have won"),
    ],
)
def test_the_last_turns_say_who_has_won(won_with, reproaches, standing, card):
    field = Field(turn=11)
    field.state.wronged = [man.id for man in field.french("stable", 3)[:reproaches]]
    field.state.won_with = won_with
    assert summary.forces(field.state.terms, Shown(scenes(field.state)["mexicans"]))[0].startswith(standing)
    assert card in words(summary.decided(field.state))


def test_the_verdict_explains_reproaches_that_came_too_late():
    field = Field(turn=12)
    field.state.wronged = [man.id for man in field.french("stable", 3)]
    field.state.won_with, field.state.lasted = 0, 11
    assert "3 later reproaches do not count" in aftermath(field.state).reason


def test_the_wounded_stay_listed_and_nobody_is_sent_to_charge_unawares(sit):
    field = Field()
    for surname, section in (("Konrad", "n_wall"), ("Engel", "e_wall"), ("Houston", "w_wall")):
        field.man(section, surname, wounds=3)
    field.french("courtyard", 4)
    field.mexicans("w_wall", 9)
    sitter = opened(sit(), field, "french_move")
    assert "cannot wait" not in words(sitter.hand.card().blocks)
    assert sitter.find("Bring in Konrad")
    assert "charge 9 Mexicans" in sitter.press("Charge to Houston").top.message
    view = sitter.press("Think again", "Bring in all within reach").match.view("french")
    assert [sum(man.mobile for man in view.men_in(wall)) for wall in ("n_wall", "e_wall", "w_wall")] == [1, 1, 0]


def test_leaving_the_walls_is_asked_about_and_a_mans_card_keeps_off_the_move_labels(sit):
    field = Field()
    man = field.man("stable")
    sitter = opened(sit(), field, "french_move")
    sitter.click(figure(sitter, man))
    beside, pills = sitter.hand.intent(sitter.hand.layout.men[man.id].place).beside, french_moves.pills(sitter.hand)
    assert pills
    assert all(map(beside.collidepoint, pills))
    outside = ground(sitter, "s_approach")
    assert "outside the walls" in words(card_at(sitter, outside).blocks)
    sitter.click(outside)
    assert not sitter.press("Think again").match.history
    sitter.click(outside)
    assert sitter.press("Go out").match.history


def test_counts_and_captions_keep_apart_at_the_corners():
    field = Field()
    for wall in "nesw":
        field.mexicans(f"{wall}_face", 100)
        field.mexicans(f"{wall}_wall", 40)
    trays = Stations(field.state.terms, shipped().plan).layout(Shown(scenes(field.state)["french"])).trays.values()
    boxes = [tray.badge_box for tray in trays] + [
        tray.badge_box.move_to(size=(10, 3), center=tray.caption) for tray in trays
    ]
    assert not any(one.inflate(-0.5, -0.5).colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(("men", "whole"), [(14, True), (90, False)])
def test_all_forward_keeps_a_small_crowd_whole(men, whole):
    field = Field()
    field.man("stable")
    field.mexicans("w_approach", men, Arm.MOUNTED)
    all_forward(proposal := Proposal(field.view("mexican_move"), Orders()))
    assert (list(proposal.state.mexicans) == ["w_face"]) == whole


def test_the_hint_about_the_gap_waits_for_men_in_one():
    hint, field = next(hint for hint in HINTS if hint.id == "crossing"), Field()
    field.mexicans("w_wall", 6)
    assert not hint.fits("fire_after_move", field.state)
    field.mexicans("w_wall", 6, crossing=next(iter(field.state.terms.openings)))
    assert hint.fits("fire_after_move", field.state)
