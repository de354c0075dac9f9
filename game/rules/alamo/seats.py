"""Who commands what (AL-10)."""

from collections.abc import Iterable

from game.rules.alamo.scenario import Wall

_SHARED: dict[str, dict[Wall, Wall]] = {
    "2": {Wall.EAST: Wall.NORTH, Wall.WEST: Wall.SOUTH},
    "3": {Wall.WEST: Wall.SOUTH},
    "4": {},
}


class Seating:
    """One side's seats, in the order in which they act."""

    def __init__(self, side: str, seats: str) -> None:
        self.of = {wall: side if seats == "1" else f"{side}.{_SHARED[seats].get(wall, wall)}" for wall in Wall}
        self.seats = tuple(dict.fromkeys(self.of.values()))
        self.senior = self.of[Wall.NORTH]

    def settles(self, commands: Iterable[Wall]) -> str:
        """The seat that makes a choice which concerns these commands."""
        seats = {self.of[wall] for wall in commands}
        return seats.pop() if len(seats) == 1 else self.senior
