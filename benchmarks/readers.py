"""Every reader but PDF's, at a usual size and at ten times that. It fails if one is not linear.

usage: python benchmarks/readers.py [NAME...]

A time is the least CPU time of three reads. The awkward inputs are one piece, many times over.
"""

import io
import json
import runpy
import sys
import time
import zipfile
from contextlib import suppress
from html import escape
from itertools import cycle, islice
from pathlib import Path

from gozideh.core.errors import InputError
from gozideh.readers import read_bytes

SAMPLES = Path(__file__).parent.parent / "tests/readers/samples"
FORMATS = runpy.run_path(str(SAMPLES / "formats.py"))
PROSE = [
    paragraph
    for language in ("en", "fa")
    for paragraph in (SAMPLES / f"{language}.txt").read_text("utf-8").strip().split("\n\n")
]
USUAL = 200
"""Paragraphs in a document, and articles, posts, cues or mails in a file of many."""
AWKWARD_CHARACTERS = 30_000
MOST_GROWTH = 20
"""For ten times the input. Linear is 10, and quadratic 100."""


def paragraphs(count):
    return [f"{text} ({n})." for n, text in enumerate(islice(cycle(PROSE), count))]


def each(form, count):
    return "".join(form.format(n=n, text=escape(text)) for n, text in enumerate(paragraphs(count)))


def records(count):
    return [
        {"id": n, "title": f"Story {n}", "date": "2024-03-05", "text": text}
        for n, text in enumerate(paragraphs(count))
    ]


def rows(count):
    return [list(records(1)[0]), *(list(record.values()) for record in records(count))]


def word(body):
    """A DOCX whose body is this XML."""
    packed = io.BytesIO()
    names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:d {names}><w:body>{body}</w:body></w:d>")
    return packed.getvalue()


def cues(count, comma):
    def at(seconds):
        return time.strftime(f"%H:%M:%S{comma}000", time.gmtime(seconds))

    texts = enumerate(paragraphs(count))
    return "".join(f"{n + 1}\n{at(5 * n)} --> {at(5 * n + 4)}\n{text}\n\n" for n, text in texts)


def posts(count):
    messages = [record | {"type": "message"} for record in records(count)]
    return json.dumps({"name": "Wire", "type": "public_channel", "id": 1, "messages": messages})


def wordpress(count):
    def rendered(record):
        return {"title": {"rendered": record["title"]}, "content": {"rendered": record["text"]}}

    return json.dumps([record | rendered(record) | {"text": None} for record in records(count)])


def json_feed(count):
    items = [{"id": str(n), "content_html": f"<p>{t}</p>"} for n, t in enumerate(paragraphs(count))]
    return json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items})


MAIL = "From: a@example.com\nSubject: News\nContent-Type: text/plain; charset=utf-8\n\n"
CUE = "00:00:01,000 --> 00:00:02,000\n"
MENU = "<nav><ul>" + "<li><a href='/a'>Section</a>" * 30 + "</ul></nav>"
POST = """<div class="message default clearfix" id="message{n}"><div class="body">
    <div class="date" title="05.03.2024 10:00:00"></div><div class="from_name">Wire</div>
    <div class="text">{text}</div></div></div>"""
