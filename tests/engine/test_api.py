"""The public API."""

import re
import subprocess
import sys

import pytest

import game
from game.storage.folders import shipped


def test_the_promised_names_are_these():
    names = "FileError Game IllegalCommand PlayerError ladder new_game play_match read_save write_save"
    assert game.__all__ == names.split()
    assert [getattr(game, name).__name__ for name in game.__all__] == game.__all__
    with pytest.raises(AttributeError):
        game.Match  # noqa: B018


def test_importing_the_api_loads_neither_pygame_nor_pytmx():
    program = "import sys; from game import *; print(sorted({'pygame', 'pytmx'} & set(sys.modules)))"
    run = subprocess.run([sys.executable, "-c", program], cwd=shipped(), capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch, capsys):
    manual = shipped("docs", "api.md").read_text(encoding="utf-8")
    match, player = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    exec(match, {})
    assert capsys.readouterr().out == game.read_save("camerone.json.gz").match.result.verdict + "\n"
    exec(player, names := {})
    verdict, ladder, *sides = capsys.readouterr().out.splitlines()
    assert (verdict, names["game"].match.memory["raiders"]["most"] > 0) == (
        "A decisive victory for the Spanish",
        True,
    )
    assert ladder.startswith("The Silver Train, bystander against recruit: ")
    assert len(sides) == 2
