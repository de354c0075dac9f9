import pytest

from game.rules.camerone.commands import BeatFlames
from game.rules.camerone.orders import french_moves as orders
from game.rules.camerone.orders.standing import Discipline, Errand, Orders
from game.rules.camerone.state import Blaze
from tests.rules.camerone.field import Field, ids
from tests.rules.camerone.orders.seat import Seat


@pytest.fixture
def field():
    return Field(turn=2)


@pytest.fixture
def seat(field):
    return Seat(field, "french_reserve")


def next_turn(seat, dice=()):
    seat.field.end_turn(dice)
    return seat.give(orders.carry_on)


def places(men):
    return {man.section for man in men}


def test_men_from_several_sections_are_sent_to_one(field, seat):
    men = field.french("w_wall", 3) + field.french("stable", 2)
    seat.give(orders.send, ids(men), "courtyard")
    assert places(men) == {"courtyard"}
    assert seat.orders.errands == ()


def test_a_long_march_goes_a_section_a_turn_and_ends_at_its_goal(field, seat):
    men = field.french("w_wall", 3)
    seat.give(orders.send, ids(men), "upper_floor")
    trail = [*places(men)]
    assert seat.give(orders.carry_on).commands == []
    for _ in range(2):
        next_turn(seat)
        trail += places(men)
    assert trail[1:] == ["ground_floor", "upper_floor"]
    assert seat.orders.errands == ()


def test_a_march_waits_for_the_reserve_move_unless_its_squad_has_gone(field, seat):
    walker, comrade = field.french("w_wall", 2)
    seat.give(orders.send, [walker.id], "e_shed")
    field.end_turn()
    assert seat.give(orders.carry_on, step="french_move").commands == []
    field.march([comrade], "nw_corner")
    seat.give(orders.carry_on, step="french_move")
    assert walker.section == "e_shed"


@pytest.mark.parametrize("met", ["courtyard", "e_shed"])
def test_a_march_ends_when_it_meets_the_enemy(field, seat, met):
    men = field.french("w_wall", 3)
    seat.give(orders.send, ids(men), "e_shed")
    field.mexicans(met, 2)
    proposal = next_turn(seat)
    assert (proposal.commands, proposal.refusal, seat.orders.errands) == ([], None, ())


def test_a_march_that_is_cut_off_does_not_go_round_outside_the_walls(field, seat):
    man = field.man("w_wall")
    seat.orders = Orders(errands=(Errand((man.id,), "stable"),))
    field.mexicans("courtyard", 20)
    assert seat.give(orders.carry_on).commands == []
    assert seat.orders.errands == ()


def test_a_march_ends_rather_than_earn_a_reproach(field, seat):
    man = field.man("w_wall")
    seat.give(orders.send, [man.id], "e_shed")
    field.man("courtyard", wounds=3, serious_turn=2)
    next_turn(seat)
    assert (man.section, field.state.wronged, seat.orders.errands) == ("courtyard", [], ())


def test_a_new_order_replaces_a_march_and_staying_put_ends_it(field, seat):
    men = field.french("w_wall", 2)
    seat.give(orders.send, ids(men), "e_shed")
    field.end_turn()
    seat.give(orders.send, [men[0].id], "stable")
    assert seat.orders.errands == (Errand((men[1].id,), "e_shed"),)
    seat.give(orders.send, [men[1].id], "courtyard")
    assert seat.orders.errands == ()


def test_men_held_up_at_a_barricade_follow_next_turn(field, seat):
    men = field.french("w_face", 15)
    field.state.barricades = ["west_gate"]
    seat.give(orders.send, ids(men), "w_wall")
    assert len(field.state.french_in("w_wall")) == 12
    next_turn(seat)
    assert places(men) == {"w_wall"}


def test_a_charge_takes_as_many_as_the_door_allows_and_is_not_repeated(field, seat):
    men = field.french("courtyard", 6)
    field.mexicans("stable", 3)
    seat.give(orders.send, ids(men), "stable")
    assert (len(field.state.french_in("stable")), seat.orders.errands) == (4, ())


