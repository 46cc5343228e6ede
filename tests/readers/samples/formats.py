"""One article as each format holds it."""

import csv
import io
import json
import re
from html import escape

import docx
import openpyxl


def in_every_format(title, date, source, paragraphs):
    """Each file's name and bytes."""
    text = "\n\n".join(paragraphs)
    record = {"title": title, "date": date, "source": source, "text": text}
    rows = [list(record), list(record.values())]
    marked = "".join(f"<p>{escape(paragraph)}</p>\n" for paragraph in paragraphs)
    unmarked = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
    front = "\n".join(f"{name}: {record[name]}" for name in ("date", "source"))
    heading = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", title)
    name, agency = escape(title), escape(source)
    files = {
        "a.md": f"---\n{front}\n---\n\n# {heading}\n\n{unmarked}\n",
        "a.json": json.dumps(record, indent=2),
        "a.jsonl": json.dumps(record, ensure_ascii=False) + "\n",
        "a.csv": table(rows, ","),
        "a.tsv": table(rows, "\t"),
        "a.xlsx": workbook({"News": rows}),
        "a.docx": word(title, paragraphs),
        "a.html": f"""<!doctype html><html><head><title>{name} | {agency}</title>
            <meta property="og:site_name" content="{agency}">
            <meta property="article:published_time" content="{date}"></head><body>
            <div class="menu"><a href="/">Home</a> <a href="/sport">Sport</a></div>
            <article><h1>{name}</h1>{marked}</article>
            <footer>All rights reserved.</footer></body></html>""",
        "a.rss": f"""<rss version="2.0"><channel><title>{agency}</title><item><title>{name}</title>
            <pubDate>{date}</pubDate><description>{escape(marked)}</description>
            </item></channel></rss>""",
        "a.atom": f"""<feed xmlns="http://www.w3.org/2005/Atom"><title>{agency}</title><entry>
            <title>{name}</title><published>{date}</published>
            <content type="html">{escape(marked)}</content></entry></feed>""",
        "a.sgml": f"""<DOC><HEADLINE>{name}</HEADLINE><DATE>{date}</DATE>
            <SOURCE>{agency}</SOURCE><TEXT>{marked}</TEXT></DOC>""",
        "a.xml": f"""<news><item><title>{name}</title><date>{date}</date>
            <source>{agency}</source><body>{marked}</body></item></news>""",
    }
    return {key: data.encode() if isinstance(data, str) else data for key, data in files.items()}


def table(rows, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return as_bytes(book)


def word(title, paragraphs):
    document = docx.Document()
    document.add_heading(title, 0)
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return as_bytes(document)


def as_bytes(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()
