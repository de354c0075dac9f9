"""Mexican muskets and captured guns, and which Texans fall to them."""

import pytest

from game.engine.commands import Done
from game.rules.alamo import commands as c
from game.rules.alamo import mexican_fire
from game.rules.alamo.sight import sights
from game.rules.alamo.state import Aim, unit_of
from tests.rules.alamo.field import EAST, FACES, NORTH, SOUTH, WEST, Field


def yard_wall(sharpshooters, others, men=28, zapadores=False, **settings):
    """Texans in the yard, all exposed to a column, and a hero out of harm's way."""
    field = Field(**settings)
    field.texan(10, 15, "Bowie")
    places = [(17 + n % 7, 9 + n // 7) for n in range(sharpshooters + others)]
    sharp = field.texans(*places[:sharpshooters], name="Sharpshooter")
    plain = field.texans(*places[sharpshooters:])
    return field, Aim(field.column(20, -5, men, zapadores=zapadores), "east"), sharp, plain


def aiming(field):
    return field.begin("fire").play(Done()) if field.begin("fire").step == "texan_fire" else field


def fallen(field, men):
    return [man for man in men if man not in field.state.texans]


@pytest.mark.rule("AL-27")
@pytest.mark.parametrize("die", FACES)
def test_a_six_kills(die):
    field, aim, _, men = yard_wall(0, 2)
    assert len(fallen(field.fire(aims=[aim], dice=[die]), men)) == (die == 6)


@pytest.mark.rule("AL-27")
@pytest.mark.parametrize(
    ("men", "zapadores", "dice"), [(28, False, 1), (10, False, 1), (40, True, 4), (39, True, 3), (19, True, 1)]
)
def test_a_unit_has_one_die_and_the_zapadores_one_for_every_ten(men, zapadores, dice):
    field, aim, _, texans = yard_wall(0, 5, men, zapadores)
    assert len(fallen(field.fire(aims=[aim], dice=[6] * dice), texans)) == dice


@pytest.mark.rule("AL-27")
@pytest.mark.parametrize("zapadores", [False, True])
def test_nine_men_cannot_fire_but_a_tenth_counts_wherever_he_is(zapadores):
    field, aim, _, men = yard_wall(0, 1, 9, zapadores)
    field.column(24, -5)
    assert aiming(field).refusal(c.AimFire((aim,))) == "AL-27"
    field.mexican(25, 25, aim.unit)
    assert fallen(field.fire(aims=[aim], dice=[6]), men) == list(men)


@pytest.mark.rule("AL-27")
def test_the_exposed_are_in_the_section_in_sight_not_in_melee_and_not_heroes():
    field, aim, _, (exposed, fighting) = yard_wall(0, 2, 40, True)
    field.texan(21, 9, "Bonham"), field.texan(25, 25), field.texan(15.5, 0.5)
    field.state.fought = frozenset((fighting, field.mexican(18, 10)))
    everyone = list(field.state.texans)
    assert fallen(field.fire(aims=[aim], dice=[6] * 4), everyone) == [exposed]


@pytest.mark.rule("AL-27", "AL-23")
def test_only_men_who_are_able_to_fire_can_see_for_their_unit():
    field = Field()
    man, unit = field.texan(25, 25), field.column(-30, 15, group=WEST)
    inside = field.mexican(25, 22, unit)
    assert sights(field.state).exposed(unit) == {"east": (man,)}
    field.state.fought = frozenset((inside,))
    assert sights(field.state).exposed(unit) == {}


@pytest.mark.rule("AL-27")
def test_fire_is_aimed_at_one_section_with_somebody_exposed():
    field, aim, _, _ = yard_wall(0, 1)
    field.texan(15.5, 0.5, "Travis")
    aiming(field)
    for aims in ([aim._replace(section="north")], [aim._replace(section="moon")], [aim, aim]):
        assert field.refusal(c.AimFire(tuple(aims))) == "AL-27"
    assert field.refusal(c.AimFire((aim._replace(unit=5),))) == "AL-2"


@pytest.mark.rule("AL-28")
@pytest.mark.parametrize(
    ("sharpshooters", "others", "most"),
    [(1, 1, 3), (1, 3, 2), (3, 1, 5), (1, 4, 1), (2, 3, 2), (1, 20, 1), (10, 1, 5)],
)
def test_sharpshooters_bear_their_share_in_sixths(sharpshooters, others, most):
    for die, losses in ((most, (1, 0)), (most + 1, (0, 1))):
        field, aim, sharp, plain = yard_wall(sharpshooters, others)
        field.fire(aims=[aim], dice=[6, die])
        assert (len(fallen(field, sharp)), len(fallen(field, plain))) == losses


@pytest.mark.rule("AL-28")
def test_men_already_picked_are_not_counted_and_one_kind_needs_no_die():
    field, aim, sharp, plain = yard_wall(2, 2, 30, True)
    field.fire(aims=[aim], dice=[6, 6, 6, 4, 5])  # 3 in 6, then 4 in 6, then only sharpshooters
    assert (len(fallen(field, sharp)), len(fallen(field, plain))) == (1, 2)


@pytest.mark.rule("AL-28")
def test_the_standing_order_loses_riflemen_before_crews_and_the_farthest_first():
    order = []
    for hits in (1, 2, 3):
        field, aim, _, _ = yard_wall(0, 0, 30, True)
        near, far, gunner = men = field.texans((20, 9), (20, 10.5), (25.3, 10.5))
        order.append(set(fallen(field.fire(aims=[aim], dice=[6] * hits + [1] * (3 - hits)), men)))
    assert order == [{far}, {far, near}, {far, near, gunner}]


@pytest.mark.rule("AL-28")
def test_the_player_may_pick_any_exposed_man_of_the_right_kind():
    for pick in (0, 1):
        field, aim, sharp, plain = yard_wall(2, 2, casualty_choice="ask")
        hidden = field.texan(25, 25)
        assert field.fire(aims=[aim], dice=[6, 4]).step == "pick_losses"
        for wrong in ((), plain, sharp[:1], (hidden,), (1,)):
            assert field.refusal(c.Lose(wrong)) == "AL-28"
        assert fallen(field.play(c.Lose((plain[pick],))), sharp + plain) == [plain[pick]]


@pytest.mark.rule("AL-28", "AL-10")
@pytest.mark.parametrize(
    ("commands", "seat"), [((EAST, EAST), "east"), ((EAST, SOUTH), "north"), ((WEST, NORTH), "north")]
)
def test_a_loss_is_picked_by_its_own_seat_or_if_it_spans_commands_by_the_north(commands, seat):
    field, aim, _, _ = yard_wall(0, 0, casualty_choice="ask", texan_seats="4")
    for x, command in zip((19, 21), commands, strict=True):
        field.texan(x, 9, command=command)
    field.begin("fire")
    while field.step == "texan_fire":
        field.play(Done())
    assert field.play(c.AimFire((aim,)), Done(), dice=[6]).seat == f"texans.{seat}"


def captured(wave=1):
    """Three Mexicans at the west platform's medium gun, and Texans on the long barracks."""
    field = Field(wave)
    crew = field.mexicans((1.7, 11.75), (1, 10.8), (1, 12.7))
    men = field.texans(*((15, 6 + n) for n in range(7)))
    return field, Aim(unit_of(crew[0]), "east", field.gun(0.75, 11.75)), crew, men


@pytest.mark.rule("AL-29")
@pytest.mark.parametrize("die", FACES)
def test_a_captured_gun_fires_on_a_six_and_its_total_is_the_hits(die):
    field, aim, _, men = captured()
    field.fire(aims=[aim], dice=[6, 2, 3] if die == 6 else [die])
    assert len(fallen(field, men)) == 5 * (die == 6)


@pytest.mark.rule("AL-29")
def test_its_dice_go_by_the_wave_and_it_kills_no_hero():
    field, aim, _, men = captured(wave=2)
    hero = field.texan(15, 16, "Bowie")
    field.fire(aims=[aim], dice=[6, 6]).fire(aims=[aim], dice=[6, 6])
    assert fallen(field, (hero, *men)) == list(men)


@pytest.mark.rule("AL-29")
@pytest.mark.parametrize("flaw", ["short crew", "fought", "spiked", "texan"])
def test_the_mexicans_hold_an_unspiked_gun_with_a_full_crew_and_no_texan_beside_it(flaw):
    field, aim, crew, _ = captured()
    field.column(20, -5), field.texan(20, 9)
    assert mexican_fire.held_guns(field.state) == {aim.gun: aim.unit}
    match flaw:
        case "short crew":
            del field.state.loose[crew[0]]
        case "fought":
            field.state.fought = frozenset(crew[:1])
        case "spiked":
            field.state.put_gun(field.state.guns[aim.gun]._replace(spiked=True))
        case "texan":
            field.texan(2.6, 11.75)
    assert aiming(field).refusal(c.AimFire((aim,))) == "AL-29"


@pytest.mark.rule("AL-29", "AL-26")
def test_a_captured_gun_has_its_dead_ground_but_commands_its_ramp():
    field = Field()
    field.mexicans((8.5, 1.8), (9.5, 1.8))
    field.texan(11.5, 2)
    on_ramp = field.texan(8, 5)
    assert sights(field.state).exposed_to_gun(field.gun(9, 0.75)) == {"plaza": (on_ramp,)}


@pytest.mark.rule("AL-29")
def test_the_mexicans_neither_haul_nor_spike():
    field, aim, crew, _ = captured()
    field.mexican_move(9)
    for order in (c.Spike(crew[0], aim.gun), c.MoveGun(aim.gun, ((200, 1175),), ())):
        assert field.refusal(order) == "AL-11"


@pytest.mark.rule("AL-29")
def test_a_gun_belongs_to_the_unit_of_the_nearest_man_and_no_man_serves_two():
    field = Field()
    other = field.column(-20, 15, men=0)
    field.mexicans((6.4, 1.7), (8, 1.7), (9.5, 1.8), unit=field.column(-20, 25, men=0))
    field.mexican(7, 1.65, other)
    assert mexican_fire.held_guns(field.state) == {field.gun(7, 0.75): other}
