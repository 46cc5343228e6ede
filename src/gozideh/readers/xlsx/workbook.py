"""A workbook's sheets as rows. Only what bears on a cell's text is looked at.

Programs other than Excel write styles and properties that a full parser refuses.
"""

import datetime
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from gozideh.core import limits
from gozideh.core.document import check_count
from gozideh.core.errors import LimitError
from gozideh.readers.archive import member_name
from gozideh.readers.file import check_size
from gozideh.readers.records.samples import is_sentence
from gozideh.readers.xlsx.cells import BUILT_IN_FORMATS, local, number_shown, string_in, unescaped

Cells = list[object]

_MOST_CELLS = 20_000_000
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):[A-Z]+(\d+)")


class Sheet(NamedTuple):
    name: str
    path: str
    is_hidden: bool


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._members = {_key(member.filename): member for member in archive.infolist()}
        self._cells = self._size = 0
        main = dict(self._links("").values()).get("officeDocument", "xl/workbook.xml")
        links = self._links(main)
        paths = dict(links.values())
        self.sheets: list[Sheet] = []
        self._epoch = datetime.datetime(1899, 12, 30)
        for element in self._elements(main, "sheet", "workbookPr"):
            if element.get("date1904") in ("1", "true"):
                self._epoch = datetime.datetime(1904, 1, 1)
            link = next((v for k, v in element.attrib.items() if k.endswith("}id")), "")
            if link and links[link][0] == "worksheet":
                is_hidden = element.get("state", "visible") != "visible"
                self.sheets.append(Sheet(element.get("name", ""), links[link][1], is_hidden))
        strings = paths.get("sharedStrings", "xl/sharedstrings.xml")
        self._strings = [string_in(item) for item in self._elements(strings, "si")]
        self._formats = self._number_formats(paths.get("styles", "xl/styles.xml"))

    def rows(self, sheet: Sheet) -> list[Cells]:
        """Those that are not empty."""
        if sheet.path not in self._members:
            raise KeyError(sheet.path)
        rows: list[Cells] = []
        numbered: dict[int, Cells] = {}
        number = 0
        for element in self._elements(sheet.path, "row", "mergeCell"):
            if merged := _RANGE.fullmatch(element.get("ref", "")):
                self._fill_down(numbered, _column(merged[1]), int(merged[2]), int(merged[3]))
                continue
            number = int(element.get("r") or number + 1)
            if cells := self._row(element):
                rows.append(cells)
                numbered[number] = cells
                check_count(len(rows))
        return rows

    def _row(self, row: Element) -> Cells:
        cells: Cells = []
        column = -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column(letters) if letters else column + 1
            if len(cell) and (value := self._value(cell)):
                self._put(cells, column, value)
        return cells

    def _value(self, cell: Element) -> object:
        kind, stored = cell.get("t"), ""
        for child in cell:
            if (name := local(child)) == "is":
                return string_in(child)
            if name == "v":
                stored = child.text or ""
        if not stored or kind == "e":  # #N/A
            return None
        if kind == "s":
            return self._strings[int(stored)]
        if kind == "b":
            return str(stored in ("1", "true"))
        if kind in ("str", "d", "inlineStr"):
            return unescaped(stored)
        return number_shown(stored, self._formats.get(cell.get("s") or "0", ""), self._epoch)

    def _put(self, cells: Cells, column: int, value: object) -> None:
        """Sizes are checked cell by cell, since one stored string can fill any number of them."""
        self._count(max(column + 1 - len(cells), 1))
        cells += [None] * (column + 1 - len(cells))
        cells[column] = value
        if isinstance(value, str):
            self._size += len(value)
            check_size(self._size, limits.TEXT_BYTES, "the text")

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > _MOST_CELLS:
            raise LimitError(f"it is over the limit of {_MOST_CELLS:,} cells: split it")

    def _fill_down(self, rows: dict[int, Cells], column: int, first: int, last: int) -> None:
        """A date or a source in a merged cell is that of every row beside it."""
        top = rows.get(first, [])[column : column + 1]
        if top and top[0] and not is_sentence(str(top[0])):
            for number in range(first + 1, min(last, first + len(rows)) + 1):
                self._put(rows.get(number, []), column, top[0])

    def _number_formats(self, path: str) -> dict[str, str]:
        """Each style's format code."""
        codes, styles = dict(BUILT_IN_FORMATS), []
        for group in self._elements(path, "numFmts", "cellXfs"):
            if local(group) == "numFmts":
                codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in group}
            else:
                styles = [each.get("numFmtId", "") for each in group]
        return {str(index): codes.get(style, "") for index, style in enumerate(styles)}

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that a part refers to, by id."""
        folder, name = posixpath.split(path)
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                _key(posixpath.join(folder, link.get("Target", "").replace("\\", "/"))),
            )
            for link in self._elements(_key(f"{folder}/_rels/{name}.rels"), "Relationship")
        }

    def _elements(self, path: str, *names: str) -> Iterator[Element]:
        """Those with these names in a part, one at a time; none if the part is missing."""
        if path in self._members:
            with self._archive.open(self._members[path]) as stream:
                endings = tuple(f"}}{name}" for name in names)
                for _, element in ElementTree.iterparse(stream):
                    if element.tag.endswith(endings) or element.tag in names:
                        yield element
                        element.clear()


def _key(path: str) -> str:
    return posixpath.normpath(member_name(path))


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    """A is 0."""
    number = 0
    for letter in letters.upper()[-3:]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
