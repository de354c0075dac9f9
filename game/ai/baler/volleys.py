"""Who fires, and at what."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.baler import ground, reasons
from game.ai.baler.outlook import Outlook, Party
from game.ai.baler.prospects import Prospects, drawn, hits
from game.boards.table import INCH, distance
from game.engine.commands import Command, Done
from game.rules.baler import shots
from game.rules.baler.commands import Fire, Target

_TRIED = 3  # targets for which a unit's lines of fire are worked out
_SPREAD = 6 * INCH  # by which the men of two units may be nearer than their centres
_CHARGERS = 1.5  # a hit on men who are about to fight counts for more
_FLASH = 0.6  # what the fire that a flash draws weighs


class _Volley(NamedTuple):
    worth: float  # in points
    hits: float
    targets: tuple[Target, ...]


def next_fire(outlook: Outlook) -> tuple[Command, str]:
    """And why. Those who are being charged fire first, and then the strongest. Nobody fires before the alarm."""
    view, hiding = outlook.view, None
    ready = [each for each in outlook.friends if view.alarm and not shots.why_not_fire(view, each.piece)]
    if ready:
        prospects = Prospects(outlook)
        for party in sorted(ready, key=lambda each: (not view.chargers_of(each.piece), -each.men)):
            if volley := _volley(prospects, party):
                if not outlook.doctrine.directs_fire or volley.worth > _FLASH * _cost_of_flash(prospects, party):
                    reason = reasons.volley(outlook, party.piece, volley.targets[0], volley.hits)
                    return Fire(party.piece.id, volley.targets), reason
                hiding = hiding or party.piece
    return Done(), reasons.no_fire(outlook, hiding)


def _targets(prospects: Prospects, party: Party) -> Iterator[tuple[Target, Party]]:
    """Each that it may name and can reach, with the foe who would suffer."""
    outlook, view = prospects.outlook, prospects.outlook.view
    row = prospects.present[party.piece.id]
    for foe, line in zip(prospects.foes, row, strict=True):
        if line.apart < party.range + _SPREAD / 2 and (line.fire < party.range or line.apart < 2 * _SPREAD):
            piece = foe.piece
            groves = (
                at for at, grove in enumerate(outlook.town.groves) if not piece.indoors and grove.holds(piece.at)
            )
            named = [Target("piece", piece.id), *([Target("building", piece.inside)] * piece.indoors)]
            for target in (*named, *(Target("grove", at) for at in groves)):
                friendly = target.kind == "grove" and any(
                    outlook.town.groves[target.id].holds(each.piece.at) for each in outlook.friends
                )
                if not friendly and not shots.why_no_target(view, party.piece, target):
                    yield target, foe
                    break


def _volley(prospects: Prospects, party: Party) -> _Volley | None:
    outlook, view, piece = prospects.outlook, prospects.outlook.view, party.piece
    targets = sorted(
        dict(_targets(prospects, party)).items(),
        key=lambda each: (each[0].kind != "piece", distance(piece.at, shots.middle_of(view, each[0]))),
    )
    found = []
    for target, foe in targets[:_TRIED]:
        if volley := shots.volley(view, piece, target):
            expected = shots.expected_hits(view, piece, target, volley)
            fights = view.is_charging(foe.piece.id) or view.chargers_of(foe.piece)
            worth = foe.chance * prospects.harm(foe, ground.site_of(foe.piece), expected)
            found.append((_Volley(worth * (_CHARGERS if fights else 1), expected, (target,)), volley))
            if not outlook.doctrine.directs_fire:
                return found[0][0]
    if not found:
        return None
    (best, volley), *others = sorted(found, key=lambda each: -each[0].worth)
    for other, whole in others if len(volley) < len(shots.ready(view, piece)) else ():
        if rest := shots.volley(view, piece, other.targets[0], volley):
            return _Volley(
                best.worth + other.worth * len(rest) / len(whole), best.hits, best.targets + other.targets
            )
    return best


def _cost_of_flash(prospects: Prospects, party: Party) -> float:
    """The points that a unit would lose for showing its flash, and not otherwise."""
    outlook, piece, site = prospects.outlook, party.piece, ground.site_of(party.piece)
    if outlook.view.chargers_of(piece) or (piece.flash and not outlook.turns_left):
        return 0.0
    total = 0.0
    lines = zip(prospects.foes, prospects.marks, prospects.present[piece.id], prospects.rivals(party), strict=True)
    for foe, mark, line, others in lines:
        if not (piece.face_up and line.fire <= outlook.terms.sight):
            total += drawn(hits(outlook, foe, mark, site, line.fire), others)
    return prospects.harm(party, site, total / (1 + piece.indoors))
