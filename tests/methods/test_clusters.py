import json
import math
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, summarize
from gozideh.analysis import Analysis
from gozideh.analysis.costs import budget_for
from gozideh.core import limits
from gozideh.core.budget import Length
from gozideh.core.errors import InputError, LimitError, UsageError
from gozideh.lexicon import load
from gozideh.methods import Clusters, configure
from gozideh.methods.kernels.clustering import Clustering
from gozideh.methods.models import SHIPPED, model_text
from gozideh.methods.published.clusters.features import FEATURES
from gozideh.methods.published.clusters.likeness import Likeness
from gozideh.methods.published.clusters.selection import Candidates, Selection
from gozideh.readers.tasks import Task
from gozideh.training.clusters import fit

WORDS = ["car", "automobile", "vehicle", "wheel", "boss", "chief", "foreman", "river", "seven"]


def only(feature, **settings):
    return Clusters(weights=tuple(float(name == feature) for name in FEATURES), **settings)


def features(documents, **settings):
    table = Clusters(**settings).examine(Analysis(documents)).features
    return dict(zip(FEATURES, table.T.tolist(), strict=True))


def test_the_eight_features():
    text = (
        "Rain fell on Paris. In fact, rain closed 12 roads overall. Therefore schools shut. "
        "Buses ran.\n\nAs a result the roads flooded."
    )
    found = features([Document(text, title="Rain shuts the airports", keywords=["closed 12"])])
    assert found["length"] == pytest.approx([4 / 7, 1, 3 / 7, 2 / 7, 6 / 7])
    assert found["position"] == [1, 0.5, 0.5, 1, 1]
    assert found["cues"] == [0, 1, 0.5, 0, 1]
    assert found["title"] == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0, 0])
    assert found["keywords"] == [0, 1, 0, 0, 0]
    once, twice = math.log(5), 2 * math.log(5 / 2)
    assert found["weight"][0] == pytest.approx((twice + 2 * once) / (2 * twice + 4 * once))
    assert found["names"] == [1 / 4, 0, 0, 0, 0]
    assert found["numbers"] == pytest.approx([0, 1 / 7, 0, 0, 0])


def test_the_users_title_keywords_and_cues():
    documents = [
        Document("کتاب‌های درسی چاپ شد. کتاب گران است.", title="گران"),
        Document("چاپ کتاب."),
    ]
    assert features(documents)["title"] == [0, 1, 0]
    found = features(documents, title="چاپ", keywords=("کتاب درسی",), cues=("گران است", "است چاپ"))
    assert (found["title"], found["keywords"], found["cues"]) == ([1, 0, 1], [1, 0, 0], [0, 1, 0])


def test_position_in_the_document():
    found = features([Document("Rain fell.\n\nSnow fell.\n\nHail fell.")], position="document")
    assert found["position"] == [1, 0.5, 1]


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7), min_size=2, max_size=6))
def test_scores_equal_a_plain_loop(sentences):
    analysis = Analysis([Document(", ".join(words)) for words in sentences])
    relations = ["synonym", "hypernym", "meronym"]
    terms = load().terms(analysis, relations)
    synonyms, links = terms.relation(["synonym"]).toarray(), terms.relation(relations).toarray()
    plain = np.array([word != "seven" for words in sentences for word in words])
    owner = analysis.tokens.owner
    found = Likeness(terms, owner, plain).measure(relations)(slice(0, len(sentences)))
    for i, j in np.ndindex(found.shape):
        a, b = (list(dict.fromkeys(terms.of_token[(owner == k) & plain])) for k in (i, j))
        runs = []
        for x, y in np.ndindex(len(a), len(b)):
            if not (x and y and synonyms[a[x - 1], b[y - 1]]):
                matches = [synonyms[u, v] > 0 for u, v in zip(a[x:], b[y:], strict=False)]
                runs += [[*matches, False].index(False)] if matches[0] else []
        sub = np.mean([run / len(a) + run / len(b) for run in runs]) if runs else 0
        a, b = (list(set(terms.of_token[owner == k])) for k in (i, j))
        linked = links[np.ix_(a, b)] > 0
        common = min(linked.any(axis=0).sum(), linked.any(axis=1).sum())
        assert found[i, j] == pytest.approx((sub + common / (len(a) + len(b) - common)) / 3)


def clustering(labels, scores):
    label = np.unique(labels, return_inverse=True)[1]
    best = [np.where(label == cluster, scores, -1).argmax() for cluster in range(label.max() + 1)]
    return Clustering(label, np.array(best))


@given(
    st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=12),
    st.integers(1, 12),
    st.sampled_from(["counts", "score"]),
)
def test_selection_equals_the_papers_rules(rows, size, rule):
    similar, related, scores = np.array(rows).T
    count, every = len(rows), range(len(rows))
    similar, related = clustering(similar, scores), clustering(related, scores)
    summary = set()

    def held(clusters, i):
        return sum(clusters.label[j] == clusters.label[i] for j in summary - {i})

    for leader in similar.leader:
        summary.add(leader)
        mates = set((related.label == related.label[leader]).nonzero()[0]) - summary
        mates -= set((similar.label == similar.label[leader]).nonzero()[0])
        centroid = related.leader[related.label[leader]]
        if (
            centroid in mates
            and held(similar, centroid) <= similar.sizes[similar.label[centroid]] / 3
        ):
            summary.add(centroid)
        elif mates:
            summary.add(min(mates, key=lambda i: (held(similar, i), -scores[i], i)))

    def worth(i):
        counts = -held(similar, i), held(related, i)
        return (*counts, scores[i], -i) if rule == "counts" else (scores[i], *counts, -i)

    while len(summary) > size:
        summary.remove(min(summary, key=worth))
    while len(summary) < min(size, count):
        summary.add(max(set(every) - summary, key=worth))

    budget = budget_for(Length(sentences=size), Analysis([Document("Rain.")] * count))
    candidates = Candidates(
        np.ones(count, bool), np.full(count, -1), np.arange(count), scores * 0.0
    )
    selection = Selection(candidates, scores * 1.0, similar, related, budget)
    selection.draft()
    selection.fit(rule)
    assert set(selection.steps) == summary


