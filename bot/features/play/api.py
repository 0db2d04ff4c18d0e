"""What other features may use."""

from bot.features.play import buttons
from bot.features.play.commands import LEVEL_CHOICES, GameCommands
from bot.features.play.controls import GameControls
from bot.features.play.finder import TableFinder, game_number, offer, opponents, player_of, score
from bot.features.play.messages.game_messages import GameMessages
from bot.features.play.messages.table_messages import TableMessages
from bot.features.play.screens.dialogs import seal_screen
from bot.features.play.screens.extras import Extras
from bot.features.play.screens.icons import card_button
from bot.features.play.screens.lobby import invited, lobby_screen
from bot.features.play.screens.names import label, picture_names, side_name, text_name

__all__ = [
    "LEVEL_CHOICES",
    "Extras",
    "GameCommands",
    "GameControls",
    "GameMessages",
    "TableFinder",
    "TableMessages",
    "buttons",
    "card_button",
    "game_number",
    "invited",
    "label",
    "lobby_screen",
    "offer",
    "opponents",
    "picture_names",
    "player_of",
    "score",
    "seal_screen",
    "side_name",
    "text_name",
]
