"""How the battle is shown."""

from itertools import combinations

from game.ui.alamo.effects import Show
from game.ui.alamo.layout import BASE
from game.ui.play.marks import around
from game.ui.play.playback import Playback
from tests.rules.alamo.field import Field
from tests.ui.alamo.scenes import opened


def moments(sitter):
    """Each thing that is still to be shown, drawn once."""
    playback = sitter.session.playback
    while playback.busy:
        if playback.advance(1000):
            playback.advance(0.6)
            sitter.app.draw()
            yield playback.moment


def test_the_whole_garrisons_fire_is_one_volley_with_every_die_in_the_log(sit):
    sitter = sit().begin("alamo", mexicans="recruit")
    while sitter.hand.view.step != "texan_fire":
        sitter.go_on()
    firers, front = sum(len(volley.men) for volley in sitter.hand.mode.plan), sitter.play.front
    sitter.hand.main().action()
    while sitter.session.decision.step == "mexican_fire":
        sitter.session.update(0)
    shown = [sitter.session.playback.moment, *moments(sitter)]
    (volley,) = [m for m in shown if any(event.kind in ("volley", "cannon") for event in m.events)]
    hits = sum(event.facts["hits"] for event in volley.events)
    assert sum(len(event.facts["figures"].split(",")) for event in volley.events) == firers >= 60
    assert all(event.roll and event in sitter.session.playback.log for event in volley.events)
    assert front.caption(volley.events) == f"The Texans fire: {hits} hits."
    results = Show(front.layout(volley.before), volley.events).results
    assert len(results) == len({event.facts["unit"] for event in volley.events})
    assert sum(m.event.kind == "loss" and m.event.side == "mexicans" for m in shown if m.event) == 1
    assert sitter.session.playback.moment.scene == sitter.match.scene("texans")


def test_melees_are_shown_together(sit):
    field = Field()
    field.texans((8, 12), (8, 20), (11.5, 12))
    field.mexicans((8, 12.8), (8, 20.8))
    sitter = opened(sit(), field.begin("melee"))
    front, captions = sitter.play.front, []
    playback = Playback(sitter.match, "texans", front.duration, front.together)
    while not any(event.kind == "melee" for event in sitter.match.events):
        sitter.go_on()
    while playback.advance(1000):
        captions.append(front.caption(playback.moment.events))
    assert "2 melees are fought." in captions


def test_the_names_of_heroes_in_a_knot_cover_neither_each_other_nor_any_man(sit):
    field = Field()
    field.column(8, -4)
    for number, name in enumerate(("Travis", "Bowie", "Crockett", "Bonham", "Dickinson")):
        field.texan(7 + 0.8 * (number % 3), 14 + 0.8 * (number // 3), name)
    sitter = opened(sit(), field.texan_move(6))
    sitter.frame()
    layout = sitter.play.front.layout(sitter.session.playback.moment.scene)
    boxes = list(layout.names[sitter.play.camera.scale, sitter.app.scale].values())
    bases = [around([layout.place(man.at)], BASE / 2) for man in layout.men.values()]
    assert len(boxes) == 5
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    assert not any(box.collidelistall(bases) for box in boxes)
