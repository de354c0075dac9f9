"""Flames: beating them out, and what they do if nobody does (CA-37)."""

from dataclasses import replace

from game.engine.checks import Check
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone import snipers
from game.rules.camerone.commands import BeatFlames
from game.rules.camerone.cover import man_by_man
from game.rules.camerone.french_moves import movers, spend_move
from game.rules.camerone.naming import party, section_named
from game.rules.camerone.retreat import kill
from game.rules.camerone.state import FRENCH, MEXICANS, Blaze, Cause, State
from game.rules.camerone.tables import SUCCEEDS, succeeds_on
from game.rules.camerone.wounds import roll_hit
from game.wording import capitalised


def beating_check(state: State) -> Check:
    return Check("CA-37", succeeds_on(state.terms.tables.works.beaten_out))


def flames_in_reach(state: State, section: str) -> list[str]:
    """The sections alight that men here could still beat at in this turn."""
    return [
        name
        for name, blaze in state.blazes.items()
        if blaze is Blaze.ALIGHT and name not in state.beaten and section in (name, state.section(name).below)
    ]


def beat_flames(state: State, command: BeatFlames, umpire: Umpire) -> None:
    """Men give up their move to beat at a section that is only alight. There is one try a turn."""
    section, men = section_named(state, command.section), movers(state, command.men)
    beaters = state.terms.tables.works.beaters
    require(len(men) == beaters, f"It takes {beaters} men to beat at the flames.", "CA-37")
    require(state.blazes.get(section.id) is Blaze.ALIGHT, "Only a section that is alight can be saved.", "CA-37")
    require(section.id not in state.beaten, "The flames there have been fought once this turn.", "CA-37")
    require(section.id in flames_in_reach(state, men[0].section), "They must be in it, or just below it.", "CA-37")
    spend_move(state, men)
    state.beaten.append(section.id)
    roll = umpire.roll(beating_check(state))
    if roll.outcome == SUCCEEDS:
        del state.blazes[section.id]
    text = f"{party(state, men)} beat at the flames in {section}"
    note = "the fire is out" if roll.outcome == SUCCEEDS else "it burns on"
    umpire.report("beat", text, "CA-37", note=note, side=FRENCH, roll=roll, section=section.id)


def burn_on(state: State, umpire: Umpire) -> None:
    """At the end of a turn, a section that was alight becomes ablaze, and one that was ablaze burns out."""
    for name in [name for name in state.terms.sections if state.burning(name)]:
        if state.blazes[name] is Blaze.ABLAZE:
            _burn_out(state, name, umpire)
        else:
            state.blazes[name] = Blaze.ABLAZE
            text = f"{capitalised(str(state.section(name)))} is ablaze"
            umpire.report("blaze", text, "CA-37", note="It will burn out at the end of next turn.", section=name)


def _burn_out(state: State, name: str, umpire: Umpire) -> None:
    """Everyone inside rolls for his life. An upper storey is then gone, and anything else is left a ruin."""
    section, works = state.section(name), state.terms.tables.works
    snipers.search(state, name, umpire)
    state.blazes[name] = Blaze.GONE if section.below else Blaze.RUIN
    if state.hospital == name:
        state.hospital = ""
    umpire.report("blaze", f"{capitalised(str(section))} burns out", "CA-37", section=name)
    for man in state.men_in(name):
        if man.alive:
            roll_hit(state, man, Cause.FLAMES, umpire)
    if line := man_by_man(state, name):
        roll = umpire.roll(Check("CA-37", succeeds_on(works.blaze_kills)), len(line))
        dead = [band for band, outcome in zip(line, roll.outcomes, strict=True) if outcome == SUCCEEDS]
        for band in dead:
            kill(state, name, band, 1)
        text, note = "Mexicans are caught in the flames", f"{len(dead)} killed"
        umpire.report("fallen", text, "CA-37", note=note, side=MEXICANS, roll=roll, section=name, killed=len(dead))
    if section.below:
        _fall_in(state, name, section.below, umpire)


def _fall_in(state: State, name: str, below: str, umpire: Umpire) -> None:
    """The living and the dead land on the floor below, which may catch alight."""
    for band in state.bands(name):
        state.add(below, replace(state.take(name, band, band.count), job=None))
    if men := state.men_in(name):
        for man in men:
            man.section = below
        if any(man.alive for man in men):
            snipers.search(state, below, umpire)
    roll = umpire.roll(Check("CA-37", succeeds_on(state.terms.tables.works.blaze_spreads)))
    if roll.outcome == SUCCEEDS:
        state.blazes.setdefault(below, Blaze.ALIGHT)
    note = "it is alight" if roll.outcome == SUCCEEDS else "it does not catch"
    text = f"Burning timbers fall on {state.section(below)}"
    umpire.report("blaze", text, "CA-37", note=note, roll=roll, section=below)
