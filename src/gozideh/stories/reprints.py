"""Articles that copy another, perhaps trimmed, respelt or under a new byline."""

import datetime

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.dates import parse_date
from gozideh.lang import Flag
from gozideh.numeric.arrays import KEY_BITS, Bools, Ints, group

_RUN = 4
"""Articles are compared by their runs of this many tokens (Broder's shingles)."""
_SHARED = 0.8
_WHOLE = 0.9
"""A version with less of the fullest one's length has been trimmed."""
_FACTS = Flag.NUMBER | Flag.NEGATION
_FACT_WEIGHT = 5
"""A changed number or negation makes a short item a new one, and leaves a long one a copy."""
_MIX = 0x5851F42D4C957F2D


def find_originals(analysis: Analysis) -> Ints:
    """For each article, the version of its text to count and quote: itself, unless a reprint."""
    tokens, count = analysis.tokens, len(analysis.documents)
    if not len(tokens):
        return np.arange(count)
    article = analysis.document[tokens.owner]
    lengths = np.bincount(article, minlength=count)
    original = _fullest_versions(tokens, article, lengths)
    facts = tokens.having(_FACTS)
    figures = np.bincount(article[facts], tokens.key[facts], count)
    families = group(original)
    for fullest, family in zip(
        families.keys, np.split(families.order, families.starts[1:]), strict=True
    ):
        if len(family) == 1:
            continue
        whole = family[lengths[family] >= _WHOLE * lengths[fullest]].tolist()
        days = {i: parse_date(analysis.documents[i].date) or datetime.date.max for i in whole}
        # The first to print it has the credit, unless a later version has other figures.
        latest = max(whole, key=days.__getitem__)
        current = (index for index in whole if figures[index] == figures[latest])
        original[family] = min(current, key=days.__getitem__)
    return original


def _fullest_versions(tokens: Tokens, article: Ints, lengths: Ints) -> Ints:
    count = len(lengths)
    original = np.arange(count)
    longest_first = np.argsort(-lengths, kind="stable")
    # With tokens in this order, the earlier holders of a run are the fuller articles.
    order = longest_first.argsort()[article].argsort(kind="stable")
    article = article[order]
    keys, facts = _runs(
        (tokens.key + tokens.having(Flag.NEGATION))[order],
        tokens.having(_FACTS)[order],
        article,
    )
    weight = 1 + (_FACT_WEIGHT - 1) * facts
    needed = _SHARED * np.bincount(article, weight, count)
    negations = np.bincount(article, tokens.having(Flag.NEGATION)[order], count)
    for holder in _fuller_holders(keys, article):
        held = (holder != article) & (lengths[holder] <= 2 * lengths[article])
        pairs = group(article[held] * count + holder[held])
        copy, source = np.divmod(pairs.keys, count)
        # A negation that the copy lacks shows in none of the copy's own runs.
        lacking = _RUN * _FACT_WEIGHT * (negations[source] > negations[copy])
        copied = np.bincount(pairs.label, weight[held]) - lacking >= needed[copy]
        original[copy[copied]] = source[copied]
    while not np.array_equal(original[original], original):
        original = original[original]
    return original


def _runs(keys: Ints, facts: Bools, article: Ints) -> tuple[Ints, Bools]:
    """A key for the run that starts at each token, and whether it holds a fact."""
    runs, has_fact = keys * _MIX, facts.copy()
    for step in range(1, _RUN):
        within = article[step:] == article[:-step]
        runs[:-step] += keys[step:] * within
        runs *= _MIX
        has_fact[:-step] |= facts[step:] & within
    return (runs >> (64 - KEY_BITS)) & ((1 << KEY_BITS) - 1), has_fact


def _fuller_holders(keys: Ints, article: Ints) -> list[Ints]:
    """For each run, the nearest and the fullest article that has it. Trying two keeps it linear."""
    runs = group(keys)
    holders = article[runs.order]
    opens = np.zeros(len(keys), np.bool_)
    opens[runs.starts] = True
    turns = opens | (holders != np.roll(holders, 1))
    before = np.where(opens, holders, np.roll(holders, 1))
    nearest = np.empty_like(article)
    nearest[runs.order] = before[turns][turns.cumsum() - 1]
    return [nearest, holders[runs.starts][runs.label]]
