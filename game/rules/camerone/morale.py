"""Mexican morale (CA-26 to CA-28)."""

from game.engine.umpire import Umpire
from game.rules.camerone.retreat import mexican_rear, remove, send_back
from game.rules.camerone.state import MEXICANS, Arm, Band, Phase, State
from game.rules.camerone.state import Nerve as Nerve

_BROKE_EARLIER = "they broke before others were thrown in among them"


def judge(force: int, killed: int, bundled: int, earned: Nerve = Nerve.HOLDS) -> Nerve:
    """CA-26. The force includes its losses. The verdict is never better than one `earned` already (CA-27)."""
    if earned is Nerve.REMOVED or (killed and killed * 2 >= force):
        return Nerve.REMOVED
    return Nerve.RETREATS if (killed + bundled) * 2 > force else earned


def counting(state: State) -> bool:
    """Whether losses to French fire count now (CA-27)."""
    return state.phase in (Phase.VOLLEYS, Phase.MEXICAN_FIRE, Phase.FRENCH_RESERVE)


def count(state: State, section: str) -> tuple[int, int, int]:
    """The section's force, killed and bundled."""
    killed, bundled = state.killed.get(section, 0), state.bundled.get(section, 0)
    return state.force_in(section) + killed + bundled, killed, bundled


def nerve(state: State, section: str) -> Nerve:
    return judge(*count(state, section), state.broken.get(section, Nerve.HOLDS))


def keep_break(state: State, section: str) -> None:
    """Called before men are thrown into a section, so that their numbers cannot rally those who have broken."""
    if not state.force_in(section):  # Nobody is left to break, and the newcomers are counted afresh.
        for record in (state.killed, state.bundled, state.broken):
            record.pop(section, None)
    elif (verdict := nerve(state, section)) is not Nerve.HOLDS:
        state.broken[section] = verdict


def hits_to_break(state: State, section: str) -> int:
    """How many more men killed or bundled are sure to break the section."""
    force, killed, bundled = count(state, section)
    return 0 if nerve(state, section) is not Nerve.HOLDS else force // 2 + 1 - killed - bundled


def take_test(state: State, umpire: Umpire) -> None:
    tested = {name: count(state, name) for name in state.terms.sections if state.force_in(name)}
    nerves = {name: nerve(state, name) for name in tested}
    state.killed, state.bundled, state.broken = {}, {}, {}
    for name in (name for name in tested if nerves[name] is Nerve.REMOVED):
        for band in _testing(state, name):
            remove(state, name, band, band.count)
        force, killed, bundled = tested[name]
        text = f"The Mexicans in {state.section(name)} scatter"
        why = f"{killed} of {force} were killed" if judge(*tested[name]) is Nerve.REMOVED else _BROKE_EARLIER
        note = f"{why}; the other {force - killed - bundled} are gone"
        umpire.report("scatter", text, "CA-26", note=note, side=MEXICANS, section=name)
    retreats = {
        name: [(band, mexican_rear(state, name, band)) for band in _testing(state, name)]
        for name in tested
        if nerves[name] is Nerve.RETREATS
    }
    for name, bands in retreats.items():
        for band, rear in bands:
            send_back(state, name, band, band.count, rear, bundled=False)
        force, killed, bundled = tested[name]
        trapped = sum(band.count for band, rear in bands if rear is None)
        why = _BROKE_EARLIER if judge(*tested[name]) is Nerve.HOLDS else f"{killed + bundled} of {force} were hit"
        note = why + (f"; {trapped} have no retreat and fall" if trapped else "")
        text = f"The Mexicans in {state.section(name)} fall back"
        umpire.report("move", text, "CA-26", note=note, side=MEXICANS, origin=name, section=bands[0][1] or None)


def _testing(state: State, section: str) -> list[Band]:
    return [band for band in state.bands(section) if band.arm is not Arm.SNIPER]  # CA-28
