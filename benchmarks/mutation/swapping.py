"""Putting other code, or another scenario, into this process. No file is written."""

import ast
import gc
import sys
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
Probe = tuple[str, int]  # a module and the line of a statement; 0 stands for any function of the module
REACHED: set[Probe] = set()
_CACHE = type(cache(abs))
_CACHING = str(ROOT / "game" / "caching.py")


class Importer:
    """Gives some modules other code as they are imported."""

    def __init__(self, codes: dict[str, CodeType]) -> None:
        self._codes = {module_name(path): code for path, code in codes.items()}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._codes or (spec := PathFinder.find_spec(name, path)) is None:
            return None
        code = self._codes[name]

        class Loader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                vars(module)["__reached__"] = REACHED
                exec(code, vars(module))

        spec.loader = Loader(name, code.co_filename)
        return spec


def module_name(path: str) -> str:
    return path.removesuffix(".py").replace("/", ".")


def compiled(path: str, source: bytes | ast.Module) -> CodeType:
    return compile(source, str(ROOT / path), "exec")


def with_probes(path: str, lines: Collection[int]) -> CodeType:
    """The module, noting in REACHED each of these statements as it comes to it."""

    def probe(line: int, before: ast.stmt) -> ast.stmt:
        return ast.increment_lineno(ast.parse(f"__reached__.add({path, line})").body[0], before.lineno - 1)

    tree = ast.parse((ROOT / path).read_bytes())
    for node in list(ast.walk(tree)):
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                block[:] = [
                    new
                    for old in block
                    for new in ((probe(old.lineno, old), old) if old.lineno in lines else (old,))
                ]
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, probe(0, node))
    return compiled(path, tree)


class Live:
    """The project's functions and caches, as they stand once everything is imported."""

    def __init__(self) -> None:
        everything = gc.get_objects()
        self._functions: dict[str, list[FunctionType]] = {}
        for each in everything:
            if type(each) is FunctionType:
                self._functions.setdefault(each.__code__.co_filename, []).append(each)
        self._caches = _caches_among(everything)

    def function_at(self, path: str, line: int) -> FunctionType | None:
        """The one whose code can be swapped to change this line. A closure made on import rules that out."""
        found = [each for each in self._functions.get(str(ROOT / path), ()) if line in _lines(each.__code__)]
        return found[0] if len(found) == 1 and "<" not in found[0].__code__.co_qualname else None

    def is_cached(self, function: FunctionType | None) -> bool:
        wrappers = [*self._caches, *self._functions.get(_CACHING, ())]
        return function is not None and any(getattr(each, "__wrapped__", None) is function for each in wrappers)

    def clear_caches(self) -> None:
        """`kept` makes a cache at the first call, so look again. The collector no longer lists what is frozen."""
        for each in (*self._caches, *_caches_among(gc.get_objects())):
            each.cache_clear()


def swap_function(function: FunctionType, module: CodeType) -> None:
    old = function.__code__
    place = (old.co_qualname, old.co_firstlineno)
    new = next(code for code in _codes(module) if (code.co_qualname, code.co_firstlineno) == place)
    # A dropped call of super() takes its cell with it.
    function.__code__ = new if new.co_freevars == old.co_freevars else new.replace(co_freevars=old.co_freevars)


def swap_module(path: str, module: CodeType) -> None:
    """Forgets the module and whatever may have imported it, so that the next import has the new code."""
    names, name = [each for each in sys.modules if _is_ours(each)], module_name(path)
    earlier = names[: names.index(name)] if name in names else []  # the game's are in the order of their finishing
    for each in names:
        other_battle = _battle_of(name) and _battle_of(each) not in ("", _battle_of(name))
        if other_battle or (each in earlier and each.startswith("game")):
            continue
        package, _, last = each.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(last, None)
        del sys.modules[each]
    sys.meta_path.insert(0, Importer({path: module}))


def swap_scenario(path: str, source: bytes) -> None:
    reader = vars(import_module("game.storage.scenarios"))
    read = reader["read_bytes"]
    reader["read_bytes"] = lambda file, most: source if file == ROOT / path else read(file, most)


def _caches_among(objects: list[Any]) -> list[Any]:
    return [each for each in objects if type(each) is _CACHE and _is_ours(each.__module__)]


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("game", "tests")


def _battle_of(module: str) -> str:
    return module.split(".")[2] if module.startswith("game.rules.") else ""


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _codes(each)


def _lines(code: CodeType) -> set[int | None]:
    return {line for each in _codes(code) for _, _, line in each.co_lines()}
