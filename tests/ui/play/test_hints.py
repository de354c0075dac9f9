"""When hints come and go."""

import pygame

from game.rules.silver_train.state import Aim
from game.storage.settings import Settings
from game.ui.alamo.hints import HINTS as ALAMO
from game.ui.silver_train.hints import HINTS as SILVER_TRAIN
from tests.rules.alamo.field import Field as Fort
from tests.rules.silver_train.field import Field, fire, raiders, spanish, string


def title(sitter):
    note = sitter.play._hinting.note()
    return note and note.title


def read_all(sitter):
    titles = []
    while title(sitter):
        titles.append(title(sitter))
        sitter.press("Got it").frame()
    return titles


def hint(hints, name):
    return next(each for each in hints if each.id == name)


def test_a_hint_comes_once_and_is_remembered_in_the_next_run(sit):
    sitter = sit(hints=True).begin("camerone", mexicans="recruit")
    assert read_all(sitter) == ["Preparations"]
    assert title(sitter.begin("camerone", mexicans="recruit")) is None
    sitter.app.close()
    assert title(sit(hints=True).begin("camerone", mexicans="recruit")) is None


def test_a_hint_goes_with_its_step_and_is_hidden_while_there_is_anything_to_watch(sit):
    sitter = sit(hints=True).begin("camerone", mexicans="recruit")
    sitter.press(sitter.hand.main().label)
    assert sitter.session.playback.busy
    assert title(sitter) is None
    assert title(sitter.settle()) == "Move now, or later"
    sitter.key(pygame.K_x)
    assert title(sitter) is None


def test_hints_can_be_switched_off_from_a_hint(sit):
    sitter = sit(hints=True).begin("camerone", mexicans="recruit").press("No more hints")
    assert title(sitter) is None
    assert title(sitter.go_on()) is None
    assert sitter.app.settings == Settings(hints=False, hints_seen=("camerone/french/preparations",))


def test_hints_come_a_few_at_a_time_and_the_french_hear_nothing_of_hidden_snipers(sit):
    sitter, told = sit(hints=True).begin("camerone", mexicans="recruit"), []
    while sitter.match.turn < 2:
        found = sitter.match.view("french").snipers_known
        titles = read_all(sitter)
        assert len(titles) <= 2
        assert found or "Snipers" not in titles
        told += titles
        sitter.go_on()
    assert 3 <= len(told) == len(set(told)) <= 6
    assert not any(name.startswith("camerone/mexicans") for name in sitter.app.settings.hints_seen)


def test_the_mexicans_are_told_of_their_snipers(sit):
    sitter = sit(hints=True).begin("camerone", french="recruit").go_on()
    assert "Your snipers" in read_all(sitter)


def test_in_hot_seat_each_side_has_its_own_hints(sit):
    sitter, told = sit(hints=True).begin("silver-train"), {"spanish": [], "raiders": []}
    while sitter.match.turn < 2:
        if sitter.session.handing_to:
            assert not sitter.find("Got it")
        else:
            told[sitter.session.viewer] += read_all(sitter)
        sitter.go_on()
    assert told["spanish"][:2] == ["The order of march", "Sealed orders"]
    assert told["raiders"][:2] == ["Laying the ambush", "Sealed orders"]


def test_the_rarer_hints_of_the_ambush_fall_due():
    field = Field(thief=string(30, 20, "raiders"), foe=spanish("swordsman", (30.5, 20)))
    for name in ("contact", "making_off"):
        assert hint(SILVER_TRAIN, name).fits("sealed_move", field.start().view("raiders"))
    field = Field(bows=raiders("bowman", (20, 17)), foot=spanish("ensign", (20, 12)))
    field.firing(fire(field.bows, aim=Aim.OFFICER), seed=1)
    assert any(map(hint(SILVER_TRAIN, "bows").follows, field.logged("fire")))


def test_stalling_at_the_alamo_is_hinted_at():
    state = Fort().state
    assert not hint(ALAMO, "quiet").fits("mexican_move", state)
    state.quiet_turns = 3
    assert hint(ALAMO, "quiet").fits("mexican_move", state)
