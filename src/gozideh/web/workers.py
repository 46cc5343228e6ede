"""Where work runs: a thread if it is sure to be brief, else a process, which can be stopped."""

import asyncio
import operator
import subprocess
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from gozideh.core.errors import GozidehError, LimitError
from gozideh.core.worker import Worker, cores

# At least four, so that on a small machine one long request does not keep the next waiting.
_PROCESSES = max(cores(), 4)
_LARGE = 2_000_000
"""After this many bytes or characters, in or out, a worker would keep much memory, so it ends."""

# More threads would only share one interpreter, and each would keep a heap of its own.
_threads = ThreadPoolExecutor(4)
_callers = ThreadPoolExecutor(_PROCESSES)
_turns = asyncio.Semaphore(_PROCESSES)
_idle: list[Worker[str]] = []
_busy: set[Worker[str]] = set()


async def in_thread(job: Callable[[], str]) -> str:
    return await asyncio.wrap_future(_threads.submit(job))


async def in_process(job: Callable[[], str], size: int) -> str:
    """If this is cancelled, the process is killed. `size` is that of the job's input."""
    async with _turns:
        worker, reusable = _take(), False
        _busy.add(worker)
        try:
            text = await asyncio.wrap_future(_callers.submit(worker, job))
            reusable = max(size, len(text)) < _LARGE
        except GozidehError as error:
            reusable = size < _LARGE and not isinstance(error, LimitError)
            raise
        finally:
            _busy.remove(worker)
            if reusable:
                _idle.append(worker)
            else:
                worker.close()
        return text


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    yield
    for worker in (*_idle, *_busy):
        worker.close()


def _take() -> Worker[str]:
    while _idle:
        if (worker := _idle.pop()).alive:
            return worker
        worker.close()
    # What a library prints may hold the caller's text.
    return Worker(operator.call, stderr=subprocess.DEVNULL)
