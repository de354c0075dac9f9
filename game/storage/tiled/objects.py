"""Objects made whole and explicit: templates filled in, and each one's form spelt out."""

from contextlib import AbstractContextManager
from pathlib import Path
from xml.etree.ElementTree import Element

from game.boards.plan import Property
from game.storage.tiled import properties
from game.storage.tiled.document import append, as_number, class_of, number, whole
from game.storage.tiled.findings import Findings, MapFault, Once, quoted, within
from game.storage.tiled.limits import Limit, Tally
from game.storage.tiled.sources import Sources
from game.storage.tiled.tilesets import Collection, Shelf

_FEWEST_POINTS = {"polygon": 3, "polyline": 2}
_FORMS = ("ellipse", "point", "text", *_FEWEST_POINTS)


class Objects:
    """The objects of one map. All are completed before any is written, since they refer to each other."""

    def __init__(
        self, folder: Path, shelf: Shelf, collection: Collection, sources: Sources, findings: Findings
    ) -> None:
        self._names: dict[int, str | None] = {}
        self._folder = folder
        self._shelf = shelf
        self._collection = collection
        self._sources = sources
        self._findings = findings
        self._templates: Once[tuple[Element, Shelf]] = Once()
        self._whole: set[Element] = set()
        self._gathered = Tally()

    def complete(self, node: Element) -> None:
        """Gives an object, in place, all that it takes from its template, and its tile's id in the collection."""
        tally = self._sources.tally
        with self._part(node):
            tally.spend_on(node)
            identity, shelf = whole(node, "id", 0), self._shelf
            first = identity not in self._names
            self._names.setdefault(identity, node.get("name") or None)
            node.set("type", class_of(node))
            if source := node.get("template"):
                model, its_shelf = self._template(source)
                tally.spend_on(model)
                if not node.get("gid"):
                    shelf = its_shelf
                _inherit(node, model)
            if first:
                self._names[identity] = node.get("name", "")
            if gid := self._collection.adopt(whole(node, "gid", 0), shelf):
                tally.spend_on(self._collection.original(gid))
                tally.spend(Limit.TILES)
            node.set("gid", str(gid))
            self._whole.add(node)

    def write(self, node: Element, layer: Element, hidden: bool) -> None:
        """Adds an object to a layer of the plain map, unless it could not be completed."""
        if node not in self._whole:
            return
        with self._part(node):
            custom = self.properties_of(node)
            measures = {key: number(node, key) for key in ("x", "y", "width", "height", "rotation")}
            figure = _figure(node)
            points = _points(figure) if figure.tag in _FEWEST_POINTS else ""
            plain = append(
                layer,
                "object",
                id=whole(node, "id", 0),
                name=node.get("name", ""),
                type=node.get("type", ""),
                gid=whole(node, "gid"),
                visible=not hidden and node.get("visible") != "0",
                **measures,
            )
            if points:
                append(plain, figure.tag, points=points)
            elif figure.tag == "text":
                custom["text"] = figure.text or ""
            properties.attach(plain, custom, form=figure.tag)

    def properties_of(self, node: Element) -> dict[str, Property]:
        """Those of the map or an object. They are counted afresh, now that each reference has become a name."""
        custom = properties.gather(node, self._names, self._findings)
        self._gathered.spend(Limit.LETTERS, sum(len(value) for value in custom.values() if isinstance(value, str)))
        return custom

    def _part(self, node: Element) -> AbstractContextManager[None]:
        label, name = "".join(node.get("id", "").split())[:12] or "without an id", node.get("name", "")
        return self._findings.part(f"object {label} {quoted(name)}" if name else f"object {label}", name)

    def _template(self, source: str) -> tuple[Element, Shelf]:
        place = f"template {quoted(source)}"
        with within(place):
            path = self._sources.find(self._folder, source)
        return self._templates.get(path, lambda: self._read_template(path, place))

    def _read_template(self, path: Path, place: str) -> tuple[Element, Shelf]:
        with within(place):
            root = self._sources.xml(path, "template")
            found = root.find("object")
            if found is None:
                raise MapFault("the template holds no object: in Tiled, detach the object from it")
        # Only what can be inherited is kept, since it is gone through again for every object.
        model = Element("object", found.attrib, type=class_of(found))
        model.extend([child for child in found if child.tag != "properties"][:1])
        with self._findings.part(place):
            self._sources.tally.spend_on(found)
            append(model, "properties").extend(list(filter(self._sound, found.iterfind("properties/property"))))
            shelf = self._collection.shelf(root, path.parent)
        return model, shelf

    def _sound(self, entry: Element) -> bool:
        """Tries a template's property, so that its fault is told once, and not for every object."""
        trial, before = Element("object"), len(self._findings.faults)
        append(trial, "properties").append(entry)
        properties.gather(trial, None, self._findings)
        return len(self._findings.faults) == before


def _inherit(node: Element, model: Element) -> None:
    for key in ("name", "type", "gid", "width", "height", "rotation", "visible"):
        if not node.get(key):
            node.set(key, model.get(key, ""))
    if all(child.tag == "properties" for child in node):
        node.extend([child for child in model if child.tag != "properties"])
    own = {entry.get("name") for entry in node.iterfind("properties/property")}
    inherited = [entry for entry in model.iterfind("properties/property") if entry.get("name") not in own]
    append(node, "properties").extend(inherited)


def _figure(node: Element) -> Element:
    """The child that gives an object its form. A rectangle has none in the file."""
    for child in node:
        if child.tag in _FORMS:
            return child
        if child.tag != "properties":
            raise MapFault(f"the shape {quoted(child.tag)} cannot be read: draw it as a polygon")
    return Element("rectangle")


def _points(figure: Element) -> str:
    pairs = [pair.partition(",") for pair in figure.get("points", "").split()]
    if len(pairs) < _FEWEST_POINTS[figure.tag]:
        raise MapFault(f"a {figure.tag} needs at least {_FEWEST_POINTS[figure.tag]} points: draw it again")
    return " ".join(f"""{as_number(x, "a point's x")},{as_number(y, "a point's y")}""" for x, _, y in pairs)
