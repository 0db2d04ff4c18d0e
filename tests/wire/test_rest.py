import asyncio

import discord as library

from bot.messaging.composer import Body
from bot.messaging.rest import Rest
from tests.wire.launcher import addresses
from tests.wire.server import Discord


async def test_the_first_use_of_a_route_waits_for_a_channel_that_is_used_up(monkeypatch):
    async with Discord() as discord, library.Client(intents=library.Intents.none()) as client:
        for holder, name, value in addresses(discord.url):
            monkeypatch.setattr(holder, name, value)
        discord.rate_limits.channel = (2, 0.5)
        channel, rest = discord.channel(discord.guild()), Rest(client)
        await client.http.static_login(discord.token)
        first = await rest.send(channel.id, Body({"content": "one"}, None), "1")
        async with asyncio.TaskGroup() as calls:
            calls.create_task(rest.send(channel.id, Body({"content": "two"}, None), "2"))
            calls.create_task(rest.through_channel("DELETE", channel.id, int(first["id"])))
        assert [message.content for message in discord.messages(channel)] == ["two"]
        assert discord.counts[429] == 0
