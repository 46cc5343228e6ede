"""An output file that a later run can go on with."""

import os
import sys
import time
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from gozideh.batch.job import Block
from gozideh.batch.output import Output, Result, with_bytes, with_result, write_all
from gozideh.batch.state import State, load, refusal, save, state_paths
from gozideh.core.errors import GozidehError, GozidehWarning, InputError

_SAVE_SECONDS = 1


class ResumableOutput(Output):
    """The saved state never runs ahead of the disk. What follows it in the file is written anew."""

    def __init__(self, path: Path, fresh: State, overwrite: bool) -> None:
        self._path, self._saved_at, self._written = path, -float("inf"), False
        self._draft = state_paths(path).next_output
        with self._failures():
            super().__init__(path.open("a+b", buffering=0), fresh)
        try:
            with self._failures():
                self._lock()
                self._take_over(overwrite)
                self._size = os.fstat(self._file.fileno()).st_size
        except BaseException:
            self._file.close()
            raise

    def write(self, result: Result) -> None:
        with self._failures():
            if not self._written:
                self._cut_tail(result.block)
            super().write(result)
            if time.monotonic() > self._saved_at + _SAVE_SECONDS:
                self._save()

    def mend(self, results: Iterable[Result]) -> None:
        """Put new results in the place of those of `state.retries`.

        The new output is whole beside the old before the state says so, and is only then copied in.
        """
        old, done = self.state, 0
        new = replace(old, output_bytes=0, output_crc32=0, retries=())
        new = replace(new, errors=old.errors - sum(retry.errors for retry in old.retries))
        with self._failures():
            try:
                with self._draft.open("wb") as draft:
                    for result, retry in zip(results, old.retries, strict=True):
                        new = with_result(self._copy(done, retry.start, draft, new), result)
                        draft.write(result.block.data)
                        done = retry.end
                    new = self._copy(done, old.output_bytes, draft, new)
                    draft.flush()
                    os.fsync(draft.fileno())
                self._check_in_place()
            except BaseException:
                self._draft.unlink(missing_ok=True)
                raise
            save(self._path, new)
            self.state = new
            self._take_draft(new)

    def finish(self) -> None:
        with self._failures():
            super().finish()
            self._file.truncate(self.state.output_bytes)
            self._save()

    def close(self) -> None:
        if self._written and not self.state.finished:
            with suppress(OSError, GozidehError):  # Then the last saved state still serves.
                self._check_in_place(torn=True)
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
        saved = None if overwrite else load(self._path)
        self._take_draft(saved)
        size = os.fstat(self._file.fileno()).st_size
        if overwrite or not size:
            self._file.truncate(0)
            save(self._path, self.state)
        elif saved is None:
            raise refusal(f"{self._path} exists, and has no {state_paths(self._path).state.name}")
        else:
            self._check_job(saved)
            whole = size == saved.output_bytes if saved.finished else size >= saved.output_bytes
            if not whole or _checksum(self._file, saved.output_bytes) != saved.output_crc32:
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

    def _check_in_place(self, torn: bool = False) -> None:
        """With `torn`, part of a result may follow those that the state counts."""
        own = os.fstat(self._file.fileno())
        expected = self.state.output_bytes if self._written else self._size
        if not self._path.exists() or not os.path.samestat(own, self._path.stat()):
            raise GozidehError(
                f"{self._path}: the output was deleted, moved or replaced during the run"
            )
        if own.st_size < expected or (own.st_size > expected and not torn):
            raise refusal(f"{self._path}: another program changed the output during the run")

    def _copy(self, start: int, end: int, draft: BinaryIO, state: State) -> State:
        for data in _pieces(self._file, start, end):
            draft.write(data)
            state = with_bytes(state, data)
        return state

    def _take_draft(self, saved: State | None) -> None:
        """Copy in the output that `mend` prepared, if the saved state is already that one's."""
        with suppress(FileNotFoundError), self._draft.open("rb") as draft:
            size = os.fstat(draft.fileno()).st_size
            found = size, _checksum(draft, size)
            if saved and size and found == (saved.output_bytes, saved.output_crc32):
                self._file.truncate(0)
                for data in _pieces(draft, 0, size):
                    write_all(self._file, data)
                os.fsync(self._file.fileno())
                self._size = size
        self._draft.unlink(missing_ok=True)

    def _cut_tail(self, block: Block) -> None:
        self._check_in_place()
        # With nothing saved yet, only the bytes themselves can show that the file is this job's.
        # Another release may have written them, so the summaries need not be the same.
        if not self.state.output_bytes:
            opening = b"".join(block.data.partition(b'"summary"')[:2])
            self._file.seek(0)
            if not opening.startswith(self._file.read(len(opening))):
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


def _pieces(file: BinaryIO, start: int, end: int) -> Iterator[bytes]:
    file.seek(start)
    while start < end and (data := file.read(min(end - start, 1 << 20))):
        yield data
        start += len(data)


def _checksum(file: BinaryIO, size: int) -> int:
    checksum = 0
    for data in _pieces(file, 0, size):
        checksum = zlib.crc32(data, checksum)
    return checksum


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
