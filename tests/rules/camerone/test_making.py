"""Other people's maps and forces: what is refused, what is doubted, and what is read alike."""

from dataclasses import replace

import pytest

from game.engine.match import Match
from game.faults import Fault
from game.rules.camerone.battle import Camerone
from game.rules.camerone.ground import Ground
from game.rules.camerone.state import FRENCH, Arm, Band
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario
from tests.rules.camerone.field import Field, c, shipped
from tests.rules.camerone.making import BARE, BUILDINGS, company, edited, made, moved, reshaped, scenario, without


def faults(plan=None, **tables):
    with pytest.raises(Fault) as caught:
        made(plan, **tables)
    return [fault.message for fault in caught.value.all]


def parras():
    return open_battle(read_scenario(find_scenario("parras"))).rules


def test_independent_faults_of_map_and_scenario_come_together_and_once_each():
    plan = edited(
        stable={"role": "barn", "room": "lots"},
        west_gate={"kind": "arch", "to": "w_wal"},
        house_door={"abreast": None},
        e_approach={"entry": True},
    )
    found = faults(plan, setup={"debris_party": 99, "barricades": ["west_gate", "breech"]})
    wanted = [
        "setup.debris_party: the company has only 45 men",
        '"stable": "room" must be a whole number',
        '"stable": there is no role "barn"',
        '"west_gate": there is no kind "arch"',
        '"house_door": a door needs the property "abreast"',
        '"w_approach": exactly one approach',
        '"west_gate": there is no section "w_wal"; did you mean "w_wall"?',
        'setup.barricades[2]: on the map there is no gate or breach "breech"; did you mean "breach"?',
    ]
    assert len(found) == len(wanted)
    assert [words for words, message in zip(wanted, found, strict=True) if words not in message] == []


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (
            lambda: reshaped(lambda s: replace(s, name="stables") if s.name == "stable" else s),
            "name it too",
        ),
        (lambda: without("lower_stair"), '"upper_floor": no chain of links joins it to the entry (nor 1 section'),
        (lambda: edited(w_approach={"role": "aproach"}), 'did you mean "approach"?'),
        (lambda: edited(w_approach={"entry": "yes"}), "must be true or false"),
        (lambda: edited(ground_floor={"above": "upper_floor"}), '"above" must lead down'),
        (lambda: edited(stable={"room": "9" * 5000}), "100000 at most"),
        (lambda: moved(lambda x, y: (x + 1e9, y), "stable"), "within 1200 units"),
        (lambda: moved(lambda x, y: (x * 9, y), "n_approach"), "may be 400 at most"),
        (lambda: moved(lambda x, y: (x + y, 0), "stable"), "encloses no ground"),
    ],
)
def test_one_mistake_is_one_fault(plan, words):
    (message,) = faults(plan())
    assert words in message


def test_too_many_sections_or_men_are_refused():
    plan = shipped().plan
    (message,) = faults(replace(plan, shapes=plan.shapes * 22))
    assert "418 sections, and may have 400 at most" in message
    with pytest.raises(ValueError, match="1100 men in all, and may have 1000"):
        scenario(french={"squads": company(100)["squads"] * 11})


@pytest.mark.parametrize(
    ("mexicans", "start"),
    [({"infantry": 0, "cavalry": 0}, "mexicans.infantry: nobody"), ({"sniper_post": None}, "mexicans.snipers: ")],
)
def test_impossible_mexicans_are_refused(mexicans, start):
    (message,) = faults(mexicans=mexicans)
    assert message.startswith(start)


def test_the_shipped_scenarios_have_no_doubts():
    assert shipped().rules.doubts() == parras().doubts() == []


