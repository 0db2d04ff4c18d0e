import pytest

from engine.rules import Rules
from render import table_picture
from render.names import drawn_name
from render.text import NAME, clipped, width_of
from tests.render.samples import played


@pytest.mark.parametrize(
    "name", ["Zoë", "Дмитрий", "Ωμέγα", "Nguyễn Ẫn", "@everyone", "**x**", "O'Neil ♥", "a" * 32]
)
def test_a_name_the_font_has_is_drawn_as_it_is(name):
    assert drawn_name(name, 1) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308", "Zoë"),
        ("🎉 Ann 👩🏽‍🚀", "Ann"),
        ("Ann 🇬🇧 Lee", "Ann Lee"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ann\u3000 Lee ", "Ann Lee"),
    ],
)
def test_decoration_is_dropped(name, drawn):
    assert drawn_name(name, 1) == drawn


@pytest.mark.parametrize(
    "name",
    [
        "",
        "   ",
        "🎉🎉",
        "山田",
        "Ann 山",
        "مرحبا",
        "שלום",
        "\u202eAnn",
        "Ann\nLee",
        "Ann\x00",
        "Z\u0351\u036b\u0343a\u0317",
        "\u3164",
        "\u200b",
        "\ue000",
        "\ud800",
    ],
    ids=ascii,
)
def test_any_other_name_gives_way_to_the_seat(name):
    assert drawn_name(name, 2) == "Player 2"


def test_the_stand_in_is_what_reaches_the_picture():
    view = played(Rules())[0].public_view()
    assert table_picture(view, ("Ann", "山田")) == table_picture(view, ("Ann", "Player 2"))
    assert table_picture(view, ("Ann", "山田")) != table_picture(view, ("Ann", "Lee"))


@pytest.mark.parametrize("room", [30, 100, 250])
def test_a_long_name_is_fitted(room):
    for name in ("W" * 32, "Bartholomew Featherstonehaugh II"):
        assert 0 < width_of(name, NAME, room) <= room
        assert clipped(name, NAME, room).endswith("…")
