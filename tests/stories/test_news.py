"""What is new: since a date, or since the last run with an archive."""

import dataclasses
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gozideh
from gozideh import Document

SANK = "A ferry sank off Port Ansel in a storm, killing 12 people."
OLD = [
    Document(f"{SANK} The ferry was built in 1981.", "sank", date="2025-03-01", source="Wire"),
    Document("Rare cranes have nested on the marshes.", "cranes", date="2025-03-01"),
]
NEW = [
    Document(
        f"Police arrested the captain of the Port Ansel ferry. {SANK} In 1981 the ferry was built.",
        "captain",
        date="2025-03-02",
    ),
    Document("The central bank cut its interest rate.", "bank", date="2025-03-02"),
]
FIRST_FORMAT = Path(__file__).with_name("archive-1.sqlite")


@pytest.fixture
def archive(tmp_path):
    return tmp_path / "news.db"


def told(result):
    return [(story.status, story.documents, story.summary.text) for story in result.stories]


TODAY = [
    ("running", ("captain",), "Police arrested the captain of the Port Ansel ferry."),
    ("new", ("bank",), NEW[1].text),
]


@pytest.mark.parametrize("since", ["2025-03-02", "1403/12/12", "2025-03-02T08:00Z"])
def test_since_tells_only_what_is_new(since):
    result = gozideh.digest(OLD + NEW, since=since)
    assert told(result) == TODAY
    assert result.background == ("sank", "cranes")


def test_an_article_with_no_date_counts_as_new():
    with pytest.warns(gozideh.GozidehWarning, match="no date"):
        assert gozideh.digest(["The dam held."], since="2025-03-02").stories


def test_each_run_tells_what_the_last_did_not(archive):
    first = gozideh.digest(OLD, archive=archive)
    assert [story.status for story in first.stories] == ["new", "new"]
    second = gozideh.digest(OLD + NEW, archive=archive)
    assert told(second) == TODAY
    assert second.stories[0].id == first.stories[0].id != second.stories[1].id
    assert [story.summary.sentences[0].index for story in second.stories] == [2, 3]
    renumbered = [dataclasses.replace(each, id=None, date="2025-03-03") for each in OLD + NEW]
    assert gozideh.digest(renumbered, archive=archive).stories == ()


def test_a_late_reprint_adds_nothing_but_a_correction_does(archive):
    gozideh.digest(OLD, archive=archive)
    copy = dataclasses.replace(OLD[0], id="copy", source="Courier")
    assert told(gozideh.digest([copy], archive=archive)) == [("running", ("copy",), "")]
    fixed = dataclasses.replace(OLD[0], text=OLD[0].text.replace("storm", "collision"))
    (story,) = gozideh.digest([fixed], archive=archive).stories
    assert (story.status, story.summary.text) == ("running", SANK.replace("storm", "collision"))


def test_a_story_that_is_left_out_is_not_taken_as_shown(archive):
    gozideh.digest(OLD, archive=archive, top=1)
    assert [s.documents for s in gozideh.digest(OLD, archive=archive).stories] == [("cranes",)]


def test_since_fills_an_archive_with_background(archive):
    assert gozideh.digest(OLD, archive=archive, since="2025-03-02").stories == ()
    assert told(gozideh.digest(NEW, archive=archive)) == TODAY


def test_footers_are_learnt_from_earlier_runs(archive):
    texts = "The harbour bridge is shut.", "Schools will open late.", "Bread costs more today."
    for text in texts:
        post = Document(f"{text}\nCoast Channel, always first", source="coast")
        (story,) = gozideh.digest([post], archive=archive, sentences=3).stories
    assert (story.status, story.summary.text) == ("new", texts[-1])


def test_an_archive_of_the_first_format_opens(archive):
    """The file was made from `OLD`, and is never made again."""
    shutil.copy(FIRST_FORMAT, archive)
    result = gozideh.digest(OLD + NEW, archive=archive)
    assert told(result) == TODAY
    assert result.stories[0].id == "af9270958a2e0532"


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 2", "format 2"), ("PRAGMA application_id = 0", "another program")],
)
def test_a_later_format_or_another_database_is_refused_and_left_alone(archive, change, cause):
    shutil.copy(FIRST_FORMAT, archive)
    with closing(sqlite3.connect(archive)) as connection:
        connection.execute(change)
    before = archive.read_bytes()
    with pytest.raises(gozideh.GozidehError, match=cause):
        gozideh.digest(NEW, archive=archive)
    assert archive.read_bytes() == before


@pytest.mark.parametrize("name", ["notes.txt", "missing/news.db", "."])
def test_what_cannot_be_an_archive_is_named(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with pytest.raises(gozideh.GozidehError, match="archive"):
        gozideh.digest(NEW, archive=tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 20


def command(examples, archive):
    options = [examples / "news", "--archive", archive, "--format=json"]
    return [sys.executable, "-m", "gozideh", "digest", *options]


@pytest.mark.slow
def test_news_that_could_not_be_written_is_not_taken_as_shown(examples, archive):
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command(examples, archive), stdout=writer).returncode
    os.close(writer)
    assert len(gozideh.digest(gozideh.read(examples / "news"), archive=archive).stories) == 6


@pytest.mark.slow
def test_two_runs_at_once_show_the_news_once(examples, archive):
    runs = [subprocess.Popen(command(examples, archive), stdout=subprocess.PIPE) for _ in "ab"]
    assert sorted(len(json.loads(run.communicate()[0])["stories"]) for run in runs) == [0, 6]
