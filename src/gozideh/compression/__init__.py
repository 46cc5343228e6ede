"""Fitting documents to a program's context: an excerpt of each, for a query or in general."""

from collections.abc import Sequence
from dataclasses import replace

from gozideh.analysis import Analysis, relevance
from gozideh.analysis.costs import budget_for
from gozideh.compression.layout import Piece, context_of, excerpt_of, labels_of, whole_pieces
from gozideh.compression.packing import Packing
from gozideh.core.budget import Budget, Length, Tokenizer
from gozideh.core.context import Context, Excerpt
from gozideh.core.document import Document, Texts, as_documents
from gozideh.methods.base import rank
from gozideh.methods.coverage import Coverage
from gozideh.methods.kernels.focus import fill_from, is_subject
from gozideh.methods.quoting import cut, quote
from gozideh.methods.summarizer import Summarizer
from gozideh.numeric.arrays import Floats
from gozideh.text.outline import CONTENT

_COVERAGE = Coverage()


def compress(
    documents: Texts,
    query: str | None = None,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    language: str | None = None,
    labels: bool = True,
) -> Context:
    """Keep what bears on the query, or what matters most, for a program to read.

    The budget is given as for `summarize`, and is measured on `Context.text`, with its labels and
    gap marks. Text that fits is returned whole. A query that matches nothing gives no excerpts.
    With `labels`, each excerpt of several documents stands under its document's id.
    """
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    Summarizer(length, _COVERAGE, query, language)  # which checks the options
    given = as_documents(documents)
    analysis = Analysis(given, query, language, CONTENT)
    matched = None
    if analysis.has_query:
        analysis = analysis if analysis.match.found else analysis.searched()
        matched = analysis.match.found
    if matched is False or not len(analysis):
        return Context("", (), matched)
    budget = budget_for(length, analysis)
    # Labels give way to the text where there is no room for both.
    labellings = [labels_of(given)] * (labels and len(given) > 1) + [[""] * len(given)]
    for names in labellings if _may_fit(analysis, budget) else ():
        whole = _whole(given, names, matched)
        if _fits(whole, analysis, budget) or (ratio == 1 and not any(names)):
            return whole
    summary = None if matched else _COVERAGE.general(analysis, budget)
    scores = summary.scores if summary else relevance.chances(analysis)
    for names in labellings:
        packing = Packing(analysis, budget, names)
        if summary:
            fill_from(summary, packing)
        else:
            _answer(packing, scores)
        if packing.chosen and (summary or not packing.misses_the_answer(scores)):
            packing.top_up(rank(scores).tolist())
            if (context := packing.context(matched)).excerpts:
                return context
    if len(analysis.match.hits):
        scores = scores * (analysis.match.counts > 0)
    return context_of([_opening(int(rank(scores)[0]), analysis, budget)], labellings[-1], matched)


def _may_fit(analysis: Analysis, budget: Budget) -> bool:
    """A quick test, which spares counting the whole. Sentences may be written close up."""
    return int(budget.costs.sum()) - len(analysis) <= 2 * budget.size


def _whole(documents: Sequence[Document], labels: Sequence[str], matched: bool | None) -> Context:
    excerpts = [
        excerpt_of(document, index, whole_pieces(document))
        for index, document in enumerate(documents)
        if document.text.strip()
    ]
    return context_of(excerpts, labels, matched)


def _fits(whole: Context, analysis: Analysis, budget: Budget) -> bool:
    if budget.unit == "sentences":
        return len(analysis) <= budget.size
    return budget.measure_exactly(whole.text) <= budget.size


def _answer(packing: Packing, chances: Floats) -> None:
    analysis, budget = packing.analysis, packing.budget
    packing.take_best(chances)
    if is_subject(analysis, budget, chances):
        fill_from(_COVERAGE.general(analysis, budget), packing)
    packing.take_likely(chances, 0)
    packing.bring_antecedents()


def _opening(best: int, analysis: Analysis, budget: Budget) -> Excerpt:
    """As much of a sentence as fits with the mark of the cut. The default budget holds it all."""
    sentence, size = quote(analysis, best, 0), budget.size
    document, kept = analysis.documents[sentence.index], sentence
    while True:
        piece = Piece(kept.start, kept.end, kept.speaker, named=False, cut=kept.partial)
        excerpt = excerpt_of(document, sentence.index, [piece])
        excess = budget.measure_exactly(excerpt.text) - budget.size
        if excess <= 0 or budget.elastic:
            return excerpt
        size = size if kept is sentence else size - excess
        kept = cut(sentence, analysis.language(best), replace(budget, size=size))
