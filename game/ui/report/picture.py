"""The report as a file to share."""

import os
from io import BytesIO
from itertools import count
from pathlib import Path

import pygame

from game.storage.files import write_bytes
from game.storage.folders import user_folder
from game.ui.report.findings import Findings
from game.ui.report.plate import print_plate

_SCALE = 1.5


def save_picture(findings: Findings, name: str, *, stark: bool = False) -> Path:
    """Under the first number that is free. Raises FileError."""
    data = BytesIO()
    pygame.image.save(print_plate(findings, _SCALE, stark=stark).surface, data, "png")
    paths = (user_folder() / "pictures" / f"{name}-report-{number}.png" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_bytes(path, data.getvalue())
    return path
