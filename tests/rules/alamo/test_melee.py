"""Who fights, how they are matched, and who falls."""

import pytest

from game.rules.alamo import commands as c
from game.rules.alamo import fights, melee, touch
from game.rules.alamo.state import climber_id, column_id, unit_of
from tests.rules.alamo.field import EAST, SOUTH, WEST, Field

WIN, LOSE = [6, 1], [1, 6]
RING = [(11, 15), (9, 15), (10, 16), (10, 14)]  # each touches a man at 10,15


def plaza(**settings):
    """With a man of each side far off, so that neither the wave nor the battle ends."""
    field = Field(**settings)
    field.texan(28, 22, "Gunner")
    field.mexican(25, 9.8)
    return field


def sizes(field):
    return [(len(fight.texans), len(fight.mexicans)) for fight in fights.find_fights(field.state)]


def join(*men, fight=0):
    return c.Join(tuple((man, fight) for man in men))


def allot(*parties):
    return c.Allot(tuple(c.Party(0, *party) for party in parties))


def alive(field, *figures):
    return [figure in field.state.texans or figure in field.state.loose for figure in figures]


@pytest.mark.rule("AL-31")
def test_each_chain_of_touching_enemies_is_one_fight():
    field = Field()
    field.texans((8, 10), (10, 10), (10, 20), (10, 21))
    field.mexicans((9, 10), (11, 10), (12, 10), (11, 20), (12.1, 21))
    assert sizes(field) == [(2, 2), (1, 1)]


@pytest.mark.rule("AL-31")
def test_any_number_of_unengaged_texans_join_from_four_inches_without_moving():
    field = plaza()
    engaged, other = field.texan(10, 15), field.texan(10, 12)
    field.mexicans((11, 15), (11, 12))
    helpers = field.texans((11, 19.75), (9, 16), (10, 17), (11, 17), (12, 17))
    too_far = field.texan(6.24, 15)
    field.begin("melee")
    for order in (join(too_far), join(other), join(helpers[0], fight=1), join(helpers[0], fight=9)):
        assert field.refusal(order) == "AL-31"
    assert field.refusal(c.Join(((helpers[1], 0), (helpers[1], 1)))) == "AL-31"
    field.play(join(*helpers), dice=WIN + WIN)
    assert {engaged, other, *helpers} == field.state.fought
    assert field.where(helpers[0]) == (11, 19.75)


@pytest.mark.rule("AL-31")
def test_a_lone_climber_fights_if_touched_or_opposed():
    field = plaza()
    man, unit = field.texan(3, 8), unit_of(field.climber(0, 7))
    assert field.begin("melee").play(join()).state.fought == set()
    field.begin("melee").play(join(man), dice=WIN)
    assert (field.unit(unit).climber, field.unit(unit).men) == (False, 27)
    field = Field()
    field.texans((0.5, 6.6), (0.5, 7.4))
    field.climber(0, 7)
    assert sizes(field) == [(2, 1)]


@pytest.mark.rule("AL-31")
@pytest.mark.parametrize(
    ("head", "texan"), [((0, 16.5), (0.5, 15.5)), ((19, 28.5), (17.8, 28.5))], ids=["low wall", "palisade"]
)
@pytest.mark.parametrize(("men", "fighting"), [(28, 4), (3, 3)])
def test_one_touch_over_a_low_barrier_brings_in_the_whole_front_rank(head, texan, men, fighting):
    field = Field()
    field.texan(*texan)
    field.column(*head, men)
    assert sizes(field) == [(1, fighting)]


@pytest.mark.rule("AL-31")
@pytest.mark.parametrize(
    ("head", "texan", "loose", "limit"),
    [
        ((11.5, 0), (11.5, 0.5), [(10.7, 0.9), (12.3, 0.9)], 4),
        ((9.5, 30), (9.5, 29.5), [(8.7, 29.1), (10.3, 29.1)], 4),
        ((0, 21.75), (0.5, 21.75), [(1.49, 21.75)], 2),
    ],
    ids=["breach", "main gate", "small gate"],
)
def test_a_gap_limits_its_column_and_loose_men_together_and_the_nearest_fight(head, texan, loose, limit):
    field = Field()
    field.state.open_gates = "main_gate_leaves", "small_gate_leaves"
    field.texan(*texan)
    unit, men = field.column(*head), field.mexicans(*loose)
    (fight,) = fights.find_fights(field.state)
    assert set(fight.mexicans) == {column_id(unit, 1), column_id(unit, 2), *men[: limit - 2]}


