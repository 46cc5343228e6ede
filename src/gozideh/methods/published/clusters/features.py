"""The eight surface features (eqs. 1 to 9), each from 0 to 1."""

from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag, in_any_language
from gozideh.lexicon.entries import extended
from gozideh.methods.kernels.terms import isf
from gozideh.numeric.arrays import KEY_BITS, Bools, Floats, Ints, changes
from gozideh.numeric.matrices import Sparse, column_sums, refill, row_of, row_sums

FEATURES = ("length", "position", "cues", "title", "keywords", "weight", "names", "numbers")

CUES = in_any_language("cues")


def measure_features(
    analysis: Analysis,
    counts: Sparse,
    names: Bools,
    units: Ints,
    title: str | None,
    keywords: Sequence[str],
    cues: Sequence[str],
) -> Floats:
    """A row for each sentence, and a column for each of `FEATURES`.

    `names` marks the tokens that are proper nouns. Position is measured within `units`.
    """
    tokens = analysis.tokens

    def per_sentence(which: Bools) -> Ints:
        return np.bincount(tokens.owner[which], minlength=len(analysis))

    words = per_sentence(~tokens.having(Flag.AFFIX))
    opens = changes(analysis.paragraph)
    starts, paragraph = opens.nonzero()[0], opens.cumsum() - 1
    before = np.arange(len(units)) - units.searchsorted(units)
    after = np.bincount(units)[units] - before - 1
    tf_isf = column_sums(counts) * isf(counts)
    cued = _phrase_counts(analysis, analysis.tokenize(cues))
    keyed = np.bincount(tokens.owner[analysis.match.hits], minlength=len(analysis)).astype(float)
    keyed += _phrase_counts(analysis, analysis.keywords)
    keyed += _phrase_counts(analysis, analysis.tokenize(keywords))
    return np.column_stack(
        [
            scaled(words),
            1 / (1 + np.minimum(before, after)),
            cued / np.maximum.reduceat(cued, starts)[paragraph].clip(min=1),
            _title_shares(analysis, counts, title),
            scaled(keyed),
            scaled(row_sums(refill(counts, counts.data * tf_isf[counts.indices]))),
            per_sentence(names) / words.clip(min=1),
            per_sentence(tokens.having(Flag.NUMBER)) / words.clip(min=1),
        ]
    )


def scaled(values: Ints | Floats) -> Floats:
    """Over the largest, unless that is 0."""
    shares: Floats = values / (values.max() or 1.0)
    return shares


def _title_shares(analysis: Analysis, counts: Sparse, title: str | None) -> Floats:
    """The share of a title's distinct terms that each sentence has."""
    titles = analysis.titles if title is None else analysis.tokenize([title])
    title_of = analysis.document if title is None else np.zeros_like(analysis.document)
    cells = np.unique((titles.owner << KEY_BITS | titles.key)[titles.content])
    sentence = row_of(counts)
    held = np.isin(title_of[sentence] << KEY_BITS | analysis.vocabulary.keys[counts.indices], cells)
    sizes = np.bincount(cells >> KEY_BITS, minlength=len(titles.sizes))
    shares: Floats = np.bincount(sentence[held], None, len(analysis)) / sizes[title_of].clip(min=1)
    return shares


def _phrase_counts(analysis: Analysis, phrases: Tokens) -> Ints:
    """How often each sentence has any of the phrases. All are matched together, word by word."""
    found = np.zeros(len(analysis), np.int64)
    if not len(phrases):
        return found
    key, owner = _without_affixes(analysis.tokens)
    wanted, phrase = _without_affixes(phrases)
    at, wanted_at = np.arange(len(key)), changes(phrase).nonzero()[0]
    run, wanted_run = key, wanted[wanted_at]
    ends, wanted_ends = np.roll(changes(owner), -1), np.roll(changes(phrase), -1)
    while len(at) and len(wanted_at):
        whole = wanted_ends[wanted_at]
        found += np.bincount(owner[at[np.isin(run, wanted_run[whole])]], minlength=len(found))
        going = np.isin(run, wanted_run[~whole]) & ~ends[at]
        at, wanted_at = at[going] + 1, wanted_at[~whole] + 1
        run = extended(run[going], key[at])
        wanted_run = extended(wanted_run[~whole], wanted[wanted_at])
    return found


def _without_affixes(tokens: Tokens) -> tuple[Ints, Ints]:
    kept = ~tokens.having(Flag.AFFIX)
    return tokens.key[kept], tokens.owner[kept]
