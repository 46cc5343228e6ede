"""Workers on this machine. Each is a child process that runs this module.

They are plain subprocesses because multiprocessing's pools outlive a killed parent, and can hang
when a worker dies in the middle of an answer.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Protocol

from gozideh.batch.job import Block, Job
from gozideh.batch.source import Line
from gozideh.core.errors import GozidehError

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Workers(Protocol):
    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        """Start on a chunk. The function that comes back waits for the result."""

    def count(self) -> int:
        """How many chunks can be worked on at once."""

    def close(self) -> None:
        """Drop any unfinished work."""


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Alone:
    """No workers but this process."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        return partial(self._job, lines)

    def count(self) -> int:
        return 1

    def close(self) -> None:
        pass


class Pool:
    """A thread here waits on each child, which starts when there is first work for it."""

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = pickle.dumps(job), size
        self._threads = ThreadPoolExecutor(size)
        self._own = threading.local()
        self._children: list[subprocess.Popen[bytes]] = []

    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        return self._threads.submit(self._ask, lines).result

    def count(self) -> int:
        return self._size

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.kill()
        self._threads.shutdown()
        for child in self._children:
            with suppress(BrokenPipeError), child:
                child.kill()  # One may have started since.

    def _ask(self, lines: Sequence[Line]) -> Block:
        try:
            if not hasattr(self._own, "child"):
                self._own.child = self._start()
                self._own.child.stdin.write(self._job)
            child = self._own.child
            pickle.dump(lines, child.stdin)
            child.stdin.flush()
            block: Block = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise GozidehError(
                f"a worker died near line {lines[0][0]}, perhaps for lack of memory: "
                "run the command again, with fewer --jobs, to go on"
            ) from None
        return block

    def _start(self) -> "subprocess.Popen[bytes]":
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C goes to the parent alone.
        )
        self._children.append(child)
        return child


def _serve() -> None:
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    threading.Thread(target=_listen, args=[inbox], daemon=True).start()
    with _until_the_parent_goes():
        job = inbox.get()
        while True:
            pickle.dump(job(inbox.get()), answers)
            answers.flush()


def _listen(inbox: queue.SimpleQueue[Any]) -> None:
    """However the parent ends, its pipe closes, and this thread stops the work in hand at once."""
    with _until_the_parent_goes():
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))


@contextmanager
def _until_the_parent_goes() -> Iterator[None]:
    try:
        with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
            yield
    except Exception as error:
        print(f"gozideh: a worker failed: {error!r}", file=sys.stderr, flush=True)
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve()
