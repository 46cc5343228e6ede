"""The only pass over the text: documents become the integer arrays that every method shares."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate, chain

import numpy as np

from gozideh.analysis.query import Match
from gozideh.core.document import BlockKind, Document, check_count
from gozideh.lang import Language, by_code, detect
from gozideh.numeric.arrays import Groups, Ints, find, group
from gozideh.text.outline import CONTENT, PROSE, Place, outline
from gozideh.text.spelling import spelling
from gozideh.text.tokens import Tokenized, Tokens, tokenize
from gozideh.text.words import Word

__all__ = ["Analysis", "Tokens"]


class Analysis:
    """The sentences in some `kinds` of block, numbered through all the documents in order.

    Unless it says otherwise, an array or a list has an item for each sentence.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        query: str | None = None,
        language: str | None = None,
        kinds: Collection[BlockKind] = PROSE,
    ) -> None:
        self.documents = documents
        self._language, self._query = language, query or ""
        self.languages = [self.language_of(document.text) for document in documents]
        """Each document's language."""
        self.texts: list[str] = []
        self.starts: list[int] = []
        """Where each sentence starts in its document."""
        self.places: list[Place] = []
        paragraphs: list[int] = []
        languages: list[Language] = []
        sizes = []
        self._narrowed = False
        for document, own in zip(documents, self.languages, strict=True):
            whole = outline(document, own)
            spans, places = whole.of_kinds(kinds)
            self._narrowed |= len(spans) < len(whole.spans)
            text, first = document.text, paragraphs[-1] + 1 if paragraphs else 0
            self.texts += [text[start:end] for start, end, _ in spans]
            self.starts += [start for start, _, _ in spans]
            paragraphs += [first + paragraph for _, _, paragraph in spans]
            self.places += places
            languages += [own] * len(spans)
            sizes.append(len(spans))
            check_count(len(paragraphs))
        tokens, lengths = (self._with_query if self.has_query else tokenize)(self.texts, languages)
        self.tokens = tokens.with_one_each()
        """The tokens of the sentences, of which each has at least one."""
        self.length: Ints = lengths
        """Each sentence's words, counted as stretches between white space."""
        self.paragraph: Ints = np.array(paragraphs, np.int64)
        """Each sentence's paragraph. The numbers rise through the input, with gaps."""
        self._number(sizes)

    def _with_query(self, texts: Sequence[str], languages: Sequence[Language]) -> Tokenized:
        """A query needs the titles too, and one pass over all costs less than three."""
        titles = [document.title or "" for document in self.documents]
        tokens, lengths = tokenize(
            [*texts, *titles, self._query],
            [*languages, *self.languages, self.language_of(self._query)],
        )
        count, last = len(texts), len(texts) + len(titles)
        vars(self).update(titles=tokens.between(count, last), query=tokens.between(last, last + 1))
        return Tokenized(tokens.between(0, count), lengths[:count])

    def _number(self, sizes: list[int]) -> None:
        self.firsts = [0, *accumulate(sizes)]
        """Document i has the sentences from `firsts[i]` up to `firsts[i + 1]`."""
        self.document_sizes: Ints = np.array(sizes, np.int64)
        """(documents,): how many sentences each has; some may have none."""
        self.document: Ints = np.arange(len(sizes)).repeat(self.document_sizes)
        """Each sentence's document."""

    def __len__(self) -> int:
        return len(self.texts)

    def subset(self, indices: Sequence[int]) -> "Analysis":
        """The analysis of some of the documents, without reading their text again."""
        part = object.__new__(Analysis)
        part.documents = [self.documents[index] for index in indices]
        part._language, part._query, part._narrowed = self._language, self._query, self._narrowed
        part.languages = [self.languages[index] for index in indices]
        if self.has_query:
            titles = self.titles.among(np.array(indices, np.int64))
            vars(part).update(titles=titles, query=self.query)
        spans = [slice(*self.firsts[index : index + 2]) for index in indices]
        part._number([span.stop - span.start for span in spans])
        if isinstance(indices, range) and indices.step == 1 and spans:
            span = slice(spans[0].start, spans[-1].stop)
            part.texts, part.starts = self.texts[span], self.starts[span]
            part.places, part.tokens = self.places[span], self.tokens.between(span.start, span.stop)
            part.length, part.paragraph = self.length[span], self.paragraph[span]
        else:
            kept = list(chain.from_iterable(range(span.start, span.stop) for span in spans))
            rows = np.array(kept, np.int64)
            part.texts, part.starts = [self.texts[i] for i in kept], [self.starts[i] for i in kept]
            part.places, part.tokens = [self.places[i] for i in kept], self.tokens.among(rows)
            part.length, part.paragraph = self.length[rows], self.paragraph[rows]
        return part

    def widened(self, kinds: Collection[BlockKind] = CONTENT) -> "Analysis":
        """The same documents with their code, rows and notes too."""
        if not self._narrowed:
            return self
        return Analysis(self.documents, self._query, self._language, kinds)

    def searched(self) -> "Analysis":
        """Widened as far as the query needs: to captions and references if nothing else has it."""
        for kinds in CONTENT, {*CONTENT, "caption", "reference"}:
            if (wider := self.widened(kinds)).match.found:
                return wider
        return self

    @property
    def has_query(self) -> bool:
        return bool(self._query.strip())

    def language_of(self, text: str) -> Language:
        return detect(text) if self._language is None else by_code(self._language)

    @property
    def total_words(self) -> int:
        return int(np.add.reduce(self.length))

    @cached_property
    def position(self) -> Ints:
        """Each sentence's place in its document, from 0."""
        places = np.arange(len(self))
        if len(self.documents) > 1:
            places -= np.repeat(self.firsts[:-1], self.document_sizes)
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

    @cached_property
    def match(self) -> Match:
        """Where the query's terms are."""
        return Match(self, self._query)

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
        return self.texts[sentence]

    def language(self, sentence: int) -> Language:
        return self.languages[self.document.item(sentence)]

    def words(self, sentence: int) -> list[Word]:
        """A sentence's tokens as strings, for an explanation."""
        return self.tokens.words(sentence, self.texts[sentence], self.language(sentence))

    def spelling(self, sentence: int) -> tuple[str, ...]:
        """Equal for two sentences of which one repeats the other."""
        return spelling(self.texts[sentence])
