"""The SQL of results and totals."""
