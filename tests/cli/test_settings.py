import os
import stat
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.settings import decode_text, load_settings, read_environment, save_token

TOKEN = "made-up.for_a.test"
ENV = Path(".env")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})


def settings_from(text, encoding="utf-8"):
    ENV.write_bytes(text.encode(encoding))
    return load_settings(read_environment())


def test_defaults():
    settings = load_settings(read_environment())
    assert (settings.token, settings.database, settings.warnings) == ("", Path("cribbage.db"), ())
    assert TOKEN not in repr(load_settings({"DISCORD_TOKEN": TOKEN}))
    assert load_settings({"DISCORD_TOKEN": "test"}).warnings == ()


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        "  DISCORD_TOKEN \t=  {}  ",
        "DISCORD_TOKEN\u00a0=\u00a0{}\u200b",
        "export DISCORD_TOKEN={}",
        "set DISCORD_TOKEN={}",
        '$env:DISCORD_TOKEN = "{}"',
        '"DISCORD_TOKEN={}" ',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=`{}`",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=„{}“",
        "DISCORD_TOKEN=‘{}’",
        "DISCORD_TOKEN=« {} »",
        "DISCORD_TOKEN={} # from the portal",
        'DISCORD_TOKEN="{}" # the "real" one',
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" bot  {}"',
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_a_token_however_it_is_pasted(line):
    assert settings_from(line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_however_it_is_saved(encoding, newline):
    lines = [f"DISCORD_TOKEN=“{TOKEN}”", "", "# Zoë's bot", "CRIBBAGE_DATABASE=café.db", ""]
    settings = settings_from(newline.join(lines), encoding)
    assert (settings.token, settings.database) == (TOKEN, Path("café.db"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("DISCORD_TOKEN=\u200btest", "utf-8"),
        ("CRIBBAGE_DATABASE=€uro™.db", "utf-8"),
        ("# coding: cp1252\nCRIBBAGE_DATABASE=é.db", "utf-8"),
        ("# 🎉🎉🎉\nA=b", "utf-8"),
        ("A=é\n", "cp1252"),
        ("A=b", "utf-16-le"),
        ("# Настройки нашего бота\nA=b", "utf-16-le"),
        ("# 山田太郎", "utf-16-be"),
        ("A=é", "utf-32"),
        ("", "utf-8"),
    ],
)
def test_text_that_is_nothing_like_prose(text, encoding):
    assert decode_text(text.encode(encoding), ".env") == text


def test_lines_are_numbered_among_any_number_of_carriage_returns():
    with pytest.raises(UserError, match="line 200003,"):
        settings_from("A=b\r\r\r\n" + "\r" * 200_000 + "#\rmistake")


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new\table\crib.db", r"\\nas\my games\a#1.db", "a=$b's.db"])
def test_a_path_is_taken_as_written(path, quote):
    assert settings_from(f"CRIBBAGE_DATABASE={quote}{path}{quote}").database == Path(path)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX paths")
def test_paths_from_a_shell_and_from_another_system(tmp_path):
    assert settings_from("CRIBBAGE_DATABASE=~/a.db").database == tmp_path / "a.db"
    assert "Windows path" in settings_from(r"CRIBBAGE_DATABASE=C:\a.db").warnings[0]


@pytest.mark.skipif(os.name == "nt", reason="Windows can name any file")
def test_a_path_that_the_locale_cannot_spell():
    with pytest.raises(UserError, match="locale"):
        load_settings({"CRIBBAGE_DATABASE": "\ud800.db"})


def test_the_environment_wins_unless_it_is_empty():
    os.environ.update(DISCORD_TOKEN="", CRIBBAGE_DATABASE='"outer.db"')
    settings = settings_from(f"DISCORD_TOKEN={TOKEN}\nCRIBBAGE_DATABASE=inner.db")
    assert (settings.token, settings.database) == (TOKEN, Path("outer.db"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# token\n{}", "line 2, is not a setting"),
        ("DISCORD_TOKEN: {}", "line 1, is not a setting"),
        ("DISCORD_TOKEN=\r\n{}", "line 2, is not a setting"),
        ('\nDISCORD_TOKEN="{}', "line 2, opens a quote"),
        ("DISCORD_TOKEN=old\n\nDISCORD_TOKEN={}", "line 1 and again on line 3"),
        ("DISCORD_TOKEN={} and more", "has a space"),
        ("DISCORD_TOKEN={}…", "unusual character"),
        ("A=b\nD\0I\0{}", "not plain text from line 2"),
        ("{{\\rtf1 DISCORD_TOKEN={}}}", "rich text"),
    ],
)
def test_a_mistake_is_located_and_the_token_is_not_repeated(text, words):
    with pytest.raises(UserError, match=words) as caught:
        settings_from(text.format(TOKEN))
    assert TOKEN not in str(caught.value)


def test_a_file_that_notepad_renamed_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(UserError, match=r"Rename it to \.env"):
        read_environment()


def test_a_virtual_environment_called_env_is_not_settings():
    ENV.mkdir()
    assert read_environment() == os.environ
    with pytest.raises(UserError, match="Cannot write"):
        save_token(TOKEN)
    assert list(Path().iterdir()) == [ENV]


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("DISCROD_TOKEN", "Did you mean DISCORD_TOKEN?"),
        ("discord_token", "Did you mean DISCORD_TOKEN?"),
        ("BOT_TOKEN", "Did you mean DISCORD_TOKEN?"),
        ("CRIBAGE_DATABASE", "Did you mean CRIBBAGE_DATABASE?"),
        ("CRIBBAGE_DB", "CRIBBAGE_DATABASE"),
    ],
)
def test_a_mistyped_setting_is_pointed_out(name, hint):
    (warning,) = settings_from(f"{name}={TOKEN}\nPATH=/bin\nGITHUB_TOKEN=x").warnings
    assert warning.startswith(name) and hint in warning and TOKEN not in warning


def test_an_application_id_is_not_mistaken_for_a_token():
    assert "Reset Token" in load_settings({"DISCORD_TOKEN": "1" * 19}).warnings[0]


def test_saving_a_token_keeps_the_other_lines_and_makes_the_file_private():
    save_token("first")
    assert ENV.read_text() == "DISCORD_TOKEN=first\n"
    lines = ["# mine", "export DISCORD_TOKEN=a", "CRIBBAGE_DATABASE=é.db", "DISCORD_TOKEN=b"]
    ENV.write_bytes("\r\n".join(lines).encode("utf-16"))
    ENV.chmod(0o644)
    save_token(f" Bot {TOKEN}\n")
    assert ENV.read_text("utf-8") == f"# mine\nDISCORD_TOKEN={TOKEN}\nCRIBBAGE_DATABASE=é.db\n"
    assert os.name == "nt" or stat.S_IMODE(ENV.stat().st_mode) == 0o600
    with pytest.raises(UserError):
        save_token("two\nLINES=1")
