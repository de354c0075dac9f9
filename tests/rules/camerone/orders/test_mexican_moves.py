from dataclasses import replace

import pytest

from game.rules.camerone.commands import Stance
from game.rules.camerone.orders import mexican_moves as orders
from game.rules.camerone.orders.all_forward import all_forward
from game.rules.camerone.orders.pushing import push_by
from game.rules.camerone.orders.standing import Assault, Orders
from game.rules.camerone.state import Blaze, Duty, Job, Task
from tests.rules.camerone.field import DISMOUNTED, FOOT, MOUNTED, SNIPER, Field
from tests.rules.camerone.orders.seat import Seat


@pytest.fixture
def field():
    field = Field()
    field.man("roof")  # so that the battle goes on
    return field


@pytest.fixture
def seat(field):
    seat = Seat(field, "mexican_move")
    seat.orders = Orders(call_up=False)
    return seat


def next_turn(seat, dice=()):
    seat.field.melee()
    seat.field.end_turn(dice)
    return seat.give(orders.carry_on)


def test_so_many_men_march_a_section_a_turn_and_stop_at_their_goal(field, seat):
    field.mexicans("w_approach", 50)
    seat.give(orders.send, "w_approach", "n_face", {FOOT: 20})
    assert field.crowds() == {"w_approach": 30, "w_face": 20}
    next_turn(seat)
    assert (field.crowds(), seat.orders.columns) == ({"w_approach": 30, "n_face": 20}, ())


def test_idle_men_are_not_sent_on_in_place_of_a_column_that_has_had_its_move(field, seat):
    field.mexicans("w_approach", 20)
    field.mexicans("w_face", 50)
    seat.give(orders.send, "w_approach", "n_face", {FOOT: 20})
    assert seat.give(orders.carry_on).commands == []
    next_turn(seat)
    assert field.crowds() == {"w_face": 50, "n_face": 20}


def test_horsemen_go_two_sections_outside(field, seat):
    field.mexicans("w_approach", 10, MOUNTED)
    field.mexicans("w_approach", 10)
    seat.give(orders.send, "w_approach", "e_face", {FOOT: 10, MOUNTED: 10})
    assert (field.count("w_face", arm=FOOT), field.count("w_face")) == (10, 10)
    next_turn(seat)
    assert field.count("e_face") == field.count("e_face", arm=MOUNTED) == 10


def test_a_march_goes_round_the_french_and_ends_if_they_fall_on_it(field, seat):
    field.mexicans("w_face", 10)
    field.man("n_face")
    seat.give(orders.send, "w_face", "e_face", {FOOT: 10})
    assert field.crowds() == {"s_face": 10}
    field.end_turn()
    field.man("s_face")
    assert (seat.give(orders.carry_on).commands, seat.orders.columns) == ([], ())


def test_a_column_shrinks_with_its_losses(field, seat):
    field.mexicans("w_approach", 4)
    field.man("w_wall")
    seat.give(orders.send, "w_approach", "n_face", {FOOT: 4})
    field.fire("roof", "w_face", [6])
    next_turn(seat)
    assert (field.crowds(), seat.orders.columns) == ({"n_face": 3}, ())


def test_a_march_over_a_wall_ends_when_too_few_are_left_to_lift(field, seat):
    field.mexicans("n_face", 5)
    seat.give(orders.send, "n_face", "courtyard", {FOOT: 5})
    for _ in range(4):
        next_turn(seat)
    assert (field.crowds(), seat.orders.columns) == ({"n_face": 2, "courtyard": 3}, ())


def test_men_on_top_of_a_wall_go_by_way_of_the_yard(field, seat):
    field.mexicans("w_wall", 4, on_top=True)
    field.mexicans("w_wall", 2)
    seat.give(orders.send, "w_wall", "w_shed", {FOOT: 6})
    assert field.crowds() == {"w_shed": 2, "courtyard": 4}
    next_turn(seat)
    assert (field.crowds(), seat.orders.columns) == ({"w_shed": 6}, ())


def test_men_among_frenchmen_can_be_sent_back_or_off_the_board(field, seat):
    for section in ("w_wall", "e_approach"):
        field.mexicans(section, 5)
        field.man(section)
    seat.give(orders.send, "w_wall", "w_approach", {FOOT: 5})
    seat.give(orders.leave_board, "e_approach", {FOOT: 5})
    assert (field.crowds(), field.state.infantry_pool) == ({"w_face": 5}, 1205)


