"""Backups as files: writing one, the folder of daily ones, and putting one back."""

import re
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from filelock import FileLock

from bot.database import files
from bot.errors import UserError

# The privacy policy states these two figures.
DAILY_KEPT = 7
LONGEST_KEPT = timedelta(days=30)
# A daily backup leaves this much of the disk free, so that games can still be saved.
SPARE_BYTES = 50 * 2**20


def write(database: Path, target: Path) -> None:
    """Back up the database, even while the bot is running. Only an older backup is replaced."""
    if not files.inspect(database):
        raise UserError(f"There is no database at {database.absolute()}, so nothing to back up.")
    if target.exists() and not _is_backup(target, other_than=database):
        raise UserError(f"{target} already exists, and is not a backup. Choose another name.")
    try:
        # The lock file is open to every user, since root's cron may create it before the bot does.
        with FileLock(f"{database.resolve()}.backup.lock", mode=0o666):
            files.copy(database, target)
            # Earlier versions named their unfinished copies for the process that made them.
            for file in target.parent.glob("*.partial"):
                if re.fullmatch(rf"{re.escape(target.name)}\.\d+\.partial", file.name):
                    file.unlink()
    except OSError as error:
        raise UserError(f"Cannot write {error.filename}: {error.strerror}.") from None


def folder(database: Path) -> Path:
    return database.resolve().with_name("backups")


def daily_file(database: Path, day: date) -> Path:
    return folder(database) / f"{database.stem}-{day}.db"


def write_daily(database: Path, day: date) -> None:
    try:
        folder(database).mkdir(mode=0o700, exist_ok=True)
        size = sum(file.stat().st_size for file in files.with_logs(database.resolve()))
        free = shutil.disk_usage(folder(database)).free
    except OSError as error:
        raise UserError(f"Cannot use {folder(database)}: {error.strerror}.") from None
    if free < size + SPARE_BYTES:
        raise UserError(f"{folder(database)} has {free // 2**20} MB free, too little for a backup.")
    write(database, daily_file(database, day))


def expired(database: Path, today: date) -> list[Path]:
    """The copies that the bot has made by itself and may no longer keep."""
    dated = re.compile(rf"{re.escape(database.stem)}-(\d{{4}}-\d\d-\d\d)(-\d{{6}}-replaced)?\.db")
    oldest = str(today - LONGEST_KEPT)
    daily, too_old = [], []
    for file in sorted(folder(database).glob("*.db"), reverse=True):
        if not (found := dated.fullmatch(file.name)):
            continue
        if found[1] <= oldest:
            too_old.append(file)
        elif found[1] <= str(today) and not found[2]:
            daily.append(file)
    for version in range(1, len(files.migrations())):
        before_upgrade = database.with_name(f"{database.name}.v{version}.bak")
        with suppress(FileNotFoundError):
            if str(date.fromtimestamp(before_upgrade.stat().st_mtime)) <= oldest:
                too_old.append(before_upgrade)
    return [each for file in too_old + daily[DAILY_KEPT:] for each in files.with_logs(file)]


def restore(database: Path, backup: Path, now: datetime) -> Path | None:
    """Put a checked copy of a backup in the database's place.

    Returns where the replaced database was moved to, if there was one. The bot makes the restored
    games safe when it next starts.
    """
    if not backup.is_file():
        newest = max(folder(database).glob(f"{database.stem}-????-??-??.db"), default=None)
        hint = f" The newest daily backup is {newest}." if newest else ""
        raise UserError(f"There is no file {backup.absolute()}.{hint}")
    if not files.inspect(backup, thorough=True):
        raise UserError(f"{backup} is empty, so it is no backup.")
    target = database.resolve()
    ready = target.with_name(f"{target.name}.restoring")
    replaced = folder(database) / f"{database.stem}-{now:%Y-%m-%d-%H%M%S}-replaced.db"
    if replaced.exists():
        raise UserError("A backup has been restored this very second. Try again.")
    with ExitStack() as stack:
        stack.callback(files.lock(target).release)
        try:
            files.copy(backup, ready)
            if existed := target.exists():
                _carry_numbers(target, ready)
                replaced.parent.mkdir(mode=0o700, exist_ok=True)
            # A log left behind would be applied to the restored file, and corrupt it.
            for file in files.with_logs(target):
                if existed:
                    shutil.move(file, f"{replaced}{file.name.removeprefix(target.name)}")
                else:
                    file.unlink()
            ready.replace(target)
        except (OSError, sqlite3.Error) as error:
            ready.unlink(missing_ok=True)
            raise UserError(f"Could not restore {backup}, which is untouched: {error}.") from None
    return replaced if existed else None


def _carry_numbers(old: Path, new: Path) -> None:
    """Make the new file's ids go on from the old file's, if the old one can still be read."""
    given: list[tuple[int, str]] = []
    # Closing a connection that may write also moves the old file's log into it.
    with suppress(sqlite3.Error), closing(sqlite3.connect(old)) as db:
        given = db.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
    with closing(sqlite3.connect(new)) as db, db:
        db.execute(files.START_SEQUENCES)
        db.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", given)


def _is_backup(file: Path, other_than: Path) -> bool:
    """Whether it is a copy that the bot wrote, and not a database that a bot has run on."""
    with suppress(sqlite3.Error), closing(files.read_only(file)) as db:
        ours = db.execute("PRAGMA application_id").fetchone() == (files.APPLICATION_ID,)
        has_log = db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        return bool(ours and not has_log and not file.samefile(other_than))
    return False
