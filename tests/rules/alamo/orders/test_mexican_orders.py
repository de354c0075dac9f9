"""The Mexican group orders and standing orders, each played through a real match."""

from dataclasses import replace

import pytest

from game.boards.table import distance
from game.engine import codec
from game.engine.commands import Done
from game.rules.alamo import commands as c
from game.rules.alamo import mexican_fire, touch
from game.rules.alamo.orders import mexican_moves as orders
from game.rules.alamo.orders.mexican_answers import answer
from game.rules.alamo.orders.mexican_standing import Duty, MexicanOrders, Task
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.state import MEXICANS
from tests.rules.alamo.field import EAST, SOUTH, WEST, Field, at, rules_with


class Command:
    """A Mexican player at a field, who keeps his standing orders."""

    def __init__(self, field):
        self.field, self.orders = field, Orders()

    def give(self, order, *arguments):
        proposal = Proposal(self.field.state, self.orders, MEXICANS)
        order(proposal, *arguments)
        self.orders = proposal.orders
        self.field.play(*proposal.commands)
        return proposal

    def turn(self, inches):
        self.field.play(Done()).state.moved = frozenset()
        self.field.mexican_move(inches)
        return self.give(orders.carry_on)


@pytest.fixture
def field():
    field = Field()
    field.texan(28, 22)
    return field


@pytest.fixture
def player(field):
    return Command(field)


def test_an_assault_carries_over_and_goes_in_by_the_low_wall(field, player):
    unit = field.column(-20, 16.5, group=WEST)
    field.mexican_move(10)
    player.give(orders.assault, [unit], at(1, 16.5))
    assert field.unit(unit).head == at(-10, 16.5)
    player.turn(18)
    assert field.unit(unit).head == at(0, 16.5)
    assert len(field.state.loose) > 24


def test_columns_sent_to_one_point_take_frontages_side_by_side_in_one_march(field, player):
    units = [field.column(-8, y, group=WEST) for y in (2, 6, 10)]
    field.mexican_move(12)
    proposal = player.give(orders.assault, units, at(0, 6))
    assert [command.kind for command in proposal.commands] == ["march"]
    assert all(field.unit(unit).at_wall for unit in units)


def test_ladders_are_placed_last_and_a_man_climbs(field, player):
    unit = field.column(-3, 7, group=WEST)
    field.mexican_move(10)
    player.give(orders.assault, [unit], at(0, 7))
    field.play(orders.ladders_to_place(field.state, player.orders, MEXICANS))
    assert field.unit(unit).climber
    assert player.give(orders.carry_on).commands == []
    assert orders.ladders_to_place(field.state, player.orders, MEXICANS) is None


def test_a_halted_column_neither_moves_nor_places_its_ladder(field, player):
    units = [field.column(0, 7, group=WEST), field.column(-10, 16, group=WEST)]
    man = field.mexican(8, 15)
    field.mexican_move(10)
    player.give(orders.halt, units, [man])
    assert player.turn(10).commands == []
    assert orders.ladders_to_place(field.state, player.orders, MEXICANS) is None
    assert orders.destinations(field.state, player.orders, MEXICANS) == {}


def test_a_follower_waits_behind_and_goes_in_when_its_leader_has(field, player):
    leader, follower = field.column(11.5, -8, men=8), field.column(6, -12, men=8)
    field.mexican_move(8)
    player.give(orders.assault, [leader], at(11.5, 0))
    player.give(orders.follow, [follower], leader)
    assert not field.unit(follower).at_wall
    player.turn(16)
    assert field.unit(follower).head == at(11.5, 0)
    assert len(field.state.loose) == 16


def test_columns_cannot_follow_each_other(field, player):
    one, other = field.column(5, -20), field.column(15, -20)
    field.mexican_move(3)
    player.give(orders.follow, [one], other)
    assert player.give(orders.follow, [other], one).refusal
    assert other not in player.orders.mexican.columns


def test_a_march_ends_at_its_place_and_never_in_the_fort(field, player):
    unit = field.column(5, -20)
    field.mexican_move(6)
    assert player.give(orders.march, [unit], at(8, 15)).refusal.rule == "AL-14"
    player.give(orders.march, [unit], at(-5, -20))
    player.turn(10)
    assert field.unit(unit).head == at(-5, -20)
    assert player.turn(10).commands == []


def test_a_column_steps_aside_for_one_that_stands_in_its_way(field, player):
    standing, unit = field.column(5, -8), field.column(5, -20)
    field.mexican_move(10)
    player.give(orders.halt, [standing], [])
    player.give(orders.assault, [unit], at(5, 0))
    assert field.unit(unit).y > at(0, -12)[1]


def test_a_man_goes_to_the_very_spot_stays_that_turn_and_then_hunts(field, player):
    man = field.mexican(8, 15)
    field.mexican_move(10)
    player.give(orders.go, [man], at(9.13, 12.07))
    player.give(orders.carry_on)
    assert field.where(man) == (9.13, 12.07)
    player.turn(10)
    assert field.where(man)[0] > 12
    assert player.orders.mexican.men == {}


def test_a_group_gathers_round_a_spot(field, player):
    men = field.mexicans(*((x, 15) for x in range(5, 11)))
    field.mexican_move(10)
    assert len(player.give(orders.go, men, at(9, 10)).commands) == 1
    assert all(distance(field.state.loose[man].at, at(9, 10)) < 150 for man in men)


