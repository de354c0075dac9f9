"""Edges of the rules, and what the log says of them."""

import pytest

from game.engine.match import Match
from game.rules.silver_train import counting, movement, ranks, setup, shots, sight, walking
from game.rules.silver_train.commands import Detach, Merge
from game.rules.silver_train.state import RAIDERS, SPANISH, Aim, Fate, Figure, Trigger
from game.rules.silver_train.watching import Watch
from tests.rules.silver_train.field import (
    FILE,
    LINE,
    RIVER,
    ROAD,
    Field,
    at,
    charge,
    fire,
    move,
    raiders,
    shipped,
    spanish,
    string,
)


@pytest.mark.rule("ST-3", "ST-4")
def test_each_side_is_asked_for_its_own_set_up():
    prompts = {decision.seat: decision.prompt for decision in Match(shipped().rules, 0).decisions}
    assert "order of march" in prompts[SPANISH] and "ambush" in prompts[RAIDERS]


@pytest.mark.rule("ST-9")
def test_the_mules_die_has_ten_sides_and_their_leader_keeps_them_to_twelve_inches():
    f = Field(train=string(10, 12))
    assert movement.pace_check(f.state, SPANISH).odds().keys() == {f'{inches}"' for inches in range(7, 17)}
    assert movement.pace_check(f.state, SPANISH).sides == 10
    f.moving(move(f.train, (30, 12)), spanish_mules=[10])
    assert f.logged("pace")[0].note == '16", but their leaders make only 12"'


@pytest.mark.rule("ST-10")
@pytest.mark.parametrize(("formation", "depths"), [(FILE, 2), (LINE, 1)])
def test_men_who_lead_mules_go_two_abreast_in_file_and_all_abreast_in_line(formation, depths):
    f = Field(a=spanish("muleteer", (10, 11), (10, 12), (10, 13), mules=((8, 11), (8, 12), (8, 13))))
    for man, mule in enumerate(f.loads[:3], f.a):
        f.mark(mule, holder=man)
    places = ranks.places(f.state, f.a, formation)
    assert len({places[man].depth for man in range(f.a, f.a + 3)}) == depths


@pytest.mark.rule("ST-10")
def test_a_group_that_arrives_forms_up_behind_its_head_on_its_new_facing_as_was_foreseen():
    f = Field(a=spanish("musketeer", (10, 11.5), (10, 12.5), (9, 12)))
    order = move(f.a, (14, 12), facing=18)
    foreseen = [each.at for each in walking.foresee(f.state, order, 0)[0]]
    assert f.moving(order).near(f.a + 2, (15, 12))
    assert foreseen == [f.figure(man).at for man in range(f.a, f.a + 3)]


@pytest.mark.rule("ST-11")
def test_a_group_that_has_charged_faces_as_its_first_man_does():
    f = Field(a=spanish("swordsman", (20, 11), (23, 13)), b=raiders("spearman", (23, 11)))
    f.moving(charge(f.a, f.b))
    assert f.state.groups[f.a].facing == f.figure(f.a).facing != f.figure(f.a + 1).facing


@pytest.mark.rule("ST-15")
def test_bells_are_told_of_once_when_they_come_within_earshot():
    f = Field(train=string(10, 12), b=raiders("seaman", (28, 24)))
    for x in 19, 22:
        f.moving(move(f.train, (x, 12)))
        assert len(f.logged("bells", RAIDERS)) == 1


@pytest.mark.rule("ST-16")
def test_two_friends_mask_a_slanting_shot():
    f = Field(
        a=spanish("musketeer", (20, 16)), b=spanish("swordsman", (21, 17), (22, 18)), c=raiders("seaman", (23, 19))
    )
    assert f.firing(fire(f.a)).shots == {}


@pytest.mark.rule("ST-18")
def test_the_log_says_when_a_man_fires_at_his_attacker():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (11, 12), moved=True))
    assert "who is upon him" in f.firing().logged("fire")[0].text


@pytest.mark.rule("ST-20")
def test_one_die_of_six_sides_says_how_the_hits_are_counted_off():
    check, ordinals = counting.check(SPANISH), ("", " 2nd", " 3rd", " 4th", " 5th", " 6th")
    assert [check.outcome(face) for face in check.faces] == [f"every{each} figure" for each in ordinals]


