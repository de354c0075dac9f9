"""Times each battle at its own size and at ten times the ground and forces, each command in a fresh process."""

import multiprocessing
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from itertools import product
from pathlib import Path

from benchmarks.processes import cost_of
from game.rules import BATTLES
from game.wording import unknown

_TURNS = 3
_PLAY = f"""
import sys
from game import new_game, write_save
from game.ai.levels import play_one
game = new_game(sys.argv[1], 1)
while game.match.decisions and game.match.turn <= {_TURNS}:
    play_one(game.match, game.match.decisions[0].seat, "veteran")
write_save(sys.argv[2], game)
"""


def _build(rules: str, folder: Path, times: int) -> Path:
    path: Path = import_module(f"benchmarks.scale.{rules.replace('-', '_')}").build(folder, times)
    return path


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("battles", nargs="*", metavar="RULES", help="default: all five")
    battles = parser.parse_args().battles or list(BATTLES)
    for rules in battles:
        if rules not in BATTLES:
            parser.error(unknown("set of rules", rules, BATTLES))
    print(
        f"| | | `check` | {_TURNS} turns and a save | `check` of the save | `picture` |\n|---|---|---|---|---|---|"
    )
    for rules, times in product(battles, (1, 10)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            with multiprocessing.Pool(1) as builder:  # or each command would inherit this one's peak of memory
                scenario = builder.apply(_build, (rules, folder, times))
            save = folder / "game.json.gz"
            costs = [
                cost_of(folder, *command)
                for command in (
                    ("main.py", "check", scenario),
                    ("-c", _PLAY, scenario, save),
                    ("main.py", "check", save),
                    ("main.py", "picture", scenario, folder / "picture.png"),
                )
            ]
        if failed := [cost.output for cost in costs if cost.status]:
            print(f"{rules} at {times} times its size: {failed[0]}", file=sys.stderr)
            return 1
        cells = " | ".join(f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB" for cost in costs)
        print(f"| {rules} | {times}x | {cells} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
