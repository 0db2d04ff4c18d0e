"""A person's settings, and handing over or deleting what is stored."""

__all__: list[str] = []