@pytest.mark.parametrize(
    ("plan", "tables", "words"),
    [
        (lambda: edited(west_gate={"kind": "open"}), BARE, '"west_gate": it leaves a gap in the wall'),
        (lambda: without("n_yard"), {}, '"n_climb": men who climb "n_wall" can never get down'),
        (lambda: edited(stable={"french_rear": "roof"}), {}, 'its french_rear "roof" has no link'),
        (lambda: edited(n_face={"mexican_rear": None}), {}, '"n_face": it has no mexican_rear'),
        (lambda: edited(n_wall={"french_rear": None}), {}, '"n_wall": it has no french_rear'),
        (lambda: edited(roof={"above": "ground_floor"}), {}, '"upper_floor" stands on "ground_floor" too'),
        (lambda: edited(stable={"title": "East shed"}), {}, '"e_shed" has the same title'),
        (lambda: moved(lambda x, y: (x, y + 15), "roof"), {}, '"roof": it overlaps "upper_floor"'),
        (lambda: moved(lambda x, y: (x / 4, y / 4)), {}, '"stable": it is too small for the figures'),
        (lambda: moved(lambda x, y: (x - 6, y), "west_gate"), {}, 'it is drawn away from "w_wall"'),
        (lambda: edited(w_approach={"room": 100}), {}, "tunables.first_infantry: the entry's room"),
        (lambda: edited(roof={"sees_long": None}), {"victory": {"turns": 2}}, 'cannot lose in "roof", '),
        (None, {"tunables": {"first_cavalry": 0, "first_infantry": 0, "reinforcements": 0}}, "no Mexican ever"),
        (None, {"options": {"survival": "six_men"}, **BARE, "french": company(5)}, "options.survival: it takes 6"),
        (None, {"setup": {"loopholes": {}}}, "setup.loopholes: the one-click set-up cuts none"),
        (None, {"french": company(8, "roof")}, "french.squads[1].post: the squad would find the snipers"),
        (None, {"mexicans": {"infantry_arrives": 11}}, "mexicans.infantry_arrives: the battle is decided"),
        (None, {"mexicans": {"infantry_sighted": 5}}, "mexicans.infantry_sighted: they have arrived"),
        (None, {"mexicans": {"snipers": 13}}, 'mexicans.snipers: "upper_floor" has room for 12'),
    ],
)
def test_what_would_spoil_a_battle_is_doubted(plan, tables, words):
    assert [doubt for doubt in made(plan and plan(), **tables).doubts() if words in doubt.message]


def test_the_ground_is_the_same_however_the_map_was_written():
    def retyped(shape):
        properties = {key: f" {value} " for key, value in shape.properties.items()}
        points = (*shape.points[1:], shape.points[0])[::-1] if shape.form == "polygon" else shape.points
        return replace(shape, properties=properties, points=points)

    def facts(ground):
        sections = [replace(section, outline=()) for section in ground.sections.values()]
        return sections, list(ground.ways.values()), repr(ground.sight), list(ground.fronts), ground.entry

    plan = reshaped(retyped)
    assert facts(Ground(replace(plan, shapes=plan.shapes[::-1]))) == facts(shipped().rules.terms.ground)


def test_men_without_names_are_numbered_and_namesakes_are_told_apart():
    brothers = [{"rank": "Corporal", "name": "Jean Roux"}, {"rank": "Corporal", "name": "Paul Roux"}]
    privates = {"rank": "Legionnaire", "count": 2}
    squads = [
        {"post": "stable", "men": [*brothers, privates]},
        {"post": "stable", "men": [{"rank": "Sergeant"}, privates]},
        {"post": "stable", "men": [{"rank": "Drummer", "name": "Luc Petit"}], "name": "Band"},
    ]
    terms = made(french={"squads": squads}).terms
    assert [squad.name for squad in terms.squads] == ["Jean Roux's squad", "Squad 2", "Band"]
    assert ", ".join(man.surname for man in terms.roster) == (
        "Jean Roux, Paul Roux, Legionnaire 1, Legionnaire 2, Sergeant 1, Legionnaire 3, Legionnaire 4, Petit"
    )
    with pytest.raises(ValueError, match="a name is for one man"):
        scenario(french={"squads": [{"post": "stable", "men": [brothers[0] | {"count": 2}]}]})


def test_a_place_without_buildings_has_no_snipers_to_hide():
    rules = made(without(*BUILDINGS), **BARE, options={"snipers": "chosen"})
    assert rules.start().step == "debris"
    assert not rules.keeps_secrets(rules.start())


@pytest.mark.parametrize(("title", "words"), [("Plaza de Armas", "the Plaza de Armas"), ("The Mill", "the mill")])
def test_a_title_reads_well_in_a_sentence(title, words):
    assert str(Ground(edited(stable={"title": title})).sections["stable"]) == words


def test_stray_shots_fall_in_the_yard_behind_the_wall_that_was_fired_on():
    field = Field()
    field.rules = parras()
    field.state = Camerone.start(field.rules)
    field.state.men[0].section, field.state.men[1].section = "atrium", "cloister"
    field.state.add("orchard", Band(Arm.FOOT, 3))
    field.play(c.Shoot("orchard", "orchard_wall", False), dice=[5, 1])
    assert [event.facts["section"] for event in field.logged("overshoot")] == ["cloister"]


def test_floors_that_stand_on_each_other_are_one_fault_laid_at_the_first_by_name():
    (message,) = faults(edited(ground_floor={"above": "upper_floor"}))
    assert '"ground_floor": "above" must lead down, floor by floor, to a ground floor' in message


@pytest.mark.rule("CA-9")
def test_with_no_default_loopholes_all_are_left_for_the_player_to_place():
    match = Match(made(setup={"loopholes": {}}), 0)
    match.play(FRENCH, c.SeekDebris(0))
    assert (match.view(FRENCH).loopholes, match.view(FRENCH).cutters) == ({}, 45)
