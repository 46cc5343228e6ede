"""Each article as vectors: of its terms, of its opening, of its word pairs and of its places."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag
from gozideh.numeric.arrays import KEY_BITS, Bools, Floats, Ints, group, ranges
from gozideh.numeric.matrices import Sparse, row_of
from gozideh.stories.vocabulary import vocabulary

_SHARES = 0.65, 0.2, 0.15
"""What all terms, the opening's terms and word pairs each add to likeness."""
_READ, _PAIRS, _OPENING = 600, 100, 50
"""How many of an article's first tokens go into each."""
_HEADLINE = 12
"""An article is set somewhere if its title or so many of its first tokens name a place."""
_TITLE = 4.0
_LEAD, _LEAD_TOKENS = 2.0, 60
"""The first token counts this much more, and the gain fades over about so many tokens."""
_FAINT = 0.02
"""What a number, a weekday or a verb of saying counts."""
_PRIOR_ARTICLES = 3000
"""The table of common words counts as this many articles. So a word stays rare in a small pile
in which it is everywhere, and a story is grouped alike whatever else came that day."""
_PAIR_PRIOR = 30
_RAREST, _RARE = 4, 8
_FEWEST_STOP_WORDS = 0.12
"""Persian and English have three times this share. With less, the table does not apply."""
_FOREIGN_PRIOR, _SHORT = 20, 3
_MIX = 0x5851F42D4C957F2D


class Profiles(NamedTuple):
    """Each matrix has a row for each article, of length 1 or 0."""

    terms: Sparse
    keys: Ints
    """The key of each column of `terms`, in rising order."""
    vectors: Sparse
    """The product of two rows is their articles' likeness."""
    places: Sparse


class _Words(NamedTuple):
    """The content words of each title and of the top of each text."""

    article: Ints
    place: Ints
    """-1 in a title."""
    key: Ints
    flags: Ints
    commonness: Ints
    is_short: Bools
    after_place_word: Bools


def profiles_of(analysis: Analysis, counted: Bools) -> Profiles:
    """`counted` marks the articles that are not reprints."""
    words, foreign = _words(analysis)
    in_title = words.place < 0
    faint = words.flags & (Flag.TIME | Flag.REPORTING) != 0
    plain = ~faint & (words.flags & Flag.NUMBER == 0)
    weight = np.where(in_title, _TITLE, 1 + _LEAD * np.exp(-words.place / _LEAD_TOKENS))
    weight[~plain] *= _FAINT

    terms = group(words.key)
    keys, column, first = terms.keys, terms.label, terms.order[terms.starts]
    del terms

    def table(wanted: Bools | slice, weights: Floats) -> Sparse:
        cells = words.article[wanted], column[wanted].astype(np.int32)
        return csr_array((weights, cells), shape=(len(counted), len(keys)))

    whole = table(slice(None), weight)
    usual = _usual(words.commonness[first])
    rarity = _rarity(_holders(whole, counted), counted.sum(), usual, _PRIOR_ARTICLES)
    own = rarity
    if (foreign := foreign & counted).any():
        # Short words are a language's grammar. The others may be what a small pile is about.
        articles = foreign.sum() + _FOREIGN_PRIOR * ~words.is_short[first]
        own = np.minimum(rarity, -np.log((_holders(whole, foreign) / articles).clip(min=1e-9)))

    def weighed(matrix: Sparse, damping: float) -> Sparse:
        rare = rarity[matrix.indices]
        if foreign.any():
            rare = np.where(foreign[row_of(matrix)], own[matrix.indices], rare)
        return _unit(matrix, matrix.data**damping * rare**1.3)

    top = words.place < _OPENING
    opening = table(top, (1.0 + in_title[top]) * np.where(faint[top], _FAINT, 1))
    at_place = top & plain & _is_place(words, analysis)
    headed = np.bincount(
        words.article[at_place & (words.place < _HEADLINE)], minlength=len(counted)
    )
    at_place &= headed[words.article] > 0
    parts = weighed(whole, 0.8), weighed(opening, 0.65), _pairs(words, faint, weight, counted)
    vectors = hstack([part * share**0.5 for part, share in zip(parts, _SHARES, strict=True)], "csr")
    places = weighed(table(at_place, 1.0 + in_title[at_place]), 0.65)
    return Profiles(parts[0], keys, _unit(vectors, vectors.data), places)


