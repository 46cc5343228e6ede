"""One small briefing, in full, in each format that people read."""

import datetime
import re

from gozideh import Document, Sentence, Summary
from gozideh.stories import Digest, Story
from gozideh.writers import html, markdown, text

DAM = "The dam held all night."
PILE = [
    Document("A wet spring.", id="wire-1", source="Wire"),
    Document(DAM, id="-", title="Dam holds", source="Courier", date="2025-03-11"),
    Document(DAM, source="Ledger"),
    Document("Rates fell.", id="bank"),
]
QUOTED = Sentence(DAM, "-", 0, len(DAM), reasons=(("chance", 0.12345),), index=1)
STORY = Story(
    title="Dam holds",
    keywords=("dam", "spring"),
    documents=("wire-1", "-", 2),
    summary=Summary((QUOTED,)),
    sources=("Wire", "Courier", "Ledger"),
    dates=(datetime.date(2025, 3, 11), datetime.date(2025, 3, 12)),
    indices=(0, 1, 2),
    reprints=(2,),
)
DIGEST = Digest((STORY,), omitted=("bank",))
FACTS = "2 articles · 1 reprint · 11 to 12 March 2025 · Wire, Courier, Ledger"


def test_text():
    assert text.digest(DIGEST, PILE).splitlines() == [
        "1. Dam holds",
        f"   {FACTS}",
        "   Key phrases: dam, spring",
        "",
        f"   {DAM} [1]",
        "   - chance: 0.123",
        "",
        "   [1] Dam holds · Courier · 11 March 2025 · standard input",
        "",
        "1 other article is left out.",
    ]


def test_markdown():
    assert markdown.digest(DIGEST, PILE).split("\n\n") == [
        "## Dam holds",
        FACTS,
        "Key phrases: dam, spring",
        f"- {DAM} \\[1\\]\n    - chance: 0.123",
        "1. Dam holds · Courier · 11 March 2025 · standard input",
        "- Wire · wire-1\n- Ledger · 2 · reprint",
        "1 other article is left out.",
    ]


def test_html():
    body = html.digest(DIGEST, PILE).split("<body>")[1].split("<footer>")[0]
    lines = re.sub(r'</(?:li|summary)>|<span class="reasons"[^>]*>', "\n", body)
    assert list(filter(None, re.sub("<[^>]*>", "", lines).splitlines())) == [
        "News briefing",
        "1 story · 3 articles · 11 to 12 March 2025",
        "1 Dam holds",
        FACTS,
        f"{DAM}&nbsp;1",
        "chance: 0.123",
        "dam",
        "spring",
        "2 more articles",
        "Wire · wire-1",
        "Ledger · 2 · reprint",
        "1 other article is left out.",
        "Sources",
        "1 Dam holds",
        "Courier · 11 March 2025 · standard input",
        f"{DAM}↑",
    ]


def test_a_quotation_across_a_line_that_ends_in_a_stop_is_marked_whole_and_once():
    document = Document("They met Dr.\nKarimi at noon.")
    summary = Summary((Sentence(document.text, 0, 0, len(document.text)),))
    source = html.summary(summary, [document]).split('<div class="text">')[1].split("</div>")[0]
    assert re.sub("<[^>]*>", "", source) == "They met Dr. Karimi at noon.↑"
