"""A stored model knows its features by name, so a name must keep its meaning."""

import json
from pathlib import Path

import numpy as np
import pytest

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch
from gozideh.methods.coverage.features import (
    GRAM_FEATURES,
    SENTENCE_FEATURES,
    Context,
    Wanted,
    pool_chances,
)
from gozideh.methods.coverage.grams import Grams

PINNED = Path(__file__).parent.parent / "models" / "coverage-features.json"

FERRY = """Harbour officials said on Monday that two ferries will not sail this winter. \
They blamed silt, which has narrowed the channel.

"We cannot risk the ferries," the harbour master said. But dredging the channel costs 4 million.
This plan needs a vote: the council meets in April."""
DREDGER = """The council hired a dredger to clear the channel. It arrives in three weeks.

However, the two ferries stay in the harbour until the channel is safe."""
LIBRARY = """شهردار روز شنبه گفت کتابخانه مرکزی تا اسفند باز نمی‌شود. وی افزود: سقف کتابخانه آسیب \
دیده است.

اما این کتابخانه دو تالار دارد که «سالم» هستند. ما کتاب‌ها را به آن تالار برده‌ایم."""
ROOF = "تعمیر سقف کتابخانه مرکزی آغاز شد. این کار 40 روز طول می‌کشد."

INPUTS = {
    "one article": ([Document(FERRY)], None),
    "a title and keywords": ([Document(FERRY, title="Ferries stop", keywords=["silt"])], None),
    "two articles and a query": (
        [Document(FERRY, title="Two ferries stop"), Document(DREDGER)],
        "clear the channel",
    ),
    "Persian": ([Document(LIBRARY, title="کتابخانه مرکزی بسته ماند"), Document(ROOF)], "سقف"),
}


def measured(documents, query):
    """For each feature, the sum of its values and their sum weighted by place."""
    grams = Grams(Batch.of_one(Analysis(documents, query)))
    context = Context(grams, [20])
    of_sentences = SENTENCE_FEATURES(context)
    chances = np.linspace(0.6, 0.1, of_sentences.shape[1], dtype=np.float32)
    of_grams = GRAM_FEATURES(Wanted(context, np.arange(len(grams)), pool_chances(context, chances)))
    in_text_order = grams.number[grams.number > 0]
    return {
        kind: {
            name: [round(float(row.sum()), 3), round(float(row @ np.linspace(0, 1, len(row))), 3)]
            for name, row in zip(names, matrix, strict=True)
        }
        for kind, names, matrix in (
            ("sentences", SENTENCE_FEATURES.names, of_sentences),
            ("grams", GRAM_FEATURES.names, of_grams[:, in_text_order]),
        )
    }


@pytest.mark.parametrize("case", INPUTS)
def test_each_released_feature_keeps_its_value(case):
    found = measured(*INPUTS[case])
    for kind, pinned in json.loads(PINNED.read_text(encoding="utf-8"))[case].items():
        for name, values in pinned.items():
            assert found[kind][name] == pytest.approx(values, abs=0.005), (kind, name)
