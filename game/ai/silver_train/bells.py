"""What the raiders make of the bells."""

from game.ai.silver_train import ground
from game.ai.silver_train.outlook import Outlook
from game.rules.silver_train.forest import Trail
from game.rules.silver_train.state import Figure

_NO_FEINT = 3  # mules


class Bells:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._forest = outlook, outlook.forest
        self.on = {trail: list[Figure]() for trail in self._forest.majors}
        for load in outlook.silver:
            self.on[self._forest.nearest_major(load.at)].append(load)

    def quarry(self) -> Trail | None:
        """The trail to close on, once there is little doubt."""
        outlook, majors = self._outlook, self._forest.majors
        if outlook.memory.switched:
            return majors[outlook.memory.trail % len(majors)]
        trail = max(majors, key=lambda each: len(self.on[each]))
        enough = min(_NO_FEINT, outlook.unheard() / 2) if outlook.doctrine.listens else 0
        return trail if len(self.on[trail]) >= max(enough, 1) else None

    def switch(self) -> int | None:
        """The major trail for which bells on a footpath are bound, when they are first heard there."""
        forest, outlook = self._forest, self._outlook
        astray = [load for trail, loads in self.on.items() for load in loads if trail.gap(load.at) > 0]
        for path in (trail for trail in forest.trails if not trail.major and not outlook.memory.switched):
            if any(path.gap(load.at) <= 0 for load in astray):
                ends = [forest.nearest_major(end) for end in (path.line[0], path.line[-1])]
                return forest.majors.index(min(ends, key=lambda trail: len(self.on[trail])))
        return None

    def to_come(self, trail: Trail, x: float) -> float:
        """How far the foremost mule on a trail has to go to get so far east."""
        gone = max((ground.progress(trail, load.at) for load in self.on[trail]), default=0)
        return ground.progress(trail, ground.abreast(trail, x)) - gone
