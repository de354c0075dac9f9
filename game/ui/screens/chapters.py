"""A rulebook's chapters, read from the same Markdown as the docs, and the search through them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.storage.files import as_text, read_bytes
from game.storage.folders import shipped
from game.ui.brush import RULE_ID
from game.ui.screens.markdown import blocks_of, plain

_RULE = re.compile(rf"\*\*({RULE_ID.pattern} [^*]*)\*\*")
_LOOSE_ID = re.compile(r"\b([a-z]{2})[- ]?(\d+)\b")
_ENDING = re.compile(r"(?<=\w{4})(ing|ed|es|e)$|(?<=\w{3})s$")
_IDLE = {"a", "an", "the", "i", "my", "do", "does", "can", "how", "what", "when", "why", "is", "are", "to", "of"}
_KIN = (  # a player's words, and the rulebooks'
    ("ammo", "ammunition", "bullet", "cartridg", "round"),
    ("win", "winn", "victory"),
    ("shoot", "fire", "firing"),
    ("move", "moving", "march"),
    ("morale", "moral", "cohesion"),
)
_BEFORE, _SNIPPET = 40, 190  # letters


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    text: str

    @property
    def secret(self) -> bool:
        return "secret" in self.title.lower()


class Passage(NamedTuple):
    """A rule with all that follows it, or a block that belongs to no rule."""

    chapter: Chapter
    opening: str  # its first block, as written
    title: str
    words: str

    @property
    def rule(self) -> str:
        return found[0] if (found := RULE_ID.match(self.title)) else ""

    def snippet(self, query: str) -> str:
        """The words about the first that was asked for."""
        places = [found.start() for word in wanted_in(query) if (found := word.search(_folded(self.words)))]
        start = self.words.rfind(" ", 0, max(0, min(places, default=0) - _BEFORE)) + 1
        cut = self.words[start:]
        return "…" * bool(start) + (cut if len(cut) <= _SNIPPET else cut[:_SNIPPET].rpartition(" ")[0] + "…")


def read_chapters(battle: str) -> list[Chapter]:
    path = shipped("docs", "rules", f"{battle}.md")
    opening, *parts = re.split(r"^## +(.*)$", as_text(path, read_bytes(path)), flags=re.MULTILINE)
    first = Chapter("Introduction", re.sub(r"^# .*", "", opening))
    return [first, *(Chapter(title.strip(), text) for title, text in zip(parts[::2], parts[1::2], strict=True))]


@lru_cache(maxsize=32)
def passages(chapter: Chapter) -> tuple[Passage, ...]:
    found: list[Passage] = []
    for block in blocks_of(chapter.text):
        if rule := _RULE.match(block):
            found.append(Passage(chapter, block, rule[1].rstrip(". "), plain(block[rule.end() :])))
        elif found and found[-1].rule and not block.startswith("#"):
            found[-1] = found[-1]._replace(words=f"{found[-1].words} {plain(block)}")
        else:
            found.append(Passage(chapter, block, chapter.title, plain(block)))
    return tuple(found)


def search(chapters: Sequence[Chapter], query: str) -> list[Passage]:
    """The rules named by id; or else the passages that have most of the words, titles first."""
    everything = [passage for chapter in chapters for passage in passages(chapter)]
    ids = [f"{letters.upper()}-{int(number)}" for letters, number in _LOOSE_ID.findall(_folded(query))]
    if named := [passage for passage in everything if passage.rule in ids]:
        return named
    wanted = wanted_in(query)

    def matches(text: str) -> int:
        return sum(bool(word.search(_folded(text))) for word in wanted)

    counts = {passage: matches(f"{passage.title} {passage.words}") for passage in everything}
    most = max(counts.values(), default=0)
    found = [passage for passage, count in counts.items() if count and count == most]
    return sorted(found, key=lambda each: (not each.rule, -matches(each.title), -matches(each.chapter.title)))


def wanted_in(query: str) -> list[re.Pattern[str]]:
    """For each word that matters, a pattern for any word that begins as it does, or as one of its kin."""
    words = re.findall(r"\w+", _folded(query))
    stems = [_ENDING.sub("", word) for word in [word for word in words if word not in _IDLE] or words]
    kin = [next((family for family in _KIN if stem in family), (stem,)) for stem in stems]
    return [re.compile(rf"\b(?:{'|'.join(map(re.escape, family))})\w*") for family in kin]


def places_of(query: str, line: str) -> list[tuple[int, int]]:
    """Where in a line the words that were asked for are."""
    return [found.span() for word in wanted_in(query) for found in word.finditer(_folded(line))]


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    """Without capitals or accents."""
    return "".join(each for each in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(each))
