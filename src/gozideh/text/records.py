"""The tokens of each run of word characters, as packed records. The work on a run is done once.

A shipped table has the usual words, by their hashes, and a bounded cache has the others. Records
depend on their run alone, so what either holds never changes a result.
"""

import struct
from collections.abc import Mapping
from functools import cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from gozideh.lang import Flag, Language
from gozideh.numeric.arrays import Ints
from gozideh.text.characters import Runs
from gozideh.text.folding import bare
from gozideh.text.words import key_of, word_fields

Records = NDArray[Any]

RECORD = np.dtype(
    [
        ("key", "<i8"),
        ("flags", np.min_scalar_type(max(Flag)).newbyteorder("<")),
        ("start", "u1"),
        ("end", "u1"),
        ("letters", "u1"),
        ("commonness", "i1"),
    ]
)
"""A token. Its start and its end are within its run."""

_pack = struct.Struct(f"<q{RECORD['flags'].char}BBBb").pack
_SIZE = RECORD.itemsize
_SLOT_BITS = 20
_CACHED_RUNS, _CACHED_LENGTH = 100_000, 60


def pack(run: str, language: Language) -> bytes:
    packed = b""
    for form, term, flags, start, end in word_fields(run, language):
        letters = sum(bare(form).encode()) % 256
        packed += _pack(key_of(term), flags, start, end, letters, language.commonness.get(term, 0))
    return packed


class _Cache(dict[str, bytes]):
    def __init__(self, language: Language) -> None:
        self._language = language

    def __missing__(self, run: str) -> bytes:
        packed = pack(run, self._language)
        if len(run) <= _CACHED_LENGTH:
            if len(self) >= _CACHED_RUNS:
                self.clear()
            self[run] = packed
        return packed


class WordTable:
    """A language's runs, and their records."""

    def __init__(self, language: Language) -> None:
        self._cache = _Cache(language)
        # Entry 0 matches no run. Entry i has the records from firsts[i] up to firsts[i + 1].
        hashes, firsts, records = np.zeros(1, np.uint64), np.zeros(2, np.int32), np.zeros(1, RECORD)
        if (path := language.folder / "records.bin").exists():
            with path.open("rb") as file:
                if np.load(file) == _checksum(language):
                    hashes, firsts, records = (np.load(file) for _ in range(3))
        self._hashes, self._records = hashes, records
        self._firsts, self._counts = firsts[:-1].astype(np.int64), np.diff(firsts).astype(np.int64)
        self._slots = np.zeros(1 << _SLOT_BITS, np.int32)
        self._slots[_slot(hashes[1:])] = np.arange(1, len(hashes))

    def __len__(self) -> int:
        return len(self._hashes) - 1

    def __call__(self, text: str, runs: Runs) -> tuple[Records, Ints]:
        """The records of all the runs, end to end, and the start of each one's run."""
        entries = self._slots.take(_slot(runs.hashes)).astype(np.int64)
        unlisted = self._hashes.take(entries) != runs.hashes
        missing = unlisted.nonzero()[0]
        spans = map(slice, runs.starts.take(missing).tolist(), runs.ends.take(missing).tolist())
        packed = [self._cache[text[span]] for span in spans]

        counts = self._counts.take(entries)
        counts[missing] = [len(records) // _SIZE for records in packed]
        run = np.arange(len(counts)).repeat(counts)
        rows = (self._firsts.take(entries) - counts.cumsum() + counts).take(run)
        rows += np.arange(len(run))
        records = self._records.take(rows, mode="clip")
        records.put(unlisted.take(run).nonzero()[0], np.frombuffer(b"".join(packed), RECORD))
        return records, runs.starts.take(run)


@cache
def word_table(language: Language) -> WordTable:
    return WordTable(language)


def write_table(runs: Mapping[int, str], language: Language) -> None:
    """Ship the records of these runs, given by hash, commonest first. A slot takes only one."""
    hashes = np.array(list(runs), np.uint64)
    hashes = hashes[np.sort(np.unique(_slot(hashes), return_index=True)[1])]
    packed = [b"", *(pack(runs[each], language) for each in hashes.tolist())]
    firsts = np.cumsum([0, *map(len, packed)]) // RECORD.itemsize
    with (language.folder / "records.bin").open("wb") as file:
        np.save(file, _checksum(language))
        np.save(file, np.append(np.uint64(0), hashes))
        np.save(file, firsts.astype(np.int32))
        np.save(file, np.frombuffer(b"".join(packed), RECORD))


def _slot(hashes: NDArray[np.uint64]) -> Ints:
    return (hashes >> 64 - _SLOT_BITS).view(np.int64)


def _checksum(language: Language) -> int:
    """Of the lists that records are made from. A table made from others is passed over."""
    return crc32(
        repr((list(Flag), sorted(language.flags.items()), language.lists["whole"])).encode()
    )