def test_an_order_that_comes_to_nothing_says_why(field, seat):
    field.mexicans("n_face", 2)
    field.mexicans("s_face", 2, MOUNTED)
    field.state.blazes["stable"] = Blaze.ABLAZE
    assert seat.refused(orders.send, "n_face", "n_wall", {FOOT: 2}) == "CA-18"
    assert seat.refused(orders.send, "n_face", "stable", {FOOT: 2}) == "CA-15"
    assert seat.refused(orders.send, "n_face", "n_face", {FOOT: 2}) == "CA-15"
    assert seat.refused(orders.send, "e_face", "n_face", {}) == "CA-15"
    assert seat.refused(orders.surround, "e_face", {}) == "CA-15"
    assert seat.refused(orders.set_work, Job(Task.DEMOLISH, "n_climb", "n_face")) == "CA-36"


def test_an_assault_fills_each_way_in_then_lifts_climbers(field, seat):
    field.man("w_wall")
    field.mexicans("w_face", 100)
    field.state.breaches = ["w_climb/breach"]
    seat.give(orders.assault, "w_face", "w_wall")
    assert [field.count("w_wall", crossing=way) for way in ("west_gate", "w_climb/breach", "w_climb")] == [6, 6, 12]
    assert (field.count("w_face", duty=Duty.LIFTING), field.count("w_face")) == (24, 76)


def test_men_on_top_pull_up_more_besides_those_who_are_lifted(field, seat):
    field.mexicans("n_wall", 3, on_top=True)
    field.mexicans("n_face", 10)
    seat.give(orders.assault, "n_face", "n_wall")
    assert field.count("n_wall", crossing="n_climb") == 3 + 2


@pytest.mark.parametrize(("barricades", "still_mounted"), [([], 60 - 36), (["west_gate"], 60 - 36 - 6)])
def test_only_as_many_horsemen_dismount_as_an_assault_needs(field, seat, barricades, still_mounted):
    field.man("w_wall")
    field.mexicans("w_face", 60, MOUNTED)
    field.state.barricades = barricades
    seat.give(orders.assault, "w_face", "w_wall")
    assert field.count("w_wall") == 18
    assert field.count("w_wall", arm=MOUNTED) + field.count("w_face", arm=MOUNTED) == still_mounted


def test_an_assault_on_the_wall_carries_over_and_calls_back_the_men_thrown_back(field, seat):
    field.mexicans("n_face", 3)
    seat.give(orders.assault, "n_face", "n_wall")
    field.mexicans("n_approach", 9)
    next_turn(seat)
    assert field.crowds() == {"n_wall": 2, "n_face": 10}
    seat.give(orders.halt, "n_face")
    assert next_turn(seat).commands == []


@pytest.mark.parametrize(("section", "target"), [("courtyard", "stable"), ("n_face", "e_face")])
def test_any_other_assault_ends_when_the_french_are_gone(field, seat, section, target):
    man = field.man(target)
    field.mexicans(section, 10)
    seat.give(orders.assault, section, target)
    assert seat.orders.assaults == (Assault(section, target),)
    man.section = "roof"
    field.mexicans(section, 10)
    assert (next_turn(seat).commands, seat.orders.assaults) == ([], ())


def test_an_assault_from_afar_marches_up_first(field, seat):
    field.man("w_wall")
    field.mexicans("w_approach", 9)
    seat.give(orders.assault, "w_approach", "w_wall")
    assert (field.crowds(), seat.orders.assaults) == ({"w_face": 9}, ())
    next_turn(seat)
    assert (field.count("w_wall"), seat.orders.assaults) == (7, (Assault("w_face", "w_wall"),))


@pytest.mark.parametrize(("way", "men"), [("west_gate", 6), ("w_climb", 10)])
def test_men_may_be_sent_by_one_way_in_alone(field, seat, way, men):
    field.man("w_wall")
    field.mexicans("w_face", 30)
    seat.give(push_by, "w_face", field.state.terms.ways[way], {FOOT: 30})
    assert field.count("w_wall") == field.count("w_wall", crossing=way) == men


def test_an_order_to_climb_out_does_not_set_others_climbing_in(field, seat):
    field.mexicans("n_face", 9)
    field.mexicans("n_wall", 9)
    assert seat.refused(push_by, "n_wall", field.state.terms.ways["n_climb"], {FOOT: 9}) == "CA-18"


