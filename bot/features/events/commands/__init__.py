"""What the commands and buttons of organisers and players do."""
