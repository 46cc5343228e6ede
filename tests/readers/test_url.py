"""Downloads, from a server of our own on the loopback interface."""

import gzip
import threading
import time
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.readers import url

OK = "HTTP/1.0 200 OK\r\n"
ANSWERS = {
    "/خبر.php?q=روز": OK + "Content-Type: text/html\r\n\r\n<p>Some <b>words</b>.</p>",
    "/a.md": OK + "Content-Type: text/plain\r\n\r\nSome **words**.",
    "/moved": "HTTP/1.0 302 Found\r\nLocation: /a.md\r\n\r\n",
    "/loop": "HTTP/1.0 302 Found\r\nLocation: /loop\r\n\r\n",
    "/ftp": "HTTP/1.0 302 Found\r\nLocation: ftp://127.0.0.1:{port}/a\r\n\r\n",
    "/gone": "HTTP/1.0 404 Not Found\r\n\r\n",
    "/cut": OK + "Content-Length: 99\r\n\r\nSome",
    "/declared": OK + "Content-Length: 999999999\r\n\r\n",
    "/undeclared": OK + "\r\n" + "word " * 1000,
    "/slow-head": OK,
    "/slow-body": OK + "\r\n",
    "/cookie": "HTTP/1.0 302 Found\r\nSet-Cookie: seen=1\r\nLocation: /cookie\r\n\r\n",
    "/feed.php": OK
    + "Content-Type: text/html\r\n\r\n<?xml version='1.0'?><rss><channel>"
    + "<item><description>Some words.</description></item>" * 2
    + "</channel></rss>",
    "/xhtml": OK + "Content-Type: text/html\r\n\r\n<?xml version='1.0'?><html><p>Some words.",
}
PACKED = {
    "/gzip": ("gzip", gzip.compress(b"Some words.")),
    "/members": ("gzip", gzip.compress(b"Some ") + gzip.compress(b"words.")),
    "/deflate": ("deflate", zlib.compress(b"Some words.")),
    "/bare": ("deflate", zlib.compress(b"Some words.", wbits=-15)),
    "/cut-gzip": ("gzip", gzip.compress(b"Some words.")[:-12]),
    "/cut-deflate": ("deflate", zlib.compress(b"Some words.")[:-6]),
    "/brotli": ("br", b"\x0b\x05"),
    "/swelling": ("gzip", gzip.compress(b"word " * 1000)),
    "/swelling-deflate": ("deflate", zlib.compress(b"word " * 1000)),
}
BYTES = {
    path: f"{OK}Content-Encoding: {coding}\r\n\r\n".encode() + body
    for path, (coding, body) in PACKED.items()
} | {"/latin9": f"{OK}Content-Type: text/plain; charset=ISO-8859-15\r\n\r\n€14".encode("latin9")}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = "/xhtml" if self.headers["Cookie"] == "seen=1" else unquote(self.path)
        answer = BYTES.get(path) or ANSWERS[path].format(port=self.server.server_port).encode()
        with suppress(OSError):
            self.wfile.write(answer)
            for _ in range(20 if "slow" in self.path else 0):
                time.sleep(0.05)
                self.wfile.write(b"x")


@pytest.fixture(scope="module")
def site():
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    "path", ["/خبر.php?q=روز", "/a.md", "/moved", "/cookie", "/xhtml", *list(PACKED)[:4]]
)
def test_a_download(site, path):
    (document,) = url.read_url(site + path)
    assert (document.id, document.text) == (site + path, "Some words.")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "404"),
        ("/loop", "too often"),
        ("/ftp", "only http"),
        ("/cut", "cut short"),
        ("/cut-gzip", "cut short"),
        ("/cut-deflate", "cut short"),
        ("/brotli", "packed it with br"),
    ],
)
def test_a_failed_download(site, path, cause):
    with pytest.raises(InputError, match=cause):
        url.read_url(site + path)


def test_the_declared_charset(site):
    assert url.read_url(site + "/latin9")[0].text == "€14"


def test_a_feed_that_is_served_as_a_page(site):
    assert [document.text for document in url.read_url(site + "/feed.php")] == ["Some words."] * 2


def test_a_local_file_is_not_fetched(samples):
    with pytest.raises(InputError, match="only http"):
        url.read_url((samples / "en.txt").as_uri())


@pytest.mark.parametrize("path", ["/declared", "/undeclared", "/swelling", "/swelling-deflate"])
def test_the_size_limit(site, monkeypatch, path):
    monkeypatch.setattr(limits, "TEXT_BYTES", 1000)
    with pytest.raises(LimitError, match="the download is over"):
        url.read_url(site + path)


@pytest.mark.parametrize("path", ["/slow-head", "/slow-body"])
def test_the_time_limit_is_for_the_whole_download(site, monkeypatch, path):
    monkeypatch.setattr(url, "SECONDS", 0.2)
    with pytest.raises(LimitError, match="seconds"):
        url.read_url(site + path)
