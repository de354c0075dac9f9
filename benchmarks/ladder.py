"""Each level against the one below it, on pairs of games with the sides swapped."""

from argparse import Namespace
from collections.abc import Iterator

from benchmarks.flags import parser_for, run
from game import ladder

_RUNGS = {("veteran", "random"): 25, ("veteran", "recruit"): 25, ("general", "veteran"): 10}  # and the usual pairs


def _measure(scenario: str, options: dict[str, str], arguments: Namespace) -> Iterator[str]:
    for level, rival in arguments.levels or _RUNGS:
        pairs = arguments.pairs or _RUNGS.get((level, rival), 10)
        yield str(
            ladder(scenario, level, rival, pairs=pairs, seed=arguments.seed, options=options, jobs=arguments.jobs)
        )


if __name__ == "__main__":
    parser = parser_for("ladder", __doc__, "pairs", None)
    parser.add_argument("--levels", nargs=2, action="append", metavar=("LEVEL", "RIVAL"), help="only this rung")
    run(parser, _measure)
