"""PDF, which stores where each glyph is drawn: glyphs become lines, and lines paragraphs."""

import re
from collections import Counter

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import File, join_blocks, parsing, some_of
from gozideh.readers.pdf.glyphs import UNKNOWN, draw
from gozideh.readers.pdf.lines import lines_of, with_brackets_facing
from gozideh.readers.pdf.paragraphs import body_size, paragraphs_of, without_margins
from gozideh.readers.records import document_from

_NOT_A_TITLE = re.compile(r"(?i)^(untitled|microsoft word|about:|document\d*$)|\.[a-z]{3,4}$")
_COMMON_WORDS = re.compile(r"در|به|از|که|را|این|با|است|برای|آن|یک|تا|بر|شد|فی|من|علی|إلی|کی|میں")
_ARABIC_WORD = re.compile("[ء-يپ-ی]+")
_LETTERS = str.maketrans("يىكھ", "ییکه")


def read(file: File) -> list[Document]:
    title = ""
    pages, scanned = [], []
    with parsing("PDF"):
        for number, page in enumerate(draw(file.data), 1):
            pages.append(lines_of(page))
            title = page.title
            if page.has_images and not pages[-1]:
                scanned.append(str(number))
    if not pages:
        raise InputError("this PDF file is damaged: it has no pages")
    if not any(pages):
        raise InputError("this PDF has no text: it is scanned or blank, so run OCR on it first")
    lines = with_brackets_facing(without_margins(pages))
    paragraphs = paragraphs_of(lines)
    for index, (size, heading) in enumerate(paragraphs[:3] if len(paragraphs) > 1 else []):
        if heading == title or (size > 1.15 * body_size(lines) and len(heading) < 300):
            title = paragraphs.pop(index)[1]
            break
    else:
        title = "" if _NOT_A_TITLE.search(title) else title
    text = join_blocks(paragraph for _, paragraph in paragraphs)
    if _is_scrambled(text):
        raise InputError("this PDF's text comes out scrambled: use its source, or run OCR on it")
    if scanned:
        file.warn(f"left out scanned pages, which need OCR: {some_of(scanned)}")
    if unknown := text.count(UNKNOWN):
        file.warn(f"{unknown} characters are unreadable, and stand as {UNKNOWN}")
    return [document_from({"text": text, "title": title})]


def _is_scrambled(text: str) -> bool:
    """Whether the fonts name the wrong letters or none, or the letters are in the wrong order."""
    text = text[:100_000]
    counts = Counter("".join(text.split()))
    total = counts.total()
    readable = sum(n for char, n in counts.items() if char.isalnum() or char > "\u0900")
    if counts[UNKNOWN] > 0.02 * total or (total > 100 and readable < 0.4 * total):
        return True
    words = _ARABIC_WORD.findall(text.translate(_LETTERS))
    if len(words) > len(text.split()) / 2:
        common = sum(bool(_COMMON_WORDS.fullmatch(word)) for word in words)
        backwards = sum(bool(_COMMON_WORDS.fullmatch(word[::-1])) for word in words)
        return backwards > common + 1 or (len(words) > 60 and common < 0.03 * len(words))
    # Every language in Latin letters has over a quarter of vowels; a wrong code page has few.
    latin = sum(n for char, n in counts.items() if char.isalpha() and char < "\u0250")
    vowels = sum(counts[vowel] for vowel in "aeiouAEIOUéáíóäöüı")
    return latin > max(100, total / 2) and vowels < 0.26 * latin
