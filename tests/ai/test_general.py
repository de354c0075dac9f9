"""The general and his advice, on the test-only battle."""

from dataclasses import dataclass, field

from game.ai.advice import advise
from game.ai.forward import play_forward
from game.ai.general import Course, General, Staff
from game.ai.levels import play_one
from game.ai.player import ask, carry_out, consult, random_player
from game.engine.commands import Done
from game.engine.reasons import WHY, with_reasons
from tests.toy.ford import March, Seal


@dataclass(frozen=True)
class Follower:
    bold: bool

    def __call__(self, question):
        return (Seal(self.bold) if question.view.step == "orders" else Done()), question.memory


@dataclass
class Valuer(Staff):
    """Boldness is worth 1."""

    loyalty: float = 0
    valued: list = field(default_factory=list)

    def occasion(self, question):
        return str(question.view.turn)

    def courses(self, question, following):
        return [Course("wary", "Caution."), Course("idle", "Sloth."), Course("bold", "Dash.", {"from": "dash"})]

    def follower(self, course, side):
        return Follower(course == "bold")

    def enemy(self, side):
        return random_player

    def trials(self, question):
        return 3, 2

    def horizon(self, question):
        return lambda state: state.step == "move"

    def worth(self, state, side):
        self.valued.append(state)
        return state.columns["red.van"].bold


def test_he_takes_the_best_course_says_why_and_keeps_it_for_the_occasion(ford):
    general = General(staff := Valuer())
    reply = consult(general, ask(ford.match, "red.van"))
    assert (reply.command, reply.reason, reply.memory["followers"]) == (Seal(bold=True), "Dash.", {"from": "dash"})
    assert len(staff.valued) == 5
    ford.match.memory["red.van"] = reply.memory
    assert consult(general, ask(ford.match, "red.van"))[::2] == (Seal(bold=True), "")
    assert len(staff.valued) == 5


def test_he_keeps_the_usual_course_unless_another_is_enough_better(ford):
    assert consult(General(Valuer(loyalty=1.5)), ask(ford.match, "red.van")).reason == "Caution."


def test_every_course_meets_the_same_deal_and_the_match_is_untouched(ford):
    before, staff = ford.match.snapshot(), Valuer()
    General(staff)(ask(ford.match, "red.van"))
    assert len({(state.ambush, state.columns["blue.van"].bold) for state in staff.valued[:3]}) == 1
    assert ford.match.snapshot() == before


def test_deals_differ_in_their_secrets(ford):
    players, question = dict.fromkeys(("red", "blue"), random_player), ask(ford.match, "red.van")
    states = [play_forward(question, players, deal, lambda state: state.step == "move") for deal in range(20)]
    assert {state.ambush for state in states} == {False, True}


def test_advice_goes_to_the_end_of_the_step_unless_a_secret_may_be_found_first(ford):
    def marcher(question):
        question.explain(f"From {question.view.columns[question.seat].section}.")
        return question.offers()[0], {}

    def sitter(question):
        return Done(), {}

    while ford.match.decisions[0].step != "move":
        play_one(ford.match, ford.match.decisions[0].seat, "random")
    question = ask(ford.match, "red.van")
    advice = advise(marcher, question)
    assert advice.reason == f"From {question.view.columns['red.van'].section}."
    for command in advice.commands[:-1]:
        ford.match.play("red.van", command)
        assert ford.match.can_undo("red.van")
    ford.match.play("red.van", advice.commands[-1])
    assert isinstance(advice.commands[0], March)
    assert not ford.match.can_undo("red.van")
    assert advise(sitter, question).commands == (Done(),)


def test_a_reason_stands_before_what_it_led_to_once_nothing_is_secret(ford):
    def talker(question):
        question.explain(f"{question.seat} has thought.")
        return random_player(question)

    match = ford.match
    while match.decisions:
        assert WHY not in [event.kind for event in with_reasons(match, match.events)]
        seat = match.decisions[0].seat
        carry_out(match, seat, consult(talker, ask(match, seat)))
    log = [event for event in match.events if event.text]
    texts = [event.text for event in with_reasons(match, log)]
    assert texts[:3] == ["Turn 1", "red.van has thought.", "red.van seals its order"]
    assert len(texts) == len(log) + len(match.history)
    assert [event.text for event in with_reasons(match, log[:2])] == texts[:3], "none is given ahead of its event"
