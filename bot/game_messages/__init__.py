"""A game's messages: the table, the hands, the notices and the result.

Features use only `service.GameMessages`, `buttons` and `screens`. A message that cannot be
delivered never undoes a move.
"""

__all__: list[str] = []
