"""Errors whose message is written for the person who will read it."""


class UserError(Exception):
    """A player's or an operator's mistake. The message names the cause and is safe to show."""
