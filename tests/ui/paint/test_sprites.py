"""Every piece can be drawn at any size, whole, and the things that it shows can be told apart."""

from functools import partial

import pygame
import pytest

from game.ui import sprites
from game.ui.camerone import figures, fixtures

PIECES = {
    "legionnaire": figures.legionnaire,
    **{mark: partial(figures.legionnaire, **{mark: True}) for mark in ("officer", "hero", "selected", "spent")},
    "unarmed": partial(figures.legionnaire, armed=False),
    "wounded": partial(figures.casualty, dead=False),
    "dead": partial(figures.casualty, dead=True),
    **{arm: partial(figures.mexican, arm=arm) for arm in ("foot", "mounted", "dismounted", "sniper")},
    "fallen": sprites.fallen,
    "flash": sprites.flash,
    "smoke": sprites.smoke,
    "flame": sprites.flame,
    "barricade": fixtures.barricade,
    "breach": fixtures.new_breach,
    "ruin": lambda size, _: fixtures.ruin(size * 2, size),
    "hospital": lambda size, _: fixtures.hospital_flag(size),
    "tools": lambda size, _: fixtures.tools(size),
}


@pytest.mark.parametrize("name", PIECES)
def test_a_sprite_is_not_cut_off_by_its_own_edges(name):
    for size, facing in ((8, 0), (24, 45), (90, 270)):
        sprite = PIECES[name](size, facing)
        solid = sprite.get_bounding_rect(min_alpha=128)
        assert solid and sprite.get_rect().inflate(-2, -2).contains(solid)


def test_pieces_differ_without_their_colours():
    greys = {pygame.image.tobytes(pygame.transform.grayscale(draw(24, 0)), "RGBA") for draw in PIECES.values()}
    assert len(greys) == len(PIECES)


def test_a_musket_points_the_way_that_its_man_faces():
    south = figures.legionnaire(40, 90)
    solid, middle = south.get_bounding_rect(min_alpha=128), south.get_rect().centery
    assert solid.bottom - middle > 1.5 * (middle - solid.top)
