"""The Tiled map against the rulebook's tables."""

from itertools import combinations, product

import pytest

from game.rules.camerone.commands import Advance, March, Shoot
from game.rules.camerone.cover import covers
from game.rules.camerone.ground import Ground, Kind
from game.rules.camerone.passage import capacity, is_obstacle, room_left
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze
from tests.rules.camerone.field import FOOT, Field, ids, rules_with, volley
from tests.rules.camerone.making import edited, without

# Outline, room, Mexican rears and French rears, in the order of the melee.
SECTIONS = {
    "n_approach": ("0,0 120,0 106,14 14,14", None, "", "n_face"),
    "e_approach": ("120,0 120,120 106,106 106,14", None, "", "e_face"),
    "s_approach": ("120,120 0,120 14,106 106,106", None, "", "s_face"),
    "w_approach": ("0,120 0,0 14,14 14,106", None, "", "w_face"),
    "n_face": ("14,14 106,14 90,30 30,30", 120, "n_approach", "w_face e_face"),
    "e_face": ("106,14 106,106 90,90 90,30", 120, "e_approach", "e_wall"),
    "s_face": ("106,106 14,106 30,90 90,90", 120, "s_approach", "s_wall"),
    "w_face": ("14,106 14,14 30,30 30,90", 120, "w_approach", "w_wall"),
    "n_wall": ("30,30 60,30 60,38 38,38", 60, "n_face", "courtyard ground_floor"),
    "e_wall": ("82,60 90,60 90,90 82,82", 60, "e_face", "courtyard e_shed"),
    "s_wall": ("54,82 82,82 90,90 54,90", 60, "s_face", "courtyard stable"),
    "w_wall": ("30,30 38,38 38,62 30,62", 60, "w_face", "courtyard w_shed"),
    "e_shed": ("78,46 90,46 90,60 78,60", 10, "e_wall courtyard", "e_wall courtyard"),
    "stable": ("30,78 54,78 54,90 30,90", 14, "s_wall courtyard", "s_wall courtyard"),
    "w_shed": ("30,62 42,62 42,78 30,78", 10, "w_wall courtyard", "w_wall courtyard"),
    "courtyard": (
        "38,38 60,38 60,46 78,46 78,60 82,60 82,82 54,82 54,78 42,78 42,62 38,62",
        120,
        "w_wall s_wall e_wall n_wall",
        "ground_floor stable w_shed e_shed",
    ),
    "ground_floor": ("60,30 90,30 90,46 60,46", 20, "courtyard n_wall", "upper_floor n_wall"),
    "upper_floor": ("126,38 156,38 156,54 126,54", 12, "ground_floor roof", "roof ground_floor"),
    "roof": ("126,14 156,14 156,30 126,30", 8, "upper_floor", "upper_floor"),
}
APPROACHES, FACES, WALLS = ([f"{point}_{part}" for point in "nesw"] for part in ("approach", "face", "wall"))
BEHIND = ["ground_floor", "e_shed", "stable", "w_shed"]  # the building on each side, north first
OUTBUILDINGS = BEHIND[1:]


def side_by_side(ones, others, shift=0):
    return list(zip(ones, others[shift:] + others[:shift], strict=True))


LINKS = {
    ("open", 0, False): [
        *side_by_side(APPROACHES, FACES),
        *side_by_side(APPROACHES, APPROACHES, 1),
        *side_by_side(FACES, FACES, 1),
        *product(WALLS, ["courtyard"]),
        ("n_wall", "w_wall"),
        ("s_wall", "e_wall"),
    ],
    ("gate", 6, False): [("w_face", "w_wall"), ("e_face", "e_wall")],
    ("breach", 6, False): [("s_face", "s_wall")],
    ("climb", 6, True): side_by_side(FACES, WALLS),  # its width is that of the breach that can be made there
    ("door", 4, True): list(product(BEHIND, ["courtyard"])),
    ("door", 2, True): side_by_side(WALLS, BEHIND),
    ("stair", 3, True): [("ground_floor", "upper_floor"), ("upper_floor", "roof")],
}


@pytest.mark.rule("CA-5")
def test_the_sections_are_as_tabled():
    found = {
        section.id: (
            " ".join(f"{x:g},{y:g}" for x, y in section.outline),
            section.room,
            " ".join(section.mexican_rear),
            " ".join(section.french_rear),
        )
        for section in rules_with().terms.sections.values()
    }
    assert list(found.items()) == list(SECTIONS.items())


