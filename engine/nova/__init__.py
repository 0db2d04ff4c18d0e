"""Nova, the computer opponent."""

from engine.nova.levels import Level, choose, levels_for

__all__ = ["Level", "choose", "levels_for"]
