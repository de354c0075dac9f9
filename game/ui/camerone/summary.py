"""How the defence stands."""

from game.engine.wording import counted
from game.rules.camerone.terms import Terms
from game.ui.camerone.roster import full_load
from game.ui.camerone.scene import Field
from game.ui.play.front import Force


def forces(terms: Terms, field: Field) -> tuple[str, list[Force]]:
    load = sum(full_load(terms, number) for number in range(len(terms.roster)))
    mexicans, limit = sum(crowd.men for crowd in field.crowds.values()), terms.scenario.victory.tarnished_at
    bars = [
        Force(0, "Legion", field.fighting / len(field.men), f"{field.fighting} of {len(field.men)} men"),
        Force(0, "Cartridges", field.rounds / load, f"{field.rounds} of {load}"),
        Force(1, "Mexicans", mexicans / terms.tunables.board_limit, f"{mexicans} on the board"),
    ]
    if earned := field.tally.reproaches:
        cost = "lose it" if terms.options.gallantry == "strict" else "tarnish"
        bars.insert(2, Force(0, "Reproaches", min(1, earned / limit), f"{earned}, and {limit} {cost}"))
    return _standing(terms, field), bars


def _standing(terms: Terms, field: Field) -> str:
    victory, turn = terms.scenario.victory, field.clock.turn
    needed = 6 if terms.options.survival == "six_men" else 1
    if field.fighting < needed:
        return "the defence is at an end"
    if field.tally.reproaches >= victory.tarnished_at and terms.options.gallantry == "strict":
        return "the Legion's honour is tarnished"
    if turn > victory.turns:
        return f"won; {victory.major_turns} turns for a major victory"
    who = "one Frenchman" if needed == 1 else counted(needed, "Frenchman", "Frenchmen")
    return f"{who} must last {victory.turns} turns"
