"""The game core: tables, the one service that changes them, and their clocks.

It names no feature, and knows no Discord.
"""

__all__: list[str] = []
