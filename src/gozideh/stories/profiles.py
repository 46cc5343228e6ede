"""Each article as a unit vector of terms, weighted by frequency, place and rarity."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag
from gozideh.numeric.arrays import KEY_BITS, Bools, Floats, Ints, group
from gozideh.numeric.matrices import Sparse, row_of

_TITLE = 4.0
_LEAD, _LEAD_TOKENS = 2.0, 60
"""The first token counts this much more, and the gain fades over about so many tokens."""
_FAINT = 0.02
"""What a number, a weekday or a footer counts: enough for a query to find."""
_DAMPING = 0.65
_PRIOR_ARTICLES = 3000
"""The table of common words counts as this many articles. So a word stays rare in a small pile
in which it is everywhere, and a story is grouped alike whatever else came that day."""
_RAREST = 4
_FEWEST_STOP_WORDS = 0.12
"""Persian and English have three times this share. With less, the table does not apply."""


class Profiles(NamedTuple):
    vectors: Sparse
    """A row for each article, a column for each term."""
    keys: Ints
    """Each term's key, in rising order."""
    rarity: Floats
    """Each term's inverse document frequency."""


def profiles_of(analysis: Analysis, counted: Bools) -> Profiles:
    """`counted` marks the articles that are not reprints."""
    body, titles = analysis.tokens, analysis.titles
    article = analysis.document[body.owner]
    count = len(counted)
    place = np.arange(len(body)) - article.searchsorted(np.arange(count))[article]
    weight = 1 + _LEAD * np.exp(-place / _LEAD_TOKENS)
    weight[_boilerplate(analysis, counted)[body.owner]] = _FAINT

    def content(of_body: np.ndarray, of_titles: np.ndarray) -> np.ndarray:
        return np.concatenate([of_body[body.content], of_titles[titles.content]])

    terms = group(content(body.key, titles.key))
    weights = content(weight * _salience(body), _TITLE * _salience(titles))
    vectors = csr_array(
        (weights, (content(article, titles.owner), terms.label)), shape=(count, len(terms.keys))
    )
    row = row_of(vectors)

    def holders(articles: Bools) -> Ints:
        """How many other articles have each term."""
        found = np.bincount(vectors.indices[articles[row]], minlength=len(terms.keys))
        return (found - 1).clip(min=0)

    commonness = content(body.commonness, titles.commonness)[terms.order[terms.starts]]
    usual = 2 ** ((commonness.clip(min=_RAREST) - 15) / 1.5)
    share = (holders(counted) + _PRIOR_ARTICLES * usual) / (counted.sum() + _PRIOR_ARTICLES)
    rarity = -np.log(share.clip(max=0.99))
    scale = rarity[vectors.indices]
    if (foreign := _foreign(body, article, count) & counted).any():
        own = holders(foreign)[vectors.indices] / foreign.sum()
        scale = np.where(foreign[row], scale.clip(max=-np.log(own.clip(min=1e-9))), scale)
    vectors.data = vectors.data**_DAMPING * scale
    vectors.data /= np.sqrt(np.bincount(row, vectors.data**2))[row]
    return Profiles(vectors, terms.keys, rarity)


def _salience(tokens: Tokens) -> Floats:
    return np.where(tokens.having(Flag.NUMBER | Flag.TIME | Flag.REPORTING), _FAINT, 1.0)


def _boilerplate(analysis: Analysis, counted: Bools) -> Bools:
    """Sentences after the first that several articles have, as an outlet's footer is."""
    sums = np.add.reduceat(analysis.tokens.key, analysis.tokens.offsets[:-1])
    sentences = group(sums & ((1 << KEY_BITS) - 1))
    articles = analysis.document[sentences.order]
    opens = np.diff(articles, prepend=-1) != 0
    opens[sentences.starts] = True
    holders = np.add.reduceat(opens & counted[articles], sentences.starts, dtype=np.int64)
    shared: Bools = (holders[sentences.label] > 1) & (analysis.position > 0)
    return shared


def _foreign(tokens: Tokens, article: Ints, count: int) -> Bools:
    """Articles in another language, whose commonest words would otherwise pass for rare ones."""
    lengths = np.bincount(article, minlength=count)
    stop_words = np.bincount(article[~tokens.content], minlength=count)
    foreign: Bools = (stop_words + 3) < _FEWEST_STOP_WORDS * lengths
    return foreign
