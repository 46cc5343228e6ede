"""JSON Lines, perhaps compressed, read once and in bounded memory."""

import bz2
import gzip
import hashlib
import io
import json
import lzma
import os
import re
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from gozideh.core import limits
from gozideh.core.document import DocumentId
from gozideh.core.errors import InputError

Line = tuple[int, bytes | InputError]
"""A line's number, and its bytes or the reason why it has none."""

_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_OBJECT = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')
_BLANK = re.compile(r"(?:\xef\xbb\xbf)?[ \t\n\x1a]*")
# A saved state ends at a chunk's end, so these two are part of its format.
_CHUNK_BYTES = 1 << 18
_CHUNK_LINES = 500


class LostLineError(InputError):
    """Stands for a line that no worker got through."""

    id: DocumentId | None = None


@dataclass(frozen=True, slots=True)
class Chunk:
    """Lines enough to be worth a trip to a worker. Where it ends depends on the input alone."""

    lines: list[Line]
    checksum: int
    """Of every line so far."""
    position: int
    """How much of the file has been read, for the progress bar."""

    @property
    def last(self) -> int:
        return self.lines[-1][0]


class Source:
    """An open input; "-" is standard input."""

    def __init__(self, path: str) -> None:
        self.name = "standard input" if path == "-" else path
        try:
            self._file = open(sys.stdin.fileno() if path == "-" else path, "rb")  # noqa: PTH123, SIM115
        except OSError as error:
            raise InputError(f"{path}: {str(error.strerror).lower()}") from None
        self._opened = ExitStack()
        self._opened.enter_context(self._file)
        self.status = os.fstat(self._file.fileno())
        self.size = self.status.st_size if stat.S_ISREG(self.status.st_mode) else None
        """None for a pipe, which can be read only once."""

    def close(self) -> None:
        self._opened.close()

    def digest(self) -> str | None:
        """What tells this file from any other, whatever its name and date."""
        if self.size is None:
            return None
        start = self._file.tell()
        digest = hashlib.file_digest(self._file, "sha256").hexdigest()
        self._file.seek(start)
        return digest

    def chunks(self) -> Iterator[Chunk]:
        """The lines that are not blank. A file of another kind is refused at once."""
        chunks = self._chunks()
        opening = list(islice(chunks, 2))
        lines = [line for chunk in opening for _, line in chunk.lines]
        if not lines:
            raise InputError(f"{self.name}: it is empty")
        if not any(isinstance(line, bytes) and _OBJECT.match(line) for line in lines):
            wanted = 'not JSON Lines: each line must be one object, such as {"id": 1, "text": "…"}'
            raise InputError(f"{self.name}: {wanted if isinstance(lines[0], bytes) else lines[0]}")
        return chain(opening, chunks)

    def _chunks(self) -> Iterator[Chunk]:
        lines: list[Line] = []
        size = checksum = 0
        for number, line in self._lines():
            lines.append((number, line))
            if isinstance(line, bytes):
                size += len(line)
                checksum = zlib.crc32(line, checksum)
            if size >= _CHUNK_BYTES or len(lines) == _CHUNK_LINES:
                self._check_unchanged()
                yield Chunk(lines, checksum, self._file.tell() if self.size else 0)
                lines, size = [], 0
        self._check_unchanged()
        if lines:
            yield Chunk(lines, checksum, self.size or 0)

    def _check_unchanged(self) -> None:
        """A file that is cut short would otherwise just seem to end."""
        now, then = os.fstat(self._file.fileno()), self.status
        if self.size is None or (now.st_size, now.st_mtime_ns) == (self.size, then.st_mtime_ns):
            return
        change = "was written to"
        if now.st_size != self.size:
            change = f"went from {self.size:,} to {now.st_size:,} bytes"
        raise InputError(
            f"{self.name}: the input changed during the run (it {change}): "
            "restore it to go on, or start again with --overwrite"
        )

    def _lines(self) -> Iterator[Line]:
        number, limit = 0, limits.UNPACKED_BYTES
        try:
            text, carrier = self._text()
            self._opened.enter_context(text)
            while line := text.readline(limit):
                number += 1
                if len(line) == limit and line[-1] != "\n":
                    while line and line[-1] != "\n":
                        line = text.readline(_CHUNK_BYTES)
                    yield number, InputError(f"over the limit of {limit // 10**6} MB: split it")
                elif not _BLANK.fullmatch(line):
                    yield number, line.encode(carrier)
        except (EOFError, zlib.error, lzma.LZMAError, OSError) as error:
            if getattr(error, "errno", None):  # the disk failed, which another run may get past
                raise InputError(f"{self.name}: {os.strerror(error.args[0]).lower()}") from None
            yield number + 1, InputError("the compressed file is damaged or cut short here")

    def _text(self) -> tuple[io.TextIOWrapper, str]:
        """The lines, and the codec that turns one into bytes for a worker to decode."""
        stream = self._file
        for magic, opener in _OPENERS.items():
            if self._file.peek(len(magic)).startswith(magic):
                stream = opener(self._file)
        encoding = json.detect_encoding(stream.peek(4))
        if encoding.startswith("utf-8"):
            # Latin-1 carries any bytes unchanged, so that a damaged line spoils only itself.
            return io.TextIOWrapper(stream, "latin-1"), "latin-1"
        return io.TextIOWrapper(stream, encoding, "replace"), "utf-8"
