"""Holds the rulebooks, the tests and the source to one set of rule ids.

The tests are read as files and not collected, so that the answer is the same however few of them are being run.
"""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RULEBOOKS = sorted((ROOT / "docs" / "rules").glob("*.md"))
RULE = re.compile(r"^\*\*([A-Z]+-\d+) \([PRB](?:, [PRB])*\) [^*]+\.\*\* ", re.MULTILINE)
CITATION = re.compile(r"\b[A-Z]{2}-\d+\b")


def rules_in(book):
    return RULE.findall(book.read_text(encoding="utf-8"))


def marked_in(source):
    """The ids in the `rule` markers of a module's test functions."""
    if "mark.rule" not in source:
        return set()
    return {
        ast.literal_eval(argument)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test")
        for decorator in node.decorator_list
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func).endswith("mark.rule")
        for argument in decorator.args
    }


def strangers(found):
    """Of the ids found in each file, those that no rulebook has."""
    known = {rule for book in RULEBOOKS for rule in rules_in(book)}
    return {str(path.relative_to(ROOT)): sorted(ids - known) for path, ids in found.items() if ids - known}


@pytest.fixture(scope="module")
def markers():
    return {path: marked_in(path.read_text(encoding="utf-8")) for path in (ROOT / "tests").rglob("test_*.py")}


@pytest.mark.parametrize("book", RULEBOOKS, ids=lambda book: book.stem)
def test_every_rule_has_a_test(book, markers):
    tested = set().union(*markers.values())
    assert [rule for rule in rules_in(book) if rule not in tested] == []


@pytest.mark.parametrize("book", RULEBOOKS, ids=lambda book: book.stem)
def test_a_rulebook_states_each_rule_once_and_skips_no_number(book):
    numbers = Counter(int(rule.partition("-")[2]) for rule in rules_in(book))
    assert numbers == Counter(range(1, max(numbers, default=1) + 1))


def test_every_battle_has_a_rulebook():
    battles = {path.parent.name for path in (ROOT / "game" / "rules").glob("*/__init__.py")}
    assert battles
    assert battles <= {book.stem.replace("-", "_") for book in RULEBOOKS}


def test_every_marker_names_a_rule(markers):
    assert strangers(markers) == {}


def test_every_citation_names_a_rule():
    patterns = ("game/**/*.py", "scenarios/*.toml", "docs/rules/*.md")
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert strangers({path: set(CITATION.findall(path.read_text(encoding="utf-8"))) for path in files}) == {}


def test_only_a_marker_on_a_test_counts():
    source = """
@pytest.mark.rule("ZZ-1", "ZZ-2")
def test_one(): "ZZ-3"
# @pytest.mark.rule("ZZ-4")
@pytest.mark.rule("ZZ-5")
def helper(): ...
"""
    assert marked_in(source) == {"ZZ-1", "ZZ-2"}
    assert strangers({ROOT / "made_up.py": marked_in(source)}) == {"made_up.py": ["ZZ-1", "ZZ-2"]}
