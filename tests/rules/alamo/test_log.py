"""What the log says of each rule, the facts from which the window draws it, and what a player is asked."""

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import columns
from game.rules.alamo import commands as c
from game.rules.alamo.state import Aim, Ladder, Volley
from tests.rules.alamo.battery import battery
from tests.rules.alamo.field import WEST, Field, at, move, path


@pytest.mark.rule("AL-8", "AL-12")
@pytest.mark.parametrize(
    ("wave", "prompt", "rule"),
    [(1, "Deploy the garrison.", "AL-8"), (2, "Redeploy the garrison for wave 2.", "AL-12")],
)
def test_deploying(wave, prompt, rule):
    field = Field(wave)
    hero, man = field.texan(10, 10, "Bowie"), field.texan(12, 10)
    assert field.run().prompt == prompt
    field.play(c.Deploy((c.Post(hero, at(10, 12)), c.Post(man, at(12, 12)))))
    assert field.told("deploy") == [f"texans: Bowie and 1 Texan take post. ({rule})"]


@pytest.mark.rule("AL-2", "AL-9")
def test_forming_up():
    field = Field().run(Step("muster"), Step("form_up", ("mexicans",)))
    field.play(c.FormUp(((0, at(1, -30)),)), c.CommitZapadores(WEST, at(-30, 25)), c.HoldZapadores())
    assert field.told("wave", "form_up", "zapadores") == [
        "mexicans: Wave 1 forms up: 336 men in 12 columns. (AL-9)",
        "mexicans: North column 1 forms up afresh. (AL-9)",
        "mexicans: The Zapadores join the west group. (AL-2)",
        "mexicans: The Zapadores wait for a later wave. (AL-2)",
    ]


@pytest.mark.rule("AL-11", "AL-13")
def test_a_turn_and_the_texans_dice():
    field = Field(wave=2)
    field.texan(10, 15)
    field.run(Step("begin_turn")).play(c.SplitDice(2), dice=[3, 4])
    assert field.told("turn", "allowance") == [
        "None: Turn 2, wave 2. (AL-11)",
        "texans: The Texans roll 2 dice, and may move 7 inches. (AL-13)",
    ]
    assert field.prompt == "Move any of your men up to 7 inches."


