"""`GET /health`, asked of the real process."""

import asyncio
import resource
import socket
from contextlib import closing

import pytest

from tests.wire.process import BotProcess
from tests.wire.rig import check_conduct, patient_discord


async def ask(port, request=b"GET /health HTTP/1.1\r\nHost: bot\r\n\r\n"):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(request)
        return await reader.read()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_health_is_200_only_while_connected_and_able_to_save(tmp_path):
    async def status():
        await discord.clock.advance(3)
        return int((await ask(port)).split()[1])

    async with patient_discord() as discord:
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            bot = BotProcess(discord, tmp_path, {"CRIBBAGE_HEALTH_PORT": str(port)}, forked=True)
            refusal, output = await bot.command("run")
            assert refusal == 2 and "CRIBBAGE_HEALTH_PORT" in output
        async with bot:
            assert await status() == 200
            assert (
                await ask(port)
                == b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
            )
            for other in (b"GET / HTTP/1.1", b"POST /health HTTP/1.1", b"\x16\x03\x01"):
                assert (await ask(port, other + b"\r\n\r\n")).startswith(b"HTTP/1.1 404")

            usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
            assert await status() == 503
            resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
            assert await status() == 200

            discord.gateway.hold()
            assert [await status() for _ in range(3)] == [503] * 3
            discord.gateway.release()
            await discord.clock.until(lambda: discord.gateway.connected, within=120)
            assert await status() == 200
            assert await bot.terminate() == 0
            check_conduct(discord, bot.log)
