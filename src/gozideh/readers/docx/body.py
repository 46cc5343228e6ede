"""Paragraphs, tables and text boxes as parts."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from gozideh.core.document import BlockKind, check_count
from gozideh.readers.docx.package import M, W, is_on, local_name, value
from gozideh.readers.docx.runs import GONE, Line, Runs, is_placeholder, shown_branch
from gozideh.readers.docx.styles import Styles, kind_of
from gozideh.readers.layout import Part
from gozideh.readers.markup.symbols import as_meant
from gozideh.readers.markup.tables import Cell, Row, span, table_parts

_SPACES = re.compile(r"[ \t]{2,}|\t")
_LINE_END = re.compile(r" ?\n ?")
_BLANK_LINE = re.compile(r"\n\n+")


class Body:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._runs = Runs(styles)
        self.notes, self.left_out = self._runs.notes, self._runs.left_out
        self.title: str | None = None
        """The first paragraph in the Title style."""
        self._count = 0

    def parts(self, elements: Iterable[Element]) -> Iterator[Part]:
        line = Line()
        for element in elements:
            if element.tag == f"{W}p":
                properties = self._styles.of_paragraph(element)
                self._runs.gather(element, properties, line)
                # A drop cap is a paragraph of its own, and a deleted mark joins two.
                if properties.get("dropCap", "none") == "none" and not _is_gone(
                    element, "pPr", "rPr"
                ):
                    yield from self._paragraph(line, kind_of(properties))
                    line = Line()
            elif element.tag in (f"{M}oMath", f"{M}oMathPara"):
                self._runs.gather([element], {}, line)
            elif element.tag == f"{W}altChunk":
                self.left_out["files that are embedded as text"] += 1
            elif element.tag not in GONE and not is_placeholder(element) and len(element):
                yield from self._paragraph(line, Part("paragraph", ""))
                line = Line()
                yield from self._group(element)
        yield from self._paragraph(line, Part("paragraph", ""))

    def _paragraph(self, line: Line, styled: Part) -> Iterator[Part]:
        text = as_meant(line.text()) if line.pieces else ""
        if text.strip():
            self._count += 1
            check_count(self._count)
            kind, level = (line.kind, 0) if line.kind else (styled.kind, styled.level)
            if kind == "code":
                yield Part(kind, text)
            else:
                text = _LINE_END.sub("\n", _SPACES.sub(" ", text)).strip()
                if (kind, level) == ("heading", 0):
                    self.title = self.title or text
                yield from (Part(kind, each, level) for each in _BLANK_LINE.split(text))
        for box in line.boxes:
            yield from self.parts(box)

    def _group(self, element: Element) -> Iterator[Part]:
        if element.tag == f"{W}tbl":
            return table_parts(self._rows(element))
        if local_name(element) == "AlternateContent":
            return self.parts(shown_branch(element))
        parts = self.parts(element)
        kind = _kind_of_control(element.find(f"{W}sdtPr"))
        return (Part(kind, part.text) for part in parts) if kind else parts

    def _rows(self, table: Element) -> list[Row]:
        rows: list[Row] = []
        tops: dict[int, tuple[int, int]] = {}
        """For each column, the row and place of the last cell that began in it."""
        for row in _children(table, f"{W}tr"):
            if _is_gone(row, "trPr"):
                continue
            look = row.find(f"{W}trPr")
            skipped = value(look, f"{W}gridBefore")
            cells = [Cell([], span(skipped))] if is_on(skipped) else []
            column = sum(cell.columns for cell in cells)
            for cell in _children(row, f"{W}tc"):
                properties = cell.find(f"{W}tcPr")
                width = span(value(properties, f"{W}gridSpan"))
                parts = list(self.parts(each for each in cell if each is not properties))
                if (
                    value(properties, f"{W}vMerge") in ("", "continue")
                    and column in tops
                    and not parts
                ):
                    number, place = tops[column]
                    above = rows[number].cells
                    above[place] = above[place]._replace(rows=len(rows) - number + 1)
                else:
                    tops[column] = len(rows), len(cells)
                    cells.append(Cell(parts, width))
                column += width
            rows.append(Row(cells, is_on(value(look, f"{W}tblHeader"))))
        return rows


def _children(parent: Element, tag: str) -> Iterator[Element]:
    """A table's rows or a row's cells, which a form's controls may wrap."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag not in GONE:
            yield from _children(child, tag)


def _is_gone(element: Element, *path: str) -> bool:
    """Whether the properties at `path` track a deletion."""
    for name in path:
        if (found := element.find(W + name)) is None:
            return False
        element = found
    return any(each.tag in GONE for each in element)


def _kind_of_control(properties: Element | None) -> BlockKind | None:
    if properties is None:
        return None
    if value(properties.find(f"{W}docPartObj"), f"{W}docPartGallery") == "Table of Contents":
        return "furniture"
    is_list = properties.find(f"{W}bibliography") is not None
    is_managed = "_BIBLIOGRAPHY" in (value(properties, f"{W}tag") or "")
    return "reference" if is_list or is_managed else None