def _words(analysis: Analysis) -> tuple[_Words, Bools]:
    """And which articles are in another language, whose commonest words would pass for rare."""
    body, titles, count = analysis.tokens, analysis.titles, len(analysis.documents)
    bounds = body.offsets[analysis.firsts]
    lengths = np.diff(bounds).clip(max=_READ)
    article, at = ranges(bounds[:-1], bounds[:-1] + lengths)
    content = body.content[at]
    article, at = article[content].astype(np.int32), at[content]
    stop_words = lengths - np.bincount(article, minlength=count)
    foreign = stop_words + 3 < _FEWEST_STOP_WORDS * lengths

    def columns(tokens: Tokens, at: Ints) -> tuple[np.ndarray, ...]:
        short = tokens.end[at] - tokens.start[at] <= _SHORT if foreign.any() else at < 0
        after = vocabulary().lists["before_place"].holds(tokens.key[at - 1])
        return tokens.key[at], tokens.flags[at], tokens.commonness[at], short, after

    named = titles.content.nonzero()[0]
    of_titles = titles.owner[named].astype(np.int32), np.full(len(named), -1, np.int16)
    of_body = article, (at - bounds[article]).astype(np.int16)
    both: Iterable[tuple[Any, Any]] = zip(
        (*of_titles, *columns(titles, named)), (*of_body, *columns(body, at)), strict=True
    )
    return _Words(*(np.concatenate(pair) for pair in both)), foreign


def _is_place(words: _Words, analysis: Analysis) -> Bools:
    """A listed place, or a name after a word such as "in"."""
    caseless = np.array([language.right_to_left for language in analysis.languages])
    rare = caseless[words.article] & (words.commonness <= _RARE)
    is_name = rare | (words.flags & Flag.CAPITAL != 0)
    named: Bools = words.after_place_word & is_name
    return vocabulary().lists["places"].holds(words.key) | named


def _pairs(words: _Words, faint: Bools, weight: Floats, counted: Bools) -> Sparse:
    at = (~faint & (words.place < _PAIRS)).nonzero()[0]
    within = words.article[at[:-1]] == words.article[at[1:]]
    first, second = at[:-1][within], at[1:][within]
    mixed = (words.key[first] * _MIX + words.key[second]) * _MIX
    pairs = group((mixed >> (64 - KEY_BITS)) & ((1 << KEY_BITS) - 1))
    cells = words.article[first], pairs.label.astype(np.int32)
    matrix = csr_array((weight[first], cells), shape=(len(counted), len(pairs.keys)))
    holders = _holders(matrix, counted) + 1
    rarity = _rarity(holders, counted.sum(), _usual(np.zeros(1, np.int64)), _PAIR_PRIOR)
    return _unit(matrix, matrix.data**0.65 * rarity[matrix.indices])


def _holders(matrix: Sparse, articles: Bools) -> Ints:
    """How many of these articles have each column, besides one."""
    wanted = articles.repeat(np.diff(matrix.indptr))
    return (np.bincount(matrix.indices[wanted], minlength=matrix.shape[1]) - 1).clip(min=0)


def _usual(commonness: Ints) -> Floats:
    """The share of news articles that have each term."""
    shares: Floats = 2 ** ((commonness.clip(min=_RAREST) - 15) / 1.5)
    return shares


def _rarity(holders: Ints, articles: int, usual: Floats, prior: int) -> Floats:
    rarity: Floats = -np.log(((holders + prior * usual) / (articles + prior)).clip(max=0.99))
    return rarity


def _unit(matrix: Sparse, values: Floats) -> Sparse:
    """The matrix with these values, and each row scaled to length 1."""
    row = row_of(matrix)
    lengths = np.sqrt(np.bincount(row, values**2)).clip(min=1e-9)
    matrix.data = (values / lengths[row]).astype(np.float32)
    return matrix
