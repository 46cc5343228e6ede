"""The published methods that prefer the sentences with a query's terms."""

import pytest

import gozideh

TEXT = (
    "The river flooded the town. The flooded river closed the town bridge. "
    "The town river was high. Bakers sold bread."
)


@pytest.mark.parametrize("method", ["centering", "correlation", "proximity"])
def test_a_query_is_followed_and_given_as_a_reason(method):
    def first(query):
        return gozideh.summarize(TEXT, sentences=1, method=method, query=query, explain=True)

    (asked,), (unasked,) = first("bakers bread").sentences, first(None).sentences
    assert (asked.text, dict(asked.reasons)["query terms"]) == ("Bakers sold bread.", 2)
    assert "query terms" not in dict(unasked.reasons)


def test_proximity_counts_clusters_from_one_and_a_sentence_is_not_central_by_itself():
    summary = gozideh.summarize(TEXT, sentences=4, method="proximity", explain=True)
    reasons = [dict(sentence.reasons) for sentence in summary.sentences]
    assert min(reason["cluster"] for reason in reasons) == 1
    assert [reason["centrality"] > 0 for reason in reasons] == [True, True, True, False]
