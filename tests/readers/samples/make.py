"""Saves the two sample articles as PDF, with LibreOffice and with Chromium.

Needs Debian's libreoffice-writer, chromium and fonts-noto-core. Run: python make.py [FOLDER]
"""

import subprocess
import sys
import tempfile
from html import escape
from pathlib import Path

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt

HERE = Path(__file__).parent
TITLES = {"fa": "اتوبوس‌های برقی به خیابان آمدند", "en": "Electric buses take to the streets"}
HEADERS = {"fa": "بولتن روزانه شهر", "en": "Daily city bulletin"}
FONTS = {"fa": "Noto Naskh Arabic", "en": "DejaVu Serif"}


def element(tag, **attributes):
    return OxmlElement(tag, {qn(f"w:{name}"): str(value) for name, value in attributes.items()})


def libreoffice(target, title, paragraphs, language, font, columns=1, page=(14, 12)):
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = map(Cm, page)
    section.left_margin = section.right_margin = Cm(1.5)
    section._sectPr.find(qn("w:cols")).set(qn("w:num"), str(columns))

    def write(paragraph, text, size):
        run = paragraph.add_run(text)
        run.font.size, run.font.name = Pt(size), font
        run._r.rPr.rFonts.set(qn("w:cs"), font)
        run._r.rPr.append(element("w:szCs", val=2 * size))
        if language == "fa":
            paragraph._p.get_or_add_pPr().append(element("w:bidi"))
        paragraph.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY

    if language == "fa":
        section._sectPr.append(element("w:bidi"))
    write(section.header.paragraphs[0], HEADERS[language], 9)
    section.footer.paragraphs[0]._p.append(element("w:fldSimple", instr="PAGE"))
    write(document.add_paragraph(), title, 16)
    for paragraph in paragraphs:
        write(document.add_paragraph(), paragraph, 11)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, target.stem + ".docx")
        document.save(source)
        command = ["soffice", "--headless", "--convert-to", "pdf", "--outdir", target.parent]
        subprocess.run([*command, source], check=True, capture_output=True)


def chromium(target, title, paragraphs, language, font, columns=1, page=(14, 12)):
    body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    html = f"""<!doctype html><meta charset=utf-8><title>{title}</title>
        <style>@page {{size: {page[0]}cm {page[1]}cm; margin: 2cm 1.5cm}}
        body {{font: 11pt "{font}"; columns: {columns}}} h1 {{font-size: 16pt}}</style>
        <body dir={"rtl" if language == "fa" else "ltr"}><h1>{title}</h1>{body}"""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "article.html")
        source.write_text(html, encoding="utf-8")
        command = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking"]
        command += [f"--user-data-dir={scratch}", f"--print-to-pdf={target}", source.as_uri()]
        subprocess.run(command, check=True, capture_output=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else HERE
    for language, title in TITLES.items():
        paragraphs = (HERE / f"{language}.txt").read_text(encoding="utf-8").strip().split("\n\n")
        for save in (libreoffice, chromium):
            target = folder / f"{language}-{save.__name__}.pdf"
            save(target, title, paragraphs, language, FONTS[language])
