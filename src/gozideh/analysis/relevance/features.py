"""What the relevance model knows of each sentence. Nothing here names a word or a language."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from gozideh.analysis import Analysis
from gozideh.analysis.questions import kinds_of
from gozideh.analysis.relevance.passages import Passages
from gozideh.lang import Flag
from gozideh.numeric.arrays import Floats32

_VIEWS = "sentence", "with title", "with previous", "with next", "passage", "title", "repeated"
_SHARES = [
    f"{view}, by {unit}, weighed {weighing}"
    for view, unit, weighing in product(
        _VIEWS, ("terms", "letters"), ("in the language", "in the input", "alike")
    )
]
SHARES = (*_SHARES, *(f"{name}, against the best" for name in _SHARES))
"""The names of the first features."""
_NUMBER, _CAPITAL, _TIME = Flag.NUMBER.value, Flag.CAPITAL.value, Flag.TIME.value
_RARE, _REACH, _MOST_TOKENS = 4, 4, 64

Features = dict[str, ArrayLike]


def features(analysis: Analysis, passages: Passages) -> tuple[list[str], Floats32]:
    """Their names, and (features, sentences). The query must have a term."""
    shares = _shares(analysis, passages)
    relative = shares / (shares.max(axis=1, keepdims=True) + 0.05)
    others = _places(analysis, passages) | _wording(analysis) | _news(analysis)
    names = [*SHARES, *others]
    return names, np.concatenate((shares, relative, np.array(list(others.values()), np.float32)))


def _shares(analysis: Analysis, passages: Passages) -> Floats32:
    """How much of the query's weight is in each sentence, and around it."""
    own, title = _held(analysis)
    match, count = analysis.match, len(analysis)
    weights = np.ones((2, 3, len(match.keys)), np.float32)
    weights[:, 0] = match.weights
    weights[:, 1] = match.weights * np.log((count + 1) / (own.sum(axis=2) + 0.5))
    weights /= weights.sum(axis=2, keepdims=True)

    titled = np.maximum(own, title)
    shares = np.empty((len(_VIEWS), 2, 3, count), np.float32)
    shares[0], shares[1:4], shares[5] = weights @ own, weights @ titled, weights @ title
    pairs = weights @ np.maximum(titled[..., 1:], titled[..., :-1])
    joined = analysis.document[1:] == analysis.document[:-1]
    np.copyto(shares[2, ..., 1:], pairs, where=joined)
    np.copyto(shares[3, ..., :-1], pairs, where=joined)
    starts = passages.starts
    shares[4] = (weights @ np.maximum.reduceat(titled, starts, axis=2)).take(passages.of, axis=2)
    # BM25's saturating count, over the passage's sentences and its title.
    counts = np.add.reduceat(own, starts, axis=2) + 2 * title.take(starts, axis=2)
    words = np.add.reduceat(analysis.length, starts)
    counts /= counts + (0.3 + words * (0.9 * len(words) / words.sum()))
    shares[6] = (weights @ counts).take(passages.of, axis=2)
    return shares.reshape(-1, count)


def _held(analysis: Analysis) -> tuple[Floats32, Floats32]:
    """Whether each sentence has each term, and whether its title or heading does.

    Both are (by terms or by letters, terms, sentences).
    """
    match, count = analysis.match, len(analysis)
    alike = match.likeness
    held = np.empty((2, *alike.shape), np.float32)
    held[0, :, :count], held[0, :, count:] = match.sentences, match.titles
    np.maximum(held[0], alike * alike * alike, out=held[1])
    own, title = held[..., :count], held[..., count:].take(analysis.document, axis=2)
    if match.headings is not None:
        np.maximum(title, match.headings, out=title)
    return own, title


