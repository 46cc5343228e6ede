import pytest

from gozideh.core.errors import GozidehWarning

MARKDOWN = """\
---
title: "Buses: a start"
date: 2024-03-05
tags:
  - transport
  - city
---
# Buses: a start

![A bus](bus.png)

The **new** line [opened](http://example.com "x") on
Monday[^1], with ~~40~~42 `e_bus` vehicles &amp; more.

## Costs
* One
* [x] Two

```python
print("Code is not prose.")
```

| Year | Buses |
|---|---|
| 2024 | 42 |

<!-- A comment. -->
> A quotation.

[^1]: A footnote.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_markdown(one, blocks, newline):
    document = one("a.md", MARKDOWN.replace("\n", newline))
    assert blocks(document) == [
        ("paragraph", 0, "The new line opened on Monday, with 42 e_bus vehicles & more."),
        ("heading", 2, "Costs"),
        ("item", 1, "One"),
        ("item", 1, "Two"),
        ("code", 0, 'print("Code is not prose.")'),
        ("row", 1, "Year | Buses"),
        ("row", 0, "2024 | 42"),
        ("paragraph", 0, "A quotation."),
        ("note", 0, "A footnote."),
    ]
    assert (document.title, document.date) == ("Buses: a start", "2024-03-05")
    assert document.keywords == ("transport", "city")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("It holds 10<sup>6</sup> litres.", "It holds 10⁶ litres."),
        ("It is 2*3*4 m.", "It is 2*3*4 m."),
        ("From ~5 to ~10, or 5~10 and 20~30.", "From ~5 to ~10, or 5~10 and 20~30."),
        ("Give <name> a List<String> or a <script> tag.", None),
        ("Words.\n\n<style>p { color: red }</style>", "Words."),
        (
            "\tThe line opened on Monday, after two years of work.",
            "The line opened on Monday, after two years of work.",
        ),
        ("!!! note\n\n    Mind the gap.", "Mind the gap."),
        (":::tip\nMind the gap.\n:::", "Mind the gap."),
    ],
)
def test_a_paragraph(one, blocks, written, text):
    assert blocks(one("a.md", written)) == [("paragraph", 0, text or written)]


def test_contents_captions_and_references(one, blocks):
    document = one(
        "a.md",
        "- [Costs](#costs)\n  - [Fares](#fares)\n\n## Costs {#costs}\n\nTable 1 shows them.\n\n"
        "*Table 1: Fares.*\n\n**References**\n\n1. Lee, K. (2010). Fares. City Press.",
    )
    assert blocks(document) == [
        ("furniture", 0, "Costs"),
        ("furniture", 0, "Fares"),
        ("heading", 2, "Costs"),
        ("paragraph", 0, "Table 1 shows them."),
        ("caption", 0, "Table 1: Fares."),
        ("heading", 3, "References"),
        ("reference", 0, "Lee, K. (2010). Fares. City Press."),
    ]


def test_an_opening_heading_with_peers_still_opens_its_section(one):
    document = one("a.md", "# Routes\n\nThere are two.\n\n# Fares\n\nThey rose.")
    assert (document.title, document.text[:6]) == ("Routes", "Routes")


@pytest.mark.parametrize(
    "front",
    [
        '+++\ntitle = "Buses: a start"\ndate = "1402-12-15"\ntags = ["a, b", "007"]\n+++',
        "---\n# A comment\ntitle: >\n  Buses:\n  a start\ndate: 1402-12-15 # noon\n"
        "tags: ['a, b', 007]\ncontent: {title: Other}\n...",
        '---\nTitle: Buses: a start\nDate: 1402-12-15\nTags: ["a, b", "007"]\n---',
    ],
)
def test_front_matter(one, front):
    document = one("a.md", f"{front}\nWords.")
    assert (document.title, document.date) == ("Buses: a start", "1402-12-15")
    assert (document.keywords, document.text) == (("a, b", "007"), "Words.")


@pytest.mark.parametrize(
    "between",
    [
        "Update: the bridge is shut until the water falls.",
        "توجه: پل تا پایین رفتن آب بسته است.",
        "The bridge is shut.",
        "Update: the bridge is shut.\n\nThe buses go round.",
    ],
)
def test_two_rules_are_not_front_matter(one, blocks, between):
    found = blocks(one("a.md", f"---\n{between}\n---\n\nWords."))
    assert found == [("paragraph", 0, text) for text in (*between.split("\n\n"), "Words.")]


def test_broken_front_matter_is_reported(one):
    with pytest.warns(GozidehWarning, match="front matter"):
        assert "Buses" in one("a.md", "---\ntitle: 'Buses\n---\nWords.").text
