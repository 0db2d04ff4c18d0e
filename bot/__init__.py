"""The Discord bot.

Its public interface is `bot.app.create_bot`, `bot.settings.load_settings` and the command line.
"""

__all__ = ["app", "settings"]
