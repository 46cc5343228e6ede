"""Telegram's exports, JSON Feed and WordPress."""

import json

import pytest

from gozideh import Document, GozidehWarning, read

POSTS = [
    Document(
        "Flood\nIt rose 2<3 m & fell.\n\n@wire", "Wire/2", None, "2025-03-01T09:00:00+03:30", "Wire"
    ),
    Document("It is on Friday.", "Wire/3", None, "2025-03-02T10:00:00+03:30", "Wire"),
]


def message(number, date, unixtime, text, **more):
    fields = {"id": number, "type": "message", "date": date, "date_unixtime": unixtime}
    return fields | {"from": "Wire", "text": text} | more


CHAT = {
    "name": "Wire",
    "type": "public_channel",
    "messages": [
        message(1, "2025-03-01T08:00:00", "1740803400", "", type="service", title="Wire"),
        message(
            *(2, "2025-03-01T09:00:00", "1740807000"),
            [{"type": "bold", "text": "Flood"}, "\nIt rose 2<3 m & fell.\n\n", "@wire"],
        ),
        message(
            *(3, "2025-03-02T10:00:00", "1740897000"),
            ["It is on ", {"type": "strikethrough", "text": "Monday"}, " Friday."],
            forwarded_from="Other",
        ),
        message(4, "2025-03-02T10:01:00", "1740897060", "", photo="photos/1.jpg"),
    ],
}
PAGE = """<!DOCTYPE html><html><head><meta charset="utf-8"/><title>Exported Data</title></head>
<body><div class="page_wrap"><div class="page_header"><div class="content">
<div class="text bold">
Wire
</div></div></div><div class="page_body chat_page"><div class="history">
<a class="pagination block_link" href="messages.html">Previous messages</a>
<div class="message service" id="message-1"><div class="body details">1 March 2025</div></div>
<div class="message default clearfix" id="message2">
 <div class="pull_left userpic_wrap"><div class="initials">W</div></div><div class="body">
  <div class="pull_right date details" title="01.03.2025 09:00:00 UTC+03:30">09:00</div>
  <div class="from_name">
Wire via @postbot
  </div>
  <div class="text">
<strong>Flood</strong><br>It rose 2&lt;3 m &amp; fell.<br><br><a href="https://t.me/wire">@wire</a>
  </div><div class="signature details">Ann</div></div></div>
<div class="message default clearfix joined" id="message3"><div class="body">
  <div class="pull_right date details" title="2 March 2025, 10:00:00 UTC+03:30">10:00</div>
  <div class="pull_left forwarded userpic_wrap"></div><div class="forwarded body">
   <div class="from_name">Other<span class="date details" title="01.01.2020 00:00:00"></span></div>
   <div class="reply_to details">In reply to <a href="#go_to_message2">this message</a></div>
   <div class="text">It is on <s>Monday</s> Friday.</div></div></div></div>
<div class="message default clearfix joined" id="message4"><div class="body">
  <div class="media_wrap clearfix"><div class="body"><div class="title">Photo</div></div></div>
</div></div></div></div></div></body></html>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("result.json", json.dumps(CHAT, indent=1)),
        ("result.json", json.dumps({"about": "Your data.", "chats": {"list": [CHAT]}})),
        ("messages2.html", PAGE),
        ("export.txt", PAGE),
    ],
    ids=range(4),
)
def test_telegram(saved, name, content):
    with pytest.warns(GozidehWarning, match="no text: #3"):
        assert saved(name, content) == POSTS


def test_a_telegram_folder(tmp_path):
    for name in ("css/style.css", "photos/1.jpg", "messages.html"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(PAGE)
    with pytest.warns(GozidehWarning) as notes:
        assert read(tmp_path) == POSTS
    assert len(notes) == 1


def test_json_feed(saved):
    items = [
        {"id": "1", "title": "Shut", "content_html": "<p>One.</p><p>Two.</p>", "tags": ["road"]},
        {"id": "2", "content_text": "Three.", "summary": "No.", "date_modified": "2025-03-04"},
    ]
    feed = {"version": "https://jsonfeed.org/version/1.1", "title": "Post", "items": items}
    first, second = saved("feed.json", json.dumps(feed))
    assert (first.text, first.title, first.keywords) == ("One.\n\nTwo.", "Shut", ("road",))
    assert second == Document("Three.", "2", None, "2025-03-04", "Post")


def test_wordpress(saved):
    post = {
        "id": 7,
        "date": "2025-03-04T10:00:00",
        "link": "https://www.example.org/shut/",
        "title": {"rendered": "Ann&#8217;s bridge"},
        "content": {"rendered": "\n<p>It shut on Monday.</p>\n", "protected": False},
        "excerpt": {"rendered": "<p>It shut [&hellip;]</p>\n"},
        "tags": [12],
        "_embedded": {"wp:term": [[{"name": "roads", "taxonomy": "post_tag"}]]},
    }
    for content in (post, [post]):
        (document,) = saved("posts.json", json.dumps(content))
        assert (document.text, document.title) == ("It shut on Monday.", "Ann’s bridge")
        assert (document.source, document.date) == ("example.org", post["date"])
        assert (document.id, document.keywords) == (post["link"], ("roads",))
