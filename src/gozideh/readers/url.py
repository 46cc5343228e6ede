"""A document on the web. Only the command line calls this, for a URL that its user typed."""

import gzip
import http.client
import io
import re
import string
import threading
import time
import urllib.error
import urllib.request
import zlib
from concurrent.futures import Future
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.readers import Documents, read_bytes
from gozideh.readers.file import at, check_size

SECONDS = 30.0
"""For the whole download, redirects included."""

_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/json": ".json",
    "application/rss+xml": ".xml",
    "application/atom+xml": ".xml",
}
_HEADERS = {"User-Agent": "gozideh", "Accept-Encoding": "gzip, deflate"}
_DATA = re.compile(rb"""(?:\xef\xbb\xbf)?\s*+(?:<\?xml|<rss|<feed|<rdf:|(?:\[\s*+)?\{\s*+")""")


class _Download(NamedTuple):
    data: bytes
    suffix: str
    """It tells the format."""
    charset: str | None


def read_url(url: str, options: ReadOptions = DEFAULT_READING) -> Documents:
    # A socket's timeout starts again with every byte, so the total is kept from another thread.
    download: Future[_Download] = Future()

    def run() -> None:
        try:
            download.set_result(_fetch(url, time.monotonic() + SECONDS))
        except Exception as error:
            download.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    with at(url):
        try:
            data, suffix, charset = download.result(SECONDS)
        except TimeoutError:
            raise LimitError(
                f"the download is over the limit of {SECONDS:g} seconds: save it as a file first"
            ) from None
    return read_bytes(data, url, options, suffix=suffix, charset=charset)


def _fetch(url: str, deadline: float) -> _Download:
    try:
        request = urllib.request.Request(_checked(url), headers=_HEADERS)
        # Cookies last for this one download: some sites set one, and redirect to check it.
        opener = urllib.request.build_opener(_Redirects, urllib.request.HTTPCookieProcessor)
        with opener.open(request, timeout=SECONDS) as response:
            check_size(response.length or 0, limits.TEXT_BYTES, "the download")
            body = bytearray()
            while chunk := response.read1(1 << 16):
                body += chunk
                check_size(len(body), limits.TEXT_BYTES, "the download")
                if time.monotonic() > deadline:
                    raise TimeoutError
            if response.length:
                raise InputError("the download was cut short")
            data = _unpacked(bytes(body), response.headers.get("Content-Encoding", ""))
            return _Download(data, _suffix(response, data), response.headers.get_content_charset())
    except (InputError, TimeoutError):
        raise
    except urllib.error.HTTPError as error:
        error.close()
        cause = "redirects too often" if "infinite loop" in error.reason else "answered"
        raise InputError(f"the server {cause}: HTTP {error.code}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = " ".join(str(getattr(error, "reason", error)).split())
        raise InputError(f"cannot be fetched: {cause[:200]}") from None


def _unpacked(body: bytes, codings: str) -> bytes:
    for coding in reversed(re.findall(r"[\w-]+", codings.lower())):
        if coding in ("gzip", "x-gzip", "deflate"):
            body = _inflated(body)
        elif coding in ("br", "zstd", "compress"):
            raise InputError(f"the server packed it with {coding}: save it from a browser")
    return body


def _inflated(packed: bytes) -> bytes:
    """Gzip, or deflate, which some servers send with no header."""
    most = limits.TEXT_BYTES + 1
    try:
        if packed.startswith(b"\x1f\x8b"):
            body = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
        else:
            has_header = int.from_bytes(packed[:2]) % 31 == 0
            stream = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
            body = stream.decompress(packed, most)
            if len(body) < most and not stream.eof:
                raise EOFError
    except (OSError, EOFError, zlib.error):
        raise InputError("the download does not unpack: it is damaged or cut short") from None
    check_size(len(body), limits.TEXT_BYTES, "the download")
    return body


def _suffix(response: Any, data: bytes) -> str:
    named = PurePosixPath(urlsplit(response.url).path).suffix
    suffix = _SUFFIXES.get(response.headers.get_content_type(), named)
    # Scripts call whatever they send HTML. Under .xml, the content tells the format.
    return ".xml" if suffix == ".html" and _DATA.match(data) else suffix


def _checked(url: str) -> str:
    """An http(s) URL in ASCII: people paste Persian paths as they read."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        raise InputError("only http and https addresses are fetched")
    path, query = (quote(part, safe=string.punctuation) for part in (parts.path, parts.query))
    return parts._replace(path=path, query=query, fragment="").geturl()


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> urllib.request.Request | None:
        fp.close()  # Its body would be read whole, whatever its size.
        return super().redirect_request(req, fp, code, msg, headers, _checked(newurl))
