"""The REST calls that carry messages.

They go through discord.py's own HTTP layers, for its retries and rate limits, but as plain JSON:
building its views and parsing its messages would be a tenth of what a tap costs.
"""

import time
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.messaging.composer import Body, Json, Upload
from bot.messaging.trouble import sorting_errors

ORIGINAL = "@original"  # the message that an interaction's first answer made or changed
_TOKEN_LASTS = 14.5 * 60
_MESSAGES = "/channels/{channel_id}/messages"


@dataclass
class Token:
    """What lets the bot write an interaction's messages, for a quarter of an hour."""

    secret: str = field(repr=False)
    expires: float = field(default_factory=lambda: time.monotonic() + _TOKEN_LASTS)

    @property
    def alive(self) -> bool:
        return time.monotonic() < self.expires

    def expire(self) -> None:
        self.expires = -1


class Rest:
    """Makes each call once, and raises `Undelivered` if it fails."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def respond(
        self, interaction_id: int, token: Token, kind: int, body: Body, with_response: bool
    ) -> Json:
        path = f"/interactions/{interaction_id}/{{webhook_token}}/callback"
        answer = Body({"type": kind, "data": body.json}, body.file)
        params = {"with_response": "1"} if with_response else None
        return await self._by_token("POST", path, token, answer, params)

    async def follow_up(self, token: Token, body: Body) -> Json:
        return await self._by_token("POST", "/webhooks/{webhook_id}/{webhook_token}", token, body)

    async def through_token(
        self, method: str, token: Token, message: int | str, body: Body | None = None
    ) -> Json:
        """GET, PATCH or DELETE one of an interaction's messages."""
        path = f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{message}"
        return await self._by_token(method, path, token, body)

    async def send(self, channel_id: int, body: Body, nonce: str) -> Json:
        """For a few minutes Discord answers a repeated nonce with the first message."""
        route = Route("POST", _MESSAGES, channel_id=channel_id)
        once = {"nonce": nonce, "enforce_nonce": True}
        return await self._by_bot(route, Body(body.json | once, body.file))

    async def through_channel(
        self, method: str, channel_id: int, message_id: int, body: Body | None = None
    ) -> Json:
        path = f"{_MESSAGES}/{{message_id}}"
        route = Route(method, path, channel_id=channel_id, message_id=message_id)
        # discord.py learns a route's limit only from its first answer. Until then, count it with
        # the channel's posts, in case Discord does.
        buckets = self._client.http._bucket_hashes
        if posts := buckets.get(f"POST {_MESSAGES}"):
            buckets.setdefault(route.key, posts)
        return await self._by_bot(route, body)

    async def own_messages_after(self, channel_id: int, message_id: int) -> list[Json]:
        """Empty unless the server lets the bot read history, which most do."""
        with sorting_errors():
            found: Any = await self._client.http.logs_from(channel_id, 100, after=message_id)
        me = self._client.user
        return [each for each in found if me and int(each["author"]["id"]) == me.id]

    async def _by_token(
        self,
        method: str,
        path: str,
        token: Token,
        body: Body | None,
        params: Json | None = None,
    ) -> Json:
        application = self._client.application_id
        route = Route(method, path, webhook_id=application, webhook_token=token.secret)
        parts: Json = {"params": params}
        if body and body.file:
            parts["multipart"], parts["files"] = _form(body.json, body.file)
        elif body:
            parts["payload"] = body.json
        with sorting_errors():
            return await async_context.get().request(route, self._session, **parts) or {}

    async def _by_bot(self, route: Route, body: Body | None) -> Json:
        parts: Json = {}
        if body and body.file:
            parts["form"], parts["files"] = _form(body.json, body.file)
            parts["middlewares"] = _MIDDLEWARES
        elif body:
            parts["json"] = body.json
        with sorting_errors():
            return await self._client.http.request(route, **parts) or {}

    @property
    def _session(self) -> Any:
        """The client's, as discord.py's own interactions find it, and with the middlewares."""
        session: Any = getattr(self._client.http, "_HTTPClient__session", None)
        request = partial(aiohttp.ClientSession.request, session, middlewares=_MIDDLEWARES)
        return SimpleNamespace(request=request)


async def _in_one_write(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """aiohttp would write a form's every boundary and header apart: nine packets a picture."""
    if isinstance(form := request.body, aiohttp.MultipartWriter):
        await request.update_body(await form.as_bytes())
    return await send(request)


_MIDDLEWARES = (_in_one_write,)


def _form(json: Json, file: Upload) -> tuple[list[Json], list[discord.File]]:
    upload = {"value": file.data, "filename": file.name, "content_type": "application/octet-stream"}
    form: list[Json] = [
        {"name": "payload_json", "value": orjson.dumps(json).decode()},
        {"name": "files[0]", **upload},
    ]
    return form, [discord.File(BytesIO(file.data), file.name, description=file.alt)]
