"""Imported once by the server that forks each bot, as importing is most of what a start costs."""

from importlib import import_module

from tests.wire import launcher

# First, because a library may keep the clock that it finds on import.
launcher.replace_clocks()
import_module("bot.cli.run")
