"""The ways in which a command can end."""

import sys

PROGRAM = "forlorn-hope"

DONE = 0
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # these two are what a shell reports for SIGINT and SIGPIPE
UNREAD = 141


class Refusal(Exception):
    """What was typed cannot be done."""


def complain(error: Exception) -> None:
    print(f"{PROGRAM}: {error}", file=sys.stderr)
