"""The window says how the silver stands, and what an order risks."""

from game.engine.events import Event
from game.rules.silver_train.commands import Detach
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.scene import scene_of
from game.rules.silver_train.state import RAIDERS, SPANISH, Fate
from game.ui.silver_train import summary
from game.ui.silver_train.front import SilverTrainFront
from game.ui.silver_train.layout import Layout
from tests.rules.silver_train.field import Field, raiders, shipped, spanish, string
from tests.ui.silver_train.test_mouse import click, hover, playing, words

__all__ = ["playing"]


def forces(field, side):
    return summary.forces(Layout(field.terms, scene_of(field.state, side)))


def test_the_last_men_are_counted_and_warned_and_the_enemy_learns_nothing():
    field = Field(
        alone=True,
        foot=spanish("musketeer", *((10 + n, 12) for n in range(5))),
        band=raiders("bowman", (60, 40)),
        loose=((30, 30),),
    )
    assert not summary.last_stand(field.view(SPANISH), SPANISH)
    before = forces(field, RAIDERS)
    for man in range(1, 5):
        field.mark(field.foot + man, fate=Fate.GONE)
    standing, bars = forces(field, SPANISH)
    assert (standing, bars[0].words) == ("1 load at stake on your last man", "1 here, 4 gone")
    assert "the raiders take the 1 load" in summary.last_stand(field.view(SPANISH), SPANISH)
    assert forces(field, RAIDERS) == before
    field.mark(field.foot, fate=Fate.DEAD).state.disband_empty_groups()
    assert "no man left on the table, so the 1 load" in summary.aftermath(field.ending().state).reason


def test_a_lead_on_kills_alone_is_called_so():
    field = Field(foot=spanish("musketeer", (10, 12), (11, 12)))
    assert forces(field.mark(field.foot, fate=Fate.DEAD), SPANISH)[0] == "level on silver; raiders lead on kills"


def test_an_advised_party_makes_off_and_one_that_stands_is_pointed_out(playing):
    field = Field(band=raiders("bowman", (20, 17), (21, 17), (22, 17), mules=((19, 17),)))
    sitter = playing(field, RAIDERS)
    hand, advice = sitter.hand, [Detach((field.band,))]
    assert "Standing idle" in " ".join(hand.undone())
    hand.give(advice, hand.heeding(advice))
    assert hand.errands([hand.view.figures[field.band].group])[0].task is Task.MAKE_OFF
    assert "Standing idle" not in " ".join(hand.undone())


def test_a_muleteer_does_not_charge_unasked_and_the_bar_follows_the_orders(playing):
    field = Field(mules=string(20, 12), band=raiders("musketeer", (24, 12), (25, 12)))
    sitter = click(playing(field, SPANISH), 20, 12)
    assert "2 loads of silver" in words(hover(sitter, 24, 12).card)
    hand = click(sitter, 24, 12).press("Think again").hand
    assert hand.errands([field.mules])[0].task is Task.MARCH
    hand.cancel()
    hand.assign(Errand(group, Task.MAKE_OFF) for group in hand.groups)
    assert "running for it" in hand.prompt


def test_an_officers_fall_is_a_headline_of_its_own():
    front = SilverTrainFront(shipped())
    men = {front.terms.kits[man].officer: man for man in front.terms.men[RAIDERS]}
    officer, private = (
        Event(3, "casualty", facts={"fate": "killed", "figure": men[rank]}) for rank in (True, False)
    )
    assert (front.is_headline(officer), front.is_headline(private)) == (True, False)
    assert (front.together(private, officer), front.together(private, private)) == (False, True)
