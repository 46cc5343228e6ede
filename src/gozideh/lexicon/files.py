"""A user's lexicon file, known by its first bytes and not by its name."""

import gzip
import io
import lzma
import re
from collections import Counter
from pathlib import Path

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError, why_unreadable
from gozideh.lexicon import farsnet, lmf, pairs
from gozideh.lexicon.entries import Entries
from gozideh.lexicon.network import Lexicon
from gozideh.readers.decoding import decode
from gozideh.readers.file import at, parsing

_XML = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<\0?[?!L]")
_SYNSET_WORDS = 1000


def read_lexicon(path: Path) -> Lexicon:
    with at(str(path)):
        try:
            entries = _entries(path)
        except OSError as error:
            raise InputError(why_unreadable(error)) from None
        # Every two words of a synset are linked, so a huge one would fill the memory.
        for synset, size in Counter(synset for _, synset in entries.senses).most_common(1):
            if size > _SYNSET_WORDS:
                raise LimitError(
                    f"synset {synset!r} has {size:,} words, over the limit of "
                    f"{_SYNSET_WORDS:,}: check its ids, or split it"
                )
        lexicon = Lexicon.of(entries, str(path))
        if not lexicon:
            raise InputError("it links no words: give a wordnet or a table of word pairs")
        return lexicon


def _entries(path: Path) -> Entries:
    with path.open("rb") as file:
        data = file.read(len(farsnet.MAGIC))
        if data == farsnet.MAGIC:
            return farsnet.read(path)
        data += file.read(limits.UNPACKED_BYTES)
    if data.startswith((b"\x1f\x8b", b"\xfd7zXZ")):
        unpack = gzip.open if data[0] == 0x1F else lzma.open
        with parsing("compressed"), unpack(io.BytesIO(data), "rb") as packed:
            data = packed.read(limits.UNPACKED_BYTES + 1)
    is_xml = _XML.match(data)
    limit = limits.UNPACKED_BYTES if is_xml else limits.TEXT_BYTES
    if len(data) > limit:
        raise LimitError(f"it is over the limit of {limit // 10**6} MB: leave out rare words")
    if data.startswith(b"PK\x03\x04"):
        raise InputError("this is a workbook or an archive: save it as CSV, or unpack it")
    return lmf.read(data) if is_xml else pairs.read(decode(data))
