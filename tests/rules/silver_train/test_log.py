"""What each side reads in its log, chapter by chapter."""

import pytest

from game.engine.match import Match
from game.rules.silver_train import tracks
from game.rules.silver_train.commands import Detach, LetGo, Merge
from game.rules.silver_train.state import MULES_PACE, RAIDERS, SIDES, SPANISH, Aim
from tests.rules.silver_train.field import Field, at, fire, move, raiders, shipped, spanish, string


def facts(f, kind, side, *names):
    return [tuple(event.facts[name] for name in names) for event in f.logged(kind, side)]


def films(f, side):
    """Each stretch of the movement that a side saw: whose, how he looked, and its first and last ticks."""
    found = tracks.read(f.logged("move", side)[-1].facts["tracks"])
    return {(each.figure, each.look, each.glimpses[0].tick, each.glimpses[-1].tick) for each in found}


@pytest.mark.rule("ST-3")
def test_only_the_spanish_are_told_of_the_muster():
    match = Match(shipped().rules, 0)
    assert [[event.rule for event in match.seen_by(side) if event.text] for side in SIDES] == [["ST-3"], []]


@pytest.mark.rule("ST-5", "ST-25")
def test_regrouping():
    f = Field(a=spanish("sergeant musketeer musketeer", (10, 12), (11, 12), (12, 12)), train=string(9, 12))
    f.do(SPANISH, Detach((f.a + 1, f.a + 2)), Merge(f.a + 1, f.a), Detach((f.a,)), LetGo((f.train,)))
    assert (f.log(SPANISH), f.log(RAIDERS)) == (
        [
            "ST-5 a detaches 2 men.",
            "ST-5 a, party B joins a.",
            "ST-5 a detaches 1 man.",
            "ST-25 train lets go of 2 loads.",
        ],
        [],
    )
    assert facts(f, "regroup", SPANISH, "group") == [(f.a + 1,), (f.a,), (f.a + 1000,), (f.train,)]
    assert f.terms.name(f.a + 1000) == "The Sergeant's party"
    assert f.state.knows[SPANISH].seen == tuple(f.loads[:2])


@pytest.mark.rule("ST-7")
def test_the_weather():
    f, prompts = Field(), []
    for die in (8, 9, 10, 9):
        prompts.append(f.ending(open=[die]).match.decisions[0].prompt)
    assert [line for line in f.log(RAIDERS) if "ST-7" in line] == [
        "ST-7 Turn 4 (the weather stays dry)",
        "ST-7 Turn 5. It begins to rain. (Nobody can fire.)",
        "ST-7 Turn 6 (the rain goes on)",
        "ST-7 Turn 7. The rain stops. (Fire is possible again.)",
    ]
    assert ["raining" in prompt for prompt in prompts] == [False, True, True, False]


@pytest.mark.rule("ST-9")
@pytest.mark.parametrize(("die", "note"), [(1, '7" on a trail'), (6, '12" on a trail')])
def test_the_pace_of_the_mules(die, note):
    f = Field(a=spanish("musketeer", (10, 12)))
    f.moving(move(f.a, (40, 12), pace=MULES_PACE), spanish_mules=[die])
    assert f.log(SPANISH) == [f"ST-9 The mules set their pace. ({note})", "ST-10 Both sides move at once."]
    assert f.log(RAIDERS) == ["ST-10 Nothing is seen to stir."]
    assert [facts(f, "move", side, "moved") for side in SIDES] == [[(True,)], [(False,)]]
    assert f.near(f.a, (16 + die, 12))


@pytest.mark.rule("ST-12")
@pytest.mark.parametrize(("x", "watched"), [(24, True), (30, False)])
def test_the_enemy_hears_that_a_group_is_lost_only_if_he_sees_it(x, watched):
    f = Field(a=spanish("musketeer", (20, 24)), b=raiders("bowman", (x, 24)))
    f.moving(move(f.a, (20, 20)), spanish_lost=[9])
    assert f.log(SPANISH)[0] == "ST-12 a is lost without a guide. (towards 9 o'clock)"
    assert len(f.logged("lost", RAIDERS)) == watched


@pytest.mark.rule("ST-13", "ST-14", "ST-15")
def test_a_group_that_comes_out_of_hiding_and_into_sight():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("bowman", (20, 16), hidden=True))
    f.moving(move(f.b, (20, 12)))
    assert f.log(SPANISH) == ["ST-10 Both sides move at once.", "ST-13 The enemy is sighted on the royal road. (b)"]
    assert f.log(RAIDERS) == [
        "ST-10 Both sides move at once.",
        "ST-13 The enemy is sighted on the royal road. (a)",
        "ST-14 b is no longer hidden.",
    ]
    assert facts(f, "sighted", SPANISH, "x", "y") == [at(20, 12)]
    assert len(f.moving().logged("sighted")) == 2


