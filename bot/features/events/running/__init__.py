"""What runs an event: saving its changes, dealing its games and posting its messages."""
