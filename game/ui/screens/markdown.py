"""Sets the plain Markdown of the rulebooks: headings, paragraphs, lists, tables, bold and italic."""

import re
from dataclasses import dataclass, field

from pygame import FRect

from game.ui.brush import Brush, Point, Style
from game.ui.theme import Face
from game.ui.widgets import BODY, HAIRLINE, LIT, TITLE

_TEXT = BODY._replace(size=19)
_CELL = BODY._replace(size=17)
_PARAGRAPH_START = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*]|\d+\.) )")
_ITEM = re.compile(r"([-*]|\d+\.) ")


@dataclass
class Typeset:
    words: list[tuple[str, Point, Style]] = field(default_factory=list)
    rules: list[float] = field(default_factory=list)  # the heights of the tables' lines
    lit: FRect | None = None
    height: float = 0.0

    def draw(self, brush: Brush, page: FRect, scrolled: float) -> None:
        top = page.top - scrolled
        if self.lit:
            brush.fill(self.lit.move(page.left, top).inflate(16, 8), LIT)
        for y in self.rules:
            brush.rule(page.left, page.right, top + y, HAIRLINE)
        for word, (x, y), style in self.words:
            if -20 < y - scrolled < page.h + 20:
                brush.text(word, (page.left + x, top + y), style)
                if style.face is not Face.BOLD:  # A rule's own id is bold.
                    brush.link(word, (page.left + x, top + y), style)


def blocks_of(text: str) -> list[str]:
    return [block for block in map(str.strip, _PARAGRAPH_START.split(text)) if block]


def plain(block: str) -> str:
    """Its words on one line, with no marks."""
    if block.startswith("|"):
        block = "; ".join(", ".join(filter(None, row)) for row in _rows(block)) + "."
    return " ".join(re.sub(r"^[-#]+ |[*]", "", _unlinked(block)).split())


def _rows(table: str) -> list[list[str]]:
    lines = [line for line in table.splitlines() if line.strip("|-: ")]
    return [[cell.strip() for cell in line.strip().strip("|").split("|")] for line in lines]


def _unlinked(text: str) -> str:
    text = re.sub(r"`(\w+)`", lambda name: f"*{name[1].replace('_', ' ')}*", text)
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text).replace("`", "").replace("\\*", "\N{DAGGER}")


def typeset(brush: Brush, text: str, width: float, lit: str) -> Typeset:
    """The block that is `lit` is highlighted."""
    page = Typeset()
    for block in blocks_of(text):
        top = page.height
        if block.startswith("|"):
            _table(brush, page, block, width)
        elif block.startswith("#"):
            page.height = _flow(brush, page, block.lstrip("# "), FRect(0, top + 8, width, 0), TITLE)
        elif item := _ITEM.match(block):
            bullet = item[1] if item[1][0].isdigit() else "\N{BULLET}"
            page.words.append((bullet, (8, top + _TEXT.leading / 2), _TEXT))
            page.height = _flow(brush, page, block[item.end() :], FRect(34, top, width - 34, 0), _TEXT) - 5
        else:
            page.height = _flow(brush, page, block, FRect(0, top, width, 0), _TEXT)
        if block == lit:
            page.lit = FRect(0, top, width, page.height - top)
        page.height += 12
    return page


def _flow(brush: Brush, page: Typeset, text: str, rect: FRect, style: Style) -> float:
    """Returns the height at which the text ends."""
    x, y, bold, italic = 0.0, rect.top + style.leading / 2, False, False
    for word in _unlinked(text).split():
        if x and x + brush.measure(word.replace("*", ""), style._replace(face=Face.BOLD)) > rect.w:
            x, y = 0, y + style.leading
        for part in filter(None, re.split(r"(\*\*|\*)", word)):
            if part.startswith("*"):
                bold, italic = bold ^ (part == "**"), italic ^ (part == "*")
            else:
                used = style._replace(face=Face.BOLD if bold else Face.ITALIC if italic else style.face)
                page.words.append((part, (rect.left + x, y), used))
                x += brush.measure(part, used)
        x += style.size * 0.27
    return y + style.leading / 2


def _table(brush: Brush, page: Typeset, block: str, width: float) -> None:
    rows = _rows(block)
    columns = list(zip(*rows, strict=False))
    strong = _CELL._replace(face=Face.BOLD)
    least = [
        max(brush.measure(word, strong) for cell in cells for word in ["", *cell.split()]) + 18 for cells in columns
    ]
    extra = [
        max(brush.measure(cell, strong) for cell in cells) + 30 - need
        for cells, need in zip(columns, least, strict=True)
    ]
    share = min(1.0, (width - sum(least)) / sum(extra))
    widths = [need + more * share for need, more in zip(least, extra, strict=True)]
    for number, row in enumerate(rows):
        places = [FRect(sum(widths[:at]), page.height + 3, wide - 14, 0) for at, wide in enumerate(widths)]
        ends = [
            _flow(brush, page, cell, place, _CELL if number else strong)
            for cell, place in zip(row, places, strict=False)
        ]
        page.height = max(ends) + 3
        page.rules.append(page.height)
