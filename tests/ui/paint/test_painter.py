"""The painter's process, whenever the window happens to end."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import game
from tests.ui.paint.pictures import field


@pytest.mark.parametrize("unsent", [0, 5], ids=["before its answer", "in the middle of an order"])
def test_the_painter_ends_quietly_when_the_window_goes(unsent):
    orders = pickle.dumps(field()) + pickle.dumps((pygame.Rect(0, 0, 4, 4), 1.0))
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as unread:
        painter = subprocess.run(
            [sys.executable, "-c", "from game.ui.paint.painter import serve; serve()"],
            cwd=Path(game.__file__).parent.parent,
            env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONUNBUFFERED": ""},
            input=orders[: len(orders) - unsent],
            stdout=unread,
            stderr=subprocess.PIPE,
            timeout=60,
            check=False,
        )
    assert (painter.returncode, painter.stderr) == (0, b"")
