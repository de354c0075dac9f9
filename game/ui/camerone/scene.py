"""A scene's pieces as typed records."""

from collections.abc import Iterator
from typing import Any, TypeVar

from game.engine.events import Scene
from game.rules.camerone.scene import Clock, Crowd, Lurking, ManPiece, Place, Tally
from game.rules.camerone.state import DEAD, SERIOUS

P = TypeVar("P", Clock, Crowd, Lurking, ManPiece, Place, Tally)


class Field:
    """The battle as one side's screen shows it."""

    def __init__(self, scene: Scene) -> None:
        self.clock = _piece(Clock, scene["clock"])
        self.tally = _piece(Tally, scene["tally"])
        self.men = {int(name): _piece(ManPiece, piece) for name, piece in _named(scene, "man")}
        self.crowds = {name: _piece(Crowd, piece) for name, piece in _named(scene, "crowd")}
        self.places = {name: _piece(Place, piece) for name, piece in _named(scene, "place")}
        self.barricades = [name for name, _ in _named(scene, "barricade")]
        self.breaches = [name for name, _ in _named(scene, "breach")]
        self.hiding = ""  # where the Mexicans' own snipers lie unseen, counted among `crowds`
        if "lurking" in scene:
            self.hiding, snipers = _piece(Lurking, scene["lurking"])
            crowd = self.crowds.get(self.hiding, NOBODY)
            self.crowds[self.hiding] = crowd._replace(snipers=crowd.snipers + snipers)

    @property
    def fighting(self) -> int:
        return sum(man.wounds <= SERIOUS for man in self.men.values())

    @property
    def rounds(self) -> int:
        """Those that can still be fired."""
        return sum(man.rounds for man in self.men.values() if man.wounds <= SERIOUS and man.armed)

    def living_in(self, section: str) -> list[int]:
        return [number for number, man in self.men.items() if man.section == section and man.wounds < DEAD]


NOBODY = Crowd(0, 0, 0, 0, 0, 0, 0, "")


def _piece(kind: type[P], values: Any) -> P:
    return kind._make(values[: len(kind._fields)])


def _named(scene: Scene, kind: str) -> Iterator[tuple[str, Any]]:
    for key, piece in scene.items():
        prefix, _, name = key.partition("/")
        if prefix == kind:
            yield name, piece
