"""What each side reads in its log, chapter by chapter."""

import pytest

from game.engine.commands import Done
from game.engine.match import Match
from game.rules.baler.commands import Deploy, SetLoads, Target
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH, Load
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LINE,
    MASS,
    PRONE,
    SCHOOL,
    SENTRY,
    TIGRES,
    WANDERER,
    E,
    Field,
    N,
    S,
    W,
    at,
    card,
    charge,
    fire,
    march,
    move,
    shipped,
)
from tests.rules.baler.test_melee import DRIVEN, KILLED, LOSE, RUN, WIN, doorway, fight, street


def places(field, kind, side, *names):
    return [tuple(event.facts[name] for name in names or "xy") for event in field.logged(kind, side)]


@pytest.mark.rule("BA-8")
def test_setting_up():
    field = Field()
    field.state = field.rules.start()
    field.play(Deploy((march(0, facing=E),)), Done(), seed=3)
    assert field.log(SPANISH) == [
        "BA-8 You have 2 dummy cards",
        "BA-8 You place 1 marker",
        "BA-8 The Spanish set out 12 markers",
    ]
    assert field.log(INSURRECTOS) == ["BA-8 The Spanish set out 12 markers", "BA-8 You have 8 dummy cards"]


@pytest.mark.rule("BA-8", "BA-12", "BA-13")
def test_each_decision_has_its_own_prompt():
    match, prompts = Match(shipped().rules, 0), []
    for side in SIDES:
        prompts.append(match.decisions[0].prompt)
        match.play(side, Done())
    field = Field().put(TIGRES, (30, 18)).put(HQ, CHURCH)
    later = (
        field.moving(INSURRECTOS, cards=True).play().match.decisions,
        field.firing(SPANISH).play().match.decisions,
    )
    assert [*prompts, match.decisions[0].prompt, *(each[0].prompt for each in later)] == [
        "Post your sentries and your dummy cards.",
        "Set out your bands and dummies.",
        "Move any of your pieces.",
        "The ace of clubs: move one face-up unit, or any of your markers.",
        "The ace of hearts: fire with one unit.",
    ]


@pytest.mark.rule("BA-11", "BA-12")
def test_the_turn_its_cards_and_a_pass():
    field = Field().put(TIGRES, (30, 18)).put(HQ, CHURCH).run("begin_turn", dice=[card("ten of diamonds")])
    field.play(Done(), dice=[51]).play(Done(), dice=[card("ace of clubs")])
    assert field.log(SPANISH) == [
        "BA-11 Turn 4",
        "BA-12 Ten of diamonds: Spanish to move",
        "BA-12 The Spanish pass",
        "BA-12 King of spades: Insurrectos to move",
        "BA-12 The Insurrectos pass",
        "BA-12 Ace of clubs: Insurrectos to fire",
    ]


@pytest.mark.rule("BA-15", "BA-42")
def test_moves():
    field = Field().put(GUARD, (30, 18)).hide(TIGRES, (44, 32)).put(FEINT, (2, 10)).hide(AGUILAR, (60, 10))
    field.put(HQ, CHURCH).do(move(GUARD, (40, 18)), dice=(1, 1, 2)).do(move(HQ, facing=E))
    field.do(move(TIGRES, SCHOOL), dice=RUN).do(move(FEINT, (0, 10)), dice=RUN)
    field.do(move(AGUILAR, facing=W, formation=PRONE))
    assert field.log(INSURRECTOS) == [
        'BA-15 The Civil Guard moves to B3 (4")',
        "BA-15 Headquarters stays",
        'BA-15 The Tigres band moves into the school (3")',
        'BA-15 A dummy moves off the table (2")',
        "BA-15 The Aguilar band stays prone, facing W",
    ]
    assert field.log(SPANISH)[2:] == [
        "BA-42 A marker moves into the school",
        "BA-42 A marker moves off the table",
        "BA-42 A marker stays where it is",
    ]
    assert places(field, "move", SPANISH, "path") == [
        ("3000,1800 3400,1800",),
        ("4400,3200 4400,3400 4400,3500",),
        ("200,1000 0,1000",),
    ]
    assert [(field.piece(each).last_x, field.piece(each).last_y) for each in (GUARD, TIGRES)] == [
        at(30, 18),
        at(44, 32),
    ]


