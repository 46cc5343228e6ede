import io
import zipfile

import docx
import pytest

from gozideh.core import limits
from gozideh.core.errors import GozidehWarning, InputError, LimitError

USUAL = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:mc="mc"'
)
STRICT = (
    'xmlns:w="http://purl.oclc.org/ooxml/wordprocessingml/main" '
    'xmlns:m="http://purl.oclc.org/ooxml/officeDocument/math"'
)


def word(body, names=USUAL, main="document", separator="/", prologue="", **related):
    """A DOCX with this body, and with members such as `styles` and `footnotes`."""

    def links(targets):
        rows = (f'<Relationship Type="a/{kind}" Target="{to}"/>' for kind, to in targets.items())
        return f"<Relationships>{''.join(rows)}</Relationships>"

    members = {
        "_rels/.rels": links({"officeDocument": f"/word/{main}.xml"}),
        f"word/{main}.xml": f"{prologue}<w:document {names}><w:body>{body}</w:body></w:document>",
        f"word/_rels/{main}.xml.rels": links({"image": "NULL"} | {k: f"{k}.xml" for k in related}),
    } | {f"word/{kind}.xml": f"<w:{kind} {names}>{xml}</w:{kind}>" for kind, xml in related.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("/", separator), content)
    return packed.getvalue()


def r(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*runs, look=""):
    content = "".join(run if run.startswith("<") else r(run) for run in runs)
    return f"<w:p><w:pPr>{look}</w:pPr>{content}</w:p>"


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field(instruction):
    return f"{mark('begin')}<w:r><w:instrText>{instruction}</w:instrText></w:r>{mark('separate')}"


