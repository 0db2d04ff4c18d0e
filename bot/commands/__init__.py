"""The slash commands' names and options, and the router that takes taps to their actions."""

__all__: list[str] = []
