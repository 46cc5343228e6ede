"""Users' lexicons. The FarsNet database is made up, on the schema that its clients query."""

import gzip
import json
import lzma
import pickle
import sqlite3
from contextlib import closing

import pytest

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.lexicon import load

FARSNET = """
CREATE TABLE word(id, defaultValue, search_value, pos);
CREATE TABLE value(id, word, value, search_value);
CREATE TABLE sense(id, word, synset);
CREATE TABLE synset(id, pos, gloss, example);
CREATE TABLE synset_relation(id, type, synset, synset2, reverse_type);
CREATE TABLE sense_relation(id, type, sense, sense2);
INSERT INTO word(id, defaultValue) VALUES (1, 'ماشين'), (2, 'خودرو'), (3, 'وسيلهٔ نقليه'),
    (4, 'چرخ'), (5, 'جاده'), (6, 'راننده'), (7, NULL), (8, 'پيكان');
INSERT INTO value(word, value) VALUES (2, 'اتومبيل');
INSERT INTO sense VALUES (1, 1, 10), (2, 2, 10), (3, 3, 20), (4, 4, 30), (5, 5, 40), (6, '6', 50),
    (7, 7, 10), (8, 8, 60), (9, 99, NULL);
INSERT INTO synset_relation(type, synset, synset2) VALUES ('Hypernym', 10, 20),
    ('Part meronym', 10, 30), ('RELATED-TO', 40, 10), ('Instance_hypernym', 60, 10),
    ('Antonym', 30, 40), ('Agent', 50, 10), (NULL, 10, 50), ('Hyponym', 10, 404);
INSERT INTO sense_relation(type, sense, sense2) VALUES ('Co_Occurrence', 6, 2);
"""
LMF = """<?xml version="1.0" encoding="{}"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="x">
  <LexicalEntry id="w1"><Lemma writtenForm="goose"/><Form writtenForm="geese"/>
    <Sense id="s1" synset="a"><SenseRelation relType="derivation" target="s5"/></Sense>
  </LexicalEntry>
  <LexicalEntry id="w2"><Lemma writtenForm="غاز"/><Sense id="s2" synset="a"/></LexicalEntry>
  <LexicalEntry id="w3"><Lemma writtenForm="water bird"/><Sense id="s3" synset="b"/></LexicalEntry>
  <LexicalEntry id="w4"><Lemma writtenForm="gaggle"/><Sense id="s4" synset="c"/></LexicalEntry>
  <LexicalEntry id="w5"><Lemma writtenForm="anserine"/><Sense id="s5" synset="d"/></LexicalEntry>
  <Synset id="a"><Definition>A bird.</Definition>
    <SynsetRelation relType="hypernym" target="b"/>
    <SynsetRelation relType="holo_member" target="c"/>
  </Synset>
</Lexicon></LexicalResource>"""
XML = LMF.format("UTF-8").encode()


@pytest.fixture
def file(tmp_path):
    def file(content):
        path = tmp_path / "my lexicon #1?"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return file


@pytest.fixture
def database(file):
    def database(script):
        path = file(b"")
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
        return path

    return database


def test_farsnet(database, grade):
    path = database(FARSNET)
    before, lexicon = path.read_bytes(), pickle.loads(pickle.dumps(load(path)))
    assert path.read_bytes() == before
    linked = {
        "synonym": {"ماشین", "اتومبیل"},
        "hypernym": {"وسیله‌های نقلیه", "پیکان"},
        "holonym": {"چرخ"},
        "related": {"جاده"},
        "cooccurrence": {"راننده"},
    }
    words = set().union(*linked.values())
    for relation, expected in linked.items():
        assert {word for word in words if grade(lexicon, "خودروها", word, relation)} == expected
    assert grade(lexicon, "چرخ", "جاده", "related") == 0


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE notes(text);",
        "CREATE TABLE word(id, text); CREATE TABLE sense(id, word, synset);",
        "CREATE VIEW word AS SELECT 1 id, 2 defaultValue; CREATE TABLE sense(id, word, synset);",
    ],
)
def test_another_database_is_named_as_such(database, script):
    with pytest.raises(InputError, match=r"needs a table word\(id, defaultValue\)"):
        load(database(script))


@pytest.mark.parametrize(
    "content",
    [
        XML,
        b"\xef\xbb\xbf\n" + XML,
        LMF.format("UTF-16").encode("utf-16"),
        gzip.compress(XML),
        lzma.compress(XML),
    ],
    ids=["plain", "bom", "utf-16", "gzip", "xz"],
)
def test_lmf(file, grade, content):
    lexicon = load(file(content))
    linked = {
        "synonym": "غاز",
        "hyponym": "water birds",
        "meronym": "gaggle",
        "related": "anserine",
    }
    for relation, expected in linked.items():
        assert [w for w in linked.values() if grade(lexicon, "geese", w, relation)] == [expected]


