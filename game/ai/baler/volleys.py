"""Who fires, and at what."""

from collections.abc import Iterator

from game.ai.baler import ground
from game.ai.baler.outlook import Outlook, Party
from game.ai.baler.prospects import Prospects, drawn, hits
from game.boards.table import INCH, distance
from game.rules.baler import shots
from game.rules.baler.commands import Fire, Target

_TRIED = 3  # targets for which a unit's lines of fire are worked out
_SPREAD = 6 * INCH  # by which the men of two units may be nearer than their centres
_CHARGERS = 1.5  # a hit on men who are about to fight counts for more
_FLASH = 0.4  # what the fire that a flash draws weighs


def next_fire(outlook: Outlook) -> Fire | None:
    """Those who are being charged fire first, and then the strongest. Nobody fires before the alarm."""
    view = outlook.view
    ready = [each for each in outlook.friends if view.alarm and not shots.why_not_fire(view, each.piece)]
    prospects = Prospects(outlook)
    for party in sorted(ready, key=lambda each: (not view.chargers_of(each.piece), -each.men)):
        if fire := _volley(prospects, party):
            return fire
    return None


def _targets(prospects: Prospects, party: Party) -> Iterator[tuple[Target, float]]:
    """Each that it may name and can reach, with the worth of a hit on it."""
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
                    fights = view.is_charging(piece.id) or view.chargers_of(piece)
                    yield target, foe.chance * min(1, foe.men / 3) * (_CHARGERS if fights else 1)
                    break


def _volley(prospects: Prospects, party: Party) -> Fire | None:
    outlook, view, piece = prospects.outlook, prospects.outlook.view, party.piece
    targets = sorted(
        dict(_targets(prospects, party)).items(),
        key=lambda each: (each[0].kind != "piece", distance(piece.at, shots.middle_of(view, each[0]))),
    )
    found = []
    for target, worth in targets[:_TRIED]:
        if volley := shots.volley(view, piece, target):
            if not outlook.doctrine.directs_fire:
                return Fire(piece.id, (target,))
            found.append((worth * shots.expected_hits(view, piece, target, volley), target, volley))
    if not found:
        return None
    (worth, first, volley), *others = sorted(found, key=lambda each: -each[0])
    second = []
    if len(volley) < len(shots.ready(view, piece)):
        for other, target, whole in others:
            if rest := shots.volley(view, piece, target, volley):
                second, worth = [target], worth + other * len(rest) / len(whole)
                break
    return (
        Fire(piece.id, (first, *second))
        if worth * prospects.hit > _FLASH * prospects.hurt * _cost_of_flash(prospects, party)
        else None
    )


def _cost_of_flash(prospects: Prospects, party: Party) -> float:
    """The hits that a unit would take for showing its flash, and not otherwise."""
    outlook, piece, site = prospects.outlook, party.piece, ground.site_of(party.piece)
    if outlook.view.chargers_of(piece) or (piece.flash and not outlook.turns_left):
        return 0.0
    total = 0.0
    lines = zip(prospects.foes, prospects.marks, prospects.present[piece.id], prospects.rivals(party), strict=True)
    for foe, mark, line, others in lines:
        if not (piece.face_up and line.fire <= outlook.terms.sight):
            total += drawn(hits(outlook, foe, mark, site, line.fire), others)
    return total / (1 + piece.indoors)
