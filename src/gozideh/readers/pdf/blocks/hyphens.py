"""Words that the end of a line divides."""

import re
from collections.abc import Set

WORD = re.compile(r"[\w-]+")


def continued(above: str, below: str, words: Set[str]) -> str:
    """A line as it stands before the next: with a space, with its hyphen, or without it.

    `words` are the document's own, in small letters.
    """
    if above.endswith("\xad"):
        return above[:-1]
    if not above.endswith(("-", "‐", "–", "—", "/")) or not above[-2:-1].isalnum():
        return above + " "
    if above[-1] not in "-‐" or not below[0].isalpha() or not above[-2].isalpha():
        return above
    start = "".join(WORD.findall(above[-60:-1].lower())[-1:]).rpartition("-")[2]
    end = "".join(WORD.findall(below[:60].lower())[:1]).partition("-")[0]
    if start + end in words and f"{start}-{end}" not in words:
        return above[:-1]
    if f"{start}-{end}" in words or not below[0].islower():
        return above
    compound = not is_word(start + end) and is_word(start) and is_word(end)
    return above if compound else above[:-1]


def is_word(word: str) -> bool:
    from simplemma import is_known

    return bool(word) and is_known(word, lang="en")
