"""Import these into a conftest.py to have the test-only battle."""

import pytest

from game.rules import BATTLES
from game.storage.games import new_game
from tests.toy.ford import SCENARIO, Ford


@pytest.fixture
def toy(monkeypatch):
    """Registers the Ford for one test, and gives its scenario file."""
    monkeypatch.setitem(BATTLES, Ford.id, Ford)
    return SCENARIO


@pytest.fixture
def ford(toy):
    """A new game of it."""
    return new_game(toy, seed=1)
