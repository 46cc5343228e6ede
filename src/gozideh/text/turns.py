"""Speakers' turns in a transcript or a chat."""

import re
from collections import Counter
from collections.abc import Sequence

from gozideh.core.document import Block
from gozideh.lang import Language
from gozideh.text.folding import fold
from gozideh.text.lines import lines_of, outside
from gozideh.text.punctuation import is_finished
from gozideh.text.words import ends_clause

_TIME = r"[\[(]?(?:[\d/.-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\s[APap][Mm])?[\])]?"
_NAME = r"[^\W\d][\w.'’\u200c-]*+(?: (?!\d+:\d)[\w.'’\u200c-]++){0,3}"
_ROLE = r" \([^\W\d][^()]{0,30}\)"
_LABEL = re.compile(
    rf"(?:{_TIME}(?: -)? +)?(?P<name>{_NAME}(?:{_ROLE})?)"
    # "Sara:", "Sara (10:02):", or "Sara  10:02" on a line of its own
    rf"(?:(?: +{_TIME})? ?:(?:\s+|$)|\s+{_TIME}$)"
)
_UP_TO_A_COLON = re.compile(r"\n[ \t]*+([^\n:]{1,70}+:[^\r\n]{0,70})")
_FEWEST_RETURNS = 3
"""Turns by those who speak more than once. A form's labels each stand once."""


def find_turns(text: str, code: Sequence[Block], language: Language) -> list[Block]:
    """A paragraph for each turn, after its label as furniture; none if this is no transcript."""
    openings = _UP_TO_A_COLON.findall("\n" + text)
    if len(openings) < _FEWEST_RETURNS:
        return []
    turns = Counter(label["name"] for label in map(_LABEL.match, openings) if label)
    if sum(n for name, n in turns.items() if n > 1 and is_name(name, language)) < _FEWEST_RETURNS:
        return []
    lines = outside(code, lines_of(text))
    speakers = {name for name in turns if is_name(name, language)}
    labels = {
        number: label
        for number, (_, _, words) in enumerate(lines)
        if (label := _LABEL.match(words)) and label["name"] in speakers
    }
    # A wrapped line could not have opened a turn, so it says nothing against a transcript.
    unlabelled = sum(
        number not in labels and is_finished(lines[number - 1][2]) for number in range(len(lines))
    )
    if len(speakers) < 2 or unlabelled > len(labels):
        return []

    blocks: list[Block] = []
    after_code = sorted((block.end for block in code), reverse=True)
    speaker = None
    for number, (start, end, _) in enumerate(lines):
        goes_on = bool(blocks) and blocks[-1].kind == "paragraph"
        while after_code and after_code[-1] <= start:
            goes_on = not after_code.pop()
        if label := labels.get(number):
            blocks.append(Block("furniture", start, start + len(label[0].rstrip())))
            start, speaker, goes_on = start + label.end(), label["name"], False
        if speaker and start < end:
            start = blocks.pop().start if goes_on else start
            blocks.append(Block("paragraph", start, end, speaker=speaker))
    return blocks


def is_name(label: str, language: Language) -> bool:
    """News opens paragraphs with "He added:", which is part of a sentence."""
    words = fold(label).split()
    return language.sets["reporting"].isdisjoint(words) and not ends_clause(label, language)