@pytest.mark.rule("BA-15", "BA-39")
def test_a_roll_to_move_says_why_a_die_is_dropped_and_adds_nothing_for_it():
    field = Field().put(GUARD, (1, 5), E).wound(GUARD, 4).load(GUARD, Load.WOUNDED, 1)
    (event,) = field.do(move(GUARD, (18, 5)), dice=(1, 3, 6)).logged("move")
    assert [(each.value, each.rule) for each in event.roll.modifiers] == [(0, "BA-15"), (0, "BA-39")]
    assert field.where(GUARD) == (4, 5)


@pytest.mark.rule("BA-16", "BA-39")
def test_a_leaderless_unit_and_its_wounded():
    field = Field().put(TIGRES, (30, 18)).keep(TIGRES, 1, 2, 3).wound(TIGRES, 2, 3)
    field.do(move(TIGRES, (20, 18)), dice=[4]).token(TIGRES, moved=False).do(move(TIGRES, (20, 18)), dice=(3, *RUN))
    assert field.log(SPANISH) == [
        "BA-16 The Tigres band will not move (needing 3 or less)",
        "BA-15 The Tigres band stays in open order, facing N",
        "BA-16 The Tigres band will move (needing 3 or less)",
        "BA-39 The Tigres band leaves 1 wounded man behind",
        'BA-15 The Tigres band moves to B3 (3")',
    ]


@pytest.mark.rule("BA-18", "BA-20")
def test_spotting_the_alarm_and_waking():
    field = Field(alarm=0).hide(SENTRY, (12, 10), W).hide(TIGRES, (6, 10), W).put(FEINT, (8, 10))
    field.hide(HQ, COMANDANCIA, asleep=True).put(GUARD, CHURCH, asleep=True)
    field.run("look_round", looks=[6, 4], dice=(1, 2)).state.turn = 5
    assert field.run("waking").log(SPANISH) == [
        "BA-18 The Tigres band is spotted in A1",
        "BA-18 A marker in A1 proves to be a dummy",
        "BA-9 The sentry shouts in A2",
        "BA-20 The alarm is given (The sentry has seen the raiders.)",
        "BA-20 Headquarters wakes (needing 1 or less)",
        "BA-20 The Civil Guard sleeps on (needing 1 or less)",
        "BA-20 The Civil Guard wakes",
    ]
    assert field.log(INSURRECTOS) == [line for line in field.log(SPANISH) if "eadquarters" not in line]
    assert places(field, "dummy", SPANISH) == [at(8, 10)]
    assert places(field, "waking", SPANISH, "passed") == [(True,), (False,), (True,)]


@pytest.mark.rule("BA-21")
def test_the_wanderer():
    field = Field(turn=2, alarm=0).run("wander", dice=(1, 4))
    field.state.turn = 3
    assert field.run("wander", dice=(3, 6, 1, 2)).log(SPANISH) == [
        "BA-21 A soldier is wandering about in A1",
        "BA-16 The wandering soldier dawdles (needing 3 or less)",
        'BA-21 The wandering soldier strays to A1 (3")',
    ]
    assert field.log(INSURRECTOS) == [
        "BA-21 A soldier is wandering about in A1",
        "BA-42 A lone figure stays where it is",
        "BA-42 A lone figure moves to A1",
    ]
    assert (field.where(WANDERER), field.piece(WANDERER).facing) == ((6, 9), S)


