"""A class's name is enough to find it."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_name_is_used_twice():
    files = [file for top in ("bot", "engine", "render") for file in (ROOT / top).rglob("*.py")]
    sources = "\n".join(file.read_text("utf-8") for file in files)
    uses = Counter(re.findall(r"^ *class (_?[A-Z]\w*)[(:]", sources, re.MULTILINE))
    assert len(uses) > 100 and [name for name, count in uses.items() if count > 1] == []
