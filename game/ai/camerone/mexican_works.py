"""Which working parties the Mexicans set."""

from random import Random

from game.ai.camerone.agenda import Agenda
from game.ai.camerone.doctrine import Doctrine
from game.ai.camerone.mexican_assaults import dismount
from game.rules.camerone import works
from game.rules.camerone.commands import SetWork, Stance
from game.rules.camerone.ground import OPENINGS
from game.rules.camerone.mexican_moves import ready
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import FRENCH, Arm, Job, State, Task

_PURPOSES = {
    Task.BURN: "to leave the Legion no shelter",
    Task.DEMOLISH: "which has no free opening",
    Task.CLEAR: "to let in the men outside",
}


def set_works(agenda: Agenda, doctrine: Doctrine, rng: Random) -> None:
    """The biggest crowds are asked first: they are the least likely to be driven from the work."""
    start = agenda.state
    for section in sorted(filter(start.force_in, start.terms.sections), key=lambda name: -start.force_in(name)):
        if start.holds(FRENCH, section):
            continue
        for job in works.jobs_at(agenda.state, section):
            if _is_useful(agenda.state, job) and rng.random() < doctrine.industry:
                _set(agenda, job)


def _set(agenda: Agenda, job: Job) -> None:
    """Troopers do the work where there are any, and the snipers never."""
    state = agenda.state
    size = works.party_size(state, job.task)
    horsemen = ready(state, job.section, [Arm.MOUNTED], Stance.FRESH)
    if ready(state, job.section, [Arm.DISMOUNTED, Arm.FOOT], Stance.FRESH, Stance.ON_TOP) + horsemen >= size:
        agenda.because(f"a party is to {works.describe(state, job)}, {_PURPOSES[job.task]}")
        dismount(agenda, job.section, size)
        agenda.attempt(SetWork(job.task, job.target, job.section))


def _is_useful(state: State, job: Job) -> bool:
    terms = state.terms
    if state.turn >= terms.scenario.victory.major_turns or state.turn == terms.scenario.victory.turns:
        return False  # A work is finished only after the turn's fighting.
    if job.task is Task.CLEAR:
        return bool(state.force_in(terms.ways[job.target].ends[0]))
    if job.task is Task.DEMOLISH:
        ways = ways_from(state, terms.ways[job.target].ends[1])
        return not any(way.kind in OPENINGS and way.id not in state.barricades for way in ways)
    top = works.highest(state, job.target)
    theirs = top == state.lurking or top in state.mexicans
    return not theirs and not any(map(state.burning, terms.ground.storeys(job.target)))
