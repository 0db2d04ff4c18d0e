"""A game in play: the table, a player's hand and the result."""
