"""Where the results go, and the count of what has gone there."""

import os
import zlib
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from gozideh.batch.job import Block
from gozideh.batch.source import Chunk
from gozideh.batch.state import Retry, State
from gozideh.core.errors import GozidehError


class Result(NamedTuple):
    chunk: Chunk
    block: Block
    lost: list[int]
    """The numbers of the lines that failed for want of memory, or ended their worker."""


class Output:
    """Standard output, a pipe or a device. `state` counts what has been written."""

    def __init__(self, file: BinaryIO, state: State) -> None:
        self._file, self.state = file, state
        self._had_a_name = os.fstat(file.fileno()).st_nlink > 0

    def write(self, result: Result) -> None:
        self._check_in_place()
        write_all(self._file, result.block.data)
        chunk, state = result.chunk, with_result(self.state, result)
        records = state.records + len(chunk.lines)
        self.state = replace(state, line=chunk.last, input_crc32=chunk.checksum, records=records)

    def finish(self) -> None:
        self._check_in_place()
        self.state = replace(self.state, finished=True)

    def close(self) -> None:
        self._file.close()

    def _check_in_place(self) -> None:
        if self._had_a_name and not os.fstat(self._file.fileno()).st_nlink:
            raise GozidehError("the output was deleted during the run: run the command again")


def write_all(file: BinaryIO, data: bytes) -> None:
    rest = memoryview(data)
    while rest:  # A file with no buffer may stop short.
        rest = rest[file.write(rest) :]


def with_bytes(state: State, data: bytes) -> State:
    size, checksum = state.output_bytes + len(data), zlib.crc32(data, state.output_crc32)
    return replace(state, output_bytes=size, output_crc32=checksum)


def with_result(state: State, result: Result) -> State:
    """The state once a result's bytes and errors are at the end of the output."""
    chunk, block, lost = result
    start, state = state.output_bytes, with_bytes(state, block.data)
    if lost:
        retry = Retry(chunk.last, start, state.output_bytes, len(block.errors), len(lost), lost[0])
        state = replace(state, retries=(*state.retries, retry))
    passing = tuple(f"line {number}:" for number in lost)
    lasting = next((error for error in block.errors if not error.startswith(passing)), None)
    errors = state.errors + len(block.errors)
    return replace(state, errors=errors, first_error=state.first_error or lasting)
