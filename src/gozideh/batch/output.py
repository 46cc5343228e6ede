"""Where the results go: a stream, or a file that a later run can go on with."""

import os
import sys
import time
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from gozideh.batch.job import Block
from gozideh.batch.source import Chunk
from gozideh.batch.state import State, load, refusal, save, state_paths
from gozideh.core.errors import GozidehError, GozidehWarning, InputError

_SAVE_SECONDS = 1


class Output:
    """Standard output, a pipe or a device. `state` counts what has been written."""

    def __init__(self, file: BinaryIO, state: State) -> None:
        self._file, self.state = file, state

    def write(self, chunk: Chunk, block: Block) -> None:
        rest = memoryview(block.data)
        while rest:  # The file has no buffer, so a write may stop short.
            rest = rest[self._file.write(rest) :]
        state = self.state
        self.state = replace(
            state,
            line=chunk.last,
            input_crc32=chunk.checksum,
            output_bytes=state.output_bytes + len(block.data),
            output_crc32=zlib.crc32(block.data, state.output_crc32),
            records=state.records + len(chunk.lines),
            errors=state.errors + len(block.errors),
            first_error=state.first_error or next(iter(block.errors), None),
        )

    def finish(self) -> None:
        self.state = replace(self.state, finished=True)

    def close(self) -> None:
        self._file.close()


class ResumableOutput(Output):
    """The saved state never runs ahead of the disk. What follows it in the file is written anew."""

    def __init__(self, path: Path, fresh: State, overwrite: bool) -> None:
        self._path, self._saved_at, self._written = path, -float("inf"), False
        with self._failures():
            super().__init__(path.open("a+b", buffering=0), fresh)
        try:
            with self._failures():
                self._lock()
                self._take_over(overwrite)
        except BaseException:
            self._file.close()
            raise

    def write(self, chunk: Chunk, block: Block) -> None:
        with self._failures():
            if not self._written:
                self._cut_tail(block)
            super().write(chunk, block)
            if time.monotonic() > self._saved_at + _SAVE_SECONDS:
                self._save()

    def finish(self) -> None:
        super().finish()
        with self._failures():
            self._file.truncate(self.state.output_bytes)
            self._save()

    def close(self) -> None:
        if self._written and not self.state.finished:
            with suppress(OSError):  # On a full disk, the last saved state still serves.
                self._file.truncate(self.state.output_bytes)
                self._save()
        super().close()

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"another batch is writing {self._path}") from None
            except OSError:
                pass  # Some network file systems have no locks.

    def _take_over(self, overwrite: bool) -> None:
        size = os.fstat(self._file.fileno()).st_size
        saved = None if overwrite else load(self._path)
        if overwrite or not size:
            self._file.truncate(0)
            save(self._path, self.state)
        elif saved is None:
            raise refusal(f"{self._path} exists, and has no {state_paths(self._path)[0].name}")
        else:
            self._check_job(saved)
            whole = size == saved.output_bytes if saved.finished else size >= saved.output_bytes
            if not whole or self._checksum(saved.output_bytes) != saved.output_crc32:
                raise self._not_ours()
            self.state = saved

    def _check_job(self, saved: State) -> None:
        fresh = self.state
        job = f"{self._path} holds {'a finished' if saved.finished else 'part of a'} job"
        if fresh.input_sha256 and saved.input_sha256 not in (None, fresh.input_sha256):
            raise refusal(f"{job}, but the input has changed")
        changes = [
            f"{name} was {then.get(name, 'not given')} and is {now.get(name, 'not given')}"
            for then, now in [(saved.options, fresh.options)]
            for name in then | now
            if then.get(name) != now.get(name)
        ]
        if changes:
            raise refusal(f"{job}, but the options have changed: {', '.join(changes)}")
        if saved.release != fresh.release:
            note = f"{job} begun by gozideh {saved.release}, whose summaries may differ"
            warnings.warn(note, GozidehWarning, stacklevel=1)

    def _checksum(self, size: int) -> int:
        checksum = 0
        self._file.seek(0)
        while size > 0 and (data := self._file.read(min(size, 1 << 20))):
            checksum, size = zlib.crc32(data, checksum), size - len(data)
        return checksum

    def _cut_tail(self, block: Block) -> None:
        # With nothing saved yet, only the bytes themselves can show that the file is this job's.
        if not self.state.output_bytes:
            self._file.seek(0)
            if not block.data.startswith(self._file.read(len(block.data) + 1)):
                raise self._not_ours()
        self._file.truncate(self.state.output_bytes)
        self._written = True

    def _save(self) -> None:
        os.fsync(self._file.fileno())
        save(self._path, self.state)
        self._saved_at = time.monotonic()

    def _not_ours(self) -> InputError:
        return refusal(f"{self._path} has changed since the batch wrote it")

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"{error.filename or self._path}: {str(error.strerror).lower()}"
            advice = "; when there is room, the command goes on from here" if self._written else ""
            raise GozidehError(cause + advice) from None


def open_output(name: str, fresh: State, overwrite: bool, inputs: list[os.stat_result]) -> Output:
    """The output of this name; "-" is standard output. It is never one of the inputs."""
    path = Path(name)
    # /dev/stdout leads to a regular file when the shell redirects it, but is no place for a state.
    device = os.path.abspath(name).startswith(("/dev/std", "/dev/fd/", "/proc/"))  # noqa: PTH100
    stream = name == "-" or device or path.is_fifo() or path.is_char_device()
    target = sys.stdout.fileno() if name == "-" else path
    for written in (target,) if stream else (path, *state_paths(path)):
        with suppress(OSError):
            if any(os.path.samestat(os.stat(written), read) for read in inputs):  # noqa: PTH116
                raise InputError("the output would overwrite an input: give it another name")
    if stream:
        return Output(open(target, "ab", buffering=0, closefd=name != "-"), fresh)
    return ResumableOutput(path, fresh, overwrite)