@pytest.mark.rule("BA-22", "BA-26")
def test_aimed_fire_and_its_casualties():
    field = Field().put(GUARD, (30, 18), E).put(TIGRES, (38, 18), W, MASS).keep(TIGRES, 0, 1)
    field.do(fire(GUARD, TIGRES), dice=(6, 7, 1, 20, 2, card("two of hearts"), card("ace of clubs")))
    assert (
        field.log(SPANISH)
        == field.log(INSURRECTOS)
        == [
            "BA-22 The Civil Guard fires 5 shots at the Tigres band (needing 6 or less: 3 hits)",
            "BA-26 Tigres: 1 killed (2♥)",
            "BA-26 Tigres: a band leader wounded (A♣)",
            "BA-26 The Tigres band is no more",
        ]
    )
    assert places(field, "fire", SPANISH, "hits", "silent") == [(3, False)]
    assert places(field, "casualty", SPANISH, "fate") == [("killed",), ("wounded",)]


@pytest.mark.rule("BA-26")
def test_a_lone_man_who_is_hit_is_not_counted():
    field = Field().put(SENTRY, (30, 18)).put(TIGRES, (38, 18), W).keep(TIGRES, 0)
    assert field.do(fire(TIGRES, SENTRY), dice=(1, card("king of hearts"))).log(SPANISH) == [
        "BA-22 The Tigres band fires 1 shot at the sentry (needing 3 or less: 1 hit)",
        "BA-26 Sentry: killed (K♥)",
        "BA-26 The sentry is no more",
    ]


@pytest.mark.rule("BA-19", "BA-23", "BA-42")
@pytest.mark.parametrize(
    ("facing", "told", "place"),
    [
        (W, "A flash in B3, at the Civil Guard", at(30, 18)),
        (E, "Fire out of the dark, at the Civil Guard", (None, None)),
    ],
)
def test_fire_from_a_marker(facing, told, place):
    field = Field().hide(TIGRES, (30, 18), E).keep(TIGRES, 0).put(GUARD, (38, 18), facing)
    assert field.do(fire(TIGRES, GUARD), dice=[20]).log(SPANISH) == [f"BA-19 {told} (0 hits)"]
    assert places(field, "fire", SPANISH, "x", "y", "to_x", "to_y", "silent") == [(*place, *at(38, 18), False)]


@pytest.mark.rule("BA-23", "BA-42")
def test_blind_fire():
    field = Field().hide(TIGRES, (36, 17), N).keep(TIGRES, 0).hide(AGUILAR, (9, 30), N).keep(AGUILAR, 0)
    field.do(fire(TIGRES, CHURCH), dice=[20]).do(fire(AGUILAR, Target("grove", 1)), dice=[20])
    assert field.log(INSURRECTOS) == [
        "BA-22 The Tigres band fires 1 shot at the church (needing about 1; what they did is not seen)",
        "BA-22 The Aguilar band fires 1 shot at the grove in B1 (needing about 2; what they did is not seen)",
    ]
    assert field.log(SPANISH) == [
        "BA-19 Fire out of the dark, at the church",
        "BA-19 Fire out of the dark, at the grove in B1",
    ]
    assert places(field, "fire", INSURRECTOS, "to_x", "to_y", "hits") == [(*at(36, 8), None), (*at(9, 23), None)]


@pytest.mark.rule("BA-25")
def test_spears():
    field = Field(insurrecto_arms="mixed").hide(TIGRES, (30, 18), E).keep(TIGRES, 7, 8).put(SENTRY, (33, 18), W)
    assert field.do(fire(TIGRES, SENTRY), dice=(20, 20)).log(INSURRECTOS) == [
        "BA-22 The Tigres band throws 2 spears at the sentry (needing 4 or less: 0 hits)"
    ]
    assert field.log(SPANISH) == ["BA-19 Spears out of the dark, at the sentry (0 hits)"]
    assert [event.facts["silent"] for event in field.logged("fire")] == [True, True]


