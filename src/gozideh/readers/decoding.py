"""Bytes to text."""

import re

from gozideh.core.errors import InputError, UsageError

_UTF8_WORDS = re.compile(rb"(?:[\xd0\xd1\xd8-\xdb][\x80-\xbf] ?){6}|[A-Za-z]\xe2\x80\x99")
# These would turn ASCII such as "~{abcd~}" into other letters.
_ESCAPED = ("hz", "utf-7")
# A line or two is too little to tell these from Windows-1252: "£5" would be read as "ú5".
_RARE = """cp437 cp775 cp850 cp852 cp857 cp858 cp860 cp861 cp862 cp863 cp865 hp-roman8 mac-iceland
    mac-latin2 mac-roman mac-turkish iso8859-3 iso8859-4 iso8859-10 iso8859-14 iso8859-16""".split()
_SHORT = 300
_NO_CODEC = ("replacement", "x-user-defined")


def decode(data: bytes, encoding: str | None = None, declared: str | None = None) -> str:
    """The text in `data`, less a byte order mark.

    `encoding` is the user's. `declared` is the charset in a header of HTTP or mail.
    """
    encoding = encoding or detect_encoding(data, declared)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(
            f"not valid {encoding} text: it is cut short, or needs --encoding"
        ) from None
    except (LookupError, ValueError):
        raise UsageError(f"unknown encoding {encoding!r}: try utf-8 or windows-1256") from None


def detect_encoding(data: bytes, declared: str | None = None) -> str:
    """The detector itself reads a byte order mark, and the charset that HTML or XML declares."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        prefer_superset=True,
        exclude_encodings=(*_ESCAPED, *(_RARE if len(data) < _SHORT else ())),
    )
    encoding = found["encoding"]
    # Unicode shows in the bytes, and servers often declare it, or deny it, by default.
    if encoding and encoding.lower().startswith("utf"):
        return encoding
    if declared and (named := _codec(declared)) and not named.startswith("utf"):
        encoding = named
    if encoding is None:
        raise InputError(f"this is binary data ({found['mime_type']}), not text or a document")
    if _UTF8_WORDS.search(data):
        raise InputError("it mixes UTF-8 with bytes that are not UTF-8: save it again as UTF-8")
    return encoding


def _codec(label: str) -> str | None:
    """As browsers read a label: ISO-8859-1 means Windows-1252, and GB2312 means GBK."""
    import webencodings

    known = webencodings.lookup(label)
    return known.codec_info.name if known and known.name not in _NO_CODEC else None
