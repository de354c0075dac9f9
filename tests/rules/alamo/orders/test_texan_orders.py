"""The Texan group orders and standing orders."""

from dataclasses import replace
from random import Random

import pytest

from game.boards.table import distance
from game.engine import codec
from game.engine.commands import Done
from game.rules.alamo import commands as c
from game.rules.alamo import texan_fire, touch
from game.rules.alamo.orders import texan_moves as orders
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.orders.texan_answers import answer
from game.rules.alamo.orders.texan_standing import Errand, Haul, TexanOrders
from tests.rules.alamo.field import EAST, WEST, Field, at


def give(field, order, *arguments, standing=None, seat="texans"):
    """Gives an order, and plays its commands through the real match."""
    proposal = Proposal(field.state, standing or Orders(), seat)
    order(proposal, *arguments)
    field.play(*proposal.commands)
    assert field.state.texans == proposal.state.texans
    return proposal


def area_of(field, man):
    return field.state.terms.terrain.area_at(field.state.texans[man].at)


def in_the_plaza(count, inches=24):
    field = Field()
    men = field.texans(*((7.5 + file % 5, 10 + file // 5) for file in range(count)))
    return field.texan_move(inches), men


def test_one_man_goes_to_the_very_spot():
    field, men = in_the_plaza(1)
    proposal = give(field, orders.go, men, at(8.13, 17.77))
    assert field.where(men[0]) == (8.13, 17.77)
    assert not orders.destinations(field.state, proposal.orders)


def test_a_spot_outside_the_fort_means_the_nearest_place_inside():
    field, men = in_the_plaza(1)
    give(field, orders.go, men, at(-9, 16))
    assert area_of(field, men[0]).id == "west_gap"


def test_a_group_moves_in_one_command_to_the_surface_pointed_at():
    field, men = in_the_plaza(12)
    proposal = give(field, orders.go, men, at(14.8, 9))
    assert [type(command) for command in proposal.commands] == [c.Move]
    assert {area_of(field, man).id for man in men} == {"long_barracks_north"}


def test_an_order_given_with_no_allowance_carries_over_until_done():
    field, men = in_the_plaza(3)
    field.play(Done()).state.dice_left = 4
    field.begin("texan_move")
    proposal = give(field, orders.go, men, at(9, 20))
    bound = orders.destinations(field.state, proposal.orders)
    assert (proposal.commands, proposal.refusal, set(bound)) == ([], None, set(men))
    proposal = give(field.texan_move(6), orders.carry_on, standing=proposal.orders)
    assert orders.destinations(field.state, proposal.orders) == bound
    proposal = give(field.play(Done()).texan_move(6), orders.carry_on, standing=proposal.orders)
    assert {man: field.state.texans[man].at for man in men} == bound
    assert proposal.orders.texan.errands == ()


def test_orders_lapse_at_a_halt_and_at_a_new_wave():
    field, men = in_the_plaza(2, inches=1)
    standing = give(field, orders.go, men, at(9, 20)).orders
    halted = give(field, orders.halt, men[:1], standing=standing).orders
    assert list(orders.destinations(field.state, halted)) == [men[1]]
    field.state.wave += 1
    assert orders.destinations(field.state, halted) == {}


def test_a_place_taken_in_the_meantime_is_exchanged_for_one_beside_it():
    field, men = in_the_plaza(1, inches=1)
    standing = give(field, orders.go, men, at(9, 20)).orders
    field.play(Done()).texan(9, 20)
    proposal = give(field.texan_move(12), orders.carry_on, standing=standing)
    assert 75 <= distance(field.state.texans[men[0]].at, at(9, 20)) < 110
    assert proposal.orders.texan.errands == ()


def test_a_wall_is_manned_guns_first_then_nearest_the_enemy():
    field, men = in_the_plaza(11)
    field.column(12, -10)
    give(field, orders.man_wall, men, "north")
    crews = texan_fire.crews(field.state, list(field.state.texans.values()))
    assert set(crews) == {field.gun(1, 1), field.gun(7, 0.75), field.gun(9, 0.75)}
    rest = set(men).difference(*crews.values())
    assert [area_of(field, man).id for man in rest] == ["breach"] * 3


@pytest.mark.parametrize(
    ("gap", "area"),
    [
        ("breach_rubble", "breach"),
        ("small_gate_leaves", "small_gate"),
        ("palisade", "palisade_court"),
        ("chapel_door", "nave"),
    ],
)
def test_a_gap_is_held_by_men_standing_just_behind_it(gap, area):
    field = Field.opening()
    men = [man for man, who in enumerate(field.state.terms.roster) if who.name == "Gunner"][:2]
    field.state.texans = {man: field.state.texans[man] for man in men}
    field.state.wave = 2
    assert gap in orders.gaps(field.state.terms)
    give(field, orders.hold_gap, men, gap)
    assert [area_of(field, man).id for man in men] == [area, area]


def test_a_deployment_leaves_behind_those_who_are_bound_to_their_posts():
    field = Field.opening()
    before, roster = field.state.texans, field.state.terms.roster
    proposal = give(field, orders.fall_back, list(before), "plaza", True)
    assert proposal.refusal.rule == "AL-8"
    assert [type(command) for command in proposal.commands] == [c.Deploy]
    for man, who in enumerate(roster):
        assert field.state.texans[man] == before[man] if who.hero or who.sharpshooter else area_of(field, man).rest


@pytest.mark.parametrize("spike", [True, False])
def test_men_who_fall_back_spike_their_gun_if_told_to(spike):
    field = Field()
    men = field.texans((9.5, 22.5), (8.5, 23))
    field.mexican(5, 24)
    give(field.texan_move(24), orders.fall_back, men, "long_barracks", spike)
    assert field.state.guns[field.gun(9.5, 24.25)].spiked == spike
    assert {area_of(field, man).refuge for man in men} == {"Long barracks"}


@pytest.mark.parametrize(
    ("enemy", "leaving", "standing", "spiked"),
    [(24, 2, True, True), (24, 1, True, False), (24, 2, False, False), (8, 2, True, False)],
)
def test_the_standing_order_spikes_when_the_last_man_leaves_with_mexicans_near(enemy, leaving, standing, spiked):
    field = Field()
    men = field.texans((9.5, 23.3), (8.5, 23))
    field.mexican(5, enemy)
    give(field.texan_move(12), orders.go, men[:leaving], at(11, 18), standing=Orders(TexanOrders(spike=standing)))
    assert field.state.guns[field.gun(9.5, 24.25)].spiked == spiked


def test_only_the_nearest_men_needed_go_to_crew_a_gun():
    field, men = in_the_plaza(7)
    gun = field.gun(9.5, 24.25)
    give(field, orders.crew_gun, men, gun)
    assert field.state.moved == set(men[5:]) == set(texan_fire.crews(field.state, field.state.texans.values())[gun])
    assert give(field, orders.crew_gun, men[:5], gun).refusal.rule == "AL-25"


def test_a_gun_is_hauled_over_several_moves():
    field = Field()
    field.texans((9.5, 23.3), (8.5, 23.5))
    gun = field.gun(9.5, 24.25)
    proposal = give(field.texan_move(12), orders.move_gun, gun, at(9.5, 18))
    assert field.state.guns[gun].at == at(9.5, 20.25)
    proposal = give(field.play(Done()).texan_move(12), orders.carry_on, standing=proposal.orders)
    assert (field.state.guns[gun].at, proposal.orders.texan.hauls) == (at(9.5, 18), ())
    assert give(field, orders.move_gun, gun, at(14.8, 9)).refusal.rule == "AL-20"


def test_an_attack_goes_on_until_the_men_touch():
    field, men = in_the_plaza(3)
    field.mexican(9, 20)
    proposal = give(field.texan_move(5), orders.attack, men, None)
    assert not touch.contacts(field.state)
    proposal = give(field.play(Done()).texan_move(10), orders.carry_on, standing=proposal.orders)
    assert {texan for texan, _ in touch.contacts(field.state)} == set(men)
    assert proposal.orders.texan.errands == ()


def test_a_man_goes_round_a_mexican_who_is_in_his_way():
    field, men = in_the_plaza(1)
    field.mexican(7.5, 14)
    give(field, orders.go, men, at(7.5, 18))
    assert field.where(men[0]) == (7.5, 18)


def test_what_cannot_be_done_is_refused_with_its_rule():
    field = Field(texan_seats="4")
    cornered, _, foreign = field.texan(9, 12), field.texan(9, 18), field.texan(9, 16, command=EAST)
    field.mexicans((8.2, 12), (9.8, 12))
    field.texan_move(6)
    for rule, order, *arguments in [
        ("AL-17", orders.go, [cornered], at(9, 20)),
        ("AL-10", orders.go, [foreign], at(9, 20)),
        ("AL-1", orders.go, [499], at(9, 20)),
        ("AL-4", orders.man_wall, [cornered], "moat"),
        ("AL-5", orders.hold_gap, [cornered], "moat"),
        ("AL-4", orders.fall_back, [cornered], "moat", True),
        ("AL-1", orders.crew_gun, [cornered], 99),
        ("AL-20", orders.move_gun, 0, at(9, 20)),
    ]:
        proposal = give(field, order, *arguments, seat="texans.north")
        assert (proposal.commands, proposal.refusal.rule) == ([], rule)


@pytest.mark.parametrize("seed", range(6))
def test_orders_in_a_crowded_fort_are_never_turned_down_by_the_rules(seed):
    rng, field = Random(seed), Field.opening()
    ground = field.state.terms.ground
    for _ in range(20):
        [(x, y)] = ground.free_places((rng.randrange(1600), rng.randrange(3000)), 1, touch.occupied(field.state))
        field.mexican(x / 100, y / 100)
    field.texan_move(rng.randint(8, 24))
    men, spot = rng.sample(list(field.state.texans), 30), (rng.randrange(1600), rng.randrange(3000))
    for proposal in give(field, orders.go, men[:15], spot), give(field, orders.attack, men[15:], spot):
        assert proposal.commands and not proposal.refusal


def test_the_standing_orders_answer_for_the_player():
    field = Field()
    field.texans((9, 12), (9, 10), (10, 10), (11, 10))
    field.mexican(9, 12.8)
    field.state.dice_left = 4
    bold = Orders(TexanOrders(first_dice=3, joiners=4))
    assert answer(field.begin("texan_move").state, bold, "texans") == [c.SplitDice(3)]
    fire, done = answer(field.begin("fire").state, bold, "texans")
    assert (len(fire.volleys), done) == (1, Done())
    field.begin("melee")
    assert [len(answer(field.state, each, "texans")[0].men) for each in (Orders(), bold)] == [1, 3]


def test_orders_survive_a_save_and_unsound_ones_are_caught():
    terms = Field().state.terms
    texan = TexanOrders(errands=(Errand(3, (900, 900), spike=True),), hauls=(Haul(1, (800, 800)),), wave=2)
    texan.check_sound(terms)
    assert codec.load(Orders, codec.dump(Orders, Orders(texan))) == Orders(texan)
    for damage in (
        {"first_dice": 5},
        {"asks": ("supper",)},
        {"errands": (Errand(80, (0, 0)),)},
        {"hauls": (Haul(12, (0, 0)),)},
        {"hauls": (Haul(1, (10**9, 0)),)},
    ):
        with pytest.raises(ValueError, match="Texan"):
            replace(texan, **damage).check_sound(terms)


@pytest.mark.parametrize(
    ("start", "mexican", "inches", "on_the_stairs"),
    [((11, 10), (14.2, 10), 9, True), ((11, 10), (15.4, 10), 12, False), ((15.5, 10), (13.3, 10), 4, True)],
    ids=["up", "right up", "down"],
)
def test_an_attack_halts_on_the_stairs_if_it_cannot_get_past_them(start, mexican, inches, on_the_stairs):
    field = Field()
    man, enemy = field.texan(*start), field.mexican(*mexican)
    give(field.texan_move(inches), orders.attack, [man], None)
    assert touch.contacts(field.state) == [(man, enemy)]
    assert field.state.texans[man].stairs == on_the_stairs


def test_the_north_hauls_a_gun_with_a_crew_from_two_seats():
    field = Field(texan_seats="4")
    gun = field.gun(9.5, 24.25)
    field.texan(8.6, 24.2, command=EAST), field.texan(10.4, 24.2, command=WEST)
    give(field.texan_move(12), orders.move_gun, gun, at(9.5, 21), seat="texans.north")
    assert field.state.guns[gun].at == at(9.5, 21)
