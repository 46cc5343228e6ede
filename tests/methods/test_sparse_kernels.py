"""Each fast kernel against a plain loop, on random input."""

import math

import numpy as np
import pytest

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.methods.kernels.clustering import in_rounds, leaders
from gozideh.methods.kernels.composition import compose
from gozideh.methods.kernels.terms import expand, mean_isf, term_counts, term_names
from gozideh.numeric.matrices import Sparse
from gozideh.numeric.pairs import pairs, products

pytestmark = pytest.mark.parametrize("seed", range(5))


def random_counts(seed, sentences=30, terms=12, share=0.25):
    random = np.random.default_rng(seed)
    shape = sentences, terms
    return random.integers(1, 4, shape) * (random.random(shape) < share) * 1.0


def random_relation(seed, terms=12):
    random = np.random.default_rng(seed + 100)
    grades = np.triu(random.random((terms, terms)).round(seed + 1), 1)
    grades *= random.random((terms, terms)) < 0.3
    return grades + grades.T + np.eye(terms)


def test_term_counts_leave_out_stop_words(seed):
    random = np.random.default_rng(seed)
    lines = [random.choice(["the", "of", "river", "flood", "boat"], 6).tolist() for _ in range(8)]
    analysis = Analysis([Document(" ".join(line)) for line in lines])
    for sentence, row in enumerate(term_counts(analysis).toarray()):
        names = term_names(analysis, sentence)
        found = {names[term]: row[term] for term in row.nonzero()[0]}
        line = lines[sentence]
        assert found == {word: line.count(word) for word in line if word not in ("the", "of")}


def test_mean_isf(seed):
    counts = random_counts(seed)
    expected = [
        sum(
            count * math.log(len(counts) / np.count_nonzero(counts[:, term])) / row.sum()
            for term, count in enumerate(row)
            if count
        )
        for row in counts
    ]
    assert mean_isf(Sparse(counts)) == pytest.approx(expected)


def test_expand_and_max_min_composition(seed):
    counts, relation = random_counts(seed), random_relation(seed)
    expected = np.array(
        [
            [max(min(row[u] > 0, relation[u, w]) for u in range(12)) for w in range(12)]
            for row in counts
        ]
    )
    assert (expand(Sparse(counts), Sparse(relation)).toarray() == (expected > 0)).all()
    sets = compose(Sparse(counts), Sparse(relation))
    assert sets.grades(12).toarray() == pytest.approx(expected)
    intersections = [[np.minimum(a, b).sum() for b in expected] for a in expected]
    assert (sets.weighted() @ sets.steps.T).toarray() == pytest.approx(np.array(intersections))


@pytest.mark.parametrize(("sentences", "strict"), [(1, False), (300, True), (1300, False)])
def test_pairs(seed, sentences, strict):
    # Some columns are crowded enough to be multiplied densely, and some are not.
    share = np.linspace(0.01, 0.3, 12)
    left, right = (random_counts(seed + side, sentences, share=share) for side in (0, 9))
    measure = products(Sparse(left), Sparse(right))
    found = list(pairs(sentences, measure, 4, strict=strict))
    assert len(found) == sentences
    for sentence, (near, strength) in enumerate(found):
        scores = right[:sentence] @ left[sentence]
        expected = np.flatnonzero(scores > 4 if strict else scores >= 4)
        assert (near.tolist(), strength.tolist()) == (expected.tolist(), scores[expected].tolist())


def test_leaders(seed):
    counts = random_counts(seed)
    graph, merit = counts @ counts.T, np.random.default_rng(seed).integers(0, 5, 30) * 1.0
    label, heads = [], []
    for sentence in range(30):
        near = [head for head in sorted(heads) if graph[sentence, head] >= 3]
        if not near:
            label.append(len(heads))
            heads.append(sentence)
            continue
        head = max(near, key=lambda each: graph[sentence, each])
        label.append(heads.index(head))
        if merit[sentence] > merit[head]:
            heads[label[-1]] = sentence
    found = leaders(pairs(30, products(Sparse(counts), Sparse(counts)), 3), merit)
    assert (found.label.tolist(), found.leader.tolist()) == (label, heads)


def test_in_rounds(seed):
    random = np.random.default_rng(seed)
    label, order, ranking = random.integers(0, 6, 30), random.permutation(6), random.permutation(30)
    queues = [[each for each in ranking[:25] if label[each] == cluster] for cluster in order]
    expected = [queue[turn] for turn in range(25) for queue in queues if turn < len(queue)]
    assert in_rounds(label, order, ranking[:25]).tolist() == expected
