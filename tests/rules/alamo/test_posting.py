"""Putting the garrison in its places: those of the scenario, and those that it had before."""

import copy

import pytest

from game.engine.steps import Step
from game.faults import Fault
from game.rules.alamo import bodies, setup, texan_fire, waves
from game.rules.alamo import commands as c
from game.rules.alamo.scenario import Mexicans, Texans
from game.rules.alamo.state import State
from tests.rules.alamo.field import EAST, NORTH, WEST, Field, at, path, shipped

BOWIE = {"name": "Bowie", "command": "west", "at": (10, 10)}


def line(men, start, end, **more):
    return {"command": "north", "men": men, "start": start, "end": end, **more}


def garrison(heroes=(), lines=(), guns=()):
    """The opening of the shipped battle with these men, and only the guns that have these numbers."""
    terms = copy.copy(shipped().rules.terms)
    terms.scenario = terms.scenario.model_copy(
        update={"texans": Texans(inner_guns="south", heroes=heroes, lines=lines)}
    )
    terms.guns = tuple(terms.guns[gun] for gun in guns)
    terms.roster = terms._roster()
    return setup.opening_state(terms)


def army(**changes):
    """Checks the places of the shipped army, with these changes to it."""
    terms = copy.copy(shipped().rules.terms)
    mexicans = Mexicans.model_validate(terms.scenario.mexicans.model_dump() | changes)
    terms.scenario, terms.zapadores = (
        terms.scenario.model_copy(update={"mexicans": mexicans}),
        len(mexicans.columns),
    )
    waves.check_default_set_up(State(terms=terms))


def faults(make, *given, **named):
    with pytest.raises(Fault) as caught:
        make(*given, **named)
    return {fault.key[1:]: fault.cause for fault in caught.value.all}


@pytest.mark.rule("AL-8")
def test_heroes_come_first_then_lines_spread_evenly_then_crews_behind_their_guns():
    state = garrison([BOWIE], [line(3, (5, 15), (8, 19)), line(1, (12, 15), (12, 19))], guns=[2, 11])
    men = tuple(state.texans.values())
    assert state.posts == men
    assert tuple(man.at for man in men[:5]) == path((10, 10), (5, 15), (6.5, 17), (8, 19), (12, 15))
    assert [man.command for man in men] == ["west", *["north"] * 6, "south", "south"]
    assert (men[5].at, men[7].at) == path((9, 1.64), (9.5, 23.37))
    assert [len(texan_fire.beside_gun(state, gun, men)) for gun in state.guns] == [2, 2]


@pytest.mark.rule("AL-8", "AL-16")
def test_a_line_may_stand_shoulder_to_shoulder_and_no_closer():
    assert len(garrison(lines=[line(2, (5, 15), (5.73, 15))]).texans) == 2
    assert "same place" in faults(garrison, lines=[line(2, (5, 15), (5.72, 15))])["lines", 0]
    for men, end, needed in ((2, 5.71, "0.75"), (5, 7, "3")):
        assert faults(garrison, lines=[line(men, (5, 15), (end, 15))]) == {
            (
                "lines",
                0,
            ): f"{men} men need {needed} inches from start to end. Lengthen the line, or take men out of it"
        }


@pytest.mark.rule("AL-8")
def test_each_party_that_cannot_start_is_told_of_once_with_a_place_that_nobody_else_wants():
    heroes = [BOWIE, BOWIE | {"at": (10.5, 10)}, BOWIE | {"at": (10, 5), "starts_on": "north"}]
    found = faults(garrison, heroes, [line(2, (15, 22), (15, 24), sharpshooters=True), line(2, (10, 5), (15, 22))])
    assert {key: cause.split(" cannot start there. ") for key, cause in found.items()} == {
        ("heroes", 1, "at"): [
            "the man at [10.5, 10]",
            "Two figures cannot stand in the same place. (AL-16) There is room at [11.12, 10.62]",
        ],
        ("heroes", 2, "at"): [
            "the man at [10, 5]",
            "Bowie starts on the north wall. (AL-8) There is room at [9.62, 3.12]",
        ],
        ("lines", 0): [
            "the man at [15, 22]",
            "A sharpshooter starts in the palisade court. (AL-8) There is room at [16.62, 22.12]",
        ],
    }


@pytest.mark.rule("AL-8", "AL-25")
def test_a_crew_with_no_room_at_its_gun_stands_as_near_as_it_can():
    rows = [line(5, (0.4, y), (3.6, y)) for y in (26.4, 27.2, 28)] + [
        line(3, (2, y), (3.6, y)) for y in (28.8, 29.6)
    ]
    state = garrison(lines=rows, guns=[4])
    gaps = [bodies.gap(state.guns[0], man) for man in state.texans.values()][21:]
    assert len(gaps) == 4 and all(100 < gap < 350 for gap in gaps)


