"""Each SQL table belongs to one folder of `bot/`, and the others ask that folder."""

import ast
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import bot
from bot.database import files

_BEFORE_A_TABLE = r"\b(?:FROM|JOIN|INTO|UPDATE)\s+"


def tables_named(source, tables):
    """Those in the source's SQL. Where SQL is given a table's name, any string may be that name."""
    if not re.search(rf"{_BEFORE_A_TABLE}|\.put\(", source):
        return set()
    nodes = ast.walk(ast.parse(source))
    strings = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    named = {name for text in strings for name in re.findall(rf"{_BEFORE_A_TABLE}(\w+)", text)}
    if re.search(rf"{_BEFORE_A_TABLE}{{|\.put\(", source):
        named.update(strings)
    return named & tables


def test_tables_are_found_however_the_sql_names_them():
    source = """
sql = f"SELECT {columns} FROM games" " JOIN seats USING (id)"
for table in ("members", "guilds"):
    run(f"DELETE FROM {table}")
"""
    tables = {"games", "seats", "members", "guilds"}
    assert tables_named(source, tables | {"results"}) == tables


def test_each_table_is_named_in_one_folder(database):
    files.migrate(database)
    with closing(sqlite3.connect(database)) as db:
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        tables = {name for (name,) in db.execute(sql)}
    root, folders = Path(bot.__file__).parent, defaultdict(set)
    for file in root.rglob("*.py"):
        parts = file.relative_to(root).parts
        for table in tables_named(file.read_text(encoding="utf-8"), tables):
            folders[table].add("/".join(parts[: 2 if parts[0] == "features" else 1]))
    assert {table: folders[table] for table in tables if len(folders[table]) != 1} == {}