@pytest.mark.rule("BA-27")
def test_charges():
    def charged(place, *dice):
        field = Field().hide(TIGRES, (40, 23.5), E, MASS).put(DECOY, place)
        return field.do(charge(TIGRES, DECOY), dice=dice).log(SPANISH)

    assert charged(COMANDANCIA, 1, 1, 1, 1) == [
        "BA-27 The Tigres band breaks cover in B4",
        'BA-27 The Tigres band falls short, charging to B4 (4")',
    ]
    assert charged(COMANDANCIA, 2, 2, 2, 2) == [
        "BA-27 The Tigres band breaks cover in B4",
        'BA-27 The Tigres band charges home to B4 (7")',
        "BA-18 A marker in the HQ proves to be a dummy",
        'BA-27 The Tigres band finds it empty, and goes into the HQ (2")',
    ]
    assert charged((40, 23.5), 1, 1, 1, 1) == [
        "BA-27 The Tigres band breaks cover in B4",
        'BA-27 The Tigres band charges home to B4 (0")',
        "BA-18 A marker in B4 proves to be a dummy",
    ]


@pytest.mark.rule("BA-28", "BA-30", "BA-31")
def test_a_fight_in_the_street():
    field = fight(street(), 1, 1, *WIN, KILLED)
    assert field.log(SPANISH) == [
        "BA-28 The Tigres band against the Civil Guard",
        "BA-28 The Tigres band closes (needing 3 or less)",
        "BA-28 The Civil Guard stands to fight (needing 3 or less)",
        "BA-29 A band leader beats an NCO (killed on a 1)",
        "BA-31 The Tigres band wins the fight",
        "BA-26 The Civil Guard is no more",
        'BA-31 The Tigres band presses on to B3 (2")',
    ]
    assert places(field, "combat", SPANISH) == places(field, "duel", SPANISH) == [at(32, 18)]
    assert [event.side for event in field.events if event.kind in ("combat", "duel")] == [INSURRECTOS] * 2
    field = fight(street(), 1, 1, *LOSE, DRIVEN, *RUN)
    assert field.log(SPANISH)[3:] == [
        "BA-29 An NCO beats a band leader (driven out on a 6)",
        "BA-31 The Civil Guard wins the fight",
        "BA-34 The Tigres band routs",
        'BA-34 The Tigres band runs to B3 (3")',
    ]
    assert [(event.side, event.facts["x"]) for event in field.logged("duel")] == [(SPANISH, 3000)]


@pytest.mark.rule("BA-20", "BA-28", "BA-40")
def test_fights_that_are_shirked_and_men_who_are_taken():
    assert fight(street(), 4, 2, 3).log(SPANISH)[1:] == [
        "BA-28 The Tigres band will not close (needing 3 or less)",
        'BA-28 The Tigres band falls back to B3 (5")',
    ]
    assert fight(street(SENTRY), 3, 4).log(SPANISH)[2:] == [
        "BA-28 The sentry will not stand (needing 3 or less)",
        "BA-40 The sentry surrenders to the Tigres band",
        "BA-31 The Tigres band wins the fight",
        'BA-31 The Tigres band presses on to B3 (2")',
    ]
    field = doorway(HQ, asleep=True)
    field.state.alarm = 0
    assert fight(field, 1, *WIN, 4).log(SPANISH)[2:] == [
        "BA-29 A rifleman beats the Captain (taken prisoner on a 4)",
        "BA-31 The Tigres band wins the fight (It holds 1 prisoner.)",
        "BA-26 Headquarters is no more",
        'BA-31 The Tigres band goes into the HQ (2")',
        "BA-20 The alarm is given (The noise of the fight has been heard.)",
    ]


@pytest.mark.rule("BA-32", "BA-35")
def test_morale():
    field = Field().put(GUARD, (30, 18), N, LINE).tally(GUARD, hits=2).put(AGUILAR, (60, 10), routed=2)
    field.put(TIGRES, (20, 2)).keep(TIGRES, 0).tally(TIGRES, lost=1).run("morale", dice=(3, 6, 6, 6, 6))
    assert field.run("movement", dice=(*RUN, 52)).log(SPANISH) == [
        "BA-32 The Aguilar band rallies (needing 3 or less)",
        "BA-32 The Civil Guard fails a pinned morale test (needing 7 or less)",
        "BA-32 The Civil Guard is pinned",
        "BA-32 The Tigres band fails a major morale test (needing 6 or less)",
        "BA-35 The Tigres band is broken",
        'BA-35 The Tigres band falls back to A2 (3")',
        "BA-12 King of spades: Insurrectos to move",
    ]
    assert places(field, "test", SPANISH, "test", "passed") == [
        ("rally", True),
        ("pinned", False),
        ("major", False),
    ]


