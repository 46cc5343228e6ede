"""A document on the web. Only the command line calls this, for a URL that its user typed."""

import http.client
import string
import threading
import time
import urllib.error
import urllib.request
from concurrent.futures import Future
from pathlib import PurePosixPath
from typing import Any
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
}


def read_url(url: str, options: ReadOptions = DEFAULT_READING) -> Documents:
    # A socket's timeout starts again with every byte, so the total is kept from another thread.
    download: Future[tuple[bytes, str]] = Future()

    def run() -> None:
        try:
            download.set_result(_fetch(url, time.monotonic() + SECONDS))
        except Exception as error:
            download.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    with at(url):
        try:
            data, suffix = download.result(SECONDS)
        except TimeoutError:
            raise LimitError(
                f"the download is over the limit of {SECONDS:g} seconds: save it as a file first"
            ) from None
    return read_bytes(data, url, options, suffix=suffix)


def _fetch(url: str, deadline: float) -> tuple[bytes, str]:
    """The body, and the suffix that tells its format."""
    try:
        request = urllib.request.Request(_checked(url), headers={"User-Agent": "gozideh"})
        with urllib.request.build_opener(_Redirects).open(request, timeout=SECONDS) as response:
            check_size(response.length or 0, limits.TEXT_BYTES, "the download")
            body = bytearray()
            while chunk := response.read1(1 << 16):
                body += chunk
                check_size(len(body), limits.TEXT_BYTES, "the download")
                if time.monotonic() > deadline:
                    raise TimeoutError
            if response.length:
                raise InputError("the download was cut short")
            suffix = PurePosixPath(urlsplit(response.url).path).suffix
            return bytes(body), _SUFFIXES.get(response.headers.get_content_type(), suffix)
    except (InputError, TimeoutError):
        raise
    except urllib.error.HTTPError as error:
        error.close()
        cause = "redirects too often" if "infinite loop" in error.reason else "answered"
        raise InputError(f"the server {cause}: HTTP {error.code}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = " ".join(str(getattr(error, "reason", error)).split())
        raise InputError(f"cannot be fetched: {cause[:200]}") from None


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
