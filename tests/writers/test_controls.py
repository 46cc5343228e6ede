"""Control characters in users' text neither act on a terminal nor reorder what follows them."""

import json
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gozideh
from gozideh import Document, Sentence, Summary
from gozideh.writers import html, markdown, text
from gozideh.writers import json as json_writer

BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
HOSTILE = "\u202e\u2067\x1b\x9b\x07"
CLOSER = {"LRE": "PDF", "RLE": "PDF", "LRI": "PDI", "RLI": "PDI", "FSI": "PDI"}


def assert_harmless(written):
    """Each run closes on its own line or in its own element, and nothing is overridden."""
    for piece in re.split("[\n<>]", written):
        wanted = []
        for character in piece:
            kind = unicodedata.bidirectional(character)
            assert unicodedata.category(character) != "Cc", ascii(piece)
            assert kind not in ("LRO", "RLO"), ascii(piece)
            if kind in CLOSER:
                wanted.append(CLOSER[kind])
            elif kind in CLOSER.values():
                assert wanted[-1:] == [kind], ascii(piece)
                wanted.pop()
        assert not wanted, ascii(piece)


FIELD = st.text(f"{BIDI}{HOSTILE}aب \n").map("x{}x".format)


@pytest.mark.parametrize("writer", [text, markdown, html, json_writer])
@given(st.lists(FIELD, min_size=7, max_size=7))
def test_no_field_leaves_a_run_open(writer, fields):
    words, rest, name, title, source, section, speaker = fields
    document = Document(f"{words} {rest}", id=name, title=title, source=source, date=source)
    reasons = (("covers", (words, rest)),)
    sentence = Sentence(words, name, 0, len(words), 1, False, reasons, 0, 1, section, speaker)
    assert_harmless(writer.summary(Summary((sentence,)), [document]))
    assert_harmless(writer.digest(gozideh.digest([document], explain=True), [document]))


def test_a_run_that_is_closed_stays_and_json_loses_nothing():
    closed = "The \u2067رود\u2069 rose, and the \u202bسد\u202c held\u200e."
    assert text.summary(gozideh.summarize(closed), []) == closed
    hostile = f"The {HOSTILE}dam held."
    assert json.loads(json_writer.summary(gozideh.summarize(hostile), []))["summary"] == hostile


@pytest.mark.parametrize(
    ("status", "arguments"),
    [
        (0, ["summarize", "IN", "--explain"]),
        (0, ["digest", "IN"]),
        (0, ["similar", "IN"]),
        (0, ["batch", "IN"]),
        (0, ["evaluate", "IN"]),
        (0, ["evaluate", "IN", "--format", "csv"]),
        (1, ["summarize", f"missing{HOSTILE}.txt"]),
        (1, ["train", "IN", "-o", f"missing{HOSTILE}/model.json"]),
        (2, ["summarize", "IN", f"--{HOSTILE}"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else None,
)
def test_no_command_passes_one_on(run, tmp_path, status, arguments):
    words = f"The {HOSTILE}dam held all night."
    documents = [{"id": f"{n}{HOSTILE}", "text": words, "title": words} for n in range(2)]
    path = tmp_path / "in\u202e.jsonl"
    path.write_text(
        json.dumps({"id": 1, "documents": documents, "references": [words], "words": 9})
    )
    result = run(*(path if argument == "IN" else argument for argument in arguments), cwd=tmp_path)
    assert result.returncode == status, result.stderr
    assert result.stderr if status else result.stdout
    assert_harmless(result.stdout + result.stderr)
