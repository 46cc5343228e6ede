import datetime
import json

import pytest

from gozideh import Document
from gozideh.core.errors import GozidehWarning, InputError
from gozideh.readers import read_bytes
from gozideh.readers.records import document_from

ARTICLES = [{"id": "007", "text": "One\u2028line."}, {"id": 8, "text": "Two."}]
LINES = [json.dumps(article, ensure_ascii=False) for article in ARTICLES]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(LINES),
        "\r\n\r\n".join(["", *LINES, ""]),
        "\n\ufeff".join(LINES),
        json.dumps(ARTICLES, indent=1),
        json.dumps({"status": "ok", "articles": ARTICLES}),
        json.dumps({"response": {"content": ARTICLES}}),
        json.dumps({"id": "task", "words": 9, "documents": ARTICLES}),
        json.dumps({field: dict(enumerate(a[field] for a in ARTICLES)) for field in ARTICLES[0]}),
        json.dumps({field: [a[field] for a in ARTICLES] for field in ARTICLES[0]}),
        json.dumps({"columns": ["id", "text"], "data": [[*a.values()] for a in ARTICLES]}),
        json.dumps({"ok": True, "data": {"count": 2, "items": ARTICLES}}),
        json.dumps({"sport": ARTICLES[:1], "world": ARTICLES[1:]}),
        json.dumps({"hits": {"hits": [{"_source": article} for article in ARTICLES]}}),
        json.dumps([{"_id": {"$oid": a["id"]}, "fields": {"body": a["text"]}} for a in ARTICLES]),
        json.dumps([{"id": "007", "body": ARTICLES[0]["text"]}, ARTICLES[1]]),
        json.dumps([article | {"documents": ["scan.pdf"]} for article in ARTICLES]),
        json.dumps({"x": ARTICLES[0], "y": ARTICLES[1]}),
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "-"])
def test_every_usual_shape(name, content):
    assert read_bytes(content.encode(), name) == [Document(**article) for article in ARTICLES]


def test_documents_without_ids_are_numbered():
    documents = read_bytes(b'["One.", "Two."]', "a.json")
    assert [document.id for document in documents] == ["a.json#1", "a.json#2"]


@pytest.mark.parametrize(
    "names",
    [
        ("TEXT", "Doc_ID", "Headline", "publishedAt", " Source ", "Tags"),
        ("متن خبر", "شناسه", "تيتر", "تاريخ انتشار", "خبرگزاری", "کلیدواژه‌ها"),
    ],
)
def test_field_names(names):
    values = ("Words.", 7.0, " A\ntitle ", "1402/12/15", {"name": "Wire"}, "bus، city")
    expected = Document("Words.", 7, "A title", "1402/12/15", "Wire", ("bus", "city"))
    assert document_from(dict(zip(names, values, strict=True))) == expected


@pytest.mark.parametrize("stamp", [1709640000, 1709640000000])
def test_unix_time(stamp):
    assert document_from({"text": "", "date": stamp}).date == datetime.datetime(
        2024, 3, 5, 12, tzinfo=datetime.UTC
    )


@pytest.mark.parametrize(
    "record",
    [
        {"شرح": "It rose at night.", "documents": ["scan 1.pdf"]},
        {"title": "Flood", "content": [{"type": "p", "text": "It rose at night."}]},
    ],
)
def test_lists_inside_an_article(one, record):
    document = one("a.json", json.dumps(record))
    assert (document.text, document.title) == ("It rose at night.", record.get("title"))


def test_half_an_emoji(one):
    assert one("a.json", r'{"text": "Cut \ud83d"}').text == "Cut \ufffd"


def test_a_chosen_field(one):
    assert one("a.json", '{"text": "No.", "Note": "Yes."}', text_column="note").text == "Yes."


def test_records_without_text_are_reported(saved):
    with pytest.warns(GozidehWarning, match="no text: #2, #3"):
        assert len(saved("a.jsonl", '{"text": "Words."}\n{"text": null}\n{"id": 3}')) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"text": "a"}\n\n{"text": ', "line 3: not valid JSON"),
        ('{"text": \n{"text": "a"}', "line 1: not valid JSON"),
        ('{"text": "a"}\n5', "line 2: expected an object"),
        ('[{"text": 5}]', "item 1: the text must be a string"),
        ('{"note": "a"}', "no \"text\" field among: 'note'"),
        ('{"id": ' + "9" * 5000 + "}", "too long"),
        ("[]", "empty"),
    ],
)
def test_bad_json(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        saved("a.jsonl", content)
