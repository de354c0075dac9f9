"""The open country: bare ground, scrub, hills, corn and roads."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import (
    Frame,
    along,
    chance,
    curve,
    dashes,
    heading,
    joined,
    pairs,
    paths,
    polygons,
    scatter,
    wobble,
)
from game.ui.paint.marks import Dots, Lines, Wash, outline, solid
from game.ui.paint.plants import LEAF_INK, agaves, trees, tufts
from game.ui.theme import CORN, EARTH, PAPER, SCRUB, SEPIA, Colour, mix

_DRY_GRASS: Colour = (0xD2, 0xD8, 0xA0)
_OLIVE: Colour = (0xB6, 0xC4, 0x88)


def plain(sheet: BaseGeometry, verdure: float) -> Iterator[Mark]:
    """The thin, cloudy tints that lie under everything."""
    beyond = sheet.buffer(12, join_style="mitre")
    yield Wash(beyond, _DRY_GRASS, verdure, soft=6, vary=0.42, seed=1)
    yield Wash(beyond, EARTH, 0.2, soft=6, vary=0.5, seed=2)


def grass(ground: BaseGeometry, quiet: BaseGeometry) -> Iterator[Mark]:
    """Stipple, tufts and stray agaves. There are fewer tufts, and no agaves, where the ground is to be quiet."""
    random = np.random.default_rng(3)
    specks = scatter(ground, 1.5, random, keep=0.55)
    yield Dots(specks, random.uniform(0.03, 0.075, len(specks)), mix(SEPIA, EARTH, 0.45))
    wild = ground.difference(quiet)
    yield tufts(scatter(wild, 4.2, random, keep=0.6), random, mix(LEAF_INK, _OLIVE, 0.22))
    yield tufts(scatter(ground.intersection(quiet), 5, random, keep=0.36), random, mix(LEAF_INK, _OLIVE, 0.4), 0.65)
    strays = scatter(wild.buffer(-1.2), 10, random, keep=0.36)
    yield from agaves(strays, random.uniform(0.8, 1.3, len(strays)), random)


def earth(shape: BaseGeometry, density: float = 0.42) -> Iterator[Mark]:
    """Trodden ground, fading at its edges."""
    yield Wash(wobble(shape, 0.8, 12), EARTH, density, soft=min(3.5, math.sqrt(shape.area) / 5), vary=0.25, seed=4)


def pasture(shape: BaseGeometry) -> Iterator[Mark]:
    """Grazed grass, which may lie within walls."""
    random = chance(shape)
    yield Wash(shape, SCRUB, 0.27, soft=1.0, vary=0.25, seed=13)
    yield tufts(scatter(shape.buffer(-1.5), 3.6, random, keep=0.6), random, mix(LEAF_INK, _OLIVE, 0.25))


def scrub(shape: BaseGeometry) -> Iterator[Mark]:
    """Two overlapping washes, and a third in the thickets."""
    random = chance(shape)
    patch = _ragged(shape)
    yield Wash(patch, _DRY_GRASS, 0.3, soft=4, seed=5)
    yield Wash(patch, _OLIVE, 0.72, vary=0.2, seed=int(random.integers(99)))
    for inset, spacing, density in ((0.0, 9.0, 0.5), (2.5, 12.0, 0.42)):
        hearts = scatter(patch.buffer(-inset - 1), spacing, random, keep=0.62)
        pools = shapely.union_all(
            shapely.buffer(shapely.points(hearts), random.uniform(2.4, 6 - inset, len(hearts)))
        )
        thicket = wobble(pools, 1.3, 11).intersection(patch.buffer(-inset))
        yield Wash(thicket, SCRUB, density, vary=0.25, seed=int(random.integers(99)))


def bushes(shape: BaseGeometry, clear: BaseGeometry) -> Iterator[Mark]:
    """What grows on a patch of scrub, keeping off the ground that must stay clear."""
    random = chance(shape)
    patch = _ragged(shape).difference(clear)
    specks = scatter(patch, 0.95, random, keep=0.5)
    yield Dots(specks, random.uniform(0.03, 0.085, len(specks)), mix(LEAF_INK, _OLIVE, 0.3))
    small = scatter(patch.buffer(-0.8), 3.6, random, keep=0.26)
    large = scatter(patch.buffer(-2.4), 6.5, random, keep=0.4)
    beside = large + heading(random.uniform(0, math.tau, len(large))) * 2.2
    radii = [random.uniform(*span, len(spots)) for spots, span in ((small, (0.55, 1.1)), (beside, (0.9, 1.5)))]
    radii.append(random.uniform(1.5, 2.6, len(large)))
    yield from trees(np.concatenate([small, beside, large]), np.concatenate(radii), random)


def hill(shape: BaseGeometry) -> Iterator[Mark]:
    """Rings of tapered hachures, heavier on the side away from the light."""
    random = chance(shape)
    for part in polygons(shape):
        foot = wobble(shapely.Polygon(curve(part.exterior)), 0.5, 16).convex_hull
        top = shapely.get_coordinates(foot.centroid)
        yield Wash(foot.difference(foot.buffer(-Frame(foot).width * 0.3)), EARTH, 0.6, soft=2.2, seed=6)
        (edge,) = paths(foot)
        for high, low in ((0.4, 0.6), (0.61, 0.8), (0.81, 1.02)):
            rays = along(edge, np.arange(random.random(), edge.length, 0.48 / low)) - top
            starts = top + rays * random.normal(high, 0.008, (len(rays), 1))
            ends = top + rays * random.normal(low, 0.016, (len(rays), 1))
            yield Lines(pairs(starts, ends), mix(SEPIA, EARTH, high * 0.4), 0.05)
            shaded = rays.sum(axis=1) > np.hypot(*rays.T) * (high - 0.9)
            yield Lines(pairs(starts, (starts + ends) / 2)[shaded], mix(SEPIA, EARTH, high * 0.3), 0.1)


def corn(shape: BaseGeometry) -> Iterator[Mark]:
    """A plot with its own tint, and rows of sprigs along its length."""
    random, frame = chance(shape), Frame(shape)
    yield from solid(shape.buffer(-0.2), mix(PAPER, CORN, 0.35))
    tint = mix(CORN, (0xCC, 0xD0, 0x84), random.uniform(0, 0.7))
    yield Wash(shape, tint, random.uniform(0.75, 1.0), vary=0.2, seed=int(random.integers(99)))
    across = np.arange(-frame.width / 2 + 0.2, frame.width / 2, 1.45)
    grid = np.stack(np.meshgrid(np.arange(-frame.length / 2, frame.length / 2, 1.15), across), axis=-1)
    rows, inner = frame.place(grid), shape.buffer(-0.75)
    furrows = joined(rows) + np.array([0, 0.12])
    yield Lines(
        furrows[shapely.contains_xy(inner, furrows[..., 0], furrows[..., 1]).all(axis=1)], (0xB8, 0xA0, 0x5C), 0.05
    )
    feet = rows.reshape(-1, 2) + random.normal(0, 0.06, (rows.size // 2, 2))
    feet = feet[shapely.contains_xy(inner, feet[:, 0], feet[:, 1] - 0.3) & (random.random(len(feet)) < 0.93)]
    leaves = np.array(
        [[(0, 0), (0, -0.4), (0.04, -0.82)], *[[(0, 0), (x * 0.2, -0.42), (x * 0.46, -0.56)] for x in (-1, 1)]]
    )
    sprigs = feet[:, None, None] + leaves * random.uniform(0.8, 1.15, (len(feet), 1, 1, 1))
    yield Lines(joined(sprigs), (0x58, 0x70, 0x2C), 0.08)
    yield Lines(dashes(wobble(shape, 0.08, 5), 0.8, 0.4), mix(SEPIA, CORN, 0.15), 0.09)


def roadway(line: LineString, width: float) -> BaseGeometry:
    return curve(line).buffer(width / 2, cap_style="flat")


def roads(routes: list[tuple[LineString, float]]) -> Iterator[Mark]:
    """Pale beds with inked edges and broken ruts. They are painted together so that junctions stay open."""
    bed = wobble(shapely.union_all([roadway(line, width) for line, width in routes]), 0.12, 9)
    yield from solid(bed, mix(PAPER, EARTH, 0.1))
    yield Wash(bed, EARTH, 0.22, vary=0.35, seed=7)
    yield Wash(bed.difference(bed.buffer(-0.45)), EARTH, 0.4, soft=0.7, vary=0.4, seed=8)
    for line, width in routes:
        random = chance(line)
        for offset in (-0.22, 0.2, -0.03) if width > 4 else (-0.18, 0.18):
            for rut in paths(wobble(curve(line).offset_curve(offset * width), 0.12, 7)):
                starts = np.arange(0, rut.length, 4.0)[:, None]
                runs = (
                    starts
                    + random.uniform(0, 2, starts.shape)
                    + np.linspace(0, 1, 5) * random.uniform(1, 3.5, starts.shape)
                )
                yield Lines(joined(along(rut, runs[random.random(len(runs)) < 0.7])), mix(SEPIA, EARTH, 0.5), 0.06)
    random = chance(bed)
    stones = scatter(bed, 1.2, random, keep=0.3)
    yield Dots(stones, random.uniform(0.03, 0.08, len(stones)), mix(SEPIA, EARTH, 0.55))
    yield outline(bed.boundary.difference(_mouths(routes)), mix(SEPIA, EARTH, 0.12), 0.1)


def _mouths(routes: list[tuple[LineString, float]]) -> BaseGeometry:
    """Strips across the ends of roads, where no edge is inked."""
    strips = []
    for line, width in routes:
        for end, inward in ((0, 1), (-1, -2)):
            tip, run = np.array(line.coords[end]), np.subtract(line.coords[inward], line.coords[end])
            side = heading(math.atan2(run[1], run[0]) + math.pi / 2) * width / 2
            strips.append(LineString([tip - side, tip + side]).buffer(0.35))
    return shapely.union_all(strips)


def _ragged(shape: BaseGeometry) -> BaseGeometry:
    rounded = shapely.union_all(
        [shapely.make_valid(shapely.Polygon(curve(part.exterior))) for part in polygons(shape)]
    )
    return wobble(rounded, 1.1, 13).buffer(0)
