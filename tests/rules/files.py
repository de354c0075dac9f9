"""What the battles' tests of their files have in common."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.storage.errors import FileError
from game.storage.folders import shipped
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import bind, read_scenario


@cache
def rulebook(rules):
    return shipped("docs", "rules", f"{rules}.md").read_text(encoding="utf-8")


def tunables_in_rulebook(rules):
    """Each with its value as shipped, its default, its least and its most. A row may give the first two as one."""
    table = rulebook(rules).partition("\n| Tunable |")[2].partition("\n\n")[0]
    rows = {
        name.strip(" `"): figures for _, name, *figures, _, _ in (row.split("|") for row in table.splitlines()[2:])
    }
    return {name: tuple(map(float, [figures[0], *figures[-3:]])) for name, figures in rows.items()}


def edited(battle, folder, old, new):
    """A copy of the battle's own scenario, with some of its text replaced."""
    path, text = folder / "mine.toml", find_scenario(battle.rules.id).read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path


def bound(battle, path, **settings):
    """A scenario on the battle's own map."""
    return bind(read_scenario(path, settings).scenario, battle.plan, path, Path("map.tmx"))


def refusal_of_scenario(battle, folder, old, new):
    path = edited(battle, folder, old, new)
    with pytest.raises(FileError) as caught:
        bound(battle, path)
    assert str(caught.value).startswith(f"{path}:")
    return str(caught.value)


def refusal_of_map(battle, shapes):
    """Of the battle's own scenario, on its map with these shapes instead."""
    with pytest.raises(FileError) as caught:
        bind(battle.rules.scenario, replace(battle.plan, shapes=tuple(shapes)), Path("mine.toml"), Path("map.tmx"))
    assert str(caught.value).startswith("map.tmx: ")
    assert "\n" not in str(caught.value)
    return str(caught.value)


def check_refused_once_spoilt(field, spoil, fault):
    """A sound position loads unchanged, and the same position spoilt does not load."""
    rules = field.rules
    assert rules.load(rules.dump(field.state)) == field.state
    spoil(field)
    with pytest.raises(ValueError, match=fault):
        rules.load(rules.dump(field.state))


def setting(**values):
    return lambda field: [setattr(field.state, name, value) for name, value in values.items()]
