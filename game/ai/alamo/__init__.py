"""The computer players of the Alamo."""

from game.ai.alamo import mexicans, texans
from game.ai.alamo.staff import AlamoStaff
from game.ai.general import General
from game.ai.player import BySide, Player
from game.rules.alamo.state import MEXICANS, TEXANS

LEVELS: dict[str, Player] = {
    "recruit": BySide({TEXANS: texans.recruit, MEXICANS: mexicans.recruit}),
    "veteran": BySide({TEXANS: texans.veteran, MEXICANS: mexicans.veteran}),
    "general": General(AlamoStaff()),
}
