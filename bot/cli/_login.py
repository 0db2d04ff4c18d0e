"""Plain words for a login that fails, for `run` and `doctor`."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import UserError

PORTAL = "https://discord.com/developers/applications"
_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. At {PORTAL}, open your application's Bot page, "
    "press Reset Token, and put the new one in .env."
)
_INVALID_FORM = 50035
# OpenSSL's codes for a chain of certificates that ends at no trusted root.
_UNKNOWN_AUTHORITY = (2, 19, 20)


class Unreachable(Exception):
    """Discord could not be reached. It may pass, so the exit status is 1 and not a mistake's 2."""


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
        raise _refusal(error) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise _distrust(error.certificate_error) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound, discord.RateLimited):
        raise Unreachable("Could not reach Discord. Check the network, then try again.") from None


def _refusal(error: discord.HTTPException) -> UserError | Unreachable:
    if error.code == _INVALID_FORM:
        return UserError(
            "Discord refused the bot's slash commands, and would refuse them again. Update the "
            f"bot, or report this to its maintainers. Discord says:\n{error}"
        )
    # With no code, the text is some proxy's page of HTML.
    why = f"{error.status}: {error.text}" if error.code else error.status
    return Unreachable(f"Discord answered with an error ({why}). Try later.")


def _distrust(error: Exception) -> UserError | Unreachable:
    if getattr(error, "verify_code", None) in _UNKNOWN_AUTHORITY:
        return UserError(
            "Python trusts no certificate that vouches for Discord. On a Mac, run "
            "Install Certificates.command, in Python's folder under Applications. On Linux, "
            "install the ca-certificates package. Behind a proxy that inspects traffic, set "
            "the environment variable SSL_CERT_FILE to the file of its certificate."
        )
    why = getattr(error, "verify_message", "it is not valid")
    return Unreachable(
        f"Discord's certificate was refused ({why}). Check this computer's date, and whether "
        "the network wants you to sign in."
    )
