from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from render.art.emoji import suit_emoji
from tests.render.samples import decoded

BUTTONS = ("#3e3f45", "#e6e6e9", "#5865f2", "#008545")


def on_a_button(suit, colour, opacity=1.0):
    """At the 20 px that a button gives it, in shades of grey."""
    emoji = decoded(suit_emoji(suit)).resize((20, 20), Image.Resampling.LANCZOS)
    button = Image.new("RGBA", emoji.size, colour)
    return Image.blend(button, Image.alpha_composite(button, emoji), opacity).convert("L")


@pytest.mark.parametrize("colour", BUTTONS)
@pytest.mark.parametrize("opacity", [1.0, 0.45], ids=["enabled", "disabled"])
def test_each_suit_stands_out_and_has_its_own_shape(colour, opacity):
    suits = [on_a_button(suit, colour, opacity) for suit in range(4)]
    for suit in suits:
        assert suit.getpixel((3, 16)) - suit.getpixel((10, 10)) > 150 * opacity
    for one, other in combinations(suits, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).rms[0] > 30 * opacity


def test_an_emoji_is_the_size_that_discord_asks_for():
    assert {decoded(suit_emoji(suit)).size for suit in range(4)} == {(128, 128)}
