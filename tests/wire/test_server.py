"""The loopback Discord, proved against a tiny real discord.py client."""

import asyncio
import io
import json
from contextlib import suppress

import aiohttp
import discord
import pytest
from discord import app_commands

from tests.wire.launcher import addresses
from tests.wire.openapi import differences
from tests.wire.places import ANNOUNCEMENTS
from tests.wire.process import BotProcess
from tests.wire.server import Discord


class Client(discord.AutoShardedClient):
    """Hands each interaction to the test, which answers it as a bot would."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.tree = app_commands.CommandTree(self)
        self.inbox = asyncio.Queue()
        group = app_commands.Group(name="crib", description="Games")

        @group.command(description="Play")
        async def play(
            interaction: discord.Interaction, card: str = "", rival: discord.Member | None = None
        ):
            self.inbox.put_nowait(interaction)

        @play.autocomplete("card")
        async def cards(interaction, typed):
            return [app_commands.Choice(name=typed + "♥", value=typed + "H")]

        self.tree.add_command(group)

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skips the five seconds that discord.py leaves between logins."""

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            self.inbox.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self.inbox.get(), 10)


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    async with Discord(shards=2) as server:
        for owner, name, value in addresses(server.url):
            monkeypatch.setattr(owner, name, value)
        server.ann, server.bob = server.user("Ann"), server.user("Bob")
        server.room = server.channel()
        yield server


@pytest.fixture
async def client(server):
    async with Client() as client:
        client.task = asyncio.create_task(client.start(server.token))
        await server.ready()
        await asyncio.wait_for(client.wait_until_ready(), 10)
        yield client
    with suppress(discord.ConnectionClosed):
        await client.task


async def command(server, client, **options):
    sent = server.slash(server.ann, server.room, "crib play", **options)
    return sent, await client.next()