@pytest.mark.parametrize(
    "content",
    [
        "car\tauto\t0.9\nسال تحصیلی\tپاییز\t0.7\n",
        "\ufeffword,other,grade\r\ncar,auto,0.9\r\n\r\nسال تحصیلی,پاییز,.7",
        'sep=;\nMy list;;\nA;B;Grade\n"car"; auto ;0,9;\nسال تحصیلی;پاییز;70%\n',
        "درجه,واژه ۱,,واژه ۲,note\n０．９,car,,auto,checked\n0.7,سال تحصیلی,,پاییز\n",
        "# a, b, c\ncar، auto، ۰٫۹\rسال تحصيلي، پاييز، ۰/۷\r",
        ",car,auto,0.5\n,auto,car,0.9,synonym\n,سال تحصیلی,پاییز,Synonyms,0.7\n,car,bus,0",
        "car\tauto\t0.9\nسال تحصیلی\tپاییز\t0.7\n".encode("utf-16"),
        gzip.compress("car|auto|0.9\nسال تحصیلی|پاییز|7e-1".encode(), mtime=0),
    ],
)
def test_a_table_as_people_save_it(file, grade, content):
    lexicon = load(file(content))
    assert grade(lexicon, "autos", "car") == 0.9
    assert grade(lexicon, "سال‌های تحصیلی", "پاییز") == 0.7
    assert grade(lexicon, "car", "bus") == 0


def test_a_table_needs_no_grades_and_its_links_do_not_chain(file, grade):
    lexicon = load(file("word,synonym\ncar,auto\nauto,motor\ncar,wheel,meronym\n"))
    assert [grade(lexicon, "car", word) for word in ("auto", "motor", "wheel")] == [0.8, 0, 0]
    assert grade(lexicon, "wheel", "car", "holonym") == 0.8
    assert grade(lexicon, "word", "synonym") == 0


def test_the_longest_phrase_wins_and_compound_verbs_match_any_tense(file, grade):
    lexicon = load(file("high school,college,0.5\nhigh school teacher,tutor,0.6\nسفر کردن,کوچ\n"))
    assert grade(lexicon, "high school teachers", "college, tutor") == 0.6
    assert grade(lexicon, "سفر می‌کنند", "کوچ") == 0.8


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "links no words"),
        ("+,-\n", "links no words"),
        ("car auto\n", "line 1: a row needs two words"),
        ("car,auto\nbus\n", "line 2: a row needs two words"),
        ("car,auto,8\n", "line 1: a grade is from 0 to 1"),
        ("car,auto,0,8\n", "line 1: a grade is from 0 to 1"),
        ("car,auto,0,1\n", "one grade and one relation"),
        ("car,auto,motor\nbus,coach\nvan,lorry,truck\n", "line 1: 'motor' is neither"),
        ("word,other,grade\ncar,auto,n/a\nbus,coach,0.5\n", "line 2: 'n/a' is neither"),
        ("car,auto,nan\nbus,coach,0.5\n", "line 1: 'nan' is neither"),
        ("car,,0.9\n", "line 1: a row needs two words"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"SQLite format 3\0" + b"\1" * 200, "damaged"),
        (gzip.compress(XML)[:-9], "damaged"),
        (XML[:-30], "not valid XML"),
        (XML.replace(b"UTF-8", b"klingon"), "damaged"),
        (XML.replace(b' synset="b"', b""), "line 8: WN-LMF needs the attribute 'synset'"),
        ("<?xml version='1.0'?><notes/>", "not WN-LMF"),
        ("<!DOCTYPE a [<!ENTITY a 'b'><!ENTITY c '&a;&a;'>]><a/>", "entity"),
    ],
)
def test_a_bad_file_gets_one_line(file, content, message):
    with pytest.raises(InputError, match=rf"my lexicon.*{message}"):
        load(file(content))


def test_limits(file, database, monkeypatch):
    many = "WITH n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n WHERE i < 1200)"
    words = f"{many} INSERT INTO word(id, defaultValue) SELECT i, i FROM n;"
    with pytest.raises(LimitError, match="check its ids"):
        load(database(f"{FARSNET} {words} INSERT INTO sense SELECT id, id, 0 FROM word;"))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    with pytest.raises(LimitError, match="over the limit"):
        load(file(gzip.compress(XML + b" " * 10_000)))


def test_on_the_command_line(file, run):
    text = b"Zorbs eat blue fruit. Wugs eat blue nuts."
    command = "summarize", "-", "--method", "proximity", "--explain", "--format", "json"
    result = run(*command, "--lexicon", file("zorb,wug\nfruit,nut\n"), input=text)
    assert json.loads(result.stdout)["sentences"][0]["reasons"]["cluster size"] == 2
    result = run(*command, "--lexicon", "missing.tsv", input=text)
    assert result.returncode == 1
    assert result.stderr == "gozideh: missing.tsv: no such file or directory\n"
