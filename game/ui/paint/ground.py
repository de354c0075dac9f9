"""Shows the painted ground at any place and zoom, without ever waiting for it."""

import math
import weakref
from pathlib import Path

import pygame

from game.boards.plan import Point
from game.ui.paint.artwork import MOUNT, Artwork
from game.ui.paint.canvas import opaque
from game.ui.paint.studio import TILE, Studio, Tile, middle_first, pixels_of, tiles_over
from game.ui.theme import PAPER, Cast, Colour, mix

KEPT_TILES = 64  # with their stand-ins: 17 MB, unless the view itself needs more
_DRAFTS_A_FRAME = 3
_BAND = 32  # pixels; a cast is laid in bands, to need no second picture


class Ground:
    """A view at rest is painted in tiles at its own scale. Until they come, coarser pictures are stretched."""

    def __init__(self, artwork: Artwork, cache: Path | None) -> None:
        """`cache` is a folder in which to keep the first painting for next time."""
        self.bounds = artwork.bounds
        self._mount = artwork.mount
        self.blank = PAPER if artwork.mount == MOUNT else artwork.mount  # what shows until the ground is painted
        self._studio = Studio(artwork, cache)
        self._tiles: dict[Tile, pygame.Surface] = {}  # the least recently used first
        self._drafts: dict[Tile, pygame.Surface] = {}
        self._scale: float | None = None
        self._earlier: float | None = None  # the last scale left that had tiles of its own
        self._final = False
        self._cast: Cast | None = None
        self._cast_base: pygame.Surface | None = None
        self._close = weakref.finalize(self, self._studio.close)

    @property
    def progress(self) -> float:
        """How much of the first painting is done, from 0 to 1."""
        self._studio.check()
        return self._studio.progress

    @property
    def ready(self) -> bool:
        self._studio.check()
        return self._studio.base is not None

    @property
    def refining(self) -> bool:
        """Whether to go on drawing the last view. It stays true until the final picture has been drawn."""
        return not self._final and self._close.alive

    def tint(self, cast: Cast | None) -> None:
        """Each picture takes the cast once, as it comes. Tiles that have had another must be painted again."""
        if cast != self._cast:
            if self._cast:
                self._tiles.clear()
            self._cast, self._cast_base, self._drafts, self._final = cast, None, {}, False
            for surface in self._tiles.values():
                lay_cast(surface, cast)

    @property
    def _base(self) -> pygame.Surface | None:
        if self._cast and self._studio.base and not self._cast_base:
            self._cast_base = lay_cast(self._studio.base.copy(), self._cast)
        return self._cast_base or self._studio.base

    def draw(self, target: pygame.Surface, area: pygame.Rect, origin: Point, scale: float) -> None:
        """Draws the best there is. `origin` is the board point at the area's top left; `scale` is pixels a unit."""
        zooming = self._scale not in (None, scale)
        view = _view(area.size, origin, scale)
        shown = view.clip(pixels_of(self.bounds, scale))
        needed = middle_first(shown, scale)
        missing = self._ask(needed, shown, scale, paint=not zooming)
        shift = area.x - view.x, area.y - view.y
        clip = target.get_clip()
        if shown != view:
            mount = mix(self._mount, *self._cast) if self._cast else self._mount
            _fill_round(target, area, shown.move(shift), mount)
        target.set_clip(shown.move(shift).clip(clip))
        if self._studio.base and not zooming:
            self._draft(missing)
        at_hand = {tile: surface for tile in needed if (surface := self._tiles.get(tile) or self._drafts.get(tile))}
        for strip in _strips([tile.area for tile in needed if tile not in at_hand]):
            self._stretch(target, strip.clip(shown), shift, scale, smooth=False)
        target.fblits([(surface, tile.area.move(shift).topleft) for tile, surface in at_hand.items()])
        target.set_clip(clip)
        self._final = not missing

    def finish(self, area_size: tuple[int, int], origin: Point, scale: float) -> None:
        """Blocks until drawing this view will give its final picture."""
        shown = _view(area_size, origin, scale).clip(pixels_of(self.bounds, scale))
        needed = middle_first(shown, scale)
        self._studio.want(self._ask(needed, shown, scale, paint=False))
        self._studio.wait()
        self._final = not self._ask(needed, shown, scale, paint=False)

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole of `bounds` squeezed into a size: blank until `ready`."""
        self._studio.check()
        if self._studio.base:
            return pygame.transform.smoothscale(self._studio.base, size)
        blank = opaque(size)
        blank.fill(self.blank)
        return blank

    def close(self) -> None:
        self._close()
        self._tiles.clear()
        self._drafts.clear()
        self._cast_base = None

    def _ask(self, needed: list[Tile], shown: pygame.Rect, scale: float, *, paint: bool) -> list[Tile]:
        """Takes in the tiles that have come, and gives those that the view still lacks.

        With `paint` it orders them, and then their neighbours, so that a pan finds them waiting.
        """
        if scale != self._scale:
            if sum(tile.scale == self._scale for tile in self._tiles) > 1:
                self._earlier = self._scale
            self._scale = scale
        self._tiles |= {tile: lay_cast(surface, self._cast) for tile, surface in self._studio.collect().items()}
        around = middle_first(shown.inflate(TILE, TILE).clip(pixels_of(self.bounds, scale)), scale) if shown else []
        for tile in reversed(around):  # The middle of the view is the last to go.
            if tile in self._tiles:
                self._tiles[tile] = self._tiles.pop(tile)
        missing = [tile for tile in needed if tile not in self._tiles]
        self._drafts = {tile: self._drafts[tile] for tile in missing if tile in self._drafts}
        while len(self._tiles) + len(self._drafts) > max(KEPT_TILES, len(around)):
            del self._tiles[next(iter(self._tiles))]
        self._studio.want(
            [tile for tile in dict.fromkeys(needed + around) if tile not in self._tiles] if paint else []
        )
        return missing

    def _draft(self, missing: list[Tile]) -> None:
        """Smooth stand-ins take the place of rough ones at the rate of a few a frame."""
        for tile in [tile for tile in missing if tile not in self._drafts][:_DRAFTS_A_FRAME]:
            self._drafts[tile] = opaque((TILE, TILE))
            self._stretch(self._drafts[tile], tile.area, (-tile.area.x, -tile.area.y), tile.scale, smooth=True)

    def _stretch(
        self, target: pygame.Surface, part: pygame.Rect, shift: tuple[int, int], scale: float, *, smooth: bool
    ) -> None:
        """Draws some pixels of the board from the base, or from the tiles of the scale before if they are finer."""
        studio, base, earlier = self._studio, self._base, self._earlier
        finer: list[Tile] = []
        gaps = [part]
        if earlier and studio.base_scale < min(scale, earlier) and earlier < 3 * scale:
            tiles = tiles_over(_source(part, scale / earlier), earlier)
            finer = [tile for tile in tiles if tile in self._tiles]
            absent = _strips([tile.area for tile in tiles if tile not in self._tiles])
            gaps = [_source(strip, earlier / scale).clip(part) for strip in absent] if finer else gaps
        clip = target.get_clip()
        target.set_clip(part.move(shift).clip(clip))
        ratio = scale / studio.base_scale
        for gap in filter(None, gaps):
            if not base or not studio.base_area.contains(_source(gap, ratio)):
                target.fill(self.blank, gap.move(shift).clip(target.get_clip()))
            if base:
                _enlarge(target, base, studio.base_area, ratio, gap, shift, smooth)
        for tile in finer:
            _enlarge(target, self._tiles[tile], tile.area, scale / tile.scale, part, shift, smooth)
        target.set_clip(clip)


def lay_cast(picture: pygame.Surface, cast: Cast | None) -> pygame.Surface:
    if cast:
        band = pygame.Surface((picture.width, _BAND), pygame.SRCALPHA)
        band.fill((*cast.colour, round(255 * cast.strength)))
        picture.fblits([(band, (0, top)) for top in range(0, picture.height, _BAND)])
    return picture


def _strips(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Tiles' areas, joined where they lie side by side, and then where such rows make up a block."""
    strips: list[pygame.Rect] = []
    for area in sorted(areas, key=lambda area: (area.y, area.x)):
        if strips and strips[-1].topright == area.topleft:
            strips[-1].union_ip(area)
        else:
            strips.append(area)
    blocks: list[pygame.Rect] = []
    for strip in sorted(strips, key=lambda strip: (strip.x, strip.w, strip.y)):
        if blocks and (blocks[-1].bottomleft, blocks[-1].w) == (strip.topleft, strip.w):
            blocks[-1].union_ip(strip)
        else:
            blocks.append(strip)
    return blocks


