"""The sounds are even and gentle, and every battle has them."""

import numpy as np
import pygame
import pytest

from game.ui.sound import RATE, Noise, Sounds
from game.ui.synthesis import samples

# The A-weighting of IEC 61672, in decibels by octave.
OCTAVES = [31.5, 63, 125, 250, 500, 1000, 2000, 4000, 8000]
WEIGHTS = [-39.4, -26.2, -16.1, -8.6, -3.2, 0, 1.2, 1, -1.1]


def wave_of(noise):
    return np.frombuffer(samples(noise), np.int16) / 32768


def decibels(wave):
    """Of the loudest fifth of a second."""
    size = RATE // 5
    pitches = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    gain = 10 ** (np.interp(np.log(pitches), np.log(OCTAVES), WEIGHTS) / 10)
    starts = range(0, len(wave) - size, size // 10)
    return max(10 * np.log10((abs(np.fft.rfft(wave[at : at + size])) ** 2 * gain).sum()) for at in starts)


def test_no_sound_is_heard_as_louder_than_another():
    levels = [decibels(wave_of(noise)) for noise in Noise]
    assert max(levels) - min(levels) < 1.5


@pytest.mark.parametrize("noise", Noise)
def test_a_sound_neither_clicks_nor_clips_nor_hisses(noise):
    wave = wave_of(noise)
    power = abs(np.fft.rfft(wave)) ** 2
    assert max(abs(wave[0]), *abs(wave[-20:])) < 0.002
    assert 0.05 < abs(wave).max() < 0.5
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 4000].sum() < 0.002 * power.sum()


def test_the_volume_is_obeyed_and_a_bugle_is_not_blown_over_itself():
    sounds = Sounds()
    sounds.prepare()
    pygame.mixer.stop()
    sounds.play(Noise.GUN, 0)
    assert not pygame.mixer.get_busy()
    for _ in range(3):
        sounds.play(Noise.BUGLE, 50)
    heard = [pygame.Channel(at).get_sound() for at in range(pygame.mixer.get_num_channels())]
    assert [sound.get_volume() for sound in heard if sound] == [0.25]
