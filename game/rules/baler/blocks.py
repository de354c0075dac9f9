"""Convex things that stand on an open table, and the straight lines that they stop."""

from collections.abc import Sequence
from math import ceil, sqrt

import numpy as np

from game.boards.outlines import sides_of
from game.boards.table.geometry import Floats, Ints, Mask, Spot, Spots, Vector, array, heading, rounded

_SLACK = 2  # a line may cut this far into a block, since spots on a slanting wall are rounded
_OCTANT = sqrt(2) - 1
_MANY = 300  # pairs of a line and a block, from which it pays to sift them first
_AT_ONCE = 250_000  # such pairs, which bounds the memory that is used


def is_convex(outline: Sequence[Spot]) -> bool:
    turns = [_cross(before, corner, after) for (before, corner), (_, after) in sides_of(list(sides_of(outline)))]
    winds_once = sum(a[1] <= b[1] and b[1] > c[1] for (a, b), (_, c) in sides_of(list(sides_of(outline)))) == 1
    return winds_once and (all(turn > 0 for turn in turns) or all(turn < 0 for turn in turns))


def corners_of(outline: Sequence[Spot]) -> list[Spot]:
    """Only where it bends, from the most northerly: the same corners wherever the outline was begun."""
    spots = list(dict.fromkeys(outline))
    bends = [spot for at, spot in enumerate(spots) if _cross(spots[at - 1], spot, spots[(at + 1) % len(spots)])]
    first = min(range(len(bends)), key=lambda at: bends[at][::-1], default=0)
    bends = bends[first:] + bends[:first]
    return bends if len(bends) < 3 or _cross(bends[-1], bends[0], bends[1]) > 0 else [bends[0], *bends[:0:-1]]


def _cross(one: Spot, two: Spot, three: Spot) -> int:
    return (two[0] - one[0]) * (three[1] - two[1]) - (two[1] - one[1]) * (three[0] - two[0])


def _dot(ones: Ints, others: Ints) -> Ints:
    return ones[..., 0] * others[..., 0] + ones[..., 1] * others[..., 1]


def _nearest(places: Ints, corners: Ints, along: Ints) -> Ints:
    """On the walls that run `along` from the corners: one outline for many places, or many for one."""
    offsets = places[:, None] - corners
    share = np.minimum(np.maximum(_dot(offsets, along) / np.maximum(_dot(along, along), 1), 0), 1)
    aside = np.floor(along * share[..., None] + 0.5).astype(np.int64) - offsets
    nearest: Ints = places + aside[np.arange(len(aside)), _dot(aside, aside).argmin(axis=1)]
    return nearest


class Block:
    """A convex outline, kept clockwise as drawn."""

    def __init__(self, outline: Sequence[Spot]) -> None:
        doubled = sum(a[0] * b[1] - b[0] * a[1] for a, b in sides_of(outline))
        self.outline = tuple(outline if doubled > 0 else reversed(outline))
        self.area = abs(doubled) / 2
        self.walls = tuple(sides_of(self.outline))
        self.corners = array(self.outline)
        self.centre = rounded(*(self.corners.sum(axis=0) / len(outline)).tolist())
        self._along = np.roll(self.corners, -1, axis=0) - self.corners

    @classmethod
    def around(cls, centre: Spot, radius: int) -> "Block":
        """The octagon that just holds a circle."""
        (x, y), cut = centre, ceil(radius * _OCTANT)
        half = [(cut, -radius), (radius, -cut), (radius, cut), (cut, radius)]
        return cls([(x + sign * east, y + sign * south) for sign in (1, -1) for east, south in half])

    def normal(self, wall: int) -> Vector:
        """Outwards."""
        x, y = heading(*self.walls[wall])
        return y, -x

    def grown(self, margin: int) -> "Block":
        corners = []
        for at, (x, y) in enumerate(self.outline):
            (ax, ay), (bx, by) = self.normal(at - 1), self.normal(at)
            mitre = margin / (1 + ax * bx + ay * by)
            corners.append(rounded(x + (ax + bx) * mitre, y + (ay + by) * mitre))
        return Block(corners)

    def outside_of(self, spots: Spots) -> Mask:
        """For each spot and wall, whether the spot is on the wall's outer side."""
        offsets = array(spots)[:, None] - self.corners
        beyond: Mask = offsets[..., 0] * self._along[:, 1] - offsets[..., 1] * self._along[:, 0] > 0
        return beyond

    def holds(self, spot: Spot) -> bool:
        return all(_cross(start, end, spot) >= 0 for start, end in self.walls)

    def rim(self, spots: Spots) -> Ints:
        """The nearest spot of its outline to each."""
        return _nearest(array(spots), self.corners, self._along)

    def distances(self, spots: Spots) -> Floats:
        """Nought for those within it."""
        places = array(spots)
        far: Floats = np.sqrt(((self.rim(places) - places) ** 2).sum(axis=1)) * self.outside_of(places).any(axis=1)
        return far


