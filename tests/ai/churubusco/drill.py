"""A computer player put through one step of a position built by hand."""

import json

import pytest

from game.ai.levels import levels
from game.ai.player import Question
from game.engine.commands import Done
from tests.rules.churubusco.field import NW, Field, S, foot

RAMPARTS = {
    "11 Line c": (4011, S),
    "11 Line a": (4012, S),
    "11 Line b": (4013, S),
}


def answer(field, level="veteran", memory=None):
    question = Question(field.rules, field.seat, field.state.copy(), (), memory or {}, 0)
    return levels("churubusco")[level](question)


def choice(field, level="veteran"):
    return answer(field, level)[0]


def moves(field, level="veteran", remembers=True):
    """Plays the move in hand, all but its Done. The enemy holds his fire."""
    seat, step, memory, given = field.seat, field.step, {}, []
    while len(given) < 60:
        if field.step is None:
            return given
        if field.step != step:
            field.play(Done())
            continue
        command, memory = answer(field, level, json.loads(json.dumps(memory)) if remembers else None)
        if command == Done():
            return given
        assert field.seat == seat
        field.play(command)
        given.append(command)
    pytest.fail("the move never ends")


def hexes(field, *names):
    return [field.unit(name).hex for name in names]


def garrisoned(**settings):
    """The Mexicans hold both ends of the bridge, with their generals at hand."""
    field = Field(**settings).put("1 Ligero a", 4212, S).put("1 Ligero b", 4311, NW)
    return field.post("Pérez", 4212).post("Santa Anna", 4412)


def sheltering(field, **marks):
    """And the foot of the bridgehead's southern wall."""
    for name, (here, facing) in RAMPARTS.items():
        field.put(name, foot(here), facing, **marks)
    return field
