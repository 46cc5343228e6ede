"""Longest common subsequences, with a whole column of the usual table in one integer.

The recurrence is that of Crochemore, Iliopoulos, Pinzon and Reid (2001).
"""

from collections.abc import Iterable, Sequence


def lcs_length(reference: Sequence[str], summary: Sequence[str]) -> int:
    """The length of the longest common subsequence."""
    places = _places(reference)
    column = everywhere = (1 << len(reference)) - 1
    for matches in filter(None, map(places.get, summary)):
        matched = column & matches
        column = (column + matched | column - matched) & everywhere
    return len(reference) - column.bit_count()


def lcs_union(reference: Sequence[str], sentences: Iterable[Sequence[str]]) -> list[str]:
    """The reference's words that are in its longest common subsequence with any sentence."""
    places = _places(reference)
    everywhere = (1 << len(reference)) - 1
    union = 0
    for sentence in sentences:
        steps = []
        column = everywhere  # a 0 bit marks a row at which the subsequence grows
        for matches in map(places.get, sentence):
            if matches:
                matched = column & matches
                column = column + matched | column - matched
            steps.append((matches or 0, column))
        # Of several equally long subsequences, this walk back finds the one that ROUGE-1.5.5 does.
        rows = everywhere
        for matches, column in reversed(steps):
            stop = 1 << ((matches | ~column) & rows).bit_length() >> 1
            if not stop:
                break
            if stop & matches:
                union |= stop
                rows = stop - 1
            else:
                rows = 2 * stop - 1
    return [word for place, word in enumerate(reference) if union >> place & 1]


def _places(words: Sequence[str]) -> dict[str, int]:
    """For each word, a bit at each place where it stands."""
    places: dict[str, int] = {}
    for place, word in enumerate(words):
        places[word] = places.get(word, 0) | 1 << place
    return places