@pytest.mark.rule("ST-21")
def test_a_lone_rider_whose_horse_is_killed_goes_on_foot():
    f = Field(a=spanish("lancer", (10, 12)), b=raiders("archer", (15, 12)))
    f.mark(f.a, wounds=1).firing(fire(f.b, aim=Aim.RIDER), raiders_fire=[1], spanish_saddle=[5])
    assert (f.figure(f.a).mounted, f.dead) == (False, [])


@pytest.mark.rule("ST-23")
def test_each_further_man_is_worth_one_and_a_lone_man_nothing():
    f = Field(a=spanish("muleteer", (10, 12), (12, 12)), b=raiders("muleteer", (11, 12)))
    roll = next(event.roll for event in f.only("melee").events if event.roll)
    assert [(each.value, each.reason) for each in roll.modifiers] == [(1, "Spanish: 1 more in the fight")]


@pytest.mark.rule("ST-13")
def test_a_side_is_told_of_an_enemy_who_comes_into_sight():
    f = Field(a=spanish("musketeer", (20, 16)), b=raiders("spearman", (30, 16)))
    assert len(f.moving(move(f.b, (25, 16))).logged("sighted", SPANISH)) == 1


@pytest.mark.rule("ST-18")
def test_a_man_who_has_run_into_an_old_melee_shoots_at_nobody_else():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (11, 12)), c=raiders("seaman", (10, 13.5)))
    assert f.grappling().mark(f.a, contact=f.state.turn).firing().shots == {}


@pytest.mark.rule("ST-15")
def test_firing_betrays_a_man_only_to_the_enemy():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (15, 12)))
    f.firing(fire(f.a))
    assert [f.sees(side, f.a) for side in (RAIDERS, SPANISH)] == [True, False]


@pytest.mark.rule("ST-15")
def test_bells_that_pass_out_of_earshot_are_remembered_where_they_were_last_heard():
    f = Field(train=string(10, 12), b=raiders("seaman", (2, 24)))
    f.moving(move(f.train, (22, 12)))
    known = f.state.knows[RAIDERS]
    assert not known.heard
    assert known.figures[f.loads[0]].at == pytest.approx(at(15.4, 12), abs=100)


@pytest.mark.rule("ST-20")
def test_hits_on_a_lone_man_are_not_counted_off():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (15, 12)))
    assert f.firing(fire(f.a), spanish_fire=[1, 3]).logged("count")[0].text.startswith("Only one figure")


@pytest.mark.rule("ST-3")
def test_a_man_on_the_west_edge_is_no_longer_waiting():
    forest = Field().terms.forest
    assert [forest.whereabouts(at(x, 12)).split()[0] for x in (-0.01, 0)] == ["waiting", "on"]


@pytest.mark.rule("ST-28")
def test_a_forfeit_is_told():
    f = Field(train=string(2, 12), turn=8).ending()
    assert [event.text for event in f.logged("silver")] == ["The Spanish forfeit 1 load that never set out."]


@pytest.mark.rule("ST-27")
def test_the_tail_of_a_file_follows_its_head_off_the_table():
    f = Field(a=spanish("musketeer", *((70 - rank, y) for rank in range(4) for y in (11.5, 12.5))))
    f.moving(move(f.a, (71.5, 12), (72, 12)))
    assert {f.figure(man).fate for man in range(f.a, f.a + 8)} == {Fate.GONE}


@pytest.mark.rule("ST-5")
def test_a_detachment_is_lettered_by_its_first_mans_place_in_his_company():
    f = Field(a=spanish("musketeer", (10, 12)), b=spanish("musketeer", (20, 12), (21, 12), (22, 12)))
    assert f.terms.name(f.b + 2) == "b, party C"


@pytest.mark.rule("ST-16")
@pytest.mark.parametrize(
    ("friend", "masked"),
    [
        ((30, 40), True),
        ((-2, 64), True),
        ((-3, 64), False),
        ((62, 16), True),
        ((63, 16), False),
        ((0, 0), False),
        ((1, 0), True),
        ((300, 400), False),
        ((299, 400), True),
    ],
)
def test_a_friend_is_in_the_way_within_four_tenths_of_an_inch_of_the_line_and_between_its_ends(friend, masked):
    rider = Figure(1, 1000 + friend[0], 2000 + friend[1], mounted=True)
    assert shots.is_masked(Figure(0, 1000, 2000), (1300, 2400), [rider]) == masked


