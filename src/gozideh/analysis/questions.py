"""What a query asks for."""

import re
from functools import cache

from gozideh.lang import detect
from gozideh.lang.facts import in_every_language
from gozideh.text.folding import fold
from gozideh.text.sentences import split
from gozideh.text.tokens import Tokens


def kinds_of(query: str) -> set[str]:
    """Those of "number", "time" and "name" that would answer it, and "any" if it is a question."""
    folded = fold(query)
    return {kind for kind, pattern in _patterns().items() if pattern.search(folded)}


def is_one_question(query: str) -> bool:
    """Not keywords, and not a request of several sentences."""
    return "any" in kinds_of(query) and len(split(query, detect(query))) == 1


@cache
def asking_keys() -> frozenset[int]:
    """The terms that only ask, such as "explain". They say nothing of the subject."""
    texts = [table["asking"] for table in in_every_language("questions")]
    return frozenset(Tokens.of(texts, list(map(detect, texts))).key.tolist())


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    tables = [table["kinds"] for table in in_every_language("questions")]
    return {kind: re.compile("|".join(table[kind] for table in tables)) for kind in tables[0]}
