"""The second step of a question: from a sentence that names something to the passage about it."""

import re

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.relevance.passages import Passages
from gozideh.numeric.arrays import Floats, Ints

_SOURCES, _TARGETS = 3, 3
_PASSED_ON = 0.6
"""The share of a sentence's chance that each passage that it names gains."""
_UNANSWERED, _FIRST = 15, 1
"""In logits: what the rest of the query is worth in that passage, and its first sentence."""
_NAME_TOKENS, _COMMONEST_NAME = 4, 7
_QUALIFIER = re.compile(r"[(,،]")


def follow_names(analysis: Analysis, passages: Passages, chances: Floats) -> Floats:
    """The chances, raised in each passage that one of the likeliest sentences names."""
    if len(passages.starts) == 1:
        return chances
    match, tokens, documents = analysis.match, analysis.tokens, analysis.documents
    names = [pair for pair in enumerate(_names(analysis, passages).tolist()) if any(pair[1])]
    sources = (-chances).argsort(kind="stable")[:_SOURCES].tolist()
    raised, ends = chances.copy(), [*passages.starts[1:].tolist(), len(analysis)]
    for source in sources:
        own = {0, *tokens.key[tokens.offsets[source] : tokens.offsets[source + 1]].tolist()}
        named = [passage for passage, name in names if own.issuperset(name)]
        # A name that many passages bear is the subject of the whole input.
        if len(named) > _TARGETS:
            continue
        home = analysis.document.item(source)
        for passage in named:
            span = slice(passages.starts.item(passage), ends[passage])
            title = documents[analysis.document.item(span.start)].title
            if passage != passages.of[source] and not (title and title == documents[home].title):
                rest = match.weights * ~(match.sentences[:, source] | match.titles[:, home])
                odds = np.exp(_UNANSWERED * (rest @ match.sentences[:, span]))
                odds[0] *= np.exp(_FIRST)
                raised[span] += _PASSED_ON * chances[source] * odds / odds.sum()
    total: float = raised.sum()
    return raised / total


def _names(analysis: Analysis, passages: Passages) -> Ints:
    """(passages, tokens): the terms of what each is about, padded with 0.

    That is a document's title, as far as any qualifier, or else the rare words that open it.
    """
    documents, titles = analysis.document.take(passages.starts), analysis.titles
    names = np.zeros((len(documents), _NAME_TOKENS), np.int64)
    steps = np.arange(_NAME_TOKENS)
    titled = (titles.sizes.take(documents) > 0) & (analysis.position.take(passages.starts) == 0)
    if not titled.all():
        tokens = analysis.tokens
        firsts = tokens.offsets.take(passages.starts)
        places = (firsts + ~tokens.content.take(firsts))[:, None] + steps
        inside = places < tokens.offsets.take(passages.starts + 1)[:, None]
        inside &= tokens.content.take(places, mode="clip")
        inside &= tokens.commonness.take(places, mode="clip") <= _COMMONEST_NAME
        names = tokens.key.take(places, mode="clip") * inside.cumprod(axis=1)
    if titled.any():
        ends = [len(_QUALIFIER.split(each.title or "", 1)[0]) for each in analysis.documents]
        terms = titles.terms * (titles.start < np.take(ends, titles.owner))
        places = titles.offsets.take(documents)[:, None] + steps
        inside = places < titles.offsets.take(documents + 1)[:, None]
        np.copyto(names, terms.take(places, mode="clip") * inside, where=titled[:, None])
    return names
