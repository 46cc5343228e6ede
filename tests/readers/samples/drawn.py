"""PDFs drawn operator by operator, for the tests, the fuzzer and the benchmark."""

import io
import unicodedata
import zlib

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

IMAGE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "
CORE_FONTS = "".join(
    f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
    for key, name in {"R": "Times-Roman", "B": "Times-Bold", "C": "Courier"}.items()
)


def stream(data, entries=""):
    data = zlib.compress(data.encode("latin-1") if isinstance(data, str) else data)
    head = f"<</Length {len(data)}/Filter/FlateDecode{entries}>>".encode()
    return head + b"\nstream\n" + data + b"\nendstream"


def pdf(*pages, objects=(), fonts="", resources="", page="", catalog="", trailer=""):
    """Pages of 600 by 800 points from their content. `objects` are numbered from 3."""
    first = 3 + len(objects)
    kids = " ".join(f"{first + 2 * n} 0 R" for n in range(len(pages)))
    shared = f"/MediaBox[0 0 600 800]/Resources<</Font<<{CORE_FONTS}{fonts}>>{resources}>>"
    found = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}{shared}>>",
        *objects,
    ]
    for content in pages:
        found += [
            f"<</Type/Page/Parent 2 0 R{page}/Contents {len(found) + 2} 0 R>>",
            stream(content),
        ]
    body, table = bytearray(b"%PDF-1.4\n"), f"xref\n1 {len(found)}\n"
    for number, content in enumerate(found, 1):
        table += f"{len(body):010} 00000 n \n"
        content = content.encode() if isinstance(content, str) else content
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    end = f"{table}trailer\n<</Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return bytes(body) + end.encode()


def text(words, x=50, y=720, size=10, font="R"):
    """Lines from a point downwards, with 1.2 times their size between them."""
    lines = "".join(f"<{line.encode('cp1252').hex()}> Tj T* " for line in words.split("\n"))
    return f"BT /{font} {size} Tf {1.2 * size} TL {x} {y} Td {lines}ET "


def _forms():
    """Each Arabic letter's presentation forms."""
    forms = {}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5)):
        form, *letters = unicodedata.decomposition(chr(code)).split() or [""]
        if len(letters) == 1:
            forms.setdefault(chr(int(letters[0], 16)), {})[form.strip("<>")] = chr(code)
    return forms | {"ـ": dict.fromkeys(("isolated", "initial", "medial", "final"), "ـ")}


FORMS = _forms()
WIDTH = 0.5
"""Of every glyph, in ems."""


def shaped(line):
    """A Persian line's glyphs from the left, as presentation forms. Half-spaces stay."""
    joins = ["initial" in FORMS.get(letter, ()) for letter in line]
    glyphs = []
    for at, letter in enumerate(line):
        before = at > 0 and joins[at - 1] and "final" in FORMS.get(letter, ())
        after = joins[at] and "final" in FORMS.get(line[at + 1 : at + 2], ())
        form = [["isolated", "initial"], ["final", "medial"]][before][after]
        glyphs.append(FORMS.get(letter, {}).get(form, letter))
    words = "".join(glyphs).split(" ")[::-1]
    return " ".join(word if word.replace("/", "").isdigit() else word[::-1] for word in words)


def _outline(glyph, narrowing=1):
    """A shape that the glyph's code decides, and no other glyph has."""
    pen = TTGlyphPen(None)
    if glyph != " ":
        pen.moveTo((0, 0))
        for bit in range(16):
            pen.lineTo((round(narrowing * 30 * bit), 300 + 25 * (ord(glyph) % 13) * (bit == 8)))
            pen.lineTo((round(narrowing * 30 * bit), 100 + 200 * (ord(glyph) >> bit & 1)))
        pen.lineTo((round(narrowing * 480), 0))
        pen.closePath()
    return pen.glyph()


def _program(glyphs, variants, cmap, substitutions):
    names = {glyph: f"g{number}" for number, glyph in enumerate(glyphs, 1)}
    outlines = {".notdef": _outline(" ")} | {names[glyph]: _outline(glyph) for glyph in glyphs}
    outlines |= {f"{names[glyph]}.alt": _outline(glyph, 0.9) for glyph in variants}
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(glyph): name for glyph, name in names.items()})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (500, 0)))
    builder.setupHorizontalHeader()
    if substitutions:
        rules = "".join(f"sub {names[glyph]} by {names[glyph]}.alt;" for glyph in variants)
        context = f"sub [{' '.join(names[glyph] for glyph in variants)}]' lookup alternates g1;"
        features = f"lookup alternates {{{rules}}} alternates; feature calt {{{context}}} calt;"
        addOpenTypeFeaturesFromString(builder.font, features)
    if not cmap:
        del builder.font["cmap"]
    builder.save(saved := io.BytesIO())
    return saved.getvalue()


def persian(*pages, program="Word", misnamed=None, variants="", cmap=None, gap=0.25):
    """Pages of lines, in a font of made-up shapes, as "Word", "Print" or "XeTeX" would save them.

    `misnamed` gives a glyph another name in ToUnicode. `variants` are drawn as glyphs that have
    no name.
    """
    by_tex = program == "XeTeX"
    pages = [[shaped(line) for line in page] for page in pages]
    glyphs = sorted({*"".join(map("".join, pages)), " ", *variants} - {"\u200c"})
    codes = {glyph: number for number, glyph in enumerate(glyphs, 1)}
    names = {codes[x]: x if by_tex else unicodedata.normalize("NFKC", x) for x in glyphs}
    names |= {codes[glyph]: name for glyph, name in (misnamed or {}).items()}
    codes |= {glyph: number for number, glyph in enumerate(variants, len(glyphs) + 1)}
    shown = {glyph: f"<{code:04x}>" for glyph, code in codes.items()}
    under = f"{shown[' ']}{1000 * WIDTH}"
    shown |= {"\u200c": under * by_tex, " ": f" {-1000 * gap} " if by_tex else shown[" "]}
    if program == "Word 2019":  # It breaks a run after each yeh, with a space under the letter.
        shown |= {glyph: under + shown[glyph] for glyph in "ﯾﯿ" if glyph in shown}
    contents = []
    for page in pages:
        rows = []
        for number, line in enumerate(page):
            widths = ({" ": gap if by_tex else WIDTH, "\u200c": 0}.get(x, WIDTH) for x in line)
            place = f"1 0 0 1 {550 - 10 * sum(widths):.2f} {720 - 16 * number} Tm"
            rows.append(f"{place} [{''.join(map(shown.get, line))}] TJ")
        contents.append(f"BT /P 10 Tf {' '.join(rows)} ET")
    table = "".join(f"<{code:04x}> <{x.encode('utf-16-be').hex()}>\n" for code, x in names.items())
    descendant = "<</Type/Font/Subtype/CIDFontType2/BaseFont/Made/DW 500/FontDescriptor 6 0 R>>"
    objects = [
        "<</Type/Font/Subtype/Type0/BaseFont/Made/Encoding/Identity-H/ToUnicode 4 0 R"
        f"/DescendantFonts[{descendant}]>>",
        stream(f"{len(names)} beginbfchar\n{table}endbfchar\n"),
        stream(
            _program(glyphs, variants, not by_tex if cmap is None else cmap, program == "Print")
        ),
        "<</Type/FontDescriptor/FontBBox[0 0 500 700]/FontFile2 5 0 R>>",
        f"<</Producer({'xdvipdfmx' if by_tex else 'Microsoft ' + program})>>",
    ]
    return pdf(*contents, objects=objects, fonts="/P 3 0 R", trailer="/Info 7 0 R")
