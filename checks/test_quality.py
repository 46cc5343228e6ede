"""Quality may not fall below these floors. Each is a little under what one run gives today."""

import boundaries
import pytest
import quality

FLOORS = {
    "pasokh-single": (51.4, 36.3),
    "pasokh-multi": (53.3, 29.0),
    "duc2002-single": (48.4, 22.5),
    "duc2002-multi": (37.8, 9.4),
    "duc2001-single": (45.5, 20.3),
    "duc2001-multi": (35.8, 8.4),
    "duc2006": (41.9, 10.3),
    "papers": (47.0, 17.5),
    "meetings": (30.0, 5.4),
    "fiction": (45.0, 8.4),
    "advice-fa": (25.0, 6.0),
}


@pytest.fixture(scope="module")
def held_out(shared):
    return quality.held_out_methods(shared, seed=0)


@pytest.mark.parametrize("name", FLOORS)
def test_cross_validated_rouge(shared, held_out, name):
    first, second = quality.measure(shared, name, held_out)
    assert first >= FLOORS[name][0]
    assert second >= FLOORS[name][1]


def test_a_query_helps(shared, held_out):
    asked = quality.measure(shared, "duc2006", held_out)[1]
    assert asked > quality.without_query(shared, held_out)[1]


@pytest.mark.parametrize("name", ["gum", "multinews", "news-writers", "opinosis"])
def test_the_shipped_model_is_level_with_the_baselines_on_other_text(shared, name):
    own = quality.measure(shared, name, {})
    for method in ("lead", "lexrank"):
        # Within a third of a point is level: these corpora are small.
        assert (own >= quality.baseline(shared, name, method) - 1 / 3).all()


def test_sentence_boundaries(shared):
    assert boundaries.f1(boundaries.ours, boundaries.treebank(shared, "fa_seraji-ud-test")) >= 99
    assert boundaries.f1(boundaries.ours, boundaries.treebank(shared, "fa_perdt-ud-test")) >= 99.6
    assert boundaries.f1(boundaries.ours, boundaries.gum(shared)) >= 96.5
