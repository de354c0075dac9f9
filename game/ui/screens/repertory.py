"""The scenarios that the menus offer."""

from game.rules import BATTLES
from game.storage.errors import FileError
from game.storage.scenarios import ScenarioFile, read_scenario, shipped_scenarios


def repertory() -> tuple[list[ScenarioFile], list[FileError]]:
    """Each battle's own scenario comes before any variant. One that is damaged does not hide the others."""
    files, damaged = [], []
    for path in shipped_scenarios():
        try:
            files.append(read_scenario(path))
        except FileError as error:
            damaged.append(error)
    files.sort(key=lambda file: (file.id != file.scenario.rules, list(BATTLES).index(file.scenario.rules)))
    return files, damaged
