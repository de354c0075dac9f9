"""Men who charge one enemy all stop on one spot. They are drawn a little apart, so that each can be seen."""

from collections.abc import Sequence

import numpy as np

from game.rules.silver_train.state import Figure
from game.rules.silver_train.terms import BASE

_PILED, _APART = 0.6 * BASE, 0.85 * BASE
_ROUNDS = 12
_GOLDEN_ANGLE = 2.4  # gives each of those on one spot a way of his own to step


def spread(figures: Sequence[Figure]) -> list[Figure]:
    """Only those who are nearly on top of another are moved."""
    if len(figures) < 2:
        return list(figures)
    places, apart = np.array([each.at for each in figures], dtype=float), np.eye(len(figures)) * BASE
    piled = (np.linalg.norm(places[:, None] - places, axis=2) + apart).min(axis=1) < _PILED
    if not piled.any():
        return list(figures)
    angles = _GOLDEN_ANGLE * np.array([each.id for each in figures])[piled]
    places[piled] += np.column_stack((np.cos(angles), np.sin(angles)))
    for _ in range(_ROUNDS):
        offsets = places[piled, None] - places
        gaps = np.linalg.norm(offsets, axis=2) + apart[piled]
        pushes = np.maximum(0, _APART - gaps) / np.maximum(gaps, 1e-6)
        places[piled] += 0.4 * (offsets * pushes[..., None]).sum(axis=1)
    return [each._replace(x=round(x), y=round(y)) for each, (x, y) in zip(figures, places.tolist(), strict=True)]
