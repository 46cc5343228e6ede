"""Labels for the tokens of an analysis."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Language
from gozideh.numeric.arrays import Ints, changes
from gozideh.tagging import features
from gozideh.tagging.models import model, word_classes
from gozideh.tagging.sentences import Sentences

_BATCH_TOKENS = 20_000
"""Few enough for the scores to stay in the processor's cache."""


class Parse(NamedTuple):
    """Each array has one label for each token. Affixes have 0: their hosts carry the labels."""

    tags: Ints
    """Values of `Tag`."""
    roles: Ints
    """Values of `Role`."""
    enclitics: Ints
    """Values of `Enclitic`."""
    agreement: Ints
    """Values of `Agreement`."""


def parts_of_speech(analysis: Analysis) -> Ints:
    """A `Tag` for each of `analysis.tokens`, in a third of the time of a whole parse."""
    tags: Ints = _label_tokens(analysis, whole=False)[0]
    return tags


def parse(analysis: Analysis) -> Parse:
    """Every label for each of `analysis.tokens`."""
    return Parse(*_label_tokens(analysis, whole=True))


def label(texts: Sequence[str], tokens: Tokens, language: Language, whole: bool = True) -> Ints:
    """The rows of a `Parse`, or only its first: (4 or 1, tokens)."""
    text = Sentences(texts, tokens, language)
    labels = np.zeros((len(Parse._fields) if whole else 1, len(tokens)), np.int64)
    if not len(text):
        return labels
    code = language.code
    classes = word_classes(code).of(text)
    tags = model(code, "tags")(features.for_tags(text, classes), text.opens)
    found = [tags]
    if whole:
        found.append(model(code, "roles")(features.for_roles(text, classes, tags), text.opens))
        endings = list(features.for_inflection(text, classes, tags))
        found += [model(code, name)(endings, text.opens) for name in ("enclitics", "agreement")]
    labels[:, text.hosts] = found
    return labels


def _label_tokens(analysis: Analysis, whole: bool) -> Ints:
    tokens = analysis.tokens
    labels = np.zeros((len(Parse._fields) if whole else 1, len(tokens)), np.int64)
    for language in dict.fromkeys(analysis.languages):
        own = np.array([other is language for other in analysis.languages])[analysis.document]
        sentences, places = own.nonzero()[0], own[tokens.owner].nonzero()[0]
        ends = tokens.sizes[sentences].cumsum()
        done = 0
        for batch in np.split(sentences, changes(ends // _BATCH_TOKENS).nonzero()[0][1:]):
            texts = [analysis.text(sentence) for sentence in batch.tolist()]
            found = label(texts, tokens.among(batch), language, whole)
            labels[:, places[done : done + found.shape[1]]] = found
            done += found.shape[1]
    return labels
