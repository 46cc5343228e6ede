"""A batch from start to end, or from where it stopped."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from gozideh.batch.job import Block, Job
from gozideh.batch.output import Output
from gozideh.batch.pool import Pool, Workers
from gozideh.batch.rescue import result_of
from gozideh.batch.resumable import ResumableOutput
from gozideh.batch.source import Chunk
from gozideh.batch.state import State, refusal

_CHUNKS_PER_WORKER = 4
"""In flight at once: enough that one slow chunk idles no worker, and all the memory a run takes."""


def workers_for(job: Job, jobs: int, scheduler: str | None) -> Workers:
    if scheduler:
        from gozideh.batch.cluster import Cluster

        return Cluster(job, scheduler)
    return Pool(job, jobs)


def catch_up(chunks: Iterator[Chunk], output: Output, workers: Workers) -> None:
    """Pass over the chunks that an earlier run wrote, and do again those with lost lines."""
    # One at a time, each has all the memory that there is.
    again = _retried(chunks, output.state)
    results = (result_of(chunk, workers.submit(chunk.lines), workers) for chunk in again)
    if output.state.retries and isinstance(output, ResumableOutput):
        output.mend(results)
    else:
        deque(again, maxlen=0)


def run(
    chunks: Iterator[Chunk],
    output: Output,
    workers: Workers,
    report: Callable[[Chunk], None] | None,
) -> None:
    """Summarise the chunks and write them in order. `report` hears of each that is written."""
    pending: deque[tuple[Chunk, Callable[[], Block]]] = deque()
    while True:
        room = _CHUNKS_PER_WORKER * max(workers.count(), 1) - len(pending)
        pending += ((new, workers.submit(new.lines)) for new in islice(chunks, max(room, 0)))
        if not pending:
            break
        result = result_of(*pending.popleft(), workers)
        output.write(result)
        if report:
            report(result.chunk)
    output.finish()


def _retried(chunks: Iterator[Chunk], state: State) -> Iterator[Chunk]:
    """Reads as far as the state has come, and refuses an input that is not the same that far."""
    if not state.line:
        return
    wanted = {retry.line for retry in state.retries}
    for chunk in chunks:
        if chunk.last in wanted:
            wanted.remove(chunk.last)
            yield chunk
        if chunk.last >= state.line:
            same = (chunk.last, chunk.checksum) == (state.line, state.input_crc32)
            if same and not wanted and not (state.finished and next(chunks, None)):
                return
            break
    raise refusal("the input has changed since the output was written")
