"""The articles that earlier runs showed, in a SQLite file. docs/digest.md gives the format."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gozideh.core.document import Document
from gozideh.core.errors import InputError, why_unreadable

VERSION = 1
_APPLICATION = 0x477A6461
"""«Gzda», in the file's header."""
_TABLES = (
    """CREATE TABLE articles (
        number INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, story TEXT NOT NULL,
        source TEXT, date TEXT, title TEXT, text TEXT NOT NULL)""",
    "CREATE INDEX articles_by_story ON articles (story)",
    "CREATE INDEX articles_by_source ON articles (source)",
    """CREATE TABLE terms (
        term INTEGER NOT NULL, article INTEGER NOT NULL REFERENCES articles,
        PRIMARY KEY (term, article)) WITHOUT ROWID""",
)
_WAIT = 3600
"""In seconds, for another run to end."""
_HOLDERS, _KIN, _MEMBERS, _SAMPLES = 8, 3, 30, 4
"""How many are read: articles for a term, for a new article, for a story, and for a source."""
_LEAST, _MOST = 400, 10_000
"""The background has this many articles and two for each new one, up to this many."""


class Entry(NamedTuple):
    """An article, with its date in ISO 8601."""

    article: Document
    story: str


class Archive:
    """Each look-up reads a bounded number of rows, however large the archive is."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute
        self._run_many = connection.executemany

    def has(self, fingerprint: str) -> bool:
        return bool(self._column("SELECT 1 FROM articles WHERE fingerprint = ?", fingerprint))

    def is_empty(self) -> bool:
        return not self._column("SELECT 1 FROM articles LIMIT 1")

    def latest_of(self, sources: Iterable[str | None]) -> list[Entry]:
        """A few articles of each source, to learn its footers from."""
        query = "SELECT number FROM articles WHERE source IS ? ORDER BY number DESC LIMIT ?"
        found = (self._column(query, _storable(source), _SAMPLES) for source in sources)
        return self._entries(number for numbers in found for number in numbers)

    def kin_of(self, articles: Sequence[Sequence[int]]) -> list[Entry]:
        """What may be of one story with articles that have these leading terms, oldest first."""

        @cache
        def holders(term: int) -> list[int]:
            query = "SELECT article FROM terms WHERE term = ? ORDER BY article DESC LIMIT ?"
            return self._column(query, term, _HOLDERS)

        shared: Counter[int] = Counter()
        for terms in articles:
            found = Counter(number for term in terms for number in holders(term))
            for number, count in found.most_common(_KIN):
                shared[number] = max(shared[number], count)
        room = min(_LEAST + 2 * len(articles), _MOST)
        chosen = dict.fromkeys(number for number, _ in shared.most_common(room // 2))
        query = "SELECT story FROM articles WHERE number = ?"
        for story in dict.fromkeys(self._column(query, number)[0] for number in list(chosen)):
            query = "SELECT number FROM articles WHERE story = ? ORDER BY number DESC LIMIT ?"
            most = min(_MEMBERS, max(room - len(chosen), 0))
            chosen |= dict.fromkeys(self._column(query, story, most))
        return self._entries(sorted(chosen))

    def add(self, entries: Iterable[tuple[str, Entry, Sequence[int]]]) -> None:
        """Each with its fingerprint and its leading terms."""
        rows = []
        for fingerprint, (article, story), terms in entries:
            fields = map(_storable, (article.source, article.date, article.title, article.text))
            query = "INSERT OR IGNORE INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?)"
            added = self._run(query, (fingerprint, story, *fields))
            rows += [(term, added.lastrowid) for term in terms if added.rowcount]
        self._run_many("INSERT INTO terms VALUES (?, ?)", sorted(rows))

    def _entries(self, numbers: Iterable[int]) -> list[Entry]:
        query = "SELECT text, title, date, source, story FROM articles WHERE number = ?"
        rows = (self._run(query, (number,)).fetchone() for number in numbers)
        return [Entry(Document(text, "", *about), story) for text, *about, story in rows]

    def _column(self, query: str, *values: object) -> list[int]:
        return [value for (value,) in self._run(query, values)]


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[Archive]:
    """One run, while others wait. What it adds is kept only if the block ends without an error."""
    file = Path(path).absolute()
    try:
        if not file.is_file():
            # It will hold the articles' whole text, so it is its owner's alone.
            os.close(os.open(file, os.O_CREAT | os.O_RDWR, 0o600))
    except OSError as error:
        raise InputError(f"{path}: cannot be an archive: {why_unreadable(error)}") from None
    try:
        with closing(sqlite3.connect(file, _WAIT, isolation_level=None)) as connection:
            # Readers are kept out too, since they could hold up the commit after a briefing is out.
            connection.execute("BEGIN EXCLUSIVE")
            _check(connection, path)
            yield Archive(connection)
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise InputError(f"{path}: cannot be used as an archive: {error}") from None


def _check(connection: sqlite3.Connection, path: str | os.PathLike[str]) -> None:
    """Lay an empty file out, and refuse any other that is not an archive."""
    application, version, tables = (
        connection.execute(query).fetchone()[0]
        for query in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
        )
    )
    if not (application or version or tables):
        for statement in _TABLES:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {_APPLICATION}")
        connection.execute(f"PRAGMA user_version = {VERSION}")
    elif application != _APPLICATION:
        raise InputError(f"{path}: this is another program's database, and not an archive")
    elif version > VERSION:
        raise InputError(
            f"{path}: the archive has format {version}, and this release reads up to {VERSION}: "
            "upgrade Gozideh"
        )


def _storable(value: object) -> str | None:
    """SQLite refuses half a character."""
    return None if value is None else str(value).encode(errors="replace").decode()
