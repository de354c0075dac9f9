"""The command line. Each command is a module with a `run`, imported only when it is wanted."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse
from game.cli.outcomes import BAD_INPUT, FAILED, INTERRUPTED, UNREAD, Failure, Refusal, complain
from game.storage.errors import FileError


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns the exit status."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # or its greeting would be mixed with our output
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = parse(argv)
        status: int = import_module(f"game.cli.{arguments.module}").run(arguments)
        print(end="", flush=True)
    except (FileError, Refusal) as error:
        complain(error)
        return BAD_INPUT
    except Failure as error:
        complain(error)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits
        return UNREAD
    return status
