"""The rulebook's worked examples, and the previews: each found by rolling the real rule every way it can go."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.engine.dice import ScriptedDice
from game.engine.umpire import Umpire
from game.rules.alamo import checks, firing, melee, mexican_fire, morale, texan_fire
from game.rules.alamo import commands as c
from game.rules.alamo.state import Aim, Fight, Volley, is_texan
from game.storage.folders import shipped
from tests.rules.alamo.battery import battery
from tests.rules.alamo.field import FACES, Field
from tests.rules.camerone.chances import chances


def quoted(fraction):
    assert f"**{fraction}**" in shipped("docs", "rules", "alamo.md").read_text(encoding="utf-8")
    return Fraction(fraction)


def texans_win(state, fought):
    """Of the throws that settle a melee, the share that the Texans win. It must be what the preview says."""
    wins = Counter()
    for throw in product(FACES, repeat=2):
        trial, dice = state.copy(), ScriptedDice(*throw, 6, 1)
        trial.fights = (Fight(fought.texans, fought.mexicans, (fought,)),)
        melee.fight_melees(trial, Umpire(dice))
        if dice.unused:
            wins[not is_texan(trial.picks[0][0])] += 1
    chance = Fraction(wins[True], wins.total())
    assert melee.odds(state, fought) == chance
    return chance


def odds_of(field):
    (fight,) = field.state.fights
    return sorted((len(each.texans), len(each.mexicans), texans_win(field.state, each)) for each in fight.melees)


@pytest.mark.rule("AL-31", "AL-32")
def test_seven_texans_meet_four_mexicans_in_the_breach():
    field = Field()
    field.column(11.5, 0)
    field.texans(*((x, 0.5) for x in (10.375, 11.125, 11.875, 12.625)))
    behind = field.texans((10.5, 2), (11.5, 2), (12.5, 2))
    field.begin("melee").play(c.Join(tuple((man, 0) for man in behind)))
    assert odds_of(field) == [(1, 1, quoted("21/31")), *[(2, 1, quoted("13/16"))] * 3]


@pytest.mark.rule("AL-32")
def test_a_hero_leads_a_comrade_against_a_climber():
    field = Field()
    field.climber(0, 7)
    hero, comrade = field.texan(0.5, 6.6, "Bowie"), field.texan(0.5, 7.4)
    (matched,) = field.begin("melee").state.fights[0].melees
    assert texans_win(field.state, matched._replace(leader=hero)) == quoted("10/11")
    field.play(c.Allot((c.Party(0, (hero, comrade), hero),)), dice=[2, 6])
    assert list(field.state.texans) == [comrade]


@pytest.mark.rule("AL-17", "AL-32")
def test_six_mexicans_corner_two_texans_in_the_plaza():
    field = Field()
    field.texans((10, 15), (11, 15))
    field.mexicans((9, 15), (12, 15), (10.5, 14.2), (10.5, 15.8), (9.5, 14.2), (11.5, 15.8))
    assert field.texan_move(24).step is None
    assert odds_of(field.begin("melee")) == [(1, 3, quoted("1/2"))] * 2


def fates(field, *volleys):
    """The chance of each loss to unit 0, with whether it tests and whether it is still there."""

    def act(state, umpire):
        before, state.volleys = state.strength(0), volleys
        firing.resolve(state, umpire)
        left, thrown = state.strength(0) if 0 in state.units else 0, dict(umpire.dice.thrown)
        morale.take_tests(state, umpire)
        return before - left, umpire.dice.thrown != thrown, 0 in state.units

    found = chances(field.state, act)
    test = sum(chance for (_, tested, _), chance in found.items() if tested)
    runs = sum(chance for (_, tested, there), chance in found.items() if tested and not there)
    destroyed = sum(chance for (_, tested, there), chance in found.items() if not tested and not there)
    expected = sum(lost * chance for (lost, _, _), chance in found.items())
    exact = texan_fire.Forecast(expected, max(found)[0], test, runs, destroyed)
    assert tuple(texan_fire.forecast(field.state, volleys)[0]) == pytest.approx(tuple(map(float, exact)))
    return exact


@pytest.mark.rule("AL-25", "AL-33")
def test_the_heavy_gun_fires_at_a_column_of_twenty_two():
    exact = fates(*battery("heavy", men=22))
    assert (exact.test, exact.runs) == (quoted("3/8"), quoted("3/16"))


@pytest.mark.rule("AL-24", "AL-25")
@pytest.mark.parametrize(("men", "marks"), [(13, {}), (4, {}), (8, {"tested": True}), (12, {"zapadores": True})])
def test_the_forecast_of_a_gun_and_a_rifle(men, marks):
    field, cannon = battery("light", men=men)
    field.state.units[0] = field.unit(0)._replace(**marks)
    assert fates(field, cannon, Volley(0, (field.texan(11.5, 0.5, "Crockett"),))).most == min(men, 7)


@pytest.mark.rule("AL-22", "AL-33")
def test_the_forecast_counts_only_the_men_in_sight_and_follows_the_morale_option():
    field = Field(morale_tests="each_loss")
    men = field.texan(10, 10), field.texan(12, 10, "Sharpshooter")
    field.mexicans((11, 17), (25, 25))
    assert fates(field, Volley(0, men)) == (Fraction(5, 6), 1, Fraction(5, 6), Fraction(5, 12), 0)


def texans_lost(field, aim):
    def act(state, umpire):
        before, state.aims, state.stack = set(state.texans), (aim,), []
        firing.resolve(state, umpire)
        state.stack = [step for step in state.stack if step.name != "pick_losses"]
        field.rules.run_on(state, umpire)
        return tuple(state.terms.roster[man].name for man in before - set(state.texans))

    found = chances(field.state, act)
    mean = sum(len(lost) * chance for lost, chance in found.items())
    assert mexican_fire.expected_hits(field.state, aim) == pytest.approx(float(mean))
    return found


@pytest.mark.rule("AL-27", "AL-28")
def test_a_column_fires_at_ten_sharpshooters_and_six_others():
    field = Field()
    places = [(17 + n % 4, 9 + n // 4) for n in range(16)]
    field.texans(*places[:10], name="Sharpshooter"), field.texans(*places[10:])
    assert texans_lost(field, Aim(field.column(20, -5), "east"))[("Sharpshooter",)] == quoted("1/9")


@pytest.mark.rule("AL-29")
def test_the_forecast_of_a_captured_gun():
    field = Field()
    field.texans(*((7 + n, 15) for n in range(6))), field.mexicans((8.6, 24.2), (10.4, 24.2))
    assert texans_lost(field, Aim(0, "plaza", field.gun(9.5, 24.25)))[()] == Fraction(5, 6)


@pytest.mark.rule("AL-13", "AL-14", "AL-25")
def test_two_dice_added_up_give_each_total_its_usual_chance():
    check = checks.added_up.__wrapped__("AL-25", 2)
    assert check.odds() == {str(total): Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert checks.hits_by.__wrapped__(check)[:4] == pytest.approx((0, 0, 1 / 36, 2 / 36))
    assert checks.mean_hits.__wrapped__(check) == pytest.approx(7)
