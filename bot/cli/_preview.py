"""What SimCord's page needs from us in order to show the bot as Discord would."""

from typing import TYPE_CHECKING

from render.emoji import suit_emoji

if TYPE_CHECKING:
    import simcord

_SUITS = ("club", "diamond", "heart", "spade")


def emoji_assets(env: "simcord.Env") -> dict[str, tuple[str, bytes]]:
    """The suits' pictures by address, since SimCord accepts an emoji but does not keep it."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (f"{name}.png", suit_emoji(suit))
        for emoji in env.backend.application_emojis.values()
        for suit, name in enumerate(_SUITS)
        if name in emoji.name
    }