@pytest.mark.rule("BA-36", "BA-37")
def test_panic():
    field = Field().hide(TIGRES, (30, 18)).keep(TIGRES, 1)
    field.state.firing = True
    field.run("morale", dice=(6, 6)).state.turn = 4
    assert field.run("fire_phase", dice=(3, 20)).log(INSURRECTOS) == [
        "BA-36 The Tigres band will fire at shadows (needing 6 or less)",
        "BA-37 The Tigres band fires 1 shot at shadows to the E (needing about 2; what they did is not seen)",
    ]
    assert field.log(SPANISH) == ["BA-19 Fire out of the dark, at nothing that can be seen"]
    assert places(field, "fire", INSURRECTOS, "to_x", "to_y") == [(4200 + field.terms.widest, 1800)]


@pytest.mark.rule("BA-38", "BA-40", "BA-41")
def test_gathering():
    field = Field().put(TIGRES, (30, 18)).strew(HQ, (30, 18), 1, 2, [5]).strew(AGUILAR, (31, 18), wounded=[3, 4, 5])
    field.do(SetLoads(TIGRES, True)).do(SetLoads(TIGRES, False)).run("collection")
    assert field.log(INSURRECTOS) == [
        "BA-41 The Tigres band will carry rifles first",
        "BA-41 The Tigres band will carry wounded first",
        "BA-38 The Tigres band takes 1 enemy rifle, recovers 2 rifles, takes up 3 wounded friends "
        "and captures 1 wounded man",
    ]
    assert field.log(SPANISH) == field.log(INSURRECTOS)[2:]


@pytest.mark.rule("BA-40")
def test_prisoners_who_go_free():
    field = Field().put(TIGRES, (30, 18), prisoners=tuple((0, man) for man in range(7))).keep(TIGRES, 0)
    assert field.run("collection").log(SPANISH) == ["BA-40 The Tigres band loses 2 prisoners"]


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize(("owner", "seen", "missed"), [(AGUILAR, True, 1), (AGUILAR, False, 0), (HQ, False, 1)])
def test_the_enemy_misses_what_a_marker_takes_if_he_knew_that_it_was_there(owner, seen, missed):
    field = Field().hide(TIGRES, (30, 18)).strew(owner, (31, 18), 1, seen=seen).run("collection")
    assert field.log(SPANISH) == ["BA-42 Somebody has gathered up rifles or wounded in B3"] * missed
    assert places(field, "collect", SPANISH) == [at(31, 18)] * missed


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize("step", ["movement", "look_round", "close_combat", "morale", "collection"])
def test_what_lies_in_sight_is_noticed_in_every_phase(step):
    field = Field(turn=1).put(SENTRY, (30, 18)).put(FEINT, (4, 4))
    field.strew(TIGRES, (40, 18), 1, seen=False).strew(TIGRES, (40.01, 18), 1, seen=False).run(step)
    assert field.log(SPANISH) == ["BA-42 Rifles or wounded are seen lying in B4"]
    assert places(field, "litter", SPANISH) == [heap.at for heap in field.view(SPANISH).litter] == [at(40, 18)]


@pytest.mark.rule("BA-44")
def test_the_verdict():
    field = Field(turn=12).put(HQ, CHURCH).put(TIGRES, COMANDANCIA).kill(HQ, 5).run("end_turn")
    assert field.log(SPANISH) == ["BA-44 A narrow victory for the Spanish (Spanish 10, Insurrectos 6)"]
    assert field.logged("verdict")[0].side == SPANISH
