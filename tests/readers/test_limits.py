import io
import zipfile

import pytest

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.readers import read


def repacked(data, name, change):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for member in source.namelist():
            content = source.read(member)
            target.writestr(member, change(content) if member == name else content)
    return packed.getvalue()


@pytest.mark.parametrize("size", [limits.TEXT_BYTES + 1, 10**10])
def test_a_large_file(tmp_path, size):
    with (tmp_path / "a.txt").open("wb") as sparse:
        sparse.truncate(size)
    with pytest.raises(LimitError, match=r"a\.txt: .* over the limit of \d+ MB: split it"):
        read(tmp_path / "a.txt")


def test_a_large_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 100)
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text("Some words. " * 4)
    with pytest.raises(LimitError, match="folder's text"):
        read(tmp_path)


def test_an_archive_that_unpacks_past_the_limit(saved, make, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_000_000)
    data = repacked(make.word("T", ["Words."]), "word/document.xml", lambda x: x + b" " * 2_000_000)
    with pytest.raises(LimitError, match="unpacked size"):
        saved("a.docx", data)


def test_a_workbook_whose_text_is_past_the_limit(saved, make, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 10_000)
    with pytest.raises(LimitError, match="the text"):
        saved("a.xlsx", make.workbook({"News": [["Some words. " * 100]] * 10}))


NESTED = {
    "a.json": ('{"text": "Words.", "x": @}', "[", "]"),
    "a.jsonl": ('{"text": "Words."}\n{"text": "Words.", "x": @}', '{"x":', "}"),
    "a.xml": ("<item><text>Words.</text>@</item>", "<a>", "</a>"),
    "a.rss": ("<rss><item><description>Words.</description></item>@</rss>", "<a>", "</a>"),
    "a.sgml": ("<DOC><TEXT>Words.</TEXT>@</DOC>", "<a>", "</a>"),
    "a.html": ("<p>Words.</p>@", "<div>", "</div>"),
}


@pytest.mark.parametrize("name", NESTED)
def test_nesting(saved, name):
    frame, opening, closing = NESTED[name]

    def nested(depth):
        return frame.replace("@", opening * depth + "0" + closing * depth)

    assert saved(name, nested(limits.NESTING - 2))[0].text.startswith("Words.")
    for depth in (limits.NESTING, 100_000):
        with pytest.raises(LimitError, match="nested over the limit of 200"):
            saved(name, nested(depth))


def test_nesting_in_markdown_and_archives(saved, make):
    deep = b"<a>" * 300 + b"</a>" * 300
    archive = repacked(make.word("T", ["Words."]), "word/document.xml", lambda _: deep)
    for name, content in [("a.docx", archive), ("a.md", "Words.\n\n" + ">" * 300 + " Deep.")]:
        with pytest.raises(LimitError, match="nested"):
            saved(name, content)


@pytest.mark.parametrize("entity", ['"&a;&a;"', 'SYSTEM "other.txt"'])
@pytest.mark.parametrize("name", ["a.xml", "a.rss"])
def test_entities_neither_swell_nor_open_files(saved, name, entity):
    with pytest.raises(InputError, match="entity 'b'"):
        saved(name, f'<!DOCTYPE x [<!ENTITY a "a"><!ENTITY b {entity}>]><x><text>&b;</text></x>')
