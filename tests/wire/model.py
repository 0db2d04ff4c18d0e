"""The things the loopback Discord holds, and the JSON that Discord describes them with."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord

EPHEMERAL = 1 << 6
LOADING = 1 << 7
TEXT, DM, THREAD = 0, 1, 11
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
ORDINARY = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    use_application_commands=True,
).value

_last_id = 0


def snowflake():
    """A new id that holds the real time, as discord.py judges a token's age by it."""
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22)
    return _last_id


def _now():
    return datetime.now(UTC).isoformat()


@dataclass(eq=False)
class User:
    name: str
    bot: bool = False
    dms_open: bool = True
    permissions: int = ORDINARY
    id: int = field(default_factory=snowflake)

    def payload(self):
        names = {"username": self.name, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def member(self, permissions=None):
        return {
            "user": self.payload(),
            "roles": [],
            "joined_at": _now(),
            "flags": 0,
            "permissions": str(self.permissions if permissions is None else permissions),
        }


@dataclass(eq=False)
class Guild:
    name: str
    id: int = field(default_factory=snowflake)
    channels: list = field(default_factory=list, repr=False)

    def payload(self, bot):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(ORDINARY)}
        return {
            "id": str(self.id),
            "name": self.name,
            "unavailable": False,
            "member_count": 1,
            "roles": [everyone],
            "members": [bot.member()],
            "channels": [c.payload(bot) for c in self.channels if c.type == TEXT],
            "threads": [c.payload(bot) for c in self.channels if c.parent and not c.archived],
        }


@dataclass(eq=False)
class Channel:
    """`permissions` are the bot's. They, `archived` and `locked` may be changed at any time."""

    name: str
    guild: Guild | None = None
    type: int = TEXT
    parent: "Channel | None" = None
    recipient: User | None = None
    permissions: int = ORDINARY
    archived: bool = False
    locked: bool = False
    id: int = field(default_factory=snowflake)
    last_message_id: int | None = None
    messages: dict = field(default_factory=dict, repr=False)

    def payload(self, bot):
        data = {"id": str(self.id), "type": self.type, "name": self.name}
        data["last_message_id"] = self.last_message_id and str(self.last_message_id)
        if self.type == DM:
            return data | {"recipients": [self.recipient.payload()]}
        data["guild_id"] = str(self.guild.id)
        if self.type == TEXT:
            denied = str(ORDINARY & ~self.permissions)
            overwrite = {"id": str(bot.id), "type": 1, "allow": "0", "deny": denied}
            return data | {"position": 0, "permission_overwrites": [overwrite]}
        return data | {
            "parent_id": str(self.parent.id),
            "owner_id": str(bot.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": _now(),
            },
        }


@dataclass(frozen=True)
class Message:
    """One version of a bot's message. It never changes: an edit makes another."""

    channel: Channel = field(repr=False)
    id: int = field(default_factory=snowflake)
    only_for: User | None = None  # set when it is ephemeral
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    pings: tuple = ()  # who it notified when posted: user ids, and "everyone"
    loading: bool = False
    deleted: bool = False
    version: int = 0
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        """The content and every embed's words."""
        words = [self.content, *(part for embed in self.embeds for part in embed_text(embed))]
        return "\n".join(filter(None, words))

    @property
    def controls(self):
        """Every button and select, as Discord's JSON."""
        return [control for row in self.components for control in row["components"]]

    @property
    def enabled(self):
        """The labels of the buttons that can be pressed."""
        usable = (c for c in self.controls if "custom_id" in c and not c.get("disabled"))
        return [control["label"] for control in usable if "label" in control]

    def button(self, label):
        """The button with this label, or else the only one whose label starts with it."""
        buttons = [control for control in self.controls if control["type"] == 2]
        found = [b for b in buttons if b.get("label") == label]
        found = found or [b for b in buttons if b.get("label", "").startswith(label)]
        assert len(found) == 1, f"{label!r} is not one of {[b.get('label') for b in buttons]}"
        return found[0]

    def payload(self, bot):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": bot.payload(),
            "type": 0,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "flags": EPHEMERAL * bool(self.only_for) | LOADING * self.loading,
            "timestamp": discord.utils.snowflake_time(self.id).isoformat(),
            "edited_timestamp": _now() if self.version else None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


def embed_text(embed):
    yield embed.get("author", {}).get("name") or ""
    yield embed.get("title") or ""
    yield embed.get("description") or ""
    for item in embed.get("fields") or []:
        yield item["name"]
        yield item["value"]
    yield embed.get("footer", {}).get("text") or ""


@dataclass(eq=False)
class Interaction:
    """A command or a tap, and what became of it. Times are `time.monotonic()`."""

    type: int
    user: User
    channel: Channel = field(repr=False)
    data: dict
    source: Message | None = field(default=None, repr=False)
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    response_type: int | None = None
    choices: list | None = None  # an autocomplete's answer
    original_id: int | None = None
    writes: list = field(default_factory=list, repr=False)  # what its token posted or edited
    expired: bool = False
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    written: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def token(self):
        return f"interaction-token-{self.id}"

    async def answer(self, timeout=5):
        """Wait for the first response, which may be a bare acknowledgement."""
        await self._wait(self.answered, timeout, "no response")
        return self

    async def reply(self, timeout=5):
        """The first message that it posted or edited, looking past any deferral."""
        await self._wait(self.written, timeout, "no message")
        return self.writes[0]

    async def _wait(self, event, timeout, problem):
        try:
            async with asyncio.timeout(timeout):
                await event.wait()
        except TimeoutError:
            raise TimeoutError(f"{problem} in {timeout} s to {self}") from None
