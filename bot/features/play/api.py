"""What other features may use."""

from bot.features.play.commands import LEVEL_CHOICES, GameCommands
from bot.features.play.controls import GameControls
from bot.features.play.finder import TableFinder, game_number, offer, opponents, player_of, score

__all__ = [
    "LEVEL_CHOICES",
    "GameCommands",
    "GameControls",
    "TableFinder",
    "game_number",
    "offer",
    "opponents",
    "player_of",
    "score",
]
