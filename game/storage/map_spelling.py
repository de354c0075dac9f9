"""Respells a plan by a legend, and finds the slips that the rules would pass over in silence.

Each slip is mended as guessed, so that the rules can go on to find other faults. What they refuse by themselves,
such as a bad number or the name of no object, is left as written for them to report.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache

from game.boards.legend import Field, Holds, Legend, Symbol
from game.boards.plan import Honeycomb, Plan, PlanError, Property, Shape
from game.faults import Fault
from game.storage.slips import may_be_another_word, slips
from game.wording import folded, hint, nearest, unknown

_NUMBER = re.compile(r"[+-]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FROM_THE_READER = ("text", "hidden")
_IF_MEANT = "If it is a word of your own, choose one less like it"
_LONGEST = 80

Complain = Callable[[str], None]


def respelt(plan: Plan, legend: Legend) -> tuple[Plan, list[Fault]]:
    clerk = _Clerk(plan, legend)
    return clerk.fair_copy(), clerk.faults


class _Clerk:
    def __init__(self, plan: Plan, legend: Legend) -> None:
        self.faults: list[Fault] = []
        self._plan, self._legend = plan, legend
        self._folded = cache(folded)  # a map repeats a few words many times
        self._near = cache(_near)
        self._present = {self._folded(shape.kind) for shape in plan.shapes}
        self._vocabulary = {field.name for symbol in legend.symbols for field in symbol.fields}
        self._ids: dict[tuple[str, str], dict[str, Shape]] = {}  # by class and folded name, each spelling of it

    def fair_copy(self) -> Plan:
        plan = self._plan
        fields = {field.name: field for field in self._legend.fields}
        properties = self._properties(plan.properties, fields, lambda cause: self._of_map("Map Properties", cause))
        honeycomb = plan.honeycomb and self._tiled(plan.honeycomb)
        classed = [(shape, self._symbol(shape)) for shape in plan.shapes]
        self._enrol((shape, symbol) for shape, symbol in classed if symbol and symbol.named and shape.name.strip())
        shapes = [self._shape(shape, symbol) if symbol else shape for shape, symbol in classed]
        return replace(plan, properties=properties, shapes=self._grouped(shapes), honeycomb=honeycomb)

    def _of_map(self, place: str, cause: str) -> None:
        self.faults.append(PlanError(cause, place))

    def _of_shape(self, shape: Shape, symbol: Symbol) -> Complain:
        if symbol.scenery and shape.properties.get("hidden") is True:  # nothing reads it
            return lambda cause: None
        return lambda cause: self.faults.append(shape.fault(cause))

    def _tiled(self, comb: Honeycomb) -> Honeycomb:
        known = [tile.name for tile in self._legend.tiles]
        meant = {}
        for kind in dict.fromkeys(cell.kind for cell in comb.cells):
            if (guess := nearest(kind, known)) and guess != kind:
                meant[kind] = guess
                if guess != folded(kind):
                    self._of_map("Tilesets", unknown("class of tile", kind, known))
        if not meant:
            return comb
        cells = (replace(cell, kind=meant[cell.kind]) if cell.kind in meant else cell for cell in comb.cells)
        return replace(comb, cells=tuple(cells))

    def _symbol(self, shape: Shape) -> Symbol | None:
        """An object's class, or None if it is the author's own."""
        classes, kind = self._legend.classes, self._folded(shape.kind)
        if kind in classes:
            return classes[kind]
        if not kind:
            return self._unclassed(shape)
        for name, count in self._near(kind, tuple(classes), 1):
            symbol = classes[name]
            if self._looks_like(shape, symbol) or (
                shape.form in symbol.forms
                and slips(kind, name) == count
                and not (symbol.single and name in self._present)
                and not (symbol.scenery and may_be_another_word(kind, name))
            ):
                self._of_shape(shape, symbol)(f"{unknown('class', shape.kind, [name])} {_IF_MEANT}")
                return symbol
        return None

    def _unclassed(self, shape: Shape) -> Symbol | None:
        for symbol in self._legend.classes.values() if shape.properties else ():
            if not symbol.scenery and self._looks_like(shape, symbol):
                cause = f'it has no class, but has the properties of one; did you mean "{symbol.name}"?'
                self.faults.append(shape.fault(cause))
                return symbol
        return None

    def _looks_like(self, shape: Shape, symbol: Symbol) -> bool:
        """Whether it has a class's form and required properties, or, where none is required, one of its choices."""
        if shape.form not in symbol.forms:
            return False
        given = {self._folded(key): str(value) for key, value in shape.properties.items() if value != ""}
        if required := [field.name for field in symbol.fields if field.required]:
            return all(name in given for name in required)
        return any(self._folded(given.get(field.name, "")) in field.choices for field in symbol.fields)

    def _enrol(self, named: Iterable[tuple[Shape, Symbol]]) -> None:
        """Two names that are exactly alike are left for the rules to refuse."""
        for shape, symbol in named:
            spellings = self._ids.setdefault((symbol.name, self._folded(shape.name)), {})
            if spellings and shape.name not in spellings:
                other = next(iter(spellings.values()))
                twin = f'object {other.number}, "{other.name[:_LONGEST]}"'
                self.faults.append(shape.fault(f"only letter case or spacing tells it from {twin}: rename one"))
            spellings.setdefault(shape.name, shape)

    def _id(self, kind: str, name: str) -> str:
        spellings = self._ids.get((kind, self._folded(name)), {})
        if len(spellings) > 1:  # kept apart, so that the clash is reported only once
            return name if name in spellings else next(iter(spellings))
        return (self._folded(name) if spellings else "") or name.strip()

    def _shape(self, shape: Shape, symbol: Symbol) -> Shape:
        properties = self._properties(shape.properties, symbol.by_name, self._of_shape(shape, symbol))
        name = self._id(symbol.name, shape.name) if symbol.named else shape.name.strip()
        if symbol.titled_by_name and name != shape.name.strip():
            properties.setdefault("title", " ".join(shape.name.split()))  # the player still reads it as written
        return replace(shape, kind=symbol.name, name=name, properties=dict(sorted(properties.items())))

    def _properties(
        self, written: Mapping[str, Property], fields: Mapping[str, Field], complain: Complain
    ) -> dict[str, Property]:
        found: dict[str, Property] = {}
        keys: dict[str, str] = {}
        others = {}
        for key, value in written.items():
            if (field := fields.get(self._folded(key))) is None:
                others[key] = value
            elif (meant := self._value(field, value, complain)) is not None:
                if found.setdefault(field.name, meant) != meant:
                    complain(f'the properties "{keys[field.name]}" and "{key}" are one, but disagree: remove one')
                keys.setdefault(field.name, key)
        for key, value in others.items():
            if field := self._field_meant(key, value, fields, found):
                complain(f"{unknown('property', key, [field.name])} {_IF_MEANT}")
                if _unset(field, found) and (meant := self._value(field, value, complain)) is not None:
                    found[field.name] = meant
            else:
                found[key] = value
        return dict(sorted(found.items()))

    def _field_meant(
        self, key: str, value: Property, fields: Mapping[str, Field], found: Mapping[str, Property]
    ) -> Field | None:
        word = self._folded(key)
        if word in _FROM_THE_READER or word in self._vocabulary:
            return None
        near = [fields[name] for name, _ in self._near(word, tuple(fields), 0)]
        wanting = [field for field in near if _unset(field, found) and _suits(field, value)]
        return next(iter(wanting or [field for field in near if not may_be_another_word(word, field.name)]), None)

    def _value(self, field: Field, value: Property, complain: Complain) -> Property | None:
        """None for a blank."""
        text = str(value).strip()
        if not text:
            return None
        match field.holds:
            case Holds.WHOLE | Holds.NUMBER if isinstance(value, str) and _NUMBER.fullmatch(text):
                return int(float(text)) if field.holds is Holds.WHOLE and float(text).is_integer() else float(text)
            case Holds.FLAG:
                return _TRUTH.get(text.lower(), value)
            case Holds.CHOICE:
                return self._choice(field, text, complain)
            case Holds.NAME:
                return self._id(field.of, text)
            case Holds.NAMES:
                return (
                    ", ".join(self._id(field.of, name.strip()) for name in text.split(",") if name.strip()) or None
                )
        return text if isinstance(value, str) else value

    def _choice(self, field: Field, text: str, complain: Complain) -> str | None:
        if self._folded(text) in field.choices:
            return self._folded(text)
        guess = nearest(text, field.choices)
        if guess is None and field.required:  # a blind guess would bring false faults after it
            return text
        complain(f'"{field.name}" cannot be "{text[:_LONGEST]}"; {hint(text, field.choices)}')
        return guess

    def _grouped(self, shapes: list[Shape]) -> tuple[Shape, ...]:
        """Gives the objects of each group its commonest spelling."""
        for symbol in self._legend.classes.values():
            for key in (field.name for field in symbol.fields if field.holds is Holds.GROUP):
                members = {
                    at: shape.text(key)
                    for at, shape in enumerate(shapes)
                    if shape.kind == symbol.name and key in shape.properties
                }
                usual = {folded(words): words for words, _ in reversed(Counter(members.values()).most_common())}
                for at, words in members.items():
                    shapes[at] = replace(shapes[at], properties=shapes[at].properties | {key: usual[folded(words)]})
        return tuple(shapes)


def _near(word: str, known: tuple[str, ...], spare: int) -> list[tuple[str, int]]:
    """The names that a word nearly is, nearest first, each with its count of slips."""
    counts = {name: count for name in known if (count := slips(word, name, spare)) is not None}
    return sorted(counts.items(), key=lambda pair: pair[1])


def _unset(field: Field, found: Mapping[str, Property]) -> bool:
    return found.get(field.name, field.default) == field.default


def _suits(field: Field, value: Property) -> bool:
    if field.holds in (Holds.WHOLE, Holds.NUMBER):
        return bool(_NUMBER.fullmatch(str(value).strip()))
    return not field.choices or nearest(str(value), field.choices) is not None
