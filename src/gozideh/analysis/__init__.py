"""The only pass over the text: documents become the integer arrays that every method shares."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np

from gozideh.core.document import Document
from gozideh.lang import Flag, Language, by_code, detect
from gozideh.numeric.arrays import Bools, Groups, Ints, find, group
from gozideh.text.sentences import split
from gozideh.text.tokens import spelling
from gozideh.text.words import RECORD, Word, records, words

_STOP = Flag.STOP.value


class Tokens:
    """The tokens of several texts, end to end. Stop words are flagged, not deleted."""

    def __init__(self, packed: Sequence[bytes]) -> None:
        table = np.frombuffer(b"".join(packed), RECORD)
        self.offsets: Ints = np.array([0, *accumulate(map(len, packed))]) // RECORD.itemsize
        """Text i has the tokens from `offsets[i]` up to `offsets[i + 1]`."""
        self.sizes: Ints = self.offsets[1:] - self.offsets[:-1]
        """How many tokens each text has."""
        self.key: Ints = table["key"]
        """Each token's term, as an integer that is the same in every process."""
        self.flags: Ints = table["flags"]
        """Bits of `Flag`."""
        self.commonness: Ints = table["commonness"]
        """How usual the term is in news, from 0 to 15."""
        self.letters: Ints = table["letters"]
        """A sum over the token's letters: repeats have equal totals, however they are spaced."""

    @classmethod
    def of(cls, texts: Sequence[str], languages: Sequence[Language]) -> "Tokens":
        return cls(
            [
                b"".join(map(records(language).__getitem__, text.split()))
                for text, language in zip(texts, languages, strict=True)
            ]
        )

    def __len__(self) -> int:
        return len(self.key)

    @cached_property
    def owner(self) -> Ints:
        """The text that each token is in."""
        return np.arange(len(self.sizes)).repeat(self.sizes)

    def having(self, flags: int) -> Bools:
        """Which tokens have any of these flags."""
        flagged: Bools = self.flags & int(flags) != 0
        return flagged

    @cached_property
    def content(self) -> Bools:
        """Which tokens are not stop words."""
        content: Bools = self.flags & _STOP == 0
        return content


class Analysis:
    """Sentences are numbered through all the documents, in input order; each has a token."""

    def __init__(
        self, documents: Sequence[Document], query: str | None = None, language: str | None = None
    ) -> None:
        self.documents = documents
        self._override = None if language is None else by_code(language)
        self._query = query or ""
        self.languages = [self.language_of(document.text) for document in documents]
        """Each document's language."""
        spans: list[tuple[int, int, int]] = []
        counts: list[int] = []
        paragraphs: list[int] = []
        lengths: list[int] = []
        packed: list[bytes] = []
        for index, document in enumerate(documents):
            text, record = document.text, records(self.languages[index]).__getitem__
            found = split(text, self.languages[index])
            first = paragraphs[-1] + 1 if paragraphs else 0
            for start, end, paragraph in found:
                chunks = text[start:end].split()
                lengths.append(len(chunks))
                packed.append(b"".join(map(record, chunks)))
                paragraphs.append(first + paragraph)
                spans.append((index, start, end))
            counts.append(len(found))
        self.spans = spans
        """Each sentence's document, start and end."""
        self._packed = packed
        self.tokens = Tokens(packed)
        """The tokens of the sentences: `tokens.owner` is each one's sentence."""
        self.length: Ints = np.array(lengths, np.int64)
        """Each sentence's words, counted as runs between white space."""
        self.paragraph: Ints = np.array(paragraphs, np.int64)
        """Each sentence's paragraph. The numbers rise through the input, with gaps."""
        self.document_sizes: Ints = np.array(counts, np.int64)
        """How many sentences each document has; some may have none."""
        self.document: Ints = np.arange(len(counts)).repeat(self.document_sizes)
        """Each sentence's document."""

    def __len__(self) -> int:
        return len(self.spans)

    def subset(self, indices: Sequence[int]) -> "Analysis":
        """The analysis of some of the documents, without reading their text again."""
        part = object.__new__(Analysis)
        part.documents = [self.documents[index] for index in indices]
        part._override, part._query = self._override, self._query
        part.languages = [self.languages[index] for index in indices]
        part.document_sizes = self.document_sizes.take(indices)
        part.document = np.arange(len(indices)).repeat(part.document_sizes)
        shift = self.document.searchsorted(indices, "right") - part.document_sizes.cumsum()
        sentences = np.arange(len(part.document)) + shift[part.document]
        part.length, part.paragraph = self.length[sentences], self.paragraph[sentences]
        spans = map(self.spans.__getitem__, sentences.tolist())
        part.spans = [
            (document, start, end)
            for document, (_, start, end) in zip(part.document.tolist(), spans, strict=True)
        ]
        part._packed = [self._packed[sentence] for sentence in sentences.tolist()]
        part.tokens = Tokens(part._packed)
        return part

    @property
    def has_query(self) -> bool:
        return bool(self._query)

    def language_of(self, text: str) -> Language:
        return self._override or detect(text)

    @cached_property
    def total_words(self) -> int:
        return int(np.add.reduce(self.length))

    @cached_property
    def position(self) -> Ints:
        """Each sentence's place in its document, from 0."""
        if len(self.documents) == 1:
            return np.arange(len(self))
        firsts = self.document_sizes.cumsum() - self.document_sizes
        places: Ints = np.arange(len(self)) - firsts[self.document]
        return places

    @cached_property
    def titles(self) -> Tokens:
        """One text for each document."""
        return Tokens.of([document.title or "" for document in self.documents], self.languages)

    @cached_property
    def keywords(self) -> Tokens:
        """One text for each keyword of any document."""
        return self.tokenize([word for document in self.documents for word in document.keywords])

    @cached_property
    def query(self) -> Tokens:
        """One text, with no tokens if there is no query."""
        return self.tokenize([self._query])

    def tokenize(self, texts: Sequence[str]) -> Tokens:
        """Other texts, such as cue phrases, as tokens that match the documents' own."""
        return Tokens.of(texts, [self.language_of(text) for text in texts])

    @cached_property
    def vocabulary(self) -> Groups:
        """The distinct terms: `vocabulary.label` numbers each token's term from 0."""
        return group(self.tokens.key)

    def term_numbers(self, keys: Ints) -> Ints:
        """The number of each key's term in the vocabulary, or -1 if no sentence has it."""
        return find(self.vocabulary.keys, keys)

    def text(self, sentence: int) -> str:
        document, start, end = self.spans[sentence]
        return self.documents[document].text[start:end]

    def language(self, sentence: int) -> Language:
        return self.languages[self.spans[sentence][0]]

    def words(self, sentence: int) -> list[Word]:
        """A sentence's tokens as strings, for a tagger or an explanation."""
        return words(self.text(sentence), self.language(sentence))

    def count_tokens(self, part: str, sentence: int) -> int:
        """How many tokens a part of a sentence has."""
        packed = map(records(self.language(sentence)).__getitem__, part.split())
        return sum(map(len, packed)) // RECORD.itemsize

    def spelling(self, sentence: int) -> tuple[str, ...]:
        """Equal for two sentences of which one repeats the other."""
        return spelling(self.text(sentence), self.language(sentence))
