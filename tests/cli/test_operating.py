"""`run` and `doctor` as far as they go without Discord."""

import asyncio
import logging
import os
import signal
import stat

import pytest

from bot.cli import demo, main, run
from bot.cli._logs import Tokenless


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "CRIBBAGE_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    return lambda typed: monkeypatch.setattr(run, "getpass", lambda prompt: typed)


def test_no_token_and_no_terminal_exits_2_with_directions(capsys, folder):
    assert main([]) == 2
    error = capsys.readouterr().err
    assert "developers/applications" in error and "demo" in error
    assert list(folder.iterdir()) == []


def test_a_pasted_token_is_saved_privately_and_a_bad_database_stops_the_login(
    terminal, folder, capsys
):
    (folder / "cribbage.db").write_text("not a database " * 99)
    terminal("  Bot abc.def.ghi ")
    assert main(["run"]) == 2
    assert (folder / ".env").read_text() == "DISCORD_TOKEN=abc.def.ghi\n"
    assert os.name == "nt" or stat.S_IMODE((folder / ".env").stat().st_mode) == 0o600
    printed = capsys.readouterr()
    assert "corrupt" in printed.err and "abc.def" not in printed.out + printed.err


def test_enter_at_the_prompt_leads_to_the_demo_or_says_how_to_install_it(
    terminal, monkeypatch, capsys
):
    terminal("")
    monkeypatch.setattr(demo, "find_spec", lambda name: None)
    assert main([]) == 2
    assert "optional extra" in capsys.readouterr().err


def test_ctrl_c_is_a_clean_stop_on_a_loop_with_no_signal_handlers(monkeypatch, caplog):
    def as_on_windows(*_):
        raise NotImplementedError

    async def interrupted(bot, token):
        signal.raise_signal(signal.SIGINT)
        await asyncio.Future()

    monkeypatch.setenv("DISCORD_TOKEN", "abc.def.ghi")
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", as_on_windows)
    monkeypatch.setattr("discord.Client.login", interrupted)
    monkeypatch.setattr(run, "start_logging", lambda: caplog.set_level("INFO"))
    # A test run started in the background ignores Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert main(["run"]) == 0
    finally:
        signal.signal(signal.SIGINT, before)
    assert "Every game is saved" in caplog.text


def test_doctor_offline_creates_nothing_and_points_out_a_typo(folder, capsys):
    (folder / ".env").write_text("DISCORD_TOKEN=abc.def.ghi\nCRIBAGE_DATABASE=x.db\n")
    assert main(["doctor", "--offline"]) == 0
    out = capsys.readouterr().out
    assert str(folder / "cribbage.db") in out and "CRIBAGE_DATABASE" in out and "abc" not in out
    assert [file.name for file in folder.iterdir()] == [".env"]


def test_doctor_reports_every_problem(folder, capsys):
    (folder / "cribbage.db").mkdir()
    assert main(["doctor", "--offline"]) == 2
    error = capsys.readouterr().err
    assert "cribbage.db" in error and "DISCORD_TOKEN is not set" in error


@pytest.mark.parametrize("route", ["interactions/12/sEc.ret-1/callback", "webhooks/34/sEc.ret-1"])
def test_an_address_in_a_logged_error_loses_its_token(route):
    error = OSError(f"Can not write request body for http://127.0.0.1/api/v10/{route}")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    line = Tokenless().format(record)
    assert "request body" in line and "sEc" not in line and "ret-1" not in line


def test_doctor_tries_the_drawing_worker(folder, capsys, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    assert main(["doctor", "--offline"]) == 0
    assert "drew a picture" in capsys.readouterr().out
    monkeypatch.setattr("sys.executable", "no-such-python")
    assert main(["doctor", "--offline"]) == 2
    assert "drawing worker failed" in capsys.readouterr().err
