"""The Mexican selection card in the move: the army, or one crowd and all that it can be told to do."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.camerone import arrivals, works
from game.rules.camerone.commands import Arrive, Dismount, Stance
from game.rules.camerone.ground import Kind, Role
from game.rules.camerone.mexican_moves import ready
from game.rules.camerone.orders import mexican_moves as orders
from game.rules.camerone.orders.all_forward import all_forward
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.pushing import push_by
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import FRENCH, Arm
from game.ui.blocks import Block, Buttons, Card, Divider, Heading, Row, Stepper, Words
from game.ui.camerone import describing, figures
from game.ui.play import habits
from game.ui.widgets import ASIDE, STRONG, Button
from game.wording import capitalised, counted

if TYPE_CHECKING:
    from game.ui.camerone.mexican_hand import MexicanHand

_ARMS = {Arm.FOOT: "Infantry", Arm.DISMOUNTED: "Troopers on foot", Arm.MOUNTED: "Horsemen", Arm.SNIPER: "Snipers"}
_FORETOLD = 4


def all_forward_button(hand: "MexicanHand") -> Button:
    tip = "Men on the approaches close in, large crowds spreading round the walls; the rest assault"
    return hand.button("All forward", all_forward, tip)


def army_card(hand: "MexicanHand") -> Card:
    view, standing = hand.view, hand.orders
    blocks: list[Block] = []
    for name in (name for name in hand.terms.sections if name in hand.layout.trays):
        men = counted(hand.layout.field.crowds[name].men, "man", "men")
        blocks.append(Row(view.section(name).title, f"{men}, {_doing(hand, name)}", partial(hand.select, [name])))
    pools = f"In reserve: {view.infantry_pool} infantry and {view.cavalry_pool} cavalry"
    entry = view.section(standing.entry or hand.terms.ground.entry)
    calls = [
        habits.choice(hand, "call_up", True, "Every turn", f"All that may come, by {entry}"),
        habits.choice(hand, "call_up", False, "When I say", "Click an approach to do it"),
    ]
    blocks += [Divider(), Words(pools, "CA-14"), Buttons(calls, "Call up fresh men")]
    if coming := describing.told(view, hand.propose(orders.carry_on).commands):
        blocks += [Divider(), Words("As you end the move, by standing orders:", style=STRONG), *coming[:_FORETOLD]]
        if more := len(coming[_FORETOLD:]):
            blocks.append(Words(f"and {counted(more, 'more move')}", style=ASIDE))
    return Card("Your men", "click a crowd to select it", blocks)


def _doing(hand: "MexicanHand", section: str) -> str:
    view, standing = hand.view, hand.orders
    if view.holds(FRENCH, section):
        return "in melee"
    if any(each.section == section for each in standing.assaults):
        return "assaulting"
    if any(each.section == section for each in standing.columns):
        return "on the march"
    if any(each.section == section for each in standing.jobs):
        return "at work"
    return "free to move" if orders.free_troops(view, section, tuple(Arm)) else "moved"


def crowd_card(hand: "MexicanHand", section: str) -> Card:
    view, free, troops = hand.view, hand.free, hand.troops
    crowd, arm = describing.crowd_in_words(view, section), next(iter(free), Arm.FOOT)
    picture = partial(figures.mexican, facing=300, arm=arm.value) if crowd else None
    blocks: list[Block] = [Heading(view.section(section).title, crowd or "nobody is here", picture)]
    if all(ready(view, section, Arm, stance) for stance in (Stance.ON_TOP, Stance.FRESH)):
        stances = {"All": None, "On top": Stance.ON_TOP, "On the ground": Stance.FRESH}
        which = [
            Button(name, partial(hand.narrow, each), "", each is hand.stance) for name, each in stances.items()
        ]
        blocks.append(Buttons(which, "Which men"))
    for arm, most in free.items():
        blocks.append(Stepper(_ARMS[arm], troops.get(arm, 0), most, partial(_pick, hand, arm), leap=6 * (most > 6)))
    if (men := sum(free.values())) > 6:
        sizes = {"All": men, "Half": men // 2, "A third": men // 3, "12": 12, "6": 6}
        picks = [
            Button(label, partial(hand.take, orders.first_of(free, size)), "", size == sum(troops.values()))
            for label, size in sizes.items()
            if size <= men
        ]
        blocks.append(Buttons(picks, "Take"))
    elif crowd and not men:
        blocks.append(Words("They have had their move.", "CA-15", ASIDE))
    blocks += [
        Divider(),
        Buttons([*_moves(hand, section), hand.let_go_button()]),
    ]
    if jobs := works.jobs_at(view, section) if crowd else []:
        buttons = [
            hand.button(
                f"{capitalised(works.describe(view, job))}: {describing.work_chance(view, job)}",
                partial(orders.set_work, job=job),
                f"{works.party_size(view, job.task)} men try at the end of each turn, and neither move nor fire",
            )
            for job in jobs
        ]
        blocks += [Words("Working parties", "CA-36", STRONG), Buttons(buttons)]
    if view.section(section).role is Role.APPROACH:
        blocks += _arrivals(hand, section)
    return Card("Selection", _doing(hand, section) if crowd else "", blocks)


def _pick(hand: "MexicanHand", arm: Arm, count: int) -> None:
    hand.take(hand.troops | {arm: count})


def _attempt(command: Arrive | Dismount, proposal: Proposal) -> None:
    proposal.attempt(command)


def _moves(hand: "MexicanHand", section: str) -> list[Button]:
    view, troops, place = hand.view, hand.troops, hand.view.section(section)
    buttons = []
    if troops and place.outside and not view.holds(FRENCH, section):
        spread = partial(orders.surround, section=section, troops=troops)
        buttons.append(hand.button("Surround", spread, "Spread them evenly round the faces"))
        for way in (way for way in ways_from(view, section) if way.kind is not Kind.OPEN):
            rush = partial(push_by, section=section, way=way, troops=troops)
            buttons.append(hand.button(f"Rush {way}", rush, "By this way alone, and for this turn only (CA-17)"))
        for climb in (climb for climb in hand.terms.ground.climbs if climb.ends[0] == section):
            scale = partial(push_by, section=section, way=climb, troops=troops)
            lifters = hand.terms.tables.lifters
            tip = f"Men on top pull up one each (CA-19); otherwise it takes {lifters} to lift one (CA-18)"
            buttons.append(hand.button("Scale the wall", scale, tip))
    if horsemen := min(troops.get(Arm.MOUNTED, 0), ready(view, section, [Arm.MOUNTED], Stance.FRESH)):
        dismount = partial(_attempt, Dismount(section, horsemen))
        buttons.append(hand.button("Dismount", dismount, "For good. They may still move (CA-16)"))
    if troops and place.role is Role.APPROACH and view.holds(FRENCH, section):
        buttons.append(hand.button("Leave the board", partial(orders.leave_board, section=section, troops=troops)))
    halt = hand.button("Halt", partial(orders.halt, section=section), "Cancel their standing orders")
    return [*buttons, halt] if halt.action else buttons


def _arrivals(hand: "MexicanHand", section: str) -> list[Block]:
    buttons, arms = [], {Arm.FOOT: "infantry", Arm.MOUNTED: "cavalry"}
    most = max(arrivals.may_arrive(hand.view, section, arm) for arm in arms)
    wanted = min(most, hand.batch or most)
    for arm, name in arms.items():
        count = min(wanted, arrivals.may_arrive(hand.view, section, arm))
        label = f"{count} {name}" if count else name.capitalize()
        buttons.append(hand.button(label, partial(_attempt, Arrive(section, arm, max(1, count)))))
    sizes = [Stepper("How many", wanted, most, hand.size_batch, least=1, leap=10)] if most else []
    chosen = section == (hand.orders.entry or hand.terms.ground.entry)
    tip = "Men who replace losses will enter here when they are called up"
    buttons.append(Button("Replacements come this way", partial(hand.amend, entry=section), tip, chosen))
    return [Words("Bring on", "CA-14", STRONG), *sizes, Buttons(buttons)]
