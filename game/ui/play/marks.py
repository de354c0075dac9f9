"""Highlights on the map: what may be done, and what a click would do. Places are in board units."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.brush import Brush, Point, Style
from game.ui.laying import lay_faded
from game.ui.play.camera import Camera
from game.ui.theme import BLACK, GOLD, INK, VERMILION, WHITE, Colour, Face, mix


class Mark(ABC):
    @property
    def beneath(self) -> bool:
        """Whether it lies under the pieces."""
        return False

    @abstractmethod
    def draw(self, brush: Brush, camera: Camera) -> None: ...


class Underlay(Mark):
    @property
    def beneath(self) -> bool:
        return True


def in_frame(brush: Brush, camera: Camera, place: Point) -> Point:
    """A place on the board, in the units that the brush draws in."""
    x, y = camera.to_screen(place)
    return x / brush.scale, y / brush.scale


def part_in_frame(brush: Brush, camera: Camera, part: FRect) -> FRect:
    return brush.units(FRect(camera.to_screen(part.topleft), (part.w * camera.scale, part.h * camera.scale)))


def stroke(surface: Surface, colour: Colour, start: Point | Vector2, end: Point | Vector2, width: float) -> None:
    along = Vector2(end) - start
    if along.length() > 0.01:
        across = along.normalize().rotate(90) * max(0.1, width - 1) / 2
        corners = [start + across, end + across, end - across, start - across]
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.aalines(surface, colour, True, corners)


def dashes(surface: Surface, colour: Colour, points: Sequence[Point], width: float, dash: float) -> None:
    seen = surface.get_clip().inflate(4 * dash, 4 * dash)
    for start, end in pairwise(map(Vector2, points)):
        count = max(1, round(start.distance_to(end) / dash / 1.8))
        for at in range(count):
            first = start.lerp(end, (at + 0.22) / count)
            if seen.collidepoint(first):
                stroke(surface, colour, first, start.lerp(end, (at + 0.78) / count), width)


class Glow(Enum):
    LEGAL = auto()  # lightened, with a dashed edge
    CHOSEN = auto()  # a solid edge
    POINTED = auto()  # lightened more, with a solid edge


@dataclass(frozen=True)
class Zone(Underlay):
    outline: tuple[Point, ...]
    glow: Glow

    def draw(self, brush: Brush, camera: Camera) -> None:
        points = [camera.to_screen(point) for point in self.outline]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1).clip(camera.area)
        if box and self.glow is not Glow.CHOSEN:
            light = Surface(box.size)
            tone = (38, 36, 26) if self.glow is Glow.POINTED else (17, 20, 22)
            pygame.draw.polygon(light, tone, [(x - box.x, y - box.y) for x, y in points])
            brush.surface.blit(light, box, special_flags=pygame.BLEND_RGB_ADD)
        if self.glow is not Glow.LEGAL:
            pygame.draw.lines(brush.surface, BLACK, True, points, brush.thick(6))
        pygame.draw.lines(brush.surface, GOLD, True, points, brush.thick(5 if self.glow is Glow.LEGAL else 3.5))
        if self.glow is Glow.LEGAL:
            dashes(brush.surface, BLACK, [*points, points[0]], 1.5 * brush.scale, 9 * brush.scale)


@dataclass(frozen=True)
class Arrow(Mark):
    """A path. What is left of it for later turns is dashed."""

    points: tuple[Point, ...]
    later: bool = False
    colour: Colour = GOLD
    weight: float = 1.0

    @property
    def beneath(self) -> bool:
        return self.later

    def draw(self, brush: Brush, camera: Camera) -> None:
        points = [Vector2(camera.to_screen(point)) for point in self.points]
        points = [point for at, point in enumerate(points) if not at or point.distance_to(points[at - 1]) > 2]
        if len(points) < 2:
            return
        surface, unit = brush.surface, brush.scale * self.weight * (0.75 if self.later else 1)
        tip, heading = points[-1], (points[-1] - points[-2]).normalize()
        points[-1] = tip - heading * min(17 * unit, points[-2].distance_to(tip) - 1)
        for colour, grown in ((INK, 3.5 * unit), (self.colour, 0.0)):
            if self.later:
                dashes(surface, colour, [(x, y) for x, y in points], 6 * unit + grown, 14 * unit)
            else:
                for start, end in pairwise(points):
                    stroke(surface, colour, start, end, 7 * unit + grown)
                    pygame.draw.aacircle(surface, colour, start, (7 * unit + grown) / 2)
            base, wing = tip - heading * (19 * unit + grown / 2), heading.rotate(90) * (11 * unit + grown)
            head = [tip + heading * grown, base + wing, base - wing]
            pygame.draw.polygon(surface, colour, head)
            pygame.draw.aalines(surface, colour, True, head)


@dataclass(frozen=True)
class LineOfFire(Underlay):
    start: Point
    end: Point
    weight: float = 1.0

    def draw(self, brush: Brush, camera: Camera) -> None:
        points = [camera.to_screen(self.start), camera.to_screen(self.end)]
        for colour, width in ((WHITE, 5.5), (VERMILION, 3.0)):
            dashes(brush.surface, colour, points, width * self.weight * brush.scale, 11 * brush.scale)


@dataclass(frozen=True)
class Target(Underlay):
    """A ring with four teeth."""

    centre: Point
    radius: float

    def draw(self, brush: Brush, camera: Camera) -> None:
        centre, unit = Vector2(camera.to_screen(self.centre)), brush.scale
        radius = self.radius * camera.scale
        pygame.draw.aacircle(brush.surface, WHITE, centre, radius + 1.5 * unit, brush.thick(6))
        pygame.draw.aacircle(brush.surface, VERMILION, centre, radius, brush.thick(3))
        for quarter in range(4):
            out = Vector2(1, 0).rotate(90 * quarter)
            root, wing = centre + out * (radius + 7 * unit), out.rotate(90) * 6 * unit
            tooth = [centre + out * (radius - 12 * unit), root + wing, root - wing]
            pygame.draw.polygon(brush.surface, VERMILION, tooth)
            pygame.draw.aalines(brush.surface, WHITE, True, tooth)


@dataclass(frozen=True)
class Bracket(Mark):
    """Four corners round something that could be a target: quieter than the ring on the one that is."""

    rect: FRect

    def draw(self, brush: Brush, camera: Camera) -> None:
        rect, arm = self.rect, 11 * brush.scale
        for colour, width in ((WHITE, 6), (VERMILION, 3.5)):
            for x, across in ((rect.left, arm), (rect.right, -arm)):
                for y, down in ((rect.top, arm), (rect.bottom, -arm)):
                    corner = Vector2(camera.to_screen((x, y)))
                    stroke(brush.surface, colour, corner, corner + Vector2(across, 0), width * brush.scale)
                    stroke(brush.surface, colour, corner, corner + Vector2(0, down), width * brush.scale)


@dataclass(frozen=True)
class Pill(Mark):
    """A word or a figure: gold for something to do, vermilion for harm."""

    centre: Point
    words: str
    colour: Colour = GOLD

    def draw(self, brush: Brush, camera: Camera) -> None:
        dark = sum(self.colour) < 400
        style = Style(Face.BOLD, 16, WHITE if dark else BLACK)
        rect = FRect(0, 0, brush.measure(self.words, style) + 18, 24)
        x, y = camera.to_screen(self.centre)
        rect.center = x / brush.scale, y / brush.scale
        if camera.area.collidepoint(x, y):
            rect.clamp_ip(brush.units(camera.area))
        brush.plate(rect, self.colour, WHITE if dark else mix(INK, BLACK, 0.5), 12, 1.5)
        brush.text(self.words, rect.center, style, "centre")


@dataclass(frozen=True)
class Ghost(Mark):
    """A piece where it would stand."""

    centre: Point
    picture: Callable[[float], Surface]  # given the pixels to a board unit

    def draw(self, brush: Brush, camera: Camera) -> None:
        lay_faded(brush.surface, self.picture(camera.scale), camera.to_screen(self.centre), 0.6)


def around(places: Sequence[Point], margin: float) -> FRect:
    xs, ys = [x for x, _ in places], [y for _, y in places]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin, 2 * margin)


def along(points: Sequence[Point], share: float) -> Point:
    """The place so far along a path."""
    left = share * sum(math.dist(*leg) for leg in pairwise(points))
    for start, end in pairwise(points):
        length = math.dist(start, end)
        if 0 < length >= left:
            return start[0] + (end[0] - start[0]) * left / length, start[1] + (end[1] - start[1]) * left / length
        left -= length
    return points[-1]


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360
