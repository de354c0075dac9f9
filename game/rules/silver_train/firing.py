"""Both sides fire at once, and nobody falls until both have (ST-6, ST-17 to ST-20)."""

from collections.abc import Sequence

from game.engine.checks import Check
from game.engine.umpire import Umpire
from game.rules.silver_train import casualties, counting, hiding, ranks, shots, sight
from game.rules.silver_train.shots import Shot, Volley
from game.rules.silver_train.state import SIDES, Figure, State
from game.wording import capitalised, counted, listed


def fire(state: State, umpire: Umpire) -> None:
    state.phase = "fire"
    plans = [shots.fire_of(state, side) for side in SIDES]
    singles, volleys = [shot for some, _ in plans for shot in some], [each for _, some in plans for each in some]
    shooters = [*(shot.shooter for shot in singles), *(man for volley in volleys for man in volley.shooters)]
    if not shooters:
        return
    for man in shooters:
        hiding.uncover(state, man.group)
    betrayed = [man.id for man in shooters]
    sight.look(state, betrayed)
    hits = _at_chosen_targets(state, umpire, singles)
    scores = [_shoot(state, umpire, v.shooters, v.mark, state.terms.name(v.mark.group), "ST-17") for v in volleys]
    for volley, scored in zip(volleys, scores, strict=True):
        hits += _count_off(state, umpire, volley, scored) if scored else []
    casualties.strike(state, umpire, hits, betrayed)


def _at_chosen_targets(state: State, umpire: Umpire, singles: Sequence[Shot]) -> list[int]:
    alike: dict[tuple[int, Figure, str], list[Figure]] = {}
    for shot in singles:
        alike.setdefault((shot.shooter.group, shot.mark, shot.rule), []).append(shot.shooter)
    hits = []
    for (_, mark, rule), men in alike.items():
        target = casualties.called(state, mark) + (", who is upon him" if rule == "ST-18" and len(men) == 1 else "")
        hits += [mark.id] * _shoot(state, umpire, men, mark, target, rule)
    return hits


def _shoot(state: State, umpire: Umpire, men: Sequence[Figure], mark: Figure, target: str, rule: str) -> int:
    """Those who need the same score roll together."""
    terms, alike, hits = state.terms, dict[Check, list[Figure]](), 0
    for man in men:
        alike.setdefault(shots.check(state, man, mark, attacked=rule == "ST-18"), []).append(man)
    for check, some in alike.items():
        roll, arms = umpire.roll(check, len(some)), [terms.kits[man.id].shoots for man in some]
        scored = roll.outcomes.count("hit")
        what = listed(counted(arms.count(arm), arm) for arm in dict.fromkeys(arms))
        best = sum(check.outcome(face) == "hit" for face in check.faces)
        umpire.report(
            "fire",
            f"{terms.name(some[0].group)}: {what} at {target}.",
            rule,
            note=f"{counted(scored, 'hit') if scored else 'no hits'}, needing {best} or less",
            side=terms.side_of(some[0].id),
            roll=roll,
            shooters=" ".join(str(man.id) for man in some),
            mark=mark.id,
            hits=scored,
        )
        hits += scored
    return hits


def _count_off(state: State, umpire: Umpire, volley: Volley, hits: int) -> list[int]:
    mark, side = volley.mark, state.terms.side_of(volley.group)
    column = counting.in_order(
        volley.area, state.groups[mark.group].facing, ranks.middle(state.members(volley.group))
    )
    roll = umpire.roll(counting.check(side))
    struck = counting.struck(len(column), hits, roll.dice[0])
    text, note = f"Only one figure is there to take {counted(hits, 'hit')}.", ""
    if len(column) > 1:
        text = capitalised(f"{counted(hits, 'hit')} counted off along {counted(len(column), 'figure')}.")
        note = f"counting {roll.dice[0]} at a time: {listed(f'no. {place + 1}' for place in struck)}"
    umpire.report(
        "count",
        text,
        "ST-20",
        note=note,
        side=side,
        roll=roll,
        column=" ".join(str(figure.id) for figure in column),
        hits=hits,
        mark=mark.id,
    )
    return [column[place].id for place in struck]
