"""Opening tables and filling their seats."""

__all__: list[str] = []
