"""Which part of the board the map area shows."""

import math
from typing import NamedTuple

from pygame import FRect, Rect

Point = tuple[float, float]

_NOTCH = 1.22
_FARTHEST = -2  # notches from the whole view
_GLIDE = 7.0  # how quickly it closes on its aim, a second


class Vantage(NamedTuple):
    centre: Point
    notch: int


class Camera:
    """Zooms by fixed notches, so that ground and sprites painted for one can be used again."""

    def __init__(self, home: FRect, limits: FRect, nearest: int = 6) -> None:
        """`home` is all that matters to play, `limits` all that is painted, and `nearest` the closest notch."""
        self.home, self.limits, self._nearest = home, limits, nearest
        self.action = home  # the part of it that matters now
        self.following = True  # until the player takes the camera himself
        self.area = Rect(0, 0, 1, 1)
        self.centre: Point = home.center
        self.notch = 0
        self.scale = 1.0  # pixels a unit
        self.origin: Point = (0, 0)  # the board point at the area's top left
        self._aim: Point | None = None

    @property
    def gliding(self) -> bool:
        return self._aim is not None

    @property
    def seen(self) -> FRect:
        return FRect(self.origin, (self.area.w / self.scale, self.area.h / self.scale))

    @property
    def shows_all(self) -> bool:
        return self.seen.inflate(2, 2).contains(self.action)

    @property
    def vantage(self) -> Vantage | None:
        """Where the player has put it, if he has."""
        return None if self.following else Vantage(self.centre, self.notch)

    def return_to(self, vantage: Vantage | None) -> None:
        self.reset()
        if vantage:
            self.notch, self.following = vantage.notch, False
            self.look_at(vantage.centre)

    def fit(self, area: Rect) -> None:
        self.area = area
        self._settle()
        if self.following:
            self.reset()

    def attend(self, action: FRect) -> None:
        self.action = action
        if self.following and (self._notch_for(action) != self.notch or not self.shows_all):
            self.notch = self._notch_for(action)
            self._settle()
            self.glide_to(action.center)

    def _notch_for(self, part: FRect) -> int:
        """The closest that shows all of it."""
        fits = min(self.area.w / part.w, self.area.h / part.h)
        return max(0, min(self._nearest, math.floor(math.log(fits / self._whole, _NOTCH) + 1e-6)))

    @property
    def _whole(self) -> float:
        return min(self.area.w / self.home.w, self.area.h / self.home.h)

    def to_screen(self, point: Point) -> Point:
        return (
            self.area.x + (point[0] - self.origin[0]) * self.scale,
            self.area.y + (point[1] - self.origin[1]) * self.scale,
        )

    def to_board(self, pixel: Point) -> Point:
        return (
            self.origin[0] + (pixel[0] - self.area.x) / self.scale,
            self.origin[1] + (pixel[1] - self.area.y) / self.scale,
        )

    def look_at(self, point: Point) -> None:
        self.centre, self._aim = point, None
        self._settle()

    def pan(self, right: float, down: float) -> None:
        """By so many pixels."""
        self.following = False
        self.look_at((self.centre[0] + right / self.scale, self.centre[1] + down / self.scale))

    def zoom(self, notches: int, pixel: Point) -> None:
        """What lies under the pixel stays there. Zooming out to the whole view centres it again."""
        before, held = self.notch, self.to_board(pixel)
        self.notch = max(_FARTHEST, min(self._nearest, self.notch + notches))
        self._settle()
        x, y = self.to_screen(held)
        self.pan(x - pixel[0], y - pixel[1])
        if self.notch <= 0 and notches < 0 and self.notch != before:
            self.look_at(self.home.center)

    def reset(self) -> None:
        self.notch, self.following = self._notch_for(self.action), True
        self.look_at(self.action.center)

    def glide_to(self, point: Point) -> None:
        self._aim = point

    def frame(self, point: Point) -> None:
        """Brings a point into view if it is not well within it."""
        if not self.following and not self.shows_all and not self.seen.scale_by(0.8).collidepoint(point):
            self.glide_to(point)

    def arrive(self) -> None:
        """Ends a glide at once."""
        if self._aim:
            self.look_at(self._aim)

    def update(self, seconds: float) -> None:
        if self._aim and seconds:
            share, before = min(1, seconds * _GLIDE), self.centre
            self.centre = (
                before[0] + (self._aim[0] - before[0]) * share,
                before[1] + (self._aim[1] - before[1]) * share,
            )
            self._settle()
            if math.dist(before, self.centre) * self.scale < 30 * seconds:
                self._aim = None

    def _settle(self) -> None:
        self.scale = max(1, math.floor(self._whole * _NOTCH**self.notch * 16)) / 16
        seen = FRect(0, 0, self.area.w / self.scale, self.area.h / self.scale)
        seen.center = self.centre
        seen.clamp_ip(self.limits)
        self.centre = seen.center
        self.origin = round(seen.x * self.scale) / self.scale, round(seen.y * self.scale) / self.scale
