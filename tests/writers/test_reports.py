import json
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

import gozideh
from gozideh import Document
from gozideh.writers import html, markdown, text
from gozideh.writers import json as json_writer

MARKUP = "<img src=x onerror=alert(1)> \"'></title></style> [a](b) \x1b[31m"
MARKED = [
    Document(f"The {MARKUP} dam held.", id=MARKUP, title=MARKUP, source=MARKUP, date=MARKUP),
    Document(f"The {MARKUP} dam held.", id=f"{MARKUP}2", title=MARKUP, source=MARKUP),
]
# Two tables that both number their rows from 1.
TWINS = [
    Document("The river rose over the old bridge at night.", id=1, source="Courier"),
    Document(
        "Two boats sank and a barge broke its ropes below the old bridge.", id=1, source="Ledger"
    ),
]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


def both(writer, documents, **options):
    return (
        writer.summary(gozideh.summarize(documents, sentences=2, **options), documents),
        writer.digest(gozideh.digest(documents, **options), documents),
    )


def test_markup_stays_text_in_html():
    for page in map(Page, both(html, MARKED, explain=True)):
        assert "img" not in [tag for tag, _ in page.elements]
        assert not page.values("onerror")
        assert MARKUP.replace("\x1b", "\ufffd") in page.text


def test_markup_stays_text_in_markdown():
    for written in both(markdown, MARKED):
        tags = {tag for tag, _ in Page(MarkdownIt().render(written)).elements}
        assert tags <= {"h2", "p", "ul", "ol", "li"}


@pytest.mark.parametrize("writer", [text, markdown, html, json_writer])
def test_no_format_passes_an_escape_to_the_terminal(writer):
    assert not any("\x1b" in written for written in both(writer, MARKED))


def test_every_link_leads_to_one_place_in_the_page(examples):
    for source in both(html, [*gozideh.read(examples / "news"), *TWINS]):
        page = Page(source)
        ids = page.values("id")
        assert len(set(ids)) == len(ids)
        assert page.values("href")
        assert {link.removeprefix("#") for link in page.values("href")} <= set(ids)


def test_each_of_two_documents_with_one_id_marks_its_own_sentence():
    for source in both(html, TWINS, method="lead"):
        articles = re.findall(r"<article.*?</article>", source, re.DOTALL)
        for document in TWINS:
            (own,) = [article for article in articles if document.source in article]
            assert f">{document.text}</mark>" in own


def test_json_tells_documents_with_one_id_apart():
    summary, digest = map(json.loads, both(json_writer, TWINS, method="lead"))
    told = [sentence for story in digest["stories"] for sentence in story["sentences"]]
    for sentences in (summary["sentences"], told):
        assert {s["index"]: s["text"] for s in sentences} == {0: TWINS[0].text, 1: TWINS[1].text}


def test_on_request_a_source_is_shown_whole_with_its_paragraphs(examples):
    (document,) = gozideh.read(examples / "flood.txt")
    source = html.summary(gozideh.summarize(document, sentences=3), [document], True)
    shown = re.search(r'<div class="text">(.*?)</div>', source, re.DOTALL)[1].replace("↑", "")
    paragraphs = [" ".join(Page(part).text.split()) for part in shown.split("<p>")]
    assert list(filter(None, paragraphs)) == document.text.strip().split("\n\n")
    assert str(examples) not in source


def test_a_persian_report_is_right_to_left_and_carries_its_font(run, examples):
    persian = run("digest", examples / "news" / "persian.csv", "--format", "html").stdout
    assert '<html lang="fa" dir="rtl">' in persian
    assert "data:font/woff2" in persian
    assert "۲۱ تا ۲۳ اسفند ۱۴۰۳" in persian
    english = run("summarize", examples / "flood.txt", "--format", "html").stdout
    assert '<html lang="en" dir="ltr">' in english
    assert "data:font" not in english


@pytest.mark.parametrize(
    ("last", "shown"),
    [
        ("2024-12-30", "· 30 December 2024\n"),
        ("2024-12-31", "· 30 to 31 December 2024\n"),
        ("2025-12-30", "· 30 December 2024 to 30 December 2025\n"),
    ],
)
def test_date_ranges(last, shown):
    documents = [Document(TWINS[0].text, date=date) for date in ("2024-12-30", last)]
    assert shown in text.digest(gozideh.digest(documents), documents)
