"""Rules that stage each game from an opening state, and save only its record."""

from dataclasses import dataclass, field
from random import Random

import pytest

from game.engine.soundness import known
from game.engine.staged import OpenRules, contents, merged
from game.engine.steps import Position, Step


@dataclass(slots=True, kw_only=True)
class Record(Position):
    posts: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class State(Record):
    terms: tuple[str, ...]

    def copy(self):
        return State(terms=self.terms, **contents(self, Record))


@dataclass(frozen=True)
class Orders:
    goal: str

    def check_sound(self, terms):
        known("place", [self.goal], terms)


class Picket(OpenRules):
    record_type, state_type, orders_type = Record, State, Orders
    terms = ("ford", "mill")
    opening = State(terms=terms, posts={"sentry": "ford"})
    first_steps = (Step("post"), Step("watch"))
    scenes = offers = result = None

    def check_sound(self, state):
        known("place", state.posts.values(), self.terms)


def test_each_game_starts_with_its_first_steps_and_leaves_the_opening_as_it_was():
    state = Picket().start()
    state.posts["sentry"] = "mill"
    assert [step.name for step in state.stack] == ["watch", "post"]
    assert (Picket.opening.stack, Picket.opening.posts) == ([], {"sentry": "ford"})


def test_a_save_leaves_out_the_terms_and_is_checked_against_them():
    rules = Picket()
    data = rules.dump(rules.start())
    assert (list(data), rules.load(data)) == (["turn", "stack", "posts"], rules.start())
    with pytest.raises(ValueError, match="moon"):
        rules.load(data | {"posts": {"sentry": "moon"}})


def test_standing_orders_from_a_file_are_checked_against_the_terms():
    assert Picket().load_orders({"goal": "ford"}) == Orders("ford")
    with pytest.raises(ValueError, match="moon"):
        Picket().load_orders({"goal": "moon"})


def test_with_nothing_hidden_a_view_and_an_imagined_state_are_copies():
    rules = Picket()
    state = rules.start()
    for copy in (rules.view(state, "red"), rules.imagine(state, Random(0))):
        assert copy == state
        assert copy.posts is not state.posts
    assert not rules.keeps_secrets(state)


def test_merged_records_are_in_order_of_number_and_the_newer_wins():
    assert list(merged({3: "c", 1: "a"}, {2: "b", 3: "new"}).items()) == [(1, "a"), (2, "b"), (3, "new")]
