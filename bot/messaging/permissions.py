"""The permissions that a table needs."""

import discord

from engine.calls import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
    "connect": "Connect",
}
# Connect is needed only in a voice channel's chat, so the invitation does not ask for it.
INVITE = discord.Permissions(**dict.fromkeys(_NAMES.keys() - {"connect"}, True))
NONE = discord.Permissions.none()


def missing(allowed: discord.Permissions, channel: object = None, new_thread: bool = False) -> str:
    """The permissions that are lacking in a channel, by the names that Discord shows."""
    in_thread = isinstance(channel, discord.Thread)
    needed = {"view_channel", "embed_links", "attach_files"}
    needed.add("send_messages_in_threads" if in_thread or new_thread else "send_messages")
    if new_thread:
        needed.add("create_public_threads")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.add("connect")
    lacking = [
        name for flag, name in _NAMES.items() if flag in needed and not getattr(allowed, flag)
    ]
    return listed([f"**{name}**" for name in lacking])


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
