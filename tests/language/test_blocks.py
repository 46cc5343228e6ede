import pytest

from gozideh import Block, Document, methods, split_sentences, summarize
from gozideh.text.blocks import infer_blocks

DAM = "The dam at Eastbridge held through the night of the storm."
ROAD = "Engineers reopened the valley road on the next morning."
REPORT = f"""1. Findings

{DAM}

- gates worked
- pumps failed

2.1 Repairs

{ROAD}

```python
level = gauge.read()
```

References

Orr, T. (2019). Dams of the north. Valley Press.
Pike, S. (2021). Floods and their roads. Journal of Rivers, 4.
"""
TURNS = [
    ("Sara", "The pump in the east shed failed again on Monday. It needs a new motor."),
    ("Omid Rad", "A motor costs nine hundred and takes a week to arrive."),
    ("Sara", "Order the motor today from the usual supplier."),
    ("Omid Rad", "The night shift will use the spare pump until then."),
]
MEETING = "\n".join(f"{name}: {words}" for name, words in TURNS)


def inferred(text):
    blocks = infer_blocks(text)
    return [(b.kind, b.level, text[b.start : b.end]) for b in blocks if b.kind != "paragraph"]


def test_the_structure_of_plain_text():
    assert inferred(REPORT) == [
        ("heading", 1, "1. Findings"),
        ("item", 1, "- gates worked"),
        ("item", 1, "- pumps failed"),
        ("heading", 2, "2.1 Repairs"),
        ("code", 0, "```python\nlevel = gauge.read()\n```"),
        ("heading", 1, "References"),
        ("reference", 0, REPORT[REPORT.index("Orr") :].strip()),
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"{DAM}\n\n{ROAD}",
        "The dam held through the night of the\nstorm, and engineers reopened the\nroad.",
        "Name: Ann Orr\nTown: Eastbridge\nPost: engineer\nSince: May",
        "وی گفت: سد سالم است.\nوزیر افزود: جاده باز شد.\nوی گفت: باران بند آمد.\nوی گفت: بس.",
    ],
)
def test_prose_and_forms_have_none(text):
    assert infer_blocks(text) == []


def test_prose_under_a_heading_called_sources_stays_prose():
    assert summarize(f"Sources\n\n{DAM}", sentences=1).text == DAM


@pytest.mark.parametrize("method", methods.NAMES)
@pytest.mark.parametrize("budget", [{"ratio": 1}, {"sentences": 30}])
def test_a_reference_is_never_quoted(method, budget):
    text = summarize(REPORT, method=method, **budget).text
    assert DAM in text and "Orr" not in text and "Rivers" not in text


def test_code_only_makes_up_a_count():
    assert "gauge" not in summarize(REPORT, ratio=1).text
    assert "level = gauge.read()" in [s.text for s in summarize(REPORT, sentences=30).sentences]


@pytest.mark.parametrize("kind", ["code", "row", "caption", "furniture"])
def test_a_document_with_no_prose_still_has_a_summary(kind):
    assert summarize(Document("rain 4 mm", blocks=[Block(kind, 0, 9)])).text == "rain 4 mm"


def test_a_sentence_knows_its_section_and_page_and_crosses_no_block():
    text = f"Storm {DAM} {ROAD}"
    blocks = [Block("heading", 0, 5, 1, page=3), Block("paragraph", 6, 6 + len(DAM), page=4)]
    document = Document(text, blocks=blocks)
    expected = [(DAM, 1, 4, "Storm"), (ROAD, 1, None, "Storm")]
    for found in (
        split_sentences(["", document])[1:],
        summarize(["", document], ratio=1).sentences,
    ):
        assert [(s.text, s.index, s.page, s.section) for s in found] == expected


@pytest.mark.parametrize("label", ["{}:", "[00:01:05] {}:", "{} (10:02):"])
def test_turns_give_their_speakers(label):
    text = "\n".join(f"{label.format(name)} {words}" for name, words in TURNS)
    found = split_sentences(text)
    assert [s.speaker for s in found] == ["Sara", "Sara", "Omid Rad", "Sara", "Omid Rad"]
    assert " ".join(s.text for s in found) == " ".join(words for _, words in TURNS)


def test_a_summary_names_a_speaker_where_it_changes():
    assert summarize(MEETING, ratio=1).text == MEETING.replace("\n", " ")


@pytest.mark.parametrize("method", ["coverage", "lead", "centering"])
def test_names_count_in_the_budget(method):
    for size in range(1, 60):
        assert 0 < len(summarize(MEETING, words=size, method=method).text.split()) <= size
        assert 0 < len(summarize(MEETING, characters=5 * size, method=method).text) <= 5 * size
