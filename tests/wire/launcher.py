"""`python launcher.py URL ARGS...` is `cribbage ARGS...`, with Discord at a loopback URL."""

import sys

import discord
from yarl import URL


def addresses(url):
    """Each attribute of discord.py that holds one of Discord's addresses, with its replacement."""
    if URL(url).host != "127.0.0.1":
        raise ValueError(f"{url} is not on loopback")
    gateway = URL(url).with_scheme("ws") / "gateway"
    return [
        (discord.http.Route, "BASE", f"{url}/api/v10"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
        (discord.Asset, "BASE", f"{url}/cdn"),
    ]


if __name__ == "__main__":
    for owner, name, value in addresses(sys.argv[1]):
        setattr(owner, name, value)

    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
