"""The reason that a player is given for each order that the rules forbid. The chapters' tests have the limits."""

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import columns
from game.rules.alamo import commands as c
from game.rules.alamo.state import Aim, Ladder, Volley, unit_of
from tests.rules.alamo.battery import battery
from tests.rules.alamo.field import EAST, WEST, Field, at, march, path


def check(field, reasons):
    assert {order: field.reason(order) for order in reasons} == reasons


def post(man, x, y):
    return c.Deploy((c.Post(man, at(x, y)),))


@pytest.mark.rule("AL-8")
def test_deploying():
    field = Field()
    crockett, sharpshooter = field.texan(19, 25, "Crockett"), field.texan(18, 25, "Sharpshooter")
    check(
        field,
        {
            post(crockett, 10, 15): "Crockett starts in the palisade court. (AL-8)",
            post(sharpshooter, 10, 15): "A sharpshooter starts in the palisade court. (AL-8)",
            post(crockett, 18.5, 25): "Two figures cannot stand in the same place. (AL-16)",
            post(crockett, 21, 26.5): "A Texan cannot stand on a gun. (AL-16)",
            post(
                crockett, 19, 20.1
            ): "A figure cannot stand astride a barrier, a wall or a change of level. (AL-16)",
        },
    )


@pytest.mark.rule("AL-2", "AL-9")
def test_forming_up():
    field = Field().run(Step("muster"), Step("form_up", ("mexicans",)))
    check(
        field,
        {
            c.FormUp(()): "Name each unit once. (AL-9)",
            c.FormUp(((0, at(1, -30)),) * 2): "Name each unit once. (AL-9)",
            c.FormUp(((0, at(1, -41)),)): "North column 1 would be off the table. (AL-9)",
            c.FormUp(((0, at(-30, 1)),)): "North column 1 must start in the north quarter of the table. (AL-9)",
            c.FormUp(((0, at(1, -29)),)): "North column 1 must start 30 to 31 inches from the fort. (AL-9)",
            c.FormUp(((0, at(9, -30)),)): "North column 1 would stand on another column. (AL-14)",
            c.HoldZapadores(): "The Zapadores are not in this wave. (AL-2)",
        },
    )


@pytest.mark.rule("AL-14")
def test_marching():
    field = Field()
    unit, gone = field.column(14, -3), unit_of(field.mexican(10, 15))
    edge, _ = field.column(-35, 0), field.column(5, -3)
    check(
        field.mexican_move(12),
        {
            c.March(()): "Name each unit once. (AL-14)",
            c.March(march(unit, (14, -4)).advances * 2): "Name each unit once. (AL-14)",
            march(9, (14, -4)): "There is no such unit on the table. (AL-2)",
            march(gone, (-20, -21)): "That unit has no column left. (AL-14)",
            march(unit): "That path goes nowhere. (AL-14)",
            march(unit, (14, -3)): "That path goes nowhere. (AL-14)",
            march(unit, (14, -4), facing=(0, 0)): "That path goes nowhere. (AL-14)",
            march(unit, (14, -4), facing=(0, 1_000_000)): "That path goes nowhere. (AL-14)",
            march(unit, (14, -16)): "That takes 13 inches, with only 12 inches left. (AL-14)",
            march(edge, (-39, 0), facing=(1, 0)): "A column cannot end its move off the table. (AL-14)",
            march(
                unit, (14, -4)
            ): "There is no room for the column there: part of it would be in the fort. (AL-14)",
            march(unit, (6, -3)): "A column cannot end its move on another. (AL-14)",
        },
    )


@pytest.mark.rule("AL-14", "AL-16")
def test_going_in():
    field = Field(mexican_seats="4")
    unit, wall, theirs = field.column(11.5, 0, men=2), field.column(5, 0), field.column(0, 16.5, group=WEST)
    way = columns.doorsteps(field.mexican_move(6).state, unit)[0], at(11.5, 2)
    check(
        field,
        {
            c.Enter(theirs, (way,)): "That unit is not yours to command. (AL-10)",
            c.Enter(
                wall, (way,)
            ): "A column goes in only at a low barrier or an open gate, where there is room to pass. (AL-14)",
            c.Enter(unit, (way,) * 3): "That column has 2 men free to go in. (AL-14)",
            c.Enter(unit, ((),)): "A man goes in from the front of his column. (AL-14)",
            c.Enter(unit, (way,) * 2): "Two figures cannot stand in the same place. (AL-16)",
            c.Enter(unit, ((way[0], at(11.5, 5.04)),)): "That takes 5 inches, with only 4 inches left. (AL-14)",
        },
    )


@pytest.mark.rule("AL-15", "AL-18")
def test_ladders():
    field = Field(mexican_seats="4")
    carried, up = field.column(2, 0), field.column(6, 0, ladder=Ladder.UP)
    down, empty = field.column(13, 30, ladder=Ladder.DOWN), field.column(5, 30, men=0, ladder=Ladder.UP)
    theirs = field.column(0, 7, group=WEST)
    no_climb = "A man can climb only from a column whose ladder is up and empty. (AL-18)"
    check(
        field.mexican_move(5),
        {
            c.PlaceLadders(()): "Name each unit once. (AL-18)",
            c.PlaceLadders((carried, carried)): "Name each unit once. (AL-18)",
            c.PlaceLadders((theirs,)): "That unit is not yours to command. (AL-10)",
            c.PlaceLadders((empty,)): "A ladder is placed at the head of a column, against high wall. (AL-18)",
            c.PlaceLadders((down,)): "That ladder is down until next turn. (AL-18)",
            c.PlaceLadders((up,)): "That ladder is already placed. (AL-18)",
            c.Climb((theirs,)): "That unit is not yours to command. (AL-10)",
            c.Climb((carried,)): no_climb,
            c.Climb((empty,)): no_climb,
            c.Climb((up,)): "It takes 6 inches of movement to climb a ladder. (AL-15)",
        },
    )


