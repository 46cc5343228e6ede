"""HTML in cells, fields and pasted text."""

import html
import json

import pytest

import gozideh
from gozideh.readers import read_bytes


@pytest.fixture(params=["csv", "json", "pasted"])
def read(request, make):
    def read(text):
        name, content = {
            "csv": ("a.csv", make.table([["id", "text"], [1, text]])),
            "json": ("a.json", json.dumps({"text": text})),
            "pasted": ("-", text),
        }[request.param]
        return read_bytes(content.encode(), name)[0]

    return read


@pytest.mark.parametrize(
    "text",
    [
        "<p>It rose.</p><p>R&amp;D shut.</p>",
        '<P dir="ltr">It <b>rose</b>.<P>R&D shut.',
        "It rose.<br /><br />R&amp;D shut.",
        "It rose.<br><br>R&amp;D shut.",
        'It <a href="/x">rose</a>.\n\nR&amp;D shut.',
        '<p align="center"><img src="a.png"></p>\n\nIt rose.\n\nR&D shut.\n',
        "It&#32;rose.\n\nR&amp;amp;D shut.",
        "<p>It rose.</p><script>track()</script><p>R&amp;amp;D <del>opened</del>shut.</p>",
        html.escape("<p>It rose.</p><p>R&amp;D shut.</p>"),
    ],
)
def test_markup_is_read(read, text):
    assert read(text).text == "It rose.\n\nR&D shut."


@pytest.mark.parametrize(
    "text",
    [
        "Open each paragraph with <p> and break a line with <br> where needed.",
        "If a<b and c>d, write to <ann@example.org> about R&D.",
        "Write `<b>bold</b>` or `&amp;`, or:\n```\n<p>One.</p>\n```",
        "We put <s> before and </s> after each, as in <s>It rose.</s>, and read <TITLE>A</TITLE>.",
        "Bold text starts with <b> and ends with </b> in HTML.",
        "A List<String> holds text.",
    ],
)
def test_text_about_markup_is_untouched(read, text):
    assert read(text).text == text


def test_signs_inside_markup_stay(read):
    text = "If a<b and c>d, use List<String> or <script> here."
    assert read(f"<p>{text}</p>").text == text


def test_markup_gives_blocks(read):
    document = read("<h2>Flood</h2>It rose.\n\nIt fell.<ul><li>Roads shut.</li></ul>")
    kinds = [block.kind for block in document.blocks]
    assert kinds == ["heading", "paragraph", "paragraph", "item"]


def test_a_title_and_a_source(one):
    record = {"text": "It rose.", "title": "<b>Q&amp;A</b>", "source": "Ann&#8217;s"}
    document = one("a.json", json.dumps(record))
    assert (document.title, document.source) == ("Q&A", "Ann’s")


def test_tags_change_no_story(saved, examples):
    plain = gozideh.read(examples / "news/english.jsonl")
    frame = '<div class="news-body"><p style="text-align: justify">{}</p></div>'
    texts = [[document.text for document in plain]]
    texts.append([frame.format(html.escape(text).replace("\n\n", "</p><p>")) for text in texts[0]])
    digests = [gozideh.digest(saved("a.json", json.dumps(each))) for each in texts]
    assert len(digests[0].stories) > 1
    assert [(story.documents, story.summary.text) for story in digests[0].stories] == [
        (story.documents, story.summary.text) for story in digests[1].stories
    ]
