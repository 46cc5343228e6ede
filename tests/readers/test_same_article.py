import pytest

import gozideh
from gozideh.readers import read_bytes

TITLES = {"fa": "اتوبوس‌های برقی به خیابان آمدند", "en": "Electric buses take to the streets"}


@pytest.fixture(scope="module", params=TITLES)
def article(request, samples, make):
    language = request.param
    text = (samples / f"{language}.txt").read_text(encoding="utf-8").strip()
    files = make.in_every_format(TITLES[language], "1402/12/15", "Wire", text.split("\n\n"))
    files |= {path.name: path.read_bytes() for path in samples.glob(f"{language}-*.pdf")}
    assert len(files) == 14
    return gozideh.Document(text, title=TITLES[language]), files


def test_every_format_gives_the_same_document_and_summary(article):
    expected, files = article
    for name, data in files.items():
        (document,) = read_bytes(data, name)
        assert (name, document.title, document.text) == (name, expected.title, expected.text)
        assert gozideh.summarize(document).text == gozideh.summarize(expected).text
        if not name.endswith((".pdf", ".docx")):
            assert (name, document.date, document.source) == (name, "1402/12/15", "Wire")


def test_standard_input_is_recognised_by_content(article):
    expected, files = article
    for name, data in files.items():
        if name not in ("a.md", "a.xml"):
            assert (name, read_bytes(data, "-")[0].text) == (name, expected.text)