@pytest.mark.rule("AL-16", "AL-20")
def test_hauling():
    field = Field()
    gun, crew = field.gun_at(10, 15), field.texans((9.1, 15), (10.9, 15))
    field.texan(10, 13), field.mexican(10, 17.5)

    def haul(end, *places):
        return c.MoveGun(gun, path(end), tuple(zip(crew, path(*places), strict=False)))

    check(
        field.texan_move(12),
        {
            haul((10, 14), (9.1, 14)): "A crew of 2 must start with that gun. (AL-20)",
            haul((10, 15), (9.1, 15), (10.9, 15)): "That path goes nowhere. (AL-20)",
            haul((10, 18.5), (8.5, 18), (11.5, 18)): "Nobody passes through an enemy. (AL-16)",
            haul(
                (8, 3.5), (7.5, 4.5), (8.5, 4.5)
            ): "A gun cannot stop astride a barrier, a wall or a change of level. (AL-16)",
            haul((10, 10), (9.1, 10), (10.9, 10)): "That takes 15 inches, with only 12 inches left. (AL-20)",
            haul((10, 14), (8.12, 14), (10.9, 14)): "The crew must end beside the gun. (AL-20)",
            haul((13.2, 16), (12.3, 16), (13.6, 17)): "The crew must end beside the gun. (AL-20)",
            haul((10, 14), (9.1, 14), (9.1, 14.5)): "Two figures cannot stand in the same place. (AL-16)",
            haul((10, 14), (9.5, 14), (10.9, 14)): "A Texan cannot stand on a gun. (AL-16)",
            haul((10, 13.85), (9.1, 14), (10.9, 14)): "There is no room there. (AL-16)",
            c.Spike(crew[0], -1): "There is no such gun. (AL-1)",
        },
    )


@pytest.mark.rule("AL-17", "AL-20")
def test_a_cornered_man_hauls_no_gun():
    field = Field()
    gun, (cornered, free) = field.gun_at(10, 15), field.texans((9.1, 15), (10.9, 15))
    field.mexicans((8.4, 14.5), (8.4, 15.5))
    order = c.MoveGun(gun, path((10.5, 15)), ((cornered, at(9.1, 15)), (free, at(11.4, 15))))
    assert field.texan_move(6).reason(order) == "He is cornered: too many Mexicans touch him. (AL-17)"


@pytest.mark.rule("AL-22", "AL-25", "AL-26")
def test_texan_fire():
    field, cannon = battery("light")
    blind, near, hidden = field.texan(20, 15), field.column(5, -3), field.column(27, 28)
    check(
        field.begin("fire"),
        {
            c.DeclareFire((Volley(hidden, (blind,)),)): "1 Texan cannot see north column 3. (AL-7)",
            c.DeclareFire((cannon._replace(men=(blind, 79)),)): "There is no such Texan. (AL-1)",
            c.DeclareFire((cannon._replace(gun=0),)): "That gun needs a crew of 3 beside it. (AL-25)",
            c.DeclareFire((cannon._replace(target=near),)): "That unit is in the gun's dead ground. (AL-26)",
            c.DeclareFire((cannon._replace(target=hidden),)): "The gun has no line of sight to that unit. (AL-7)",
        },
    )


@pytest.mark.rule("AL-27")
def test_mexican_fire():
    field = Field()
    field.texan(20, 9)
    aim, weak = Aim(field.column(20, -5), "east"), Aim(field.column(24, -5, men=9), "east")
    check(
        field.begin("fire").play(Done()),
        {
            c.AimFire((aim, aim)): "A unit or a gun fires at one section. (AL-27)",
            c.AimFire((weak,)): "That unit is too weak to fire. (AL-27)",
            c.AimFire((aim._replace(section="west"),)): "No Texan there is exposed to it. (AL-27)",
        },
    )


@pytest.mark.rule("AL-10", "AL-31")
def test_a_seat_sends_only_its_own_men_to_a_fight():
    field = Field(texan_seats="4")
    field.texans((10, 15), (11, 17)), field.mexican(11, 15)
    theirs = field.texan(12, 17, command=EAST)
    assert field.begin("melee").reason(c.Join(((theirs, 0),))) == "That man is not yours to command. (AL-10)"


@pytest.mark.rule("AL-34")
def test_exploiting():
    field = Field()
    free, guarded = unit_of(field.climber(13, 30)), unit_of(field.climber(5, 0))
    crowded, empty = unit_of(field.climber(0, 20.25)), field.column(0, 7, ladder=Ladder.UP)
    field.texan(5, 3), field.mexicans(*((x, 20.25) for x in (0.4, 1.15, 1.85)))
    check(
        field.begin("exploitation"),
        {
            c.Exploit((free, free)): "Name each unit once. (AL-34)",
            c.Exploit(
                (empty,)
            ): "A unit exploits with a man on its ladder, or where it has done so before. (AL-34)",
            c.Exploit((guarded,)): "A Texan who is not otherwise engaged is too near the ladder. (AL-34)",
            c.Exploit((crowded,)): "There is no room on the wall beside the ladder. (AL-34)",
        },
    )
