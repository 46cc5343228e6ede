"""Bytes to text."""

import re

from gozideh.core.errors import InputError, UsageError

# With every encoding in the running, a short Persian or English text is sometimes taken for Greek.
_ENCODINGS = (
    *("ascii", "cp1252", "cp1256", "utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
_UTF8_WORD_OR_QUOTE = re.compile(
    rb"[\xd8-\xdb][\x80-\xbf](?:[\xd8-\xdb][\x80-\xbf]){3}|\xe2\x80\x99"
)


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text in `data`, less a byte order mark."""
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(
            f"not valid {encoding} text: it is cut short, or needs --encoding"
        ) from None
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {encoding!r}: try utf-8 or windows-1256") from None


def detect_encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"]
    if encoding is None:
        raise InputError(f"this is binary data ({found['mime_type']}), not text or a document")
    if encoding.lower().startswith(("windows", "cp")) and _UTF8_WORD_OR_QUOTE.search(data):
        raise InputError("it mixes UTF-8 with bytes that are not UTF-8: save it again as UTF-8")
    return encoding
