"""Fuzz the readers of documents: python tools/fuzz/documents.py -max_total_time=180 -timeout=5

Word's XML, pages, Markdown, feeds and XML are edited with pieces of their own syntax. Each gives
sound blocks or an InputError of one line, and only XML that does not parse makes a DOCX "damaged".
"""

import io
import sys
import zipfile
from importlib import import_module
from xml.etree.ElementTree import ParseError

import atheris

with atheris.instrument_imports(include=["gozideh"]):
    from gozideh.core.errors import InputError
    from gozideh.core.options import ReadOptions
    from gozideh.readers import read_bytes

    for reader in ("docx", "html", "markdown", "feed", "trec", "xml"):
        import_module(f"gozideh.readers.{reader}")

SENTENCE = "The line opened on Monday, after two years of work."
TEXTS = [
    SENTENCE,
    "خط\xadها باز شد.",
    "A",
    "2",
    "Table 1: Fares",
    "References",
    "Sara: No.",
    "\uf06d",
]
HTML = [
    *"p div span li ul table tr td th caption pre h1 h2 sup sub del q nav aside article".split(),
    *"section time math mfrac msup mn title footnote para item br".split(),
    *('a href="#fn1"', 'a href="/a"', 'td rowspan="3" colspan="2"', 'span class="footnote"'),
    *('div hidden="" id="S:0"', 'div hidden="" id="S:1"', 'template id="B:0"', 'template id="B:1"'),
    *('font face="Symbol"', 'img alt="T"', 'p class="lead"', 'script type="math/tex"'),
]
WORD = [
    *(f"w:{name}" for name in "p r t tbl tr tc sdt del ins pict txbxContent ruby".split()),
    *(f"m:{name}" for name in "oMath oMathPara f num den sSup e sup rad nary d m mr r t".split()),
    *("mc:AlternateContent", "mc:Choice", 'w:fldSimple w:instr="SEQ a"'),
]
WORD_PIECES = [
    *(f"<w:r><w:t>{text}</w:t></w:r>" for text in TEXTS),
    *(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in TEXTS[:3]),
    *(f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")),
    "<w:r><w:instrText>TOC</w:instrText></w:r>",
    '<w:r><w:sym w:font="Symbol" w:char="@"/><w:br/><w:footnoteReference w:id="@"/></w:r>',
    '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>',
    '<w:rPr><w:position w:val="@"/><w:rStyle w:val="a"/></w:rPr>',
    '<w:pPr><w:pStyle w:val="Heading@"/><w:outlineLvl w:val="@"/></w:pPr>',
    '<w:pPr><w:numPr><w:ilvl w:val="@"/><w:numId w:val="1"/></w:numPr></w:pPr>',
    '<w:pPr><w:pStyle w:val="Title"/></w:pPr>',
    '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>',
    '<w:tcPr><w:gridSpan w:val="@"/><w:vMerge/></w:tcPr>',
    '<w:trPr><w:gridBefore w:val="@"/></w:trPr>',
]
MARKDOWN = [
    *"[]()*_`|<>#-:~!\\\n",
    *("\n\n", "---\n", "+++\n", "title: ", "tags = ", "date: ", "[^1]", "|a|b|\n|-|-|\n", "    "),
    *("!!! note\n", "&a ", "*a", "? ", "{", "\r", "&#xD800;", '"\\ud800"', "<!--"),
]
FORMATS = {
    "a.docx": (
        '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
        'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:mc="mc">'
        "<w:body>{}</w:body></w:document>",
        WORD,
        WORD_PIECES,
    ),
    "a.html": ("{}", HTML, [*TEXTS, "<!--/$-->", "<!--$-->", "<style>.a{vertical-align:sub}"]),
    "a.md": ("{}", HTML, TEXTS + MARKDOWN),
    "b.md": ("---\n{}\n---\nWords.", HTML, TEXTS + MARKDOWN),
    "a.rss": ("<rss><item><description><![CDATA[{}]]></description></item></rss>", HTML, TEXTS),
    "a.sgml": ("<DOC><TEXT>{}</TEXT></DOC>", HTML, TEXTS),
    "a.xml": ("<item><text>{}</text></item>", HTML, TEXTS),
}
VALUES = ["", "0", "1", "2", "-9", "F06D", "FFFF", "D800", "۲", "²", "9" * 30]


def content(source, tags, pieces):
    """Mostly well-formed, so that it gets past the parser."""
    written, opened = [], []
    while source.remaining_bytes():
        step = source.ConsumeIntInRange(0, 19)
        if step < 7:
            tag = source.PickValueInList(tags)
            written.append(f"<{tag}>")
            opened.append(f"</{tag.split()[0]}>")
        elif step < 11:
            written += opened[-1:]
            del opened[-1:]
        elif step < 19:
            piece = source.PickValueInList(pieces)
            written.append(piece.replace("@", source.PickValueInList(VALUES)))
        else:
            written.append(source.ConsumeUnicodeNoSurrogates(2))
    return "".join(written + opened[::-1])


def check(data):
    source = atheris.FuzzedDataProvider(data)
    name = source.PickValueInList(list(FORMATS))
    frame, tags, pieces = FORMATS[name]
    text = frame.format(content(source, tags, pieces))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("word/document.xml", text)
    saved = packed.getvalue() if name == "a.docx" else text.encode()
    messages = []
    try:
        documents = read_bytes(saved, name, ReadOptions("utf-8"), warn=messages.append)
    except InputError as error:
        messages.append(str(error))
        cause = error.__context__ and error.__context__.__cause__
        assert not cause or name != "a.docx" or isinstance(cause, ParseError), repr(cause)
    else:
        for document in documents:
            f"{document.text}{document.title}{document.keywords}".encode()
            assert "\uffff" in text or "\uffff" not in document.text
            for block in document.blocks:
                assert document.text[block.start : block.end].strip(), block
                assert block.level > 0 or block.kind not in ("heading", "item"), block
    assert all(len(message.splitlines()) == 1 for message in messages), messages


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
