"""Fuzz sentence boundaries: python tools/fuzz/sentences.py -max_total_time=120

Sentences are ordered spans that lose no letter, and a summary keeps its promises.
"""

import sys
from itertools import pairwise

import atheris

with atheris.instrument_imports(include=["gozideh"]):
    import gozideh.methods.coverage  # noqa: F401
    from gozideh import split_sentences, summarize

PIECES = [
    *" \n\r\u2028\u200c\u200f.!?؟…:،,«»()\"'`-ـ*1۲aAIم",
    *(". ", "\n\n", " - ", "Dr", "U.S", "No", "www", "He ", "But ", "This ", " said", "(AP)"),
    *("word ", "The ", "است", "بند ", "ه.ش", "وی ", "اما ", "این ", "به گزارش مهر،", "گفت:"),
]


def check(data):
    source = atheris.FuzzedDataProvider(data)
    words = source.ConsumeIntInRange(1, 40)
    text = "".join(
        source.PickValueInList(PIECES)
        if source.ConsumeIntInRange(0, 9)
        else source.ConsumeUnicode(2)
        for _ in range(source.ConsumeIntInRange(0, 80))
    )
    found = split_sentences(text)
    assert all(s.text == text[s.start : s.end] == s.text.strip() for s in found), text
    assert all(one.end <= other.start for one, other in pairwise(found)), text
    assert [c for s in found for c in s.text if c.isalnum()] == [c for c in text if c.isalnum()]
    summary = summarize(text, words=words, explain=True)
    assert all(s.text == text[s.start : s.end] for s in summary.sentences), text
    assert bool(found) <= len(summary.text.split()) <= words, text


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
