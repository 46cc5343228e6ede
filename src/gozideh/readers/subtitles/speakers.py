"""Who speaks each line of subtitles, and where a turn begins."""

import re
from collections import Counter
from collections.abc import Iterator

from gozideh.lang import detect
from gozideh.readers.subtitles.cues import Line
from gozideh.text.punctuation import is_finished
from gozideh.text.turns import is_name

# A hyphen before a digit is a minus sign.
_NEW_TURN = re.compile(r"(?:>>+|[-–—](?![\d-])) ?")
_NAME = r"[^\W\d][\w.'’\u200c-]*+(?: [\w.'’\u200c#-]++){0,3}(?: \([^()]{1,30}\))?"
_LABEL = re.compile(rf"({_NAME}) ?:(?: |$)|\[({_NAME})\](?:: ?| )")
_DIALOGUE = 15
"""In a dialogue, a turn opens on at least one line in so many."""


def turns_in(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line less its label and with its speaker as `voice`, and whether it opens a turn."""
    marks = _turn_marks(lines)
    texts = [
        line.text[mark.end() if mark else 0 :] for line, mark in zip(lines, marks, strict=True)
    ]
    labels = [None if line.voice else _LABEL.match(x) for line, x in zip(lines, texts, strict=True)]
    names = _names([label for label in labels if label], len({line.start for line in lines}))
    speaker = None
    for line, mark, text, label in zip(lines, marks, texts, labels, strict=True):
        before, named = speaker, line.voice
        if label and label[0] in names:
            named, text = label[1] or label[2], text[label.end() :]
        is_unnamed_turn = bool(mark) and not named
        speaker = named or (None if is_unnamed_turn else speaker)
        yield line._replace(text=text, voice=speaker), is_unnamed_turn or speaker != before


def _turn_marks(lines: list[Line]) -> list[re.Match[str] | None]:
    """A dash inside a sentence may just have been wrapped to the start of a line."""
    marks = [_NEW_TURN.match(line.text) for line in lines]
    is_dialogue = _DIALOGUE * sum(map(bool, marks)) > len(lines)
    for number, mark in enumerate(marks):
        if mark and number and mark[0][0] != ">" and not is_finished(lines[number - 1].text):
            goes_on = lines[number].text[mark.end() :][:1].islower() or not is_dialogue
            marks[number] = None if goes_on else mark
    return marks


def _names(labels: list[re.Match[str]], cues: int) -> set[str]:
    """The labels that name a speaker, as "He added:", "Remember:" and "[Music]" do not."""
    counts = Counter(label[0] for label in labels if _could_be_name(label))
    if 2 * counts.total() > cues > 1:  # Meeting programs label every cue.
        return set(counts)
    counts = Counter({label: count for label, count in counts.items() if not label.islower()})
    sure = {label for label, count in counts.items() if count > 1 or label.isupper()}
    several = len(counts) > 1 and (sure or all(" " in label.strip() for label in counts))
    return sure | {label for label in counts if several and label.istitle()}


def _could_be_name(label: re.Match[str]) -> bool:
    name = label[1] or label[2]
    if label[2] and ":" not in label[0]:
        return name[-1].isdecimal()  # [Speaker 2]
    words = name.partition(" (")[0].split()
    ends_in_small_word = len(words) > 1 and words[-1].islower()
    return not ends_in_small_word and is_name(name, detect(name))
