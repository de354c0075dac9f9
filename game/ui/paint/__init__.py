"""Paints a map as a hand-coloured plan.

A battle turns its plan into an `Artwork`: a list of motifs, most of them from `scenery`. A `Ground` has a second
process turn the motifs into marks and the marks into tiles, and shows whatever is ready.
"""

from game.ui.paint.artwork import Artwork
from game.ui.paint.ground import Ground
from game.ui.paint.studio import PaintError

__all__ = ["Artwork", "Ground", "PaintError"]
