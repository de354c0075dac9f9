"""Images that a map's author has laid on it."""

import base64
import io
import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pygame

from game.boards.plan import PlanError, Stamp
from game.ui.paint.canvas import Canvas, Mark
from game.ui.paint.geometry import heading
from game.ui.paint.marks import extent


def cuttings(stamps: Sequence[Stamp], images: Mapping[str, str]) -> list[pygame.Surface]:
    """The part of its image that each stamp shows."""
    loaded: dict[str, pygame.Surface] = {}
    found = []
    for stamp in stamps:
        try:
            if stamp.image not in loaded:
                image = pygame.image.load(io.BytesIO(base64.b64decode(images[stamp.image])), stamp.image)
                loaded[stamp.image] = pygame.Surface(image.get_size(), pygame.SRCALPHA)
                loaded[stamp.image].blit(image, (0, 0))
            whole = loaded[stamp.image]
            found.append(whole.subsurface(stamp.source or whole.get_rect()))
        except (KeyError, ValueError, pygame.error) as error:
            raise PlanError(f'the image "{stamp.image}" cannot be drawn: {error}') from error
    return found


def pictures(stamps: Sequence[Stamp], images: Mapping[str, str]) -> Iterator[Mark]:
    for stamp, image in zip(stamps, cuttings(stamps, images), strict=True):
        if min(*stamp.size, *image.get_size()) > 0:
            yield _Picture(stamp, image)


class _Picture:
    def __init__(self, stamp: Stamp, image: pygame.Surface) -> None:
        self._stamp, self._image = stamp, image
        self._shrunk = image
        self._axes = heading(np.radians([stamp.angle, stamp.angle + 90]))
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * stamp.size / 2
        self.bounds = extent(stamp.centre + corners @ self._axes, 0)

    def paint(self, canvas: Canvas) -> None:
        """Looks up each pixel of the tile in the image, since a close view of the whole image could be vast."""
        window, stamp = canvas.window(self.bounds), self._stamp
        if not window:
            return
        x = canvas.xs[window.left : window.right, None] - stamp.centre[0]
        y = canvas.ys[None, window.top : window.bottom] - stamp.centre[1]
        u, v = ((x * axis[0] + y * axis[1]) / side + 0.5 for axis, side in zip(self._axes, stamp.size, strict=True))
        image = self._fitted(canvas.scale)
        across = np.clip((1 - u if stamp.mirrored else u) * image.get_width() - 0.5, 0, image.get_width() - 1)
        down = np.clip(v * image.get_height() - 0.5, 0, image.get_height() - 1)
        colours, alphas = pygame.surfarray.pixels3d(image), pygame.surfarray.pixels_alpha(image)
        colour, alpha = np.zeros((*window.size, 3)), np.zeros(window.size)
        for column, share in ((np.floor(across), 1 - across % 1), (np.ceil(across), across % 1)):
            for row, part in ((np.floor(down), 1 - down % 1), (np.ceil(down), down % 1)):
                spot = column.astype(int), row.astype(int)
                weight = alphas[spot] * share * part
                colour += colours[spot] * weight[..., None]
                alpha += weight
        patch = pygame.Surface(window.size, pygame.SRCALPHA)
        pygame.surfarray.pixels3d(patch)[:] = (colour / np.maximum(alpha, 1e-6)[..., None]).round()
        within = (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
        pygame.surfarray.pixels_alpha(patch)[:] = (alpha * within * stamp.opacity).round()
        canvas.lay(patch, window)

    def _fitted(self, scale: float) -> pygame.Surface:
        """The image, shrunk if it is finer than the view."""
        sides = zip(self._image.get_size(), self._stamp.size, strict=True)
        size = tuple(min(pixels, math.ceil(units * scale)) for pixels, units in sides)
        if size == self._image.get_size():
            return self._image
        if size != self._shrunk.get_size():
            self._shrunk = pygame.transform.smoothscale(self._image, size)
        return self._shrunk
