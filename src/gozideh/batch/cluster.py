"""Workers on a dask.distributed cluster."""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

import gozideh
from gozideh.batch.job import Block, Job
from gozideh.batch.source import Line
from gozideh.core.errors import GozidehError, GozidehWarning, MissingExtraError, UsageError
from gozideh.core.worker import WorkerDiedError

_CONNECT_SECONDS = 5
_RECOUNT_SECONDS = 5


class Cluster:
    """The scheduler gives a dead worker's chunks to the others. Workers may join at any time."""

    def __init__(self, job: Job, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise MissingExtraError("--scheduler", "dask") from None
        dask: Any = distributed
        for name in ("distributed", "distributed.client"):  # They log failures as tracebacks.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address, self._killed = address, distributed.KilledWorker
        self._threads, self._counted = 0, -float("inf")
        try:
            keys = dask.Security().get_connection_args("client")["ssl_context"]
            if address.startswith(("tls:", "wss:")) and not keys:
                raise UsageError(f"{address} needs certificates: set distributed.comm.tls in Dask")
            self._client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except OSError as error:
            raise GozidehError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        with self._failures(), warnings.catch_warnings(action="ignore"):  # "large graph"
            # A task, unlike scattered data, is run again if the workers that hold it die.
            self._job = self._client.submit(
                _unpack, pickle.dumps(job), gozideh.__version__, pure=False
            )
        if not self.count():
            warnings.warn(f"waiting for a worker to join {address}", GozidehWarning, stacklevel=1)

    def submit(self, lines: Sequence[Line]) -> Callable[[], Block]:
        with self._failures(), warnings.catch_warnings(action="ignore"):
            # As bytes, the lines are not searched one by one for other tasks' keys.
            future = self._client.submit(_summarize, self._job, pickle.dumps(lines), pure=False)
        return partial(self._result, future)

    def count(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            with self._failures():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return self._threads

    def close(self) -> None:
        self._client.close()

    def _result(self, future: Any) -> Block:
        with self._failures():
            block: Block = future.result()
        return block

    @contextmanager
    def _failures(self) -> Iterator[None]:
        """A cluster fails with errors of every type, some of them its workers' own."""
        try:
            yield
        except (GozidehError, MemoryError):
            raise
        except self._killed:
            raise WorkerDiedError from None
        except (Exception, CancelledError) as error:
            raise GozidehError(
                f"the cluster at {self._address} failed ({type(error).__name__}: {error}): "
                "see that it is up and has gozideh installed, and run the command again to go on"
            ) from None


def _unpack(job: bytes, release: str) -> Job:
    if release != gozideh.__version__:
        raise GozidehError(
            f"a worker has gozideh {gozideh.__version__}, not {release}: install one release on all"
        )
    unpacked: Job = pickle.loads(job)
    return unpacked


def _summarize(job: Job, lines: bytes) -> Block:
    return job(pickle.loads(lines))
