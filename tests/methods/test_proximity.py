"""Shahabi's worked example, and how clusters become a summary."""

import numpy as np
import pytest

import gozideh
from gozideh.analysis import Analysis
from gozideh.lexicon import load
from gozideh.methods import Proximity
from gozideh.methods.kernels.composition import compose
from gozideh.methods.published.proximity import cluster_error, proximity
from gozideh.numeric.matrices import Sparse

S1, S2, S3 = SENTENCES = [
    "Students go to school at educational year.",
    "Students present in class at fall.",
    "Lessons stated by instructors should have been learned by students.",
]


@pytest.fixture
def knowledge(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text("go\tpresent\t0.7\nschool\tclass\t0.8\neducational year\tfall\t0.9\n")
    return load(path)


def explained(texts, count, query=None, **parameters):
    method = Proximity(**parameters)
    summary = gozideh.summarize(texts, sentences=count, method=method, query=query, explain=True)
    return {sentence.document: dict(sentence.reasons) for sentence in summary.sentences}


def test_the_three_tables_and_the_proximities(knowledge):
    terms = knowledge.terms(Analysis([gozideh.Document(" ".join(SENTENCES))]), ["synonym"])
    columns = list(dict.fromkeys(terms.of_token[terms.of_token >= 0]))
    relation = terms.relation(["synonym"])
    table_1 = np.eye(11)
    table_1[[1, 2, 3], [4, 5, 6]] = table_1[[4, 5, 6], [1, 2, 3]] = 0.7, 0.8, 0.9
    assert (relation.toarray()[np.ix_(columns, columns)] == table_1).all()
    assert terms.counts.toarray()[:, columns].tolist() == [
        [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0],
        [1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
    ]
    sets = compose(terms.counts, relation)
    assert sets.grades(relation.shape[0]).toarray()[:, columns].round(12).tolist() == [
        [1, 1, 1, 1, 0.7, 0.8, 0.9, 0, 0, 0, 0],
        [1, 0.7, 0.8, 0.9, 1, 1, 1, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
    ]
    scores = proximity(sets, np.zeros(3, bool))(slice(0, 3)).round(12)
    assert scores.tolist() == [[1, 0.90625, 0.2], [0.90625, 1, 0.2], [0.2, 0.2, 1]]


@pytest.mark.parametrize("clustering", ["leaders", "components"])
def test_the_alpha_cut_keeps_one_of_the_first_two(knowledge, clustering):
    chosen = explained(SENTENCES, 2, lexicon=knowledge, clustering=clustering)
    assert {index: why["cluster size"] for index, why in chosen.items()} == {0: 2, 2: 1}
    assert explained(SENTENCES, 1, lexicon=knowledge, alpha=0.90625)[0]["cluster size"] == 2
    assert explained(SENTENCES, 3, lexicon=knowledge, alpha=0.91)[0]["cluster size"] == 1


def test_the_error_of_table_4():
    person = np.array([9, 6, 10, 4, 3, 8, 9, 1, 1, 1, 2, 1, 1, 1, 1])
    system = np.array([7, 6, 5, 4, 2, 8, 7, 2, 1, 1, 2, 2, 2, 1, 1])
    # The paper cuts its percentages short, and so prints 7.66 for 7.667.
    assert cluster_error(person, system) == pytest.approx(7.66, abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_proximity_equals_a_plain_loop(seed):
    random = np.random.default_rng(seed)
    counts, short = (random.random((20, 9)) < 0.3) * 1.0, random.random(20) < 0.3
    grades = np.triu(random.random((9, 9)) * (random.random((9, 9)) < 0.3), 1)
    grades += grades.T + np.eye(9)
    sets = [(row[:, None] * grades).max(axis=0) for row in counts]
    found = proximity(compose(Sparse(counts), Sparse(grades)), short)(slice(5, 15))
    for a in range(5, 15):
        for b in range(15):
            size = (max if short[a] or short[b] else min)(sets[a].sum(), sets[b].sum())
            expected = np.minimum(sets[a], sets[b]).sum() / size if size else 0
            assert found[a - 5, b] == pytest.approx(expected)


def test_components_chain_where_leaders_do_not():
    chain = ["ant bee cat dog", "cat dog elk fox", "gnu hen owl yak", "elk fox gnu hen"]
    options = {"alpha": 0.5, "lexicon": "none"}
    assert explained(chain, 1, clustering="components", **options)[0]["cluster size"] == 4
    assert explained(chain, 4, **options)[0]["cluster size"] == 2


def test_a_short_sentence_does_not_join_whatever_contains_it():
    texts = ["The river flooded.", "The river flooded four hundred homes in the valley."]
    assert explained(texts, 2)[0]["cluster size"] == 1
    assert explained(texts, 2, min_terms=0)[0]["cluster size"] == 2


def test_a_query_puts_its_cluster_first(knowledge):
    assert list(explained(SENTENCES, 1, "instructor", lexicon=knowledge)) == [2]
