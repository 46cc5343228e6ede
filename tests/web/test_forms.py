"""Files sent as `curl -F` and browsers' forms send them."""

from pathlib import Path

import pytest

FORM = {"Content-Type": "multipart/form-data; boundary=----cut"}
PDF = Path(__file__).parents[1] / "readers" / "samples" / "en-chromium.pdf"


def form(*parts):
    head = '------cut\r\nContent-Disposition: form-data; name="file"{}\r\n\r\n'
    named = ((f'; filename="{name}"' if name else "", data) for name, data in parts)
    return b"".join(head.format(n).encode() + data + b"\r\n" for n, data in named) + b"------cut--"


@pytest.mark.parametrize("path", ["/read", "/read?name=a.pdf"])
def test_a_file_in_a_form_reads_like_the_file_alone(ask, server, path):
    alone = ask(server, "/read?name=a.pdf", PDF.read_bytes(), {})
    assert alone.status == 200
    assert ask(server, path, form(("a.pdf", PDF.read_bytes())), FORM).body == alone.body


def test_every_file_of_a_form_is_read(ask, server):
    long = "Rain fell. " * 200_000
    body = form(("خبر.txt", "باران بارید.".encode()), ("b.txt", long.encode()))
    documents = ask(server, "/read", body, FORM).body["documents"]
    assert [document["id"] for document in documents] == ["خبر.txt", "b.txt"]
    assert [document["text"].strip() for document in documents] == ["باران بارید.", long.strip()]


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        (form(("a.txt", b"Rain."), ("b.txt", b"Snow."))[:-15], FORM, "cut short"),
        (b"Rain.", FORM, "damaged"),
        (form(("a.txt", b"Rain.")), {"Content-Type": "multipart/form-data"}, "damaged"),
        (form(("a.txt", b"Rain."), (None, b"utf-8")), FORM, "'file' is not a file"),
        (form(("a.pdf", b"Rain.")), FORM, "a.pdf:"),
    ],
    ids=["cut short", "no form", "no boundary", "a field", "a bad file"],
)
def test_a_bad_form_gets_its_cause(ask, server, body, headers, cause):
    answer = ask(server, "/read", body, headers)
    assert answer.status == 422
    assert cause in answer.body["detail"]