def _enlarge(
    target: pygame.Surface,
    picture: pygame.Surface,
    place: pygame.Rect,
    ratio: float,
    part: pygame.Rect,
    shift: tuple[int, int],
    smooth: bool,
) -> None:
    """Draws `part` from a picture that lies at `place` and is `ratio` times too small."""
    cut = _source(part, ratio).clip(place)
    if not cut:
        return
    left, top, right, bottom = (round(side * ratio) for side in (*cut.topleft, *cut.bottomright))
    piece = picture.subsurface(cut.move(-place.x, -place.y))
    goal = pygame.Rect(left, top, right - left, bottom - top).move(shift)
    if not smooth and target.get_clip().contains(goal) and target.get_masks() == piece.get_masks():
        pygame.transform.scale(piece, goal.size, target.subsurface(goal))  # which saves a copy
    else:
        target.blit(_resized(piece, goal.size, smooth), goal)


def _view(size: tuple[int, int], origin: Point, scale: float) -> pygame.Rect:
    return pygame.Rect((round(origin[0] * scale), round(origin[1] * scale)), size)


def _source(part: pygame.Rect, ratio: float) -> pygame.Rect:
    """The pixels of a picture that cover `part` once it is enlarged `ratio` times, and one more all round."""
    left, top = math.floor(part.left / ratio) - 1, math.floor(part.top / ratio) - 1
    return pygame.Rect(
        left, top, math.ceil(part.right / ratio) + 1 - left, math.ceil(part.bottom / ratio) + 1 - top
    )


def _resized(piece: pygame.Surface, size: tuple[int, int], smooth: bool) -> pygame.Surface:
    if not smooth:
        return pygame.transform.scale(piece, size)
    if size[0] <= piece.get_width():
        return pygame.transform.smoothscale(piece, size)
    # smoothscale enlarges from the middle of the first pixel to the middle of the last, so it is laid that far in.
    resized = pygame.transform.scale(piece, size)
    inset = round(size[0] / piece.get_width())
    inner = max(1, size[0] - inset), max(1, size[1] - inset)
    resized.blit(pygame.transform.smoothscale(piece, inner), (inset // 2, inset // 2))
    return resized


def _fill_round(target: pygame.Surface, area: pygame.Rect, sheet: pygame.Rect, mount: Colour) -> None:
    """Fills what the sheet leaves of the area."""
    strips = [
        (area.left, area.top, area.width, sheet.top - area.top),
        (area.left, sheet.bottom, area.width, area.bottom - sheet.bottom),
        (area.left, sheet.top, sheet.left - area.left, sheet.height),
        (sheet.right, sheet.top, area.right - sheet.right, sheet.height),
    ]
    for strip in strips if sheet else [area]:
        target.fill(mount, target.get_rect().clip(strip))
