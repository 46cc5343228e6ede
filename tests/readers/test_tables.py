import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document
from gozideh.core.errors import GozidehWarning, InputError
from gozideh.dates import parse_date
from gozideh.readers import read_bytes

FIRST = 'The council met, argued; and said "no" to the plan.\nIt meets again soon.'
SECOND = "شورا تشکیل جلسه داد، بحث کرد و طرح را نپذیرفت."
ROWS = [["007", FIRST], ["008", SECOND]]
EXPECTED = [Document(FIRST, "007"), Document(SECOND, "008")]


@pytest.fixture(params=[",", ";", "\t", "|", "؛", "xlsx"])
def table(request, saved, make):
    def table(rows, **options):
        if request.param == "xlsx":
            return saved("a.xlsx", make.workbook({"News": rows}), **options)
        return saved("a.csv", make.table(rows, request.param), **options)

    return table


@pytest.mark.parametrize(
    "rows",
    [
        [["id", "text"], *ROWS],
        [[" ID ", "Body"], *ROWS],
        [["شناسه", "متن خبر"], *ROWS],
        [["id", "remarks"], *ROWS],
        [["Article"], ["Exported today, at noon"], [], ["id", "text"], *ROWS],
        [[], ["id", "text", ""], [], ROWS[0], ["", ""], ["id", "text", ""], ROWS[1], []],
        [["", *row] for row in [["id", "text"], *ROWS]],
    ],
)
def test_layouts(table, rows):
    assert table(rows) == EXPECTED


@pytest.mark.parametrize("rows", [ROWS, [["text"], [FIRST], [SECOND]], [[FIRST], [SECOND]]])
def test_no_header_or_one_column(table, rows):
    assert [document.text for document in table(rows)] == [FIRST, SECOND]


@pytest.mark.parametrize("header", [["english", "persian"], ["body", "content"]])
def test_two_text_columns_need_a_choice(table, header):
    rows = [header, [FIRST, SECOND]]
    with pytest.raises(InputError, match=f"--text-column.*'{header[0]}', '{header[1]}'"):
        table(rows)
    for choice in (header[1].upper(), "2"):
        assert table(rows, text_column=choice)[0].text == SECOND
    with pytest.raises(InputError, match="no column 'other'"):
        table(rows, text_column="other")


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["01/02/2024", "25/02/2024"], "2024-02-01"),
        (["01/02/2024", "02/25/2024"], "2024-01-02"),
        (["1/2/24", "2/25/24"], "2024-01-02"),
        (["45356"], "2024-03-05"),
        (["1709640000"], "2024-03-05"),
        (["12-Mar-68"], "1968-03-12"),
    ],
)
def test_dates_as_spreadsheets_write_them(table, dates, expected):
    documents = table([["date", "text"], *([date, FIRST] for date in dates)])
    assert parse_date(documents[0].date).isoformat() == expected


@pytest.mark.parametrize("others", [["2024-02-25"], ["25/02/2024", "02/25/2024"]])
def test_an_ambiguous_date_is_reported(table, others):
    with pytest.warns(GozidehWarning, match="ambiguous.*'01/02/2024'"):
        documents = table([["date", "text"], *([d, FIRST] for d in ["01/02/2024", *others])])
    assert parse_date(documents[0].date) is None


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.csv", "sep=;\r\nid;text\r\n1;One, two.", "One, two."),
        ("a.csv", 'id, text\n1, "One, two."', "One, two."),
        ("a.csv", "text\nOne, two; three.", "One, two; three."),
        ("a.csv", "id,text\n1," + "word " * 40_000, "word " * 40_000),
        ("a.tsv", 'id\ttext\n1\t"No," she said.', '"No," she said.'),
        ("a.txt", "id\ttext\r\n1\tOne.".encode("utf-16"), "One."),
        ("a.csv", "```csv\nid,text\n1,One.\n```\n", "One."),
        ("a.csv", "# Exported today\n1,It rose at night.\n", "It rose at night."),
    ],
    ids=range(8),
)
def test_dialects(one, name, content, text):
    assert one(name, content).text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text\n1,One, two.", "line 2 has more cells"),
        ('id,text\n1,One.\n2,"Two.\n3,Three.', "after line 2 has a stray or unclosed quote"),
        ("1,It rose at night.\n2,One, two.\n3,It fell at noon.", "line 2 has more cells"),
        ("id,text\n", "no rows"),
    ],
)
def test_a_broken_table_loses_nothing_silently(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        saved("a.csv", content)


@pytest.mark.parametrize(
    "texts",
    [
        ['"We are flooded, he said.', "Schools closed.", 'The wall is 12"', "Prices rose."],
        ['"No," she said.', '"It never closes.', "Prices rose."],
    ],
)
def test_stray_quotes_lose_no_rows(saved, texts):
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [document.text for document in saved("a.tsv", content)] == texts


@given(
    st.lists(st.text('ab ,;"\n', max_size=12).map("It {} rose.".format), min_size=1, max_size=4),
    st.permutations(["id", "text", "title", "more", "other"]),
    st.sampled_from(",;\t"),
)
def test_any_table_that_is_properly_quoted(make, texts, header, separator):
    rows = [[text if name == "text" else n for name in header] for n, text in enumerate(texts)]
    documents = read_bytes(make.table([header, *rows], separator).encode(), "a.csv")
    assert [document.text for document in documents] == texts


def test_stray_quotes_in_other_cells_and_among_short_rows(saved):
    content = 'id\ttext\tsource\n1\t"One.\tA"\n2\t"Two.\tB\n3\tThree.\n4\tIt is 4"\tC\n'
    assert [d.source for d in saved("a.tsv", content)] == ['A"', "B", None, "C"]


def test_a_stray_quote_spoils_no_other_row(saved):
    content = 'id\ttext\n1\t"One.\n\tTwo ""said""."\n2\t"No," she said.\n'
    assert [d.text for d in saved("a.tsv", content)] == ['One.\n\tTwo "said".', '"No," she said.']
    content = 'id,text\n1,"We are flooded.\n2,Schools closed.\n3,The wall is 12"\n'
    assert len(saved("a.csv", content)) == 3


@pytest.mark.parametrize(
    "first", [["Flood", "River rose overnight"], ["Metro", "Line opened"], ["River rose overnight"]]
)
def test_a_short_first_row_is_no_header(table, first):
    rows = [["Metro", FIRST], ["Bank", SECOND]] if len(first) > 1 else [[FIRST], [SECOND]]
    assert [document.text for document in table([first, *rows])] == [first[-1], FIRST, SECOND]


def test_a_header_that_could_be_a_row_is_named(table):
    with pytest.warns(GozidehWarning, match="first row for a header: 'Flood', 'Roads shut'"):
        assert len(table([["Flood", "Roads shut"], ["Metro", FIRST], ["Bank", SECOND]])) == 2


def test_a_sentence_above_the_header_is_named(table):
    with pytest.warns(GozidehWarning, match="above the header: 'The night desk"):
        assert table([["The night desk sent these."], ["id", "text"], *ROWS]) == EXPECTED
