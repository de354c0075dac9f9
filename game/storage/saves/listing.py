"""The saves in a folder, and the names that they may have. Quick to import, for the menu's sake."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.storage.errors import FileError
from game.storage.files import as_path, why
from game.storage.folders import saves_folder
from game.storage.saves.wrapping import SAVE_SUFFIX, read_heading
from game.wording import spelt

DRAWN = ""  # as a winner
PLAYERS = ("human", "random", "recruit", "veteran", "general")  # for their spelling; a save may name others
AUTOSAVE = re.compile(rf"autosave-.+-(?P<playing>[0-9a-f]{{8}})-turn-(?P<turn>\d+){re.escape(SAVE_SUFFIX)}")
_LONGEST_NAME = 120  # bytes
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]+')
_DEVICES = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)  # on Windows


@dataclass(frozen=True)
class SaveSummary:
    """What any player may know of a save."""

    path: Path
    title: str
    turn: int
    finished: bool
    players: dict[str, str]
    saved: datetime  # in the local time zone
    winner: str | None = None  # a side, or DRAWN; older saves do not say
    battle: int | None = None  # the same in all the saves of one battle; nor this


def summarise(path: Path, summary: object) -> SaveSummary:
    match summary:
        case {
            "title": str(title),
            "turn": int(turn),
            "finished": bool(finished),
            "players": dict(players),
            "saved": str(saved),
            **later,
        } if turn >= 0 and all(isinstance(player, str) for player in players.values()):
            try:
                when = datetime.fromisoformat(saved).astimezone()
            except (ValueError, OverflowError, OSError) as error:
                raise FileError(path, "it is damaged: summary.saved is not a date") from error
            winner, battle = later.get("winner"), later.get("battle")
            if not (isinstance(winner, str | None) and isinstance(battle, int | None)):
                raise FileError(path, "it is damaged: summary.winner or summary.battle is of the wrong type")
            seated = {_seat(seat): spelt(player, PLAYERS) for seat, player in players.items()}
            if len(seated) < len(players):
                raise FileError(path, "it is damaged: summary.players names a seat twice")
            return SaveSummary(path, title, turn, finished, seated, when, winner and _seat(winner), battle)
    raise FileError(path, "it is damaged: its summary lacks the title, turn, players or date")


def _seat(name: str) -> str:
    """Sides are in lower case. Only the rules know how the rest of a seat's name is spelt."""
    side, dot, rest = name.partition(".")
    return side.strip().lower() + dot + rest.strip()


def list_saves(folder: Path) -> list[SaveSummary | FileError]:
    """Newest first. Only each file's heading is read, so damage further in shows when it is loaded."""
    try:
        paths = sorted(path for path in folder.iterdir() if _named_as_a_save(path))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [FileError(folder, f"it cannot be read: {why(error)}")]
    dated = [_dated(path) for path in paths]
    return [entry for _, entry in sorted(dated, key=lambda pair: pair[0], reverse=True)]


def to_continue(saves: Sequence[SaveSummary | FileError]) -> list[SaveSummary | FileError]:
    """Given newest first, the best to take up first. A battle that has ended comes last, with its earlier saves."""
    ended: set[tuple[str, int | None]] = set()
    over: list[SaveSummary | FileError] = []
    for save in saves:
        if isinstance(save, SaveSummary) and (save.finished or (save.title, save.battle) in ended):
            ended.add((save.title, save.battle))
            over.append(save)
    unfinished = [save for save in saves if save not in over]
    return [*unfinished, *over] if any(isinstance(save, SaveSummary) for save in unfinished) else list(saves)


def delete_save(path: Path) -> None:
    """Raises FileError."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"it cannot be deleted: {why(error)}") from error


def _named_as_a_save(path: Path) -> bool:
    return path.name.lower().endswith((".json", ".gz")) and not path.name.startswith(".")


def _dated(path: Path) -> tuple[float, SaveSummary | FileError]:
    try:
        summary = summarise(path, read_heading(path).get("summary"))
    except FileError as error:
        try:
            return path.lstat().st_mtime, error
        except OSError:
            return 0, error
    return summary.saved.timestamp(), summary


def path_for_name(name: str) -> Path:
    """Where a save of this name belongs: always in the saves folder, and good on any system."""
    printable = "".join(letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", name))
    stem = re.sub(r"(\.json)?(\.gz)?$", "", printable.strip(), flags=re.IGNORECASE)
    stem = " ".join(_FORBIDDEN.sub("-", stem).split()).strip(" .-")
    shown = f'"{printable[:40]}"'
    if not stem:
        raise FileError(shown, "a save's name needs a letter or a figure")
    if len(stem.encode()) > _LONGEST_NAME:
        raise FileError(shown, "that name is too long for a save")
    if _DEVICES.match(stem):
        raise FileError(shown, "Windows keeps that name for a device; choose another")
    if AUTOSAVE.fullmatch(stem + SAVE_SUFFIX):
        raise FileError(shown, "that is the name of an autosave, and would in time be removed; choose another")
    return saves_folder() / as_path(stem + SAVE_SUFFIX)
