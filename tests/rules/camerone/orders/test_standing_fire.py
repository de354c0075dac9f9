import pytest

from game.engine import codec
from game.rules.camerone.commands import Fire, Shoot, Source, Until
from game.rules.camerone.orders.french_fire import next_volley, standing_volleys, wants_prompt
from game.rules.camerone.orders.mexican_fire import fire_plan
from game.rules.camerone.orders.standing import Assault, Column, Discipline, Errand, FireOrder, Orders, Prompts
from game.rules.camerone.sequence import FIRE_STOPS
from tests.rules.camerone.field import FOOT, SNIPER, Field, rules_with


def targets(field, **fire):
    return [each.order.target for each in standing_volleys(field.view("fire_after_move"), Orders(fire=fire))]


@pytest.fixture
def field():
    """A manned wall with Mexicans at every range."""
    field = Field()
    field.french("w_wall", 8)
    field.state.loopholes = {"w_wall": 8}
    for section, count in {"w_wall": 6, "w_face": 4, "w_approach": 2}.items():
        field.mexicans(section, count)
    return field


@pytest.mark.parametrize(
    ("discipline", "expected"),
    [
        (Discipline.ANY_RANGE, ["w_wall", "w_face", "w_approach"]),
        (Discipline.SHORT_RANGE, ["w_wall", "w_face"]),
        (Discipline.OWN_SECTION, ["w_wall"]),
        (Discipline.HOLD, []),
    ],
)
def test_each_discipline_fires_so_far_nearest_first(field, discipline, expected):
    assert targets(field, w_wall=FireOrder(discipline)) == expected


def test_the_default_is_short_range_until_they_break_keeping_three_rounds(field):
    assert targets(field) == ["w_wall", "w_face"]
    assert next_volley(field.view("fire_after_move"), Orders()) == Fire(
        "w_wall", (Source("w_wall", 3),), Until.BREAK
    )
    assert next_volley(field.view("fire_before_melee"), Orders()) is None


def test_at_one_range_the_smallest_target_comes_first(field):
    field.mexicans("courtyard", 3)
    assert targets(field) == ["w_wall", "courtyard", "w_face"]


def test_cover_makes_a_target_count_as_further_off(field):
    field.mexicans("w_shed", 1)
    assert "w_shed" not in targets(field)
    assert "w_shed" in targets(field, w_wall=FireOrder(Discipline.ANY_RANGE))


def test_rounds_kept_back_are_spent_only_at_close_range(field):
    for man in field.state.french_in("w_wall"):
        man.rounds = 3
    assert targets(field) == ["w_wall"]
    assert targets(field, w_wall=FireOrder(keep=0)) == ["w_wall", "w_face"]


@pytest.mark.parametrize(("rounds", "expected"), [(12, ["courtyard"]), (11, [])])
def test_a_target_that_would_cost_more_than_the_free_rounds_is_skipped(rounds, expected):
    field = Field()
    field.man("w_wall", rounds=rounds)
    field.mexicans("courtyard", 5)  # three hits, at three rounds each
    assert targets(field) == expected


@pytest.mark.parametrize(("rounds", "sources"), [(20, ["w_wall"]), (2, ["w_wall", "courtyard"])])
def test_further_sections_join_in_only_when_the_nearest_have_too_little(rounds, sources):
    field = Field()
    field.man("w_wall", rounds=rounds)
    field.french("courtyard", 2)
    field.mexicans("w_wall", 6)
    assert [source.section for source in next_volley(field.view("fire_after_move"), Orders()).sources] == sources


def test_a_broken_crowd_is_left_alone(field):
    field.fire("w_wall", "w_wall", [6, 6, 6])
    assert targets(field) == ["w_face"]


def test_men_who_never_break_are_fired_on_until_none_is_left():
    field = Field()
    field.french("w_wall", 2)
    field.mexicans("courtyard", 2, SNIPER)
    assert next_volley(field.view("fire_after_move"), Orders()).until is Until.CLEAR


@pytest.mark.parametrize(
    ("option", "asked"), [("after_move", ["fire_after_move"]), ("every_step", list(FIRE_STOPS)), ("never", [])]
)
def test_fire_prompts_say_where_the_player_is_asked(option, asked):
    field = Field(fire_prompts=option)
    assert [step for step in FIRE_STOPS if wants_prompt(field.view(step), Orders())] == asked
    assert wants_prompt(field.view("french_move"), Orders())
    assert wants_prompt(field.view("fire_after_melee"), Orders(prompts=Prompts.EVERY_STEP))


def test_each_mexican_section_fires_where_it_will_hit_most_and_snipers_may_hold():
    field = Field()
    field.man("w_wall")
    field.man("roof")
    field.mexicans("w_face", 30)
    field.state.lurking = "stable"
    view = field.view("mexican_fire")
    assert [salvo.order for salvo in fire_plan(view, Orders())][:1] == [Shoot("w_face", "roof")]
    assert [salvo.order.snipers for salvo in fire_plan(view, Orders())] == [False, True]
    assert [salvo.order.snipers for salvo in fire_plan(view, Orders(snipers_hold=True))] == [False]


@pytest.mark.parametrize(
    "orders",
    [
        Orders(fire={"cellar": FireOrder()}),
        Orders(fire={"stable": FireOrder(keep=-1)}),
        Orders(errands=(Errand((45,), "stable"),)),
        Orders(columns=(Column("w_face", "n_face", FOOT, -5),)),
        Orders(assaults=(Assault("w_face", "cellar"),)),
        Orders(entry="cellar"),
    ],
)
def test_saved_orders_that_do_not_fit_the_battle_are_refused(orders):
    with pytest.raises(ValueError, match=r"does not have|impossible"):
        rules_with().load_orders(codec.dump(Orders, orders))
