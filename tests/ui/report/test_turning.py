from types import SimpleNamespace

from game.engine.events import Event
from game.ui.report.annals import Headline, Toll
from game.ui.report.turning import turning_points


def points(losses, events=()):
    """Ten Reds against a hundred Blues. A state is how many each side has lost."""
    tolls = [
        Toll("red", "Red", "Reds", lambda lost: lost[0], 10),
        Toll("blue", "Blue", "Blues", lambda lost: lost[1], 100),
    ]
    annals = SimpleNamespace(
        match=SimpleNamespace(rules=SimpleNamespace(sides=("red", "blue")), events=events),
        tolls=lambda: tolls,
        headline=lambda event: Headline(int(event.kind), event.text),
    )
    return turning_points(annals, dict(enumerate(losses)), ("Reds", "Blues"))


def test_losses_are_weighed_against_the_size_of_the_side():
    assert points([(0, 0), (1, 5), (1, 5), (2, 35), (2, 45), (2, 46)]) == [
        (1, "The best turn for the Blues", "In that turn: 1 Red; 5 Blues."),
        (3, "The best turn for the Reds", "In that turn: 1 Red; 30 Blues."),
        (4, "A swing to the Reds", "In that turn: 10 Blues."),  # and the last is too slight to tell
    ]


def test_the_first_headline_of_a_rank_goes_before_the_lesser_swings():
    losses = [(0, sum(range(turn))) for turn in range(9)]
    events = [Event(1, "0", "The alarm!"), Event(2, "0", "Another alarm"), Event(8, "1", "The gate falls.")]
    found = points(losses, events)
    assert [point.turn for point in found] == [1, 5, 6, 7, 8]
    assert found[0] == (1, "The alarm", "In that turn: no loss to either side.")
    assert found[-1] == (8, "The gate falls", "In that turn: 7 Blues.")


def test_a_battle_in_which_nothing_happens_has_no_turning_point():
    assert points([(0, 0), (0, 0)]) == []
