"""What becomes of a chunk that killed its worker, or for which there was not enough memory."""

from collections.abc import Callable
from contextlib import suppress

from gozideh.batch.job import Block
from gozideh.batch.output import Result
from gozideh.batch.pool import Workers
from gozideh.batch.source import Chunk, Line, LostLineError
from gozideh.core.errors import GozidehError
from gozideh.core.worker import WorkerDiedError
from gozideh.readers.json import parse_json
from gozideh.readers.tasks import id_of

_FATAL = (MemoryError, WorkerDiedError)


def result_of(chunk: Chunk, wait: Callable[[], Block], workers: Workers) -> Result:
    """Wait for a chunk. If it fails, each line is tried alone, and is lost if it fails again."""
    with suppress(*_FATAL):
        return Result(chunk, wait(), [])
    kept, blocks, lost = [], [], []
    for line in chunk.lines:
        try:
            blocks.append(workers.submit([line])())
        except _FATAL as error:
            line = _lost(line, error)
            blocks.append(_error_record(line, workers))
            lost.append(line[0])
        kept.append(line)
    # Together, lines show their encoding better, and compress as they would have in the first try.
    with suppress(*_FATAL):
        return Result(chunk, workers.submit(kept)(), lost)
    data, errors = b"".join(b.data for b in blocks), [e for b in blocks for e in b.errors]
    return Result(chunk, Block(data, errors), lost)


def _lost(line: Line, error: BaseException) -> Line:
    number, data = line
    short = isinstance(error, MemoryError)
    lost = LostLineError(
        "not enough memory" if short else "it ended its worker, perhaps for lack of memory"
    )
    if isinstance(data, bytes):
        with suppress(GozidehError, MemoryError):
            lost.id = id_of(parse_json(data.decode("utf-8-sig", "replace")))
    return number, lost


def _error_record(line: Line, workers: Workers) -> Block:
    try:
        return workers.submit([line])()
    except _FATAL:
        raise GozidehError(
            f"workers die near line {line[0]} even with nothing to do, perhaps for lack of memory: "
            "run the command again, with fewer --jobs, to go on"
        ) from None
