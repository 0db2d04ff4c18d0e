"""The worker's side: answer each job on standard input, until that closes."""

import pickle
import signal
import sys
import traceback
from contextlib import suppress
from pkgutil import resolve_name


def serve() -> None:
    # These can reach the whole process group, and the bot needs its workers to finish its taps.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job, args = pickle.load(jobs)
            try:
                outcome = (resolve_name(job) if isinstance(job, str) else job)(*args)
            except Exception as error:
                error.add_note(
                    "In the worker:\n" + "".join(traceback.format_tb(error.__traceback__))
                )
                outcome = error
            answers.write(pickle.dumps(outcome))
            answers.flush()


if __name__ == "__main__":
    serve()
