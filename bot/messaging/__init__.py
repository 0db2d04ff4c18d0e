"""Talking to Discord: interactions, REST, its errors, and live messages. It knows no game.

`screen`, `text` and `actions` are plain values, and import no discord.
"""

__all__: list[str] = []
