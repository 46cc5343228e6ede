"""Markdown, HTML, feeds, TREC and DOCX."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from gozideh import Document
from gozideh.core.errors import GozidehWarning, InputError
from gozideh.dates import parse_date

MARKDOWN = """\
---
title: "Buses: a start"
date: 2024-03-05
tags:
  - transport
  - city
---
# Buses: a start

![A bus](bus.png)

The **new** line [opened](http://example.com "x") on
Monday[^1], with ~~40~~42 `e_bus` vehicles &amp; more.

## Costs
* One
* [x] Two

```python
print("Code is not prose.")
```

| Year | Buses |
|---|---|
| 2024 | 42 |

<!-- A comment. -->
> A quotation.

[^1]: A footnote.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown(one, newline):
    document = one("a.md", MARKDOWN.replace("\n", newline))
    opening = "The new line opened on Monday, with 42 e_bus vehicles & more."
    assert document.text.split("\n\n") == [opening, "Costs", "One", "Two", "A quotation."]
    assert (document.title, document.date) == ("Buses: a start", "2024-03-05")
    assert document.keywords == ("transport", "city")


def links(label):
    return "<ul>" + "".join(f"<li><a href='/{n}'>{label} {n}</a>" for n in range(20)) + "</ul>"


@pytest.mark.parametrize(
    "layout",
    [
        "<article><h1>تیتر</h1><p>{lead}</p>{body}</article>",
        "<h1>تیتر</h1><div class='item-text'>{lead}<br><br>{broken}</div>",
        "<table><tr><td><h1>تیتر</h1><p>{lead}</p>{body}</td></tr></table>",
        "<h1>تیتر</h1><p class='summary'>{lead}</p><div itemprop='articleBody'>{body}</div>",
        "<h1>تیتر</h1><p>{lead}</p></body></html>{body}",
    ],
)
def test_a_page_gives_its_article_alone(one, samples, layout):
    text = (samples / "fa.txt").read_text(encoding="utf-8").strip()
    lead, *rest = text.split("\n\n")
    body = "".join(f"<p>{paragraph}</p>" for paragraph in rest)
    article = layout.format(lead=lead, body=body, broken="<br><br>".join(rest))
    document = one(
        "a.html",
        f"""<title>تیتر | خبرگزاری</title><script>var menu = "Not text.";</script>{links("بخش")}
        {article}{links("خبر دیگر")}<div class="footer">همه حقوق این سایت محفوظ است.</div>""",
    )
    assert (document.title, document.text) == ("تیتر", text)


def test_a_short_page(one):
    page = f"{links('Section')}<h1>Buses</h1><p>They <b>run</b>\nnow.</p><p>A &lt;b&gt; stays.</p>"
    assert one("a.html", page).text == "They run now.\n\nA <b> stays."


@pytest.mark.parametrize(
    ("mark", "date"),
    [
        ('<meta name="date" content="۱۴۰۲/۱۲/۱۵">', "۱۴۰۲/۱۲/۱۵"),
        (
            '<script type="application/ld+json">{"datePublished":"2024-03-05"}</script>',
            "2024-03-05",
        ),
        ('<time datetime="2024-03-05">Tuesday</time>', "2024-03-05"),
        ("", None),
    ],
)
def test_a_page_has_only_the_date_that_it_marks(one, mark, date):
    sentence = "The old line, which few people now remember, shut on {} for good."
    document = one("a.html", f"{mark}<p>{sentence.format('<time>1 May 1999</time>')}</p>")
    assert (document.date, document.text) == (date, sentence.format("1 May 1999"))


FEED = """<?xml version="1.0" encoding="windows-1256"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>خبرگزاري شهر</title>
<item><guid isPermaLink="false">007</guid><title>Bus &amp; tram</title><category>city</category>
<pubDate>Tue, 05 Mar 2024 01:00:00 +0330</pubDate><description>Short.</description>
<content:encoded><![CDATA[<p>بازار ميوه امروز شلوغ بود.</p><script>x()</script>
<p>Two&nbsp;more.</p>]]></content:encoded></item>
<item><link>http://example.com/2</link><description>A & B merged.</description>
<source url="http://example.com">Wire</source></item>
</channel></rss>"""


def test_a_feed(saved):
    first, second = saved("a.xml", FEED.encode("cp1256"))
    text, date = "بازار ميوه امروز شلوغ بود.\n\nTwo\xa0more.", "Tue, 05 Mar 2024 01:00:00 +0330"
    assert first == Document(text, "007", "Bus & tram", date, "خبرگزاري شهر", ["city"])
    assert second == Document("A & B merged.", "http://example.com/2", source="Wire")


def test_a_feed_that_is_cut_short(saved):
    with pytest.warns(GozidehWarning, match="cut short"):
        assert len(saved("a.rss", FEED[: FEED.rindex("<item>")])) == 1


def test_a_feed_is_never_taken_for_a_path(saved, tmp_path):
    (tmp_path / "other.xml").write_text(FEED, encoding="utf-8")
    with pytest.raises(InputError, match="damaged"):
        saved("a.rss", str(tmp_path / "other.xml"))


TREC = """
<DOC>
<DOCNO> AP880101-0001 </DOCNO>
<HEAD>Buses
Arrive</HEAD><BYLINE>By a reporter</BYLINE>
<TEXT>
   The B&O line opened
on Monday.
   Fares are < $2 &amp; falling.
</TEXT>
</DOC>
<DOC><DOCNO>FT921-1</DOCNO><DATE>920102</DATE><LP>A lead.</LP>
<TEXT><P>
One
line.<P>Two.</TEXT></DOC>
"""


def test_trec(saved):
    first, second = saved("ap880101", TREC)
    text = "The B&O line opened on Monday.\n\nFares are < $2 & falling."
    assert first == Document(text, "AP880101-0001", "Buses Arrive", "1988-01-01")
    assert second.text == "A lead.\n\nOne line.\n\nTwo."
    assert parse_date(second.date).isoformat() == "1992-01-02"
    with pytest.raises(InputError, match="cut short"):
        saved("ap880101", TREC[:-20])


def test_pasokh(one):
    content = """\ufeff<?xml version="1.0" encoding="utf-8" ?>\r\n<DOC><DOCNO>004</DOCNO>
    <DATE-TIME>1389/08/01</DATE-TIME><CATEGORY>شهری</CATEGORY><TITLE>تیتر </TITLE>
    <SUMMARY>خط باز شد. </SUMMARY><NARRATIVE></NARRATIVE><TEXT>\r\nمردم آمدند.</TEXT></DOC>"""
    name = "ABC.SO.13890801.004"
    expected = Document("خط باز شد.\n\nمردم آمدند.", name, "تیتر", "1389/08/01", "ABC")
    assert one(f"{name}.xml", content) == expected


def test_docx_reads_as_word_shows_it(one, make):
    document = docx.Document()
    document.add_heading("Buses", 1)
    paragraph = document.add_paragraph("The line ")
    for tag, text in [("moveFrom", "shut "), ("ins", "opened "), ("hyperlink", "today.")]:
        run = f"<w:{tag} {nsdecls('w')}><w:r><w:t>{text}</w:t></w:r></w:{tag}>"
        paragraph._p.append(parse_xml(run))
    paragraph.add_run(" Hidden.").font.hidden = True
    label, prose = document.add_table(1, 2).rows[0].cells
    label.text, prose.text = "2024", "Bulletins often set their stories in tables."
    found = one("a.docx", make.as_bytes(document))
    assert found.text == f"The line opened today.\n\n{prose.text}"
    assert (found.title, found.date) == ("Buses", None)


@pytest.mark.parametrize("control", ["\x05", "\x0b", "&#11;", "&#x1F;", "\uffff"])
def test_control_characters_in_a_page(one, control):
    page = f"<p>Some<script></script>{control}words.</p>"
    assert one("a.html", page, encoding="utf-8").text == "Some words."
