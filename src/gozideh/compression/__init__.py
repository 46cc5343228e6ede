"""Fitting documents to a program's context: an excerpt of each, for a query or in general."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from gozideh.analysis import Analysis, relevance
from gozideh.analysis.costs import budget_for
from gozideh.compression.layout import context_of, excerpt_of, labels_of, whole_pieces
from gozideh.compression.packing import Packing
from gozideh.core.budget import Budget, Length, Tokenizer
from gozideh.core.context import Context
from gozideh.core.document import Document, Texts, as_documents
from gozideh.methods.base import rank
from gozideh.methods.coverage import Coverage
from gozideh.methods.kernels.focus import fill_from, is_subject
from gozideh.methods.summarizer import Summarizer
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
    if budget.costs.sum() <= 2 * budget.capacity:
        for names in labellings:
            if _fits(whole := _whole(given, names, matched), analysis, budget):
                return whole
    for names in labellings:
        if (context := _packed(analysis, budget, names, matched)).excerpts:
            break
    return context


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


def _packed(
    analysis: Analysis, budget: Budget, labels: Sequence[str], matched: bool | None
) -> Context:
    packing = Packing(analysis, budget, labels)
    if matched:
        scores = relevance.chances(analysis)
        packing.take_best(scores)
        if is_subject(analysis, budget, scores):
            fill_from(_COVERAGE.general(analysis, budget), packing)
        packing.take_likely(scores, 0)
        packing.bring_antecedents()
    else:
        summary = _COVERAGE.general(analysis, budget)
        scores = summary.scores
        fill_from(summary, packing)
    if packing.chosen and not (matched and packing.misses_the_answer(scores)):
        packing.fill(rank(scores).tolist(), "there is room")
        if (context := packing.context(matched)).excerpts:
            return context
    # The best sentence does not fit whole.
    if len(analysis.match.hits):
        scores = scores * (analysis.match.counts > 0)
    packing = Packing(analysis, _stretched(budget), labels)
    if budget.elastic or not any(labels):
        packing.take_opening(int(rank(scores)[0]))
    return packing.context(matched)


def _stretched(budget: Budget) -> Budget:
    """The default budget holds the best sentence, however long."""
    return replace(budget, size=sys.maxsize, capacity=sys.maxsize) if budget.elastic else budget
