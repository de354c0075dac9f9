"""Pairs of games that differ only in what one side does not know."""

from random import Random

_DEALS = 4


def twins(case):
    """A side, a moment, and another state that the side cannot tell from it: some for each kind of decision."""
    found = {}
    for moment in case.moments:
        state = moment.snapshot.state
        for side in case.rules.sides:
            kind = state.step, moment.entry.seat, side
            if len(found.setdefault(kind, [])) < 2 and case.rules.keeps_secrets(state):
                view = case.rules.view(state, side)
                dealt = (case.rules.imagine(view, Random(seed)) for seed in range(_DEALS))
                if other := next((other for other in dealt if other != state), None):
                    found[kind].append((side, moment, other))
    return [twin for alike in found.values() for twin in alike]
