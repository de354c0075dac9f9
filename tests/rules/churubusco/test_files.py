"""Scenarios and saves: what may be changed in them, and what is said when they are wrong."""

import pytest

from game.engine.steps import Step
from game.rules.churubusco.scenario import Options
from game.rules.churubusco.state import CAVALRY, March, Retreat, Shock, Shot, Spot, Status
from tests.rules.churubusco.field import Field, brigade_id, ids, rules_with, shipped, unit_id
from tests.rules.churubusco.skirmish import fought
from tests.rules.files import check_refused_once_spoilt, refusal_of_scenario, setting, tunables_in_rulebook

TUNABLES = {  # default, least, most
    "rout_margin": (4, 3, 6),
    "wall_steadiness": (0, 0, 5),
    "us_ineffective_percent": (50, 30, 60),
    "mexican_ineffective_percent": (50, 30, 60),
    "shock_shift": (0, -1, 1),
    "entry_per_activation": (6, 3, 15),
    "attack_ma_percent": (50, 50, 67),
    "fire_shift": (0, -1, 1),
    "rally_shift": (0, -1, 1),
    "prepared_bonus": (1, 1, 2),
    "orders_target": (5, 4, 7),
    "coordination_target": (5, 4, 7),
    "leader_hit_faces": (1, 0, 2),
}
GUN = '\nguns = [{ name = "Spare", title = "Spare", front = "[1]-7-x" }]'


def test_the_defaults_and_ranges_are_these():
    assert list(Options().model_dump().values()) == ["free", "0", "false", "false", "all", "musket"]
    assert {name: row[1:] for name, row in tunables_in_rulebook("churubusco").items()} == TUNABLES


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('us_entry = "free"', 'us_entry = "any"', 'options.us_entry: "any" is not a choice'),
        ("rout_margin =", "route_margin =", "tunables.route_margin: this is not a known setting"),
        ("turns = 10", "", "turns: this is missing"),
        ('"5-9-6"', '"5-9"', "should be strength-cohesion-movement"),
        ('"[1]-7-x"', '"1-7-x"', "should be [guns]-cohesion-movement"),
        ('"5-8-5"', '"4-8-5"', "San Pat must have the same strength on both sides"),
        ('back = "3L-0-7"', 'back = "3-0-7"', "GuanAct must be lancers on both sides or on neither"),
        ('weapon = "E"', 'weapon = "F"', 'GuanAct: there is no weapon "F"'),
        ('name = "12 US"', 'name = "Light"', 'two counters are called "Light"'),
        ("[2, 2, 2, 2, 3, 3]", "[2, 3]", "a marker for each division (CH-15)"),
        ("[4, 5, 6, 7, 8, 9]", "[4, 5, 5, 7, 8, 9]", "must rise"),
        ("{ strength = 1, scores = [8, 11, 14, 17] },", "", "must begin at strength 1"),
        ('entry = "west"', 'entry = "north"', 'there is no entry "north"'),
        ('entry = "east"', 'entry = "west"', 'for the side mexicans, there is no entry "west"'),
        ('\nentry = "west"', '\nentry = "coyoacan"', "an entry of its own. (CH-10)"),
        ('printed_entry = "west"', 'printed_entry = "coyoacan"', "two divisions have the same printed_entry"),
        ('entry = "east"', 'entry = "east"' + GUN, "Torrejón's guns could never enter"),
        ("leads = true", "leads = true\nat = 3411", "enters with its division"),
        ('replacement = { name = "Belton"', '# { name = "Belton"', "4 US a needs a leader and a replacement"),
        ('zone = "road_zone"', 'zone = "lane"', 'there is no zone "lane"'),
        ('"Rincón", "San Pat",', '"Rincón", "San Patricio",', 'there is no counter "San Patricio"'),
        ('"Rincón", "San Pat",', '"Rincón",', "San Pat has no place in the set-up. (CH-9)"),
        ("count = 3", "count = 2", "Pérez must have 4 in the bridgehead, 2 in"),
        ("at = 4103", "at = 4102", "Bravos 3 must set up in the convent's works. (CH-9)"),
        ("at = 4103", "at = 3905", "5 SP of troops, or one counter. (CH-28)"),
        ('"[2]-7-7", at = 3202', '"[2]-7-7", at = 3211', "At most 6 guns may stand there. (CH-11)"),
        ('back = "2-5-5"', 'back = "2-5-5", at = 3411', "Only guns may stand off the map. (CH-11)"),
        ("at = 4510", "at = 4510, escort = true", "only one unit may be the escort (CH-25)"),
        ("at = 4103", "at = 4103, escort = true", "the escort must be in the army commander's own brigade"),
    ],
)
def test_a_bad_scenario_is_refused_in_plain_words(tmp_path, right, wrong, cause):
    assert cause in refusal_of_scenario(shipped(), tmp_path, right, wrong)


