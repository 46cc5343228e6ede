"""Workers on this machine."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Protocol

from gozideh.batch.job import Block, Job
from gozideh.batch.source import Line
from gozideh.core.worker import Worker


class Workers(Protocol):
    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        """Start on a chunk. The function that comes back waits for the result.

        It raises `MemoryError` or `WorkerDiedError` if the worker could not get through.
        """

    def count(self) -> int:
        """How many chunks can be worked on at once."""

    def close(self) -> None:
        """Drop any unfinished work."""


class Pool:
    """A thread here waits on each worker, which starts when there is work and none is idle.

    Even one worker is a process apart, so that no line can take the command down with it.
    """

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = job, size
        self._threads = ThreadPoolExecutor(size)
        self._lock = threading.Lock()
        self._closed = False
        self._workers: list[Worker[Block]] = []
        self._idle: list[Worker[Block]] = []

    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        return self._threads.submit(self._ask, lines).result

    def count(self) -> int:
        return self._size

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(cancel_futures=True)

    def _ask(self, lines: Sequence[Line]) -> Block:
        worker = self._take()
        try:
            block = worker(lines)
        except BaseException:
            worker.close()  # A new one has all of its memory.
            raise
        self._idle.append(worker)
        return block

    def _take(self) -> Worker[Block]:
        with self._lock:
            if self._closed:
                raise CancelledError
            while self._idle:
                if (worker := self._idle.pop()).alive:
                    return worker
            self._workers = [*(kept for kept in self._workers if kept.alive), Worker(self._job)]
            return self._workers[-1]
