"""A report can be sent to others: it holds what it quotes, and nothing private."""

import json
import re
from urllib.parse import quote

import pytest

import gozideh
from gozideh import Document
from gozideh.writers import html, markdown, text
from gozideh.writers import json as json_writer

DAM = "The dam held all night."


def reports(writer, documents, **options):
    return (
        writer.summary(gozideh.summarize(documents, **options), documents),
        writer.digest(gozideh.digest(documents, **options), documents),
    )


@pytest.mark.parametrize("gap", ["\n\n", "\n", " "])
def test_a_report_holds_only_what_it_quotes(gap):
    document = Document(gap.join([DAM, *(f"Salary {n} is secret." for n in range(60))]))
    for page in reports(html, [document], sentences=1, method="lead"):
        assert DAM in page
        assert "secret" not in page


def test_whole_sources_can_be_asked_for(run, examples):
    options = "digest", examples / "flood.txt", "--words=20", "--format=html"
    assert "baker" not in run(*options).stdout
    assert "baker" in run(*options, "--whole-sources").stdout


@pytest.mark.parametrize("writer", [markdown, html])
@pytest.mark.parametrize(
    "name",
    [
        "/home/PRIVATE/dam.txt",
        r"C:\Users\PRIVATE\dam.txt",
        "https://news.example/dam?token=PRIVATE#PRIVATE",
        "https://me:PRIVATE@news.example/dam;jsessionid=PRIVATE",
        "https://news.example/dam/PRIVATE0123456789abcdef/feed",
    ],
)
def test_no_path_or_token_is_shown(writer, name):
    for written in reports(writer, [Document(DAM, id=name, source=name)]):
        assert "PRIVATE" not in written


@pytest.mark.parametrize("writer", [text, markdown, html])
def test_a_source_has_a_short_link_and_a_date_in_its_calendar(writer):
    address = "https://www.news.example/12/" + quote("سد-تمام-شب-ایستاد-" * 5)
    pile = [Document("سد تمام شب در برابر سیل ایستاد.", address, date="2025-03-11T08:05")]
    written = writer.digest(gozideh.digest(pile), pile)
    assert "%D8" not in written
    assert "news.example/12/سد-تمام-شب-ایستاد-سد-تمام-شب-ای…" in written
    assert "۲۱ اسفند ۱۴۰۳، ۰۸:۰۵" in written


def test_citation_numbers_are_the_same_in_every_format(examples):
    pile = gozideh.read(examples / "news/english.jsonl")
    result = gozideh.digest(pile)
    plain, marked, page = (w.digest(result, pile) for w in (text, markdown, html))
    stories = json.loads(json_writer.digest(result, pile))["stories"]
    cited = [each for story in stories for each in story["citations"]]
    assert [each["number"] for each in cited] == list(range(1, len(cited) + 1))
    for each in cited[:-1]:
        number, title = each["number"], each["title"]
        assert (title, each["date"]) == (pile[each["index"]].title, pile[each["index"]].date)
        assert f"[{number}] {title}" in plain
        assert f"\n{number}. {title}" in marked
        assert re.search(f'"citation">{number}</span> <bdi[^>]*>{title}', page)
    for written in plain, marked, page:
        assert "come first" in written
        assert "Rare cranes" in written.partition("In brief")[2]
