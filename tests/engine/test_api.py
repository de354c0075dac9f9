"""The public API."""

import re
import subprocess
import sys

import pytest

import game
from game.storage.folders import shipped


def test_the_promised_names_are_these():
    assert game.__all__ == ["FileError", "Game", "IllegalCommand", "new_game", "read_save", "write_save"]
    assert [getattr(game, name).__name__ for name in game.__all__] == game.__all__
    with pytest.raises(AttributeError):
        game.Match  # noqa: B018


def test_importing_the_api_loads_neither_pygame_nor_pytmx():
    program = "import sys; from game import *; print(sorted({'pygame', 'pytmx'} & set(sys.modules)))"
    run = subprocess.run([sys.executable, "-c", program], cwd=shipped(), capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"


def test_the_example_in_the_manual_runs(tmp_path, monkeypatch, capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", shipped("docs", "engine.md").read_text(encoding="utf-8"), re.DOTALL
    )
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out == game.read_save("camerone.json.gz").match.result.verdict + "\n"
