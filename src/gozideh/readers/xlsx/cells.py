"""A cell as its user sees it: 007 and not 7, a date and not 45356, 10⁶ and not 106."""

import datetime
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from gozideh.readers.markup.notation import lowered, raised, spaced
from gozideh.readers.records.values import after_days, whole

# Of the formats that ECMA-376 builds in, those that matter here. Many are dates of East Asia.
BUILT_IN_FORMATS = {
    **dict.fromkeys(map(str, (*range(14, 18), 22, *range(27, 32), 36, *range(50, 59))), "y"),
    **dict.fromkeys(map(str, (*range(18, 22), *range(32, 36), 45, 46, 47)), "h"),
}
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_LITERAL = re.compile(r'"[^"]*+"|\[[^\[\]]*+\]|[\\_*].')
_LAST_DAY = 2_900_000


def local(element: Element) -> str:
    """Strict and transitional workbooks differ only in their namespaces."""
    return element.tag.rpartition("}")[2]


def string_in(element: Element) -> str:
    """The text of a shared or an inline string, less what is struck out."""
    text = "".join(
        _run(child) if local(child) == "r" else child.text or ""
        for child in element
        if local(child) in ("t", "r")
    )
    return unescaped(text)


def unescaped(text: str) -> str:
    return whole(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)) if "_x" in text else text


def number_shown(stored: str, code: str, epoch: datetime.datetime) -> str | datetime.date:
    try:
        number = float(stored)
    except ValueError:  # Some programs leave out that a cell is text.
        return stored
    kind = _kind(code)
    if kind and 0 <= number < _LAST_DAY:
        moment = after_days(number, epoch)
        return moment if kind == "date" and number >= 1 else f"{moment:%H:%M:%S}"
    if not number.is_integer():
        return str(number)
    digits = stored if stored.isdecimal() else str(int(number))
    return digits if code.strip("0") else digits.zfill(len(code))


@lru_cache(maxsize=64)
def _kind(code: str) -> str | None:
    letters = set(_LITERAL.sub("", code).lower().replace("general", ""))
    return "date" if letters & {"y", "d"} else "time" if letters & {"h", "s"} else None


def _run(run: Element) -> str:
    text = "".join(child.text or "" for child in run if local(child) == "t")
    style = {local(each): each.get("val") for child in run for each in child}
    if style.get("strike", "0") not in ("0", "false"):
        return ""
    script = {"superscript": raised, "subscript": lowered}.get(style.get("vertAlign") or "")
    return spaced(script(text)) if script else text
