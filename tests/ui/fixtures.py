"""Import these into a conftest.py to have a window."""

import math

import pygame
import pytest

from game.storage.saves import autosave
from game.ui.fronts import artwork_of
from game.ui.play import pacing, session, spreading, table
from game.ui.theme import PAPER
from tests.ui.sitter import SMALL, Sitter


class BareGround:
    """Plain paper at once. The painter has tests of its own, and takes seconds."""

    ready, refining, progress, blank = True, False, 1.0, PAPER

    def __init__(self, artwork, cache):
        self.bounds = artwork.bounds

    def tint(self, cast):
        pass

    def draw(self, target, area, origin, scale):
        target.fill(PAPER, area)

    def thumbnail(self, size):
        return pygame.Surface(size)

    def finish(self, area_size, origin, scale):
        pass

    def close(self):
        self.ready = False


_ARTWORKS = []


def kept_artwork(front):
    """Working one out takes longer than most tests do, and bare ground needs only its bounds."""
    for plan, artwork in _ARTWORKS:
        if plan == front.battle.plan:
            return artwork
    _ARTWORKS.append((front.battle.plan, artwork := artwork_of(front)))
    return artwork


class QuickThinker:
    """Thinks in this process."""

    def __init__(self):
        self._answer = None

    @property
    def thinking(self):
        return self._answer is not None

    def ask(self, player, question):
        self._answer = player(question)

    def poll(self):
        answer, self._answer = self._answer, None
        return answer

    def start(self, battle):
        pass

    close = poll


@pytest.fixture
def sit(monkeypatch):
    """Opens windows, and closes them afterwards."""
    sitters = []
    monkeypatch.setattr(spreading, "SLICE", math.inf)  # or what a frame shows would depend on the machine
    monkeypatch.setattr(pacing, "ALLOWANCE", math.inf)
    monkeypatch.setattr(autosave, "_breathe", lambda: None)  # Nobody is watching these frames.

    def sit(size=SMALL, *, painted=False, worker=False, hints=False):
        if not painted:
            monkeypatch.setattr(table, "Ground", BareGround)
            monkeypatch.setattr(table, "artwork_of", kept_artwork)
        if not worker:
            monkeypatch.setattr(session, "Thinker", QuickThinker)
        sitters.append(Sitter(size, hints))
        return sitters[-1]

    yield sit
    for sitter in sitters:
        sitter.app.close()
