"""What each REST route does. A handler takes the request and its path's parts, and gives JSON."""

import time

import discord

from tests.wire.limits import Refusal, check_choices, check_command, require
from tests.wire.model import AUTOCOMPLETE, COMMAND, COMPONENT, EPHEMERAL, TEXT, snowflake

_RESPONSES = {COMMAND: (4, 5), COMPONENT: (4, 5, 6, 7), AUTOCOMPLETE: (8,)}
_NONCE_SECONDS = 120


class Rest:
    def __init__(self, world):
        self._world = world
        self._nonces = {}  # the time and message of each, oldest first

    def routes(self):
        commands = "/applications/{application}/commands"
        channel, webhook = "/channels/{channel}", "/webhooks/{application}/{token}"
        return [
            ("GET", "/users/@me", lambda request: self._world.bot.payload()),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway),
            ("GET", commands, lambda request, application: self._world.commands),
            ("PUT", commands, self._set_commands),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", webhook, self._follow_up),
            ("GET", webhook + "/messages/{message}", self._by_token),
            ("PATCH", webhook + "/messages/{message}", self._by_token),
            ("DELETE", webhook + "/messages/{message}", self._by_token),
            ("GET", channel, self._get_channel),
            ("POST", channel + "/messages", self._send),
            ("GET", channel + "/messages/{message}", self._by_channel),
            ("PATCH", channel + "/messages/{message}", self._by_channel),
            ("DELETE", channel + "/messages/{message}", self._by_channel),
            ("POST", channel + "/threads", self._start_thread),
            ("POST", channel + "/messages/{message}/threads", self._start_thread),
            ("POST", "/users/@me/channels", self._open_dm),
        ]

    def _application(self, request):
        bot = self._world.bot
        return {
            "id": str(bot.id),
            "name": bot.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": bot.payload(),
            "verify_key": "",
            "flags": 0,
        }

    def _gateway(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url, shards = self._world.gateway_url, self._world.gateway.shards
        return {"url": url, "shards": shards, "session_start_limit": starts}

    def _set_commands(self, request, application):
        for command in request.body:
            check_command(command)
        self._world.commands = [
            command | {"id": str(snowflake()), "application_id": application, "version": "1"}
            for command in request.body
        ]
        return self._world.commands

    def _callback(self, request, id, token):
        world = self._world
        interaction = world.interactions.get(token)
        if interaction is None or interaction.id != int(id):
            raise Refusal(10062)
        if interaction.answered_at is not None:
            raise Refusal(40060)
        if time.monotonic() - interaction.sent_at > world.answer_seconds:
            world.counts["late"] += 1
            raise Refusal(10062)
        kind, data = request.body["type"], request.body.get("data") or {}
        require(kind in _RESPONSES[interaction.type], f"response type {kind} does not fit")
        message = None
        if kind == 8:
            check_choices(data["choices"])
            interaction.choices = data["choices"]
        elif kind in (4, 5):
            message = self._post_for(interaction, data, request.files, loading=kind == 5)
            interaction.original_id = message.id
        else:
            interaction.original_id = interaction.source.id
            if kind == 7:
                source = _find(interaction.channel, interaction.source.id)
                message = _wrote(interaction, world.edit(source, data, request.files))
        interaction.answered_at, interaction.response_type = time.monotonic(), kind
        interaction.answered.set()
        world.counts["answered"] += 1
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        about, resource = {"id": id, "type": interaction.type}, {"type": kind}
        if message:
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = bool(message.only_for)
        if kind in (4, 7):
            resource["message"] = message.payload(world.bot)
        return {"interaction": about, "resource": resource}

    def _follow_up(self, request, application, token):
        interaction = self._live(token)
        original = interaction.channel.messages.get(interaction.original_id)
        if original and original.loading:
            # It fills the deferred reply, which stays as public as the deferral was.
            message = _wrote(interaction, self._world.edit(original, request.body, request.files))
        else:
            message = self._post_for(interaction, request.body, request.files)
        return message.payload(self._world.bot)

    def _by_token(self, request, application, token, message):
        interaction = self._live(token)
        id = interaction.original_id if message == "@original" else int(message)
        if id != interaction.original_id and all(id != m.id for m in interaction.writes):
            raise Refusal(10008)
        found = self._change(request, _find(interaction.channel, id))
        if request.method == "PATCH":
            _wrote(interaction, found)
        return found and found.payload(self._world.bot)

    def _get_channel(self, request, channel):
        return self._channel(channel).payload(self._world.bot)

    def _send(self, request, channel):
        place = self._channel(channel)
        _need(place, "send_messages_in_threads" if place.parent else "send_messages")
        _need_for_body(place, request)
        if place.recipient and not place.recipient.dms_open:
            raise Refusal(50007)
        if place.locked:
            raise Refusal(160005)
        nonce, now = str(request.body.get("nonce") or ""), time.monotonic()
        require(len(nonce) <= 25, "nonce must be 25 or fewer in length")
        while self._nonces and next(iter(self._nonces.values()))[0] < now - _NONCE_SECONDS:
            del self._nonces[next(iter(self._nonces))]
        if request.body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce][1].payload(self._world.bot)
        message = self._world.post(place, request.body, request.files)
        place.archived = False
        if nonce:
            self._nonces[nonce] = (now, message)
        return message.payload(self._world.bot)

    def _by_channel(self, request, channel, message):
        place = self._channel(channel)
        found = _find(place, int(message))
        if found.only_for:
            raise Refusal(10008)
        if request.method == "PATCH":
            _need_for_body(place, request)
        found = self._change(request, found)
        return found and found.payload(self._world.bot)

    def _start_thread(self, request, channel, message=None):
        parent = self._channel(channel)
        if parent.type != TEXT:
            raise Refusal(50024)
        _need(parent, "create_public_threads")
        require(1 <= len(request.body["name"]) <= 100, "name must be 1 to 100 in length")
        if message is None:
            require(request.body.get("type") == 11, "only public threads are served here")
        elif _find(parent, int(message)).only_for:
            raise Refusal(10008)
        return self._world.thread(parent, request.body["name"]).payload(self._world.bot)

    def _open_dm(self, request):
        user = self._world.users.get(int(request.body["recipient_id"]))
        if user is None:
            raise Refusal(10013)
        return self._world.dm(user).payload(self._world.bot)

    def _post_for(self, interaction, body, files, loading=False):
        if interaction.channel.id not in self._world.channels:
            raise Refusal(10003)
        only_for = interaction.user if (body.get("flags") or 0) & EPHEMERAL else None
        message = self._world.post(
            interaction.channel, body, files, only_for=only_for, loading=loading
        )
        return message if loading else _wrote(interaction, message)

    def _change(self, request, message):
        if request.method == "GET":
            return message
        if message.channel.archived and not message.only_for:
            raise Refusal(50083)
        if request.method == "DELETE":
            return self._world.delete(message)
        return self._world.edit(message, request.body, request.files)

    def _live(self, token):
        interaction = self._world.interactions.get(token)
        if interaction and interaction.answered_at is None:
            raise Refusal(10015)
        age = interaction and time.monotonic() - interaction.sent_at
        if interaction is None or interaction.expired or age > self._world.token_seconds:
            raise Refusal(50027)
        if interaction.channel.id not in self._world.channels:
            raise Refusal(10003)
        return interaction

    def _channel(self, id):
        channel = self._world.channels.get(int(id))
        if channel is None:
            raise Refusal(10003)
        if not discord.Permissions(channel.permissions).view_channel:
            raise Refusal(50001)
        return channel


def _find(channel, id):
    if id not in channel.messages:
        raise Refusal(10008)
    return channel.messages[id]


def _wrote(interaction, message):
    interaction.writes.append(message)
    interaction.written.set()
    return message


def _need(channel, permission):
    if not getattr(discord.Permissions(channel.permissions), permission):
        raise Refusal(50013)


def _need_for_body(channel, request):
    if request.body.get("embeds"):
        _need(channel, "embed_links")
    if request.files:
        _need(channel, "attach_files")