@pytest.mark.rule("AL-13", "AL-21")
def test_a_move_with_no_dice():
    field = Field()
    man, _ = field.texan(8.6, 24.2), field.mexican(10, 10)
    assert field.texan_move(0).prompt == "You have no movement in this step, but may spike guns."
    field.play(c.Spike(man, field.gun(9.5, 24.25)))
    assert field.told("allowance", "spike") == ["texans: The plaza gun is spiked. (AL-21)"]


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([1, 2, 4], "The last Mexican unit rolls 3 dice, and may move 7 inches."),
        ([1, 2, 4, 4, 2, 1], "Each Mexican unit rolls 3 dice, and may move 7 inches."),
        ([6, 6, 5, 1, 2, 4], "Each Mexican unit rolls 3 dice, and may move 7 to 17 inches."),
    ],
)
def test_the_mexicans_dice(dice, words):
    field = Field()
    for number in range(len(dice) // 3):
        field.column(5 * number, -30)
    assert field.begin("mexican_move", dice).told("allowance") == [f"mexicans: {words} (AL-14)"]


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize(
    ("ends", "words"),
    [
        ([-1], "North column 1 advances."),
        ([0], "North column 1 advances to the walls."),
        ([-1, -1], "2 columns advance."),
        ([0, -1], "2 columns advance, 1 to the walls."),
        ([0, 0], "2 columns advance to the walls."),
    ],
)
def test_marching(ends, words):
    field = Field()
    units = field.column(2, -5), field.column(7, -5)
    advances = (c.Advance(unit, path((2 + 5 * unit, y))) for unit, y in zip(units, ends, strict=False))
    assert field.mexican_move(6).play(c.March(tuple(advances))).told("march") == [f"mexicans: {words} (AL-14)"]
    assert field.facts("march")[0]["paths"].split(";")[0] == f"0:200,-500,200,{100 * ends[0]}"


@pytest.mark.rule("AL-14")
def test_going_in_and_moving_inside():
    field = Field()
    unit = field.column(11.5, 0)
    step = columns.doorsteps(field.mexican_move(9).state, unit)[0]
    field.play(c.Enter(unit, ((step, at(11.5, 3)),)), move(1101, (11.5, 5)))
    assert field.told("enter", "move") == [
        "mexicans: 1 man of north column 1 gets into the fort. (AL-14)",
        "mexicans: 1 Mexican moves: Plaza. (AL-14)",
    ]
    assert field.facts("enter") == [{"unit": unit, "paths": "1101:1150,4,1150,300", "count": 1}]
    assert field.facts("move") == [{"paths": "1101:1150,300,1150,500", "count": 1}]


@pytest.mark.rule("AL-13")
def test_a_move_is_given_a_place_only_if_all_end_in_it():
    field = Field()
    one, other = field.texans((10, 10), (18, 10))
    field.texan_move(3).play(c.Move((c.Route(one, path((10, 11))), c.Route(other, path((18, 11))))))
    assert field.play(move(other, (18, 12))).told("move") == [
        "texans: 2 Texans move. (AL-13)",
        "texans: 1 Texan moves: Yard. (AL-13)",
    ]


@pytest.mark.rule("AL-18")
def test_ladders():
    field = Field()
    holds, throws = field.texans((0.5, 7), (5, 0.5))
    units = field.column(0, 7), field.column(5, 0), field.column(13, 30)
    field.mexican_move(6).play(c.PlaceLadders(units), c.Oppose(((holds, 0), (throws, 1))), dice=[5, 6])
    assert field.told("ladders", "ladder", "climb") == [
        "mexicans: 3 columns place 3 ladders. (AL-18)",
        "mexicans: The ladder of north column 1 stands. (AL-18)",
        "texans: The ladder of north column 2 is thrown down. (AL-18)",
        "mexicans: The ladder of north column 3 goes up unopposed. (AL-18)",
        "mexicans: Men climb 2 ladders. (AL-18)",
    ]
    assert [each["figures"] for each in field.facts("ladder")] == [str(holds), str(throws), ""]


@pytest.mark.rule("AL-18", "AL-34")
def test_climbing_and_pouring_up():
    field = Field()
    unit = field.column(0, 7, ladder=Ladder.UP)
    field.mexican_move(6).play(c.Climb((unit,)), Done()).begin("exploitation").play(c.Exploit((unit,)), dice=[1])
    assert field.told("climb", "exploit") == [
        "mexicans: A man of north column 1 climbs its ladder. (AL-18)",
        "mexicans: 1 man of north column 1 gains the wall. (AL-34)",
    ]
    assert field.facts("exploit") == [{"unit": unit, "paths": "1101:-38,700,39,700", "count": 1}]


@pytest.mark.rule("AL-19")
@pytest.mark.parametrize(("die", "words"), [(5, "holds against"), (6, "gives way to")])
def test_a_gate_is_tried(die, words):
    field = Field()
    field.column(9.5, 30)
    field.mexican_move(3).play(Done(), dice=[die])
    assert field.told("gate") == [f"mexicans: The main gate {words} north column 1. (AL-19)"]


@pytest.mark.rule("AL-19")
@pytest.mark.parametrize(
    ("side", "place", "begin"),
    [("texans", Field.texan, Field.texan_move), ("mexicans", Field.mexican, Field.mexican_move)],
)
def test_a_gate_is_opened(side, place, begin):
    field = Field()
    man = place(field, 9.5, 29.5)
    begin(field, 3).play(c.OpenGate(man, "main_gate_leaves"))
    assert field.told("gate") == [f"{side}: The main gate is opened from inside. (AL-19)"]


@pytest.mark.rule("AL-20")
def test_hauling():
    field = Field()
    gun, (left, right) = field.gun_at(10, 15), field.texans((9.1, 15), (10.9, 15))
    field.texan_move(6).play(c.MoveGun(gun, path((10, 17)), ((left, at(9.1, 17)), (right, at(10.9, 17)))))
    assert field.told("haul") == ["texans: The plaza gun is hauled 2 inches. (AL-20)"]
    crew = f"{left}:910,1500,910,1700;{right}:1090,1500,1090,1700"
    assert field.facts("haul") == [{"gun": gun, "path": f"{gun}:1000,1500,1000,1700", "paths": crew}]


@pytest.mark.rule("AL-24", "AL-25", "AL-30")
@pytest.mark.parametrize(("men", "loss"), [(28, "5 men, leaving 23"), (4, "4 men, and none are left")])
def test_texan_fire(men, loss):
    field, cannon = battery("light", men=men)
    rifles = *field.texans((10.5, 0.5), (11.5, 0.5)), field.texan(12.5, 0.5, "Travis")
    field.fire(cannon, Volley(0, rifles), dice=[3, 4, 3, 3])
    assert field.told("cannon", "volley", "loss") == [
        "texans: The north light gun fires at north column 1: 3 hits. (AL-25)",
        "texans: 2 Texans fire at north column 1: 1 hit. (AL-24)",
        "texans: Travis fires at north column 1: 1 hit. (AL-24)",
        f"mexicans: North column 1 loses {loss}. (AL-30)",
    ]


@pytest.mark.rule("AL-24")
def test_fire_that_misses_tells_of_no_loss():
    field = Field()
    man, unit = field.texan(11.5, 0.5), field.column(11.5, -20)
    field.fire(Volley(unit, (man,)), dice=[3])
    assert field.told("volley", "loss") == ["texans: 1 Texan fires at north column 1: 0 hits. (AL-24)"]


@pytest.mark.rule("AL-27", "AL-28")
@pytest.mark.parametrize(("die", "whom"), [(3, "a sharpshooter"), (4, "a rifleman, not a sharpshooter")])
def test_mexican_fire(die, whom):
    field = Field()
    field.texan(19, 9, "Sharpshooter"), field.texan(21, 9), field.texan(15.5, 0.5)
    aims = [Aim(field.column(x, -5), section) for x, section in ((20, "east"), (16, "north"), (24, "east"))]
    assert field.fire(aims=aims, dice=[6, 1, 5, die]).told("musketry", "share", "loss") == [
        "mexicans: 2 columns fire at the east section: 1 hit. (AL-27)",
        "mexicans: North column 2 fires at the north section: 0 hits. (AL-27)",
        f"texans: The hit falls on {whom}. (AL-28)",
        "texans: 1 Texan falls. (AL-28)",
    ]


@pytest.mark.rule("AL-29")
def test_a_captured_gun():
    field = Field()
    field.texans((8, 15), (10, 15)), field.mexicans((8.6, 24.2), (10.4, 24.2))
    aim = Aim(0, "plaza", field.gun(9.5, 24.25))
    assert field.fire(aims=[aim], dice=[5]).fire(aims=[aim], dice=[6, 1]).told("captured_gun", "cannon") == [
        "mexicans: The Mexicans fail to turn the plaza gun on the garrison. (AL-29)",
        "mexicans: The Mexicans turn the plaza gun on the garrison. (AL-29)",
        "mexicans: The plaza gun fires at the plaza section: 1 hit. (AL-29)",
    ]


@pytest.mark.rule("AL-31", "AL-32")
@pytest.mark.parametrize(
    ("dice", "winner", "loss"), [([6, 1], "Texans", "mexicans: 1 Mexican"), ([1, 6], "Mexicans", "texans: 1 Texan")]
)
def test_a_melee(dice, winner, loss):
    field = Field()
    _, helper = field.texans((10, 15), (11, 17))
    field.mexicans((11, 15), (20, 10))
    assert field.begin("melee").play(c.Join(((helper, 0),)), dice=dice).told("join", "melee", "loss") == [
        "texans: 1 Texan joins the fighting. (AL-31)",
        f"{winner.lower()}: 2 Texans against 1 Mexican: the {winner} win. (AL-32)",
        f"{loss} falls. (AL-32)",
    ]


@pytest.mark.rule("AL-32")
def test_the_questions_of_a_melee():
    field = Field(casualty_choice="ask")
    (
        field.texans((9, 15), (11, 15), (13, 15), (9, 8), (11, 8)),
        field.mexicans((10, 15), (12, 15), (8, 8), (10, 8), (12, 8)),
    )
    assert field.begin("melee").prompt == "Share your extra men among the melees, and say which heroes lead."
    assert field.play(c.Allot(())).prompt == "Share your extra men among the melees."
    assert field.play(c.Allot(()), dice=[1, 6] * 4).prompt == "Pick 4 men to fall."


@pytest.mark.rule("AL-33")
@pytest.mark.parametrize(("die", "words"), [(3, "runs"), (4, "stands")])
def test_morale(die, words):
    field = Field()
    field.texan(10, 15), field.column(5, -20, men=7)
    assert field.begin("morale", [die]).told("morale") == [
        f"mexicans: North column 1, down to 7 men, {words}. (AL-33)"
    ]


@pytest.mark.rule("AL-12", "AL-35")
def test_the_fort_holds():
    field = Field(wave=3)
    field.texans((10, 15), (20, 15))
    assert field.run(Step("check_end")).told("wave_ends", "end") == [
        "None: Wave 3 is spent, and the garrison has 2 men left. (AL-12)",
        "texans: There are no more waves to send. (AL-35)",
    ]
    assert field.match.result.verdict == "The Alamo holds, with 2 defenders left after the last wave."
    assert (field.state.phase, field.state.stack) == ("over", [])


@pytest.mark.rule("AL-35")
def test_the_fort_falls():
    field = Field(wave=2)
    field.texans((10, 15), (10, 10)), field.mexicans((11, 15), (11, 10))
    field.state.mexicans_lost = 40
    field.begin("melee", [1, 6, 6, 1]).state.texans.clear()
    assert field.run(Step("check_end")).told("end") == ["mexicans: The last defender has fallen. (AL-35)"]
    assert field.match.result.verdict == "The Alamo falls to wave 2, at a cost of 41 Mexicans."


@pytest.mark.rule("AL-36")
def test_stalling():
    field = Field()
    field.texan(10, 15), field.column(5, -30)
    field.state.quiet_turns = 29
    assert field.mexican_move(3).run(Step("end_turn")).told("stall") == [
        "mexicans: Nobody has fallen for 29 turns: the Mexicans must press the attack. (AL-36)",
        "mexicans: The wave withdraws. (AL-36)",
    ]
    assert (field.state.units, field.state.mexicans_fled) == ({}, 28)
