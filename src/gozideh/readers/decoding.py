"""Bytes to text."""

from gozideh.errors import InputError, UsageError


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text in `data`, less a byte order mark."""
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise UsageError(f"unknown encoding {encoding!r}: try utf-8 or windows-1256") from None
    except UnicodeError:
        raise InputError(f"not valid {encoding} text: name its encoding with --encoding") from None


def detect_encoding(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise InputError("this is binary data, not text or a known document format")
    return encoding