def test_the_hunt_sends_two_to_each_texan_and_leaves_them_there(field, player):
    texans, men = field.texans((6, 12), (11, 12)), field.mexicans(*((x, 17) for x in range(5, 9)))
    field.mexican_move(10)
    player.give(orders.hunt, men)
    assert sorted(texan for texan, _ in touch.contacts(field.state)) == sorted(texans * 2)
    assert player.give(orders.hunt, men).commands == []


def test_two_men_stand_abreast_in_the_chapel_door(field, player):
    field.texans((23.4, 23.12), (23.4, 23.88))
    men = field.mexicans((19, 23), (19, 24), (18, 23.5))
    field.mexican_move(10)
    player.give(orders.hunt, men)
    assert len({mexican for _, mexican in touch.contacts(field.state)}) == 2


def test_a_gate_is_opened_from_inside_and_used_at_once(field, player):
    unit, man = field.column(9.5, 33, group=SOUTH), field.mexican(6, 22)
    field.mexican_move(12)
    player.give(orders.open_gate, [man], "main_gate_leaves")
    player.give(orders.assault, [unit], at(9.5, 30))
    assert field.state.open_gates == ("main_gate_leaves",)
    assert field.state.loose_of(unit)
    assert player.give(orders.open_gate, [man], "main_gate_leaves").refusal.rule == "AL-19"


def test_men_take_a_gun_and_stay_with_it(field, player):
    men, gun = field.mexicans((9, 19), (10, 19)), field.gun(9.5, 24.25)
    field.mexican_move(10)
    player.give(orders.take_gun, men, gun)
    player.turn(10)
    assert gun in mexican_fire.held_guns(field.state)


def test_orders_lapse_with_the_wave(field, player):
    unit = field.column(5, -20)
    field.mexican_move(3)
    player.give(orders.assault, [unit], at(11.5, 0))
    assert orders.destinations(field.state, player.orders, MEXICANS) == {unit: at(11.5, 0)}
    field.state.wave += 1
    assert orders.destinations(field.state, player.orders, MEXICANS) == {unit: at(5, 0)}


def test_forming_up_finds_a_legal_place_and_other_orders_only_stand():
    field = Field.opening().play(Done())
    player, zapadores = Command(field), field.state.terms.zapadores
    assert player.give(orders.assault, [0], at(11.5, 0)).commands == []
    assert player.orders.mexican.columns[0] == Task(Duty.ASSAULT, at(11.5, 0))
    player.give(orders.form_up, 0, at(1, -12))
    assert field.unit(0).head == at(1, -30)
    player.give(orders.form_up, 2, field.unit(1).head)
    assert 290 < distance(field.unit(1).head, field.unit(2).head) < 350
    player.give(orders.form_up, zapadores, at(50, 25))
    assert field.unit(zapadores).group == EAST


def test_the_standing_orders_answer_for_fire_and_exploitation(field):
    field.texan(13, 20)
    field.climber(0, 7, group=WEST)
    field.mexicans(*((x, 17) for x in range(3, 13)))
    field.begin("exploitation")
    assert answer(field.state, Orders(), MEXICANS) == [c.Exploit((0,))]
    assert answer(field.state, Orders(mexican=MexicanOrders(exploit=False)), MEXICANS) == [c.Exploit(())]
    field.begin("fire").play(Done())
    aims, done = answer(field.state, Orders(), MEXICANS)
    assert aims.aims and done == Done()


def test_orders_survive_a_save_and_unsound_ones_are_caught():
    terms = rules_with().terms
    sound = MexicanOrders(1, {0: Task(Duty.FOLLOW, (0, 0), 1)}, {1101: Task(Duty.TAKE_GUN, gun=3)})
    assert codec.load(MexicanOrders, codec.dump(MexicanOrders, sound)) == sound
    sound.check_sound(terms)
    for change in (
        {"asks": ("lunch",)},
        {"columns": {40: Task(Duty.HALT)}},
        {"columns": {0: Task(Duty.ASSAULT)}},
        {"men": {1101: Task(Duty.TAKE_GUN, gun=99)}},
        {"men": {1101: Task(Duty.OPEN_GATE, gate="postern")}},
    ):
        with pytest.raises(ValueError):
            replace(sound, **change).check_sound(terms)


@pytest.mark.parametrize("pointed_at", [False, True], ids=["hunt", "go"])
@pytest.mark.parametrize(
    ("start", "quarry", "inches"), [((11, 10), (14.2, 10), 9), ((15.5, 10), (13.3, 10), 4)], ids=["up", "down"]
)
def test_a_man_fights_from_the_stairs_if_he_cannot_get_past_them(field, player, start, quarry, inches, pointed_at):
    texan, man = field.texan(*quarry), field.mexican(*start)
    field.mexican_move(inches)
    player.give(orders.go, [man], at(*quarry)) if pointed_at else player.give(orders.hunt, [man])
    assert touch.contacts(field.state) == [(texan, man)] and field.state.loose[man].stairs
    assert player.give(orders.carry_on).commands == []


def test_the_hunt_climbs_on_a_gun_to_reach_a_hero_who_is_penned_behind_two():
    field = Field()
    hero, men = field.texan(29.62, 20.38, "Bowie"), field.mexicans((27.5, 23), (27.5, 24))
    for gun, place in ((field.gun(29.25, 20.75), at(28.73, 20.5)), (field.gun(29.25, 23.5), at(29.5, 21.27))):
        field.state.put_gun(field.state.guns[gun]._replace(x=place[0], y=place[1]))
    Command(field.mexican_move(10)).give(orders.hunt, men)
    assert hero in dict(touch.contacts(field.state))
