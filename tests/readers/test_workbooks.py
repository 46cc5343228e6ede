import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from gozideh import Document, GozidehWarning
from gozideh.core.errors import InputError

MOMENT = datetime.datetime(2024, 3, 5, 9, 30)
ROWS = [["id", "date", "text"], ["a", MOMENT, "It rose."]]


def rewritten(data, change=lambda content: content, rename=lambda name: name):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        for name in filter(rename, source.namelist()):
            target.writestr(rename(name), change(source.read(name).decode()))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ("<fill>.*?</fill>", "<fill/>"),
        ('<c r="A2"', '<c r="A2" s=""'),
        ('<family val="2"', '<family val="99"'),
        ('<color theme="1"', '<color rgb="black"'),
        (r' r="[A-Z]*\d+"', ""),
        ('<dimension ref="[^"]*"', '<dimension ref="A1"'),
        ('Target="/xl/worksheets/', r'Target="Worksheets\\'),
        (r"schemas.openxmlformats.org/(\w+)/2006", r"purl.oclc.org/ooxml/\1"),
    ],
)
def test_workbooks_from_other_programs(saved, make, pattern, replacement):
    clean = rewritten(make.workbook({"News": ROWS}))
    data = rewritten(clean, lambda content: re.sub(pattern, replacement, content))
    assert len(data) != len(clean)
    assert saved("a.xlsx", data) == [Document("It rose.", "a", date=MOMENT)]


def test_backslashes_in_member_names(saved, make):
    data = rewritten(make.workbook({"News": ROWS}), rename=lambda name: name.replace("/", "\\"))
    assert saved("a.xlsx", data) == [Document("It rose.", "a", date=MOMENT)]


def test_a_lost_sheet_is_damage(saved, make):
    data = make.workbook({"One": ROWS, "Two": ROWS})
    with pytest.raises(InputError, match="damaged"):
        saved("a.xlsx", rewritten(data, rename=lambda name: "sheet2" not in name and name))


@pytest.mark.parametrize("epoch", [datetime.datetime(1899, 12, 30), datetime.datetime(1904, 1, 1)])
def test_cells_read_as_they_are_shown(saved, make, epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    book.active.append(["id", "date", "time", "title", "text"])
    book.active.append([7, MOMENT.date(), MOMENT.time(), "#N/A", "One._x000D_\nTwo."])
    raised, struck = InlineFont(vertAlign="superscript"), InlineFont(strike=True)
    rich = CellRichText("It is ", TextBlock(struck, "not "), "10", TextBlock(raised, "6"), ".")
    book.active.append([1e15, None, None, 2024, rich])
    book.active["A2"].number_format = "000"
    assert saved("a.xlsx", make.as_bytes(book)) == [
        Document("One.\nTwo.", "007", date=str(MOMENT)),
        Document("It is 10⁶.", "1000000000000000", "2024"),
    ]


def test_a_merged_cell_serves_each_of_its_rows(saved, make):
    book = openpyxl.Workbook()
    for row in [["source", "text"], ["Wire", "One."], [None, "Two."], [None, "Three."]]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    assert [d.source for d in saved("a.xlsx", make.as_bytes(book))] == ["Wire", "Wire", None]


def test_every_sheet_of_articles_is_read(saved, make):
    sheets = {"About": [["Exported on Monday by the night desk."]], "Blank": []}
    book = openpyxl.load_workbook(io.BytesIO(make.workbook(sheets | dict.fromkeys("ABC", ROWS))))
    book["C"].sheet_state = "hidden"
    with pytest.warns(GozidehWarning) as notes:
        documents = saved("a.xlsx", make.as_bytes(book))
    assert [re.search("left out sheet '(.*)'", str(n.message))[1] for n in notes] == ["About", "C"]
    assert [name[-9:] for name in documents.columns] == ["sheet 'A'", "sheet 'B'"]
    assert len(documents) == 2
