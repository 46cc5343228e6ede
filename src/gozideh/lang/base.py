"""What a language is: word lists in its folder, and a few rules that a subclass may override."""

import re
import tomllib
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import ClassVar


class Flag(IntEnum):
    """Bits that describe a word. A language's lists set those that share their names."""

    STOP = 1
    AFFIX = 2
    """A prefix or suffix, which is a token of its own however it was spaced."""
    NUMBER = 4
    NEGATION = 8
    PRONOUN = 16
    """Third person."""
    SPEAKER = 32
    """A pronoun of the first or second person."""
    DEMONSTRATIVE = 64
    CONNECTIVE = 128
    REPORTING = 256
    """A verb such as "said"."""
    TIME = 512
    CAPITAL = 1024
    """This and the next two come from how the word is written, and not from a list."""
    QUOTE = 2048
    """Next to a quotation mark."""
    PAUSE = 4096
    """Followed by a comma, a colon or a semicolon."""
    FURNITURE = 8192
    """A word of a credit, a caption or a link, such as "photo"."""
    WE = 1 << 14
    """The first person plural, which is also the voice of a paper or a report."""
    FILLER = 1 << 15
    """A hesitation, a greeting or a word of assent."""
    AIM = 1 << 16
    """A word such as "propose", with which a text says what it does."""
    RESULT = 1 << 17
    DECISION = 1 << 18
    """A word of a decision or of an action to take, such as "agreed"."""
    DUTY = 1 << 19
    """A word that binds or grants, such as "shall"."""
    ACTION = 1 << 20
    """A word of intent or of need, such as "will"."""


class Language:
    """Subclass this in `<code>/__init__.py`, beside a `words.toml`, and add it to `LANGUAGES`.

    Words are folded (see `text/folding.py`), both in the lists and as the methods are given them.
    """

    code: ClassVar[str]
    letters: ClassVar[re.Pattern[str]]
    """Matches a run of the script's letters."""
    right_to_left: ClassVar[bool] = False
    bare_speech: ClassVar[bool] = False
    """Whether news quotes people without quotation marks."""
    verb_last: ClassVar[bool] = False
    drops_subjects: ClassVar[bool] = False
    loose_spacing: ClassVar[bool] = False
    """Whether people type the same words both joined and apart."""
    modelled_as: ClassVar[str] = "english"
    """Whose news its own is most like, of the languages that the default was fitted on."""

    def __reduce__(self) -> tuple[object, ...]:
        from gozideh.lang import by_code

        return by_code, (self.code,)

    def respell(self, folded: str) -> str:
        """Settle spellings that folding single letters cannot, in a word or a longer text."""
        return folded

    def pieces(self, word: str) -> Sequence[str]:
        """The tokens in a run of letters: this is where a language says what a word is."""
        return (word,)

    def lemma(self, token: str) -> str:
        """The form under which a token's inflections match."""
        return token

    def is_negative(self, token: str, lemma: str) -> bool:
        """Whether a token that is not in the list of negations carries one all the same."""
        return False

    @cached_property
    def folder(self) -> Path:
        return Path(__file__).with_name(self.code)

    @cached_property
    def lists(self) -> dict[str, tuple[str, ...]]:
        """The lists of `words.toml`. An underscore there stands for a space."""
        table = tomllib.loads((self.folder / "words.toml").read_text(encoding="utf-8"))
        return {
            name: tuple(entry.replace("_", " ") for entry in entries.split())
            for name, entries in table.items()
            if isinstance(entries, str)
        } | {name: tuple(entries) for name, entries in table.items() if isinstance(entries, list)}

    @cached_property
    def sets(self) -> dict[str, frozenset[str]]:
        return {name: frozenset(entries) for name, entries in self.lists.items()}

    @cached_property
    def flags(self) -> dict[str, int]:
        """The flags of each listed token."""
        flags: dict[str, int] = {}
        for flag in Flag:
            for token in self.sets.get(flag.name.lower(), ()):
                flags[token] = flags.get(token, 0) | flag.value
        return flags

    @cached_property
    def commonness(self) -> dict[str, int]:
        """How many news articles use each term, on a log scale; 0, or absent, is rarest."""
        levels: dict[str, int] = {}
        for level, terms in enumerate(self.table("commonness"), start=1):
            levels.update(dict.fromkeys(terms.split(), level))
        return levels

    def table(self, name: str) -> list[str]:
        """The lines of a table that `tools/build_word_tables.py` made."""
        return (self.folder / f"{name}.txt").read_text(encoding="utf-8").splitlines()
