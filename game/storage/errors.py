"""The one error that reading or writing a file may raise."""

from pathlib import Path


class FileError(Exception):
    """A file cannot be used. The message names the file and the cause, in words fit for a player."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"