@pytest.mark.rule("AL-31", "AL-3")
def test_nobody_fights_through_a_shut_gate():
    field = Field()
    field.texan(9.5, 29.5)
    field.column(9.5, 30, group=SOUTH)
    assert sizes(field) == []


@pytest.mark.rule("AL-31")
def test_two_fight_in_the_chapel_door_and_a_texan_who_touches_only_a_third_is_free():
    field = Field()
    _, spare = field.texans((23.2, 23.5), (21.15, 23.5))
    field.mexicans((22.55, 23.13), (22.55, 23.87))
    third = field.mexican(21.85, 22.9 + 0.6)
    field.state.put(field.state.loose[third]._replace(x=2205))
    assert sizes(field) == [(1, 2)]
    assert spare in fights.may_join(field.begin("melee").state, "texans")


@pytest.mark.rule("AL-31")
def test_in_the_open_all_who_touch_fight():
    field = Field()
    field.texan(10, 15)
    field.mexicans((11, 15), (10.5, 15.85), (9.5, 15.85), (9, 15), (9.5, 14.15), (10.5, 14.15))
    assert sizes(field) == [(1, 6)]


@pytest.mark.rule("AL-31")
def test_the_standing_order_sends_the_nearest_up_to_two_to_one_and_no_hero_alone():
    field = plaza()
    field.texan(10, 15), field.mexican(11, 15), field.climber(0, 7)
    _, nearest = field.texans((11, 18), (11, 17))
    field.texan(3, 8, "Bowie")
    assert fights.default_joins(field.begin("melee").state, "texans") == join(nearest)


@pytest.mark.rule("AL-32")
@pytest.mark.parametrize(
    ("name", "friends", "mexicans", "bonus"),
    [
        ("Rifleman", 0, 1, 1),
        ("Sharpshooter", 0, 1, 1),
        ("Rifleman", 1, 1, 2),
        ("Rifleman", 3, 1, 2),
        ("Rifleman", 0, 2, 0),
        ("Rifleman", 0, 4, 0),
        ("Bowie", 0, 1, 2),
        ("Crockett", 0, 1, 2),
        ("Bowie", 0, 2, 1),
    ],
)
def test_the_higher_total_kills_one_enemy_and_a_tie_is_rolled_again(name, friends, mexicans, bonus):
    tie = [2, 2 + bonus]
    for last, losses in (([3, 2 + bonus], (0, 1)), ([2, 3 + bonus], (1, 0))):
        field = plaza()
        field.texan(10, 15, name)
        field.texans(*[(11, 16), (12, 15), (11, 14)][:friends])
        field.mexicans(*RING[:mexicans])
        field.begin("melee", tie + tie + last)
        assert (2 + friends - len(field.state.texans), 1 + mexicans - len(field.state.loose)) == losses


def in_company(*names, **settings):
    """These Texans all touch one Mexican."""
    field = plaza(**settings)
    field.mexican(10, 15)
    return field, [field.texan(*place, name) for place, name in zip(RING, names, strict=False)]


@pytest.mark.rule("AL-32")
def test_a_hero_in_company_falls_only_if_he_leads():
    field, (hero, man) = in_company("Bowie", "Rifleman")
    field.begin("melee").play(c.Allot(()), dice=[1, 4])
    assert alive(field, hero, man) == [True, False]
    field, (hero, man) = in_company("Bowie", "Rifleman")
    field.begin("melee").play(allot(((hero, man), hero)), dice=[1, 4, 1, 5])
    assert alive(field, hero, man) == [False, True]


@pytest.mark.rule("AL-32")
def test_among_heroes_one_must_lead_and_only_one_bonus_counts():
    field, (bowie, travis) = in_company("Bowie", "Travis")
    assert field.begin("melee").refusal(allot(((bowie, travis), None))) == "AL-32"
    field.play(allot(((bowie, travis), travis)), dice=[1, 5])
    assert alive(field, bowie, travis) == [True, False]


