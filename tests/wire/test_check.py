"""`/crib-admin check`, on a Discord that breaks each of the bot's assumptions in turn."""

import re
from dataclasses import replace

import pytest
from discord import Permissions

from bot.features.admin.check.screens import Trial
from tests.wire.model import EPHEMERAL, Message
from tests.wire.places import Channel
from tests.wire.player import Player
from tests.wire.steps import on_one_bot

pytestmark = on_one_bot("check")


@pytest.fixture
def mod(discord):
    mod = Player(discord, discord.channel(), "Moddy")
    mod.user.permissions = Permissions(manage_guild=True).value
    return mod


def is_report(message):
    return "bug report" in message.text


async def check(mod, **options):
    mod.slash("crib-admin check", **options)
    return await mod.discord.clock.until(lambda: mod.newest(is_report), within=600)


def marked(report, mark):
    lines = [line for line in report.text.splitlines() if line.startswith(mark)]
    return {t for t in Trial if any(re.match(rf". \W*{t.value}( ·|\.)", line) for line in lines)}


async def test_a_sound_discord_passes_everything_and_is_left_tidy(discord, mod):
    discord.permit(mod.channel, discord.bot, read_message_history=False)
    report = await check(mod, dm=True)
    assert marked(report, "✅") == set(Trial) and report.only_for is mod.user
    assert re.match(r"\*\*Everything works\*\* · \d+\.\d s", report.text)
    assert [file["filename"] for file in report.attachments] == ["cribbage-check.txt"]
    (thread,) = discord.threads(mod.channel)
    assert thread.archived
    places = mod.channel, thread, discord.dm(mod.user)
    assert [m for place in places for m in discord.messages(place, mod.user)] == [report]


async def test_no_dm_is_sent_unasked_and_only_a_manager_may_check(discord, mod):
    member = Player(discord, mod.channel, "Ann")
    assert "Manage Server" in (await member.slash("crib-admin check").reply()).text
    assert marked(await check(mod), "✅") == set(Trial) - {Trial.DM}
    assert not discord.requests("POST /users/@me/channels")


async def test_one_check_runs_at_a_time(discord, mod):
    held = discord.faults.hold("POST /channels/*/threads")
    mod.slash("crib-admin check")
    await discord.until(lambda: held.hits)
    assert "already running" in (await mod.slash("crib-admin check").reply()).text
    held.stop()
    assert not marked(await discord.clock.until(lambda: mod.newest(is_report), within=60), "❌")


async def test_in_a_thread_it_opens_another_beside_it(discord, mod):
    mod.channel = discord.thread(mod.channel)
    assert marked(await check(mod), "✅") == set(Trial) - {Trial.DM}


def misreading(method, change):
    """Break Discord by changing what one of its methods is given."""

    def apply(discord, mod, patch):
        real = getattr(discord, method)
        patch.setattr(discord, method, lambda *args, **more: change(real, *args, **more))

    return apply


def refusing(pattern, **error):
    return lambda discord, mod, patch: discord.faults.fail(pattern, times=None, **error)


def denying(**permissions):
    return lambda discord, mod, patch: discord.permit(mod.channel, discord.bot, **permissions)


def public_from(number):
    """Only the private message with this number, counting from 0, is shown to everyone."""
    private = []

    def post(real, channel, body, files, **details):
        if (body.get("flags") or 0) & EPHEMERAL:
            private.append(body)
            if len(private) == number + 1:
                details["only_for"] = None
        return real(channel, body, files, **details)

    return misreading("post", post)


def serving(change):
    def apply(discord, mod, patch):
        real = Message.payload
        patch.setattr(Message, "payload", lambda message, bot: real(change(message), bot))

    return apply


def without_alt_text(message):
    return replace(
        message, embeds=[e | {"image": {"url": e["image"]["url"]}} for e in message.embeds]
    )


def without_emoji(message):
    rows = [
        [{k: v for k, v in button.items() if k != "emoji"} for button in row["components"]]
        for row in message.components
    ]
    return replace(message, components=[{"type": 1, "components": row} for row in rows])


def keeps_old_files(real, message, body, files):
    if files and body["embeds"]:
        body = {key: value for key, value in body.items() if key != "attachments"}
    return real(message, body, files)


def drops_unlisted_files(real, message, body, files):
    return real(message, {"attachments": [], "embeds": []} | body, files)


def ignoring_thread(setting, value):
    return misreading(
        "change_thread",
        lambda real, thread, **changes: changes.get(setting) == value or real(thread, **changes),
    )


