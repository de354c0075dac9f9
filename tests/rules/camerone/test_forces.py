import pytest

from game.rules.camerone.commands import Arrive, Deploy, March, SeekDebris
from game.rules.camerone.state import FRENCH
from tests.rules.camerone.field import DISMOUNTED, SNIPER, Field, answer, new_match, refusal, rules_with

SQUADS = [
    "Jean Danjou fr, Evariste Berg fr, Casimir Lai be, Victor Catteau be, Johan Reuss de, Ulrich Konrad de, "
    "Leon Gorski pl, Jean Timmermans nl",
    "Napoleon Vilain fr, Heinrich Pinzinger de, Peter Dicken gb, Charles Dubois be, Hippolyte Kunasseg ch, "
    "Gottfried Wenzel de, Katau pl",
    "Clement Maudet fr, Adolfo Delcaretto it, Laurent Constantin be, Leonhart ch, Friedrich de, Hipp ch, "
    "Bertoletto it",
    "Henri Tonel fr, Phillippe Maine fr, Andersen dk, Gunsales es, Howard be, Wilsohn de, Merle be, Ludwig Rohr de",
    "Vincent Morzycki fr+pl, Karl Mangin de, Mueller de, Koopermans be, Weisshaus de, Houston us, Keepers be, "
    "Engel de",
    "Jean Germays fr, Lee ie, Kruyff be, Casablanca es, Mullican ie, Lenoir be, Schmitt de",
]
COUNTRIES = {
    "French": "fr",
    "Belgian": "be",
    "German": "de",
    "Polish": "pl",
    "Dutch": "nl",
    "British": "gb",
    "Swiss": "ch",
    "Italian": "it",
    "Danish": "dk",
    "Spanish": "es",
    "American": "us",
    "Irish": "ie",
    "French and Polish": "fr+pl",
}


@pytest.mark.rule("CA-1")
def test_the_company_is_the_printed_roster():
    squads = rules_with().terms.squads
    assert [
        ", ".join(f"{man.name} {COUNTRIES[man.nationality]}" for man in squad.men) for squad in squads
    ] == SQUADS
    assert [len(squad.men) for squad in squads] == [8, 7, 7, 8, 8, 7]


@pytest.mark.rule("CA-1")
def test_ranks_follow_the_roster():
    ranks = {}
    for man in rules_with().terms.roster:
        ranks.setdefault(man.rank, []).append(man.surname)
    assert len(ranks.pop("Legionnaire")) == 32
    assert ranks == {
        "Captain": ["Danjou"],
        "Sous-lieutenant": ["Vilain", "Maudet"],
        "Sergeant-major": ["Tonel"],
        "Sergeant": ["Morzycki", "Germays"],
        "Corporal": ["Berg", "Pinzinger", "Delcaretto", "Maine", "Mangin", "Lee"],
        "Drummer": ["Lai"],
    }


@pytest.mark.rule("CA-1")
def test_officers_have_three_shots_and_riflemen_twenty_rounds():
    view = new_match().view(FRENCH)
    pistols = {view.terms.surname(man.id): man.rounds for man in view.men if view.terms.roster[man.id].officer}
    assert pistols == {"Danjou": 3, "Vilain": 3, "Maudet": 3}
    assert [man.rounds for man in view.men if not view.terms.roster[man.id].officer] == [20] * 42
    assert not any(man.wounds for man in view.men)


@pytest.mark.rule("CA-1")
@pytest.mark.parametrize("men", [(45,), (-1,), (3, 3)])
def test_an_order_must_name_men_of_the_roster_once_each(men):
    match = new_match()
    answer(match, SeekDebris(0))
    assert refusal(match, Deploy(men, "courtyard")) == "CA-1"


@pytest.mark.rule("CA-2")
def test_the_heroes_are_the_seven_of_the_cast():
    heroes = {man.surname for man in rules_with().terms.roster if man.hero}
    assert heroes == {"Danjou", "Vilain", "Maudet", "Tonel", "Morzycki", "Berg", "Germays"}


@pytest.mark.rule("CA-3")
def test_the_mexicans_begin_in_their_pools():
    view = new_match().view(FRENCH)
    assert (view.infantry_pool, view.cavalry_pool, view.mexicans) == (1200, 800, {})


@pytest.mark.rule("CA-3")
def test_snipers_are_never_replaced():
    field = Field()
    field.man("courtyard")
    field.mexicans("courtyard", 1, SNIPER)
    field.fire("courtyard", "courtyard", [6])
    assert field.state.unreplaced == 0
    assert field.refusal(Arrive("w_approach", SNIPER, 1)) == "CA-3"
    assert field.refusal(Arrive("w_approach", DISMOUNTED, 1)) == "CA-3"


@pytest.mark.rule("CA-4")
def test_wounds_make_a_man_mobile_fighting_helpless_or_dead():
    men = [Field().man("stable", wounds=wounds) for wounds in range(6)]
    assert [man.mobile + man.fighting + man.alive for man in men] == [3, 3, 3, 2, 1, 0]


@pytest.mark.rule("CA-4")
@pytest.mark.parametrize(("wounds", "counts"), [(3, True), (4, False), (5, False)])
def test_only_fighting_men_hold_a_section_or_take_up_room(wounds, counts):
    field = Field()
    field.french("w_shed", 10, wounds=wounds)
    man = field.man("w_wall")
    assert field.state.holds(FRENCH, "w_shed") is counts
    assert (March((man.id,), "w_shed_side_door") in field.run("french_move").offers(FRENCH)) is not counts