def test_men_among_mexicans_retreat_by_a_rear_and_march_on(field, seat):
    men = field.french("w_wall", 2)
    field.mexicans("w_wall", 5)
    seat.give(orders.send, ids(men), "stable")
    assert places(men) == {"courtyard"}
    next_turn(seat)
    assert places(men) == {"stable"}


def test_a_man_who_cannot_walk_is_carried_and_the_living_go_before_the_dead(field, seat):
    dead, hurt, bearer = field.man("s_wall", wounds=5), field.man("s_wall", wounds=4), field.man("s_wall")
    seat.give(orders.send, ids([dead, hurt]), "stable")
    assert [man.section for man in (dead, hurt, bearer)] == ["s_wall", "stable", "stable"]


def test_an_order_that_comes_to_nothing_says_why(field, seat):
    moved, lying = field.man("w_wall", moved=True), field.man("e_wall", wounds=4)
    free = field.man("courtyard")
    field.state.blazes["stable"] = Blaze.ABLAZE
    field.french("e_shed", 10)
    assert seat.refused(orders.send, [moved.id], "courtyard") == "CA-15"
    assert seat.refused(orders.send, [lying.id], "courtyard") == "CA-32"
    assert seat.refused(orders.send, [free.id], "courtyard") == "CA-15"
    assert seat.refused(orders.send, [free.id], "stable") == "CA-37"
    assert seat.refused(orders.send, [free.id], "e_shed") == "CA-5"
    assert seat.refused(orders.fall_back_with_wounded, [moved.id]) == "CA-15"
    assert seat.refused(orders.bring_in, 44) == "CA-33"
    assert seat.refused(orders.tend_wounded) == "CA-34"


def test_falling_back_takes_the_worst_hurt_to_the_hospital(field, seat):
    field.state.hospital = "stable"
    bearers = field.french("w_wall", 2)
    officer, three, four = field.man("w_wall", "Vilain", wounds=5), *(field.man("w_wall", wounds=n) for n in (3, 4))
    three.serious_turn = four.serious_turn = 2
    seat.give(orders.fall_back_with_wounded, ids(bearers))
    next_turn(seat)
    assert places([*bearers, three, four]) == {"stable"}
    assert (officer.section, seat.orders.errands) == ("w_wall", ())


@pytest.mark.parametrize("trouble", ["taken", "full", "cut off"])
def test_with_the_hospital_out_of_use_they_make_for_the_nearest_shelter(field, seat, trouble):
    field.state.hospital = "stable"
    men = [field.man("w_wall"), field.man("w_wall", wounds=3)]
    if trouble == "full":
        field.french("stable", 14)
    else:
        field.mexicans("stable" if trouble == "taken" else "courtyard", 5)
    seat.give(orders.fall_back_with_wounded, ids(men))
    assert places(men) == {"w_shed"}


def test_the_nearest_man_fetches_an_officers_body_under_cover(field, seat):
    body = field.man("e_wall", "Danjou", wounds=5, fate_turn=2)
    near, far = field.man("courtyard"), field.man("w_shed")
    seat.give(orders.bring_in, body.id)
    assert seat.refused(orders.bring_in, body.id) == "CA-32"
    next_turn(seat)
    assert (body.section, near.section, far.section, seat.orders.errands) == ("e_shed", "e_shed", "w_shed", ())
    assert seat.refused(orders.bring_in, body.id) == "CA-32"


def test_a_lightly_wounded_man_brings_himself_in(field, seat):
    field.state.hospital = "stable"
    man, comrade = field.man("s_wall", wounds=1), field.man("s_wall")
    seat.give(orders.bring_in, man.id)
    assert (man.section, comrade.section) == ("stable", "s_wall")


def test_a_bearer_waits_for_a_man_who_has_been_moved_this_turn(field, seat):
    field.state.hospital = "stable"
    hurt, bearer = field.man("s_wall", wounds=3, carried=True), field.man("s_wall")
    assert seat.give(orders.bring_in, hurt.id).commands == []
    next_turn(seat)
    assert places([hurt, bearer]) == {"stable"}


