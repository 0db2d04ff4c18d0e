"""The bot and its pictures use only the documented parts of discord.py, aiohttp and Pillow."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LIBRARIES = {"discord", "aiohttp", "PIL"}
DOCUMENTED_MODULES = LIBRARIES | {"discord.abc", "discord.app_commands", "discord.ui", "PIL.Image"}
# Internals whose names have no underscore.
UNDOCUMENTED = {"http", "gateway", "state", "async_", "im", "core", "readonly"}
STANDARD_LIBRARY = {"_replace", "_asdict", "_fields", "_make", "_exit"}
# Of the names above, those that are ours too. They count only after a library's own name.
OURS_TOO = {"state", "core"}
LIBRARY_NAMES = LIBRARIES | {"Image", "ImageFont", "ImageDraw"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def root_of(node):
    while isinstance(node, ast.Attribute):
        node = node.value
    return getattr(node, "id", None)


def is_assigned(node):
    return isinstance(getattr(node, "ctx", None), ast.Store)


def names_defined(nodes):
    assigned = {getattr(n, "attr", None) or getattr(n, "id", None) for n in nodes if is_assigned(n)}
    return assigned | {node.name for node in nodes if hasattr(node, "decorator_list")}


def parsed(source):
    return list(ast.walk(ast.parse(source)))


def private_uses(nodes, inherited=frozenset()):
    """A private name may be used in the module that defines it, or on `self` if it is inherited."""
    own = names_defined(nodes)
    for node in nodes:
        match node:
            case ast.Import(names=names):
                for module in (each.name for each in names):
                    if module.split(".")[0] in LIBRARIES and module not in DOCUMENTED_MODULES:
                        yield module
            case ast.ImportFrom(module=str(module)) if module.split(".")[0] in LIBRARIES:
                for name in (each.name for each in node.names):
                    if module not in DOCUMENTED_MODULES or is_private(name) or name in UNDOCUMENTED:
                        yield f"{module}.{name}"
            case ast.Attribute(attr=name) if root_of(node) in LIBRARY_NAMES:
                if is_private(name) or name in UNDOCUMENTED or is_assigned(node):
                    yield ast.unparse(node)
            case ast.Attribute(attr=name) if name in UNDOCUMENTED - OURS_TOO:
                yield ast.unparse(node)
            case ast.Attribute(attr=name) if is_private(name) and name not in STANDARD_LIBRARY:
                if ast.unparse(node.value) == "self":
                    allowed = name in own or name in inherited
                else:
                    allowed = name in own and not is_assigned(node)
                if not allowed:
                    yield ast.unparse(node)
            case ast.Call(
                func=ast.Name(id="getattr" | "setattr"), args=[_, ast.Constant(name), *_]
            ):
                if is_private(name) or name in UNDOCUMENTED:
                    yield name


def test_no_private_part_of_a_library_is_used():
    files = [file for package in ("bot", "render") for file in (ROOT / package).rglob("*.py")]
    modules = {str(file): parsed(file.read_text("utf-8")) for file in files}
    ours = set().union(*map(names_defined, modules.values()))
    found = {name: list(private_uses(nodes, ours)) for name, nodes in modules.items()}
    assert len(files) > 100 and {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from discord.http import Route",
        "from discord.webhook.async_ import async_context",
        "import PIL._imaging",
        "discord.Webhook.send = send",
        "client.http.logs_from(1, 100)",
        "self._connection.user",
        "interaction._state = None",
        "getattr(http, '_HTTPClient__session')",
        "picture.im.paste(other)",
        "Image.core.new('P', size)",
    ],
)
def test_each_way_round_a_library_is_noticed(source):
    assert list(private_uses(parsed(source)))
