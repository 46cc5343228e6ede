"""The order in which a summary reads best."""

from collections.abc import Collection

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.subjects import STORY, SUBJECT, chains, likeness
from gozideh.numeric.arrays import Floats

_STRONG = 0.7
"""As a share of the best opening sentence's score."""
_MOST_COMPARED = 500


def reading_order(
    chosen: list[int], scores: Floats, analysis: Analysis, unmet: Collection[int]
) -> list[int]:
    """Each document's sentences together and in source order, so that antecedents come first.

    The documents follow their dates if all have one, and else stay as they were given. But the
    first is the earliest that opens strongly, since it states the main event; and those on one
    subject stay together. One with a sentence in `unmet` counts on another to have gone before.
    """
    if len(analysis.documents) == 1:
        return sorted(chosen)
    passages: dict[int, list[int]] = {}
    for sentence in sorted(chosen):
        passages.setdefault(analysis.document.item(sentence), []).append(sentence)
    if len(passages) < 2:
        return sorted(chosen)
    from gozideh.dates import parse_date

    dates = {d: date for d in passages if (date := parse_date(analysis.documents[d].date))}
    order = sorted(dates, key=dates.__getitem__) if len(dates) == len(passages) else list(passages)
    openers = [passages[document][0] for document in order]
    strengths = scores[openers] / (1 + analysis.position[openers].clip(max=2) / 2)
    borrowers = {analysis.document.item(sentence) for sentence in unmet}
    strengths *= [1 - (document in borrowers) / 2 for document in order]
    order.insert(0, order.pop(int((strengths >= _STRONG * strengths.max()).argmax())))
    if 2 < len(order) <= _MOST_COMPARED:
        cosines = likeness(analysis, order)
        if (subject := chains(cosines, SUBJECT)).any():
            order = [order[at] for at in np.lexsort((chains(cosines, STORY), subject))]
    return [sentence for document in order for sentence in passages[document]]
