"""What each side sees while all are on the move (ST-14, ST-15)."""

from game.boards.table import distances
from game.rules.silver_train import hiding, sight, tracks
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate, Figure, State, enemy_of
from game.rules.silver_train.tracks import Glimpse

_LOADS = {Fate.AFOOT: "m", Fate.DROPPED: "d", Fate.CARRIED: "c"}


class Watch:
    def __init__(self, state: State, *, filmed: bool) -> None:
        self._state, self._filmed = state, filmed
        self.seen: dict[str, list[int]] = {side: [] for side in SIDES}
        self.passed: dict[tuple[int, int], list[Figure]] = {}  # as `hiding.spot` takes it
        self.uncovered: list[int] = []
        self._heard: dict[str, list[int]] = {side: [] for side in SIDES}
        self._latest: dict[str, dict[int, Figure]] = {side: {} for side in SIDES}
        self._film: dict[str, dict[int, list[tuple[str, Glimpse]]]] = {side: {} for side in SIDES}

    def look(self, tick: int, *, stirred: bool = True) -> None:
        state = self._state
        if stirred:
            self._flush_out()
        for side in SIDES:
            if stirred:
                seen, self._heard[side] = sight.perceived(state, side)
                leavers = [number for number in self.seen[side] if state.figures[number].fate is Fate.GONE]
                self._latest[side] |= {number: state.figures[number] for number in (*seen, *leavers)}
                for number in self._heard[side]:
                    self._latest[side][number] = sight.as_heard(state, side, state.figures[number])
                self.seen[side] = seen
            if self._filmed:
                self._film_tick(side, tick, self._heard[side])

    def glimpsed(self, side: str) -> list[Figure]:
        """All that a side saw or heard at any tick, each as it last was."""
        return [figure for _, figure in sorted(self._latest[side].items())]

    def last_seen(self, side: str, men: list[int]) -> list[Figure]:
        """Those of the men who are seen now, or else all as they were last seen."""
        now = [self._state.figures[number] for number in men if number in self.seen[side]]
        known = self._state.knows[side].figures | self._latest[side]
        return now or [known[number] for number in men if number in known]

    def close(self) -> None:
        for side in SIDES:
            sight.remember(self._state, side, self._latest[side].values())
        sight.look(self._state)

    def film(self, side: str) -> str:
        film = sorted(self._film[side].items())
        return tracks.written([track for figure, glimpses in film for track in tracks.tracks_of(figure, glimpses)])

    def _flush_out(self) -> None:
        """Finds hidden groups that are too near an enemy or on a trail, and notes who may spot the rest."""
        state, forest = self._state, self._state.terms.forest
        if not any(group.hidden for group in state.groups.values()):
            return
        men = {side: state.on_table(side) for side in SIDES}
        far = distances([man.at for man in men[SPANISH]], [man.at for man in men[RAIDERS]])
        for side, rows in ((SPANISH, far), (RAIDERS, far.T)):
            enemies = men[enemy_of(side)]
            nearest = rows.min(axis=1, initial=sight.REACH).tolist()
            for man, row, least in zip(men[side], rows, nearest, strict=True):
                if not state.groups[man.group].hidden:
                    continue
                if least <= sight.STUMBLING or (man.moved and forest.on_trail(man.at)):
                    hiding.uncover(state, man.group)
                    self.uncovered.append(man.group)
                elif least <= sight.SPOTTING:
                    for at in (row <= sight.SPOTTING).nonzero()[0].tolist():
                        near = self.passed.setdefault((enemies[at].group, man.group), [])
                        near[:] = [*(each for each in near if each.id != man.id), man]

    def _film_tick(self, side: str, tick: int, heard: list[int]) -> None:
        state, film, seen = self._state, self._film[side], set(self.seen[side])
        for figure in state.figures.values():
            look = _LOADS.get(figure.fate)
            if look and figure.id not in state.terms.loads:
                look = "r" if figure.mounted else "f"
            if look and not (state.terms.open_table or figure.id in seen or state.side_of(figure) == side):
                look = "b" if figure.id in heard else None
            if look:
                film.setdefault(figure.id, []).append((look, Glimpse(tick, figure.x, figure.y)))
