"""Reading order from the order on the page, by undoing Unicode's bidirectional algorithm."""

import re

# Over the kinds of a line's glyphs: L and R are letters, 0 a digit, "." what joins digits.
_LEFT_TO_RIGHT = re.compile(r"L(?:[^RL0()]*+(?:[L0]|\([^R()]*+\)))*+|0+(?:\.0+)*")
_RIGHT_TO_LEFT = re.compile(r"(?:^\.|(?<![L0.])(?<![L0] )0[0. ]*+)?R(?:[^RL]*+R)*+")
_NUMBER = re.compile(r"0+(?:\.0+)*")

# Until it is known which way they face, brackets in right-to-left text stand as private codes.
_BRACKETS = "()[]{}«»"
_HELD = {bracket: chr(0xE000 + number) for number, bracket in enumerate(_BRACKETS)}
_FREED = {held: bracket for bracket, held in _HELD.items()}
_ANY_HELD = re.compile("[\ue000-\ue007]")
_OPENS = re.compile(r"(?<!\S)[\ue000-\ue007](?=\w)")
_CLOSES = re.compile(r"(?<=\w)[\ue000-\ue007](?![^\s.،؛:])")


def in_reading_order(texts: list[str], kinds: str, right_to_left: bool) -> str:
    """The text of glyphs that are given from the left."""
    if right_to_left:
        texts = [_HELD.get(text, text) for text in texts]
        for run in _LEFT_TO_RIGHT.finditer(kinds):
            start, end = run.span()
            texts[start:end] = [_FREED.get(text, text) for text in reversed(texts[start:end])]
        texts.reverse()
    elif "R" in kinds:
        texts = list(texts)
        for run in _RIGHT_TO_LEFT.finditer(kinds):
            numbers = [number.span() for number in _NUMBER.finditer(kinds, *run.span())]
            for start, end in [*numbers, run.span()]:
                texts[start:end] = [_HELD.get(text, text) for text in reversed(texts[start:end])]
    return "".join(texts)


def with_brackets_facing(texts: list[str]) -> list[str]:
    """Some programs name a mirrored bracket by its meaning and some by its shape.

    The spaces around brackets show which. A line that shows it clearly outvotes its document.
    """
    usual = [1.5 * ((vote > 0) - (vote < 0)) for vote in _votes(" ".join(texts))]
    return [_faced(text, usual) if _ANY_HELD.search(text) else text for text in texts]


def _votes(text: str) -> list[int]:
    """For each pair of brackets, how many more face the wrong way than the right."""
    votes = [0] * (len(_BRACKETS) // 2)
    for place, wrong in ((_OPENS, 1), (_CLOSES, 0)):
        for held in place.findall(text):
            pair, side = divmod(ord(held) - 0xE000, 2)
            votes[pair] += 1 if side == wrong else -1
    return votes


def _faced(text: str, usual: list[float]) -> str:
    swapped = [vote + prior > 0 for vote, prior in zip(_votes(text), usual, strict=True)]
    return text.translate({0xE000 + n: _BRACKETS[n ^ swapped[n // 2]] for n in range(len(_HELD))})
