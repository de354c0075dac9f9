"""The mode that answers for each decision, in each side's hand."""

from collections.abc import Mapping
from typing import ClassVar

from game.ui.alamo.allotting import Allotting
from game.ui.alamo.deciding import Exploiting, Joining, Opposing, PickingLosses, SplittingDice
from game.ui.alamo.hand import AlamoHand
from game.ui.alamo.mexican_fire import MexicanFire
from game.ui.alamo.mexican_moves import MexicanMove
from game.ui.alamo.mode import Mode
from game.ui.alamo.texan_fire import TexanFire
from game.ui.alamo.texan_moves import TexanMove


class TexanHand(AlamoHand):
    modes: ClassVar[Mapping[str, type[Mode]]] = {
        "deploy": TexanMove,
        "split_dice": SplittingDice,
        "texan_move": TexanMove,
        "oppose": Opposing,
        "texan_fire": TexanFire,
        "pick_losses": PickingLosses,
        "join": Joining,
        "allot": Allotting,
    }


class MexicanHand(AlamoHand):
    modes: ClassVar[Mapping[str, type[Mode]]] = {
        "form_up": MexicanMove,
        "mexican_move": MexicanMove,
        "mexican_fire": MexicanFire,
        "pick_losses": PickingLosses,
        "allot": Allotting,
        "exploit": Exploiting,
    }
