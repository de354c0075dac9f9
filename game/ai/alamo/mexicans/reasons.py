"""Why the army does what it does, in a sentence."""

from collections import Counter
from collections.abc import Mapping

from game.ai.alamo.mexicans.doctrine import Doctrine
from game.engine.commands import Command
from game.rules.alamo import checks, columns, mexican_fire, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import Figure, State
from game.wording import counted


def for_forming(view: State, command: Command, doctrine: Doctrine) -> str:
    picked = view.terms.zapadores_name
    garrison, last = len(view.texans), view.wave == view.terms.scenario.mexicans.waves
    if isinstance(command, c.CommitZapadores):
        if not doctrine.husbands:
            return f"The {picked} are fresh, so they go in with this wave."
        if last:
            return f"The {picked} join the {command.group} group, which has the easiest way in."
        return f"A garrison of {garrison} may fall to this wave, so the {picked} join the {command.group} group."
    if isinstance(command, c.FormUp):
        return "Each column starts opposite a way in that is near, low and weakly held."
    if doctrine.husbands and picked and not view.zapadores_wave:
        return f"A garrison of {garrison} is too much for this wave to finish, so the {picked} wait."
    return "The columns face their walls, and can go forward as they stand."


def for_march(view: State, aims: Mapping[int, tuple[int, int]], early: int) -> str:
    """`aims` are of the columns that march, and `early` of them are held back."""
    if early:
        who = "One column is far ahead, and waits" if early == 1 else f"{early} columns are far ahead, and wait"
        return f"{who} short of the wall so as not to go in alone."
    stretches = (view.terms.terrain.nearest_stretch(aim)[0] for aim in aims.values())
    if not (shut := sum(not columns.is_open(view, stretch) for stretch in stretches)):
        return "The march is on the low walls and open ways in, which take many men at once."
    if shut == len(aims):
        return "The open ways in are too far or too crowded, so the march is on high wall or a shut gate."
    return f"Low walls let in most men, but are too far or too crowded for {shut} of the {len(aims)} columns."


def for_hunt(view: State, move: c.Move, doctrine: Doctrine) -> str:
    men = [
        Figure(route.figure, *end, bool(view.terms.level_at(end)), view.loose[route.figure].command, route.stairs)
        for route in move.routes
        for end in route.path[-1:] or [view.loose[route.figure].at]
    ]
    caught = len({texan for texan, _ in touch.pairs(view, list(view.texans.values()), men)})
    if caught:
        return f"{counted(caught, 'Texan')} can be reached, and a man who is made to fight cannot fire next turn."
    if doctrine.presses:
        return "No Texan is in reach, so the men inside take posts that cover the guns and the places to run to."
    return "No Texan is in reach, so the men inside go after the nearest."


def for_command(view: State, command: Command, doctrine: Doctrine) -> str:
    """Where the command tells all that was weighed."""
    match command:
        case c.Move():
            return "A column is shut out near a gate, so a man goes to open it from within."
        case c.OpenGate():
            return "A gate opens from within without a roll, and lets a column in."
        case c.Enter():
            return "The way in is open, so every man with movement left goes through it after the garrison."
        case c.Climb():
            return "A man at the top of a ladder ties down a defender, or else lets his unit pour up."
        case c.PlaceLadders():
            return "Only a ladder will get men over high wall, and it costs nothing to place."
        case c.AimFire():
            return _for_fire(view, command, doctrine)
        case c.Allot() if doctrine.husbands:
            return "Spare men go where numbers change the odds most, and against heroes who lead."
        case c.Allot():
            return "Spare men are spread evenly, to outnumber as many Texans as they can."
        case c.Lose():
            return "Men in column are given up first, since those inside are nearer the garrison."
        case c.Exploit():
            return "Every ladder that nobody guards is used, to get more men on the wall."
    if view.step == "mexican_fire":
        return "Every unit with a target has its aim."
    return "The rest are in touch, well placed or out of movement, so they stay."


def _for_fire(view: State, fire: c.AimFire, doctrine: Doctrine) -> str:
    section = Counter(aim.section for aim in fire.aims).most_common(1)[0][0]
    hits = checks.plain_sum(mexican_fire.expected_hits(view, aim) for aim in fire.aims)
    why = "a hit is worth most" if doctrine.husbands else "most men show"
    return f"Each unit aims where {why}, chiefly the {section} section: {hits:.1f} Texans should fall."
