"""What holds at every moment of any game."""

from itertools import pairwise

import pytest

from game.boards.table import distance
from game.boards.table.blocks import Blocks
from game.rules.baler.state import INSURRECTOS, SPANISH, Fate, Load
from tests.rules.baler.skirmish import fought

LATER = {  # what may yet become of a man
    Fate.FIT: set(Fate),
    Fate.WOUNDED: {Fate.WOUNDED, Fate.CAPTURED},
    Fate.PRISONER: {Fate.PRISONER, Fate.FREED},
}

pytestmark = pytest.mark.parametrize("seed", range(3))


def rifles(state, side):
    """All that began the night with a side."""
    found = sum(heap.spanish_rifles if side == SPANISH else heap.insurrecto_rifles for heap in state.litter)
    for company, unit in zip(state.terms.companies, state.units, strict=True):
        own = sum(company.people[man].has_rifle for man in unit.fit) + unit.carrying(Load.OWN_RIFLE)
        found += own if company.side == side else unit.carrying(Load.ENEMY_RIFLE)
    return found


@pytest.mark.rule("BA-38")
def test_no_rifle_is_made_or_lost(seed):
    counts = {(rifles(state, SPANISH), rifles(state, INSURRECTOS)) for state in fought(seed)[1]}
    assert counts == {(57, 28 if seed % 2 else 60)}


@pytest.mark.rule("BA-39", "BA-40")
def test_every_man_is_in_one_place_and_none_comes_back(seed):
    match, states = fought(seed)
    for state in states[::4]:
        assert match.rules.load(match.rules.dump(state)) == state  # which counts the wounded and the prisoners
    for before, after in pairwise(states):
        for old, new in zip(before.units, after.units, strict=True):
            assert all(b.fate in LATER.get(a.fate, {a.fate}) for a, b in zip(old.men, new.men, strict=True))
            assert (new.shown, new.gone, new.broken) >= (old.shown, old.gone, old.broken)
            assert new.carrying(Load.WOUNDED) <= len(new.wounded)
            if after.turn > 2:
                assert (after.piece_of(new.id) is not None) == (bool(new.fit) and not new.gone)


@pytest.mark.rule("BA-7", "BA-14")
def test_paths_keep_clear_of_buildings_and_nobody_stands_in_one_that_he_has_not_entered(seed):
    match, states = fought(seed)
    town = match.rules.terms.town
    margins = Blocks([building.block.grown(95) for building in town.buildings])  # an inch, less rounding
    moves = [event for event in match.events if event.kind == "move"]
    assert len(moves) > 50
    for event in moves:
        path = [tuple(map(int, spot.split(","))) for spot in event.facts["path"].split()]
        assert all(map(town.on_table, path))
        assert len(path) < 2 or town.walls.clear(path[:-1], path[1:]).all()
        for start, end in pairwise(path) if event.rule == "BA-15" else ():
            at_a_door = any(distance(end, building.door) < 2 for building in town.buildings)
            assert at_a_door or margins.at(start) is not None or margins.clear([start], [end])[0]
    for state in states:
        assert town.walls.free([each.at for each in state.pieces.values() if not each.indoors]).all()
        for building in town.buildings:
            men = sum(len(state.units[each.unit].fit) for each in state.within(building.id) if each.real)
            assert men <= building.room
