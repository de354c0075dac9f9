"""Cover (CA-8), and the order in which Mexicans meet fire and steel (CA-21)."""

from game.rules.camerone.ground import Role
from game.rules.camerone.state import Arm, Band, Duty, State

_ARM_ORDER = (Arm.MOUNTED, Arm.FOOT, Arm.DISMOUNTED)


def covers(state: State, section: str, firing_from: str) -> bool:
    """Whether a section covers those of its men who are neither crossing nor on top of a wall."""
    if state.section(section).role is Role.WALL:
        return state.section(firing_from).outside
    return section != firing_from and state.is_building(section)


def in_order(state: State, section: str) -> list[Band]:
    """Crossing men, men on top, mounted, foot, dismounted, workers, snipers; those able to fire first."""

    def place(band: Band) -> tuple[bool, bool, bool, bool, int, bool]:
        sniper = band.arm is Arm.SNIPER
        arm = 0 if sniper else _ARM_ORDER.index(band.arm)
        return not band.crossing, not band.on_top, sniper, band.duty is Duty.WORKING, arm, not band.may_fire

    return sorted(state.bands(section), key=place)


def man_by_man(state: State, section: str) -> list[Band]:
    """The same order, with a band standing once for each of its men."""
    return [band for band in in_order(state, section) for _ in range(band.count)]
