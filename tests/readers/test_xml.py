"""Feeds, TREC and other XML."""

from dataclasses import replace

import pytest

from gozideh import Document
from gozideh.core.errors import GozidehWarning, InputError
from gozideh.dates import parse_date


def plain(document):
    return replace(document, blocks=())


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
    assert plain(first) == Document(text, "007", "Bus & tram", date, "خبرگزاري شهر", ["city"])
    assert plain(second) == Document("A & B merged.", "http://example.com/2", source="Wire")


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
    assert plain(first) == Document(text, "AP880101-0001", "Buses Arrive", "1988-01-01")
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
    assert plain(one(f"{name}.xml", content)) == expected


@pytest.mark.parametrize("prefix", ["media", "m"])
def test_a_photo_does_not_replace_its_article(saved, prefix):
    photo = """<media:content url="a.jpg"><media:title>A photo</media:title>
        <media:description type="plain">The mayor cuts a ribbon at the depot.</media:description>
        </media:content>"""
    story = "<title>Buses</title><description>They run.</description>"
    items = "".join(f"<item>{each}</item>" for each in (photo + story, story + photo, photo))
    feed = f'<rss xmlns:media="http://search.yahoo.com/mrss/"><channel>{items}</channel></rss>'
    assert [(each.title, each.text) for each in saved("a.rss", feed.replace("media", prefix))] == [
        ("Buses", "They run."),
        ("Buses", "They run."),
        ("A photo", "The mayor cuts a ribbon at the depot."),
    ]


def test_an_entry_has_blocks(one, blocks):
    document = one(
        "a.rss",
        """<rss><channel><title>Wire</title><item><title>Buses</title><description><![CDATA[
        <figure><figcaption>A bus.</figcaption></figure><p>It cost 10<sup>6</sup>.</p>
        <p>The post <a href="/a">Buses</a> appeared first on <a href="/">Wire</a>.</p>
        ]]></description></item></channel></rss>""",
    )
    assert blocks(document) == [
        ("caption", 0, "A bus."),
        ("paragraph", 0, "It cost 10⁶."),
        ("furniture", 0, "The post Buses appeared first on Wire."),
    ]


def test_an_entity_that_is_escaped_twice(one):
    feed = "<rss><item><description><![CDATA[<p>می&amp;zwnj;رود</p>]]></description></item></rss>"
    assert one("a.rss", feed).text == "می‌رود"


def test_a_table_in_newswire(one, blocks):
    rows = "".join(
        f"<TABLEROW><TABLECELL>{year}</TABLECELL><CELLRULE> </CELLRULE><TABLECELL>{count}"
        "</TABLECELL></TABLEROW>"
        for year, count in [(1989, 4), (1990, 7)]
    )
    document = one("a.sgml", f"<DOC><TEXT><P>It grew.</P><TABLE>{rows}</TABLE></TEXT></DOC>")
    assert blocks(document) == [
        ("paragraph", 0, "It grew."),
        ("row", 0, "1989 | 4"),
        ("row", 0, "1990 | 7"),
    ]


def test_xml_keeps_its_structure(one, blocks):
    document = one(
        "a.xml",
        """<item id="7"><title>Buses</title><tags><tag>a</tag><tag>b</tag></tags><body>
        <section><title>Costs</title><para><name>Orva</name> paid 10<superscript>6</superscript>
        for 40<footnote>Or 41.</footnote> buses.</para>
        <list><item>One</item></list><line>Odd.</line><line>Even.</line></section></body></item>""",
    )
    assert (document.id, document.title, document.keywords) == ("7", "Buses", ("a", "b"))
    assert blocks(document) == [
        ("heading", 1, "Costs"),
        ("paragraph", 0, "Orva paid 10⁶ for 40 buses."),
        ("item", 1, "One"),
        ("paragraph", 0, "Odd."),
        ("paragraph", 0, "Even."),
        ("note", 0, "Or 41."),
    ]


def test_html_in_an_xml_field(one):
    document = one("a.xml", "<item><text><![CDATA[<p>A &amp; B.</p><p>C.</p>]]></text></item>")
    assert document.text == "A & B.\n\nC."
