"""Working parties: burning, pulling down and clearing (CA-36)."""

from dataclasses import replace

from game.engine.checks import Check, Modifier
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone.commands import SetWork, Stance
from game.rules.camerone.ground import BUILDINGS, Range, Role
from game.rules.camerone.mexican_moves import HANDS, muster, ready
from game.rules.camerone.naming import section_named
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze, Duty, Job, Pace, State, Task
from game.rules.camerone.tables import SUCCEEDS, succeeds_on


def party_size(state: State, task: Task) -> int:
    works = state.terms.tables.works
    sizes = {Task.BURN: works.fire_party, Task.DEMOLISH: works.demolition_party, Task.CLEAR: works.clearing_party}
    return sizes[task]


def highest(state: State, building: str) -> str:
    """The topmost section of a building that has not burnt away."""
    return [name for name in state.terms.ground.storeys(building) if state.blazes.get(name) is not Blaze.GONE][-1]


def jobs_at(state: State, section: str) -> list[Job]:
    """What a party in this section could be set to, were there men enough. A house goes by its ground floor."""
    ground = state.terms.ground
    if state.terms.options.works == "off":
        return []
    buildings = [name for name in ground.having(*BUILDINGS) if ground.sections[name].below is None]
    jobs = [
        Job(Task.BURN, building, section)
        for building in buildings
        if _within_reach(state, section, building) and highest(state, building) not in state.blazes
    ]
    jobs += [
        Job(Task.DEMOLISH, climb.id, section)
        for climb in ground.climbs
        if climb.ends[0] == section and ground.breach_at[climb.id].id not in state.breaches
    ]
    jobs += [Job(Task.CLEAR, name, section) for name in state.barricades if ground.ways[name].ends[1] == section]
    return [job for job in jobs if all((job.task, job.target) != (set_.task, set_.target) for set_ in state.jobs)]


def _within_reach(state: State, name: str, building: str) -> bool:
    """Whether a party could set it alight: from a yard or face, an outbuilding's wall, or upstairs in a house."""
    ground, role = state.terms.ground, state.section(name).role
    sight = ground.sight[name].get(building)
    if role is Role.FLOOR:
        return name in ground.storeys(building)[1:]
    if sight is None or sight.range is not Range.SHORT:
        return False
    return role in (Role.FACE, Role.YARD) or (
        role is Role.WALL and state.section(building).role is Role.OUTBUILDING
    )


def hands(state: State, section: str) -> int:
    return ready(state, section, HANDS, Stance.FRESH, Stance.ON_TOP)


def describe(state: State, job: Job) -> str:
    """The task as an order: "pull down the west wall"."""
    terms = state.terms
    if job.task is Task.DEMOLISH:
        return f"pull down {terms.sections[terms.ways[job.target].ends[1]]}"
    if job.task is Task.CLEAR:
        return f"clear {terms.ways[job.target]}"
    return f"burn {terms.sections[highest(state, job.target)]}"


def work_check(state: State, job: Job) -> Check | None:
    """None for a task that always succeeds."""
    terms = state.terms
    if job.task is Task.CLEAR:
        return None
    if job.task is Task.BURN:
        return Check("CA-36", succeeds_on(terms.tunables.fire_roll))
    if state.holds(FRENCH, terms.ways[job.target].ends[1]):
        return Check("CA-36", succeeds_on(terms.tunables.demolition_roll))
    undefended = (Modifier(0, "nobody holds the wall", "CA-36"),)
    return Check("CA-36", succeeds_on(terms.tables.works.undefended_demolition), factors=undefended)


def set_work(state: State, command: SetWork, umpire: Umpire) -> None:
    """A party is told off from men on foot who have not moved, and gives up its move and its fire."""
    section = section_named(state, command.section)
    job = Job(command.task, command.target, section.id)
    require(state.terms.options.works == "on", "This battle is being fought without works.", "CA-36")
    require(job in jobs_at(state, section.id), f"That cannot be tried from {section} now.", "CA-36")
    wanted = size = party_size(state, job.task)
    require(hands(state, section.id) >= size, f"It takes {size} men on foot who have not moved.", "CA-36")
    for arm in HANDS:
        for stance in (Stance.FRESH, Stance.ON_TOP):
            for band in muster(state, section.id, [arm], stance, wanted, umpire):
                state.add(section.id, replace(band, pace=Pace.SPENT, duty=Duty.WORKING, job=job))
                wanted -= band.count
    state.jobs.append(job)
    text = f"{size} men in {section} set out to {describe(state, job)}"
    umpire.report("party", text, "CA-36", side=MEXICANS, section=section.id, task=job.task, target=job.target)


def at_work(state: State, job: Job) -> bool:
    """Whether the party would get its roll as things stand."""
    workers = sum(band.count for band in state.bands(job.section) if band.job == job)
    return workers >= party_size(state, job.task) and not state.holds(FRENCH, job.section)


def finish_works(state: State, umpire: Umpire) -> None:
    """At the end of the turn, each party that is still at work rolls for its task."""
    for job in state.jobs:
        if not at_work(state, job):
            text = f"The party that was to {describe(state, job)} is stopped"
            umpire.report("stopped", text, "CA-36", side=MEXICANS, section=job.section)
            continue
        check = work_check(state, job)
        roll = umpire.roll(check) if check else None
        done = roll is None or roll.outcome == SUCCEEDS
        note = _carry_out(state, job) if done else "they fail"
        text = f"The Mexicans try to {describe(state, job)}"
        umpire.report("work", text, "CA-36", note=note, side=MEXICANS, roll=roll, section=job.section, done=done)
    state.jobs = []


def _carry_out(state: State, job: Job) -> str:
    if job.task is Task.CLEAR:
        state.barricades.remove(job.target)
        return "the barricade is gone"
    if job.task is Task.DEMOLISH:
        state.breaches.append(state.terms.ground.breach_at[job.target].id)
        return "a new breach is open"
    top = highest(state, job.target)
    state.blazes.setdefault(top, Blaze.ALIGHT)
    return f"{state.section(top)} is alight"
