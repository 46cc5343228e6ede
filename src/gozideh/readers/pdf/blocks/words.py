"""The words and signs by which the parts of a page are known, from `lang/*/layout.toml`."""

import re

from gozideh.lang.facts import in_every_language
from gozideh.text.punctuation import is_finished

_TABLES = in_every_language("layout")
_SPELLINGS = {ord("ی"): "[یيى]", ord("ک"): "[کك]", ord("ا"): "[اأإ]"}


def any_of(name: str) -> str:
    words = (word for table in _TABLES for word in table.get(name, ()))
    return "(?i:" + "|".join(word.translate(_SPELLINGS) for word in words) + ")"


_LABEL = r"\.? ?(?:(?:شماره|رقم) ?)?\(?(?:[A-Z]?\d++(?:[.\-–]\d+)*+[a-z]?|[IVX]+\b)\)?"
CAPTION = re.compile(
    rf"(?:{any_of('figures')}|(?P<table>{any_of('tables')})){_LABEL}(?P<mark> ?[:.|–—ـ-]|$)?"
)
CONTENTS = re.compile(any_of("contents"))
ABSTRACT = re.compile(rf"{any_of('abstracts')}(?:$| ?[:.—–-])")
PAGE_NUMBER = re.compile(
    rf"[^\w.]*+(?:{any_of('pages')}\W*+)?(?:\d{{1,4}}|[ivx]{{1,5}})"
    rf"(?: ?(?:{any_of('page_counts')}|/) ?\d+)?[^\w.]*+"
)
BULLET = re.compile(r"[•◦▪●○■□‣⁃∙·➢➤►✓✔❖◆♦] ?|[-–—*∗] |\ufffd (?!\ufffd)")
ITEM_NUMBER = re.compile(
    r"(?:\(?(?:\d{1,3}|[a-zب-ی]|الف|[ivx]{2,4})(?:\)|\.| ?[-–ـ])|\[\w{1,8}\]) "
)
NOTE_MARK = re.compile(r"[⁰¹²³⁴-⁹*∗†‡§]|\^\w|\(?\d{1,3}(?:[.)]? | ?[-–] ?|(?=[^\W\d]))")
SECTION_NUMBER = re.compile(
    r"(?:\d{1,2}|[A-Z](?=\.)|[IVX]+(?=\.))((?:[.\-–]\d{1,2})*+) ?[.\-–)]? (?=\w)"
)
WORD = re.compile(r"(?<![\w^])[^\W\d_]{2,}+(?![\w^])")

_NOTE_MARKS = "⁰¹²³⁴⁵⁶⁷⁸⁹†‡∗ "
_CITATION = re.compile(r"\[[\d, –-]+\]$")


def ends_sentence(text: str) -> bool:
    return is_finished(_CITATION.sub("", text[-60:].rstrip(_NOTE_MARKS)))


def starts_small(text: str) -> bool:
    """Whether a text begins as no sentence does."""
    return text[0].islower() or text[0] in ",;)،؛"
