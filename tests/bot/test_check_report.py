"""The file that `/crib-admin check` gives, through SimCord, which keeps what is uploaded."""

import re

import discord

from bot.features.admin.check.screens import Trial


async def test_the_file_has_every_verdict_and_no_name_id_or_address(club, caplog):
    club.env.inject_error(
        "POST", "/channels/*/threads", status=400, times=None, message="Ann at 10.1.2.3"
    )
    await club.slash(club.mod, "crib-admin check", dm=True)
    (report,) = [m for m in club.channel.history(viewer=club.mod) if "bug report" in m.content]
    text = (await club.inside(report.attachments[0].read())).decode()
    assert f"discord.py: {discord.__version__}" in text
    assert re.search(r"^FAILED +A thread +\d\.\d\d s +Discord refused it with 400$", text, re.M)
    assert re.search("^untried +Archiving it", text, re.M)
    assert all(trial.value in text for trial in Trial)
    assert not re.search(r"\d{12}|Ann|10\.1\.2|token_|http|Test Guild|/", text)
    caplog.clear()  # SimCord itself fails some trials
