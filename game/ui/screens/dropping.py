"""A file or a folder dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.errors import FileError
from game.storage.examining import scenario_of
from game.storage.maps import is_map
from game.storage.record import Record, read_record
from game.storage.saves.wrapping import is_save
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import is_scenario
from game.ui.screens.new_battle import NewBattle
from game.ui.screens.problems import Problems, if_sound
from game.ui.screens.starting import open_save

if TYPE_CHECKING:
    from game.ui.app import App


def take(app: "App", dropped: Path) -> None:
    """A save is opened, and a scenario is offered with its players and options. Raises FileError."""
    path = scenario_of(dropped) if is_map(dropped) else find_scenario(str(dropped.absolute()))
    if path is None:
        raise FileError(dropped, "this is a map, and no scenario beside it names it; drop the scenario instead")
    if is_save(path):
        open_save(app, path)
        return
    if not is_scenario(path):
        raise FileError(path, "this is not a scenario, a map or a save")
    while isinstance(app.screens[-1], Problems):
        app.pop()
    if_sound(app, [path], lambda file, _: _offer(app, file.path))


def _offer(app: "App", path: Path) -> None:
    try:
        record = read_record()
    except FileError:  # the menu tells of that
        record = Record(())
    picker = NewBattle(app, record, path)
    if isinstance(app.screens[-1], NewBattle):
        app.pop()
    app.push(picker)
