import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.rules import Rules
from render import table_picture
from render.canvas.text import NAME, clipped, width_of
from render.names import drawn_name, told_apart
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
        ("Sam ツ", "Sam"),
        ("Ann (山田)", "Ann"),
        ("\u202eAnn\x00", "Ann"),
        ("Ann\nLee", "Ann Lee"),
        ("Z\u0351\u036b\u0343a\u0317", "Za"),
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
        "~山田2~",
        "مرحبا",
        "שלום",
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


@pytest.mark.parametrize(
    ("people", "labels"),
    [
        ([("Alexander", "a"), ("Alexandra", "b")], ("Alexander", "Alexandra")),
        ([("Alex", "kestrel"), ("alex", "moss"), ("Bo", "bo")], ("kestrel", "moss", "Bo")),
        ([("Nova", ""), ("No\u200bva", "joker")], ("Nova", "joker")),
        ([("Alex", ""), ("Alex", "")], ("Alex (A)", "Alex (B)")),
        ([("Bartholomew", ""), ("Bartholomew", "")], ("(A) Bartholomew", "(B) Bartholomew")),
        ([("Bartholomew Smith", "a"), ("Bartholomew Sykes", "b")], ("Bart…Smith", "Bart…Sykes")),
        ([("Bartholomew", "a"), ("Bartholomew Jr", "b")], ("Bartholomew", "Bart…Jr")),
        ([("Al", "cribbagefan_uk"), ("Al", "cribbagefan_nz")], ("crib…uk", "crib…nz")),
        ([("Bartholomew Featherstonehaugh", "b")], ("Bartholomew Feather…",)),
        ([("山田太郎", "taro"), ("Sam ツ", "sam")], ("山田太郎", "Sam ツ")),
    ],
)
def test_people_are_told_apart(people, labels):
    assert told_apart(people) == labels


def test_a_drawn_label_is_the_drawable_part_or_else_the_username():
    people = [("山田太郎", "taro"), ("Sam ツ", "s"), ("花子", ""), ("Jo 🎉", "jay"), ("Jo", "oh")]
    assert told_apart(people, drawn=True) == ("taro", "Sam", "Player 3", "jay", "oh")


PARTS = st.sampled_from(["Alex", "Bartholomew", " ", "(A)", "(B)", "…", "ツ", "Player 2", "x"])
NAMES = st.lists(PARTS, max_size=4).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(NAMES, NAMES), max_size=30), st.booleans())
def test_labels_are_short_and_differ_early(people, drawn):
    labels = told_apart(people, drawn)
    assert len({label[:8] for label in labels}) == len(people)
    assert all(0 < len(label) <= 20 for label in labels)
    assert told_apart([(label, "") for label in labels], drawn) == labels