@pytest.mark.rule("AL-1")
def test_a_garrison_has_from_one_man_to_nine_hundred_and_ninety_nine():
    assert "no garrison" in faults(garrison)[()]
    crowd = [line(100, (5, 15), (6, 15))] * 10
    assert () not in faults(garrison, lines=[*crowd[1:], line(99, (5, 15), (6, 15))])
    assert faults(garrison, lines=crowd) == {(): "a garrison of 1000 is more than 999"}


def four(**heads):
    usual = {"north": (5, -30), "east": (60, 25), "south": (5, 60), "west": (-30, 5)}
    return [{"group": group, "head": head, "aim": (0, 0)} for group, head in (usual | heads).items() if head]


@pytest.mark.rule("AL-2", "AL-9")
@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        (
            {"columns": four(east=None)},
            ("columns",),
            "there is no column for the east group (AL-2). Each of the four needs one",
        ),
        (
            {"distance": (31, 30)},
            ("distance",),
            "give the least and then the most, as in [30, 31]. The least must be 1 or more",
        ),
        (
            {"distance": (0.9, 31)},
            ("distance",),
            "give the least and then the most, as in [30, 31]. The least must be 1 or more",
        ),
        (
            {"distance": (1, 1), "columns": four(north=(5, -20))},
            ("distance",),
            "the columns' heads are 20 to 30 inches from the fort (AL-9). Change this, or every head",
        ),
        (
            {"columns": four(south=(5, 59.97))},
            ("columns", 2, "head"),
            "South column 1 must start 30 to 31 inches from the fort. (AL-9) There is room at [5, 60]",
        ),
        (
            {"columns": four(south=(5, 61.03))},
            ("columns", 2, "head"),
            "South column 1 must start 30 to 31 inches from the fort. (AL-9) There is room at [5, 60.99]",
        ),
        (
            {"columns": four(north=(14, -30))},
            ("zapadores", "head"),
            "The Zapadores would stand on another column. (AL-14) There is room at [17, -29.99]",
        ),
    ],
)
def test_an_army_that_cannot_form_up_is_told_of_by_its_key(changes, key, cause):
    assert faults(army, **changes) == {key: cause}


@pytest.mark.rule("AL-9")
def test_two_hundredths_are_forgiven_at_either_distance():
    assert army(columns=four(north=(5, -29.98), south=(5, 61.02))) is None


def restored(field, *guns):
    """Plays the order to restore the men's present places, when only these guns are unspiked."""
    field.state.guns = tuple(gun._replace(spiked=gun.id not in guns) for gun in field.state.guns)
    field.state.posts = tuple(field.state.texans.values())
    field.play(setup.last_deployment(field.state))
    return {
        gun: set(crew) for gun, crew in texan_fire.crews(field.state, list(field.state.texans.values())).items()
    }


@pytest.mark.rule("AL-12")
def test_the_deployment_that_is_restored_is_the_one_that_met_the_last_wave():
    field = Field(wave=2)
    man, fallen = field.texans((10, 15), (12, 15))
    field.run(Step("muster")).play(c.Deploy((c.Post(man, at(20, 15)),))).state.texans.pop(fallen)
    assert setup.last_deployment(field.state) == c.Deploy((c.Post(man, at(10, 15), NORTH),))


@pytest.mark.rule("AL-12")
def test_a_short_crew_is_filled_by_the_nearest_rifleman_who_joins_its_command():
    field = Field(wave=2)
    gun, left = field.gun(9, 0.75), field.texan(8.5, 1.8, "Sharpshooter", EAST)
    field.texan(11, 3, "Bowie"), field.texan(11, 4, "Sharpshooter")
    _, nearest = field.texans((11, 9), (11, 7), command=WEST)
    assert restored(field, gun) == {gun: {left, nearest}}
    assert (field.where(left), field.state.texans[nearest].command) == ((8.5, 1.8), EAST)


@pytest.mark.rule("AL-12")
def test_nobody_is_taken_from_a_crew_or_sent_to_a_gun_that_would_still_be_short():
    field = Field(wave=2)
    medium, light, plaza = field.gun(7, 0.75), field.gun(9, 0.75), field.gun(9.5, 24.25)
    crew, spare = field.texans((8.6, 24.2), (10.4, 24.2)), field.texans((10, 10), (10, 12))
    assert restored(field, medium, light, field.gun(26.25, 9.5), plaza) == {light: set(spare), plaza: set(crew)}
    assert [field.where(man) for man in crew] == [(8.6, 24.2), (10.4, 24.2)]


@pytest.mark.rule("AL-8", "AL-12")
def test_before_the_first_wave_no_crew_is_filled():
    field = Field(wave=1)
    field.texans((10, 10), (10, 12))
    assert restored(field, field.gun(9, 0.75)) == {}


@pytest.mark.rule("AL-12", "AL-16")
def test_a_man_whose_post_a_gun_has_taken_stands_beside_it():
    field = Field(wave=2)
    under, beside = field.texans((10.87, 15), (9.12, 15))
    field.gun_at(10, 15)
    restored(field)
    assert (field.where(beside), field.where(under)) == ((9.12, 15), pytest.approx((11, 15), abs=0.15))
    assert field.where(under) != (10.87, 15)
