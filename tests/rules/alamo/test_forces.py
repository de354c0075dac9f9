"""The two armies, their bases, and setting them up."""

from collections import Counter

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import bodies, setup, texan_fire, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import in_column, is_texan, place_in_column
from tests.rules.alamo.field import EAST, NORTH, SOUTH, WEST, Field, at, path

HEROES = TRAVIS, BOWIE, CROCKETT, BONHAM, DICKINSON = range(5)
ZAPADORES = 12


def post(man, x, y, command=None):
    return c.Deploy((c.Post(man, at(x, y), command),))


def named(field, name):
    return [number for number, who in enumerate(field.state.terms.roster) if who.name == name]


def forming(wave=1, **settings):
    """The Mexicans are forming up for this wave."""
    field = Field.opening(**settings)
    field.state.wave = wave
    return field.play(Done())


def next_wave(field):
    field.state.units, field.state.stack = {}, []
    return field.run(Step("check_end")).play(Done())


@pytest.mark.rule("AL-1")
def test_the_garrison():
    state = Field.opening().state
    men = [state.terms.roster[man] for man in state.texans]
    assert [man.name for man in men if man.hero] == ["Travis", "Bowie", "Crockett", "Bonham", "Dickinson"]
    assert [man.name for man in men if man.hero and man.sharpshooter] == ["Crockett"]
    assert Counter(man.sharpshooter for man in men if not man.hero) == {True: 10, False: 65}
    assert Counter(gun.calibre for gun in state.guns) == {"heavy": 1, "medium": 4, "light": 7}


@pytest.mark.rule("AL-2")
def test_three_waves_of_twelve_columns_and_the_zapadores_with_the_last():
    field, waves = forming(), []
    for _ in range(2):
        waves.append(Counter((unit.group, unit.men) for unit in field.state.units.values()))
        next_wave(field)
    usual = {(wall, 28): 3 for wall in (NORTH, EAST, SOUTH, WEST)}
    assert waves == [usual, usual]
    assert Counter((unit.group, unit.men) for unit in field.state.units.values()) == usual | {(NORTH, 60): 1}
    assert field.unit(ZAPADORES).zapadores and field.unit(ZAPADORES).head == at(14.75, -30)
    assert field.refusal(c.HoldZapadores()) == "AL-2"


@pytest.mark.rule("AL-2")
@pytest.mark.parametrize(("group", "head"), [(NORTH, (0, -30)), (WEST, (-30, 25)), (EAST, (60, 24))])
def test_the_zapadores_join_any_group_of_one_wave(group, head):
    field = forming(zapadores=52).play(c.CommitZapadores(group, at(*head)))
    assert (field.unit(ZAPADORES).group, field.unit(ZAPADORES).men) == (group, 52)
    for _ in range(2):
        assert ZAPADORES not in next_wave(field).state.units
        assert field.refusal(c.CommitZapadores(group, at(*head))) == "AL-2"


@pytest.mark.rule("AL-2")
def test_the_zapadores_may_be_taken_back_while_the_wave_forms_up():
    field = forming(wave=2)
    assert field.refusal(c.HoldZapadores()) == "AL-2"
    field.play(c.CommitZapadores(NORTH, at(0, -30)), c.HoldZapadores())
    assert ZAPADORES not in field.state.units
    assert ZAPADORES in next_wave(field).state.units


@pytest.mark.rule("AL-3")
@pytest.mark.parametrize(
    ("reach", "apart", "touching"), [(0.25, 1, True), (0.25, 1.01, False), (0.75, 1.5, True), (0.1, 0.86, False)]
)
def test_bases_touch_within_reach_of_their_edges(reach, apart, touching):
    field = Field(reach=reach)
    pair = field.texan(10, 15), field.mexican(10 + apart, 15)
    assert touch.contacts(field.state) == [pair] * touching


@pytest.mark.rule("AL-3")
def test_only_the_front_rank_of_a_column_at_the_perimeter_touches():
    for y, touching in ((0, 2), (-0.1, 0)):
        field = Field(reach=0.5)
        field.texan(11.5, 0.6)
        unit = field.column(11.5, y)
        middle = [figure.id for figure in bodies.column_figures(field.unit(unit))[1:3]]
        assert [mexican for _, mexican in touch.contacts(field.state)] == middle[:touching]


@pytest.mark.rule("AL-8")
def test_the_default_deployment_crews_every_gun_and_lines_the_walls():
    field = Field.opening()
    men = list(field.state.texans.values())
    assert Counter(man.command for man in men) == {NORTH: 21, WEST: 18, SOUTH: 21, EAST: 20}
    assert [field.where(hero) for hero in HEROES] == [
        (11.5, 1.25),
        (1.25, 17),
        (19.5, 26.9),
        (22.75, 15.4),
        (25, 26.5),
    ]
    assert {(0.5, 5), (0.5, 7), (0.5, 9), (18, 8.5), (20.5, 8.5), (23, 8.5)} <= {field.where(man.id) for man in men}
    gunners = [field.state.texans[man] for man in named(field, "Gunner")]
    assert Counter(man.command for man in gunners) == {NORTH: 8, WEST: 7, SOUTH: 6, EAST: 9}
    assert len(texan_fire.crews(field.state, gunners)) == 12


@pytest.mark.rule("AL-8")
def test_travis_starts_in_the_north_and_crockett_s_men_at_the_palisade():
    field = Field.opening()
    sharpshooter = named(field, "Sharpshooter")[0]
    for man in (TRAVIS, CROCKETT, sharpshooter):
        assert field.refusal(post(man, 10, 15)) == "AL-8"
    assert field.refusal(post(sharpshooter, 14, 29)) == "AL-8"  # the south wall, but not the palisade
    field.play(post(TRAVIS, 15, 4), post(CROCKETT, 18, 22), post(sharpshooter, 20, 22), post(BOWIE, 10, 15))
    assert [field.where(man) for man in (TRAVIS, CROCKETT, BOWIE)] == [(15, 4), (18, 22), (10, 15)]


