"""What developers hold: mappings and data frames, types, and an installation with no extras."""

import json
import subprocess
import sys

import pandas as pd
import pytest

from gozideh import Document, GozidehError, compress, summarize, summarize_many
from gozideh.core.errors import MissingExtraError

FIRST, SECOND = "The bridge closed on Monday.", "Ferries will run all night."
FRAME = pd.DataFrame(
    {"id": [7, 8, 9], "title": ["Bridge", None, None], "text": [FIRST, None, SECOND], "rank": 1}
)


def cited(summary):
    return [(sentence.document, sentence.text) for sentence in summary.sentences]


@pytest.mark.parametrize(
    "held",
    [FRAME, FRAME.convert_dtypes(), FRAME.to_dict("records"), list(FRAME.itertuples(index=False))],
    ids=["frame", "nullable frame", "mappings", "named tuples"],
)
def test_rows_are_documents(held):
    assert cited(summarize(held, sentences=2)) == [(7, FIRST), (9, SECOND)]
    assert [summary.text for summary in summarize_many(held)] == [FIRST, "", SECOND]
    assert compress(held, "ferries", words=6).excerpts[0].metadata == {"rank": 1}


def test_a_row_a_column_and_a_mapping():
    assert cited(summarize(FRAME.iloc[0])) == [(7, FIRST)]
    assert cited(summarize(FRAME["text"], sentences=2)) == [(0, FIRST), (2, SECOND)]
    assert cited(summarize(pd.DataFrame({"story": [FIRST]}))) == [(0, FIRST)]
    assert cited(summarize({"page_content": FIRST, "id": "a"})) == [("a", FIRST)]


def test_empty_cells_are_no_values():
    assert Document(FIRST, title=float("nan"), date=pd.NaT, source=pd.NA) == Document(FIRST)


def test_a_record_with_no_text_names_what_it_has():
    with pytest.raises(GozidehError, match='"text", and this one has: title, url'):
        summarize(pd.DataFrame({"title": ["Bridge"], "url": ["x"]}))


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        ({"url": "file:///src/gozideh", "dir_info": {}}, 'pip install ".[web]" in the clone'),
        (
            {"url": "https://example.org/g.git", "vcs_info": {"vcs": "git", "commit_id": "ab12"}},
            'pip install "gozideh[web] @ git+https://example.org/g.git@ab12"',
        ),
    ],
)
def test_the_hint_for_an_extra_follows_the_installation(origin, command, tmp_path, monkeypatch):
    (record := tmp_path / "gozideh-1.dist-info").mkdir()
    (record / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    assert command in str(MissingExtraError("the server", "web"))


RIGHT = """import gozideh
gozideh.summarize([{"text": "a"}], method=gozideh.methods.Clusters(length_rule="score"))
gozideh.compress("a", "b", tokens=1, tokenizer=str.split).excerpts[0].spans
"""
WRONG = """gozideh.summarise
gozideh.methods.Clustres
gozideh.methods.Clusters(length_rule="typo")
gozideh.methods.Proximity(relations=("synonim",))
gozideh.summarize("a", method="lexrnak")
"""


@pytest.mark.slow
def test_a_type_checker_finds_wrong_names_and_choices():
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--config-file=",
        "--strict",
        "--follow-imports=silent",
    ]
    found = subprocess.run([*command, "-c", RIGHT + WRONG], capture_output=True, text=True).stdout
    lines = {line.split(":")[1] for line in found.splitlines() if ": error:" in line}
    assert lines == {"4", "5", "6", "7", "8"}, found
