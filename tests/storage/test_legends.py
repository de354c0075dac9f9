"""The legends are true to those who read the maps, and Tiled's projects to the legends."""

import json
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import pytest

from game.boards.legend import Holds
from game.boards.plan import Plan, PlanError, Shape
from game.engine.match import Match
from game.rules import BATTLES
from game.storage.folders import shipped
from game.storage.legends import LEGENDS
from game.storage.map_spelling import respelt
from game.storage.maps import read_map, rules_of
from game.storage.scenario_list import find_scenario, shipped_scenarios
from game.storage.scenarios import bind, read_scenario
from game.storage.tiled import read_plan
from game.storage.tiled_project import lasting_files, project_files
from game.ui.fronts import front_for
from game.ui.paint import lettering, roofs, scenery

each_legend = pytest.mark.parametrize("rules", LEGENDS)


@cache
def shipped_map(rules):
    file = read_scenario(find_scenario(rules))
    return file, read_plan(file.map_path)


def read_by_all(file, plan):
    """What the rules and the painter make of a plan."""
    battle = bind(file.scenario, plan, file.path, file.map_path)
    return Match(battle.rules, 1).digest(), front_for(battle).artwork().digest()


def test_every_set_of_rules_has_a_legend():
    assert list(LEGENDS) == [rules for rules in BATTLES if rules != "ford"]


@pytest.mark.parametrize("path", shipped_scenarios(), ids=lambda path: path.stem)
def test_a_shipped_map_is_all_in_its_legend_and_is_read_as_written(path):
    file = read_scenario(path)
    rules, written = file.scenario.rules, read_plan(file.map_path)
    assert read_map(file.map_path, rules) == (written, [])
    assert rules_of(written) == rules
    legend = LEGENDS[rules]
    assert written.properties.keys() <= {field.name for field in legend.fields}
    for shape in written.shapes:
        symbol = legend.classes[shape.kind]
        assert shape.form in symbol.forms
        assert shape.properties.keys() - {"text", "hidden"} <= symbol.by_name.keys()


@each_legend
def test_the_readers_ask_for_what_the_legend_lists_and_share_its_defaults(rules, monkeypatch):
    file, plan = shipped_map(rules)
    legend, classes, asked = LEGENDS[rules], set(), set()
    text, of_kind = Shape.text, Plan.of_kind

    def with_defaults(shape):
        fields = legend.classes[shape.kind].fields
        usual = {field.name: field.default for field in fields if field.default is not None}
        return replace(shape, properties=usual | shape.properties)

    def without_defaults(shape):
        usual = [(field.name, field.default) for field in legend.classes[shape.kind].fields]
        return replace(shape, properties=dict(pair for pair in shape.properties.items() if pair not in usual))

    full = read_by_all(file, replace(plan, shapes=tuple(map(with_defaults, plan.shapes))))
    monkeypatch.setattr(Shape, "text", lambda s, key, *rest: asked.add((s.kind, key)) or text(s, key, *rest))
    monkeypatch.setattr(Plan, "of_kind", lambda plan, kind: classes.add(kind) or of_kind(plan, kind))
    assert read_by_all(file, replace(plan, shapes=tuple(map(without_defaults, plan.shapes)))) == full

    assert classes <= legend.classes.keys()
    assert classes >= {name for name, symbol in legend.classes.items() if not symbol.scenery}
    drawn = {shape.kind for shape in plan.shapes}
    listed = {(kind, key) for kind in drawn for key in legend.classes[kind].by_name}
    of_labels = {key for kind, key in listed if kind == "label"} | {"text", "hidden"}  # sought on every object
    assert {(kind, key) for kind, key in asked - listed if key not in of_labels} == set()
    assert {key for _, key in listed - asked} <= {"radius"}  # which only a point has


def test_the_scenery_has_the_painters_choices_with_the_default_first():
    classes = LEGENDS["baler"].classes
    style, roof = classes["label"].by_name["style"], classes["hut"].by_name["roof"]
    assert (style.choices, roof.choices) == (tuple(lettering.STYLES), (*roofs.COVERINGS, "none"))
    assert (style.default, roof.default) == (style.choices[0], roof.choices[0])


@each_legend
def test_the_shipped_projects_are_up_to_date(rules):
    for name, text in lasting_files(rules).items():
        assert (shipped("maps") / name).read_text(encoding="utf-8") == text, "run make formats"


@each_legend
def test_old_and_new_tiled_are_offered_the_same_and_nothing_required_has_a_value(rules):
    legend, files = LEGENDS[rules], project_files(rules)
    project = json.loads(files[json.loads(files[f"{rules}.tiled-session"])["project"]])
    types = {each["name"]: each for each in project["propertyTypes"]}
    assert len({each["id"] for each in types.values()}) == len(project["propertyTypes"])
    old = {node.get("name"): node for node in ElementTree.fromstring(files[project["objectTypesFile"]])}
    for symbol in (*legend.classes.values(), *legend.tiles):
        assert types[symbol.name]["useAs"] == ["object" if symbol.forms else "tile"]
        for field, member, node in zip(symbol.fields, types[symbol.name]["members"], old[symbol.name], strict=True):
            assert field.name == member["name"] == node.get("name")
            assert node.get("default") == json.dumps(member["value"]).strip('"')
            assert node.get("propertytype") == member.get("propertyType")
            if field.required:
                assert member["value"] == (0 if field.holds is Holds.NAME else "")
            if field.choices:
                assert set(types[member["propertyType"]]["values"]) == {member["value"], *field.choices}


@each_legend
def test_careless_typing_gives_the_clean_plan(rules):
    _, plan = shipped_map(rules)
    legend = LEGENDS[rules]

    def loud(word):
        return f" {str(word).upper().replace('_', ' ')}  "

    def careless(shape):
        symbol = legend.classes[shape.kind]
        properties = {loud(field.name): " " for field in symbol.fields}
        for key, value in shape.properties.items():
            if key not in symbol.by_name:
                properties[key] = value
            else:
                wording = symbol.by_name[key].holds in (Holds.WORDS, Holds.GROUP)
                properties[loud(key)] = f"{value} " if wording else loud(value)
        name = loud(shape.name) if symbol.named and shape.name else shape.name
        return replace(shape, kind=loud(shape.kind), name=name, properties=properties)

    comb = plan.honeycomb
    comb = comb and replace(comb, cells=tuple(replace(cell, kind=loud(cell.kind)) for cell in comb.cells))
    properties = {loud(key): loud(value) for key, value in plan.properties.items()}
    typed = replace(plan, shapes=tuple(map(careless, plan.shapes)), properties=properties, honeycomb=comb)
    assert respelt(typed, legend) == (plan, [])


def test_the_painter_reports_every_unusable_object_at_once():
    kinds = "sheet", "road", "pond", "hut", "label"
    shapes = tuple(Shape("Things", number, "", kind, "point", ((1, 1),)) for number, kind in enumerate(kinds))
    with pytest.raises(PlanError) as caught:
        scenery.compose(Plan(9, 9, shapes))
    assert [kind in fault.message for kind, fault in zip(kinds, caught.value.all, strict=True)] == [True] * 5
