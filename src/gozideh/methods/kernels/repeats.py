"""Which sentences add nothing to those that answer a query already."""

from functools import cache

from gozideh.analysis import Analysis
from gozideh.lang import Flag

_PARTICULAR = Flag.NUMBER.value | Flag.NEGATION.value | Flag.CAPITAL.value
_SHARED = 0.8
"""The share of a sentence's terms that another must have to be the same fact."""
_LATEST = 20


class Repeats:
    """A sentence that differs in a name, a number or a negation may be another answer."""

    def __init__(self, analysis: Analysis, reworded: bool) -> None:
        self._analysis, self._spelling = analysis, cache(analysis.spelling)
        self._reworded = reworded and len(analysis.documents) > 1
        self._by_letters: dict[int, list[int]] = {}
        self._by_particulars: dict[frozenset[int], list[tuple[int, set[int]]]] = {}

    def admit(self, sentence: int) -> bool:
        """Note it, unless it is a noted one respelt, or perhaps reworded in another document."""
        tokens = self._analysis.tokens
        span = slice(tokens.offsets.item(sentence), tokens.offsets.item(sentence + 1))
        alike = self._by_letters.setdefault(sum(tokens.letters[span].tobytes()) % 256, [])
        if alike and self._spelling(sentence) in map(self._spelling, alike):
            return False
        if self._reworded:
            keys, flags = tokens.key[span].tolist(), tokens.flags[span].tolist()
            particulars = frozenset(k for k, f in zip(keys, flags, strict=True) if f & _PARTICULAR)
            rivals = self._by_particulars.setdefault(particulars, [])
            document, terms = self._analysis.document.item(sentence), {*tokens.terms[span].tolist()}
            terms.discard(0)
            for other, held in rivals[-_LATEST:]:
                if other != document and len(terms & held) > _SHARED * len(terms):
                    return False
            rivals.append((document, terms))
        alike.append(sentence)
        return True
