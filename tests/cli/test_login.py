"""What the operator is told when logging in fails."""

import ssl
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.cli._login import Unreachable, plain_errors
from bot.errors import UserError


def answer(status, body):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), body)


def distrusted(code, message):
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, message
    return aiohttp.ClientConnectorCertificateError(None, error)


TOO_LARGE = {"_errors": [{"code": "TOO_LARGE", "message": "Command exceeds maximum size"}]}
INVALID = answer(400, {"code": 50035, "message": "Invalid Form Body", "errors": TOO_LARGE})


@pytest.mark.parametrize(
    ("error", "kind", "words"),
    [
        (discord.app_commands.CommandSyncFailure(INVALID, []), UserError, "exceeds maximum size"),
        (answer(400, {"code": 30034, "message": "Max daily creates"}), Unreachable, "Max daily"),
        (answer(502, "<html>"), Unreachable, r"\(502\)\. Try later"),
        (distrusted(20, "unable to get local issuer"), UserError, "Install Certificates"),
        (distrusted(9, "not yet valid"), Unreachable, "not yet valid.*date"),
        (ConnectionRefusedError(), Unreachable, "Check the network"),
    ],
    ids=range(6),
)
def test_the_cause_is_named_and_only_what_may_pass_is_worth_a_restart(error, kind, words):
    with pytest.raises(kind, match=words), plain_errors():
        raise error
