import pytest

from gozideh.readers import decode

RUSSIAN = "Мост через реку открыли в понедельник. Автобусы пойдут по нему со следующей недели."
ARABIC = "افتتح الجسر الجديد يوم الاثنين، وستعبره الحافلات ابتداء من الأسبوع المقبل."


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, RUSSIAN) for name in ("cp1251", "koi8-r", "cp866", "iso8859-5", "utf-16-le")),
        *((name, ARABIC) for name in ("cp1256", "iso8859-6")),
        ("gbk", "新的大桥星期一开通了。公共汽车从下个星期开始通过这座大桥，市民们都很高兴。"),
        ("cp932", "新しい橋は月曜日に開通しました。バスは来週からこの橋を渡ります。"),
        ("cp1250", "Nowy most otwarto w poniedziałek. Autobusy będą nim jeździć od środy."),
        ("cp850", "Die Brücke über den Fluß wurde für Fußgänger geöffnet. " * 8),
        ("cp1252", "It costs £5 a day."),
        ("cp1252", "A dose of 50 µg was given to each of the patients."),
        ("ascii", "The directive ~{abcd~} prints a list."),
    ],
)
def test_an_undeclared_encoding(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [
        ("ISO-8859-15", "iso8859-15", "It costs €14."),
        ("iso-8859-1", "cp1252", "“It” costs €14."),
        ("gb2312", "gbk", "朱镕基"),
        ("windows-874", "cp874", "ไทย"),
        ("iso-8859-1", "utf-8", RUSSIAN),
        ("utf-8", "cp1256", ARABIC),
        ("unknown-8bit", "cp1251", RUSSIAN),
    ],
)
def test_a_declared_encoding(declared, encoding, text):
    assert decode(text.encode(encoding), declared=declared) == text


def test_the_user_overrules_a_declaration():
    assert decode(b"\xa4", "iso8859-15", "cp1252") == "€"


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("a.html", '<meta charset="iso-8859-15"><p>{}</p>'),
        ("a.xml", '<?xml version="1.0" encoding="iso-8859-15"?><item><text>{}</text></item>'),
    ],
)
def test_markup_declares_its_encoding(one, name, frame):
    assert one(name, frame.format("It costs €14.").encode("iso8859-15")).text == "It costs €14."
