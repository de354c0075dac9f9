"""The cup, and who acts when a marker comes out of it (CH-14 to CH-17, CH-20)."""

from game.engine.commands import require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.churubusco import chain, entries, rolls
from game.rules.churubusco.commands import Activate, ChooseMarkers, Coordinate, GoFirst
from game.rules.churubusco.roster import Rank
from game.rules.churubusco.state import ARMY, CAVALRY, MEXICANS, US, State, Status, is_us_marker
from game.wording import listed

MOVE_STEP = {US: "us_move", MEXICANS: "mexican_move"}
# The choice of a brigade, which the other follows, or after a muddle does not (CH-20).
_FIRST_BRIGADE, _ONLY_BRIGADE = Step("next_brigade", (0,)), Step("next_brigade", (1,))


def choose_markers(state: State, command: ChooseMarkers, umpire: Umpire) -> None:
    """The Mexicans have Army and Army, or Army and Cavalry (CH-16)."""
    state.cup = (CAVALRY if command.cavalry else ARMY, ARMY)
    text = "The Army and Cavalry markers go in the cup" if command.cavalry else "Both Army markers go in the cup"
    umpire.report("markers", text, "CH-16", side=MEXICANS)
    state.stack.pop()


def draw_efficiency(state: State, umpire: Umpire) -> None:
    """Each US division draws for how many of its markers go in the cup (CH-15)."""
    terms, pool, words = state.terms, list(state.terms.scenario.us.efficiency), []
    for division in terms.divisions:
        count, entry = pool.pop(umpire.draw(len(pool))), terms.entry(state.entries[division.id])
        if entries.why_closed(state, entry):
            words.append(f"{division.name} waits for turn {entry.first_turn}")
        else:
            state.cup += (division.id,) * count
            words.append(f"{division.name} {count}")
    umpire.report(
        "efficiency", "The divisions draw their efficiency", "CH-15", note=f"{', '.join(words)}.", side=US
    )


def first_movers(state: State) -> list[str]:
    return [US] if state.divisions_in_cup() else []


def go_first(state: State, command: GoFirst, umpire: Umpire) -> None:
    """The US has the initiative, and chooses one of its markers to begin (CH-14)."""
    require(command.division in state.divisions_in_cup(), "You have no such marker in the cup.", "CH-14")
    state.stack.pop()
    _activate(state, state.cup.index(command.division), umpire, "goes first")


def draw_marker(state: State, umpire: Umpire) -> None:
    """The others come out by lot, each when the last is finished with (CH-14)."""
    if state.cup:
        state.push(Step("draw_marker"))
        _activate(state, umpire.draw(len(state.cup)), umpire, "is drawn")


def _activate(state: State, place: int, umpire: Umpire, how: str) -> None:
    """A US marker is for a division, and a Mexican one for all the cavalry or all the rest (CH-16, CH-17)."""
    terms, marker = state.terms, state.cup[place]
    state.phase, state.drawn = "activations", (*state.drawn, marker)
    state.cup = state.cup[:place] + state.cup[place + 1 :]
    if is_us_marker(marker):
        brigades, text = terms.divisions[marker].brigades, f"{terms.marker_name(marker)}'s marker {how}"
    else:
        brigades = tuple(b.id for b in terms.brigades if b.side == MEXICANS and b.cavalry == (marker == CAVALRY))
        text = f"The {terms.marker_name(marker)}'s marker {how}"
    state.to_act = tuple(brigade for brigade in brigades if _can_act(state, brigade))
    umpire.report("marker", text, "CH-14", side=state.active_side, marker=marker)
    state.push(Step("coordinate"), _FIRST_BRIGADE, Step("last_brigades"), Step("end_activation"))


def _can_act(state: State, brigade: int) -> bool:
    return chain.brigadier(state, brigade).status is Status.PRESENT or entries.has_units_in_play(state, brigade)


def coordinators(state: State) -> list[str]:
    """The US may roll if both the division's brigadiers are in command (CH-20)."""
    both = state.active_side == US and len(state.to_act) > 1
    return [US] if both and all(chain.in_command(state, brigade) for brigade in state.to_act) else []


def coordinate(state: State, command: Coordinate, umpire: Umpire) -> None:
    """The brigades act as one, or in turn as usual, or only one of them acts (CH-20)."""
    terms, roll = state.terms, umpire.roll(rolls.coordination(state, state.drawn[-1]))
    names = listed(terms.brigades[brigade].name for brigade in state.to_act)
    verb = {rolls.TOGETHER: "act as one", rolls.APART: "act in turn", rolls.MUDDLE: "are in a muddle"}[roll.outcome]
    note = rolls.sum_of(roll) + ("only one may act" if roll.outcome == rolls.MUDDLE else roll.outcome)
    umpire.report("coordination", f"{names} {verb}", "CH-20", note=note, side=US, roll=roll)
    state.stack.pop()
    if roll.outcome == rolls.TOGETHER:
        state.stack.pop()  # There is no first brigade to choose.
    elif roll.outcome == rolls.MUDDLE:
        state.stack[-1] = _ONLY_BRIGADE


def brigade_pickers(state: State) -> list[str]:
    return [US] if state.active_side == US and len(state.to_act) > 1 else []


def brigade_prompt(state: State, seat: str) -> str:
    if state.stack[-1] == _ONLY_BRIGADE:
        return "Only one brigade may act in this activation. Choose which."
    return "Choose the brigade that acts first."


def pick_brigade(state: State, command: Activate, umpire: Umpire) -> None:
    """A division's brigades act in whichever order the player chooses (CH-17)."""
    require(command.brigade in state.to_act, "That brigade is not waiting to act.", "CH-17")
    alone = state.stack.pop() == _ONLY_BRIGADE
    state.to_act = () if alone else tuple(brigade for brigade in state.to_act if brigade != command.brigade)
    _act(state, (command.brigade,), umpire)


def last_brigades(state: State, umpire: Umpire) -> None:
    """Whoever has yet to act does so, together."""
    brigades, state.to_act = state.to_act, ()
    if brigades:
        _act(state, brigades, umpire)


def _act(state: State, brigades: tuple[int, ...], umpire: Umpire) -> None:
    """Troops are judged as their brigade begins to act (CH-19), and then go through the six steps (CH-17)."""
    terms, state.acting, astray = state.terms, brigades, set[int]()
    for brigade in brigades:
        astray |= chain.strays(state, brigade)
    for unit in state.acting_units():
        if unit.stirred or unit.astray != (unit.id in astray):
            state.put(unit._replace(stirred=False, astray=unit.id in astray))
    names = listed(terms.brigades[brigade].name for brigade in brigades)
    text = f"{names} act together" if len(brigades) > 1 else f"{terms.brigades[brigades[0]].title} acts"
    note = f"Out of command: {listed(terms.label(unit) for unit in sorted(astray))}." if astray else ""
    umpire.report("acting", text, "CH-19" if astray else "CH-17", note=note, side=state.active_side)
    move = MOVE_STEP[state.active_side]
    names_of_steps = ("orders", "gun_fire", move, "small_arms", "declare_shocks", "next_shock", "blown", "rally")
    state.push(*map(Step, names_of_steps))


def end_activation(state: State, umpire: Umpire) -> None:
    state.acting = state.entered = state.charges = ()
    state.rolled = state.halted = state.turned = state.moved = state.fired = frozenset()
    state.shocked = state.reacted = state.returned = frozenset()
    state.leaders_moved = frozenset(
        post for post in state.leaders_moved if state.terms.posts[post].rank is Rank.ARMY
    )
