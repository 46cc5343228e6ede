"""The text of one paragraph, from its runs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from xml.etree.ElementTree import Element

from gozideh.core.document import BlockKind
from gozideh.readers.docx.equations import equation
from gozideh.readers.docx.package import M, W, is_on, local_name
from gozideh.readers.docx.styles import Properties, Styles, number
from gozideh.readers.markup.notation import UNREAD, lowered, raised, spaced
from gozideh.readers.markup.symbols import is_symbol_font, symbols

GONE = frozenset((f"{W}del", f"{W}moveFrom"))
_UNREAD = GONE | {f"{W}pPr", f"{W}sdtPr", f"{W}rt"}
_CHARACTERS = {
    f"{W}tab": "\t",
    f"{W}ptab": "\t",
    f"{W}cr": "\n",
    f"{W}noBreakHyphen": "-",
    f"{W}softHyphen": "\xad",
}
_SCRIPTS = {"superscript": raised, "subscript": lowered}
_FIELDS: dict[BlockKind, re.Pattern[str]] = {
    "furniture": re.compile(r"\s*(?:TOC|TOA|INDEX)\b"),
    "reference": re.compile(
        r"\s*(?:BIBLIOGRAPHY|ADDIN (?:EN\.REFLIST|ZOTERO_BIBL|Mendeley Bibliography))"
    ),
}
_SEQUENCE = re.compile(r"\s*SEQ (?!Equation|CHAPTER|MT|AMEqn)", re.IGNORECASE)
_LONGEST_LABEL = 20
"""In characters, before a caption's automatic number."""
_LEAST_SHIFT = 4
"""In half-points: text that is moved this far by hand is raised or lowered."""
_MOST_FIELDS = 20


@dataclass
class Field:
    """An instruction, then the text that it gave, which may run over many paragraphs."""

    instruction: str = ""
    is_shown: bool = False


@dataclass
class Line:
    """What is gathered from a paragraph."""

    pieces: list[tuple[str, str]] = field(default_factory=list)
    """Each with its vertical alignment."""
    kind: BlockKind | None = None
    boxes: list[Element] = field(default_factory=list)

    def text(self) -> str:
        # Word cuts runs anywhere, even in an exponent.
        runs = [
            (at, "".join(text for _, text in run))
            for at, run in groupby(self.pieces, itemgetter(0))
        ]
        if len(runs) == 1:  # Nothing is raised where everything is.
            return spaced(runs[0][1])
        return spaced("".join(_SCRIPTS.get(at, str)(text) for at, text in runs))