@pytest.mark.rule("ST-14")
def test_spotting_and_hiding():
    f = Field(a=spanish("musketeer", (20, 12)), b=raiders("bowman", (20, 17), hidden=True))
    f.moving(spanish_spotting=[2]).moving(spanish_spotting=[1])
    assert [event.text for event in f.logged("unspotted")] == ["a fails to spot b."]
    assert [[line for line in f.log(side) if "ST-14" in line] for side in SIDES] == [
        ["ST-14 a spots b."],
        ["ST-14 b has been spotted."],
    ]
    f = Field(a=spanish("musketeer", (20, 20))).ending()
    assert [f.log(side)[0] for side in SIDES] == [
        "ST-14 The jungle hides a and last_spaniard.",
        "ST-14 The jungle hides last_raider.",
    ]


@pytest.mark.rule("ST-15")
def test_bells():
    f = Field(train=string(10, 12), b=raiders("seaman", (28, 24)))
    assert f.moving(move(f.train, (19, 12))).log(RAIDERS) == [
        "ST-10 Both sides move at once.",
        "ST-15 Bells are heard on the royal road. (2 mules)",
    ]
    assert facts(f, "bells", RAIDERS, "x", "y") == [at(16.75, 12)]


@pytest.mark.rule("ST-15")
def test_the_film_of_a_move_shows_each_figure_as_that_side_knows_it():
    f = Field(
        a=spanish("lancer", (10, 12)),
        train=string(20, 12),
        b=raiders("bowman", (20, 24), laden=True),
        loose=[(40, 40)],
        fallen=[(12, 12)],
        alone=True,
    )
    first, second, carried, _, fallen = f.loads
    f.moving(move(f.b, (20, 25)))
    own = {(f.a, "r"), (f.train, "f"), (first, "m"), (second, "m"), (fallen, "d")}
    assert films(f, SPANISH) == {(*each, 0, 24) for each in own}
    assert films(f, RAIDERS) == {
        (*each, 0, 24) for each in ((f.b, "f"), (carried, "c"), (first, "b"), (second, "b"))
    }


@pytest.mark.rule("ST-15")
def test_an_open_table_films_everyone_and_tells_of_no_sighting():
    f = Field(
        a=spanish("musketeer", (20, 16)), b=raiders("spearman", (30, 16)), settings={"hidden_raiders": "false"}
    )
    f.moving(move(f.b, (25, 16)))
    assert (films(f, SPANISH), f.logged("sighted")) == (films(f, RAIDERS), [])
    assert len(films(f, SPANISH)) == len(f.state.figures)


@pytest.mark.rule("ST-17", "ST-20", "ST-21")
def test_a_volley():
    f = Field(
        a=spanish("musketeer musketeer ensign", (10, 11), (10, 12), (10, 13)),
        b=raiders("seaman seaman drake", (15, 12), (16, 12), (17, 12)),
    )
    f.firing(fire(f.a), spanish_fire=[5, 6, 7, 3])
    assert (
        f.log(SPANISH)
        == f.log(RAIDERS)
        == [
            "ST-17 a: 2 muskets at b. (1 hit, needing 5 or less)",
            "ST-17 a: 1 pistol at b. (1 hit, needing 7 or less)",
            "ST-20 2 hits counted off along 3 figures. (counting 3 at a time: no. 3 and no. 2)",
            "ST-21 A seaman (b) is killed.",
            "ST-21 A seaman (b) is killed.",
        ]
    )
    assert facts(f, "count", SPANISH, "hits", "mark", "column") == [(2, f.b, f"{f.b + 2} {f.b + 1} {f.b}")]
    assert facts(f, "casualty", SPANISH, "figure", "x", "y") == [(f.b, *at(15, 12)), (f.b + 1, *at(16, 12))]
    assert [event.side for event in f.events if event.text] == [SPANISH] * 3 + [RAIDERS] * 2