async def refused(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


def buttons(*labels):
    view = discord.ui.View(timeout=None)
    for label in labels:
        view.add_item(discord.ui.Button(label=label, custom_id=f"id:{label}"))
    view.stop()
    return view


def picture(size):
    return discord.File(io.BytesIO(b"x" * size), "hand.png", description="A hand")


async def test_a_private_hand_is_sent_tapped_and_redrawn(server, client):
    sent, got = await command(server, client, card="5H", rival=server.bob)
    assert (got.namespace.card, got.namespace.rival.display_name) == ("5H", "Bob")
    assert got.app_permissions.attach_files and got.channel.id == server.room.id
    await got.response.send_message("Hand", file=picture(9), view=buttons("5♥"), ephemeral=True)
    hand = await sent.reply()
    assert server.messages(server.room, server.ann) == [hand]
    assert server.messages(server.room, server.bob) == []

    server.press(server.ann, hand, "5♥")
    tap = await client.next()
    assert tap.data["custom_id"] == "id:5♥" and tap.message.flags.ephemeral
    await tap.response.edit_message(attachments=[picture(20)], view=buttons("Refresh"))
    new = await server.changed(hand)
    assert [(a["size"], a["description"]) for a in new.attachments] == [(20, "A hand")]
    assert (new.content, new.enabled, hand.enabled) == ("Hand", ["Refresh"], ["5♥"])

    by_channel = client.get_channel(server.room.id).get_partial_message(hand.id)
    assert await refused(by_channel.edit(content="x")) == 10008
    await tap.delete_original_response()
    assert (await server.changed(new)).deleted
    assert not server.problems and not server.unanswered


async def test_autocomplete(server, client):
    sent = server.autocomplete(server.ann, server.room, "crib play", "card", card="5")
    assert (await sent.answer()).choices == [{"name": "5♥", "value": "5H"}]


async def test_a_follow_up_after_a_public_deferral_is_public(server, client):
    sent, got = await command(server, client)
    await got.response.defer()
    await got.followup.send("leaked", ephemeral=True)
    second = await got.followup.send("kept", ephemeral=True)
    await second.edit(content="still kept")
    assert [m.content for m in server.messages(server.room)] == ["leaked"]
    assert [m.content for m in sent.writes] == ["leaked", "kept", "still kept"]


async def test_one_response_in_time_and_then_a_token_that_dies(server, client):
    _, got = await command(server, client)
    assert await refused(got.followup.send("early")) == 10015
    await got.response.send_message("once")
    assert await refused(discord.InteractionResponse(got).send_message("twice")) == 40060
    server.expire_tokens()
    assert await refused(got.edit_original_response(content="later")) == 50027

    server.answer_seconds = 0.01
    server.faults.delay("POST /interactions/*", 0.02)
    _, got = await command(server, client)
    assert await refused(got.response.send_message("late")) == 10062
    assert (server.counts["late"], server.unanswered) == (1, 1)


async def test_message_limits_and_permissions(server, client):
    server.rate_limits.enabled = False
    room = client.get_channel(server.room.id)
    assert await refused(room.send("x" * 2001)) == 50035
    assert await refused(room.send(view=buttons("same", "same"))) == 50035
    assert await refused(room.send(embed=discord.Embed(description="x" * 4097))) == 50035
    assert len(server.problems) == 3
    server.permit(server.room, server.bot, attach_files=False)
    assert await refused(room.send(file=picture(1))) == 50013
    server.delete_channel(server.room, announce=False)
    assert await refused(room.send("x")) == 10003


async def test_threads_dms_and_selects(server, client):
    room = client.get_channel(server.room.id)
    thread = await room.create_thread(name="Second", type=discord.ChannelType.public_thread)
    table = await thread.send(f"<@{server.ann.id}>")
    assert server.messages(server.channels[thread.id])[0].pings == (server.ann.id,)
    server.channels[thread.id].archived = True
    assert await refused(table.edit(content="x")) == 50083

    view = discord.ui.View(timeout=None)
    options = [discord.SelectOption(label="Smart", value="2")]
    view.add_item(discord.ui.Select(custom_id="level", options=options))
    dm = await client.create_dm(discord.Object(server.ann.id))
    await dm.send(view=view)
    server.choose(server.ann, server.messages(server.dm(server.ann))[0], "Smart")
    tap = await client.next()
    assert (tap.guild, tap.user.id, tap.data["values"]) == (None, server.ann.id, ["2"])
    server.ann.dms_open = False
    assert await refused(dm.send("x")) == 50007


async def test_a_send_that_fails_after_taking_effect_is_not_doubled_by_its_nonce(server, client):
    room = client.get_channel(server.room.id)
    server.faults.fail("POST /channels/*/messages", status=503, after=True)
    await refused(room.send("table", nonce="n"))
    limit = server.faults.rate_limit("POST /channels/*", 0.01)
    await room.send("table", nonce="n")
    assert (len(server.messages(server.room)), limit.hits, server.counts[429]) == (1, 1, 1)
    server.faults.hang_up("POST /channels/*")
    with pytest.raises(aiohttp.ClientError):
        await room.send("lost")
    assert [r.status for r in server.requests("POST /channels/*")] == [503, 429, 200, None]


async def test_rate_limits_stop_a_careless_client_and_guide_a_careful_one(server, client):
    server.rate_limits.channel = (2, 0.2)
    room = client.get_channel(server.room.id)
    await asyncio.gather(*(room.send(str(n)) for n in range(5)))
    assert len(server.messages(server.room)) == 5

    server.rate_limits.channel = (2, 60)
    url = f"{server.url}/api/v10/channels/{server.channel().id}/messages"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as session:
        answers = [await session.post(url, json={"content": "x"}) for _ in range(3)]
        assert [answer.status for answer in answers] == [200, 200, 429]
        server.rate_limits.overall = (0, 60)
        assert (await (await session.post(url, json={})).json())["global"]


@pytest.mark.parametrize("code", [4000, None])
async def test_a_resumed_session_hears_what_it_missed(server, client, code):
    server.gateway.drop(code=code)
    sent, got = await command(server, client)
    assert got.id == sent.id and server.gateway.resumes and server.gateway.identifies == 2


async def test_a_session_that_cannot_resume_identifies_again(server, client):
    server.gateway.drop(resume=False)
    server.slash(server.ann, server.room, "crib play")
    await server.ready()
    sent, got = await command(server, client)
    assert got.id == sent.id and (server.gateway.resumes, server.gateway.identifies) == (0, 4)


async def test_one_shard_is_held_down_while_the_other_serves(server, client):
    far = server.channel(server.guild(shard=1))
    server.gateway.hold(1)
    held = server.slash(server.ann, far, "crib play")
    sent, got = await command(server, client)
    assert got.id == sent.id and not server.gateway.connected
    server.gateway.release(1)
    got = await client.next()
    assert (got.id, got.guild.shard_id) == (held.id, 1)


async def test_servers_join_go_unavailable_and_install_commands_alone(server, client):
    guild = server.guild(new=True)
    joined = await client.wait_for("guild_join", timeout=10)
    assert joined.system_channel.id == guild.system_channel.id
    for available, event in (False, "guild_unavailable"), (True, "guild_available"):
        server.set_available(guild, available)
        assert (await client.wait_for(event, timeout=10)).id == guild.id

    server.room = server.channel(server.guild(bot_user=False))
    _, got = await command(server, client)
    assert client.get_guild(got.guild_id) is None and not got.app_permissions.view_channel
    assert await refused(client.get_partial_messageable(got.channel_id).send("x")) == 50001


async def test_the_cache_and_the_routes_agree_on_permissions(server, client):
    room, guild = client.get_channel(server.room.id), server.room.guild
    server.permit(server.room, guild, view_channel=False)
    _, got = await command(server, client, rival=server.bob)
    assert not room.permissions_for(room.guild.me).view_channel
    assert not got.namespace.rival.resolved_permissions.view_channel
    assert await refused(room.send("x")) == 50001
    server.permit(server.room, server.bot, view_channel=True)
    server.permit_everyone(guild, embed_links=False)
    _, got = await command(server, client)
    assert got.app_permissions.view_channel and not got.app_permissions.embed_links
    assert room.permissions_for(room.guild.me) == got.app_permissions

    assert (await room.guild.fetch_member(server.bob.id)).name == "Bob"
    guild.outsiders.add(server.bob)
    assert await refused(room.guild.fetch_member(server.bob.id)) == 10007
    sent = server.slash(server.ann, server.room, "crib play", rival=server.bob)
    assert list(sent.data["resolved"]) == ["users"]


async def test_history_is_empty_without_its_permission(server, client):
    room = client.get_channel(server.room.id)
    first, _, last = [await room.send(text) for text in "abc"]

    async def read(**where):
        return "".join([message.content async for message in room.history(**where)])

    assert await read() == ""
    server.permit(server.room, server.bot, read_message_history=True)
    assert await read(limit=2) == "cb"
    assert (await read(after=first, limit=1), await read(before=last)) == ("b", "ba")


async def test_announcement_and_private_threads(server, client):
    news = server.channel(server.room.guild, type=ANNOUNCEMENTS)
    news = await client.fetch_channel(news.id)
    with pytest.raises(discord.HTTPException, match="In data: type must be one of"):
        await news.create_thread(name="Second", type=discord.ChannelType.public_thread)
    thread = await news.create_thread(name="Second", type=discord.ChannelType.news_thread)
    thread = await thread.edit(name="Ann v Bob", archived=True, auto_archive_duration=10080)
    assert (thread.name, thread.archived, thread.auto_archive_duration) == (
        "Ann v Bob",
        True,
        10080,
    )
    assert await refused(thread.edit(name="x")) == 50083

    secret = server.thread(server.room, private=True)
    assert await refused(client.http.get_thread_member(secret.id, server.bot.id)) == 50001
    server.add_to_thread(secret, server.bot)
    thread = await client.wait_for("thread_join", timeout=10)
    assert (await thread.fetch_member(server.bot.id)).id == server.bot.id
    assert await refused(thread.fetch_member(server.ann.id)) == 10007
    assert await refused(thread.edit(archived=True)) == 50013


async def test_a_card_reads_the_same_with_either_kind_of_suit(server, client):
    clubs = await client.create_application_emoji(name="crib_clubs", image=b"\x89PNG\r\n\x1a\n")
    assert await client.fetch_application_emojis() == [clubs]
    view = buttons("5", "5♠\ufe0e")
    view.children[0].emoji = clubs
    room = client.get_channel(server.room.id)
    await room.send(view=view)
    assert server.messages(server.room)[0].enabled == ["5♣", "5♠"]
    server.emoji.clear()
    assert await refused(room.send(view=view)) == 50035


async def test_a_route_has_a_long_window_of_its_own(server, client):
    server.rate_limits.routes["POST /channels/*/threads"] = (1, 300)
    url = f"{server.url}/api/v10/channels/{server.room.id}/threads"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as session:
        statuses = []
        for seconds in (0, 200, 100):
            await server.clock.advance(seconds)
            statuses.append((await session.post(url, json={"name": "x", "type": 11})).status)
    assert statuses == [200, 429, 200]


async def test_a_wrong_token_is_refused_at_login_and_on_the_gateway(server, client):
    async with Client() as other:
        with pytest.raises(discord.LoginFailure):
            await other.login("wrong")
    server.gateway.drop(code=4004)
    with pytest.raises(discord.ConnectionClosed, match="4004"):
        await asyncio.wait_for(client.task, 10)


async def test_the_launcher_runs_the_real_command_line_and_only_on_loopback(server, tmp_path):
    status, output = await BotProcess(server, tmp_path).command("count", "5H5C5SJD5D", "--json")
    assert (status, json.loads(output)["points"]) == (0, 29)
    with pytest.raises(ValueError, match="loopback"):
        addresses("http://example.invalid")


async def test_bodies_are_compared_with_an_openapi_file(server, client, tmp_path):
    text = {"oneOf": [{"type": "null"}, {"type": "string", "maxLength": 3}]}
    body = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Send"}}}}
    spec = {
        "paths": {"/channels/{id}/messages": {"post": {"requestBody": body}}},
        "components": {"schemas": {"Send": {"type": "object", "properties": {"content": text}}}},
    }
    file = tmp_path / "spec.json"
    file.write_text(json.dumps(spec))
    room = client.get_channel(server.room.id)
    await room.send("one")
    assert differences(server.requests("POST *"), file) == []
    await room.send("three")
    assert differences(server.requests("POST *"), file) == [
        "POST /channels/{id}/messages: body.content breaks maxLength 3"
    ]
