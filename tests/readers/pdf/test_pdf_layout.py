"""Lines as paragraphs and blocks."""

import pytest

import gozideh

OPENING = """The harbour board approved a new ferry route on Monday
after two years of study. The route will link the northern
islands with the capital, and officials expect it to carry"""
ENDING = """four thousand people a day. Fishing crews have asked for
limits on speed."""
PROSE = f"{OPENING}\n{ENDING}"
WHOLE = PROSE.replace("\n", " ")
FIRST, _, LAST = WHOLE.rpartition(" Fishing")
LAST = "Fishing" + LAST


def test_divided_words_are_mended_and_compounds_kept(texts, draw):
    lines = "The city opened its first new inter-\nnational line after a long twelve-\nhour debate."
    expected = "The city opened its first new international line after a long twelve-hour debate."
    assert texts(draw.text(lines)) == [expected]


def test_a_paragraph_runs_over_a_page_and_round_a_note_and_a_figure(blocks, one, draw):
    first = draw.text(OPENING, y=200) + draw.text(
        "1 The figures are the port's own.", y=120, size=8
    )
    second = draw.text("0\n\n10\n\nYear", 90, 760, 7) + draw.text("Figure 1: Trips a year.", y=700)
    second += draw.text(ENDING, y=660)
    found = blocks(first, second)
    assert found[:3] == [
        ("paragraph", FIRST, 1, 0),
        ("paragraph", LAST, 2, 0),
        ("note", "1 The figures are the port's own.", 1, 0),
    ]
    assert {block[0] for block in found[3:]} == {"caption"}
    document = one("a.pdf", draw.pdf(first, second))
    assert document.text.startswith(WHOLE)
    assert [sentence.page for sentence in gozideh.split_sentences(document)][:3] == [1, 1, 2]


