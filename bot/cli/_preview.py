"""The suit emoji's pictures, for the demo's page."""

from typing import TYPE_CHECKING

from render.art.emoji import suit_emoji

if TYPE_CHECKING:
    import simcord

_SUITS = ("club", "diamond", "heart", "spade")


def emoji_assets(env: "simcord.Env") -> dict[str, tuple[str, bytes]]:
    """Each picture by its address. SimCord accepts an emoji's upload, but does not keep it."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (f"{name}.png", suit_emoji(suit))
        for emoji in env.backend.application_emojis.values()
        for suit, name in enumerate(_SUITS)
        if name in emoji.name
    }
