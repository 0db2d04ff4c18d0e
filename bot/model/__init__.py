"""What the bot keeps: tables, results and totals, as plain values with no I/O."""

__all__: list[str] = []
