"""Discord's gateway: sessions that identify, beat, drop and resume."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYABLE = 2000
_LATENCY = 0.05


class _Connection:
    """A socket with a queue before it, so that events keep their order and nobody awaits."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self.frames = asyncio.Queue()
        self.silent = False

    def send(self, op, data=None):
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(frame := await self.frames.get(), str):
                await self.socket.send_str(frame)
            await self.socket.close(code=frame)

    def close(self, code):
        self.frames.put_nowait(code)


class _Session:
    def __init__(self, id, connection):
        self.id = str(id)
        self.connection = connection
        self.sequence = 0
        self.backlog = deque(maxlen=_REPLAYABLE)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.connection and not self.connection.silent:
            self.connection.frames.put_nowait(frame)


class Gateway:
    def __init__(self, world, shards):
        self.shards = shards
        self.heartbeat_seconds = 41.25
        self.refuse_with = None  # a close code for every identify, such as 4014
        self.identifies = self.resumes = self.heartbeats = 0
        self.intents = None
        self._world = world
        self._sessions = {}
        self._shard_of_session = {}
        self._held = {}  # by shard: the last attempt to connect, which is answered on release

    @property
    def connected(self):
        return sum(bool(s.connection) for s in self._sessions.values()) == self.shards

    def dispatch(self, event, data, guild=None):
        """An event for a session that has dropped waits for it. With no session, it is lost."""
        if session := self._sessions.get(self.shard_of(guild)):
            session.dispatch(event, data)

    def drop(self, shard=None, *, resume=True, code=4000):
        """Close a shard, or all, with `code`; None cuts the line. Later events are held back."""
        for number, session in list(self._sessions.items()):
            if shard not in (None, number):
                continue
            connection, session.connection = session.connection, None
            if connection and code is None:
                connection.transport.abort()
            elif connection:
                connection.close(code)
            if not resume:
                del self._sessions[number]

    def hold(self, shard=0, *, resume=True):
        """Drop a shard, and leave its attempts to return unanswered until `release`."""
        self._held[shard] = None
        self.drop(shard, resume=resume)

    def go_silent(self, shard=0):
        """Deliver nothing more, with no sign to the bot, until the shard is dropped or held."""
        if (session := self._sessions.get(shard)) and session.connection:
            session.connection.silent = True

    def release(self, shard=0):
        attempt = self._held.pop(shard)
        if attempt and not attempt[0].socket.closed:
            self._receive(*attempt)
            self._world.notify()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=0.5)
        await socket.prepare(request)
        connection = _Connection(socket, request.transport)
        writer = asyncio.create_task(connection.write())
        connection.send(_HELLO, {"heartbeat_interval": self.heartbeat_seconds * 1000})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, frame.json())
                    self._world.notify()
            if socket.closed and socket.close_code is None:
                await writer
        finally:
            writer.cancel()
            for shard, session in list(self._sessions.items()):
                if session.connection is connection:
                    session.connection = None
                    if socket.close_code in (1000, 1001):
                        del self._sessions[shard]
            self._world.notify()
        return socket

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == _HEARTBEAT:
            self.heartbeats += 1
            # Answered faster than any network could, discord.py times it from the beat before.
            asyncio.get_running_loop().call_later(_LATENCY, connection.send, _ACK)
        elif op in (_IDENTIFY, _RESUME) and data["token"] != self._world.token:
            connection.close(4004)
        elif op in (_IDENTIFY, _RESUME) and self._shard_asking(data) in self._held:
            self._held[self._shard_asking(data)] = connection, frame
        elif op == _IDENTIFY:
            self._identify(connection, data)
        elif op == _RESUME:
            self._resume(connection, data)

    def _shard_asking(self, data):
        return self._shard_of_session.get(data.get("session_id"), data.get("shard", [0])[0])

    def _identify(self, connection, data):
        self.identifies += 1
        self.intents = data.get("intents")
        shard, count = data.get("shard", (0, 1))
        if self.refuse_with or count != self.shards:
            connection.close(self.refuse_with or 4011)
            return
        world = self._world
        session = self._sessions[shard] = _Session(world.clock.snowflake(), connection)
        self._shard_of_session[session.id] = shard
        joined = [guild for guild in world.guilds.values() if world.bot not in guild.outsiders]
        guilds = [guild for guild in joined if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": world.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": world.gateway_url,
            "shard": [shard, count],
            "application": {"id": str(world.bot.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.payload(world.bot) | {"unavailable": False})

    def _resume(self, connection, data):
        seen = data["seq"] or 0
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None or session.backlog[0][0] > seen + 1:
            connection.send(_INVALID, False)
            return
        self.resumes += 1
        session.connection = connection
        for sequence, frame in session.backlog:
            if sequence > seen:
                connection.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
