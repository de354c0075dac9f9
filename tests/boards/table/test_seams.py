from dataclasses import replace

import pytest

from game.boards.plan import PlanError
from game.boards.table.seams import near_misses
from game.boards.table.survey import survey
from tests.boards.table.forts import alamo_plan, box, changed, small_plan


def said(plan):
    try:
        return [fault.message for fault in near_misses(plan, survey(plan))]
    except PlanError as error:
        return [fault.message for fault in error.all]


@pytest.mark.parametrize(
    ("name", "points", "words"),
    [
        (
            "walk",
            box(4, 0, 9.9, 2),
            'gap in the wall from 9.9, 0 to 10, 0 inches on the map, beside "gap" and "walk"',
        ),
        ("walk", box(4, 0.02, 10, 2), "gap in the wall from 4, 0 to 10, 0 inches"),
        ("gap", ((10.2, 0), (12, 0)), "gap in the wall from 10, 0 to 10.2, 0 inches"),
        ("perimeter", ((0, 0), (20, 0), (20, 10), (-0.2, 10.2)), "gap in the wall from"),
        ("perimeter", box(0, 0.2, 20, 10), 'it cuts off part of "tower", "walk"'),
        ("walk", ((4, 0), (10, 0), (10, 2), (4.2, 2)), 'gap between it and "'),
        ("pen", ((14, 0), (20, 0), (20, 10), (14, 10), (14, 2), (14.1, 1)), "too narrow for a man"),
        ("slope", box(1, 4.1, 3, 7), 'no edge with "tower": there is a gap of 0.1 inches at 1, 4.1 inches'),
        ("slope", ((1, 4), (2, 4), (3, 4.1), (3, 7), (1, 7)), "gap of 0.1 inches between its corner at 3, 4.1"),
        ("fence", ((14, 2.2), (14, 7)), "gap of 0.2 inches between its end at 14, 2.2 inches"),
    ],
)
def test_a_part_dragged_a_little_is_told_of_once_with_its_place(name, points, words):
    [message] = said(changed(small_plan(), name, points=points))
    assert words in message


def test_a_gap_is_given_in_the_pixels_that_tiled_shows():
    [message] = said(changed(alamo_plan(), "breach_rubble", points=((50.25, 40), (53, 40))))
    assert "from 50, 40 to 50.25, 40 inches on the map (pixel 1000, 800 to 1005, 800)" in message


def test_independent_faults_come_together_and_their_consequences_do_not():
    plan = changed(small_plan(), "tower", set_to={"level": "rased", "melee_limit": "two"})
    plan = changed(changed(plan, "gap", points=((10, 0), (11, 0))), "fence", set_to={"kind": "moat"})
    words = ['did you mean "raised"?', '"melee_limit" must be', 'not "moat"', "from 11, 0 to 12, 0"]
    assert all(each in message for each, message in zip(words, said(plan), strict=True))


def test_the_way_and_order_in_which_things_were_drawn_changes_nothing():
    plan = alamo_plan()
    redrawn = [
        replace(each, points=(each.points[1:] + each.points[:1] if each.form == "polygon" else each.points)[::-1])
        for each in reversed(plan.shapes)
    ]
    assert survey(replace(plan, shapes=tuple(redrawn))) == survey(plan)


def test_a_fort_of_too_many_corners_is_refused():
    [message] = said(changed(small_plan(), "fence", points=tuple((14, 2 + at / 1000) for at in range(3000))))
    assert '"fence": the fort has 3034 corners, and may have 2000' in message
