"""Makes Grandmaster's tables. Run `python -m scripts.nova_tables`."""