def m(tag, **terms):
    inside = (f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>" for name, text in terms.items())
    return f"<m:oMath><m:{tag}>{''.join(inside)}</m:{tag}></m:oMath>"


UP, DOWN = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'


def test_a_document_from_a_template(one, blocks, make):
    document = docx.Document()
    document.add_heading("Buses", 0)
    document.add_heading("Costs", 2)
    for text, style in [("One", "List Bullet"), ("Inner", "List Number 2"), ("Fleet", "Caption")]:
        document.add_paragraph(text, style)
    cells = document.add_table(3, 2)
    for place, text in enumerate(["Town", "Buses", "Orva", "4", "", "7"]):
        cells.cell(*divmod(place, 2)).text = text
    cells.cell(1, 0).merge(cells.cell(2, 0))
    document.add_paragraph("  fare = 2", "macro")
    document.add_paragraph("شکل ۲- نقشه خط")
    document.add_paragraph("Fares ........ 12")
    document.sections[0].footer.paragraphs[0].text = "City Transport"
    found = one("a.docx", make.as_bytes(document))
    assert (found.title, found.date) == ("Buses", None)
    assert blocks(found) == [
        ("heading", 2, "Costs"),
        ("item", 1, "One"),
        ("item", 2, "Inner"),
        ("caption", 0, "Fleet"),
        ("row", 1, "Town | Buses"),
        ("row", 0, "Orva | 4"),
        ("row", 0, "Orva | 7"),
        ("code", 0, "  fare = 2"),
        ("caption", 0, "شکل ۲- نقشه خط"),
        ("furniture", 0, "Fares ........ 12"),
        ("furniture", 0, "City Transport"),
    ]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (p("10", r("-", UP), r("1", UP), r("2", UP), " of H", r("2", DOWN), "O"), "10⁻¹² of H₂O"),
        (p("10", r("6", '<w:position w:val="8"/>'), " on 1", r("st", UP)), "10⁶ on 1st"),
        (p("10", r("6", '<w:rStyle w:val="Up"/>')), "10⁶"),
        (p("Was ", r("not ", "<w:dstrike/>"), r("won", '<w:strike w:val="0"/>')), "Was won"),
        (p("A", r(" secret", "<w:vanish/>"), f"<w:ins>{r(' bus')}</w:ins>"), "A bus"),
        (p("A", f"<w:moveFrom>{r(' tram')}</w:moveFrom><w:del>{r(' car')}</w:del>"), "A"),
        (p("One ", look="<w:rPr><w:del/></w:rPr>") + p("line"), "One line"),
        (p("T", look='<w:framePr w:dropCap="drop"/>') + p("he line"), "The line"),
        (p('<w:r><w:sym w:font="Symbol" w:char="F02D"/></w:r>', "5"), "−5"),
        (p("50 ", r("m", '<w:rFonts w:ascii="Symbol"/>'), "g \uf0b1 2"), "50 µg ± 2"),
        (p("1", '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "2"), "1→2"),
        (p("می", "<w:r><w:softHyphen/></w:r>", "رود"), "می‌رود"),
        (p("un", "<w:r><w:softHyphen/></w:r>", "seen"), "unseen"),
        (p("1", m("f", num="1", den="2"), "."), "1 1/2."),
        (p(m("f", num="a+b", den="2")), "(a+b)/2"),
        (p(m("sSup", e="10", sup="6"), " and ", m("rad", e="x")), "10⁶ and √x"),
        (p(m("nary", sub="0", sup="1", e="x"), " and ", m("d", e="y")), "∫₀¹ x and (y)"),
        (p("40", field("NOTEREF a"), "2", mark("end"), " died"), "40 died"),
        (p("See ", field("HYPERLINK a"), "this", mark("end")), "See this"),
    ],
)
def test_text_reads_as_word_shows_it(one, body, text):
    styles = f'<w:style w:styleId="Up"><w:rPr>{UP}</w:rPr></w:style>'
    assert one("a.docx", word(body, styles=styles)).text == text


def test_notes_fields_and_boxes(one, blocks):
    box = f"<w:pict><w:txbxContent>{p('In a box.')}</w:txbxContent></w:pict>"
    twice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    body = [
        p(field(r"TOC \o"), "Costs ", field("PAGEREF a"), "1", mark("end")),
        p("Fares 2", mark("end")),
        p("هزینه", look='<w:pStyle w:val="a1"/>'),
        p("40", '<w:r><w:footnoteReference w:id="2"/></w:r>', " died."),
        p(f"<w:r><mc:AlternateContent>{twice}</mc:AlternateContent></w:r>"),
        p("Abbildung ", field("SEQ Abbildung"), "1", mark("end")),
        p(field("ADDIN EN.REFLIST"), "Lee, K. Fares.", mark("end")),
    ]
    styles = """<w:style w:styleId="a1"><w:name w:val="تیتر"/><w:basedOn w:val="2"/></w:style>
        <w:style w:styleId="2"><w:name w:val="heading 2"/></w:style>"""
    notes = "".join(f'<w:footnote w:id="{n}">{p(f"Note {n}.")}</w:footnote>' for n in (2, 3))
    assert blocks(one("a.docx", word("".join(body), styles=styles, footnotes=notes))) == [
        ("furniture", 0, "Costs 1"),
        ("furniture", 0, "Fares 2"),
        ("heading", 2, "هزینه"),
        ("paragraph", 0, "40 died."),
        ("paragraph", 0, "In a box."),
        ("caption", 0, "Abbildung 1"),
        ("reference", 0, "Lee, K. Fares."),
        ("note", 0, "Note 2."),
    ]


def test_what_is_typed_by_hand_is_inferred(one):
    lines = ["The line opened.", "منابع", "احمدی، م. (۱۳۹۹). کرایه‌ها. تهران: نشر شهر."]
    document = one("a.docx", word("".join(map(p, lines))))
    assert [block.kind for block in document.blocks] == ["paragraph", "heading", "reference"]


def test_a_transcript_has_its_speakers(one):
    document = one("a.docx", word((p("Sara: It is late.") + p("Omid: It is not.")) * 2))
    assert [block.speaker for block in document.blocks if block.speaker] == ["Sara", "Omid"] * 2


@pytest.mark.parametrize("form", [{"names": STRICT}, {"main": "document2"}, {"separator": "\\"}])
def test_forms_of_the_archive(one, form):
    assert one("a.docx", word(p("So ", m("sSup", e="x", sup="2")), **form)).text == "So x²"


def test_an_equation_that_is_a_picture_is_reported(one):
    picture = '<w:r><w:object><OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>'
    with pytest.warns(GozidehWarning, match=r"equations .* \(1\)"):
        assert one("a.docx", word(p("It is ", picture, "."))).text == "It is […]."


def test_too_many_paragraphs_are_refused_before_they_are_parsed(one, monkeypatch):
    monkeypatch.setattr(limits, "SENTENCES", 100)
    assert len(one("a.docx", word(p("Go.") * 100)).blocks) == 100
    with pytest.raises(LimitError, match="over the limit of 100 sentences"):
        one("a.docx", word("<unclosed>" + p("Go.") * 101))


def test_entities_do_not_swell(one):
    prologue = '<!DOCTYPE x [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'
    with pytest.raises(InputError, match="entity 'b'"):
        one("a.docx", word(p("&b;"), prologue=prologue))