@pytest.mark.rule("ST-13", "ST-16")
@pytest.mark.parametrize(
    ("place", "why"),
    [
        ((20, 14), None),
        ((14, 14), None),
        ((13.99, 14), ('behind more than 6" of jungle', "ST-13")),
        ((8, 14), ('behind more than 6" of jungle', "ST-13")),
        ((7.99, 14), ("beyond the musket's 12\"", "ST-16")),
        ((20, 10), ("across the royal road", "ST-16")),
        ((23, 14), ("masked by friends", "ST-16")),
    ],
)
def test_what_stands_in_the_way_of_a_shot_is_said_with_its_rule(place, why):
    f = Field(a=spanish("musketeer", (20, 14)), horse=spanish("lancer", (21, 14)), b=raiders("seaman", place))
    assert shots.why_not(f.state, f.figure(f.a), f.figure(f.b)) == why
    assert bool(shots.fields_of_fire(f.state, [f.figure(f.a)], [f.figure(f.b)])) == (why is None)


@pytest.mark.rule("ST-30")
def test_each_kind_of_target():
    f = Field(a=spanish("ensign scout lancer", (10, 12), (12, 12), (14, 12)), train=string(20, 12))
    figures = [f.figure(each) for each in (f.a, f.a + 1, f.a + 2, f.train, f.loads[0])]

    def which(kind):
        return [at for at, each in enumerate(figures) if shots.is_a(f.state, each, kind)]

    assert list(map(which, Aim)) == [[0], [3], [1], [2], [4], []]
    assert list(map(which, Trigger)) == [[0, 1, 2, 3, 4], [4], [0]]


@pytest.mark.rule("ST-30")
@pytest.mark.parametrize(
    ("trigger", "hidden", "fired"),
    [(Trigger.MULE, True, 1), (Trigger.OFFICER, True, 3), (Trigger.MULE, False, 3), (None, True, 2)],
)
def test_all_in_ambush_fire_together_once_one_has_its_trigger_or_is_found(trigger, hidden, fired):
    f = Field(
        a=spanish("ensign", (20, 12)),
        b=raiders("musketeer", (18, 16), hidden=hidden),
        c=raiders("musketeer", (20, 16), hidden=True),
        d=raiders("musketeer", (22, 16)),
    )
    assert len(f.firing(fire(f.b, trigger=trigger), fire(f.c, trigger=Trigger.MULE), fire(f.d)).shots) == fired


@pytest.mark.rule("ST-19")
def test_a_bow_looks_in_the_group_that_is_named_and_a_mule_is_of_its_leaders_group():
    f = Field(first=string(20, 12), far=string(26, 12), b=raiders("archer", (19, 15)))
    assert f.firing(fire(f.b, aim=Aim.MULE, target=f.far)).shots == {f.b: f.loads[3]}


@pytest.mark.rule("ST-20")
@pytest.mark.parametrize(("facing", "order"), [(0, [0, 1, 2]), (12, [2, 0, 1]), (9, [2, 1, 0]), (21, [0, 1, 2])])
def test_the_count_is_from_the_front_whichever_way_the_column_faces(facing, order):
    area = [Figure(0, 1000, 2000), Figure(1, 1040, 2050), Figure(2, 1040, 2130)]
    assert [each.id for each in counting.in_order(area, facing, (0, 0))] == order


@pytest.mark.rule("ST-14")
def test_a_group_that_is_spotted_in_passing_is_marked_where_each_man_last_was_within_six_inches():
    f = Field(a=spanish("musketeer", (20, 16)), b=raiders("bowman", (24, 17), (24, 18), hidden=True))
    f.moving(move(f.b, (30, 17.5)), spanish_spotting=[1])
    marks = f.state.knows[SPANISH].figures
    assert [marks[each].at for each in (f.b, f.b + 1)] == [at(25.75, 17), at(25.5, 18)]


