from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import gozideh
from gozideh import Document, Sentence, Summary
from gozideh.writers import markdown

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_[]()<>#|~$!-+=.:&;",
    *["<b>", "&amp;", "&#60;", "[a](b)", "![a](b)", "```", "---", "1. ", "2) ", "a", "ب", " "],
]
MARKUP = st.lists(st.sampled_from(PIECES), min_size=1).map(lambda p: " ".join("".join(p).split()))


def shown(source):
    """The text of each line as rendered. Anything but plain text in lists fails."""
    tokens = PARSER.parse(source)
    assert all("list" in t.type or "paragraph" in t.type or t.type == "inline" for t in tokens)
    lines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for line in lines for child in line} == {"text"}
    return ["".join(child.content for child in line) for line in lines]


@given(MARKUP.filter(bool), MARKUP.filter(bool))
def test_markup_stays_text(text, title):
    summary = Summary((Sentence(text, "<i>_a_.txt", 0, len(text)),))
    written = markdown.summary(summary, [Document(text, id="<i>_a_.txt", title=title)])
    assert shown(written) == [f"{text} [1]", f"{title} · <i>_a_.txt"]


def test_documents_that_share_an_id_are_told_apart():
    documents = [
        Document("The river rose at night.", id=1, source="Courier"),
        Document("The bank cut its rate.", id=1, source="Ledger"),
    ]
    summary = gozideh.summarize(documents, sentences=2, method="lead")
    assert shown(markdown.summary(summary, documents)) == [
        "The river rose at night. [1]",
        "The bank cut its rate. [2]",
        "Courier · 1",
        "Ledger · 1",
    ]


def test_reasons_follow_their_sentence(run, examples):
    options = ["--format", "markdown", "--method", "lead", "--sentences", "1", "--explain"]
    lines = shown(run("summarize", "flood.txt", *options, cwd=examples).stdout)
    assert lines[0].startswith("The river Marrow burst")
    assert lines[1:] == ["position: 1", "flood.txt"]