@pytest.mark.rule("ST-18", "ST-19")
def test_shots_at_one_man():
    f = Field(a=spanish("musketeer", (10, 12), (11, 13)), spears=raiders("spearman", (11, 12), moved=True))
    assert f.firing().log(SPANISH) == ["ST-18 a: 2 muskets at a spearman (spears). (no hits, needing 6 or less)"]
    f = Field(a=spanish("scout", (10, 11), (10, 13)), b=raiders("drake", (15, 12)))
    assert f.firing(fire(f.a), spanish_fire=[1, 4]).log(SPANISH) == [
        "ST-19 a: 2 bows at Drake. (2 hits, needing 4 or less)",
        "ST-21 Drake is killed. (2 hits)",
    ]


@pytest.mark.rule("ST-21", "ST-26")
def test_hits_on_animals():
    f = Field(lancers=spanish("lancer", (10, 12)), train=string(14, 11), b=raiders("archer", (12, 15)))
    for _ in range(2):
        f.firing(fire(f.b, aim=Aim.RIDER), raiders_fire=[1], spanish_saddle=[3])
        f.firing(fire(f.b, named=f.loads[0]), raiders_fire=[1])
    assert [line for line in f.log(RAIDERS) if "ST-21" in line] == [
        "ST-21 The horse of a lancer is wounded. (horse)",
        "ST-21 A mule is wounded.",
        "ST-21 A lancer loses his horse, and fights on foot. (horse)",
        "ST-21 A mule is killed, and its load falls.",
    ]


@pytest.mark.rule("ST-23")
def test_a_fight():
    def fought(*dice):
        f = Field(a=spanish("swordsman", (10, 12)), b=raiders("seaman", (11, 12)))
        f.only("melee", open=dice)
        assert list(f.state.groups) == [each for each in f.terms.companies if each not in f.dead]
        return f.log(SPANISH)[0], f.logged("melee")[0].side, facts(f, "melee", SPANISH, "winner", "loser")

    assert fought(5, 3) == (
        "ST-23 A swordsman (a) beats a seaman (b). (with bonuses, Spanish 7 and raiders 4)",
        "spanish",
        [(0, 2)],
    )
    assert fought(4, 5, 1, 9) == (
        "ST-23 A seaman (b) beats a swordsman (a). (with bonuses, Spanish 3 and raiders 10, after a tie)",
        "raiders",
        [(2, 0)],
    )


@pytest.mark.rule("ST-25", "ST-26")
@pytest.mark.parametrize(("x", "watched"), [(30, True), (60, False)])
def test_the_enemy_hears_of_silver_taken_only_if_he_sees_it(x, watched):
    f = Field(
        a=spanish("musketeer", (x, 12)),
        b=raiders("seaman", (10, 12), (9, 12)),
        loose=[(11, 12), (12, 12)],
        fallen=[(8, 12)],
    ).ending()
    assert f.log(RAIDERS)[0] == "ST-25 b takes 2 mules and 1 fallen load."
    assert facts(f, "taken", SPANISH, "x", "y", "loads") == [(*at(11, 12), 3)] * watched


@pytest.mark.rule("ST-27")
def test_leaving_the_table():
    f = Field(train=string(70, 12), b=raiders("bowman", (30, 1), (31, 1)))
    f.moving(move(f.train, (72, 12)), move(f.b, (30, 0)))
    assert f.log(SPANISH) == [
        'ST-9 The mules set their pace. (12" on a trail)',
        "ST-10 Both sides move at once.",
        "ST-27 1 man leaves the table.",
        "ST-27 The Spanish deliver 2 loads of silver.",
    ]
    assert f.log(RAIDERS) == [
        "ST-10 Both sides move at once.",
        "ST-27 The Spanish deliver 2 loads of silver.",
        "ST-27 2 men leave the table.",
    ]


@pytest.mark.rule("ST-28", "ST-29")
def test_the_end():
    f = Field(train=string(20, 12), b=raiders("bowman", (30, 1)), alone=True)
    assert f.turn(move(f.b, (30, 0))).log(RAIDERS)[-2:] == [
        "ST-28 The Spanish are left alone with 2 loads. (The raiders have no man left on the table.)",
        "ST-29 A narrow victory for the Spanish (2 delivered, 0 carried off)",
    ]
    f = Field(a=spanish("musketeer", (71, 12)), b=raiders("bowman", (30, 24)), loose=[(5, 5)], alone=True)
    assert f.turn(move(f.a, (72, 12))).log(RAIDERS)[-2:] == [
        "ST-28 The raiders are left alone with 1 load. (The Spanish have no man left on the table.)",
        "ST-29 A narrow victory for the raiders (0 delivered, 1 carried off)",
    ]
    assert [event.side for event in f.events if event.text][-2:] == [RAIDERS, RAIDERS]
