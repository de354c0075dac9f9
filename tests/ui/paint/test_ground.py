"""The ground as the window uses it: the second process, the cache, and all that can go wrong with them."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pygame
import pytest

import game
from game.ui.paint import cache, land
from game.ui.paint.artwork import Artwork, Depth, motif
from game.ui.paint.canvas import opaque
from game.ui.paint.ground import Ground
from game.ui.paint.studio import PaintError
from game.ui.theme import Cast
from tests.ui.paint.pictures import VIEW, field, final, pixels, shown, thing

HUT = field(thing("hut"))


@pytest.fixture(scope="module")
def expected():
    return shown(HUT)


@pytest.fixture
def processes(monkeypatch):
    started, start = [], subprocess.Popen

    def recorded(*args, **kwargs):
        started.append(start(*args, **kwargs))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recorded)
    return started


@pytest.fixture
def alone(monkeypatch, tmp_path):
    """No second process can start."""
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))


def test_the_final_picture_does_not_depend_on_what_was_shown_before(expected):
    target = opaque((300, 280))
    with closing(Ground(HUT, None)) as ground:
        for scale in (4, 40, 37.5, 9):
            ground.draw(target, target.get_rect(), (2, 3), scale)
            ground.finish((300, 280), (2, 3), scale)
        assert final(ground) == expected
        assert (ground.ready, ground.progress, ground.refining) == (True, 1, False)


def test_a_cast_is_the_same_on_old_tiles_and_new_and_can_be_lifted(alone, expected):
    cast = Cast((0, 0, 255), 0.5)
    with closing(Ground(HUT, None)) as ground:
        ground.tint(cast)
        wet = final(ground)
        ground.tint(None)
        assert final(ground) == expected != wet
        ground.tint(cast)
        assert final(ground) == wet


def test_a_zoom_is_stood_in_for_without_gaps(alone):
    target = opaque((300, 280))
    with closing(Ground(HUT, None)) as ground:
        ground.finish((300, 280), (2, 2), 60)
        for scale in (59, 45.3, 33.1, 21, 80):
            target.fill((255, 0, 255))
            ground.draw(target, target.get_rect(), (2, 2), scale)
            assert ground.refining
            assert pygame.mask.from_threshold(target, (255, 0, 255), (1, 1, 1)).count() == 0


def test_drawing_keeps_to_its_area(alone):
    target, area = opaque((200, 200)), pygame.Rect(50, 40, 100, 90)
    with closing(Ground(HUT, None)) as ground:
        ground.finish(area.size, (-6, -6), 8)
        for scale in (8, 30, 30, 2):
            ground.draw(target, area, (-6, -6), scale)
    inked = pygame.mask.from_threshold(target, (0, 0, 0), (1, 1, 1))
    inked.invert()
    assert inked.get_bounding_rects() == [area]


def test_a_process_that_cannot_start_changes_nothing(expected, alone):
    assert shown(HUT) == expected


def test_a_process_that_dies_changes_nothing(expected, processes):
    with closing(Ground(HUT, None)) as ground:
        ground.finish((10, 10), (0, 0), 4)
        (process,) = processes
        process.kill()
        assert final(ground) == expected


def test_closing_ends_the_process_and_the_waiting(processes, capfd):
    ground = Ground(HUT, None)
    final(ground)
    assert processes[0].poll() is None
    ground.close()
    assert processes[0].poll() is not None
    assert capfd.readouterr() == ("", "")
    with pytest.raises(PaintError):
        ground.finish(*VIEW)


WINDOW = """
import subprocess, sys
from tests.ui.paint.pictures import *
start = subprocess.Popen
# The painter shares our stderr, so the test reads to the end of it only when both have gone.
subprocess.Popen = lambda *args, **kwargs: start(*args, **kwargs | {"stderr": None})
ground = Ground(field(), None)
final(ground)
try:
    print("ready", flush=True)
    sys.stdin.read()
except KeyboardInterrupt:
    pass
"""


@pytest.mark.skipif(sys.platform == "win32", reason="process groups")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_the_process_goes_quietly_with_the_window(name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    root = Path(game.__file__).parent.parent
    with subprocess.Popen([sys.executable, "-c", WINDOW], cwd=root, start_new_session=True, **pipes) as window:
        assert window.stdout.readline() == b"ready\n"
        os.killpg(window.pid, getattr(signal, name))
        assert window.communicate(timeout=60)[1] == b""


def test_a_motif_that_fails_is_left_out_and_reported(expected, alone, tmp_path, caplog):
    faulty = Artwork(HUT.bounds, (*HUT.motifs, motif(Depth.WASH, land.scrub, "no shape")))
    assert shown(faulty, tmp_path / "cache") == expected
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    assert not (tmp_path / "cache").exists()


def test_the_cache_gives_the_same_picture_without_a_process(tmp_path, processes):
    thumbnails = []
    for _ in range(2):
        with closing(Ground(HUT, tmp_path)) as ground:
            while not ground.ready:
                time.sleep(0.01)
            thumbnails.append(pixels(ground.thumbnail((60, 50))))
    assert thumbnails[0] == thumbnails[1]
    assert len(processes) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data[:99] + b"xx" + data[101:]]
)
def test_a_damaged_cache_is_painted_again(expected, alone, tmp_path, damage):
    shown(HUT, tmp_path)
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert shown(HUT, tmp_path) == expected
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(expected, alone, tmp_path):
    (tmp_path / "file").write_text("mine")
    assert shown(HUT, tmp_path / "file" / "cache") == expected


def test_the_cache_keeps_the_latest_few_and_touches_nothing_else(tmp_path):
    (tmp_path / "other").write_text("mine")
    files = [cache.entry(tmp_path, str(number)) for number in range(cache.KEPT + 3)]
    for number, file in enumerate(files):
        cache.store(file, b"pixels")
        os.utime(file, (number, number))
    assert set(tmp_path.iterdir()) == {tmp_path / "other", *files[-cache.KEPT :]}
