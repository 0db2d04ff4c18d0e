"""How each level chooses a throw or a card. `engine.nova.levels` is the way in."""

__all__: list[str] = []
