"""The way every REST request goes: read, log, authorise, rate-limit, suffer faults, answer."""

import asyncio
import json
import math
import re
import zlib
from collections import deque
from dataclasses import dataclass, field
from email.utils import formatdate
from fnmatch import fnmatchcase

from aiohttp import web

from tests.wire.faults import Faults
from tests.wire.limits import RateLimits, Refusal
from tests.wire.rest import routes

PREFIX = "/api/v10"


@dataclass(eq=False)
class Request:
    method: str
    path: str
    query: dict
    at: float
    body: object = None
    files: dict = field(default_factory=dict)  # name, size and checksum by index; never the bytes
    status: int | None = None  # None until answered, and if it never is
    error: dict | None = None

    @property
    def route(self):
        return f"{self.method} {self.path}"


class Transport:
    def __init__(self, world, rate_limits, keep_requests):
        self.faults = Faults()
        self.rate_limits = RateLimits(rate_limits, world.clock)
        self.log = deque(maxlen=keep_requests)
        self.problems = deque(maxlen=100)
        self._world = world
        self._answers_spoilt = set()

    def application(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.on_response_prepare.append(self._date)
        app.router.add_get("/gateway", self._world.gateway.serve)
        for method, path, handler in routes(self._world):
            app.router.add_route(method, PREFIX + path, self._endpoint(handler))
        app.router.add_route("*", "/{path:.*}", self._endpoint(_no_such_route))
        return app

    def requests(self, pattern):
        return [request for request in self.log if fnmatchcase(request.route, pattern)]

    async def _date(self, request, response):
        response.headers["Date"] = formatdate(self._world.clock.dials.unix(), usegmt=True)

    def _endpoint(self, handler):
        async def serve(raw):
            path, now = raw.path.removeprefix(PREFIX), self._world.clock.monotonic()
            request = Request(raw.method, path, dict(raw.query), now)
            headers = {}
            try:
                await _read_body(raw, request)
                self.log.append(request)
                self._world.counts["requests"] += 1
                body = await self._apply(raw, request, handler, headers)
                request.status = 204 if body is None else 200
            except Refusal as refusal:
                request.status, request.error = refusal.status, refusal.body
                body, headers = refusal.body, headers | refusal.headers
                self._world.counts[refusal.status] += 1
            except ConnectionError:
                if raw.transport:
                    raw.transport.abort()
                return web.Response(status=500)
            finally:
                self._world.notify()
            if body is None:
                return web.Response(status=204, headers=headers)
            # discord.py compares the content type exactly, so it must carry no charset.
            headers["Content-Type"] = "application/json"
            data = json.dumps(body).encode()
            return web.Response(status=request.status, body=data, headers=headers)

        return serve

    async def _apply(self, raw, request, handler, headers):
        faults = self.faults.take(request.route, bool(request.files))
        if any(fault.after for fault in faults):
            self._answers_spoilt.add(request.route)
        await self._suffer(raw, [fault for fault in faults if not fault.after])
        if not request.path.startswith(("/interactions/", "/webhooks/")):
            if raw.headers.get("Authorization") != f"Bot {self._world.token}":
                raise Refusal(status=401)
            headers |= self.rate_limits.admit(request.route, raw.match_info.get("channel"))
        try:
            return handler(request, **raw.match_info)
        except Refusal as refusal:
            code = refusal.body["code"]
            # It is right to repeat a first answer when Discord's word of it never came.
            twice = code == 40060 and request.route not in self._answers_spoilt
            if refusal.status < 500 and (twice or code in (0, 50006, 50035)):
                self.problems.append(
                    f"{request.route}: {refusal.detail or refusal.body['message']}"
                )
            raise
        except (KeyError, TypeError, ValueError) as error:
            self.problems.append(f"{request.route}: {error!r}")
            raise Refusal(50035, repr(error)) from error
        finally:
            await self._suffer(raw, [fault for fault in faults if fault.after])

    async def _suffer(self, raw, faults):
        for fault in faults:
            if fault.gate or fault.seconds:
                await self._hold_up(int(raw.headers.get("X-Wire-Number", 0)), fault)
            if fault.error:
                raise fault.error()

    async def _hold_up(self, number, fault):
        clock = self._world.clock
        until = math.inf if fault.gate else clock.monotonic() + fault.seconds
        clock.dials.held_until[number] = until
        self._world.notify()
        if fault.gate:
            await fault.gate.wait()
        while not fault.gate and (left := until - clock.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.01))
        clock.dials.held_until[number] = 0


def _no_such_route(request, path):
    raise Refusal(detail="this server has no such route", status=404)


async def _read_body(raw, request):
    body = await raw.read()
    if not raw.headers.get("Content-Type", "").startswith("multipart/form-data"):
        request.body = json.loads(body or "null")
        return
    # aiohttp's own reader costs several times as much, on the cores that the bot is measured on.
    boundary = body[: body.index(b"\r\n")]
    for part in body.split(boundary)[1:-1]:
        head, _, data = part[:-2].partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if names["name"] == "payload_json":
            request.body = json.loads(data)
        else:
            index = re.fullmatch(r"files\[(\d+)]", names["name"])[1]
            details = {"filename": names["filename"], "size": len(data), "crc": zlib.crc32(data)}
            request.files[index] = details
