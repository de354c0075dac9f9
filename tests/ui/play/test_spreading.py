"""Work that is done a slice at a time."""

import pytest

from game.ui.play import spreading
from game.ui.play.spreading import Spreader, pause


def count(steps):
    for step in range(3):
        steps.append(step)
        pause()
    return "done"


def test_work_goes_a_slice_a_frame_and_ends_when_it_is_replaced(monkeypatch):
    monkeypatch.setattr(spreading, "SLICE", 0)
    spreader, steps = Spreader(), []
    first = spreader.task("count", 1, lambda: count(steps))
    spreader.advance()
    spreader.advance()
    assert (steps, spreader.busy) == ([0, 1], True)
    second = spreader.task("count", 2, lambda: count([]))
    assert (first.done, steps) == (True, [0, 1])
    assert (second.finish(), spreader.busy) == ("done", False)


def test_a_failure_reaches_the_window():
    spreader = Spreader()
    spreader.task("fail", 1, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        spreader.advance()


def test_the_latest_work_goes_first_and_what_is_spared_goes_on_afterwards(monkeypatch):
    monkeypatch.setattr(spreading, "SLICE", 0)
    spreader, survey, order = Spreader(), [], []
    spreader.task("survey", 1, lambda: count(survey))
    spreader.task("order", 1, lambda: count(order))
    spreader.advance()
    assert (survey, order) == ([], [0])
    spreader.clear(sparing="survey")
    spreader.advance()
    assert (survey, order) == ([0], [0])
    spreader.clear()
    assert not spreader.busy
