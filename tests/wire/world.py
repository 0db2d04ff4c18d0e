"""What the loopback Discord knows: its people, places and messages, and who is waiting on them."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import replace

from tests.wire.gateway import Gateway
from tests.wire.limits import check_message, require
from tests.wire.model import DM, THREAD, Channel, Guild, Message, User, snowflake


class World:
    def __init__(self, token, shards):
        self.token = token
        self.url = None  # known once the server is listening
        self.answer_seconds = 3.0
        self.token_seconds = 15 * 60.0
        self.bot = User("Cribbage", bot=True)
        self.gateway = Gateway(self, shards)
        self.users = {self.bot.id: self.bot}
        self.guilds = {}
        self.channels = {}
        self.commands = []
        self.interactions = {}  # by token, oldest first
        self.counts = Counter()
        self._dms = {}
        self._waiters = {}  # futures by message id, and under None for any change

    @property
    def gateway_url(self):
        return self.url.replace("http", "ws") + "/gateway"

    def user(self, name, **details):
        user = User(name, **details)
        self.users[user.id] = user
        return user

    def guild(self, name="Club"):
        guild = Guild(name)
        self.guilds[guild.id] = guild
        self.gateway.dispatch("GUILD_CREATE", guild.payload(self.bot), guild)
        return guild

    def channel(self, guild=None, name="cribbage", **details):
        """A text channel, in a new guild unless one is given."""
        return self._open("CHANNEL_CREATE", Channel(name, guild or self.guild(), **details))

    def thread(self, parent, name="thread"):
        thread = Channel(name, parent.guild, THREAD, parent, permissions=parent.permissions)
        return self._open("THREAD_CREATE", thread)

    def dm(self, user):
        """The channel between the bot and this user."""
        if user not in self._dms:
            channel = self._dms[user] = Channel(user.name, type=DM, recipient=user)
            self.channels[channel.id] = channel
        return self._dms[user]

    def delete_channel(self, channel, *, announce=True):
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        if announce:
            event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
            self.gateway.dispatch(event, channel.payload(self.bot), channel.guild)

    def remove_guild(self, guild):
        """The bot is kicked."""
        for channel in list(guild.channels):
            self.delete_channel(channel, announce=False)
        del self.guilds[guild.id]
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, guild)

    def chat(self, channel):
        """Someone says something. With only the guilds intent, the bot is not told."""
        channel.last_message_id = snowflake()

    def messages(self, channel, user=None):
        """What `user` can see there, oldest first. With no user, what everyone can."""
        return [m for m in channel.messages.values() if m.only_for in (None, user)]

    def latest(self, message):
        """The newest version of a message, or None once it is deleted."""
        return message.channel.messages.get(message.id)

    def post(self, channel, body, files, *, only_for=None, loading=False):
        message = _edited(Message(channel, only_for=only_for, loading=loading), body, files)
        if not loading:
            check_message(message)
        if only_for is None:
            channel.last_message_id = message.id
        return self._store(replace(message, pings=_pings(body)))

    def edit(self, message, body, files):
        message = _edited(message, body, files)
        check_message(message)
        return self._store(_next(message, loading=False))

    def delete(self, message):
        """For the bot, a moderator, or a user who dismisses an ephemeral message."""
        gone = _next(message.channel.messages.pop(message.id), deleted=True)
        self.notify(gone)

    def expire_tokens(self):
        """Fifteen minutes pass for every interaction so far. The bot's clock does not move."""
        for interaction in self.interactions.values():
            interaction.expired = True

    async def changed(self, message, timeout=5):
        """A later version than this one: at once if there is one. It may be `deleted`."""
        latest = self.latest(message) or _next(message, deleted=True)
        if latest.version > message.version:
            return latest
        async with asyncio.timeout(timeout):
            return await self._wait(message.id)

    async def until(self, condition, timeout=5):
        """The first true value of `condition()`, tried after everything the bot does."""
        async with asyncio.timeout(timeout):
            while not (value := condition()):
                await self._wait(None)
        return value

    def notify(self, message=None):
        for key in {None, message and message.id}:
            for future in self._waiters.pop(key, ()):
                if not future.done():
                    future.set_result(message)

    def _wait(self, key):
        future = asyncio.get_running_loop().create_future()
        self._waiters.setdefault(key, []).append(future)
        return future

    def _open(self, event, channel):
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        self.gateway.dispatch(event, channel.payload(self.bot), channel.guild)
        return channel

    def _store(self, message):
        message.channel.messages[message.id] = message
        self.notify(message)
        return message


def _next(message, **changes):
    return replace(message, version=message.version + 1, at=time.monotonic(), **changes)


def _edited(message, body, files):
    """Keys left out stay as they were. Without "attachments", new files join the old."""
    empty = {"content": "", "embeds": [], "components": []}
    changes = {key: body[key] or blank for key, blank in empty.items() if key in body}
    listed = {str(item["id"]): item for item in body.get("attachments") or []}
    old = {item["id"]: item for item in message.attachments}
    require(set(listed) <= {*old, *files}, "an attachment is neither kept nor uploaded")
    kept = [item for key, item in old.items() if "attachments" not in body or key in listed]
    for key, file in files.items():
        link = f"attachment://{file['filename']}"
        description = listed.get(key, {}).get("description")
        details = {"id": str(snowflake()), "url": link, "proxy_url": link}
        kept.append(file | details | {"description": description})
    return replace(message, attachments=kept, **changes)


def _pings(body):
    content = body.get("content") or ""
    allowed = body.get("allowed_mentions") or {"parse": ["users", "everyone"]}
    parsed, named = allowed.get("parse") or [], [int(id) for id in allowed.get("users") or []]
    mentioned = [int(id) for id in re.findall(r"<@!?(\d+)>", content)]
    pings = [id for id in mentioned if "users" in parsed or id in named]
    if "everyone" in parsed and re.search("@everyone|@here", content):
        pings.append("everyone")
    return tuple(pings)