def test_similarity_clusters_keep_out_a_paraphrase():
    text = "The boss bought a red car yesterday. The chief bought a red automobile. Owls hunt."
    settings = {"relatedness": False, "similarity_threshold": 0.6}
    for changes, kept in (({}, True), ({"similarity": False}, False), ({"lexicon": "none"}, False)):
        summary = summarize(text, sentences=2, method=only("length", **settings, **changes))
        assert ("Owls hunt." in summary.text) == kept


def test_relatedness_clusters_bring_a_related_sentence():
    text = "Snow fell. Owls hunt small grey mice at night. Barn owls hunt. Trains ran late today."
    thresholds = {"similarity_threshold": 0.9, "relatedness_threshold": 0.2}
    for settings, kept in (
        ({}, True),
        ({"relatedness": False}, False),
        ({"length_rule": "score"}, False),
    ):
        summary = summarize(text, sentences=2, method=only("length", **thresholds, **settings))
        assert ("Barn owls hunt." in summary.text) == kept


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Maria Lopez spoke.",
            "Prices rose sharply last winter.",
            "She promised many new roads to all.",
        ],
        [
            "وزیر به تهران رفت.",
            "قیمت نان باز هم بالا رفت.",
            "او ساخت چند جاده تازه را به مردم وعده داد.",
        ],
    ],
)
def test_coherency_keeps_a_pronoun_with_its_name(sentences):
    def chosen(coherency=True, **budget):
        method = only("length", relatedness=False, coherency=coherency)
        summary = summarize(" ".join(sentences), method=method, **budget)
        return [sentences.index(sentence.text) for sentence in summary.sentences]

    assert chosen(sentences=2) == [0, 2]
    assert chosen(False, sentences=2) == [1, 2]
    assert 2 not in chosen(words=len(sentences[2].split()))


def test_sentences_that_need_each_other_still_fit():
    documents = ["But owls hunt. But mice hide.", "But mice hide. But owls hunt."]
    for count in (1, 2):
        assert len(summarize(documents, sentences=count, method="clusters").sentences) == count


def test_a_query_steers_and_is_explained(examples):
    text = (examples / "flood.txt").read_text(encoding="utf-8")
    (chosen,) = summarize(
        text, sentences=1, method="clusters", query="viaduct", explain=True
    ).sentences
    reasons = dict(chosen.reasons)
    assert "viaduct" in chosen.text
    assert (reasons["keywords"], reasons["query terms"]) == (1, 1)
    assert {*FEATURES, "step", "similarity cluster", "relatedness cluster"} <= set(reasons)


def test_a_trained_model_learns_and_travels_without_its_file(tmp_path):
    text = "Rain fell on the quiet town all day. Exactly 12 of 40 roads closed. Owls hunt mice."
    task = Task(1, (Document(text),), words=8, extracts=("Exactly 12 of 40 roads closed.",))
    parameters = fit([task, Task(2, (Document(""),), references=("Nothing.",))])
    (part,) = parameters["parts"]
    assert (part["weights"]["numbers"], part["weights"]["length"]) == (1, 0)
    path = tmp_path / "model.json"
    path.write_text(model_text("clusters", parameters))
    pickled = pickle.dumps(configure("clusters", {"model": str(path)}))
    path.unlink()
    # The model has no part for several documents, so its one part serves.
    summary = summarize([text, "Snow came."], words=6, method=pickle.loads(pickled))
    assert summary.text == task.extracts[0]


def test_nothing_to_learn_from():
    with pytest.raises(InputError, match="references"):
        fit([Task(1, (Document("Rain fell."),))])


@pytest.mark.parametrize(
    "damage",
    [{"weights": [1]}, {"weights": {}}, {"similarity_threshold": math.nan}, {"language": []}, None],
)
def test_a_damaged_model_is_refused(tmp_path, damage):
    stored = json.loads((SHIPPED / "clusters.json").read_text())
    parts = stored["parameters"]["parts"]
    parts[:] = [parts[0] | damage] if damage else []
    (tmp_path / "model.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match="damaged"):
        Clusters(model=tmp_path / "model.json")


@pytest.mark.parametrize("method", ["clusters", "correlation"])
def test_too_many_sentences_are_refused(monkeypatch, method):
    monkeypatch.setattr(limits, "PAIRWISE_SENTENCES", 2)
    with pytest.raises(LimitError):
        summarize("Rain fell. Snow fell. Hail fell.", method=method)


@pytest.mark.parametrize(
    "settings",
    [
        {"coherency": 1},
        {"similarity_relations": ("cousin",)},
        {"length_rule": "x"},
        {"position": "x"},
        {"keywords": "rain"},
        {"title": 3},
        {"weights": (1, 2)},
        {"relatedness_threshold": 2},
        {"model": 3},
    ],
)
def test_bad_parameters(settings):
    with pytest.raises(UsageError, match=next(iter(settings))):
        Clusters(**settings)
