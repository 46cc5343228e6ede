import json
from email.message import EmailMessage
from html import escape

import docx
import pytest

import gozideh
from gozideh.readers import read_bytes

TITLES = {"fa": "اتوبوس‌های برقی به خیابان آمدند", "en": "Electric buses take to the streets"}


@pytest.fixture(scope="module", params=TITLES)
def article(request, samples, make):
    language = request.param
    text = (samples / f"{language}.txt").read_text(encoding="utf-8").strip()
    files = make.in_every_format(TITLES[language], "1402/12/15", "Wire", text.split("\n\n"))
    files |= {path.name: path.read_bytes() for path in samples.glob(f"{language}-*.pdf")}
    assert len(files) == 14
    return gozideh.Document(text, title=TITLES[language]), files


def test_every_format_gives_the_same_document_and_summary(article):
    expected, files = article
    for name, data in files.items():
        (document,) = read_bytes(data, name)
        assert (name, document.title, document.text) == (name, expected.title, expected.text)
        assert gozideh.summarize(document).text == gozideh.summarize(expected).text
        if not name.endswith((".pdf", ".docx")):
            assert (name, document.date, document.source) == (name, "1402/12/15", "Wire")


def test_standard_input_is_recognised_by_content(article):
    expected, files = article
    for name, data in files.items():
        if name not in ("a.md", "a.xml"):
            assert (name, read_bytes(data, "-")[0].text) == (name, expected.text)


@pytest.mark.parametrize("language", TITLES)
def test_plain_text_mail_and_posts_give_the_same_summary(samples, language):
    text = (samples / f"{language}.txt").read_text(encoding="utf-8").strip()
    marked = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n\n"))
    mail = EmailMessage()
    mail["From"] = "desk@example.com"
    mail.set_content(text)
    post = {"id": 1, "type": "message", "date": "2024-03-05T10:00:00", "text": text}
    files = {
        "a.txt": text,
        "a.eml": mail.as_string(),
        "result.json": json.dumps({"name": "Wire", "type": "public_channel", "messages": [post]}),
        "feed.json": json.dumps(
            {"version": "https://jsonfeed.org/version/1.1", "items": [{"content_html": marked}]}
        ),
        "posts.json": json.dumps([{"id": 1, "content": {"rendered": marked}}]),
    }
    for name, content in files.items():
        summary = gozideh.summarize(read_bytes(content.encode(), name))
        assert (name, summary.text) == (name, gozideh.summarize(text).text)


@pytest.mark.parametrize(("language", "sources"), [("en", "References"), ("fa", "منابع")])
def test_structure_is_the_same_in_every_format(samples, make, blocks, language, sources):
    title = TITLES[language]
    lead, second, *rest = (samples / f"{language}.txt").read_text("utf-8").strip().split("\n\n")
    # A caption and a reference that repeat the title would be chosen, if they could be.
    caption, reference = f"Table 1: {title}.", f"Lee, K. (2010). {title}. City Press."
    markdown = "\n\n".join(
        [
            *(f"# {title}", lead, "## Costs", second, "- One\n- Two", caption),
            *("|Year|Buses|\n|-|-|\n|2024|42|", *rest, f"## {sources}", reference),
        ]
    )
    marked = f"""<p>{escape(lead)}</p><h2>Costs</h2><p>{escape(second)}</p>
        <ul><li>One</li><li>Two</li></ul><p>{caption}</p>
        <table><tr><th>Year</th><th>Buses</th></tr><tr><td>2024</td><td>42</td></tr></table>
        {"".join(f"<p>{escape(text)}</p>" for text in rest)}<h2>{sources}</h2><p>{reference}</p>"""
    word = docx.Document()
    for text, style in [(title, "Title"), (lead, None), ("Costs", "Heading 2"), (second, None)]:
        word.add_paragraph(text, style)
    for text, style in [("One", "List Bullet"), ("Two", "List Bullet"), (caption, None)]:
        word.add_paragraph(text, style)
    table = word.add_table(2, 2)
    for place, text in enumerate(["Year", "Buses", "2024", "42"]):
        table.cell(*divmod(place, 2)).text = text
    for text in (*rest, sources, reference):
        word.add_paragraph(text, "Heading 2" if text == sources else None)
    files = {
        "a.html": f"<nav><a href='/'>Home</a></nav><article><h1>{title}</h1>{marked}</article>",
        "a.docx": make.as_bytes(word),
        "a.rss": f"<rss><item><title>{title}</title><description>{escape(marked)}</description>"
        "</item></rss>",
        "a.sgml": f"<DOC><HEADLINE>{title}</HEADLINE><TEXT>{marked}</TEXT></DOC>",
        "a.xml": f"<item><title>{title}</title><body>{marked}</body></item>",
        "a.json": json.dumps({"title": title, "text": marked}),
        "a.csv": make.table([["title", "text"], [title, marked]]),
    }
    (expected,) = read_bytes(markdown.encode(), "a.md")
    summary = gozideh.summarize(expected, sentences=8).text
    assert {"item", "row", "caption", "reference"} < {block.kind for block in expected.blocks}
    assert title not in summary
    for name, content in files.items():
        (document,) = read_bytes(content.encode() if isinstance(content, str) else content, name)
        assert (name, document.title, blocks(document)) == (name, title, blocks(expected))
        assert gozideh.summarize(document, sentences=8).text == summary