@pytest.mark.rule("AL-8")
def test_every_texan_player_has_a_hero():
    field = Field.opening(texan_seats="4")
    assert field.refusal(post(BOWIE, 20, 14)) == "AL-8"
    field.play(c.Deploy((c.Post(BOWIE, at(20, 14)), c.Post(BONHAM, at(1.25, 17)))))
    assert Field.opening(texan_seats="3").play(post(BOWIE, 20, 14)).state.texans[BOWIE].command == EAST


@pytest.mark.rule("AL-8", "AL-10")
def test_a_man_joins_the_command_where_he_is_posted():
    field = Field.opening()
    for order, command in (
        (post(BOWIE, 10, 15), WEST),
        (post(BOWIE, 20, 14), EAST),
        (post(BOWIE, 20, 15, SOUTH), SOUTH),
    ):
        assert field.play(order).state.texans[BOWIE].command == command


@pytest.mark.rule("AL-8", "AL-16")
@pytest.mark.parametrize(
    ("order", "rule"),
    [
        (post(BOWIE, -2, 15), "AL-13"),
        (post(BOWIE, 5000, 5000), "AL-13"),
        (post(BOWIE, 0.2, 21.75), "AL-16"),
        (post(BOWIE, 13.75, 10), "AL-16"),
        (post(BOWIE, 11.5, 1.5), "AL-16"),
        (post(BOWIE, 9.5, 24.25), "AL-16"),
        (post(80, 10, 15), "AL-1"),
        (c.Deploy(()), "AL-8"),
        (c.Deploy((c.Post(BOWIE, at(10, 15)), c.Post(BOWIE, at(10, 17)))), "AL-8"),
        (c.SplitDice(0), "AL-11"),
    ],
)
def test_an_illegal_deployment_is_refused(order, rule):
    assert Field.opening().refusal(order) == rule


@pytest.mark.rule("AL-9")
def test_the_texans_deploy_and_then_the_columns_form_up_facing_their_walls():
    field = Field.opening()
    assert (field.state.step, field.seat, field.state.units) == ("deploy", "texans", {})
    assert (field.play(Done()).step, field.seat) == ("form_up", "mexicans")
    found = {}
    for unit in field.state.units.values():
        found.setdefault((unit.group, *(way // bodies.FACING for way in unit.facing)), []).append(unit.head)
    assert {key: tuple(heads) for key, heads in found.items()} == {
        (NORTH, 0, 1): path((5, -30), (11.5, -30), (18, -30)),
        (WEST, 1, 0): path((-30, 7), (-30, 15), (-30, 18)),
        (SOUTH, 0, -1): path((5.5, 60), (17.5, 60), (21, 60)),
        (EAST, -1, 0): path((58.5, 9.5), (59.5, 13.5), (60, 17.5)),
    }


@pytest.mark.rule("AL-9")
@pytest.mark.parametrize(
    ("head", "rule"),
    [
        ((1, -30), None),
        ((1, -31), None),
        ((-18, -24), None),
        ((1, -29.9), "AL-9"),
        ((1, -31.1), "AL-9"),
        ((-24, -18), "AL-9"),
        ((1, -500), "AL-9"),
        ((9, -30), "AL-14"),
    ],
)
def test_a_column_forms_up_thirty_inches_off_in_its_own_quarter(head, rule):
    field, order = forming(), c.FormUp(((0, at(*head)),))
    if rule:
        assert field.refusal(order) == rule
    else:
        assert field.play(order).unit(0).head == at(*head)


@pytest.mark.rule("AL-9")
def test_the_zapadores_form_up_like_any_column_and_may_overhang_the_table():
    field = forming(zapadores=60)
    assert field.refusal(c.CommitZapadores(NORTH, at(0, -20))) == "AL-9"
    assert field.refusal(c.CommitZapadores(SOUTH, at(0, -30))) == "AL-9"
    assert field.refusal(c.FormUp(((ZAPADORES, at(0, -30)),))) == "AL-2"
    assert field.play(c.CommitZapadores(NORTH, at(0, -30))).unit(ZAPADORES).men == 60


@pytest.mark.rule("AL-12")
def test_the_last_deployment_can_be_restored_with_the_crews_filled_first():
    field = forming()
    gunner = named(field, "Gunner")[0]
    del field.state.texans[gunner]
    field.state.put(field.state.texans[BOWIE]._replace(x=1000, y=1500))
    field.state.units, field.state.stack = {}, []
    field.run(Step("check_end")).play(setup.last_deployment(field.state))
    assert field.where(BOWIE) == (1.25, 17)
    assert len(texan_fire.crews(field.state, list(field.state.texans.values()))) == 12


@pytest.mark.rule("AL-2")
def test_men_have_the_numbers_by_which_saves_know_them():
    field = Field()
    field.column(0, -20)
    climber = field.climber(5, 0, men=2)
    loose = field.mexicans((10, 15), (12, 15), unit=1)
    assert (
        [man.id for man in bodies.figures_of(field.state, 1)]
        == [2000, 2001, climber, *loose]
        == [2000, 2001, 2100, 2101, 2102]
    )
    assert [is_texan(number) for number in (999, 1000)] == [True, False]
    assert [place_in_column(number) for number in (2000, 2099)] == [0, 99]
    assert [in_column(number) for number in (2099, 2100, 2101)] == [True, False, False]
