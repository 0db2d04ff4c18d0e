"""What Linux says of a bot, which leads a session, and its workers. Elsewhere it finds nothing."""

import os
import threading
from contextlib import suppress


def session(leader):
    """The living processes that a session's leader started, and itself if it lives."""
    members = []
    for pid in _numbered("/proc"):
        try:
            if os.getsid(pid) == leader and _stat(f"/proc/{pid}")[:1] not in ([], ["Z"]):
                members.append(pid)
        except OSError:
            continue
    return members


def at_work(pids):
    """Whether any thread of these is running or waiting for the disk, but for the caller."""
    threads = [
        f"/proc/{member}/task/{thread}"
        for member in pids
        for thread in _numbered(f"/proc/{member}/task")
        if thread != threading.get_native_id()
    ]
    # Twice, since a thread that was seen asleep may just have been handed work.
    return any(_stat(thread)[:1] in (["R"], ["D"]) for thread in threads * 2)


def usage(pid):
    """The session's resident megabytes, and its CPU seconds, those of ended workers included."""
    stats = [stat for member in session(pid) if (stat := _stat(f"/proc/{member}"))]
    pages = sum(int(stat[21]) for stat in stats)
    ticks = sum(int(field) for stat in stats for field in stat[11:15])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")


def _numbered(folder):
    with suppress(OSError):
        return sorted(int(name) for name in os.listdir(folder) if name.isdigit())  # noqa: PTH208
    return []


def _stat(folder):
    """The fields of `stat` that follow the name, or none once the process has gone."""
    with suppress(OSError), open(f"{folder}/stat", "rb", 0) as file:  # noqa: PTH123
        return file.read(1024).decode().rpartition(")")[2].split()
    return []