def test_nobody_is_picked_for_an_errand_who_would_abandon_a_comrade(field, seat):
    body = field.man("courtyard", "Danjou", wounds=5, fate_turn=2)
    guard, far = field.man("w_wall"), field.man("upper_floor")
    field.man("w_wall", wounds=4)
    seat.give(orders.bring_in, body.id)
    assert (guard.section, far.section, field.state.wronged) == ("w_wall", "ground_floor", [])


def test_an_errand_ends_when_its_man_is_taken(field, seat):
    hurt, bearer = field.man("e_wall", wounds=4, serious_turn=2), field.man("w_wall")
    seat.give(orders.bring_in, hurt.id)
    field.mexicans("e_wall", 3)
    next_turn(seat)
    assert (hurt.prisoner, bearer.section, seat.orders.errands) == (True, "courtyard", ())


def test_tending_sends_one_orderly_for_four_patients_and_no_more(field, seat):
    field.state.hospital = "stable"
    field.french("stable", 5, wounds=3)
    scratched, men = field.man("courtyard", wounds=1), field.french("w_wall", 4)
    seat.give(orders.tend_wounded)
    assert seat.give(orders.tend_wounded).commands == []
    next_turn(seat)
    assert sorted(man.section for man in men) == ["stable", "stable", "w_wall", "w_wall"]
    assert scratched.section == "courtyard"
    assert seat.orders.fire_order("stable").discipline is Discipline.OWN_SECTION


def test_nobody_is_sent_to_tend_in_a_hospital_that_is_taken(field, seat):
    field.state.hospital = "stable"
    field.man("courtyard")
    field.mexicans("stable", 2)
    assert seat.refused(orders.tend_wounded) == "CA-34"


def test_two_men_are_found_to_beat_at_flames_heroes_last(field):
    field.state.blazes["roof"] = Blaze.ALIGHT
    field.man("upper_floor", "Berg")
    assert orders.beat_flames(field.view("french_move"), "roof") is None
    men = field.french("upper_floor", 2)
    order = orders.beat_flames(field.view("french_move"), "roof")
    assert order == BeatFlames(ids(men), "roof")
    field.play(order, dice=[1])
    assert orders.beat_flames(field.view("french_move"), "roof") is None


def test_a_sortie_takes_the_way_with_no_obstacle(field, seat):
    men = field.french("w_wall", 4)
    field.mexicans("w_face", 5)
    field.state.barricades, field.state.breaches = ["west_gate"], ["w_climb/breach"]
    seat.give(orders.send, ids(men), "w_face")
    assert {man.crossing for man in men} == {"w_climb/breach"}


def test_a_lightly_wounded_man_whose_squad_has_moved_is_carried_and_then_walks_on(field, seat):
    hurt, bearer = field.man("w_wall", wounds=2), field.man("w_wall", "Tonel")
    field.state.early_squads = [0]
    seat.give(orders.send, ids([hurt, bearer]), "stable")
    assert (places([hurt, bearer]), hurt.carried) == ({"courtyard"}, True)
    next_turn(seat)
    assert (places([hurt, bearer]), hurt.carried) == ({"stable"}, False)


def test_a_charge_does_not_wait_for_a_lightly_wounded_man(field, seat):
    hurt, other = field.man("w_wall", wounds=2), field.man("w_wall", "Tonel")
    field.state.early_squads = [0]
    field.mexicans("courtyard", 1)
    seat.give(orders.send, ids([hurt, other]), "courtyard")
    assert (hurt.section, other.section) == ("w_wall", "courtyard")


def test_the_men_named_are_the_first_to_beat_at_flames(field):
    upstairs, below = field.french("upper_floor", 3), field.french("ground_floor", 2)
    field.state.blazes["upper_floor"] = Blaze.ALIGHT
    view = field.view("french_move")
    assert orders.beat_flames(view, "upper_floor").men == ids(upstairs[:2])
    assert orders.beat_flames(view, "upper_floor", ids(upstairs[2:])).men == (upstairs[2].id, upstairs[0].id)
    assert orders.beat_flames(view, "upper_floor", ids(below)).men == ids(below)
