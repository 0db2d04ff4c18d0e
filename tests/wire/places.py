"""People, servers and channels: who may do what where, and Discord's JSON for each."""

from dataclasses import dataclass, field

from discord import Permissions
from discord.utils import snowflake_time

TEXT, DM, VOICE, GROUP, ANNOUNCEMENTS = 0, 1, 2, 3, 5
ANNOUNCEMENT_THREAD, THREAD, PRIVATE_THREAD = 10, 11, 12
# Read Message History is left out: the bot's invite does not ask for it, so it cannot count on it.
ORDINARY = Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    use_application_commands=True,
    connect=True,
    use_external_apps=True,
).value
# What an app may do in its answers where it is not a member: in a DM, or with no bot user.
AS_A_GUEST = Permissions(embed_links=True, attach_files=True, mention_everyone=True).value


@dataclass(eq=False)
class User:
    """`permissions`, as of a role of their own, and `nick` hold in every server."""

    id: int
    name: str
    bot: bool = False
    dms_open: bool = True
    permissions: int = 0
    nick: str | None = None
    installed: bool = False  # they have added the app to their own account
    shares_a_server: bool = True  # with the bot

    def payload(self):
        names = {"username": self.name, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def member(self):
        return {
            "user": self.payload(),
            "roles": [],
            "nick": self.nick,
            "joined_at": snowflake_time(self.id).isoformat(),
            "flags": 0,
            "mute": False,
            "deaf": False,
        }


@dataclass(eq=False)
class Guild:
    """Everyone is a member but the `outsiders`, who may include the bot."""

    id: int
    name: str
    everyone: int = ORDINARY  # the permissions of @everyone
    available: bool = True
    outsiders: set = field(default_factory=set, repr=False)
    has_commands: bool = True  # the app is added to it, with its bot user or without
    system_channel: "Channel | None" = field(default=None, repr=False)
    channels: list = field(default_factory=list, repr=False)

    def role(self):
        return {"id": str(self.id), "name": "@everyone", "permissions": str(self.everyone)}

    def payload(self, bot):
        if not self.available:
            return {"id": str(self.id), "unavailable": True}
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "member_count": 1,
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "roles": [self.role()],
            "members": [bot.member()],
            "channels": [c.payload() for c in self.channels if not c.parent],
            "threads": self.active_threads(bot),
        }

    def active_threads(self, bot):
        active = (c for c in self.channels if c.parent and not c.archived)
        return [thread.payload() for thread in active if thread.visible_to(bot)]


@dataclass(eq=False)
class Channel:
    """A text, voice or announcement channel, a thread, a DM or a group."""

    id: int
    name: str
    guild: Guild | None = None
    type: int = TEXT
    parent: "Channel | None" = None
    recipient: User | None = None
    friends: tuple = ()  # who is in a DM or group that the bot is not in
    overwrites: dict = field(default_factory=dict, repr=False)  # by user id, or the server's
    owner: User | None = None
    members: set = field(default_factory=set, repr=False)  # of a thread
    archived: bool = False
    locked: bool = False
    auto_archive_duration: int = 1440
    last_message_id: int | None = None
    messages: dict = field(default_factory=dict, repr=False)

    def allows(self, user):
        """A private thread's membership does not show here, as it does not in Discord's."""
        if self.guild is None or user in self.guild.outsiders:
            return Permissions(AS_A_GUEST if user.bot else 0)
        if self.parent:
            return self.parent.allows(user)
        allowed = Permissions(self.guild.everyone | user.permissions)
        if allowed.administrator:
            return Permissions.all()
        for target in (self.guild.id, user.id):
            if overwrite := self.overwrites.get(target):
                allowed.handle_overwrite(*(half.value for half in overwrite.pair()))
        allowed.connect &= self.type == VOICE
        return allowed if allowed.view_channel else Permissions.none()

    def visible_to(self, user):
        if self.friends:
            return user in self.friends
        if self.type == DM:
            return user.bot or user is self.recipient
        allowed = self.allows(user)
        let_in = self.type != PRIVATE_THREAD or user in self.members or allowed.manage_threads
        return allowed.view_channel and let_in and (self.type != VOICE or allowed.connect)

    def payload(self):
        data = {"id": str(self.id), "type": self.type, "name": self.name}
        data["last_message_id"] = self.last_message_id and str(self.last_message_id)
        if self.friends:
            return data
        if self.type == DM:
            return data | {"recipients": [self.recipient.payload()]}
        data["guild_id"] = str(self.guild.id)
        if self.type == VOICE:
            data |= {"bitrate": 64000, "user_limit": 0}
        if not self.parent:
            overwrites = [self._overwrite(target) for target in self.overwrites]
            return data | {"position": 0, "permission_overwrites": overwrites}
        return data | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id if self.owner else 1),
            "message_count": len(self.messages),
            "member_count": len(self.members),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": self.auto_archive_duration,
                "archive_timestamp": snowflake_time(self.id).isoformat(),
            },
        }

    def membership(self, user):
        joined = snowflake_time(self.id).isoformat()
        return {"id": str(self.id), "user_id": str(user.id), "join_timestamp": joined, "flags": 0}

    def _overwrite(self, target):
        allow, deny = self.overwrites[target].pair()
        kind = 0 if target == self.guild.id else 1
        return {"id": str(target), "type": kind, "allow": str(allow.value), "deny": str(deny.value)}
