"""A batch from start to end, or from where it stopped."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, islice

from gozideh.batch.job import Block, Job
from gozideh.batch.output import Output
from gozideh.batch.pool import Alone, Pool, Workers
from gozideh.batch.source import Chunk
from gozideh.batch.state import State, refusal

_CHUNKS_PER_WORKER = 4
"""In flight at once: enough that one slow chunk idles no worker, and all the memory a run takes."""


def remaining(chunks: Iterator[Chunk], state: State) -> Iterator[Chunk]:
    """The chunks whose results are not yet in the output."""
    if state.line:
        last = next((chunk for chunk in chunks if chunk.last >= state.line), None)
        same = last and (last.last, last.checksum) == (state.line, state.input_crc32)
        if not same or (state.finished and next(chunks, None)):
            raise refusal("the input has changed since the output was written")
    return chunks


def run(
    chunks: Iterator[Chunk],
    output: Output,
    job: Job,
    jobs: int,
    scheduler: str | None,
    report: Callable[[Chunk], None] | None,
) -> None:
    """Summarise the chunks and write them in order. `report` hears of each that is written."""
    opening = list(islice(chunks, 2))
    workers: Workers
    if scheduler:
        from gozideh.batch.cluster import Cluster

        workers = Cluster(job, scheduler)
    else:
        workers = Pool(job, jobs) if jobs > 1 and len(opening) > 1 else Alone(job)
    chunks = chain(opening, chunks)
    pending: deque[tuple[Chunk, Callable[[], Block]]] = deque()
    with closing(workers):
        while True:
            room = _CHUNKS_PER_WORKER * max(workers.count(), 1) - len(pending)
            pending += ((new, workers.submit(new.lines)) for new in islice(chunks, max(room, 0)))
            if not pending:
                break
            chunk, result = pending.popleft()
            output.write(chunk, result())
            if report:
                report(chunk)
    output.finish()
