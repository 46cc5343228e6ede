"""From text to summary: analyse, let a method choose, and quote what it chose."""

from bisect import bisect_right
from collections.abc import Sequence

from gozideh import methods
from gozideh.analysis import Analysis
from gozideh.analysis.costs import budget_for
from gozideh.core.budget import Budget, Length, Tokenizer
from gozideh.core.document import Texts, as_documents, ids_of
from gozideh.core.errors import UsageError
from gozideh.core.summary import Sentence, Summary
from gozideh.lang import by_code, detect
from gozideh.methods.base import Choice, Method, rank
from gozideh.text.sentences import split
from gozideh.text.tokens import CHUNK, PAUSES


def summarize(
    text: Texts,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    query: str | None = None,
    method: str | Method = methods.DEFAULT,
    language: str | None = None,
    explain: bool = False,
) -> Summary:
    """Choose the sentences that best stand for a text, a `Document`, or a list of either.

    Give at most one budget: `sentences`, `words`, `characters`, `ratio` (of the input's words),
    or `tokens` with a `tokenizer` that returns a text's tokens or their number. With none, the
    summary is a fifth of the input, at least one whole sentence and at most about 250 words.

    `query` steers the choice. `method` is a name or a configured object from `gozideh.methods`.
    `language` ("fa" or "en") overrides each document's script. `explain` fills each sentence's
    `reasons`. Text with no word gives an empty summary.
    """
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    chooser = methods.resolve(method)
    if not isinstance(query, str | None):
        raise UsageError(f"query must be a string, not {type(query).__name__}")
    return summarize_analysis(analyse(text, chooser, query, language), length, chooser, explain)


def analyse(text: Texts, method: Method, query: str | None, language: str | None) -> Analysis:
    """The first half of `summarize`."""
    documents = as_documents(text)
    if screen := getattr(method, "screen", None):
        screen(documents)
    return Analysis(documents, query, language)


def summarize_analysis(
    analysis: Analysis, length: Length, method: Method, explain: bool = False
) -> Summary:
    """The second half of `summarize`, for callers that try several methods on one text."""
    if not len(analysis):
        return Summary(())
    budget = budget_for(length, analysis)
    choice = method(analysis, budget)
    ids = ids_of(analysis.documents)

    def quote(index: int, cut: bool = False) -> Sentence:
        document, start, end = analysis.spans[index]
        start = choice.starts.get(index, start)
        text = analysis.documents[document].text[start:end]
        kept = _opening(text, budget) if cut else text
        reasons = tuple(choice.reasons(index).items()) if explain else ()
        score = round(float(choice.scores[index]), 6)
        end = start + len(kept)
        return Sentence(kept, ids[document], start, end, score, kept != text, reasons, document)

    chosen = [quote(index) for index in choice.sentences]
    if budget.unit == "tokens":
        chosen = _trim_to_tokens(chosen, budget)
    if budget.elastic or not chosen:
        best = _best(choice)
        if not chosen or (budget.costs[best] > budget.capacity and best not in choice.sentences):
            chosen = [quote(best, cut=not budget.elastic)]
    return Summary(tuple(chosen))


def split_sentences(text: Texts, *, language: str | None = None) -> list[Sentence]:
    """Every sentence of a text, a `Document`, or a list of either, with its offsets."""
    documents = as_documents(text)
    override = None if language is None else by_code(language)
    found = []
    for index, (document, name) in enumerate(zip(documents, ids_of(documents), strict=True)):
        for start, end, _ in split(document.text, override or detect(document.text)):
            found.append(Sentence(document.text[start:end], name, start, end, index=index))
    return found


def _best(choice: Choice) -> int:
    return int(rank(choice.scores)[0])


def _trim_to_tokens(chosen: Sequence[Sentence], budget: Budget) -> list[Sentence]:
    """A tokenizer may count joined sentences as more than the sum of their counts."""
    kept = list(chosen)
    while kept and budget.measure(Summary(tuple(kept)).text) > budget.size:
        kept.pop()
    return kept


def _opening(text: str, budget: Budget) -> str:
    """As much of a sentence as fits: to a clause if that keeps most of it, else to a word."""

    def fitting(ends: Sequence[int]) -> Sequence[int]:
        return ends[: bisect_right(ends, budget.size, key=lambda end: budget.measure(text[:end]))]

    # The opening must hold a word, not just a dash or a bullet.
    first_word = next((at for at, character in enumerate(text) if character.isalnum()), 0)
    ends = fitting([match.end() for match in CHUNK.finditer(text) if match.end() > first_word])
    ends = ends or fitting(range(1, len(text) + 1))
    if not ends:
        raise UsageError(f"not even one character fits in {budget.size} {budget.unit}")
    if ends[-1] == len(text):
        return text
    clauses = [end for end in ends if text[end - 1] in PAUSES and 2 * end > ends[-1]]
    return text[: (clauses or ends)[-1]].rstrip()
