"""ROUGE (Lin 2004), counted as ROUGE-1.5.5 counts it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import Any, NamedTuple

from gozideh.api import split_sentences
from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError, UsageError
from gozideh.core.summary import Summary
from gozideh.evaluation.lcs import lcs_length, lcs_union
from gozideh.evaluation.tokens import Tokenize, full_tokens

MEASURES = ("rouge-1", "rouge-2", "rouge-l", "rouge-l-sentence", "rouge-su4")
_SKIP = 4


class Score(NamedTuple):
    """Each from 0 to 1."""

    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, hits: int, given: int, wanted: int) -> "Score":
        if not hits:
            return cls(0.0, 0.0, 0.0)
        return cls(hits / given, hits / wanted, 2 * hits / (given + wanted))


def rouge(
    summary: str | Summary,
    references: str | Summary | Iterable[str | Summary],
    *,
    stem: bool = False,
    measures: Iterable[str] = MEASURES,
) -> dict[str, Score]:
    """A summary's scores against one reference or several, whose matches are pooled.

    "rouge-l" is the summary-level measure, which takes each line as a sentence and splits a text
    of one line itself. "rouge-l-sentence" takes each text as one sequence. `stem` matches English
    words by Porter's stems and Persian ones by their lemmas.
    """
    names = (measures,) if isinstance(measures, str) else tuple(measures)
    for name in names:
        if name not in MEASURES:
            raise UsageError(f"unknown measure {name!r}: choose from {', '.join(MEASURES)}")
    many = isinstance(references, Iterable) and not isinstance(references, str | bytes | Mapping)
    given: Any = references if many else [references]
    tokenize = partial(full_tokens, stem=stem)
    candidate, *texts = (
        TokenizedText(lines_of(each), tokenize, _lines_or_sentences) for each in (summary, *given)
    )
    if not texts:
        raise InputError("ROUGE needs at least one reference")
    return {name: score(name, candidate, texts) for name in names}


def lines_of(summary: str | Summary) -> str:
    """A summary with one sentence a line; a string stays as it is."""
    if isinstance(summary, Summary):
        return "\n".join(" ".join(sentence.text.split()) for sentence in summary.sentences)
    if not isinstance(summary, str):
        raise InputError(f"ROUGE compares strings or summaries, not {type(summary).__name__}")
    return summary


def as_paragraphs(summary: str) -> str:
    """In a summary, unlike an article, the end of a line always ends a sentence."""
    return "\n\n".join(summary.splitlines())


def sentences_of(summary: str) -> list[str]:
    return [sentence.text for sentence in split_sentences(as_paragraphs(summary))]


def _lines_or_sentences(text: str) -> list[str]:
    """ROUGE-1.5.5 takes each line as a sentence, whatever it holds."""
    lines = text.strip().splitlines()
    return lines if len(lines) > 1 else sentences_of(text)


class TokenizedText:
    """A summary or a reference, which keeps its counts from one comparison to the next."""

    def __init__(
        self, text: str, tokenize: Tokenize, split: Callable[[str], list[str]] = sentences_of
    ) -> None:
        self._text, self._tokenize, self._split = text, tokenize, split
        self.words = tokenize(text)
        self._counts: dict[str, Counter[Hashable]] = {}
        self._sentences: list[list[str]] = []

    def sentences(self) -> list[list[str]]:
        if not self._sentences:
            self._sentences = list(map(self._tokenize, self._split(self._text)))
        return self._sentences

    def counts(self, measure: str) -> Counter[Hashable]:
        if measure not in self._counts:
            self._counts[measure] = Counter(_grams(measure, self.words))
        return self._counts[measure]


def score(measure: str, summary: TokenizedText, references: Sequence[TokenizedText]) -> Score:
    """One measure, with the matches pooled over the references."""
    if measure.startswith("rouge-l"):
        sizes = [len(text.words) for text in (summary, *references)]
        if max(sizes) > limits.ROUGE_L_WORDS:
            raise LimitError(
                f"a text is over ROUGE-L's limit of {limits.ROUGE_L_WORDS:,} words: "
                'score it in parts, or with measures=["rouge-1", "rouge-2"]'
            )
        hits = sum(_lcs_matches(measure, summary, reference) for reference in references)
    else:
        own, *others = counts = [text.counts(measure) for text in (summary, *references)]
        sizes = [count.total() for count in counts]
        hits = sum(overlap(own, other) for other in others)
    return Score.of(hits, sizes[0] * len(references), sum(sizes[1:]))


def overlap(first: Mapping[Any, int], second: Mapping[Any, int]) -> int:
    """The size of the intersection of two multisets."""
    counts = zip(first.values(), map(second.get, first), strict=True)
    return sum([own if own < other else other for own, other in counts if other])


def _lcs_matches(measure: str, summary: TokenizedText, reference: TokenizedText) -> int:
    if measure == "rouge-l-sentence":
        return lcs_length(reference.words, summary.words)
    unions = (lcs_union(sentence, summary.sentences()) for sentence in reference.sentences())
    return overlap(Counter(chain.from_iterable(unions)), summary.counts("rouge-1"))


def _grams(measure: str, words: Sequence[str]) -> Iterable[Hashable]:
    if measure == "rouge-1":
        return words
    if measure == "rouge-2":
        return pairwise(words)
    # ROUGE-1.5.5 leaves out the last word's unigram, which would give a lone word nothing to match.
    pairs = (zip(words, words[gap + 1 :], strict=False) for gap in range(_SKIP + 1))
    return chain(words[:-1] or words, *pairs)
