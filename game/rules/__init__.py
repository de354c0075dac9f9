"""The rules of each battle, and the register of them."""

from typing import Any

from game.engine.rules import Rules
from game.rules.alamo.battle import Alamo
from game.rules.baler.battle import Baler
from game.rules.camerone.battle import Camerone
from game.rules.churubusco.battle import Churubusco
from game.rules.silver_train.battle import SilverTrain

# Each is built as `rules(scenario, plan)`, and named by a scenario's `rules`.
BATTLES: dict[str, type[Rules[Any, Any]]] = {
    rules.id: rules for rules in (Camerone, Alamo, Churubusco, Baler, SilverTrain)
}
