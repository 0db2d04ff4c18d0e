"""What `run` and `doctor` share: plain words for a login that fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery.permissions import INVITE
from bot.errors import UserError

PORTAL = "https://discord.com/developers/applications"
_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. At {PORTAL}, open your application's Bot page, "
    "press Reset Token, and put the new one in .env."
)


class Unreachable(Exception):
    """Discord could not be reached. Unlike a mistake, this may pass, so it exits with 1."""


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise UserError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise UserError(_REJECTED) from None
        raise Unreachable(f"Discord closed the connection (code {error.code}).") from None
    except discord.PrivilegedIntentsRequired:
        raise UserError("Discord refused the bot's intents (code 4014).") from None
    except discord.HTTPException as error:
        raise Unreachable(f"Discord answered with an error ({error.status}). Try later.") from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound, discord.RateLimited):
        raise Unreachable("Could not reach Discord. Check the network, then try again.") from None


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITE)
