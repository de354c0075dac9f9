"""The card of standing orders."""

from typing import TYPE_CHECKING

from game.rules.churubusco.state import MEXICANS, US
from game.ui.blocks import Buttons
from game.ui.churubusco.chart import Switches
from game.ui.play import habits

if TYPE_CHECKING:
    from game.ui.churubusco.hand import ChurubuscoHand

_REPLIES = {"always": "Always", "never": "Never", "ask": "Ask me"}
# Each order: its label, what it governs, and its values.
_ORDERS = {
    "reaction": ("Reaction fire", "At an enemy who comes in front of you (CH-38)", _REPLIES),
    "return_fire": ("Return fire", "At an enemy whose muskets fire at you (CH-38)", _REPLIES),
    "own_fire": (
        "At Finish",
        "Those who have not fired do so, if they have one chance in ten",
        {"volley": "Fire at will", "hold": "Hold fire"},
    ),
    "combine": (
        "Firing",
        "Sister units and guns may fire as one. Best does so when it should disorder more often (CH-34, CH-40)",
        {"best": "Best", "together": "Together", "apart": "Apart"},
    ),
    "disordered": (
        "In disorder",
        "Only an idle unit can rally (CH-53)",
        {"rest": "Rest and rally", "fight": "Fight on"},
    ),
    "wall": (
        "On a wall",
        "A unit in a wall hex may ignore a retreat (CH-48)",
        {"hold": "Hold", "retreat": "Retreat", "ask": "Ask me"},
    ),
    "advance": (
        "After a shock",
        "Who takes an emptied hex (CH-44)",
        {"lead": "Advance", "never": "Stay", "ask": "Ask me"},
    ),
    "leaders": (
        "Leaders",
        "Where those whom you have not moved go at Finish. An army commander keeps behind his troops (CH-24)",
        {"cover": "In range", "front": "In front", "by_hand": "Stay"},
    ),
    "arrivals": (
        "Arrivals",
        "What units that are still off the map do at Finish (CH-12)",
        {"march": "March on", "wait": "Wait"},
    ),
    "coordination": (
        "Coordinate",
        "A roll may let two brigades act as one, or cost one its activation (CH-20)",
        {"never": "Never", "roll": "Always roll", "ask": "Ask me"},
    ),
    "first_brigade": (
        "First brigade",
        "Which of a division's two acts first (CH-17)",
        {"usual": "The usual", "ask": "Ask me"},
    ),
    "markers": (
        "Markers",
        "Your second marker. Auto is Army until the cavalry may be needed, and then asks (CH-16)",
        {"until_crossed": "Auto", "army": "Army", "cavalry": "Cavalry", "ask": "Ask me"},
    ),
}
_ONLY = {"coordination": US, "first_brigade": US, "markers": MEXICANS}


def standing_orders(hand: "ChurubuscoHand", *names: str) -> Switches:
    """Those named, or else all that the side has."""
    names = names or tuple(name for name in _ORDERS if _ONLY.get(name, hand.side) == hand.side)
    return Switches([standing_order(hand, name) for name in names])


def standing_order(hand: "ChurubuscoHand", name: str) -> Buttons:
    label, tip, values = _ORDERS[name]
    return Buttons([habits.choice(hand, name, value, words, tip) for value, words in values.items()], label)