@pytest.mark.rule("AL-32")
@pytest.mark.parametrize(("lot", "left"), [(1, [False, True, True]), (2, [True, True, False])])
def test_by_lot_the_leader_shares_his_risk_with_all_but_other_heroes(lot, left):
    field, men = in_company("Bowie", "Travis", "Rifleman", hero_risk="by_lot")
    field.begin("melee").play(allot((tuple(men), men[0])), dice=[*LOSE, lot])
    assert alive(field, *men) == left


@pytest.mark.rule("AL-32")
def test_the_owner_picks_a_loss_who_is_not_a_hero():
    for pick in (1, 2):
        field, men = in_company("Bowie", "Rifleman", "Sharpshooter", casualty_choice="ask")
        field.begin("melee").play(c.Allot(()), dice=LOSE)
        assert field.refusal(c.Lose((men[0],))) == "AL-32"
        assert alive(field.play(c.Lose((men[pick],))), *men) == [place != pick for place in range(3)]


@pytest.mark.rule("AL-32")
def test_the_mexicans_pick_their_own_loss_and_the_winner_stays_where_he_is():
    for pick in (0, 1):
        field = plaza(casualty_choice="ask")
        man, mexicans = field.texan(10, 15), field.mexicans(*RING[:2])
        assert field.begin("melee", WIN).seat == "mexicans"
        assert alive(field.play(c.Lose((mexicans[pick],))), *mexicans) == [pick != 0, pick != 1]
        assert field.where(man) == (10, 15)


@pytest.mark.rule("AL-32")
def test_by_standing_order_the_man_on_the_ladder_is_lost_last():
    field = plaza()
    field.texan(0.5, 7)
    unit, loose = unit_of(field.climber(0, 7)), field.mexican(1.5, 7)
    field.begin("melee", WIN)
    assert alive(field, loose) == [False] and field.state.fought >= {climber_id(unit)}


def four_against_two(commands=(EAST,) * 4, **settings):
    field = plaza(**settings)
    places = (9, 15), (11, 15), (13, 15), (10, 16)
    men = [field.texan(*place, command=command) for place, command in zip(places, commands, strict=True)]
    field.mexicans((10, 15), (12, 15))
    return field.begin("melee"), men


@pytest.mark.rule("AL-32")
def test_the_larger_side_allots_its_extra_men_as_it_likes():
    field, men = four_against_two()
    field.play(allot((tuple(men[:3]),), (tuple(men[3:]),)), dice=[1, 2, 1, 3])  # a win at +2, and a loss at +1
    assert alive(field, *men) == [True, True, True, False]
    assert len(field.state.loose) == 2


@pytest.mark.rule("AL-32")
def test_every_man_is_in_exactly_one_of_as_many_melees_as_the_smaller_side_has_men():
    field, (a, b, d, e) = four_against_two()
    for order in (
        allot(((a, b, d, e),)),
        allot(((a, b),), ((d,),), ((e,),)),
        allot(((a, b, d, e),), ((),)),
        allot(((a, b),), ((d,),)),
        allot(((a, b),), ((b, d, e),)),
        allot(((a, b), a), ((d, e),)),
        c.Allot((c.Party(3, (a,)),)),
    ):
        assert field.refusal(order) == "AL-32"


@pytest.mark.rule("AL-32", "AL-10")
@pytest.mark.parametrize(
    ("commands", "seat"), [((WEST,) * 4, "texans.west"), ((WEST, WEST, WEST, EAST), "texans.north")]
)
def test_the_north_seat_allots_a_fight_that_spans_commands(commands, seat):
    assert four_against_two(commands, texan_seats="4")[0].seat == seat


@pytest.mark.rule("AL-32")
def test_the_texans_allot_first_and_the_mexicans_spread_evenly_on_heroes_first():
    field, _ = in_company("Bowie", "Rifleman")
    _, hero = field.texan(10, 8), field.texan(12, 8, "Travis")
    one, two, three = field.mexicans((9, 8), (11, 8), (13, 8))
    assert field.begin("melee").seat == "texans"
    assert field.play(c.Allot(())).seat == "mexicans"
    (number,) = melee.open_fights(field.state, "mexicans")
    melees = field.state.fights[number].melees
    assert {each.leader: len(each.mexicans) for each in melees} == {hero: 2, None: 1}
    parties = tuple(c.Party(number, (three,) if each.leader is not None else (one, two)) for each in melees)
    field.play(c.Allot(parties), dice=WIN * 3)
    assert alive(field, three) == [False]


