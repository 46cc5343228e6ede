"""tfisf, lsa and lexrank against their textbook forms."""

import math
import random

import numpy as np
import pytest

import gozideh
from gozideh.analysis import Analysis
from gozideh.analysis.costs import budget_for
from gozideh.core.budget import Length
from gozideh.methods import Lexrank, Lsa
from gozideh.methods.baselines import lsa
from gozideh.methods.kernels.terms import term_counts
from gozideh.numeric.matrices import Sparse


def random_analysis(seed, sentences, words, query=None):
    draw = random.Random(seed)
    texts = [
        " ".join(map(str, draw.choices(range(words), k=draw.randint(2, 7))))
        for _ in range(sentences)
    ]
    return Analysis([gozideh.Document(text) for text in texts], query)


def test_tfisf_prefers_rare_words():
    text = "Cats eat fish. It is. Cats eat mice. Cats hunt owls."
    (best,) = gozideh.summarize(text, sentences=1, method="tfisf", explain=True).sentences
    assert best.text == "Cats hunt owls."
    assert best.score == pytest.approx((math.log(4 / 3) + 2 * math.log(4)) / 3, abs=1e-6)
    assert dict(best.reasons)["terms"] == ("hunt", "owls", "cats")


@pytest.mark.parametrize("continuous", [False, True])
@pytest.mark.parametrize(("words", "query"), [(12, None), (400, None), (60, "3 7")])
def test_lexrank_equals_the_power_method(words, query, continuous):
    analysis = random_analysis(0, 300, words, query)
    counts = term_counts(analysis).toarray()
    rarity = np.log(300 / (counts > 0).sum(axis=0))
    units = counts * rarity / np.linalg.norm(counts * rarity, axis=1, keepdims=True)
    links = units @ units.T if continuous else units @ units.T > 0.1
    asked = analysis.term_numbers(analysis.query.key)
    jumps = units[:, asked] @ rarity[asked] if query else np.ones(300)
    walk = np.full(300, 1 / 300)
    for _ in range(200):
        walk = 0.15 * jumps / jumps.sum() + 0.85 * (walk / links.sum(axis=1)) @ links
    choice = Lexrank(continuous=continuous)(analysis, budget_for(Length(sentences=3), analysis))
    assert choice.scores == pytest.approx(300 * walk, abs=1e-6)
    assert set(choice.sentences) == set(np.argsort(-walk)[:3])


@pytest.mark.parametrize("seed", range(5))
def test_lsa_takes_the_top_sentence_of_each_singular_vector(seed):
    analysis = random_analysis(seed, 40, 30)
    vectors = np.linalg.svd(term_counts(analysis).toarray().T)[2]
    expected = list(dict.fromkeys(abs(vectors[:20]).argmax(axis=1)))[:4]
    choice = Lsa(weighting="count")(analysis, budget_for(Length(sentences=4), analysis))
    assert choice.sentences == sorted(expected)


@pytest.mark.slow
def test_lsa_on_a_long_text_agrees_with_the_full_decomposition():
    draw = np.random.default_rng(0)
    counts = (draw.random((700, 300)) < 0.5 / np.arange(1, 301)) * 1.0
    _, exact_values, exact_vectors = np.linalg.svd(counts.T, full_matrices=False)
    values, vectors = lsa.singular_vectors(Sparse(counts), 10)
    assert values == pytest.approx(exact_values[:10], rel=1e-4)
    assert abs(vectors.T) == pytest.approx(abs(exact_vectors[:10]), abs=1e-3)


def test_lsa_gives_equal_topics_to_the_earlier_sentence():
    text = "Owls hunt. Cats purr. Dogs bark. Elks graze."
    assert gozideh.summarize(text, sentences=2, method="lsa").text == "Owls hunt. Cats purr."
