"""Picks out the objects of a fort's map, and tells its author of any that are missing or misnamed."""

from collections.abc import Sequence

from game.boards.plan import Plan, PlanError, Shape
from game.faults import Faults
from game.wording import hint, nearest


def the_only(plan: Plan, kind: str) -> Shape:
    shapes = plan.of_kind(kind)
    if not shapes:
        raise PlanError(f'the map has no object of the class "{kind}"')
    if len(shapes) > 1:
        raise shapes[1].fault(f'the map already has an object of the class "{kind}"')
    return shapes[0]


def named(plan: Plan, kind: str, faults: Faults | None = None) -> dict[str, Shape]:
    """The objects of a class by name, in the order of their ids, so that moving a layer changes nothing.

    One with no name of its own is left out, and noted in `faults`.
    """
    shapes: dict[str, Shape] = {}
    for shape in sorted(plan.of_kind(kind), key=lambda shape: shape.number):
        if shape.name and shape.name not in shapes:
            shapes[shape.name] = shape
        elif faults is not None and shape.name:
            faults.add(shape.fault(f"another {kind}, object {shapes[shape.name].number}, has the same name"))
        elif faults is not None:
            faults.add(shape.fault(f"every {kind} needs a name"))
    return shapes


def one_of(shape: Shape, key: str, known: Sequence[str], default: str | None = None) -> str:
    value = shape.text(key, default)
    if value not in known and value != default:
        guess = f"; {hint(value, known)}" if nearest(value, known) else ""
        raise shape.fault(f'"{key}" must be one of {", ".join(known)}, not "{value}"{guess}')
    return value