class Runs:
    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        self.notes: set[tuple[str, str | None]] = set()
        """The kind and id of each note to which the text refers."""
        self.left_out: Counter[str] = Counter()
        self._fields: list[Field] = []

    def gather(self, parent: Iterable[Element], paragraph: Properties, line: Line) -> None:
        for child in parent:
            if child.tag == f"{W}r":
                self._run(child, paragraph, line)
            elif child.tag == f"{M}oMath":
                line.pieces.append(("", equation(child)))
            elif child.tag == f"{M}oMathPara":
                line.pieces += (("", f" {equation(each)} ") for each in child)
            elif child.tag == f"{W}fldSimple":
                self._open(Field(child.get(f"{W}instr", "")))
                self._show(line)
                self.gather(child, paragraph, line)
                del self._fields[-1:]
            elif local_name(child) == "AlternateContent":
                self.gather(shown_branch(child), paragraph, line)
            elif child.tag not in _UNREAD and not is_placeholder(child):
                self.gather(child, paragraph, line)

    def _run(self, run: Element, paragraph: Properties, line: Line) -> None:
        look = self.styles.of_run(run, paragraph)
        is_seen = not look or not any(is_on(look.get(n)) for n in ("vanish", "strike", "dstrike"))
        for child in run:
            if child.tag == f"{W}fldChar":
                self._mark(child.get(f"{W}fldCharType"), line)
            elif child.tag == f"{W}instrText":
                for opened in self._fields[-1:]:
                    opened.instruction = (opened.instruction + (child.text or ""))[:100]
            elif is_seen and (not self._fields or self._is_shown(line)):
                if text := self._text(child, look, line):
                    line.pieces.append((_alignment(look, text), text))
                # What follows in the run is a note's own mark, such as an asterisk.
                is_seen = not is_on(child.get(f"{W}customMarkFollows"))

    def _text(self, element: Element, look: Properties, line: Line) -> str:
        if element.tag == f"{W}t":
            text, font = element.text or "", look.get("font", "")
            return symbols(text, font) if font and is_symbol_font(font) else text
        if element.tag in _CHARACTERS:
            return _CHARACTERS[element.tag]
        match name := local_name(element):
            case "br":
                return "\n" if element.get(f"{W}type", "textWrapping") == "textWrapping" else " "
            case "sym":
                code = element.get(f"{W}char", "")
                is_valid = re.fullmatch("(?i)(?!d[89a-f]..)[0-9a-f]{1,4}", code)
                letter, font = (
                    chr(int(code, 16)) if is_valid else "\ufffd",
                    element.get(f"{W}font", ""),
                )
                return symbols(letter, font) if is_symbol_font(font) else letter
            case "footnoteReference" | "endnoteReference":
                self.notes.add((name.removesuffix("Reference"), element.get(f"{W}id")))
            case "ruby":
                self.gather(element, look, line)
            case "object" if any("Equation" in e.get("ProgID", "") for e in element.iter()):
                self.left_out["equations that are stored as pictures"] += 1
                return UNREAD
            case "AlternateContent":
                return "".join(self._text(each, look, line) for each in shown_branch(element))
            case "drawing" | "pict" | "object":
                line.boxes += _boxes(element)
        return ""

    def _mark(self, kind: str | None, line: Line) -> None:
        if kind == "begin":
            self._open(Field())
        elif kind == "separate":
            self._show(line)
        else:
            del self._fields[-1:]

    def _open(self, opened: Field) -> None:
        self._fields = [*self._fields[-_MOST_FIELDS:], opened]

    def _show(self, line: Line) -> None:
        for opened in self._fields[-1:]:
            opened.is_shown = not opened.instruction.lstrip().startswith("NOTEREF")
            label = "".join(text for _, text in line.pieces[: _LONGEST_LABEL + 1]).strip()
            if _SEQUENCE.match(opened.instruction) and 0 < len(label) <= _LONGEST_LABEL:
                line.kind = line.kind or "caption"

    def _is_shown(self, line: Line) -> bool:
        """Whether text in the open fields shows. It gives the line the kind of their result."""
        for kind, pattern in _FIELDS.items():
            if pattern.match(self._fields[0].instruction):
                line.kind = kind
        return all(opened.is_shown for opened in self._fields)


def shown_branch(alternatives: Element) -> Element:
    """A text box is stored twice, for new readers and for old."""
    with_text = (each for each in alternatives if next(each.iter(f"{W}t"), None) is not None)
    return next(with_text, Element("none"))


def is_placeholder(element: Element) -> bool:
    """Whether this is a form's empty field, which shows "Click here to enter text"."""
    return element.tag == f"{W}sdt" and element.find(f"{W}sdtPr/{W}showingPlcHdr") is not None


def _boxes(element: Element) -> list[Element]:
    if element.tag == f"{W}txbxContent":
        return [element]
    return [box for child in element for box in _boxes(child)]


def _alignment(look: Properties, text: str) -> str:
    if look.get("vertAlign") in _SCRIPTS:
        return look["vertAlign"]
    shift = number(look.get("position"), 0)
    if abs(shift) >= _LEAST_SHIFT and not any(map(str.isalpha, text)):
        return "superscript" if shift > 0 else "subscript"
    return ""
