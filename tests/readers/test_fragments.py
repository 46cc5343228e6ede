"""HTML as feeds, records and mail hold it. Pages and Markdown are read by the same rules."""

import pytest

from gozideh.readers.fragment import parts_in


def read(markup):
    return [(part.kind, part.level, part.text) for part in parts_in(markup)]


def test_kinds_of_block():
    assert read(
        """<h2>Costs</h2><p>Fares\nrose.<p>Again.<ul><li>One<ol><li>Inner</ol><li>Two</ul>
        <table><caption>Fleet</caption><tr><th>Year<th>Buses<tr><td>2024<td>42</table>
        <pre>if a:\n  b()</pre><figure><img src=a><figcaption>A bus.</figcaption></figure>
        <div class="footnotes"><p>A note.</div><blockquote type="cite">You wrote.</blockquote>
        <nav>Home</nav>"""
    ) == [
        ("heading", 2, "Costs"),
        ("paragraph", 0, "Fares rose."),
        ("paragraph", 0, "Again."),
        ("item", 1, "One"),
        ("item", 2, "Inner"),
        ("item", 1, "Two"),
        ("caption", 0, "Fleet"),
        ("row", 1, "Year | Buses"),
        ("row", 0, "2024 | 42"),
        ("code", 0, "if a:\n  b()"),
        ("caption", 0, "A bus."),
        ("note", 0, "A note."),
        ("quote", 0, "You wrote."),
        ("furniture", 0, "Home"),
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<sup>6</sup> and 10<sup>-3</sup> and ۱۰<sup>۶</sup>", "10⁶ and 10⁻³ and ۱۰⁶"),
        ("10<sup>2.5</sup>, H<sub>2</sub>O, 1<sup>st</sup>", "10^2.5, H₂O, 1st"),
        ('10<span style="vertical-align: super">6</span>', "10⁶"),
        ('40<sup><a href="#n">2</a></sup> died.<sup>[3]</sup>', "40 died."),
        ('40<a href="#fn2"><sup>2</sup></a> died.', "40 died."),
        ("40 died.<sup>3,5-7</sup>", "40 died.[3,5-7]"),
        ("It was <del>lost</del> <s>sold</s> <ins>won</ins>.", "It was won."),
        ('<b style="text-decoration:line-through">$9</b>$5', "$5"),
        ('<span style="float:left">T</span>he end.', "The end."),
        ("<math><msup><mi>x</mi><mn>2</mn></msup><mo>=</mo><mn>4</mn></math>", "x²=4"),
        ("R&D &amp; a&copy=1, 3 < 4", "R&D & a&copy=1, 3 < 4"),
        ("A<script>if (a<b) c()</script><!-- <p> --> b.", "A b."),
    ],
)
def test_text_within_a_line(markup, text):
    assert read(markup) == [("paragraph", 0, text)]


def test_lines_count_where_no_tag_sets_out_the_text():
    assert [part.text for part in parts_in("A &amp; B\r\n<b>C</b>\r\n\r\nD")] == ["A & B\nC", "D"]
    assert [part.text for part in parts_in("A\nB<br>C<br><br>D")] == ["A B\nC", "D"]


def test_cells_stay_under_their_headers():
    markup = """<table><tr><td>Town<td>Year<td>Buses<tr><td rowspan=2>Orva<td>2023<td>4
        <tr><td>2024<td>7<tr><td colspan=2>All<td>11</table>"""
    assert read(markup) == [
        ("row", 1, "Town | Year | Buses"),
        ("row", 0, "Orva | 2023 | 4"),
        ("row", 0, "Orva | 2024 | 7"),
        ("row", 0, "All |  | 11"),
    ]


def test_a_table_that_only_lays_out_the_page():
    markup = "<table><tr><td><h2>News</h2><p>One.<p>Two.<td>Three.</table>"
    assert [kind for kind, _, _ in read(markup)] == ["heading"] + ["paragraph"] * 3