def test_all_forward_closes_in_from_everywhere(field, seat):
    field.man("stable")
    for section, count in {"courtyard": 4, "n_face": 3, "e_approach": 1}.items():
        field.mexicans(section, count)
    seat.give(all_forward)
    assert field.crowds() == {"stable": 4, "n_wall": 1, "n_face": 2, "e_face": 1}


def test_surrounding_evens_out_the_faces(field, seat):
    field.mexicans("w_approach", 100)
    field.mexicans("s_face", 20)
    seat.give(orders.surround, "w_approach", {FOOT: 100})
    for _ in range(2):
        next_turn(seat)
    assert field.crowds() == dict.fromkeys(("n_face", "e_face", "s_face", "w_face"), 30)
    assert seat.orders.columns == ()


def test_a_working_party_dismounts_and_keeps_at_it_until_it_is_done(field, seat):
    field.mexicans("n_face", 4)
    field.mexicans("n_face", 20, MOUNTED)
    seat.give(orders.set_work, Job(Task.DEMOLISH, "n_climb", "n_face"))
    assert (field.count("n_face", duty=Duty.WORKING), field.count("n_face", arm=DISMOUNTED)) == (12, 8)
    next_turn(seat, dice=[1])
    assert field.count("n_face", duty=Duty.WORKING) == 12
    next_turn(seat, dice=[6])
    assert (field.count("n_face", duty=Duty.WORKING), seat.orders.jobs) == (0, ())


def test_nobody_dismounts_for_a_task_that_cannot_be_tried(field, seat):
    field.mexicans("n_face", 20, MOUNTED)
    assert seat.refused(orders.set_work, Job(Task.BURN, "stable", "n_face")) == "CA-36"


def test_arrivals_are_called_up_each_turn_replacements_at_the_chosen_approach(field, seat):
    seat.orders = replace(seat.orders, call_up=True, entry="e_approach")
    field.state.unreplaced = 25
    assert seat.give(orders.carry_on).refusal is None
    assert field.crowds() == {"e_approach": 25, "w_approach": 35}
    assert seat.give(orders.carry_on).commands == []
    next_turn(seat)
    assert field.crowds() == {"e_face": 25, "w_face": 35, "w_approach": 60}


def test_cavalry_called_up_rides_straight_on_to_the_face(field, seat):
    field.state.turn, seat.orders = 2, Orders()
    seat.give(orders.carry_on)
    assert (field.crowds(), field.count("w_face", arm=MOUNTED)) == ({"w_face": 60}, 60)


def test_hidden_snipers_move_only_when_they_are_named(field, seat):
    field.state.french_in("roof")[0].section, field.state.lurking = "stable", "upper_floor"
    field.mexicans("upper_floor", 3)
    seat.give(orders.assault, "upper_floor", "ground_floor")
    assert field.state.lurking == "upper_floor"
    seat.give(orders.send, "upper_floor", "courtyard", {SNIPER: 6})
    next_turn(seat)
    assert field.count("courtyard") == field.count("courtyard", arm=SNIPER) == 6


@pytest.mark.parametrize("order", [orders.send, orders.push])
@pytest.mark.parametrize(("stance", "on_top", "below"), [(Stance.FRESH, 6, 0), (Stance.ON_TOP, 0, 4)])
def test_men_on_a_wall_and_men_under_it_can_be_sent_apart(field, seat, order, stance, on_top, below):
    field.mexicans("w_wall", 4)
    field.mexicans("w_wall", 6, on_top=True)
    seat.give(order, "w_wall", "courtyard", {FOOT: 10}, stance)
    assert (field.count("w_wall", on_top=True), field.count("w_wall", on_top=False)) == (on_top, below)
    assert seat.orders.columns == ()


def test_men_who_wait_under_a_wall_are_not_replaced_by_those_on_top(field, seat):
    field.mexicans("w_wall", 14)
    field.mexicans("w_wall", 6, on_top=True)
    seat.give(orders.send, "w_wall", "w_shed", {FOOT: 14}, Stance.FRESH)
    next_turn(seat)
    assert (field.count("w_shed"), field.count("w_wall", on_top=True)) == (10, 6)


@pytest.mark.parametrize(
    ("chosen", "section"), [(None, "s_approach"), ("w_approach", "s_approach"), ("e_approach",) * 2]
)
def test_the_call_up_goes_round_a_picket(field, seat, chosen, section):
    field.man("w_approach")
    seat.orders = Orders(entry=chosen)
    seat.give(orders.carry_on)
    assert field.crowds() == {section: 60}
