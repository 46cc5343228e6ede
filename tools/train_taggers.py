"""Rebuild src/gozideh/tagging/data from the treebanks and the news corpora.

usage: train_taggers.py [SHARED [LANGUAGE...]]        (needs python-crfsuite; a few minutes)

The test parts of PerDT and EWT are left for benchmarks/tagging.py.
"""

import json
import sys
import tempfile
import warnings
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import pycrfsuite
from scipy import sparse
from scipy.cluster.vq import kmeans2
from scipy.sparse.linalg import svds
from treebanks import Treebank

from gozideh import Document
from gozideh.analysis import Analysis, Tokens
from gozideh.lang import by_code
from gozideh.tagging import Parse, Tag, features
from gozideh.tagging.crf import Crf, slots
from gozideh.tagging.models import DATA, WordClasses
from gozideh.tagging.sentences import Sentences

# The first treebank sets the conventions. The others help with tags and roles.
TREEBANKS = {
    "en": ["en_ewt-ud-train"],
    "fa": ["fa_perdt-ud-dev", "fa_seraji-ud-dev", "fa_seraji-ud-test"],
}
NEWS = {
    "en": ["cnndm", "duc2001-single", "duc2006"],
    "fa": ["farsnews", "varzesh3", "pasokh-multi"],
}
LEARNING = {"max_iterations": 12, "c": 0.02, "feature.possible_transitions": True}
FOLDS, MOST_FEATURES = 4, 80_000
CLASS_COUNTS = (40, 150, 500)
CONTEXT_WORDS, DIMENSIONS, LEAST_COUNT = 3000, 100, 2
RIDGE, GRADES, MOST_TAGGED = 0.5, 7, 60_000


def news(shared, code):
    found = {}
    for corpus in NEWS[code]:
        with (shared / "corpora" / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
            for line in lines:
                found |= {document["text"]: None for document in json.loads(line)["documents"]}
    analysis = Analysis([Document(text) for text in found], language=code)
    return analysis.texts


def sentences(texts, language):
    return Sentences(texts, Tokens.of(texts, [language] * len(texts)), language)


def word_vectors(text):
    """Forms, their counts, and an SVD of how much each is drawn to its neighbours and affixes."""
    forms, word, counts = np.unique(text.column("form"), return_inverse=True, return_counts=True)
    rank = np.argsort(-counts, kind="stable").argsort().clip(max=CONTEXT_WORDS)
    neighbour = np.append(rank[word], CONTEXT_WORDS + 1)
    contexts = [neighbour[text.shifted(step)] for step in (-1, 1)]
    contexts += [text.prefix, text.suffix, text.after]
    contexts.append(np.where(text.opens, 0, text.column("shape")))
    blocks = [
        sparse.csr_array((np.ones(len(word)), (word, np.unique(context, return_inverse=True)[1])))
        for context in contexts
    ]
    listed = counts >= LEAST_COUNT
    table = sparse.hstack(blocks, format="csr")[listed].tocoo()
    expected = table.sum(1)[table.row] * table.sum(0)[table.col] / table.sum()
    table.data = np.log1p(table.data / expected)
    table = sparse.diags_array(1 / np.sqrt(table.power(2).sum(1))) @ table
    left, values, _ = svds(table, DIMENSIONS, v0=np.ones(min(table.shape)))
    vectors = left * np.sqrt(values)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return forms[listed], counts[listed], vectors


def fit_classes(forms, counts, vectors, tagged, tags):
    """The rows of `features.Classes`: k-means, and a ridge regression from vectors to tags."""
    # The commonest words are the first centres, so no random choice is made.
    common = vectors[np.argsort(-counts, kind="stable")]
    with warnings.catch_warnings(action="ignore"):  # that a class is empty
        rows = [kmeans2(vectors, common[:size], 10, minit="matrix")[1] for size in CLASS_COUNTS]
    listed = np.isin(tagged, forms)
    seen = np.zeros((len(forms), len(Tag)))
    np.add.at(seen, (forms.searchsorted(tagged[listed]), tags[listed]), 1)
    known = seen.any(axis=1)
    x, y = vectors[known], seen[known] / seen[known].sum(axis=1, keepdims=True)
    kernel = (x @ x.T) ** 3
    inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(x)))
    dual = inverse @ y
    shares = np.vstack([(part @ x.T) ** 3 @ dual for part in np.array_split(vectors, 20)])
    # A treebank's word is predicted from the others alone, as a new word will be.
    shares[known] = y - dual / inverse.diagonal()[:, None]
    rows.append(shares.argmax(axis=1))
    rows += [(shares[:, tag].clip(0, 1) * GRADES).round() for tag in (Tag.NOUN, Tag.PROPN, Tag.ADJ)]
    return WordClasses(forms, np.array(rows, np.uint16) + 1)


