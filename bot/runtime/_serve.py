"""The worker's side, and what crosses its pipes: it answers each job until its input closes."""

import copyreg
import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from io import BytesIO
from operator import attrgetter, methodcaller
from typing import IO, Any

_LENGTH_BYTES = 8
_CHECK_PARENT_EVERY = 1.0
# Caches fill with small tuples, and by default the collector would look at them every 700.
_COLLECT_EVERY = 20_000


class _Reducers(dict[type, Callable[[Any], Any]]):
    """Pickles a frozen dataclass with slots as a call to its constructor.

    Python's own way looks up the fields again for every object, on both sides, and a view holds
    dozens of them.
    """

    def __missing__(self, kind: type) -> Callable[[Any], Any]:
        if issubclass(kind, type):
            raise KeyError(kind)  # a class is pickled by its name
        names = _constructor_fields(kind)
        if len(names) > 1:
            values = attrgetter(*names)
            self[kind] = lambda value: (kind, values(value))
        elif names:
            self[kind] = lambda value: (kind, (getattr(value, names[0]),))
        else:
            self[kind] = methodcaller("__reduce_ex__", pickle.HIGHEST_PROTOCOL)
        return self[kind]


def _constructor_fields(kind: Any) -> tuple[str, ...]:
    """The fields of a frozen dataclass with slots, if its constructor takes them all in order."""
    options = vars(kind).get("__dataclass_params__")
    if not (options and options.frozen and options.init and "__slots__" in vars(kind)):
        return ()
    names = tuple(field.name for field in fields(kind))
    return names if names == getattr(kind, "__match_args__", None) else ()


_REDUCERS = _Reducers(copyreg.dispatch_table)


def pack(value: object) -> bytes:
    pickler = pickle.Pickler(output := BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = _REDUCERS
    pickler.dump(value)
    return output.getvalue()


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    message = pipe.read(length)
    if not message or len(message) < length:
        raise EOFError
    return message


def serve() -> None:
    # These can reach the whole process group, and the bot needs its workers to finish its taps.
    # A handler, since a program that a job starts would inherit an order to ignore them.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    threading.Thread(target=_follow_parent, args=(os.getppid(),), daemon=True).start()
    gc.set_threshold(_COLLECT_EVERY)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            send(answers, _answer(receive(jobs)))


def _answer(request: bytes) -> bytes:
    try:
        job, args = pickle.loads(request)
        return pack(job(*args))
    except Exception as error:
        error.add_note("In the worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return pack(error)


def _follow_parent(parent: int) -> None:
    """Abandon a job that nobody waits for. Windows gives orphans no new parent, so there the job
    ends first, and then the closed pipe is noticed."""
    while os.getppid() == parent:
        time.sleep(_CHECK_PARENT_EVERY)
    os._exit(1)
