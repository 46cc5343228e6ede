"""Articles that copy another, perhaps trimmed, respelt or under a new byline."""

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag
from gozideh.numeric.arrays import KEY_BITS, Bools, Floats, Ints, group, ranges
from gozideh.stories.novelty import Claim, claims, corrects

_RUN = 4
"""Articles are compared by their runs of this many tokens (Broder's shingles)."""
_SHARED = 0.8
_WHOLE = 0.9
"""A version with less of the fullest one's length has been trimmed."""
_FACTS = Flag.NUMBER | Flag.NEGATION
_FACT_WEIGHT = 5
"""A changed number or negation makes a short item a new one, and leaves a long one a copy."""
_SHORT, _DAYS = 40, 4
_COMPARED = 40
_BYLINE = 12
_READ = 180
"""Articles are compared by this many of their first tokens, since copies are cut from the end."""
_MIX = 0x5851F42D4C957F2D


def find_originals(analysis: Analysis, times: Floats) -> Ints:
    """For each article, the version of its text to count and quote: itself, unless a reprint.

    Times are in days, or NaN.
    """
    tokens, count = analysis.tokens, len(analysis.documents)
    if not len(tokens):
        return np.arange(count)
    bounds = tokens.offsets[analysis.firsts]
    lengths = np.diff(bounds)
    original = _fullest_versions(tokens, bounds)
    families = group(original)
    starts = np.append(families.starts, count)
    when: list[float] = np.where(np.isnan(times), np.inf, times).tolist()
    for number in (np.diff(starts) > 1).nonzero()[0].tolist():
        family = families.order[starts[number] : starts[number + 1]].tolist()
        versions = {index: _Version(analysis, index) for index in family}
        fullest = versions[families.keys.item(number)]
        strangers = {index for index in family if not versions[index].is_within(fullest)}
        family = sorted((i for i in family if i not in strangers), key=when.__getitem__)
        whole = [index for index in family if lengths[index] >= _WHOLE * fullest.length]
        # An article with no date corrects none that has one.
        latest = max(reversed(whole), key=lambda i: when[i] if when[i] < np.inf else -np.inf)
        changed = {i for i in family if i != latest and versions[latest].differs(versions[i])}
        # The first to print it has the credit, unless a later version changes it.
        original[family] = next(index for index in whole if index not in changed)
        # A short item with another word, or one from another week, may be other news.
        strangers.update(
            index
            for index in changed
            if (when[index], index) > (when[latest], latest)
            or lengths[index] < _SHORT
            or abs(times[index] - times[latest]) > _DAYS
        )
        firsts: dict[tuple[int, ...], int] = {}
        for index in sorted(strangers, key=lambda i: (when[i], i)):
            original[index] = firsts.setdefault(tuple(versions[index].sums), index)
    return original


class _Version:
    def __init__(self, analysis: Analysis, index: int) -> None:
        self._tokens = tokens = analysis.tokens.between(*analysis.firsts[index : index + 2])
        self.length = len(tokens)
        self.sums: list[int] = np.add.reduceat(tokens.key, tokens.offsets[:-1]).tolist()
        """A checksum of each sentence."""

    def is_within(self, fuller: "_Version") -> bool:
        """Whether the rest of it is a copy too. Two texts may share only a long preamble."""
        if self.length <= _READ or self is fuller:
            return True
        rest = set(self._tokens.key[_READ:].tolist())
        return len(rest.difference(fuller._tokens.key.tolist())) <= _BYLINE + 0.1 * len(rest)

    def differs(self, other: "_Version") -> bool:
        """Whether a sentence of one is a sentence of the other, corrected."""
        own = self._lacking_in(other)
        return bool(own) and any(corrects(a, b) for b in other._lacking_in(self) for a in own)

    def _lacking_in(self, other: "_Version") -> list[Claim]:
        known = set(other.sums)
        lacking = [n for n, own in enumerate(self.sums) if own not in known][:_COMPARED]
        return list(claims(self._tokens.among(np.array(lacking)))) if lacking else []


def _fullest_versions(tokens: Tokens, bounds: Ints) -> Ints:
    lengths = np.diff(bounds)
    count = len(lengths)
    original = np.arange(count)
    # With tokens in this order, the earlier holders of a run are the fuller articles.
    longest_first = np.argsort(-lengths, kind="stable")
    starts = bounds[longest_first]
    article, at = ranges(starts, starts + lengths[longest_first].clip(max=_READ))
    article, flags = longest_first[article], tokens.flags[at]
    negated = flags & Flag.NEGATION != 0
    keys, facts = _runs(tokens.key[at] + negated, flags & _FACTS != 0, article)
    del at
    weight = 1 + (_FACT_WEIGHT - 1) * facts
    needed = _SHARED * np.bincount(article, weight, count)
    for holder in _fuller_holders(keys, article):
        held = (holder != article) & (lengths[holder] <= 2 * lengths[article])
        pairs = group(article[held] * count + holder[held])
        copy, source = np.divmod(pairs.keys, count)
        copied = np.bincount(pairs.label, weight[held]) >= needed[copy]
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
