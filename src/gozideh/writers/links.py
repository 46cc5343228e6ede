"""Paths and addresses as a report shows them: short, and with nothing that is private."""

import re
from pathlib import PureWindowsPath
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

_ADDRESS = re.compile(r"(?:https?|ftp)://", re.IGNORECASE)
_ABSOLUTE = re.compile(r"(?:file:|~|[A-Za-z]:)?[/\\]")
_HOST = re.compile(r"[\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?", re.IGNORECASE)
_SECRET = re.compile(
    r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{16,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
    r"|(?:token|secret|session|key)\w*[=:]",
    re.IGNORECASE,
)
"""A part of a path that may be a key."""
_PAGE_NUMBER = re.compile(r"(?:p|n|nid|(?:news|article|story|post|item|page)?_?id)=\d{1,12}", re.I)
"""The only kind of parameter that is kept, since some sites name an article by nothing else."""
_UNSAFE = re.compile(r"[^\w/.~\u200c-]")
_LONGEST = 48


def short_name(name: str) -> str:
    """A file's name without its folders, or the start of an address. Any other name as it is."""
    if not _ADDRESS.match(name):
        return PureWindowsPath(name).name if _ABSOLUTE.match(name) else name
    host, parts, query = _public(name)
    shown = "/".join([host.removeprefix("www."), *map(unquote, parts)]).rstrip("/") + query
    return shown if len(shown) <= _LONGEST else shown[: max(_LONGEST - 1, len(host))] + "…"


def safe_link(name: str) -> str | None:
    """An address without its user, password and parameters, unless a key is in its very path."""
    if not _ADDRESS.match(name):
        return None
    host, parts, query = _public(name)
    if not host or "…" in parts:
        return None
    # Letters of any script may stand in a link as they are.
    path = (_UNSAFE.sub(lambda m: quote(m[0], errors="replace"), unquote(p)) for p in parts)
    steps = [step.replace("/", "%2F") for step in path]
    return f"{name.partition(':')[0].lower()}://{'/'.join([host, *steps])}{query}"


def _public(address: str) -> tuple[str, list[str], str]:
    """The host, the parts of the path, and the query."""
    try:
        split = urlsplit(address)
    except ValueError:
        return "", ["…"], ""
    host = split.netloc.rpartition("@")[2]
    if not _HOST.fullmatch(host):
        return "", ["…"], ""
    parts = [part.partition(";")[0] for part in split.path.split("/")[1:]]
    kept = [pair for pair in parse_qsl(split.query) if _PAGE_NUMBER.fullmatch("=".join(pair))]
    hidden = ["…" if _SECRET.search(unquote(part)) else part for part in parts]
    return host, hidden, f"?{urlencode(kept)}" if kept else ""
