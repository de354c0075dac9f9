"""From Tiled's pixels to board units."""

import math
from dataclasses import dataclass

from game.boards.plan import Point


@dataclass(frozen=True, slots=True)
class Frame:
    """Axes laid on the map: an origin in pixels, and a clockwise turn about it in degrees."""

    scale: float
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0

    def at(self, x: float, y: float, angle: float = 0.0) -> "Frame":
        """The axes of a layer or an object that lies in this unturned frame."""
        return Frame(self.scale, self.x + x, self.y + y, angle)

    def point(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.size(self.x + x * cos - y * sin, self.y + x * sin + y * cos)

    def size(self, width: float, height: float) -> Point:
        # Rounded, so that a quarter turn is exact and every machine reads the same board. Adding 0 clears -0.
        return round(width / self.scale, 6) + 0.0, round(height / self.scale, 6) + 0.0
