"""A few sounds, made from noise and sine waves. With no sound device there is silence."""

from enum import Enum, auto

import pygame

from game.ui.display import hushed

_RATE = 22_050


class Noise(Enum):
    VOLLEY = auto()
    STEEL = auto()
    DICE = auto()
    BUGLE = auto()


class Sounds:
    def __init__(self) -> None:
        self.on = True
        self._made: dict[Noise, pygame.Sound] = {}

    def prepare(self) -> None:
        """Opens the device, if there is one. It is slow, so the menu does without."""
        if self._made:
            return
        try:
            with hushed():
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            self._made = {noise: pygame.mixer.Sound(buffer=_samples(noise)) for noise in Noise}
        except (pygame.error, NotImplementedError):
            self._made = {}

    def play(self, noise: Noise | None) -> None:
        if self.on and noise in self._made:
            self._made[noise].play()


def _samples(noise: Noise) -> bytes:
    import numpy as np

    rng = np.random.default_rng(noise.value)
    time = np.arange(_RATE) / _RATE
    wave = np.zeros(_RATE)

    def strike(start: float, decay: float, pitch: float = 0, dull: int = 1) -> None:
        since = np.maximum(time - start, 0)
        if pitch:
            tone = sum(np.sin(2 * np.pi * pitch * n * since) / n**1.5 for n in (1, 2, 3, 4))
        else:
            tone = np.convolve(rng.normal(size=_RATE), np.ones(dull) / dull**0.5, "same")
        wave[:] += tone * np.minimum(since * 400, 1) * np.exp(-since * decay)

    if noise is Noise.VOLLEY:
        for start in (0, 0.04, 0.11, 0.15, 0.26):
            strike(start, 13, dull=14)
    elif noise is Noise.STEEL:
        for start, pitch in ((0, 1870), (0.13, 2310), (0.2, 1640)):
            strike(start, 26, pitch)
    elif noise is Noise.DICE:
        for start in (0, 0.06, 0.15, 0.19):
            strike(start, 140, dull=4)
    else:
        for start, pitch in ((0, 392), (0.14, 523), (0.28, 659)):
            strike(start, 8, pitch)
    loudness = 0.35 if noise is Noise.VOLLEY else 0.14
    samples: bytes = (wave / np.abs(wave).max() * loudness * 32767).astype(np.int16).tobytes()
    return samples