def forgets_nonces(discord, mod, patch):
    patch.setattr("tests.wire.rest_channels._NONCE_SECONDS", -1)


def loses_second_fetch(discord, mod, patch):
    def refuse_from_now(real, *edit):
        discord.faults.fail("GET /webhooks/*", code=10015)
        return real(*edit)

    misreading("edit", refuse_from_now)(discord, mod, patch)


def closes_dms(discord, mod, patch):
    mod.user.dms_open = False


def refuses_uploads(discord, mod, patch):
    discord.faults.refuse_uploads()


T = Trial
BREAKAGES = {
    "a hand is public": (public_from(0), {T.PRIVATE_PICTURE}, "Hands may not be private"),
    "a follow-up is public": (public_from(1), {T.PRIVATE_FOLLOW_UP}, "Hands may not be private"),
    "alt text is dropped": (serving(without_alt_text), {T.ALT_TEXT}, "lost its description"),
    "emoji are dropped": (serving(without_emoji), {T.SUIT_EMOJI}, "0 of the 4 suits"),
    "old pictures stay": (
        misreading("edit", keeps_old_files),
        {T.REPLACE_PICTURE, T.EDIT_BY_TOKEN, T.EDIT_BY_CHANNEL, T.DM},
        "The old picture stayed",
    ),
    "an edit loses the picture": (
        misreading("edit", drops_unlisted_files),
        {T.KEEP_PICTURE, T.EDIT_BY_CHANNEL},
        "The picture was lost",
    ),
    "uploads are limited": (
        refuses_uploads,
        {T.PRIVATE_PICTURE, T.POST, T.EDIT_BY_TOKEN, T.THREAD, T.DM},
        "limiting this server's uploads",
    ),
    "an answer is not found twice": (loses_second_fetch, {T.FIND_ANSWER}, "refused it with 10015"),
    "posting is denied": (denying(send_messages=False), {T.PERMISSIONS, T.POST}, "Send Messages"),
    "threads are denied": (
        denying(create_public_threads=False),
        {T.PERMISSIONS, T.THREAD},
        "lacks **Create Public Threads**",
    ),
    "nonces are forgotten": (forgets_nonces, {T.NONCE}, "made a second message"),
    "tokens cannot edit": (
        refusing("PATCH /webhooks/*", code=50027),
        {T.REPLACE_PICTURE, T.KEEP_PICTURE, T.EDIT_BY_TOKEN, T.DELETE},
        "refused it with 50027",
    ),
    "channels cannot edit": (
        refusing("PATCH /channels/*/messages/*", status=503),
        {T.EDIT_BY_CHANNEL, T.DM, T.DELETE},
        "Try again in a few minutes",
    ),
    "threads keep their week": (ignoring_thread("auto_archive_duration", 60), {T.ARCHIVE}, "hour"),
    "threads stay open": (ignoring_thread("archived", True), {T.ARCHIVE}, "stayed open"),
    "threads stay archived": (ignoring_thread("archived", False), {T.ARCHIVE, T.DELETE}, "reopen"),
    "DMs are closed": (closes_dms, {T.DM}, "Allow direct messages"),
    "deleting does nothing": (misreading("delete", lambda *_: None), {T.DELETE}, "still there"),
}


@pytest.mark.parametrize("name", BREAKAGES)
async def test_each_broken_assumption_is_named_with_a_cure(discord, mod, monkeypatch, name):
    apply, failed, words = BREAKAGES[name]
    apply(discord, mod, monkeypatch)
    report = await check(mod, dm=True)
    assert marked(report, "❌") == failed, report.text
    assert f"{len(failed)} of {len(Trial)} checks failed" in report.text
    assert words in report.text and "\n> " in report.text


async def test_every_trial_is_among_those_broken():
    assert {trial for _, failed, _ in BREAKAGES.values() for trial in failed} == set(Trial)


async def test_with_no_working_token_the_report_is_posted_in_the_channel(discord, mod):
    discord.faults.fail("POST /interactions/*", code=10062, times=None)
    report = await check(mod)
    assert report.only_for is None and Trial.PRIVATE_PICTURE in marked(report, "❌")
    assert {Trial.POST, Trial.THREAD} <= marked(report, "✅")


async def test_an_answer_that_discord_py_cannot_read_fails_one_trial(
    rig, discord, mod, monkeypatch
):
    real = Channel.payload
    monkeypatch.setattr(Channel, "payload", lambda it: {} if it.recipient else real(it))
    report = await check(mod, dm=True)
    assert marked(report, "❌") == {Trial.DM} and "KeyError" not in report.text
    assert "KeyError" in rig.bot.log
    rig.forgive_log()