@pytest.mark.rule("CA-5")
def test_what_is_outside_and_what_is_a_building():
    state = Field().state
    assert [name for name in SECTIONS if state.section(name).outside] == APPROACHES + FACES
    assert {name for name in SECTIONS if state.is_building(name)} == {*BEHIND, "upper_floor"}


@pytest.mark.rule("CA-5")
def test_room_limits_each_side_separately():
    field = Field()
    field.french("w_shed", 9)
    field.mexicans("w_shed", 9)
    men = field.french("courtyard", 2)
    field.mexicans("w_wall", 2)
    assert field.refusal(March(ids(men), "w_shed_door")) == "CA-5"
    assert field.refusal(Advance("w_wall", "w_shed_side_door", FOOT, 2)) == "CA-5"
    field.march(men[:1], "w_shed_door")
    field.play(Advance("w_wall", "w_shed_side_door", FOOT, 1))
    assert len(field.state.french_in("w_shed")) == field.count("w_shed") == 10
    assert field.refusal(Advance("cellar", "w_yard", FOOT, 1)) == "CA-5"


@pytest.mark.rule("CA-6")
def test_the_links_are_as_tabled():
    state = Field().state
    ways = [way for way in state.terms.ways.values() if not way.unmade]
    found = [((way.kind.value, way.width, is_obstacle(state, way)), sorted(way.ends)) for way in ways]
    assert sorted(found) == sorted((kind, sorted(pair)) for kind, pairs in LINKS.items() for pair in pairs)
    assert {name: state.terms.ways[name].line for name in state.terms.openings} == {
        "west_gate": ((30, 46), (30, 54)),
        "south_east_gate": ((90, 72), (90, 80)),
        "breach": ((64, 90), (72, 90)),
    }


@pytest.mark.rule("CA-6")
def test_any_number_pass_a_link_that_nobody_disputes():
    field = Field()
    field.mexicans("w_face", 60)
    men = field.french("courtyard", 20)
    field.play(Advance("w_face", "west_gate", FOOT, 60))
    field.march(men, "house_door")
    assert (field.count("w_wall", crossing=""), len(field.state.french_in("ground_floor"))) == (60, 20)


@pytest.mark.rule("CA-6")
@pytest.mark.parametrize(("settings", "flow"), [({}, 12), ({"barricade_flow": "6"}, 6)])
def test_a_barricade_lets_only_so_many_over_in_a_turn(settings, flow):
    field = Field(**settings)
    field.man("roof")
    field.state.barricades = ["west_gate"]
    field.mexicans("w_face", 30)
    field.play(Advance("w_face", "west_gate", FOOT, flow - 1))
    assert field.refusal(Advance("w_face", "west_gate", FOOT, 2)) == "CA-6"
    field.play(Advance("w_face", "west_gate", FOOT, 1))
    field.end_turn()
    field.play(Advance("w_face", "west_gate", FOOT, flow))


@pytest.mark.rule("CA-6")
@pytest.mark.parametrize("way", ["w_climb", "w_climb/breach", "tunnel"])
def test_the_french_cannot_climb_or_use_a_link_that_is_not_there(way):
    field = Field()
    assert field.refusal(March((field.man("w_wall").id,), way)) == "CA-6"


@pytest.mark.rule("CA-7")
def test_sight_is_as_tabled():
    inner = [*WALLS, *BEHIND]
    lines = {  # A later entry overrides an earlier one.
        (2, False): [
            *side_by_side(APPROACHES, FACES, 1),
            *side_by_side(APPROACHES, FACES, 3),
            *combinations(inner, 2),
            *product(["upper_floor"], [*WALLS, *OUTBUILDINGS, "n_face", "n_approach"]),
            *product(["roof"], [*WALLS, *OUTBUILDINGS, *FACES, *APPROACHES]),
        ],
        (2, True): side_by_side(inner, APPROACHES * 2),
        (1, False): [
            *(pair for pairs in LINKS.values() for pair in pairs),
            *product(["courtyard"], ["upper_floor", "roof"]),
        ],
        (1, True): side_by_side(inner, FACES * 2),
        (0, False): [(name, name) for name in SECTIONS],
    }
    expected = {pair: line for line, pairs in lines.items() for a, b in pairs for pair in ((a, b), (b, a))}
    sight = rules_with().terms.ground.sight
    assert {(a, b): (line.range, line.pierces) for a in sight for b, line in sight[a].items()} == expected


