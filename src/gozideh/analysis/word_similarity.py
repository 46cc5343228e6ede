"""Asymmetric word similarity: how well one word can stand in for another, learnt from contexts."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.analysis.contexts import Contexts, FuzzySets, memberships
from gozideh.core.document import Document, Texts, as_documents
from gozideh.core.errors import InputError, UsageError
from gozideh.core.parameters import check_whole
from gozideh.lang import by_code, detect
from gozideh.numeric.arrays import Ints, descending, find
from gozideh.numeric.matrices import row_sums, tally
from gozideh.text.tokens import form_and_term

_NO_CONTEXTS = Contexts(*np.empty((3, 0), np.int64))


class WordSimilarity:
    """MySum's word model. Documents can be added and removed at any time, from any thread."""

    def __init__(self, documents: Texts = (), *, language: str | None = None) -> None:
        self._language = None if language is None else by_code(language).code
        self._lock = threading.RLock()
        self._documents: Counter[bytes] = Counter()
        self._forms: dict[int, Counter[str]] = {}
        self._contexts = _NO_CONTEXTS
        self._changes: list[Contexts] = []
        self._sets: tuple[Ints, FuzzySets] | None = None
        self.add(documents)

    def __len__(self) -> int:
        """The number of documents."""
        return self._documents.total()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            self.contexts()
            return vars(self) | {"_lock": None, "_sets": None}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        vars(self).update(state, _lock=threading.RLock())

    def add(self, documents: Texts) -> None:
        self._count(as_documents(documents), 1)

    def remove(self, documents: Texts) -> None:
        """Take out documents that were added, as if they never had been."""
        self._count(as_documents(documents), -1)

    def word_similarity(self, word: str, given: str) -> float:
        """Pr(word | given), from 0 to 1: how well `word` fits the places where `given` stands."""
        for each in (word, given):
            self._key(each)
        return self.sentence_similarity(word, given)

    def sentence_similarity(self, sentence: str, given: str) -> float:
        """The mean of `word_similarity` over each word of `sentence` and each word of `given`."""
        keys, sets = self._fuzzy_sets()
        tokens = self._tokens([sentence, given])
        owner, key = tokens.owner[tokens.content], tokens.key[tokens.content]
        counts = tally(owner, find(keys, key), (2, len(keys)))
        pairs = np.bincount(owner, minlength=2).prod()
        return round(float(row_sums(sets.unify(counts[:1], counts[1:]))[0] / max(pairs, 1)), 12)

    def nearest(self, word: str, count: int = 10) -> list[tuple[str, float]]:
        """The other words that `word` can best stand in for, each with its `word_similarity`."""
        check_whole("count", count, 1)
        key = np.array([self._key(word)])
        with self._lock:
            keys, sets = self._fuzzy_sets()
            row = tally(np.zeros(1, np.int64), find(keys, key), (1, len(keys)))
            scores = sets.unify(row).toarray()[0] * (keys != key)
            best = descending(scores)[: min(count, np.count_nonzero(scores))]
            return [(self._form(int(keys[at])), round(float(scores[at]), 12)) for at in best]

    def contexts(self) -> Contexts:
        """The counts as they are now. Later changes leave them alone."""
        with self._lock:
            if self._changes:
                self._contexts = self._contexts.plus(*self._changes).summed()
                self._changes = []
            return self._contexts

    def _count(self, documents: Sequence[Document], sign: int) -> None:
        analysis = Analysis(documents, language=self._language)
        found = Contexts.of(analysis.tokens)
        forms = list(_forms(analysis))
        digests = Counter(
            hashlib.blake2b(document.text.encode(errors="replace"), digest_size=16).digest()
            for document in documents
        )
        with self._lock:
            if sign < 0 and any(self._documents[each] < digests[each] for each in digests):
                raise InputError("cannot remove a document that is not in the model")
            for digest, count in digests.items():
                self._documents[digest] += sign * count
            for key, form, count in forms:
                self._forms.setdefault(key, Counter())[form] += sign * count
            self._changes.append(found._replace(times=sign * found.times))
            self._sets = None

    def _fuzzy_sets(self) -> tuple[Ints, FuzzySets]:
        """The words' keys, and a row for each. Worked out on the first question after a change."""
        with self._lock:
            if self._sets is None:
                contexts = self.contexts()
                keys, rows = np.unique(contexts.word, return_inverse=True)
                self._sets = keys, FuzzySets.of(memberships(contexts.matrix(rows, len(keys))))
            return self._sets

    def _form(self, key: int) -> str:
        """The commonest way in which a term is written."""
        forms = self._forms[key]
        return min(forms, key=lambda form: (-forms[form], form))

    def _tokens(self, texts: Sequence[str]) -> Tokens:
        for text in texts:
            if not isinstance(text, str):
                raise InputError(f"expected text, not {type(text).__name__}")
        code = self._language
        return Tokens.of(texts, [by_code(code) if code else detect(text) for text in texts])

    def _key(self, word: str) -> int:
        """A stop word gets a key that no term has."""
        tokens = self._tokens([word])
        keys = tokens.key[tokens.content]
        if len(keys) > 1:
            raise UsageError(f"{word[:40]!r} is more than one word: try sentence_similarity")
        return int(keys[0]) if len(keys) else -1


def _forms(analysis: Analysis) -> Iterator[tuple[int, str, int]]:
    """Each term's key, a form of it, and how often that occurs."""
    tokens = analysis.tokens
    columns = (
        each[tokens.content].tolist()
        for each in (tokens.owner, tokens.start, tokens.end, tokens.key)
    )
    languages = [analysis.language(sentence) for sentence in range(len(analysis))]
    written = Counter(
        (analysis.texts[sentence][start:end], key, languages[sentence])
        for sentence, start, end, key in zip(*columns, strict=True)
    )
    for (text, key, language), count in written.items():
        yield key, form_and_term(text, key, language)[0], count
