"""How a plan of fire is drawn, whoever has made it."""

from collections.abc import Sequence

from game.rules.alamo import bodies, texan_fire
from game.rules.alamo.state import Aim, State, Volley
from game.ui.alamo.effects import section_middle
from game.ui.alamo.layout import Layout
from game.ui.play.marks import LineOfFire, Mark, Pill
from game.ui.theme import VERMILION


def volley_lines(view: State, layout: Layout, volleys: Sequence[Volley]) -> list[Mark]:
    firers = [view.texans[v.men[len(v.men) // 2]] if v.gun is None else view.guns[v.gun] for v in volleys]
    return [
        LineOfFire(layout.place(firer.at), layout.middle_of(view.units[volley.target]), 0.5)
        for firer, volley in zip(firers, volleys, strict=True)
    ]


def expected_losses(view: State, layout: Layout, volleys: Sequence[Volley]) -> list[Mark]:
    marks: list[Mark] = []
    for unit, odds in texan_fire.forecast(view, volleys).items():
        record = view.units[unit]
        ahead = layout.place(bodies.behind_head(record, -190)) if record.men else layout.middle_of(record)
        marks.append(Pill(ahead, f"\N{MINUS SIGN}{odds.expected:.{int(odds.expected < 0.95)}f}", VERMILION))
    return marks


def aim_lines(view: State, layout: Layout, aims: Sequence[Aim]) -> list[Mark]:
    starts = [
        layout.middle_of(view.units[aim.unit]) if aim.gun is None else layout.place(view.guns[aim.gun].at)
        for aim in aims
    ]
    return [
        LineOfFire(start, section_middle(layout, aim.section), 0.5) for start, aim in zip(starts, aims, strict=True)
    ]
