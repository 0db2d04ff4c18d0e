"""What Linux says of a process and its workers. Elsewhere it finds nothing."""

import os
import threading
from contextlib import suppress
from functools import lru_cache


def family(pid):
    """A process and all that descend from it."""
    members, everyone = [pid], _numbered("/proc")
    for member in members:
        members += [other for other in everyone if _first_parent(other) == member]
    return members


def alive(pid):
    return _stat(f"/proc/{pid}")[:1] not in ([], ["Z"])


def at_work(pid):
    """Whether any thread of the family is running or waiting for the disk, but for the caller."""
    return any(
        _stat(f"/proc/{member}/task/{thread}")[:1] in (["R"], ["D"])
        for member in family(pid)
        for thread in _numbered(f"/proc/{member}/task")
        if thread != threading.get_native_id()
    )


def usage(pid):
    """The family's resident megabytes, and its CPU seconds, those of ended workers included."""
    stats = [stat for member in family(pid) if (stat := _stat(f"/proc/{member}"))]
    pages = sum(int(stat[21]) for stat in stats)
    ticks = sum(int(field) for stat in stats for field in stat[11:15])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")


@lru_cache(maxsize=1024)
def _first_parent(pid):
    stat = _stat(f"/proc/{pid}")
    return int(stat[1]) if stat else None


def _numbered(folder):
    with suppress(OSError):
        return sorted(int(name) for name in os.listdir(folder) if name.isdigit())  # noqa: PTH208
    return []


def _stat(folder):
    """The fields of `stat` that follow the name, or none once the process has gone."""
    with suppress(OSError), open(f"{folder}/stat") as file:  # noqa: PTH123
        return file.read().rpartition(")")[2].split()
    return []
