import pytest

from gozideh import Document, summarize
from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extracts
from gozideh.analysis.needs import inner_needs

ENGLISH = """Floods closed the valley road on Monday.
The county engineer, Ann Orrel, blamed a barrier that gave way.
Repairs will take a month.
"""
PERSIAN = """سیل روز دوشنبه جاده دره را بست.
مهندس بهرام کوشکی گفت: یک سیل‌بند قدیمی شکسته است.
تعمیر یک ماه طول می‌کشد.
"""


def antecedents(before, sentence):
    extracts = Extracts(Analysis([Document(before + sentence)]))
    return [need.antecedents for need in inner_needs(extracts[3], extracts)]


@pytest.mark.parametrize(
    ("before", "sentence", "expected"),
    [
        (ENGLISH, "Farmers had warned Orrel last spring.", [[1]]),
        (ENGLISH, "Farmers had warned Ann Orrel last spring.", []),
        (ENGLISH, "Nobody had inspected the barrier since 2019.", [[1]]),
        (ENGLISH, "Nobody had inspected the barrier of the upper dam.", []),
        (ENGLISH, "Farmers cannot wait for these repairs much longer.", [[2]]),
        (ENGLISH, "In part, this is due to old pipes.", [[2]]),
        (ENGLISH, "Farmers say that they doubt that.", [[2]]),
        (ENGLISH, "Farmers say that the soil is ruined.", []),
        (ENGLISH, "Storms came three times this year.", []),
        (ENGLISH, "By noon, she had closed the school too.", [[2]]),
        (ENGLISH, "A farmer said he had lost forty sheep.", []),
        (PERSIAN, "کوشکی افزود: بودجه کافی نیست.", [[1]]),
        (PERSIAN, "اهالی از این جاده به شهر می‌روند.", [[0]]),
        (PERSIAN, "اهالی از جاده مذکور به شهر می‌روند.", [[0]]),
        (PERSIAN, "استاندار ضمن بیان این مطلب از روستا دیدن کرد.", [[2]]),
        (PERSIAN, "برای بازسازی به کمک دولت نیاز داریم.", [[1]]),
        (PERSIAN, "اهالی این روزها با قایق به شهر می‌روند.", []),
    ],
)
def test_a_reference_anywhere_in_a_sentence_needs_its_introduction(before, sentence, expected):
    assert antecedents(before, sentence) == expected


def test_the_barrier_never_comes_without_a_barrier(examples):
    text = (examples / "flood.txt").read_text(encoding="utf-8")
    summaries = [summarize(text, words=words).text for words in range(30, 260, 10)]
    with_it = [summary for summary in summaries if "the barrier" in summary]
    assert with_it
    assert all(summary.index("barrier") < summary.index("the barrier") for summary in with_it)