@pytest.mark.rule("ST-15")
def test_a_bell_does_not_tell_of_a_wound_that_was_not_seen_nor_hide_one_that_was():
    f = Field(train=string(20, 12), b=raiders("seaman", (20, 24)))
    sight.remember(f.state, RAIDERS, [f.figure(f.loads[0])._replace(wounds=1)])
    sight.look(f.mark(f.loads[1], wounds=1).state)
    assert [f.view(RAIDERS).figures[each].wounds for each in f.loads[:2]] == [1, 0]
    assert f.state.knows[RAIDERS].when == dict.fromkeys(f.loads[:2], 3)


@pytest.mark.rule("ST-15")
def test_a_load_that_is_carried_is_seen_with_its_bearer_and_rings_no_bell():
    for y, seen in (16, True), (24, False):
        f = Field(a=spanish("musketeer", (20, 12)), b=raiders("seaman", (20, y), laden=True))
        assert (f.state.knows[SPANISH].seen, f.state.knows[SPANISH].heard) == ((f.b, f.loads[0]) * seen, ())


@pytest.mark.rule("ST-15")
def test_a_view_has_no_word_of_where_silver_left_or_whose_the_dead_were():
    f = Field(train=string(70, 12), b=raiders("seaman", (20, 24)))
    f.mark(f.b, fate=Fate.DEAD).state.disband_empty_groups()
    figures = f.moving(move(f.train, (72, 12))).view(SPANISH).figures
    assert figures[f.loads[0]] == Figure(f.loads[0], 0, 0, fate=Fate.DELIVERED)
    assert figures[f.b] == Figure(f.b, *at(20, 24), fate=Fate.DEAD)


@pytest.mark.rule("ST-21")
def test_a_dead_rider_is_out_of_contact_and_one_who_is_unhorsed_has_no_wound():
    f = Field(a=spanish("lancer", (10, 12), (20, 12)), b=raiders("spearman", (11, 12), (21, 12)))
    f.mark(f.a + 1, wounds=1).only("melee", open=[1, 10, 1, 10], spanish_saddle=[6, 1])
    assert [(each.fate, each.mounted, each.contact, each.wounds) for each in map(f.figure, (f.a, f.a + 1))] == [
        (Fate.DEAD, False, 0, 0),
        (Fate.AFOOT, False, 3, 0),
    ]
    assert (f.figure(f.b).contact, f.sees(RAIDERS, f.a)) == (0, False)


@pytest.mark.rule("ST-5")
def test_groups_stay_in_the_order_of_their_numbers_and_a_detachment_stands_as_its_parent_did():
    f = Field(a=raiders("seaman", (20, 17), (21, 17), facing=3, formation=LINE, hidden=True))
    groups = f.do(RAIDERS, Detach((f.a + 1,))).state.groups
    assert (list(groups), groups[f.a + 1]) == (sorted(groups), (f.a + 1, 3, LINE, True))


@pytest.mark.rule("ST-3", "ST-5")
def test_a_merged_group_keeps_its_hosts_formation_unless_some_are_waiting():
    for x, formation in (0, LINE), (-1, FILE):
        f = Field(a=spanish("scout", (1, 12), formation=LINE), b=spanish("scout", (x, 12)))
        assert f.do(SPANISH, Merge(f.b, f.a)).state.groups[f.a].formation is formation
    f = Field(a=spanish("scout", (-1, 12), (0, 35)), b=spanish("scout", (-1, 36)))
    assert (f.refusal(Merge(f.b, f.a)), f.refusal(Merge(f.a, f.last_raider))) == ("ST-3", "ST-8")


@pytest.mark.rule("ST-6")
def test_each_phase_shows_on_the_clock():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (11, 12), moved=True), loose=[(1, 1)]).turn()
    clocks = [event.changes.get(SPANISH, {}).get("clock") for event in f.events]
    assert [clock.phase for clock in clocks if clock] == ["movement", "fire", "melee", "silver", "orders"]


@pytest.mark.rule("ST-15")
def test_secrets_are_kept_until_the_ambush_is_over():
    f = Field(turn=20)
    assert f.rules.keeps_secrets(f.state)
    assert not f.rules.keeps_secrets(f.ending().state)


