"""A kept answer is worked out once for each owner, and goes when the owner does."""

import gc
import pickle
from weakref import ref

from game.caching import kept


class Town:
    pass


def test_each_owner_keeps_only_its_latest_answers():
    asked, one, other = [], Town(), Town()
    answer = kept(2)(lambda town, number: asked.append((town, number)))
    for town, number in ((one, 1), (one, 1), (other, 1), (one, 2), (one, 3), (one, 1)):
        answer(town, number)
    assert asked == [(one, 1), (other, 1), (one, 2), (one, 3), (one, 1)]


def test_answers_are_let_go_with_their_owner():
    answer, town = kept(2)(lambda town: Town()), Town()
    owner, found = ref(town), ref(answer(town))
    assert found() is not None
    del town
    assert owner() is None
    assert found() is None


def test_an_answer_that_holds_its_owner_does_not_keep_it():
    answer, town = kept(1)(lambda town: [town]), Town()
    owner = ref(answer(town)[0])
    del town
    gc.collect()
    assert owner() is None


def test_answers_stay_behind_when_their_owner_is_pickled():
    answer, town = kept(1)(lambda town: lambda: town), Town()
    assert answer(town)() is town
    sent = pickle.loads(pickle.dumps(town))
    assert answer(sent)() is sent
