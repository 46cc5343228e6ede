"""The order in which a summary reads best."""

from gozideh.analysis import Analysis
from gozideh.arrays import Floats


def reading_order(chosen: list[int], scores: Floats, analysis: Analysis) -> list[int]:
    """Each document's sentences together and in source order, so that what leans still follows.

    The document that opens best comes first, since it states the main event. The others follow
    by date if all have one, and else as they were given.
    """
    passages: dict[int, list[int]] = {}
    for sentence in sorted(chosen):
        passages.setdefault(analysis.spans[sentence][0], []).append(sentence)
    if len(passages) < 2:
        return sorted(chosen)
    from gozideh.dates import parse_date

    def strength(document: int) -> tuple[bool, float]:
        opener = passages[document][0]
        return analysis.position[opener] < 2, scores[opener]

    main = max(passages, key=strength)
    others = [document for document in passages if document != main]
    dates = {d: date for d in others if (date := parse_date(analysis.documents[d].date))}
    if len(dates) == len(others):
        others.sort(key=dates.__getitem__)
    return [sentence for document in (main, *others) for sentence in passages[document]]