@pytest.mark.rule("ST-14")
@pytest.mark.parametrize(
    ("far", "hidden", "passed"), [(2, False, 0), (2.01, True, 1), (6, True, 1), (6.01, True, 0)]
)
def test_a_hidden_man_is_found_within_two_inches_and_looked_for_within_six(far, hidden, passed):
    f = Field(a=spanish("musketeer", (20, 16)), b=raiders("bowman", (20 + far, 16), hidden=True))
    watch = Watch(f.state, filmed=False)
    watch.look(0)
    assert (f.hidden(f.b), len(watch.passed)) == (hidden, passed)


@pytest.mark.rule("ST-28", "ST-15")
def test_a_load_that_is_forfeit_drops_out_of_what_either_side_knows():
    f = Field(loose=[(-2, 12)], turn=8, settings={"turn_limit": 8})
    sight.remember(f.state, SPANISH, [f.figure(f.loads[0])])
    assert f.loads[0] not in f.ending().state.knows[SPANISH].figures


@pytest.mark.rule("ST-3")
def test_the_order_of_march_is_read_back_from_where_the_groups_wait():
    f = Field(
        a=spanish("scout", (-9, 12)),
        b=spanish("scout", (-1, 36)),
        c=spanish("scout", (-5, 12)),
        alone=True,
        r=raiders("seaman", (30, 24)),
        loose=[(5, 5)],
    )
    assert setup.column(f.state) == ((f.b, RIVER), (f.c, ROAD), (f.a, ROAD))


@pytest.mark.rule("ST-12")
def test_a_lost_group_has_all_twelve_hours_and_a_whole_move_even_on_horseback():
    f = Field(a=spanish("lancer", (20, 24)))
    roll = f.moving(move(f.a, (20, 12)), spanish_lost=[3]).logged("lost")[0].roll
    assert f.where(f.a) == (32, 24)
    assert [roll.table.outcome(hour) for hour in range(1, 13)] == [f"{hour} o'clock" for hour in range(1, 13)]


@pytest.mark.rule("ST-16")
def test_a_pistol_has_only_its_own_range_in_a_group_of_muskets():
    f = Field(a=spanish("ensign musketeer", (10, 11), (10, 13)), b=raiders("seaman", (16.01, 11)))
    assert f.firing(fire(f.a)).shots == {f.a + 1: f.b}


@pytest.mark.rule("ST-14")
def test_nobody_rolls_for_a_group_that_has_since_been_found_or_has_left_and_nobody_who_has_left_rolls():
    f = Field(a=spanish("musketeer", (20, 12)), b=raiders("bowman", (24, 15), hidden=True))
    assert not f.moving(move(f.b, (24, 12)), spanish_spotting=[]).hidden(f.b)
    f = Field(a=spanish("scout", (20, 2)), b=raiders("bowman", (24, 1), hidden=True))
    assert f.b not in f.moving(move(f.b, (24, 0)), spanish_spotting=[]).state.groups
    f = Field(a=spanish("musketeer", (71, 12)), b=raiders("bowman", (70, 16), hidden=True))
    assert f.moving(move(f.a, (72, 12)), spanish_spotting=[]).hidden(f.b)


@pytest.mark.rule("ST-15")
def test_a_new_turn_dates_what_is_still_seen_and_forgets_that_it_moved():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("seaman", (20, 12), moved=True))
    known = f.ending().state.knows[SPANISH]
    assert (known.when[f.b], known.figures[f.b].moved) == (4, False)


@pytest.mark.rule("ST-20")
def test_hits_are_counted_off_along_as_few_as_two():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("spearman", (15, 12), (16, 12)))
    assert f.firing(fire(f.a), spanish_fire=[1, 2]).logged("count")[0].note == "counting 2 at a time: no. 2"


@pytest.mark.rule("ST-5")
def test_the_order_of_a_group_that_merges_goes_with_it():
    f = Field(a=spanish("scout", (10, 12)), b=spanish("scout", (11, 12)))
    f.state.orders[f.b] = fire(f.b)
    assert f.do(SPANISH, Merge(f.b, f.a)).state.orders == {}


@pytest.mark.rule("ST-14")
def test_the_raiders_open_hidden_and_the_spanish_do_not():
    groups = setup.opening_state(shipped().rules.terms).groups.values()
    assert [group.hidden for group in groups] == [False] * 11 + [True] * 5
