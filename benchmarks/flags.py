"""The flags that the measures of strength share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator

from game.contests.entrants import PlayerError
from game.contests.ladders import FIRST_SEED
from game.rules import BATTLES
from game.storage.errors import FileError


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f'it must be a whole number, 1 or more, not "{text}"')
    return int(text)


def parser_for(module: str, purpose: str | None, sample: str, usual: int | None) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m benchmarks.{module}", description=purpose)
    parser.add_argument("scenarios", nargs="*", default=list(BATTLES), metavar="SCENARIO", help="default: all five")
    parser.add_argument(f"--{sample}", type=at_least_one, default=usual, metavar="N")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first; lower ones are for tuning")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--jobs", type=at_least_one, default=1, metavar="N")
    return parser


def run(parser: ArgumentParser, measure: Callable[[str, dict[str, str], Namespace], Iterator[str]]) -> None:
    """Prints what is measured of each scenario, under the options given."""
    arguments = parser.parse_args()
    options = dict(option.partition("=")[::2] for option in arguments.option)
    try:
        for scenario in arguments.scenarios:
            for line in measure(scenario, options, arguments):
                print(line, flush=True)
    except (FileError, PlayerError) as error:
        parser.error(str(error))
