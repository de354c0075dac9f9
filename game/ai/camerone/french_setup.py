"""The Legion's preparations."""

from itertools import cycle
from random import Random

from game.ai.camerone.doctrine import Doctrine, Plan, ground_floors
from game.ai.camerone.outlook import neighbours
from game.rules.camerone.commands import Barricade, CutLoopholes, Deploy, NameHospital, SeekDebris
from game.rules.camerone.ground import Role
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import room_left
from game.rules.camerone.state import FRENCH, State


def debris_party(state: State, doctrine: Doctrine, rng: Random) -> SeekDebris:
    """A barricade is worth more than the loopholes that it costs; a recruit may send too few."""
    full = min(state.terms.tables.debris.full_party, len(state.men))
    return SeekDebris(full if doctrine.holds_reserve else max(0, full - rng.randrange(3)))


def deploy(proposal: Proposal, doctrine: Doctrine, plan: Plan, rng: Random) -> None:
    _barricade(proposal, plan)
    _post_squads(proposal, plan)
    if doctrine.holds_reserve:
        _cut_loopholes(proposal, plan)
        for house in ground_floors(proposal.state.terms)[:1]:  # It is the last building that fire can reach.
            proposal.attempt(NameHospital(house))


def _barricade(proposal: Proposal, plan: Plan) -> None:
    """First on the side by which the Mexicans come."""
    state = proposal.state
    terms = state.terms
    first = neighbours(state, terms.ground.entry)
    faces = sorted((face for face, _ in plan.fronts(terms)), key=lambda face: face not in first)
    openings = [name for face in faces for name in terms.openings if terms.ways[name].ends[0] == face]
    if sorted(chosen := openings[: state.debris]) != sorted(state.barricades):
        proposal.attempt(Barricade(tuple(chosen)))


def _post_squads(proposal: Proposal, plan: Plan) -> None:
    """A squad to each wall, one in the house, and the rest in the yard."""
    terms = proposal.state.terms
    posts = [wall for _, wall in plan.fronts(terms)] + ground_floors(terms) + terms.ground.having(Role.YARD)
    for squad, post in zip(plan.squads, cycle(posts)):
        state = proposal.state
        men = [man.id for man in state.men if terms.squad_of[man.id] == squad and man.section != post]
        if men and len(men) <= room_left(state, FRENCH, post):
            proposal.attempt(Deploy(tuple(men), post))


def _cut_loopholes(proposal: Proposal, plan: Plan) -> None:
    """Evenly among the walls and the house."""
    terms = proposal.state.terms
    wanted = [wall for _, wall in plan.fronts(terms)] + ground_floors(terms)
    places = [name for name in wanted if name in terms.loophole_sections]
    cut = dict.fromkeys(terms.loophole_sections, 0)
    for _, name in zip(range(proposal.state.cutters), cycle(places)):
        cut[name] += 1
    changes = {name: count - proposal.state.loopholes.get(name, 0) for name, count in cut.items()}
    for name in sorted(changes, key=changes.__getitem__):  # Some must be given up before others are cut.
        if changes[name]:
            proposal.attempt(CutLoopholes(name, cut[name]))
