"""Slips on a map are reported once and mended, and an author's own words are left alone."""

from dataclasses import replace

import pytest

from game.boards.plan import Cell, Honeycomb, Plan, Shape
from game.storage.errors import FileError
from game.storage.legends import LEGENDS
from game.storage.map_spelling import respelt
from game.storage.maps import read_map, rules_of
from game.storage.scenarios import bind
from tests.storage.test_legends import shipped_map
from tests.storage.tiled_maps import holding, objects, tmx


def shape(kind, name="", form="polygon", number=7, /, **properties):
    return Shape("Things", number, name, kind, form, ((0, 0), (1, 0), (1, 1)), properties)


def read(rules, *shapes, **rest):
    plan, faults = respelt(Plan(9, 9, shapes, **rest), LEGENDS[rules])
    return plan, [fault.message for fault in faults]


@pytest.mark.parametrize(
    ("rules", "written", "meant", "guess"),
    [
        ("camerone", shape("sectoin"), shape("section"), "section"),
        ("camerone", shape("sectoins", role="yard"), shape("section", role="yard"), "section"),
        ("camerone", shape("section", rom="8"), shape("section", room=8), "room"),
        ("camerone", shape("section", room=0, roon=8), shape("section", room=8), "room"),
        ("camerone", shape("section", room=6, rom=8), shape("section", room=6), "room"),
        ("camerone", shape("section", role="yrad"), shape("section", role="yard"), "yard"),
        ("camerone", shape("", Role="yard"), shape("section", role="yard"), "section"),
        ("camerone", shape("trees"), shape("tree"), "tree"),
        ("camerone", shape("hut", roof="thatched"), shape("hut", roof="thatch"), "thatch"),
        ("alamo", shape("center", "", "point"), shape("centre", "", "point"), "centre"),
        ("alamo", shape("area", meleeLimit=2), shape("area", melee_limit=2), "melee_limit"),
        ("baler", shape("", role="billet"), shape("building", role="billet"), "building"),
        ("baler", shape("bildng"), shape("building"), "building"),
        ("churubusco", shape("dich"), shape("ditch"), "ditch"),
    ],
)
def test_a_slip_is_one_fault_and_is_mended(rules, written, meant, guess):
    plan, (fault,) = read(rules, written)
    assert plan.shapes == (meant,)
    assert fault.startswith('layer "Things", object 7: ')
    assert f'did you mean "{guess}"?' in fault


@pytest.mark.parametrize(
    "own",
    [
        *(shape(kind) for kind in ("", "note", "mill", "wall", "stable", "picture", "old_building")),
        shape("doors", "", "polyline"),
        shape("note", Role="billet", blank=""),
        shape("", role="a reminder"),
        shape("building", note="Burnt in 1898", role="house", rule="BA-7", title_es="Casa"),
        shape("label", "", "text", text=""),
    ],
)
def test_an_authors_own_words_are_left_alone(own):
    shapes = shape("table"), shape("well"), own
    assert read("baler", *shapes) == (Plan(9, 9, shapes), [])


def test_a_slip_matters_in_a_hidden_object_only_if_the_rules_read_it():
    assert read("baler", shape("scrubb", hidden=True))[1] == []
    assert len(read("baler", shape("grov", hidden=True))[1]) == 1


def test_a_choice_that_is_like_none_lists_them_and_is_dropped():
    plan, (fault,) = read("baler", shape("building", role="inn"))
    assert fault.endswith('"role" cannot be "inn"; choose billet, church, public or house')
    assert plan.shapes == (shape("building"),)


REQUIRED = [
    (rules, symbol.name, field.name)
    for rules, legend in LEGENDS.items()
    for symbol in legend.classes.values()
    for field in symbol.fields
    if field.required and field.choices
]


@pytest.mark.parametrize(("rules", "kind", "key"), REQUIRED)
def test_a_required_choice_that_is_like_none_is_reported_once_in_all(rules, kind, key):
    file, plan = shipped_map(rules)
    victim = plan.of_kind(kind)[-1]
    wrong = replace(victim, properties=victim.properties | {key: "zzz"})
    plan, faults = respelt(
        replace(plan, shapes=tuple(wrong if s is victim else s for s in plan.shapes)), LEGENDS[rules]
    )
    said = [fault.message for fault in faults]
    try:
        bind(file.scenario, plan, file.path, file.map_path)
    except FileError as error:
        said.append(str(error))
    assert "\n".join(said).count("zzz") == 1


def test_what_the_rules_refuse_by_themselves_is_left_as_written():
    shapes = shape("section", "a", above="Loft", entry="maybe", room="1,5"), shape("section", "a", "polygon", 8)
    assert read("camerone", *shapes) == (Plan(9, 9, shapes), [])


def test_names_that_differ_only_in_case_are_one_fault():
    link = shape("link", "way", "polyline", 9, to="YARD")
    plan, (fault,) = read("camerone", shape("section", "yard"), shape("section", "Yard", "polygon", 8), link)
    assert fault.startswith('layer "Things", object 8 "Yard": ')
    assert 'object 7, "yard"' in fault
    assert [each.name for each in plan.shapes] == ["yard", "Yard", "way"]
    assert plan.shapes[2].text("to") == "yard"


def test_a_name_becomes_an_id_but_the_player_reads_it_as_written():
    plan, faults = read("baler", shape("building", "Casa de Peña "))
    assert (plan.shapes, faults) == ((shape("building", "casa_de_peña", title="Casa de Peña"),), [])


def test_one_property_spelt_in_two_ways_must_agree():
    assert read("camerone", shape("section", Room="8", room=8))[1] == []
    (fault,) = read("camerone", shape("section", Room=6, room=8))[1]
    assert '"Room" and "room"' in fault


def test_a_refuge_spelt_in_two_ways_is_one_refuge():
    plan, _ = read("alamo", *(shape("area", refuge=title) for title in ("long  barracks", *["Long barracks"] * 2)))
    assert {each.text("refuge") for each in plan.shapes} == {"Long barracks"}


def test_slips_in_the_maps_properties_and_tiles_are_each_one_fault():
    def comb(kind):
        return Honeycomb(2, 1, (1, 1), 1, False, (Cell(0, 0, kind), Cell(1, 0, kind)))

    plan, faults = read("churubusco", properties={"toprow": "47", "author": "Ana"}, honeycomb=comb("feilds"))
    assert plan == Plan(9, 9, (), {"top_row": 47, "author": "Ana"}, honeycomb=comb("fields"))
    assert [fault.split(": ")[0] for fault in faults] == ["Map Properties", "Tilesets"]


def test_a_file_is_respelt_only_by_rules_that_have_a_legend(tmp_path):
    path = tmp_path / "field.tmx"
    rom = holding('<property name="rom" value="8"/>')
    path.write_text(tmx(objects(f'<object id="1" type="Section" width="9" height="9">{rom}</object>')))
    plan, (fault,) = read_map(path, "camerone")
    assert (plan.shapes[0].kind, plan.shapes[0].properties) == ("section", {"room": 8})
    assert 'did you mean "room"?' in fault.message
    plan, faults = read_map(path, "ford")
    assert (plan.shapes[0].kind, faults, rules_of(plan)) == ("Section", [], "camerone")
    plan, (fault,) = read_map(tmp_path / "none.tmx", "camerone")
    assert plan is None


def test_scenery_alone_suggests_no_rules():
    assert rules_of(Plan(9, 9, (shape("table"), shape("road"), shape("well")))) is None