def _places(analysis: Analysis, passages: Passages) -> Features:
    """A passage's first sentence says what its subject is, which may be just what is asked."""
    match, titles = analysis.match, analysis.titles
    place = np.arange(len(analysis)) - passages.starts.take(passages.of)
    first = place == 0
    sizes = np.bincount(titles.owner, titles.content, len(titles.sizes))
    asked = (match.titles.sum(axis=0) / np.maximum(sizes, 1)).take(analysis.document)
    return {
        "first": first,
        "place": np.log1p(np.minimum(place, 12)),
        "length": np.log(np.minimum(analysis.length, 100)),
        "title is asked for": asked,
        "first, and title is asked for": first * asked,
        "first, and query is in title": first * (match.weights @ match.titles)[analysis.document],
        "first, and query is short": first / len(match.keys) ** 0.5,
    }


def _wording(analysis: Analysis) -> Features:
    """How much of the query's own wording a sentence has: its stop words too, and its order."""
    match, tokens, count = analysis.match, analysis.tokens, len(analysis)
    query, owner = match.query, tokens.owner
    asked, places = np.divmod(
        np.flatnonzero(query.key[:_MOST_TOKENS, None] == tokens.key), len(tokens)
    )
    held = np.zeros((2, min(len(query), _MOST_TOKENS), count), np.float32)
    held[0, asked, owner.take(places)] = 1
    paired = tokens.key.take(places + 1, mode="clip") == query.key.take(asked + 1, mode="clip")
    held[1, asked[paired], owner.take(places[paired])] = 1
    rarity = np.log((count + 1) / (held.sum(axis=2) + 0.5))
    stops, pairs = (rarity[0] * ~query.content[:_MOST_TOKENS]) @ held[0], rarity[1] @ held[1]

    hits, terms = match.hits, match.hit_terms
    owners, weights = owner.take(hits), match.weights.take(terms)
    close = (terms[1:] != terms[:-1]) * (owners[1:] == owners[:-1]) / (hits[1:] - hits[:-1])
    closeness = np.bincount(owners[1:], np.sqrt(close) * (weights[1:] + weights[:-1]), count)
    late = (match.places / len(query) - 0.5) / len(match.keys)
    return {
        "stop words": np.minimum(stops, 15) / 5,
        "pairs": pairs / (pairs.max() + 0.25),
        "close terms": np.sqrt(np.minimum(closeness, 4)),
        "late terms": late @ match.sentences,
    }


def _news(analysis: Analysis) -> Features:
    """What a sentence has that the query has not, and whether that is the kind asked for."""
    match, tokens = analysis.match, analysis.tokens
    flags, firsts = tokens.flags, tokens.offsets[:-1]
    new = tokens.content.copy()
    new[match.hits] = False
    # (number, name, rare word, time, year; tokens)
    kinds = np.empty((5, len(tokens)), np.bool_)
    kinds[0], kinds[1], kinds[3] = flags & _NUMBER, flags & _CAPITAL, flags & _TIME
    kinds[1, firsts], kinds[2] = False, tokens.commonness < _RARE
    kinds[4] = kinds[0] & (tokens.end - tokens.start == 4)
    kinds &= new
    counts = np.add.reduceat(kinds, firsts, axis=1, dtype=np.float32)
    numbers, _, _, times, years = np.minimum(counts, 1)
    names, rare = np.log1p(np.minimum(counts[1:3], 20))

    weights = np.zeros(len(tokens), np.float32)
    weights[match.hits] = match.weights.take(match.hit_terms)
    company = np.convolve(weights, np.ones(2 * _REACH + 1, np.float32))[_REACH:-_REACH]
    near = np.minimum(np.maximum.reduceat(kinds[:3] * company, firsts, axis=1), 1)
    asked = kinds_of(match.text)
    number, time, name = "number" in asked, "time" in asked, "name" in asked
    return {
        "number": numbers,
        "names": names,
        "rare words": rare,
        "rare word near terms": near[2],
        "number, as asked": numbers * number,
        "number, for a time": numbers * time,
        "time, as asked": times * time,
        "year, for a time": years * time,
        "number near terms, as asked": near[0] * (number or time),
        "names, as asked": names * name,
        "name near terms, as asked": near[1] * name,
    }
