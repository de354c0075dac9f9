"""What the engine says of a bad scenario, a bad record or a command at the wrong time."""

import pickle
from dataclasses import replace

import pytest
from pydantic import ValidationError

from game.engine import codec
from game.engine.commands import Done, IllegalCommand
from game.engine.draft import Draft
from game.engine.match import Match
from game.engine.scenario import Model, ScenarioError, Words
from game.engine.soundness import insist, known, known_steps
from game.engine.steps import Step
from tests.toy.ford import FordScenario, March, Seal

LEAST = {"rules": "ford", "map": "ford.tmx", "title": "The Ford", "men": 3}


class Options(Model):
    rain: str = "off"


class WithOptions(FordScenario):
    options: Options = Options()


def explained(kind, data):
    with pytest.raises(ValidationError) as caught:
        codec.load(kind, data)
    return codec.explain(caught.value)


def test_only_the_first_three_findings_are_told():
    three = "rules is missing; map is missing; title is missing"
    assert explained(FordScenario, {"men": 3}) == three
    assert explained(FordScenario, {}) == f"{three}; and 1 more"


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ({"mne": 3}, "mne is not a known setting"),
        ({"title": ["a"]}, "title: should be a valid string"),
        ({"title": "a\0"}, "title: it has a character that cannot be shown"),
        ({"title": "a" * 20_001}, "title: it is longer than 20,000 characters"),
        ({"title": " "}, "title: String should have at least 1 character, not ' '"),
    ],
    ids=["key", "type", "character", "long", "empty"],
)
def test_a_finding_is_put_plainly(change, finding):
    assert explained(FordScenario, LEAST | change) == finding


def test_words_may_be_one_letter_or_twenty_thousand():
    assert [len(codec.load(Words, "a" * length)) for length in (1, 20_000)] == [1, 20_000]


def test_a_setting_goes_to_the_options_or_the_tunables():
    scenario = WithOptions(**LEAST).with_settings({"rain": "on", "turns": "7"})
    assert (scenario.options.rain, scenario.tunables.turns) == ("on", 7)


def test_a_fault_in_a_scenario_is_placed_as_an_author_would_count():
    assert (
        str(ScenarioError("it is full", "spanish", "units", 2, "billet")) == "spanish.units[3].billet: it is full"
    )


def test_an_unsound_record_is_refused():
    known("section", ["ford"], ["ford", "bank"])
    insist(True, "no fault")
    with pytest.raises(ValueError, match='names the section "moon"'):
        known("section", ["ford", "moon"], ["ford"])
    with pytest.raises(ValueError, match="a fault"):
        insist(False, "a fault")


def test_a_command_at_the_wrong_time_is_refused_and_is_no_failure_of_the_rules(ford):
    match = ford.match
    with pytest.raises(IllegalCommand, match="cannot be done in this step") as caught:
        match.play("red.van", March("shallows"))
    assert (caught.value.args, match.failed) == ((caught.value.reason, "FO-1"), None)
    with pytest.raises(IllegalCommand, match="Nothing can be taken back"):
        match.undo("red.van")
    over = Match(match.rules, 1, state=replace(match.snapshot().state, stack=[]))
    with pytest.raises(IllegalCommand, match="The battle is over"):
        over.play("red.van", Done())


def test_a_draft_keeps_its_first_refusal_and_is_empty_after_the_end(ford):
    rules, view = ford.match.rules, ford.match.view("red")
    draft = Draft(view, rules.steps, rules.copy, "red.van")
    draft.refuse("Too far.", "FO-4")
    draft.refuse("Too late.", "FO-1")
    assert str(draft.refusal) == "Too far. (FO-4)"
    assert not Draft(replace(view, stack=[]), rules.steps, rules.copy, "red.van").attempt(Seal(bold=True))


def test_a_saved_step_must_be_one_of_the_battles_with_a_use_that_it_has():
    names, uses = ("deal", "move"), {"deal": [("red",)]}
    known_steps([Step("deal", ("red",)), Step("move")], names, uses)
    for step, fault in (
        (Step("fly"), 'the step "fly"'),
        (Step("deal", ("green",)), "use of the step deal"),
        (Step("deal"), "use of the step deal"),
        (Step("move", ("red",)), "use of the step move"),
    ):
        with pytest.raises(ValueError, match=fault):
            known_steps([Step("move"), step], names, uses)


def test_a_refusal_comes_whole_from_another_process():
    refusal = pickle.loads(pickle.dumps(IllegalCommand(reason="Too far.", rule="FO-1")))
    assert str(refusal) == "Too far. (FO-1)"
