"""Club nights, cups and seasons: many ordinary games, dealt and totalled for their players."""
