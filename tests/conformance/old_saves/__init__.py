"""Saves of every format version, kept as they were written. Never edit, replace or remove one.

For a new scenario or format version, `python -m tests.conformance.old_saves` adds the saves that are missing.
"""

from pathlib import Path

from game.storage.saves.wrapping import SAVE_SUFFIX, VERSION

FOLDER = Path(__file__).parent


def kept_for(case):
    """The save of the present version."""
    return FOLDER / f"v{VERSION}-{case.name}{SAVE_SUFFIX}"
