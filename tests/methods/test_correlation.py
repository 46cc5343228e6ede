from fractions import Fraction
from itertools import combinations
from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import summarize
from gozideh.core.errors import UsageError
from gozideh.methods import Correlation
from gozideh.methods.published.correlation import (
    correlation_sums,
    dice_neighbours,
    distribution,
    histogram_clusters,
)
from gozideh.numeric.matrices import Sparse

tables = st.lists(
    st.lists(st.sampled_from([0, 0, 1, 1, 2]), min_size=6, max_size=6), min_size=1, max_size=14
).map(lambda rows: np.array(rows, float))

DOCUMENTS = [
    "Owls hunt mice. The storm flooded the harbour town. Ferries, trains, buses, trams and "
    "flights, ferries, trains, buses, trams and flights stopped.",
    "A storm flooded the harbour on Monday. The storm flooded the harbour. So it is.",
]


@given(tables)
def test_clusters_equal_the_rule_in_exact_fractions(table):
    terms = [set(row.nonzero()[0]) for row in table]

    def similar(a, b):
        common = len(terms[a] & terms[b])
        return common > 0 and 5 * common >= len(terms[a]) + len(terms[b])

    def ratio(members):
        every = list(combinations(members, 2))
        return Fraction(sum(similar(*pair) for pair in every), len(every)) if every else 1

    clusters, expected = [], []
    for sentence in range(len(table)):
        offers = []
        for index, members in enumerate(clusters):
            old, new = ratio(members), ratio([*members, sentence])
            links = sum(similar(member, sentence) for member in members)
            if links and (new >= old or (new > Fraction(7, 10) and old - new < Fraction(3, 10))):
                offers.append((new, links, -index))
        expected.append(-max(offers)[2] if offers else len(clusters))
        if not offers:
            clusters.append([])
        clusters[expected[-1]].append(sentence)
    found = histogram_clusters(len(table), dice_neighbours(Sparse(table), 0.4), 0.7, 0.3)
    assert found.tolist() == expected


@given(tables)
def test_correlation_sums_equal_pearson_pair_by_pair(table):
    varied = [i for i, row in enumerate(table) if row.std()]
    expected = np.zeros(len(table))
    for a, b in combinations(varied, 2):
        expected[[a, b]] += abs(np.corrcoef(table[a], table[b])[0, 1])
    assert correlation_sums(Sparse(table)) == pytest.approx(expected, abs=1e-9)


@given(tables)
def test_distribution_equals_a_plain_loop(table):
    label, expected = np.arange(len(table)) % 3, []
    for row, cluster in zip(table, label, strict=True):
        members = table[(label == cluster) & table.any(axis=1)]
        weights = []
        for term in row.nonzero()[0]:
            fair = members[:, term].sum() * (members > 0).sum(axis=1) / (members > 0).sum()
            chi_square = ((members[:, term] - fair) ** 2 / fair).sum()
            reach = log2(1 + (members[:, term] > 0).sum() / (label == cluster).sum())
            weights.append(log2(1 + reach / (1 + chi_square)))
        expected.append(np.mean(weights) if weights else 0)
    assert distribution(Sparse(table), label) == pytest.approx(expected)


def test_distribution_favours_shared_terms():
    table = Sparse(np.array([[1.0, 1, 1, 0], [1, 1, 0, 1], [1, 1, 0, 0]]))
    assert distribution(table, np.zeros(3, int)) == pytest.approx([0.6869, 0.6869, 0.926], abs=1e-4)


def test_the_summary_follows_its_clusters_and_then_goes_round_again():
    summary = summarize(DOCUMENTS, sentences=6, method="correlation", explain=True)
    reasons = [dict(sentence.reasons) for sentence in summary.sentences]
    assert [reason["cluster"] for reason in reasons] == [1, 2, 3, 1, 1, 4]
    assert summary.sentences[0].text == "The storm flooded the harbour."
    assert summary.sentences[-1].text == "So it is."
    assert reasons[0]["important terms"] == ("storm", "flooded", "harbour")


@pytest.mark.parametrize(
    ("ordering", "weight"),
    [("probability", 0.75), ("correlation", 1), ("importance", 5 * np.log(3))],
)
def test_the_three_orderings(ordering, weight):
    method = Correlation(ordering=ordering)
    (first,) = summarize(DOCUMENTS, sentences=1, method=method, explain=True).sentences
    assert dict(first.reasons)["cluster weight"] == pytest.approx(weight, abs=1e-4)


def test_a_query_comes_first():
    summary = summarize(DOCUMENTS, sentences=1, method="correlation", query="owl")
    assert summary.text == "Owls hunt mice."


@pytest.mark.parametrize("settings", [{"ordering": "x"}, {"theta": 0}, {"epsilon": 2}])
def test_bad_parameters(settings):
    with pytest.raises(UsageError, match=next(iter(settings))):
        Correlation(**settings)
