"""Imported once by the server that forks each bot, as importing is most of what a start costs."""

import gc
from importlib import import_module

from tests.wire import launcher

# First, because a library may keep the clock that it finds on import.
launcher.replace_clocks()
# Each fork imports the program that asked for it again, so what the long runs use is here too.
for module in ("bot.cli.run", "tests.wire.rig", "tests.wire.audit", "tests.wire.pastimes"):
    import_module(module)
gc.freeze()
