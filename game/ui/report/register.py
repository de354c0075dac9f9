"""The register of each battle's annals."""

from typing import Any

from game.ui.alamo.annals import AlamoAnnals
from game.ui.baler.annals import BalerAnnals
from game.ui.camerone.annals import CameroneAnnals
from game.ui.churubusco.annals import ChurubuscoAnnals
from game.ui.report.annals import Annals
from game.ui.silver_train.annals import SilverTrainAnnals

ANNALS: dict[str, type[Annals[Any]]] = {
    "camerone": CameroneAnnals,
    "alamo": AlamoAnnals,
    "churubusco": ChurubuscoAnnals,
    "baler": BalerAnnals,
    "silver-train": SilverTrainAnnals,
}
