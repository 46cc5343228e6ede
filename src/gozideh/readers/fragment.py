"""A piece of HTML, such as a feed's entry, a record's field or the body of a mail."""

import re

from gozideh.readers.layout import Part
from gozideh.readers.markup.elements import parts_of
from gozideh.readers.markup.tags import BLOCKS, parse

_LAYOUT_TAG = re.compile(rf"<(?:{'|'.join(sorted(BLOCKS))}|br)[\s/>]", re.IGNORECASE)


def parts_in(markup: str) -> list[Part]:
    """Where no tag sets out the text, as when it has only links or entities, its lines do."""
    markup = markup.replace("\0", "")
    return parts_of(parse(markup, keep_lines=not _LAYOUT_TAG.search(markup)))
