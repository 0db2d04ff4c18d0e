"""One folder a feature. `feature.py` builds it, and `api.py` is all that another may import."""

__all__: list[str] = []
