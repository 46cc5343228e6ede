"""What an input is said to be about: its titles and keywords, and the query."""

from typing import NamedTuple

import numpy as np

from gozideh.methods.coverage.grams import Grams, gram_keys
from gozideh.numeric.arrays import KEY_BITS, Bools, Floats32


class Titles(NamedTuple):
    given: Bools
    """(inputs,): which have a title or a keyword."""
    shares: Floats32
    """(grams,): the root of the share of an input's titles that hold each."""


class Query(NamedTuple):
    matched: Bools
    """(inputs,): which have any of the query's terms. For the others, all below are 0."""
    asked: Floats32
    """(grams,): 1 for each of the query's."""
    shares: Floats32
    """(sentences,): how much of the query each holds."""
    near: Floats32
    """(grams,): how much each keeps the company of the query's terms, which widens the query."""


def match_titles(grams: Grams) -> Titles | None:
    """Keywords count as titles. None if there are neither."""
    analysis, documents = grams.analysis, grams.analysis.documents
    keywords = [len(document.keywords) for document in documents]
    if not any(keywords) and not any(document.title for document in documents):
        return None
    given = np.zeros(len(grams.documents), np.bool_)
    inputs = np.arange(len(given)).repeat([len(each.documents) for each in grams.batch.inputs])
    texts = [(analysis.titles, inputs)]
    if any(keywords):
        texts.append((analysis.keywords, inputs.repeat(keywords)))
    counts = np.zeros(len(grams), np.float32)
    for tokens, owners in texts:
        given[owners[tokens.sizes > 0]] = True
        counts += grams.counts(gram_keys(tokens, owners))
    return Titles(given, np.sqrt(np.minimum(counts / grams.per_gram(grams.documents), 1)))


def match_query(grams: Grams) -> Query | None:
    """None if no sentence has any of its terms."""
    analysis, inputs = grams.analysis, np.arange(len(grams.documents))
    if not analysis.has_query:
        return None
    keys = gram_keys(analysis.query).ravel() | (inputs << KEY_BITS)[:, None]
    asked = np.minimum(grams.counts(keys), 1, dtype=np.float32)
    found = (asked[grams.number[0]] * grams.weight[0]).nonzero()[0]
    if not len(found):
        return None
    terms, weights = grams.number[0, found], grams.weight[0, found]
    sentences, owners = grams.tokens.owner[found], grams.input[terms]
    distinct = np.unique(terms, return_index=True)[1]
    whole = np.bincount(owners[distinct], weights[distinct], len(inputs))
    once = np.unique(sentences * len(grams) + terms, return_index=True)[1]
    shares = np.bincount(sentences[once], (weights / whole[owners])[once], len(analysis))

    closeness = np.square(shares, dtype=np.float32)
    usual = np.add.reduceat(closeness, grams.batch.sentences[:-1]) / grams.sentence_counts
    company = np.log1p(grams.total(closeness) / grams.per_gram(usual.clip(min=1e-30)))
    matched = whole > 0
    asked *= grams.per_gram(matched)
    return Query(matched, asked, shares.astype(np.float32), company / (grams.log_count + 2))
