"""Which columns are used, in tables and in JSON alike, and how the user is told."""

import json

import pytest

from gozideh import Document, GozidehWarning
from gozideh.core.errors import InputError
from gozideh.dates import parse_datetime

HEADLINE = "Flood shuts the valley road"
LEAD = "The river rose at night and shut the valley road."
BODY = "Crews came at dawn. They expect to clear the mud by Friday, if the rain holds off."
DAY = "1403/08/01"

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=["csv", "xlsx", "json"])
def read(request, saved, make):
    def read(record, **options):
        rows = [list(record), list(record.values())]
        writers = {
            "csv": lambda: make.table(rows),
            "xlsx": lambda: make.workbook({"News": rows}),
            "json": lambda: json.dumps([record]),
        }
        return saved(f"a.{request.param}", writers[request.param](), **options)

    return read


@pytest.mark.parametrize(
    "names",
    [
        ("خبر", "شرح", "نام خبرگزاری", "تاریخ درج", "کد مطلب"),
        ("عنوان مطلب", "خبر", "نام منبع", "زمان", "شناسه پست"),
        ("تيتر اصلي", "متن کامل خبر", "نام رسانه", "تاریخ بارگذاری", "کد"),
        ("خبر", "متن", "پایگاه خبری", "publication", "کد"),
        ("story", "what happened", "Publisher Name", "when", "post_id"),
        ("postTitle", "description", "site_name", "Date (UTC)", "_id"),
    ],
)
def test_by_name_and_by_content(read, names):
    documents = read(
        {"row": "1"} | dict(zip(names, (HEADLINE, BODY, "Wire", DAY, "a7"), strict=True))
    )
    assert documents == [Document(BODY, "a7", HEADLINE, DAY, "Wire")]
    fields = ("title", "text", "source", "date", "id")
    assert list(documents.columns.values()) == [
        {f: [n] for f, n in zip(fields, names, strict=True)}
    ]


@pytest.mark.parametrize("names", [("لید", "شرح خبر"), ("Lead", "Body"), ("خلاصه خبر", "متن")])
@pytest.mark.parametrize("body", [BODY, f"<p>{BODY}</p>", f"{LEAD}\n\n{BODY}"])
def test_a_lead_opens_its_body_once(read, names, body):
    (document,) = read({names[1]: body, names[0]: LEAD})
    assert document.text == f"{LEAD}\n\n{BODY}"


def test_a_summary_is_not_part_of_the_text(read):
    with pytest.warns(GozidehWarning, match="left out the sentences in 'summary'"):
        assert read({"summary": LEAD, "article": BODY})[0].text == BODY
    assert read({"summary": LEAD, "title": HEADLINE})[0].text == LEAD


def test_a_name_gives_way_to_the_content(read):
    (document,) = read(
        {"content": "video", "description": BODY, "منبع": "https://example.org/1"}
        | {"خبرگزاری": "Wire", "published": "yes", "birth date": "1970-01-01"}
        | {"updated": "2025-01-01", "added": DAY}
    )
    assert (document.text, document.source, document.date) == (BODY, "Wire", DAY)


def test_a_figure_or_a_birthday_is_no_date(read):
    record = {"text": BODY, "views": "45356", "phone": "1709640000", "date of birth": "1970-01-01"}
    assert read(record)[0].date is None


def test_a_time_completes_the_date(read):
    (document,) = read({"تاریخ": DAY, "ساعت": "۱۴:۳۰", "متن": BODY})
    assert parse_datetime(document.date).isoformat() == "2024-10-22T14:30:00"


def test_the_user_names_each_column(read):
    record = {"title": "No", "a": LEAD, "b": BODY, "c": HEADLINE, "d": DAY, "e": "Wire", "f": "7"}
    options = {"text_column": "a,b", "title_column": "C", "date_column": "5"}
    assert read(record, **options, source_column="e", id_column="f") == [
        Document(f"{LEAD}\n\n{BODY}", "7", HEADLINE, DAY, "Wire")
    ]
    assert read(record, text_column="b", title_column="-")[0].title is None
    with pytest.raises(InputError, match="no column 'day' among: 'title', 'a'"):
        read(record, text_column="b", date_column="day")


def test_a_named_column_where_there_are_none(saved):
    with pytest.warns(GozidehWarning, match="no columns"):
        saved("a.txt", BODY, date_column="day")


def test_a_table_with_no_header(one, make):
    document = one("a.csv", make.table([["7", HEADLINE, DAY, BODY]]))
    assert (document.text, document.title, document.date) == (BODY, HEADLINE, DAY)


def test_xml_has_fields_too(saved):
    content = f"<all><item><text>{BODY}</text><by>Wire</by></item></all>"
    documents = saved("a.xml", content, source_column="by")
    assert documents[0].source == "Wire"
    assert list(documents.columns.values()) == [{"text": ["text"], "source": ["by"]}]


@pytest.mark.parametrize("command", ["summarize", "digest", "batch"])
def test_the_command_tells(run, tmp_path, command):
    path = tmp_path / "a.jsonl"
    path.write_text(json.dumps({"خبر": HEADLINE, "لید": LEAD, "شرح": BODY, "by": "Wire"}))
    result = run(command, path, "--source-column", "by", "--sentences", 3)
    told = "columns used: text = لید + شرح, title = خبر, source = by"
    assert result.stderr == f"gozideh: {path}: {told}\n"
    assert LEAD in result.stdout
    assert "Crews came at dawn." in result.stdout


def test_the_command_says_nothing_of_plain_names(run):
    assert run("summarize", "-", input=b"ID,Text\n1,The river rose.").stderr == ""
