"""Baler and the Silver Train count a map's objects by their ids. An older save may count them as listed."""

from dataclasses import replace

from game.boards.plan import Plan
from game.wording import spelt

_COUNTED = {"baler": ("building", "paddy", "grove"), "silver-train": ("trail",)}  # classes of object, by the rules


def renumbered(plan: Plan, rules: object) -> Plan:
    """The objects of each counted class exchange their ids, so that these rise as the objects are listed."""
    kinds = _COUNTED.get(spelt(rules, _COUNTED), ()) if isinstance(rules, str) else ()
    ids = {kind: iter(sorted(shape.number for shape in plan.of_kind(kind))) for kind in kinds}
    shapes = (replace(each, number=next(ids[each.kind])) if each.kind in ids else each for each in plan.shapes)
    return replace(plan, shapes=tuple(shapes))
