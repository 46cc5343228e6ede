"""A function that runs in a child process, which can be killed and never outlives its parent.

The child is a plain subprocess that runs this module. Those of multiprocessing's pools outlive a
killed parent, and the pools can hang when one dies in the middle of an answer.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Generic, TypeVar

_Result = TypeVar("_Result")
_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class WorkerDiedError(Exception):
    """The process was killed, or crashed, before it answered."""


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker(Generic[_Result]):
    """One thread at a time may call it, and any thread may kill it."""

    def __init__(self, function: Callable[..., _Result], stderr: int | None = None) -> None:
        self._unsent: list[object] = [function]
        self._child: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C goes to the parent alone.
        )

    def __call__(self, *arguments: object) -> _Result:
        """Gives what the function returns, or raises what it raises."""
        try:
            while self._unsent:
                pickle.dump(self._unsent.pop(), self._child.stdin)
            pickle.dump(arguments, self._child.stdin)
            self._child.stdin.flush()
            result: _Result
            result, error = pickle.load(self._child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.close()
            raise WorkerDiedError from None
        except BaseException:  # Half a message may be left in a pipe.
            self.close()
            raise
        if error:
            raise error
        return result

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def close(self) -> None:
        """Kill the process. A call that is waiting for it raises `WorkerDiedError`."""
        with suppress(OSError, ValueError), self._child:
            self._child.kill()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not be taken for an answer.
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[inbox], daemon=True).start()
    try:
        function = inbox.get()
        while True:
            _answer(function, inbox.get(), answers)
    finally:
        os._exit(1)


def _answer(function: Callable[..., object], arguments: tuple[object, ...], to: IO[bytes]) -> None:
    answer: tuple[object, Exception | None]
    try:
        answer = function(*arguments), None
    except Exception as error:
        answer = None, error.with_traceback(None)  # Its frames may hold much memory.
    pickle.dump(answer, to)
    to.flush()


def _listen(inbox: queue.SimpleQueue[Any]) -> None:
    """However the parent ends, its pipe closes, and this thread stops the work in hand at once."""
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve()