@pytest.mark.rule("AL-32", "AL-23")
def test_a_column_closes_up_and_only_those_who_fought_are_marked():
    field = Field()
    man, unit = field.texan(0.5, 16.5), field.column(0, 16.5)
    field.begin("melee", WIN)
    assert (field.unit(unit).men, field.unit(unit).head) == (27, (0, 1650))
    assert field.state.fought == {man, *(column_id(unit, place) for place in range(3))}
    assert sizes(field) == [(1, 4)]


@pytest.mark.rule("AL-30", "AL-32")
def test_the_fallen_are_counted_and_lie_in_heaps_where_they_fell():
    field = plaza()
    field.texans((10.5, 14.5), (10.5, 15.9), (4.5, 10)), field.mexicans((11.4, 14.5), (11.4, 15.9), (4.5, 11))
    field.begin("melee", WIN + LOSE + WIN)
    assert field.state.fallen == {"fallen:5,7": (1140, 1450, 1, 1), "fallen:2,5": (450, 1100, 0, 1)}
    assert field.state.mexicans_lost == 2


@pytest.mark.rule("AL-23", "AL-32")
def test_only_the_living_are_marked_as_having_fought_and_nothing_is_left_of_the_fights():
    field = plaza()
    winner, _ = field.texans((0.5, 7), (10, 15))
    _, mexican = field.climber(0, 7), field.mexican(11, 15)
    state = field.begin("melee", WIN + LOSE).state
    assert (state.fought, state.fights, state.picks) == ({winner, mexican}, (), ())


@pytest.mark.rule("AL-32")
def test_nobody_is_asked_to_share_out_equal_numbers():
    field = plaza()
    field.texan(10, 15, "Bowie"), field.texan(12, 15), field.mexicans((11, 15), (13, 15))
    assert field.begin("melee", WIN + WIN).step is None


@pytest.mark.rule("AL-32")
def test_a_seat_shares_out_one_fight_and_leaves_another_as_it_is_matched():
    field = Field()
    men = field.texans((9, 10), (11, 10), (13, 10), (9, 15), (11, 15), (13, 15))
    field.mexicans((10, 10), (12, 10), (10, 15), (12, 15))
    field.begin("melee").play(c.Allot((c.Party(1, men[3:4]), c.Party(1, men[4:]))), dice=WIN * 4)
    assert [each["texans"] for each in field.facts("melee")] == ["5,7", "6", "8", "9,10"]


@pytest.mark.rule("AL-32")
def test_the_mexicans_fight_as_they_have_shared_themselves_out():
    field = Field()
    field.texans((10, 15), (12, 15))
    west, middle, east = field.mexicans((9, 15), (11, 15), (13, 15))
    field.begin("melee").play(allot(((east,),), ((west, middle),)), dice=WIN * 2)
    assert [each["mexicans"] for each in field.facts("melee")] == [f"{east}", f"{west},{middle}"]


@pytest.mark.rule("AL-31")
def test_no_more_than_four_of_a_column_fight_however_many_touch_it():
    field = Field()
    field.texans((0.5, 15.4), (0.5, 17.6))
    unit = field.column(0, 16.5)
    assert [fight.mexicans for fight in fights.find_fights(field.state)] == [
        tuple(column_id(unit, place) for place in range(4))
    ]


@pytest.mark.rule("AL-31")
def test_a_column_is_at_the_gap_before_its_head_and_a_climber_at_none():
    field = Field()
    breach, wall, climber = field.column(11.5, 0), field.column(0, 16.5), field.climber(5, 0)
    men = column_id(breach, 0), column_id(wall, 0), climber, *field.mexicans((1, 21.75), (10, 15))
    assert [(touch.gap_of(field.state, man) or [None])[-1] for man in men] == [4, None, None, 2, None]
