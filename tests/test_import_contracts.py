"""What the import contracts take for granted."""

import re
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("home", "sign"),
    [
        ("screens", r"\b((Private)?Screen|Button|Picture|drawing)\("),
        ("store", r"bot\.database|\b(SELECT|INSERT|UPDATE|DELETE) "),
    ],
)
def test_screens_and_sql_live_where_the_import_contracts_look(home, sign):
    features = Path(__file__).parents[1] / "bot" / "features"
    modules = [*features.glob("coach/**/*.py"), *features.glob("study/**/*.py")]
    found = [one for one in modules if re.search(sign, one.read_text(encoding="utf-8"))]
    assert found
    assert [
        one for one in found if home not in one.relative_to(features).with_suffix("").parts
    ] == []
