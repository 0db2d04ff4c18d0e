"""The sprites: everything that is drawn once and then kept."""
