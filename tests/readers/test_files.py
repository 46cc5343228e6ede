"""Plain text, encodings, folders and standard input."""

import os
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

import gozideh
from gozideh.core.errors import GozidehWarning, InputError, MissingExtraError, UsageError
from gozideh.readers import read, read_bytes

PERSIAN = "بازار ميوه امروز شلوغ بود. قيمت سيب پايين آمد."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1256"])
def test_fa_file_encoding(one, encoding):
    document = one("a.txt", PERSIAN.encode(encoding))
    assert document.text == PERSIAN
    assert len(gozideh.split_sentences(document.text)) == 2


@pytest.mark.parametrize("text", ["The café’s “best” cake costs £5.", "José paid €4."])
def test_windows_1252(one, text):
    assert one("a.txt", text.encode("cp1252")).text == text


def test_the_encoding_is_judged_on_the_whole_file(one):
    text = "Plain words. " * 30_000 + PERSIAN
    assert one("a.txt", text).text == text


def test_a_named_encoding(one):
    assert one("a.txt", "Привет".encode("cp1251"), encoding="cp1251").text == "Привет"
    with pytest.raises(UsageError, match="unknown encoding"):
        one("a.txt", "Hello", encoding="klingon")
    with pytest.raises(InputError, match="not valid ascii"):
        one("a.txt", PERSIAN, encoding="ascii")


@pytest.mark.parametrize(
    "text", ["  # One\r\n\r\n*Two*\t\n", "<b>Bold</b> move.", "[1] A note.", "Well, text\nA, b."]
)
def test_plain_text_is_untouched(one, tmp_path, text):
    assert one("a.txt", text) == gozideh.Document(text, id=str(tmp_path / "a.txt"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b"\xef\xbb\xbf \n", "empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        ("a.txt", PERSIAN.encode() + b"\xff" + PERSIAN.encode(), "mixes UTF-8"),
        ("a.docx", b"Not a zip.", "damaged"),
        ("a.docx", b"PK\x03\x04 cut", "damaged"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "old Office"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.rtf", rb"{\rtf1 Hello}", "RTF"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(saved, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        saved(name, content)


@pytest.mark.parametrize("path", ["missing.txt", "", "a\0b", "word\n" * 999, "http://127.0.0.1/a"])
def test_a_path_that_cannot_be_opened(path):
    with pytest.raises(InputError) as caught:
        read(path)
    assert "\n" not in str(caught.value)


def test_a_folder(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "page_files").mkdir()
    names = ["a.MD", "b.txt", "page.html", "sub/NYT1998.0403"]
    for name in (*names, ".hidden", "~$lock.docx", "page_files/ad.txt", "bad.pdf", "photo.jpg"):
        (tmp_path / name).write_text("Some words.")
    (tmp_path / "sub/loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    with pytest.warns(GozidehWarning) as notes:
        documents = read(tmp_path)
    assert [document.id for document in documents] == [str(tmp_path / name) for name in names]
    left_out = sorted(str(note.message).partition(":")[0] for note in notes)
    assert left_out == [f"left out {tmp_path / name}" for name in ("bad.pdf", "photo.jpg", "pipe")]


def test_an_empty_folder(tmp_path):
    with pytest.raises(InputError, match="no readable documents"):
        read(tmp_path)


def test_a_missing_extra_names_the_command(monkeypatch, tmp_path):
    (tmp_path / "a.rss").write_text("<rss><item><description>Words.</description></item></rss>")
    (tmp_path / "b.txt").write_text("Other words.")
    monkeypatch.delitem(sys.modules, "gozideh.readers.feed", raising=False)
    monkeypatch.setitem(sys.modules, "feedparser", None)
    with pytest.raises(MissingExtraError, match=r"pip install .*\[formats\]"):
        read(tmp_path / "a.rss")
    with pytest.warns(GozidehWarning, match=r"a\.rss needs the formats extra"):
        assert len(read(tmp_path)) == 1


def test_each_thread_gets_its_own_notes():
    def upload(number):
        notes = []
        read_bytes(b'{"text": "Words.", "date": "soon"}', f"{number}.json", warn=notes.append)
        return [note.partition(".")[0] for note in notes]

    with warnings.catch_warnings(action="error"), ThreadPoolExecutor(4) as pool:
        assert list(pool.map(upload, range(20))) == [[str(number)] for number in range(20)]


def test_plain_text_loads_no_other_reader(samples):
    code = "import sys, gozideh; gozideh.read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, samples / "fa.txt"], text=True)
    assert not {"lxml", "pyromark", "jdatetime", "gozideh.dates", "csv"} & set(loaded.split())
