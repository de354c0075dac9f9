"""A change that is too much work for one frame is shown over the next few."""

from functools import cache
from types import SimpleNamespace

import pygame
import pytest

from game.storage.folders import saves_folder
from game.storage.saves.reading import read_save
from game.ui.play import pacing, spreading
from game.ui.play.intent import Intent
from game.ui.play.marks import Arrow
from game.ui.play.measures import Halo
from game.ui.play.pacing import Pacer
from game.ui.play.sidebar import Sidebar
from tests.ui.play.test_undo import at_baler, at_camerone

PREVIEW = Intent(idle=True)


@pytest.fixture
def slow_hand(monkeypatch):
    """Makes hands whose marks and card each take a second, the first time that they are wanted."""
    worked = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: len(worked)))

    def slowly(answer):
        return cache(lambda: worked.append(answer) or answer)

    return lambda name: SimpleNamespace(marks=slowly(f"{name} marks"), card=slowly(f"{name} card"))


def frame(pacer, hand, on_card=False):
    pacer.work_out(hand, lambda: PREVIEW, on_card=on_card)
    return pacer.marks, pacer.card, pacer.intent is PREVIEW, pacer.behind


def test_slow_marks_card_and_preview_take_a_frame_each(slow_hand):
    pacer, hand = Pacer(), slow_hand("French")
    assert [frame(pacer, hand) for _ in range(3)] == [
        ("French marks", None, False, True),
        ("French marks", "French card", False, True),
        ("French marks", "French card", True, False),
    ]


def test_the_card_under_the_pointer_never_waits(slow_hand):
    assert frame(Pacer(), slow_hand("French"), on_card=True)[1] == "French card"


def test_nothing_of_the_last_seat_stands_in_for_the_next(slow_hand):
    pacer, hand = Pacer(), slow_hand("French")
    for _ in range(3):
        frame(pacer, hand)
    assert frame(pacer, slow_hand("Mexican")) == ("Mexican marks", None, False, True)
    assert frame(pacer, None) == ((), None, False, False)


def test_catching_up_keeps_the_scene_unless_something_is_left_to_show(sit):
    sitter, _ = at_camerone(sit)
    playback, corner = sitter.session.playback, sitter.play.camera.area.move(5, 300).topleft
    scene = playback.moment.scene
    sitter.click(corner)
    assert playback.moment.scene is scene
    sitter.hand.select(man.id for man in sitter.hand.view.french_in("stable"))
    sitter.hand.intent(sitter.hand.stations.middles["e_shed"], dragging=True).action()
    assert playback.busy
    playback.catch_up()
    assert not playback.busy
    assert playback.moment.scene == sitter.match.scene("french")
    assert playback.log == [event for event in sitter.match.seen_by("french") if event.text]


def clicking(pixel):
    return [pygame.Event(kind, pos=pixel, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def pressing(key):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")


@pytest.mark.parametrize("by_key", [True, False])
def test_a_click_never_meets_a_card_that_is_out_of_date(sit, monkeypatch, by_key):
    """A selection takes the standing orders off the card."""
    sitter, button = at_camerone(sit)
    hand, before, place = sitter.hand, sitter.hand.orders, sitter.find(button).center
    if not by_key:
        monkeypatch.setattr(pacing, "ALLOWANCE", -1)
        sitter.key(pygame.K_TAB)
        assert sitter.find(button)
    sitter.frame(*[pressing(pygame.K_TAB)] * by_key, *clicking(place))
    assert not sitter.find(button)
    assert hand.orders == before


@pytest.mark.parametrize("then", ["quit", "read the rules", "fail to draw"])
def test_a_command_is_autosaved_whatever_follows_it_in_the_frame(sit, monkeypatch, then):
    sitter, _ = at_camerone(sit)
    session, sitter.may_fail = sitter.session, then == "fail to draw"
    if sitter.may_fail:
        monkeypatch.setattr(Sidebar, "draw", lambda *_: 1 / 0)
    following = {"quit": [pygame.Event(pygame.WINDOWCLOSE)], "read the rules": [pressing(pygame.K_F2)]}
    sitter.frame(pressing(pygame.K_RETURN), *following.get(then, ()))
    session.autosaver.close()
    (saved,) = (read_save(path).match for path in saves_folder().glob("autosave*"))
    assert saved.history == session.match.history != []
    assert sitter.app.failed == sitter.may_fail


def test_an_order_to_many_pieces_is_sketched_and_its_click_is_not_lost_on_quitting(sit, monkeypatch):
    sitter, _ = at_baler(sit)
    hand, pixel = sitter.hand, sitter.pixel((25, 30))
    everyone = [piece.id for piece in hand.view.pieces_of(hand.side)]
    hand.select(everyone[:3])
    assert not hand.sketch((25, 30), False)
    hand.select(everyone)
    assert list(map(type, hand.sketch((25, 30), False))) == [Arrow, Halo]
    assert not hand.sketch(hand.centre_of(everyone[0]), False)
    monkeypatch.setattr(spreading, "SLICE", 0)
    sitter.click(pixel)
    assert not hand.orders.errands
    sitter.frame(pygame.Event(pygame.QUIT))
    sitter.session.autosaver.close()
    saved = read_save(max(saves_folder().glob("autosave*"))).match
    assert sorted(errand.piece for errand in saved.orders[hand.seat].errands) == sorted(everyone)


@pytest.mark.parametrize("shown", [True, False])
def test_an_undo_leaves_the_log_and_the_layout_of_before_the_move(sit, shown):
    sitter, _ = at_camerone(sit)
    session, front = sitter.session, sitter.play.front
    for man in sitter.hand.view.french_in("stable"):
        log, layout = [event for event in sitter.match.seen_by("french") if event.text], None
        if shown:
            session.playback.catch_up()
            layout = front.layout(session.playback.moment.scene)
        sitter.hand.select([man.id])
        sitter.hand.intent(sitter.hand.stations.middles["courtyard"], dragging=True).action()
    if shown:
        session.playback.catch_up()
    session.undo()
    assert log
    assert (session.playback.log, session.playback.busy) == (log, False)
    assert not shown or front.layout(session.playback.moment.scene) is layout
