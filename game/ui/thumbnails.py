"""Small pictures of saves. Another process paints them when they are first looked at, and they are kept on disk."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from game.ai.levels import human_sides
from game.boards.plan import Plan
from game.storage.errors import FileError
from game.storage.files import read_bytes, write_bytes
from game.storage.folders import cache_folder
from game.storage.games import Game
from game.ui import trouble
from game.ui.fronts import front_for
from game.ui.paint.cache import painter_version
from game.ui.picture import Easel, jpeg
from game.ui.play.playback import Moment
from game.ui.play.thinker import Failure, Thinker
from game.ui.screens.starting import playable

SIZE = (640, 360)
KEPT = 200  # files, of about 70 KB
_DRAWN = (960, 540)  # Labels have a least size, and would cover a smaller picture.
_HELD = 32  # pictures in memory
_easels: list[tuple[Plan, Easel]] = []


def onlooker(game: Game) -> str | None:
    """The side as which a save may be shown to whoever is at the screen. None if two people have secrets."""
    people = human_sides(game.players)
    if len(people) > 1 and game.match.keeps_secrets:
        return None
    return (*people, *game.match.rules.sides)[0]


def thumbnail(game: Game) -> Surface:
    """With no onlooker it is the bare ground: even to show what both sides see would tell each what is seen."""
    front, side = front_for(game.battle), onlooker(game)
    easel = next((easel for plan, easel in _easels if plan == game.battle.plan), None)
    if easel is None:
        easel = Easel(front)
        _easels[:] = [(game.battle.plan, easel), *_easels[:4]]
    if side is None:
        large = easel.paint(front, None, front.home, _DRAWN, 0.6)
    else:
        scene = game.match.scene(side)
        large = easel.paint(front, Moment(scene, scene), front.action(scene), _DRAWN, 0.6)
    return pygame.transform.smoothscale(large, SIZE)


class Thumbnails:
    def __init__(self) -> None:
        self.pictures: dict[Path, Surface] = {}
        self.damaged: dict[Path, FileError] = {}  # a save's heading may be sound though the rest is not
        self.failed: set[Path] = set()
        self._worker = Thinker()
        self._in_hand: Path | None = None

    def lacking(self, saves: Sequence[Path]) -> list[Path]:
        return [
            save for save in saves if not (save in self.pictures or save in self.damaged or save in self.failed)
        ]

    def update(self, wanted: Sequence[Path]) -> None:
        """Never waits. It takes in one picture at most."""
        if self._in_hand and (reply := self._worker.poll()):
            save, self._in_hand = self._in_hand, None
            if isinstance(reply, FileError):
                self.damaged[save] = reply
            elif isinstance(reply, Failure):
                trouble.note(f"{save} could not be pictured.\n{reply.details}")
                self.failed.add(save)
            else:
                self._take(save, reply)
            return
        lacking = [save for save in self.lacking(wanted) if save != self._in_hand]
        for save in lacking:
            with suppress(FileError, pygame.error):
                self._take(save, read_bytes(_kept_as(save)))
                return
        if lacking and self._in_hand is None:
            self._in_hand = lacking[0]
            order: Any = self._in_hand
            self._worker.ask(_paint, order)

    def close(self) -> None:
        self._worker.close()
        self._in_hand = None

    def _take(self, save: Path, data: bytes) -> None:
        picture = pygame.image.load(io.BytesIO(data), "jpg")
        if picture.size != SIZE or picture.get_bitsize() < 24:
            raise pygame.error("this is not a thumbnail")
        self.pictures[save] = picture
        if len(self.pictures) > _HELD:
            del self.pictures[next(iter(self.pictures))]


def _kept_as(save: Path) -> Path:
    """A save that is written again has a new one."""
    stamp: object = None
    with suppress(OSError):
        found = save.stat()
        stamp = found.st_mtime_ns, found.st_size, found.st_ino
    digest = hashlib.sha256(ascii((str(save), stamp, painter_version())).encode()).hexdigest()
    return cache_folder() / "thumbnails" / f"{digest[:24]}.jpg"


def _paint(save: Any) -> bytes | FileError:
    file = _kept_as(save)
    try:
        data = jpeg(thumbnail(playable(save)))
    except FileError as error:
        return error
    with suppress(FileError, OSError):  # It can be painted again.
        write_bytes(file, data)
        for stale in sorted(file.parent.glob("*.jpg"), key=lambda each: -each.stat().st_mtime_ns)[KEPT:]:
            stale.unlink()
    return data
