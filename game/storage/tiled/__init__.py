"""Reads a Tiled map as a plan. docs/maps.md lists what is accepted and what is refused."""

import os
from pathlib import Path

from game.boards.plan import Plan
from game.storage.errors import FileError
from game.storage.tiled.document import Fault

__all__ = ["read_plan"]


def read_plan(path: Path) -> Plan:
    """Reads a .tmx file with its tilesets, templates and images, or raises FileError."""
    # pytmx imports pygame, which is slow to load and greets on stdout unless told not to.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.storage.tiled.reader import read

    try:
        return read(path)
    except Fault as fault:
        raise FileError(path, str(fault)) from None
