"""Articles as programs export them: tables, JSON, posts, subtitles and mail."""

import csv
import io
import json
import textwrap
from email.message import EmailMessage
from html import escape


def in_every_export(texts):
    """Each file's name and bytes. Subtitles hold the texts as one."""
    records = [
        {"id": n, "خبر": "A headline of the day", "شرح": text, "by": "Wire", "when": "1402/12/15"}
        for n, text in enumerate(texts, 1)
    ]
    marked = ["".join(f"<p>{escape(p)}</p>" for p in text.split("\n\n")) for text in texts]
    items = [{"id": str(n), "content_html": html} for n, html in enumerate(marked)]
    posts = [
        {"id": n, "date": "2024-03-05T10:00:00", "content": {"rendered": html}, "tags": [1]}
        for n, html in enumerate(marked)
    ]
    files = {
        "rows.csv": _table(records, ","),
        "rows.tsv": _table(records, "\t"),
        "records.jsonl": "\n".join(json.dumps(record, ensure_ascii=False) for record in records),
        "wrapped.json": json.dumps({"ok": True, "data": {"items": records}}),
        "feed.json": json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items}),
        "wordpress.json": json.dumps(posts),
        "result.json": _telegram_json(texts),
        "messages.html": _telegram_html(texts),
        "cues.srt": _subtitles(texts, ","),
        "cues.vtt": "WEBVTT\n\n" + _subtitles(texts, "."),
        "plain.mbox": _mbox(texts, "plain"),
        "html.mbox": _mbox(marked, "html"),
    }
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


def _table(records, separator):
    stream = io.StringIO()
    rows = [records[0], *(record.values() for record in records)]
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def _telegram_json(texts):
    stamp = {"type": "message", "date": "2024-03-05T15:30:00", "date_unixtime": "1709640000"}
    messages = [
        {"id": n, **stamp, "text": [{"type": "bold", "text": text[:9]}, text[9:]]}
        for n, text in enumerate(texts)
    ]
    return json.dumps({"name": "Wire", "messages": messages}, ensure_ascii=False)


def _telegram_html(texts):
    messages = "".join(
        f'<div class="message default" id="message{n}"><div class="body">'
        '<div class="date" title="05.03.2024 15:30:00 UTC+03:30"></div>'
        f'<div class="from_name">Wire</div><div class="text">{escape(text)}</div></div></div>'
        for n, text in enumerate(texts)
    )
    return f'<html><div class="history">{messages}</div></html>'.replace("\n", "<br>")


def _subtitles(texts, point):
    cues = []
    second = 0
    for paragraph in "\n\n".join(texts).split("\n\n"):
        for line in textwrap.wrap(paragraph, 40, break_on_hyphens=False, break_long_words=False):
            start, end = (
                f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}" for s in (second, second + 2)
            )
            cues.append(f"{len(cues) + 1}\n{start}{point}000 --> {end}{point}000\n{line}\n\n")
            second += 2
        second += 9
    return "".join(cues)


def _mbox(texts, subtype):
    messages = []
    for text in texts:
        message = EmailMessage()
        message["From"], message["Subject"] = "Wire <desk@example.org>", "Re: خبر"
        message.set_content(text, subtype, cte="8bit")
        messages.append(b"From desk Tue Mar  5 10:00:00 2024\n%b\n" % bytes(message))
    return b"".join(messages)
