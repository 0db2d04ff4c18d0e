"""Solves the pegging, and measures what a best reply gains. Both need a C compiler."""