def fit_crf(columns, labels, text, foreign, keep):
    """Slots, weights and transitions. `foreign` marks rows that follow other conventions."""
    table = np.array([slots(template, values) for template, values in enumerate(columns)]).T
    trainer = pycrfsuite.Trainer("pa", LEARNING, verbose=False)  # averaged passive-aggressive
    for rows in np.split(text.places, text.opens.nonzero()[0][1:]):
        if keep[rows[0]]:
            items = [list(map(str, row)) for row in table[rows].tolist()]
            if foreign[rows[0]]:
                # A second copy of each feature takes up the difference, and is then thrown away.
                items = [item + [f"-{slot}" for slot in item] for item in items]
            trainer.append(items, list(map(str, labels[rows])))
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        tagger = pycrfsuite.Tagger()
        tagger.open(f"{folder}/model")
        learnt = tagger.info()
    own = {key: weight for key, weight in learnt.state_features.items() if key[0][0] != "-"}
    used, row = np.unique([int(slot) for slot, _ in own], return_inverse=True)
    size = labels.max() + 1
    weights = np.zeros((len(used), size), np.float16)
    weights[row, [int(label) for _, label in own]] = list(own.values())
    transitions = np.zeros((size, size), np.float16)
    for (first, second), weight in learnt.transitions.items():
        transitions[int(first), int(second)] = weight
    unseen = np.bincount(labels) == 0
    transitions[unseen] = transitions[:, unseen] = -1000
    strong = np.sort(np.argsort(-abs(weights).max(axis=1), kind="stable")[:MOST_FEATURES])
    return used[strong].astype(np.uint32), weights[strong], transitions


def train(shared, code):
    language = by_code(code)
    banks = [Treebank(shared, name, language) for name in TREEBANKS[code]]
    texts = [text for bank in banks for text in bank.texts]
    vectors = word_vectors(sentences(texts + news(shared, code), language))

    text = sentences(texts, language)
    gold = Parse(*np.hstack([bank.labels() for bank in banks])[:, text.hosts])
    foreign = text.sentence >= len(banks[0].texts)
    every = np.ones_like(foreign)
    sample = (~foreign).nonzero()[0][-MOST_TAGGED:]
    listed = fit_classes(*vectors, text.column("form")[sample], gold.tags[sample])
    classes = listed.of(text)
    columns = list(features.for_tags(text, classes))
    models = {"tags": fit_crf(columns, gold.tags, text, foreign, every)}

    # The later models learn from tags with the errors that they will meet in use.
    tags = Crf(*models["tags"])(columns, text.opens)
    fold = np.where(foreign, -1, text.sentence // 50 % FOLDS)
    for held in range(FOLDS):
        without = Crf(*fit_crf(columns, gold.tags, text, foreign, fold != held))
        tags[fold == held] = without(columns, text.opens)[fold == held]
    phrases = features.for_roles(text, classes, tags)
    models["roles"] = fit_crf(phrases, gold.roles, text, foreign, every)
    endings = list(features.for_inflection(text, classes, tags))
    models["enclitics"] = fit_crf(endings, gold.enclitics, text, foreign, ~foreign)
    models["agreement"] = fit_crf(endings, gold.agreement, text, foreign, ~foreign)

    arrays = {
        f"{name}.{part}": array
        for name, model in models.items()
        for part, array in zip(("slots", "weights", "transitions"), model, strict=True)
    }
    np.savez_compressed(DATA / f"{code}.npz", forms=listed.forms, classes=listed.classes, **arrays)


if __name__ == "__main__":
    for code in sys.argv[2:] or TREEBANKS:
        # CRFsuite shuffles with C's rand(), which only a new process starts afresh.
        with Pool(1) as pool:
            pool.apply(train, (Path(sys.argv[1] if len(sys.argv) > 1 else "../shared"), code))
        print(f"{code}: {(DATA / f'{code}.npz').stat().st_size:,} bytes")
