"""list: the scenarios that come with the game."""

import json
from argparse import Namespace

from game.cli.outcomes import BAD_INPUT, DONE, complain
from game.rules import BATTLES
from game.storage.errors import FileError
from game.storage.scenarios import ScenarioFile, read_scenario, shipped_scenarios


def run(arguments: Namespace) -> int:
    files, status = [], DONE
    for path in shipped_scenarios():
        try:
            files.append(read_scenario(path))
        except FileError as error:  # one that a player has spoilt does not hide the rest
            complain(error)
            status = BAD_INPUT
    if arguments.json:
        print(json.dumps([_entry(file) for file in files], indent=2))
        return status
    width = max((len(file.id) for file in files), default=0)
    for file in files:
        heading = ", ".join(filter(None, [file.scenario.title, file.scenario.date]))
        print(f"{file.id:{width}}  {heading} ({' against '.join(BATTLES[file.scenario.rules].sides)})")
    return status


def _entry(file: ScenarioFile) -> dict[str, object]:
    return {
        "id": file.id,
        "title": file.scenario.title,
        "sides": BATTLES[file.scenario.rules].sides,
        "file": str(file.path),
        "map": str(file.map_path.resolve()),
    }
