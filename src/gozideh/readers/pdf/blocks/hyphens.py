"""Words that the end of a line divides."""

import re
from functools import cached_property

_WORD = re.compile(r"[\w-]+")
_HYPHENS = ("-", "‐")


class Hyphens:
    """Tells a compound's hyphen from a divided word's, by the document's words and a dictionary."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        # Most programs divide no words, and break a line only at a hyphen that was typed.
        self._divides = sum(line.endswith(_HYPHENS) for line in lines) > 1 + 0.02 * len(lines)

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(" ".join(set(" ".join(self._lines).lower().split()))))

    def continued(self, above: str, below: str) -> str:
        """A line as it stands before the next: with a space, with its hyphen, or without it."""
        if above.endswith("\xad"):
            return above[:-1]
        if not above.endswith((*_HYPHENS, "–", "—", "/")) or not above[-2:-1].isalnum():
            return above + " "
        if above[-1] not in _HYPHENS or not below[0].isalpha() or not above[-2].isalpha():
            return above
        start = "".join(_WORD.findall(above[-60:-1].lower())[-1:]).rpartition("-")[2]
        end = "".join(_WORD.findall(below[:60].lower())[:1]).partition("-")[0]
        if f"{start}-{end}" in self._words:
            return above
        if start + end in self._words or (below[0].islower() and is_word(start + end)):
            return above[:-1]
        divided = self._divides and below[0].islower() and not (is_word(start) and is_word(end))
        return above[:-1] if divided else above


def is_word(word: str) -> bool:
    if not word or not word.isascii():
        return False
    from simplemma import is_known

    return is_known(word, lang="en")
