"""Fuzz the lexicon readers: python tools/fuzz/lexicons.py -max_total_time=150

Any file gives a one-line InputError, or a lexicon whose relations are symmetric and graded 0 to 1.
"""

import gzip
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gozideh"]):
    from gozideh import Document, similarity
    from gozideh.analysis import Analysis
    from gozideh.core.errors import InputError
    from gozideh.lexicon import RELATIONS, files, load  # noqa: F401

WORDS = ["car", "auto", "fire engine", "the", "سفر کردن", "ها", "سال‌های نو", "3", "", "s"]
TYPES = ["Hypernym", "holo_part", "Co-Occurrence", "antonym", "synonym", "also"]
TABLE = [*WORDS, *TYPES, *'\t,;،|\n\r"#%./-\0', "0.8", "۰٫۵", "1", "0", "1e999", "sep=", "word"]
ELEMENTS = [
    *(
        "<LexicalEntry>",
        "</LexicalEntry>",
        "<Sense/>",
        "<ExternalSense id='{i}'/>",
        "&",
        "<Synset/>",
    ),
    "<LexicalEntry><Lemma writtenForm='{w}'/><Sense id='{i}' synset='{j}'/></LexicalEntry>",
    "<Form writtenForm='{w}'/>",
    "<Synset id='{i}'><SynsetRelation relType='{t}' target='{j}'/></Synset>",
    "<SenseRelation relType='{t}' target='{j}'/>",
]
SCHEMA = {
    "word": ["id", "defaultValue"],
    "value": ["word", "value"],
    "sense": ["id", "word", "synset"],
    "synset_relation": ["type", "synset", "synset2"],
    "sense_relation": ["type", "sense", "sense2"],
}
CELLS = [1, 2, 3, 1, 2, 3, "1", 2.0, float("inf"), None, b"\xff", *WORDS, *TYPES]
ANALYSIS = Analysis([Document(" ".join(WORDS))])


def several(source, make):
    return [make() for _ in range(source.ConsumeIntInRange(0, 20))]


def table(source):
    text = "".join(several(source, lambda: source.PickValueInList(TABLE)))
    return text.encode(source.PickValueInList(["utf-8", "utf-8-sig", "utf-16"]))


def xml(source):
    def element():
        w, t, i, j = (source.PickValueInList(each) for each in (WORDS, TYPES, [*"abc"], [*"abc"]))
        return source.PickValueInList(ELEMENTS).format(w=w, t=t, i=i, j=j)

    body = "".join(several(source, element))
    return f"<?xml version='1.0' encoding='utf-8'?><Lexicon>{body}</Lexicon>".encode()


def database(source):
    with closing(sqlite3.connect(":memory:")) as connection:
        for name, columns in SCHEMA.items():
            connection.execute(f"CREATE TABLE {name}({', '.join(columns)})")
            for _ in range(source.ConsumeIntInRange(0, 6)):
                row = [source.PickValueInList(CELLS) for _ in columns]
                connection.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", row)
        connection.commit()
        return connection.serialize()


def check(data):
    source = atheris.FuzzedDataProvider(data)
    content = source.PickValueInList([table, table, xml, database])(source)
    if source.ConsumeIntInRange(0, 9) == 9:
        content = gzip.compress(content, mtime=0)
    at, damage = source.ConsumeIntInRange(0, len(content)), source.ConsumeBytes(30)
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(content[:at] + damage + content[at + len(damage) :])
        try:
            lexicon = load(file.name)
        except InputError as error:
            assert "\n" not in str(error)
            return
    relation = lexicon.terms(ANALYSIS, RELATIONS).relation(RELATIONS)
    assert (relation != relation.T).nnz == 0
    assert ((relation.data > 0) & (relation.data <= 1)).all()
    assert 0 <= similarity("the fire engine car", "auto سفر 3", lexicon=lexicon) <= 1


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
