"""The sounds, made from noise and sine waves, and brought to one loudness."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ui.sound import RATE, Noise

Wave = NDArray[np.float64]

LOUDNESS = 0.03  # of each sound's loudest fifth of a second, as the ear weighs it; full scale is 1
_WINDOW = RATE // 5
_BRIGHTEST = 3200  # hertz, above which every sound is rolled off
_CEILING = 0.5


class _Take:
    """A stretch of silence to lay sounds on."""

    def __init__(self, seconds: float, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.wave: Wave = np.zeros(round(seconds * RATE))

    def add(self, start: float, sound: Wave) -> None:
        room = self.wave[round(start * RATE) :][: len(sound)]
        room += sound[: len(room)]

    def burst(self, start: float, decay: float, low: float, high: float, force: float = 1.0) -> None:
        """Noise between two pitches, which dies away."""
        time = _time(6 / decay)
        noise = _filtered(self.rng.normal(size=len(time)), lambda f: _below(f, high) * (1 - _below(f, low)))
        self.add(start, force * noise / noise.std() * _struck(time, decay))

    def ring(self, start: float, decay: float, pitch: float, force: float = 1.0, drop: float = 0.0) -> None:
        """One tone, which may begin `drop` times higher, as a skin does."""
        time = _time(6 / decay)
        phase = np.cumsum(pitch * (1 + drop * np.exp(-time * 25))) / RATE
        self.add(start, force * np.sin(2 * np.pi * phase) * _struck(time, decay))

    def echo(self, delay: float, share: float) -> None:
        self.add(delay, share * _filtered(self.wave, lambda pitch: _below(pitch, 900)))


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(time: Wave, decay: float) -> Wave:
    return np.minimum(time / 0.003, 1) * np.exp(-time * decay)


def _below(pitch: Wave, limit: float) -> Wave:
    return 1 / (1 + (pitch / limit) ** 4)


def _filtered(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    size = 1 << len(wave).bit_length()
    pitches = np.fft.rfftfreq(size, 1 / RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain(pitches), size)[: len(wave)]


def _volley() -> Wave:
    take = _Take(1.0, 1)
    for start in (0, 0.03, 0.08, 0.1, 0.16, 0.23, 0.34):
        take.burst(start, 24, 220, take.rng.uniform(1100, 1900), take.rng.uniform(0.6, 1))
        take.ring(start, 30, take.rng.uniform(105, 140), 0.9, drop=0.8)
    take.echo(0.22, 0.3)
    return take.wave


def _gun() -> Wave:
    take = _Take(1.6, 2)
    take.burst(0, 20, 200, 1300, 1.3)
    take.burst(0, 4.5, 90, 520)
    take.ring(0, 7, 58, 1.2, drop=1.4)
    take.echo(0.38, 0.3)
    return take.wave


def _steel() -> Wave:
    take = _Take(0.7, 3)
    for start, pitch in ((0, 780), (0.15, 930), (0.25, 700)):
        take.burst(start, 90, 500, 2200, 0.7)
        for partial, force in ((1, 1), (1.59, 0.6), (2.31, 0.4), (2.92, 0.2)):
            take.ring(start, 11 + 3 * partial, pitch * partial, force)
    return take.wave


def _dice() -> Wave:
    take = _Take(0.45, 4)
    for start, force in ((0, 1), (0.035, 0.8), (0.09, 0.9), (0.13, 0.8), (0.18, 0.7), (0.22, 0.5), (0.27, 0.3)):
        take.burst(start, 130, 500, 2000, force * 0.5)
        take.ring(start, 75, take.rng.uniform(620, 980), force)
    return take.wave


def _drum() -> Wave:
    """A five-stroke roll and a tap, on a rope-tensioned side drum."""
    take = _Take(0.85, 5)
    for start, force in ((0, 0.5), (0.05, 0.5), (0.1, 0.6), (0.15, 0.6), (0.21, 1), (0.45, 1)):
        take.ring(start, 22, 165, 1.3 * force, drop=0.35)
        take.burst(start, 26, 700, 2400, 0.4 * force)
    return take.wave


def _bugle() -> Wave:
    """Four notes of the natural scale, brighter as each swells."""
    take, start = _Take(1.35, 6), 0.0
    for harmonic, length in ((3, 0.17), (4, 0.17), (5, 0.17), (6, 0.55)):
        time = _time(length)
        swell = np.minimum(time / 0.03, 1) * np.minimum((length - time) / 0.06, 1)
        phase = 2 * np.pi * 116.5 * harmonic * time + 0.5 * np.sin(2 * np.pi * 5.5 * time) * time / length
        for partial, force in enumerate((1, 0.7, 0.4, 0.2, 0.08), 1):
            take.add(start, force * swell ** (1 + partial / 3) * np.sin(partial * phase))
        start += length
    take.echo(0.19, 0.2)
    return take.wave


_MAKERS = {
    Noise.VOLLEY: _volley,
    Noise.GUN: _gun,
    Noise.STEEL: _steel,
    Noise.DICE: _dice,
    Noise.DRUM: _drum,
    Noise.BUGLE: _bugle,
}


def _a_weighting(pitch: Wave) -> Wave:
    square = pitch**2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2)
    return 1.259 * 12194**2 * square**2 / poles


def _loudness(wave: Wave) -> float:
    energy = np.cumsum(_filtered(wave, _a_weighting) ** 2)
    return float(np.sqrt((energy[_WINDOW:] - energy[:-_WINDOW]).max() / _WINDOW))


@lru_cache(maxsize=len(Noise))
def samples(noise: Noise) -> bytes:
    """One channel of 16 bits. It begins and ends in silence, so that nothing clicks."""
    wave = _filtered(_MAKERS[noise](), lambda pitch: _below(pitch, _BRIGHTEST))
    time = _time(len(wave) / RATE)
    wave *= np.minimum(time / 0.002, 1) * np.minimum(time[::-1] / 0.08, 1)
    wave = _CEILING * np.tanh(wave * LOUDNESS / _loudness(wave) / _CEILING)
    return (wave * 32767).astype(np.int16).tobytes()
