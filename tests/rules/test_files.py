"""Each battle's own scenario has the options and tunables that its rulebook gives."""

from functools import cache
from typing import get_args

import pytest

from game.storage.folders import shipped
from game.storage.scenarios import read_scenario
from tests.rules.files import rulebook, tunables_in_rulebook

BOOKS = sorted(path.stem for path in shipped("docs", "rules").glob("*.md"))
IN_ITS_OWN_CHAPTER = {("camerone", "snipers")}


@cache
def scenario_of(rules):
    return read_scenario(shipped("scenarios", f"{rules}.toml")).scenario


@pytest.mark.parametrize("rules", BOOKS)
def test_the_scenario_plays_the_default_options_and_the_rulebook_lists_every_value(rules):
    options, book = scenario_of(rules).options, rulebook(rules)
    assert options == type(options)()
    for name, option in type(options).model_fields.items():
        assert f"| `{name}` | `{option.default}` |" in book or (rules, name) in IN_ITS_OWN_CHAPTER
        assert [value for value in get_args(option.annotation) if f"`{value}`" not in book] == []


@pytest.mark.parametrize("rules", BOOKS)
def test_each_tunable_has_the_value_the_default_and_the_range_that_the_rulebook_gives(rules):
    scenario, rows = scenario_of(rules), tunables_in_rulebook(rules)
    model = type(scenario.tunables)
    assert rows.keys() == model.model_fields.keys()
    for name, (as_shipped, default, least, most) in rows.items():
        assert (getattr(scenario.tunables, name), getattr(model(), name)) == (as_shipped, default), name
        for value in (least, most):
            assert getattr(scenario.with_settings({name: f"{value:g}"}).tunables, name) == value
        step = 1 if model.model_fields[name].annotation is int else 0.01
        for value in (least - step, most + step):
            with pytest.raises(ValueError, match=name):
                scenario.with_settings({name: f"{value:g}"})