FILES = {
    "text.txt": lambda n: "\n\n".join(paragraphs(n)),
    "markdown.md": lambda n: each("## Part {n}\n\n*Now* {text}\n\n", n),
    "page.html": lambda n: f"{MENU}<article>{each('<h2>{n}</h2><p>{text}</p>', n)}</article>",
    "word.docx": lambda n: word(each("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>", n)),
    "feed.rss": lambda n: f"<rss>{each('<item><description>{text}</description></item>', n)}</rss>",
    "trec.sgml": lambda n: each("<DOC><DOCNO>{n}</DOCNO><TEXT>{text}</TEXT></DOC>", n),
    "other.xml": lambda n: f"<all>{each('<item><text><p>{text}</p></text></item>', n)}</all>",
    "records.json": lambda n: json.dumps(records(n)),
    "records.jsonl": lambda n: "\n".join(map(json.dumps, records(n))),
    "table.csv": lambda n: FORMATS["table"](rows(n)),
    "table.tsv": lambda n: FORMATS["table"](rows(n), "\t"),
    "table.xlsx": lambda n: FORMATS["workbook"]({"News": rows(n)}),
    "telegram.json": posts,
    "telegram.html": lambda n: f'<html><div class="history">{each(POST, n)}</div></html>',
    "json-feed.json": json_feed,
    "wordpress.json": wordpress,
    "subtitles.srt": lambda n: cues(n, ","),
    "subtitles.vtt": lambda n: "WEBVTT\n\n" + cues(n, "."),
    "mail.eml": lambda n: MAIL + each("{text}\n\n> Point {n}\n\n", n),
    "mail.mbox": lambda n: each("From a Tue Mar  5 10:00:00 2024\n" + MAIL + "{text}\n\n", n),
}
AWKWARD = {
    "a.md": ("Words. {}", ["[", "[a](", "*a ", "`a``", "<a ", "<!--", "|a", "\n- a", "\n!!! a"]),
    "a.html": (
        "<article><p>Words.</p>{}</article>",
        [
            *("<", "<p>Go.", "<b>a</b>", "<br>a", "<div>Go on.</div>", "<time>a</time>"),
            *("<h1>a</h1>", "<ul><li><a href=a>a</a></ul>", "<table><tr><td>a<td>b</table>"),
        ],
    ),
    "a.rss": (
        "<rss><item><description><![CDATA[{}]]></description></item></rss>",
        ["<a ", '<a b="', "<p>Go.", "<script>", "<img><time>a</time>", "&a", "a\n"],
    ),
    "a.sgml": ("<DOC><TEXT>{}</TEXT></DOC>", ["<a ", "<P>Go.", " a\n"]),
    "a.xml": ("<item>{}</item>", ["<text>Go.</text>", "<b><text>Go.</text></b>"]),
    "a.docx": ("<w:p>{}</w:p>", ["<w:r><w:t>a</w:t></w:r>", "</w:p><w:p><w:r><w:t>A</w:t></w:r>"]),
    "a.tsv": ("id\ttext\n{}", ['1\t"It rose at night.\n']),
    "a.csv": ("id,text\n1,<p>It rose.</p>{}", ["<a b=<p `"]),
    "a.srt": (CUE + "Go.{}", ["[<v {\\", f"\n\n{CUE}and so"]),
    "a.eml": (
        MAIL + "{}",
        ["> From: a@b\n> To: c\n\nThanks,\n", "Forwarded message\nGo.\n", "thanks [cid: <http: > "],
    ),
}


def seconds(name, content):
    data = content.encode() if isinstance(content, str) else content
    times = []
    for _ in range(3):
        start = time.process_time()
        read_bytes(data, name, warn=lambda _: None)
        times.append(time.process_time() - start)
    return len(data), min(times)


def cases():
    """Each case's label, its file's name, and its content at a scale."""
    for name, make in FILES.items():
        yield name, name, lambda scale, make=make: make(USUAL * scale)
    for name, (frame, pieces) in AWKWARD.items():
        for piece in pieces:

            def make(scale, name=name, frame=frame, piece=piece):
                content = frame.format(piece * (AWKWARD_CHARACTERS * scale // len(piece)))
                return word(content) if name == "a.docx" else content

            yield f"{name} of {piece!r}", name, make


def main():
    print(f"{'':50} {'kB':>6} {'ms':>7} {'10x, ms':>8} {'growth':>7}")
    slow = []
    for label, name, make in cases():
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        (size, usual), (_, large) = seconds(name, make(1)), seconds(name, make(10))
        growth = large / usual
        print(f"{label:50} {size / 1e3:6.0f} {usual * 1e3:7.1f} {large * 1e3:8.1f} {growth:7.1f}")
        slow += [label] * (growth > MOST_GROWTH)
    if not sys.argv[1:]:
        data = word("<w:p><w:r><w:t>Go.</w:t></w:r></w:p>" * 1_500_000)
        start = time.process_time()
        with suppress(InputError):
            read_bytes(data, "a.docx")
            sys.exit("A DOCX of 1.5 million paragraphs was not refused.")
        print(f"A DOCX of 1.5 million paragraphs is refused in {time.process_time() - start:.1f} s")
    sys.exit(f"Not linear: {', '.join(slow)}" if slow else 0)


if __name__ == "__main__":
    main()
