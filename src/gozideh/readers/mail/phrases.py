"""The set phrases of mail in every language, from `lang/*/mail.toml`."""

import re

from gozideh.lang.facts import in_every_language
from gozideh.text.folding import bare, fold

_TABLES = in_every_language("mail")
_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> str:
    """A text as the phrases are matched against it."""
    return " ".join(_WORD.findall(bare(fold(text))))


def any_of(*names: str) -> str:
    """A pattern for the phrases in these lists."""
    found = {words_of(each) for table in _TABLES for name in names for each in table[name].split()}
    return rf"(?:{'|'.join(sorted(found, key=lambda phrase: (-len(phrase), phrase)))})\b"
