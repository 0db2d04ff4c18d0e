"""Programs and habits built on version 1.0.0 keep working."""

import json
from pathlib import Path

from tests.released.interface import commands, python_names

FIRST = json.loads(Path(__file__).with_name("version_1_0_0.interface.json").read_text())


def test_every_python_name_takes_the_arguments_that_it_took():
    today = python_names()
    assert FIRST["python"].keys() - today.keys() == set()
    for name, arguments in FIRST["python"].items():
        kept, added = today[name][: len(arguments)], today[name][len(arguments) :]
        assert all(now in (was, f"{was}?") for was, now in zip(arguments, kept, strict=True)), name
        assert all(argument.endswith("?") for argument in added), name


def test_every_command_takes_the_options_that_it_took():
    today = commands()
    for name, options in FIRST["commands"].items():
        for option, was in options.items():
            now = today[name][option]
            assert now["type"] == was["type"], (name, option)
            assert set(was["choices"]) <= set(now["choices"] or was["choices"]), (name, option)
        required = {option for option, now in today[name].items() if now["required"]}
        assert required <= {option for option, was in options.items() if was["required"]}, name
