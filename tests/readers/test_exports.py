import runpy

import pytest

import gozideh
from gozideh.readers import read_bytes


@pytest.mark.parametrize("language", ["en", "fa"])
def test_one_article_gives_the_same_text_and_summary_in_every_export(samples, language):
    text = (samples / f"{language}.txt").read_text(encoding="utf-8").strip()
    for name, data in runpy.run_path(samples / "exports.py")["in_every_export"]([text]).items():
        (document,) = read_bytes(data, name)
        assert (name, document.text) == (name, text)
        plain = gozideh.Document(text, title=document.title)
        assert gozideh.summarize(document).text == gozideh.summarize(plain).text