@pytest.mark.parametrize("order", ["by column", "by line", "with a line drawn first"])
def test_columns(texts, draw, order):
    lines = f"{PROSE}\n{PROSE}".replace(
        "speed.\nThe", "speed, they said on Friday after a meeting.\nThe"
    )
    lines = lines.split("\n")
    placed = [draw.text(x, 40 + 280 * (n // 5), 720 - 12 * (n % 5)) for n, x in enumerate(lines)]
    orders = {
        "by column": range(10),
        "by line": [0, 5, 1, 6, 2, 7, 3, 8, 4, 9],
        "with a line drawn first": [2, 7, 0, 1, 3, 4, 5, 6, 8, 9],
    }
    assert " ".join(texts("".join(placed[n] for n in orders[order]))) == " ".join(lines)


def test_a_sentence_keeps_its_formula(texts, draw):
    page = draw.text(OPENING.replace("expect it to carry", "put its cost at just"))
    page += draw.text("c = 2n + 5", 140, 678) + draw.text("where n is the number of boats.", y=660)
    (text,) = texts(page)
    assert text.endswith("at just c = 2n + 5 where n is the number of boats.")


@pytest.mark.parametrize(("x", "every"), [(25, 1), (320, 1), (25, 5)])
def test_line_numbers_go(texts, draw, x, every):
    lines = "\n".join([OPENING + "\nfour thousand people a day, as they have said before."] * 4)
    numbers = "".join(draw.text(str(n), x, 732 - 12 * n, 7) for n in range(every, 17, every))
    assert " ".join(texts(numbers + draw.text(lines))) == lines.replace("\n", " ")


@pytest.mark.parametrize(
    ("cap", "rest", "expected"),
    [
        ("T", "he board", "The board"),
        ("A", "fter all", "After all"),
        ("A", "small boat", "A small boat"),
    ],
)
def test_drop_caps_join_their_word(texts, draw, cap, rest, expected):
    page = draw.text(
        f"{rest} came to the harbour on Monday and\nstayed there for two days, before", 78
    )
    page += draw.text(cap, 50, 708, 32) + draw.text("it went on to the northern islands.", y=696)
    (text,) = texts(page)
    assert text.startswith(f"{expected} came") and text.endswith(
        "before it went on to the northern islands."
    )


def test_tex_accents(texts):
    shown = r"(Mayor Pad)(\264)380(o met M)(\250)400(uller in Besanc)400(\270)-60(on.)"
    assert texts(f"BT /R 10 Tf 50 720 Td [{shown}] TJ ET") == ["Mayor Padó met Müller in Besançon."]


def test_raised_and_lowered_figures_stay_apart(texts):
    def script(figure, rise):
        return f"/R 7 Tf {rise} Ts ({figure}) Tj /R 10 Tf 0 Ts "

    page = (
        f"BT /R 10 Tf 50 720 Td (It holds 10) Tj {script(6, 4)} ( tonnes of CO) Tj {script(2, -2)}"
    )
    page += f"( in 40) Tj {script(2, 4)} ( tanks.) Tj ET"
    assert texts(page) == ["It holds 10⁶ tonnes of CO₂ in 40² tanks."]


def test_running_heads_and_page_numbers_go(texts, draw):
    pages = [
        draw.text(f"{number + 40} Chapter {name}", y=770)
        + draw.text(f"Exercise\n\n{name} fares rose.")
        + draw.text(f"Page {number} of 3", 280, 30)
        for number, name in enumerate(["Air", "Bus", "Car"], 1)
    ]
    expected = [x for name in ("Air", "Bus", "Car") for x in ("Exercise", f"{name} fares rose.")]
    assert texts(*pages) == expected


def test_each_kind_of_block(one, draw):
    rows = [("Route", "Trips", "Fare"), ("North", "12", "3.50"), ("South", "8", "2.75")]
    page = "".join(
        [
            draw.text("Ferries", y=760, size=20, font="B"),
            draw.text("Routes . . . . . . . . . . . . 1", y=735),
            draw.text("1 Routes", y=710, size=13, font="B"),
            draw.text(PROSE, y=690),
            draw.text("1.1 Fares", y=615, font="B"),
            draw.text("• Adults pay in full.", y=595) + draw.text("– Pensioners do not.", 70, 583),
            *(
                draw.text(cell, 50 + 80 * column, 555 - 12 * row)
                for row, cells in enumerate(rows)
                for column, cell in enumerate(cells)
            ),
            draw.text("Table 1: Trips and fares.", y=512),
            draw.text("Table 1 shows that the northern route costs more.", y=485),
            draw.text("fare(route)\nprint(fare)", y=460, font="C"),
            draw.text("References", y=420, size=13, font="B"),
            draw.text("A. Smith. 2019. Ferries of the north. Port Press.", y=400),
        ]
    )
    document = one("a.pdf", draw.pdf(page))
    assert document.title == "Ferries"
    assert [(b.kind, b.level, document.text[b.start : b.end]) for b in document.blocks] == [
        ("furniture", 0, "Routes . . . . . . . . . . . . 1"),
        ("heading", 1, "1 Routes"),
        ("paragraph", 0, WHOLE),
        ("heading", 2, "1.1 Fares"),
        ("item", 1, "Adults pay in full."),
        ("item", 2, "Pensioners do not."),
        ("row", 1, "Route | Trips | Fare"),
        ("row", 0, "North | 12 | 3.50"),
        ("row", 0, "South | 8 | 2.75"),
        ("caption", 0, "Table 1: Trips and fares."),
        ("paragraph", 0, "Table 1 shows that the northern route costs more."),
        ("code", 0, "fare(route)\nprint(fare)"),
        ("heading", 1, "References"),
        ("reference", 0, "A. Smith. 2019. Ferries of the north. Port Press."),
    ]


def test_a_table_keeps_the_numbers_of_its_rows(texts, draw):
    tasks = [
        "Paint the hull of the ferry",
        "Mend the ropes on the quay",
        "Test the horn and the lights",
    ]
    page = draw.text("1\n2\n3") + draw.text("\n".join(tasks), 90)
    assert {"1", "2", "3"} <= set(" ".join(texts(page)).split())
