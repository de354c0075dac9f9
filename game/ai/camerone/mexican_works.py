"""Which working parties the Mexicans set."""

from random import Random

from game.ai.camerone.doctrine import Doctrine
from game.ai.camerone.knobs import K
from game.ai.camerone.outlook import turns_left
from game.rules.camerone import works
from game.rules.camerone.commands import Dismount, SetWork, Stance
from game.rules.camerone.ground import OPENINGS
from game.rules.camerone.mexican_moves import ready
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import FRENCH, Arm, Job, State, Task


def set_works(proposal: Proposal, doctrine: Doctrine, rng: Random) -> None:
    """The biggest crowds are asked first: they are the least likely to be driven from the work."""
    start = proposal.state
    for section in sorted(filter(start.force_in, start.terms.sections), key=lambda name: -start.force_in(name)):
        if start.holds(FRENCH, section):
            continue
        for job in works.jobs_at(proposal.state, section):
            if _is_useful(proposal.state, job) and rng.random() < doctrine.industry:
                _set(proposal, job)


def _set(proposal: Proposal, job: Job) -> None:
    state = proposal.state
    size, horsemen = works.party_size(state, job.task), ready(state, job.section, [Arm.MOUNTED], Stance.FRESH)
    snipers = ready(state, job.section, [Arm.SNIPER], Stance.FRESH, Stance.ON_TOP)
    if works.hands(state, job.section) - snipers + horsemen >= size:
        if horsemen:
            proposal.attempt(Dismount(job.section, horsemen))
        proposal.attempt(SetWork(job.task, job.target, job.section))


def _is_useful(state: State, job: Job) -> bool:
    terms = state.terms
    if state.turn >= terms.scenario.victory.major_turns or turns_left(state) == 1:
        return False
    if job.task is Task.CLEAR:
        return bool(state.force_in(terms.ways[job.target].ends[0]))
    if job.task is Task.DEMOLISH:
        wall = terms.ways[job.target].ends[1]
        gaps = [way for way in ways_from(state, wall) if way.kind in OPENINGS and way.id not in state.barricades]
        return not gaps or (K.demolish > 0 and state.holds(FRENCH, wall))
    storeys = terms.ground.storeys(job.target)
    top = works.highest(state, job.target)
    return (
        K.burn > 0 and top != state.lurking and top not in state.mexicans and not any(map(state.burning, storeys))
    )