@pytest.mark.rule("CA-7")
def test_neither_side_fires_at_what_it_cannot_see():
    field = Field()
    field.man("courtyard")
    field.mexicans("w_face", 30)
    assert field.refusal(volley("courtyard", "w_face")) == "CA-7"
    assert field.refusal(Shoot("w_face", "courtyard")) == "CA-7"


@pytest.mark.rule("CA-8")
def test_buildings_cover_from_elsewhere_and_walls_from_outside():
    state = Field().state
    found = {pair for pair in product(SECTIONS, SECTIONS) if covers(state, *pair)}
    buildings = {(name, other) for name in (*BEHIND, "upper_floor") for other in SECTIONS if other != name}
    assert found == buildings | set(product(WALLS, APPROACHES + FACES))


@pytest.mark.rule("CA-8")
@pytest.mark.parametrize(("marks", "left"), [({}, 1), ({"crossing": "w_climb"}, 0), ({"on_top": True}, 0)])
def test_men_crossing_or_on_top_have_no_cover(marks, left):
    field = Field()
    field.man("w_face")
    field.mexicans("w_wall", 1, **marks)
    field.fire("w_face", "w_wall", [5])
    assert field.count("w_wall") == left


@pytest.mark.rule("CA-6")
def test_the_place_can_be_attacked_at_one_front_for_each_way_in_from_outside():
    assert {name: way.ends for name, way in rules_with().terms.ground.fronts.items()} == {
        f"{point}_climb": (f"{point}_face", f"{point}_wall") for point in "nesw"
    }
    turned = edited(
        without("w_climb"),
        west_gate={"kind": "door", "from": "w_wall", "to": "w_face"},
        w_wall={"loopholes_short": None},
    )
    assert Ground(turned).fronts["west_gate"].ends == ("w_face", "w_wall")


@pytest.mark.rule("CA-6")
def test_a_gate_runs_from_the_face_inwards_however_it_was_drawn():
    gate = Ground(edited(west_gate={"from": "w_wall", "to": "w_face"})).ways["west_gate"]
    assert (gate.kind, gate.ends) == (Kind.GATE, ("w_face", "w_wall"))


@pytest.mark.rule("CA-5", "CA-6", "CA-17")
def test_what_a_link_can_still_take_is_the_least_of_its_width_and_the_room_beyond():
    field = Field()
    gate = field.state.terms.ways["west_gate"]

    def left():
        return capacity(field.state, MEXICANS, gate, "w_wall")

    field.mexicans("w_face", 30), field.mexicans("w_wall", 40)
    assert left() == 20
    field.state.barricades = ["west_gate"]
    field.play(Advance("w_face", "west_gate", FOOT, 12))
    assert left() == 0
    field.state.barricades = []
    field.man("w_wall")
    assert left() == 6
    field.play(Advance("w_face", "west_gate", FOOT, 6))
    assert (left(), capacity(field.state, FRENCH, gate, "w_face")) == (0, 6)


@pytest.mark.rule("CA-5", "CA-37")
def test_a_section_that_is_overfull_or_ablaze_takes_nobody():
    field = Field()
    field.french("w_shed", 11), field.mexicans("w_shed", 11)
    assert [room_left(field.state, side, "w_shed") for side in (FRENCH, MEXICANS)] == [0, 0]
    field.state.blazes["stable"] = Blaze.ABLAZE
    assert capacity(field.state, FRENCH, field.state.terms.ways["stable_door"], "stable") == 0


@pytest.mark.rule("CA-5", "CA-32")
@pytest.mark.parametrize(("wounds", "fits"), [(3, False), (4, True)])
def test_a_man_who_is_carried_takes_up_room_only_if_he_is_fighting(wounds, fits):
    field = Field()
    field.french("w_shed", 9)
    order = March(ids([field.man("courtyard")]), "w_shed_door", ids([field.man("courtyard", wounds=wounds)]))
    if fits:
        field.play(order)
        assert len(field.state.men_in("w_shed")) == 11
    else:
        assert field.refusal(order) == "CA-5"
