"""The features of a sentence. Each function gives rows of (sentences,)."""

from itertools import product

import numpy as np

from gozideh.methods.coverage.features.context import FLAGS, SETTING, Context
from gozideh.methods.coverage.features.structure import STRUCTURE
from gozideh.methods.coverage.features.table import FeatureTable, Rows
from gozideh.numeric.arrays import Floats32, changes

SENTENCE_FEATURES = FeatureTable[Context]()
group = SENTENCE_FEATURES.group


@group(*SETTING)
def setting(context: Context) -> Rows:
    return context.grams.per_sentence(context.setting)


@group("position", "earliness", "first", "depth", "opens paragraph")
def place(context: Context) -> Rows:
    analysis, earliness = context.analysis, context.earliness
    return (
        np.log(np.maximum(earliness, 1 / 200)),
        earliness,
        analysis.position == 0,
        analysis.position / analysis.document_sizes.take(analysis.document),
        changes(analysis.paragraph),
    )


@group("lateness", "paragraph length")
def surroundings(context: Context) -> Rows:
    analysis = context.analysis
    to_end = analysis.document_sizes.take(analysis.document) - analysis.position
    # In a transcript, a paragraph is a turn.
    paragraph = analysis.paragraph
    words = np.bincount(paragraph - paragraph.min(), context.lengths).take(
        paragraph - paragraph.min()
    )
    return to_end**-0.5, np.log(np.minimum(words, 400))


@group(*STRUCTURE)
def structure(context: Context) -> Rows:
    return context.structure


@group("speaker share", "stutters")
def speech(context: Context) -> Rows:
    """How much of its document its speaker says, and how often it says a word twice running."""
    analysis, tokens = context.analysis, context.analysis.tokens
    if not context.spoken.any():
        return None
    numbers: dict[tuple[int, str | None], int] = {}
    turns = zip(
        analysis.document.tolist(), (place.speaker for place in analysis.places), strict=True
    )
    speaker = np.array([numbers.setdefault(turn, len(numbers)) for turn in turns])
    said = np.bincount(speaker, context.lengths)[speaker]
    again = np.append(tokens.key[1:] == tokens.key[:-1], False)
    again[tokens.offsets[1:] - 1] = False
    rows = (
        said / np.bincount(analysis.document, context.lengths)[analysis.document],
        np.sqrt(np.add.reduceat(again, tokens.offsets[:-1], dtype=np.int64) / tokens.sizes),
    )
    spoken: np.ndarray = np.array(rows) * context.grams.per_sentence(context.spoken)
    return spoken


@group("question", "unfinished", "brackets")
def punctuation(context: Context) -> Rows:
    texts = context.analysis.texts
    return np.array(
        [
            [text[-1] in "?؟" for text in texts],
            [text[-1].isalnum() for text in texts],
            ["(" in text or "[" in text for text in texts],
        ]
    )


@group("length", "tokens")
def size(context: Context) -> Rows:
    return np.log(context.lengths), np.log(context.analysis.tokens.sizes, dtype=np.float32)


@group(*(f"{part} {flag}" for part in ("share", "first word") for flag in FLAGS))
def flags(context: Context) -> Rows:
    """The root of the share of its tokens that have each flag; and whether its first has."""
    shares = np.divide(context.flag_counts, context.analysis.tokens.sizes, dtype=np.float32)
    return np.concatenate((np.sqrt(shares), context.first_flags))


@group("rarity")
def rarity(context: Context) -> Rows:
    tokens = context.analysis.tokens
    return np.add.reduceat(context.grams.weight[0], tokens.offsets[:-1]) / tokens.sizes


_SIGNALS = (
    *("count", "fresh count", "title", "fresh title", "fresh"),
    *("early", "spread", "query", "near query", "framing"),
)


@group(*map(" ".join, product(("mean", "relative"), _SIGNALS, ("unigrams", "bigrams"))))
def gram_signals(context: Context) -> Rows:
    """What is known of its grams, weighted by their rarity: the mean, and that over the input's
    highest. A fresh signal counts only the grams that are new to their document."""
    grams, titles, query = context.grams, context.titles, context.query
    starts = grams.tokens.offsets[:-1]
    both = np.zeros((2, len(_SIGNALS), 2, len(context)), np.float32)
    mean, relative = both
    values = np.empty_like(grams.weight)

    def add(name: str, of_tokens: Floats32, weights: Floats32) -> None:
        np.multiply(of_tokens, weights, out=values)
        np.add.reduceat(values, starts, axis=1, out=mean[_SIGNALS.index(name)])

    early = np.log1p(context.early * grams.per_gram([3 / count for count in grams.documents]))
    for name, signal in (
        ("count", grams.log_count),
        ("title", titles and titles.shares),
        ("early", early),
        ("spread", grams.spread),
        ("framing", context.framing),
        ("query", query and query.asked),
        ("near query", query and query.near),
    ):
        if signal is not None:
            add(name, signal.take(grams.number, out=values, mode="clip"), grams.weight)
            if f"fresh {name}" in _SIGNALS:
                add(f"fresh {name}", values, grams.fresh)
    add("fresh", grams.weight, grams.fresh)

    mean /= np.add.reduceat(grams.weight, starts, axis=1) + 1
    highest = np.maximum.reduceat(mean, grams.batch.sentences[:-1], axis=2)
    np.divide(mean, grams.per_sentence(np.maximum(highest, 1e-6)), out=relative)
    np.minimum(mean, 3, out=mean)
    return both.reshape(-1, len(context))


_OF_NEIGHBOURS = (
    *("opens paragraph", "length", "share quote", "share reporting"),
    *("relative count unigrams", "mean title unigrams"),
)


@group(*map(" ".join, product(("previous", "next"), _OF_NEIGHBOURS)), uses=_OF_NEIGHBOURS)
def neighbours(context: Context, own: Floats32) -> Rows:
    """Some features of the sentences on each side, within its document."""
    both = np.zeros((2, *own.shape), np.float32)
    joined = context.earliness[1:] < 1
    np.multiply(own[:, :-1], joined, out=both[0, :, 1:])
    np.multiply(own[:, 1:], joined, out=both[1, :, :-1])
    return both.reshape(-1, len(context))
