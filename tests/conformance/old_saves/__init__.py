"""Saves of every format version, kept as they were written. Never edit, replace or remove one.

For a new battle or format version, `python -m tests.conformance.old_saves` adds the saves that are missing.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
