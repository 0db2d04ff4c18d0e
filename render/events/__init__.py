"""Club nights, cups and seasons."""