def test_every_position_of_a_random_game_is_saved_and_loaded_unchanged():
    rules = rules_with()
    assert [state.step for state in fought(0)[::3] if rules.load(rules.dump(state)) != state] == []


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda field: field.state.units.pop(), "its units are not the scenario's"),
        (lambda field: field.state.leaders.reverse(), "its leaders are not the scenario's"),
        (lambda field: field.mark("San Pat", hex=9999), 'the hex "9999"'),
        (lambda field: field.put("Light", 3211), 'the hex "3211"'),
        (lambda field: field.mark("San Pat", status=Status.ROUTED), 'the hex "3905"'),
        (lambda field: field.mark("San Pat", facing=6), 'the facing "6"'),
        (lambda field: field.mark("San Pat", strength=6), "San Pat has an impossible strength"),
        (lambda field: field.mark("San Pat", strength=0), "San Pat has an impossible strength"),
        (lambda field: field.mark("Indep 3", foot=True), "Indep 3 is at the foot of no wall"),
        (lambda field: field.put("Light", 3905), "enemies share a hex"),
        (lambda field: field.put("Indep 3", 3905), "San Pat has no room in its hex"),
        (lambda field: field.post("Scott", 0), 'the hex "0"'),
        (lambda field: field.post("Scott", 3402, succession=3), 'the replacement "3"'),
        (lambda field: field.state.push(Step("parley")), 'the step "parley"'),
        (lambda field: field.state.push(Step("next_brigade")), "use of the step next_brigade"),
        (lambda field: field.state.push(Step("hold_wall")), "hold_wall has nothing to work on"),
        (lambda field: field.state.push(Step("end_reaction")), "a reaction is out of its place"),
        (setting(stack=[Step("small_arms")]), "its turn never comes to an end"),
        (setting(stack=[]), 'the winner ""'),
        (setting(phase="command"), "its phase does not fit its steps"),
        (setting(turn=11), 'the turn "11"'),
        (setting(entries=("west", "east", "coyoacan")), 'the entry "east"'),
        (setting(entries=("west",)), "a division has no entry"),
        (setting(cup=(3,)), 'the marker "3"'),
        (setting(acting=(9,)), 'the brigade "9"'),
        (setting(acting=(brigade_id("Clarke"),)), "acting out of its turn"),
        (setting(phase="activations", drawn=(CAVALRY,), acting=(brigade_id("Clarke"),)), "acting out of its turn"),
        (setting(moved=frozenset({-1})), 'the unit "-1"'),
        (setting(shots=(Shot((), unit_id("San Pat")),)), "a shot has no firer"),
        (setting(shots=(Shot(ids("San Pat"), unit_id("3rd Art")),)), "San Pat is firing at what it cannot hit"),
        (setting(retreats=(Retreat(unit_id("Light"), 3905, optional=False),)), "the unit on the map"),
        (setting(march=March(0, 0, (Spot(3411),), ())), "a move has lost its way"),
        (setting(shock=Shock(3905, ((0, 3805),), lead=1)), 'the lead unit "1"'),
    ],
)
def test_an_unsound_save_is_refused_with_its_fault(spoil, fault):
    check_refused_once_spoilt(Field.opening(), spoil, fault)


def test_a_name_matches_however_its_accent_was_typed():
    data = rules_with().scenario.model_dump()
    data["mexicans"]["brigades"][0]["leader"]["name"] = "Pe\N{COMBINING ACUTE ACCENT}rez"
    scenario = type(rules_with().scenario).model_validate(data)
    assert scenario.mexicans.brigades[0].leader.name == scenario.mexicans.set_up[1].any_of
