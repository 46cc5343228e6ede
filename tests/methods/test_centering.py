import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, summarize
from gozideh.analysis import Analysis
from gozideh.core.errors import UsageError
from gozideh.methods import Centering, configure
from gozideh.methods.published.centering import Transition, transitions
from gozideh.tagging import parse
from gozideh.tagging.references import mentions

STORY = [
    "Maria opened a shop.",
    "She hired a baker.",
    "The baker thanked Maria.",
    "The baker bought an oven.",
    "Customers admired the oven.",
    "Rain fell.",
]


def explained(text, method="centering"):
    summary = summarize(text, sentences=99, method=method, explain=True)
    return [dict(sentence.reasons) for sentence in summary.sentences]


@pytest.mark.parametrize(
    ("before", "backward", "preferred", "expected"),
    [
        (1, 1, 1, Transition.CONTINUE),
        (-1, 1, 1, Transition.CONTINUE),
        (1, 1, 2, Transition.RETAIN),
        (-1, 1, 2, Transition.RETAIN),
        (3, 1, 1, Transition.SMOOTH_SHIFT),
        (3, 1, 2, Transition.ROUGH_SHIFT),
        (-1, -1, -1, Transition.ROUGH_SHIFT),
    ],
)
def test_table_1(before, backward, preferred, expected):
    assert transitions(np.array([0, preferred]), np.array([before, backward]))[1] == expected


def test_a_story_with_every_transition():
    found = explained(" ".join(STORY))
    assert [(r["transition"], r["preferred centre"], r["backward centre"]) for r in found] == [
        ("opening", "maria", "none"),
        ("continue", "maria", "maria"),
        ("retain", "baker", "maria"),
        ("smooth shift", "baker", "baker"),
        ("rough shift", "customers", "oven"),
        ("rough shift", "rain", "none"),
    ]


def test_figure_2_looks_only_for_the_preferred_centre():
    assert explained(" ".join(STORY), Centering("preferred"))[4]["backward centre"] == "none"


def test_a_dropped_subject_continues_the_centre():
    second = explained("وزیر به اصفهان رفت. سد جدید را افتتاح کرد.")[1]
    assert (second["transition"], second["backward centre"]) == ("continue", "وزیر")


def test_weights_of_the_average_text_follow_beta():
    weights = Centering().transition_weights(np.array([[15, 24, 19, 42], [0, 0, 0, 0]]))
    assert weights[0] == pytest.approx([0.2827, 0.1258, 0.2194, 0.0576], abs=5e-5)
    assert weights[1] == pytest.approx([0.195, 0.12, 0.171, 0.1785])


def test_the_term_weight_is_equation_4_summed():
    found = explained("Rain, rain, snow. Snow, wind. Hail.")[0]["term weight"]
    assert found == pytest.approx(2 / 3 * math.log2(3) + 1 / 3 * math.log2(3 / 2), abs=1e-4)


@given(st.lists(st.lists(st.sampled_from(STORY), min_size=1, max_size=6), min_size=1, max_size=3))
def test_centres_equal_a_plain_loop(documents):
    analysis = Analysis([Document(" ".join(sentences)) for sentences in documents])
    term = analysis.tokens.key
    ranked = [[] for _ in range(len(analysis))]
    found = zip(*mentions(analysis, parse(analysis)), strict=True)
    for token, _, referent in sorted(found, key=lambda mention: -mention[1]):
        ranked[analysis.tokens.owner[token]].append(term[referent])
    centres = Centering().centres(analysis)
    for i, (preferred, backward, _) in enumerate(zip(*centres, strict=True)):
        carried = [e for e in ranked[i - 1] if e in ranked[i]] if analysis.position[i] else []
        assert ([term[backward]] if backward >= 0 else []) == carried[:1]
        assert ([term[preferred]] if preferred >= 0 else []) == ranked[i][:1]


def test_beta_decides_the_choice():
    method = configure("centering", {"beta": "0,1,0,0"})
    assert summarize(" ".join(STORY), sentences=1, method=method).text == STORY[2]


def test_a_query_comes_first():
    assert (
        summarize(" ".join(STORY), sentences=1, method="centering", query="rain").text == STORY[5]
    )


@pytest.mark.parametrize(
    "settings", [{"backward": "x"}, {"beta": (1, 2)}, {"frequencies": (1, 1, 1, -1)}, {"beta": 2}]
)
def test_bad_parameters(settings):
    with pytest.raises(UsageError, match=next(iter(settings))):
        Centering(**settings)