class Blocks:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = tuple(blocks)
        most = max((len(block.walls) for block in blocks), default=1)
        walls = [[block.walls[at % len(block.walls)] for at in range(most)] for block in blocks]
        ends = np.array(walls, np.int64).reshape(len(blocks), most, 2, 2)
        along = ends[:, :, 1] - ends[:, :, 0]
        self._corners, self._along = ends[:, :, 0], along
        self._east, self._south = along[..., 1], -along[..., 0]
        slack = np.ceil(_SLACK * np.sqrt((along * along).sum(axis=2))).astype(np.int64)
        self._offset = self._east * ends[:, :, 0, 0] + self._south * ends[:, :, 0, 1] - slack
        self._low, self._high = ends[:, :, 0].min(axis=1), ends[:, :, 0].max(axis=1)
        self._boxes = np.hstack((self._low, self._high)).tolist()

    def rims(self, spot: Spot) -> Ints:
        """The nearest spot to it on each block's outline."""
        return _nearest(array([spot]), self._corners, self._along)

    def _depths(self, spots: Ints, blocks: Ints) -> Ints:
        """For each spot and its block: positive on the outer side of each wall."""
        depths: Ints = self._east[blocks] * spots[:, :1] + self._south[blocks] * spots[:, 1:] - self._offset[blocks]
        return depths

    def clear(self, starts: Spots, ends: Spots) -> Mask:
        """Whether each line passes through no block. One start or one end may serve for all."""
        first, last = array(starts), array(ends)
        if len(first) != len(last):
            first, last = first + 0 * last, last + 0 * first  # np.broadcast_arrays is slow on so few
        batch = max(1, _AT_ONCE // max(1, len(self.blocks)))
        if len(first) > batch:
            parts = (slice(at, at + batch) for at in range(0, len(first), batch))
            return np.concatenate([self.clear(first[part], last[part]) for part in parts])
        low, high = np.minimum(first, last), np.maximum(first, last)
        near = (low[:, :1] < self._high[:, 0]) & (high[:, :1] > self._low[:, 0])
        lines, blocks = (near & (low[:, 1:] < self._high[:, 1]) & (high[:, 1:] > self._low[:, 1])).nonzero()
        if len(lines) > _MANY:
            lines, blocks = self._passing(first, last, lines, blocks)
        found = np.ones(len(first), np.bool_)
        if len(lines):
            before, after = self._depths(first[lines], blocks), self._depths(last[lines], blocks)
            share = before / np.where(before == after, 1, before - after)
            enters = np.where(before >= 0, np.where(after >= 0, 2.0, share), 0.0).max(axis=1)
            leaves = np.where((after >= 0) & (before < 0), share, 1.0).min(axis=1)
            found[lines[enters < leaves]] = False
        return found

    def _passing(self, first: Ints, last: Ints, lines: Ints, blocks: Ints) -> tuple[Ints, Ints]:
        """The pairs whose line, if it went on for ever, would touch the block's bounding box."""
        east, south = (last - first).T
        across = (2 * (first[:, 0] * south - first[:, 1] * east))[lines]
        (x, y), (wide, deep) = (self._high + self._low).T, (self._high - self._low).T
        east, south = east[lines], south[lines]
        aside = abs(x[blocks] * south - y[blocks] * east - across)
        touch = aside <= wide[blocks] * abs(south) + deep[blocks] * abs(east)
        return lines[touch], blocks[touch]

    def free(self, spots: Spots) -> Mask:
        """Whether each spot is in no block."""
        return self.clear(spots, spots)

    def at(self, spot: Spot) -> int | None:
        x, y = spot
        for number, (west, north, east, south) in enumerate(self._boxes):
            if (
                west < x < east
                and north < y < south
                and (self._depths(array([spot]), np.array([number])) < 0).all()
            ):
                return number
        return None
