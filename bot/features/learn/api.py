"""What other parts of the bot may use."""

from bot.features.learn.screens.hello import HELLO

__all__ = ["HELLO"]
