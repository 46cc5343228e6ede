"""A lexicon as arrays: sorted keys for its entries, and sparse links between them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from gozideh.analysis import Analysis
from gozideh.lang import Flag
from gozideh.lexicon.entries import LONGEST, TABLES, UNGRADED, Entries, extended, opening_keys
from gozideh.lexicon.terms import Phrases, Terms
from gozideh.numeric.arrays import Ints, find, ranges
from gozideh.numeric.matrices import Sparse, maxima, row_of

_SENSES = "senses"


class _Cells(NamedTuple):
    """Graded links, with some that are given twice."""

    rows: Ints
    columns: Ints
    grades: NDArray[np.float64]


class Lexicon:
    """Words, phrases and their links. It never changes; `gozideh.lexicon.load` makes one."""

    def __init__(self, name: str, keys: Ints, matrices: Mapping[str, Sparse]) -> None:
        self._name = name
        self._keys = keys
        """Sorted: every entry, and every opening of a phrase."""
        self._matrices = matrices
        """Entries by synsets; and for a table, its links between `synsets` and between `words`."""

    def __repr__(self) -> str:
        return f"Lexicon({self._name!r})"

    def __bool__(self) -> bool:
        return bool(self._matrices)

    @classmethod
    def of(cls, entries: Entries, name: str) -> Self:
        openings = cache(opening_keys)
        written = [word for word, _ in entries.senses]
        written += [word for _, first, second, _ in entries.pairs for word in (first, second)]
        keys = sorted({key for word in written for key in openings(word)})
        place = {key: index for index, key in enumerate(keys)}
        entry = {word: place[found[-1]] for word in written if (found := openings(word))}
        synsets: dict[Hashable, int] = {}
        cells: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
        for word, synset in entries.senses:
            if word in entry:
                cells[_SENSES].append((entry[word], synsets.setdefault(synset, len(synsets)), 1))
        for table, one, other in entries.links:
            if one in synsets and other in synsets:
                low, high = sorted((synsets[one], synsets[other]))
                cells[f"{table} synsets"].append((low, high, 1))
        for table, first, second, grade in entries.pairs:
            if first in entry and second in entry and grade > 0:
                cells[f"{table} words"].append((entry[first], entry[second], grade))
        matrices = {}
        for label, listed in cells.items():
            rows, columns, grades = map(np.array, zip(*listed, strict=True))
            height = len(synsets if label.endswith("synsets") else keys)
            width = len(keys if label.endswith("words") else synsets)
            matrices[label] = maxima(rows, columns, grades, (height, width))
        return cls(name, np.array(keys, np.int64), matrices)

    def save(self, path: Path) -> None:
        """For the shipped wordnets only: keys follow the language rules, and grades are lost."""
        arrays: dict[str, Any] = {"keys": self._keys}
        for label, matrix in self._matrices.items():
            arrays[label] = np.concatenate(
                [matrix.shape, np.diff(matrix.indptr), matrix.indices], dtype=np.int32
            )
        np.savez_compressed(path, **arrays)

    @classmethod
    def open(cls, path: Path) -> Self:
        with np.load(path) as stored:
            arrays = dict(stored)
        keys = arrays.pop("keys")
        matrices = {}
        for label, array in arrays.items():
            height, width = array[:2].tolist()
            starts = np.concatenate([[0], array[2 : 2 + height].cumsum()], dtype=np.int32)
            columns = array[2 + height :]
            matrices[label] = Sparse((np.ones(len(columns)), columns, starts), (height, width))
        return cls(path.stem, keys, matrices)

    def terms(
        self, analysis: Analysis, relations: Iterable[str], *, every_phrase: bool = False
    ) -> Terms:
        """Cut the lexicon down to an input, for these relations or any few of them.

        A phrase becomes one term if it is linked to something in the input, or if `every_phrase`.
        """
        entry_of_term = find(self._keys, analysis.vocabulary.keys)
        first, last, entry = self._phrases(analysis, entry_of_term)
        phrase_entries, phrase = np.unique(entry, return_inverse=True)
        entries = np.concatenate([entry_of_term, phrase_entries])
        links = self._links(entries, {TABLES[name] for name in relations})
        term = phrase + len(entry_of_term)
        if not every_phrase:
            linked = np.zeros(len(entries), np.bool_)
            for matrix in links.values():
                linked[matrix.indices] = True
            first, last, term = first[linked[term]], last[linked[term]], term[linked[term]]
        return Terms.of(analysis, Phrases(first, last, term), len(entries), links)

    def _phrases(self, analysis: Analysis, entry_of_term: Ints) -> tuple[Ints, Ints, Ints]:
        """The first token, last token and entry of each phrase in the text. They may overlap."""
        tokens = analysis.tokens
        token = (~tokens.having(Flag.AFFIX)).nonzero()[0]
        # A pause ends a phrase, as the end of a sentence does.
        ends = np.diff(tokens.owner[token], append=-1) != 0
        ends |= tokens.having(Flag.PAUSE)[token]
        first = last = (entry_of_term[analysis.vocabulary.label[token]] >= 0).nonzero()[0]
        key = tokens.key[token[first]]
        found = []
        for _ in range(LONGEST - 1):
            going = ~ends[last]
            first, last = first[going], last[going] + 1
            key = extended(key[going], tokens.key[token[last]])
            distinct, which = np.unique(key, return_inverse=True)
            entry = find(self._keys, distinct)[which]
            first, last, key, entry = (column[entry >= 0] for column in (first, last, key, entry))
            found.append(np.stack([token[first], token[last], entry]))
            if not len(first):
                break
        first, last, entry = np.concatenate(found, axis=1)
        return first, last, entry

    def _links(self, entries: Ints, tables: Iterable[str]) -> dict[str, Sparse]:
        """Each table's graded links between these entries, both ways. An entry of -1 has none."""
        known = (entries >= 0).nonzero()[0]
        members = self._rows(_SENSES, entries[known])
        links = {}
        for table in tables:
            found = []
            if members is not None:
                term, synset = known[row_of(members)], members.indices.astype(np.int64)
                if table == "synonym":
                    found.append(_meet(term, synset, term, synset))
                if (onward := self._rows(f"{table} synsets", synset)) is not None:
                    found.append(_meet(term[row_of(onward)], onward.indices, term, synset))
            if (onward := self._rows(f"{table} words", entries[known])) is not None:
                source = known[row_of(onward)]
                found.append(_meet(source, onward.indices, known, entries[known], onward.data))
            links[table] = _both_ways(found, len(entries))
        return links

    def _rows(self, label: str, rows: Ints) -> Sparse | None:
        return self._matrices[label][rows] if label in self._matrices else None


def _meet(
    sources: Ints,
    goals: NDArray[np.integer],
    targets: Ints,
    homes: Ints,
    grades: NDArray[np.float64] | None = None,
) -> _Cells:
    """Link each source to every target whose home is the source's goal."""
    order = homes.argsort()
    low, high = (homes[order].searchsorted(goals, side) for side in ("left", "right"))
    source, target = ranges(low, high)
    graded = np.full(len(source), UNGRADED) if grades is None else grades[source]
    return _Cells(sources[source], targets[order[target]], graded)


def _both_ways(found: Sequence[_Cells], size: int) -> Sparse:
    if not found:
        return Sparse((size, size))
    rows, columns, grades = map(np.concatenate, zip(*found, strict=True))
    apart = rows != columns
    rows, columns = rows[apart], columns[apart]
    both = np.concatenate([rows, columns]), np.concatenate([columns, rows])
    return maxima(*both, np.tile(grades[apart], 2), (size, size))
