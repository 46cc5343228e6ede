"""`compress`: excerpts that keep their form, within a budget that counts everything."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from gozideh import Block, Document, compress, read
from gozideh.cli import cli

FILLER = (
    "The harbour board met on Monday to review the winter season. Traffic rose by a tenth over "
    "the year. Two cranes were repainted during the autumn. The canteen will open earlier in May."
)
TABLE = "| lamp | cause |\n|---|---|\n| amber | the filter is blocked |\n| violet | too hot |"
CODE = "```c\nvoid drain() {\n    if (full) {\n        open(valve);\n    }\n}\n```"
CHAT = (
    "Mina: Good morning, the boiler has stopped.\nOmid: That is bad news. Which model is it?\n"
    "Mina: KX-440\nOmid: Thanks. An engineer can come on Friday.\nMina: Friday suits me well."
)
MANUAL = f"{FILLER}\n\n{TABLE}\n\nEmpty the tank like this:\n\n{CODE}\n\nSeals come in tens."


def test_each_excerpt_has_its_source_its_metadata_and_exact_spans():
    own = object()
    documents = [Document("Rye keeps well in the cold."), Document(FILLER, "port", metadata=own)]
    context = compress(documents, "harbour canteen", words=20)
    (excerpt,) = context.excerpts
    first, last = (FILLER[start:end] for start, end in excerpt.spans)
    assert (first[:11], last) == ("The harbour", "The canteen will open earlier in May.")
    assert (excerpt.document, excerpt.index, excerpt.metadata) == ("port", 1, own)
    assert context.text == f"[port]\n{excerpt.text}" == f"[port]\n{first} … {last}"


def test_a_table_keeps_its_header_and_its_lines():
    text = compress(MANUAL, "violet", words=13).text
    assert text == "| lamp | cause |\n|---|---|\n…\n| violet | too hot |"


def test_a_row_of_several_sentences_stays_whole():
    row = "| green | All is well. Nothing is due. Log the hour. |"
    table = TABLE.replace("| violet", f"{row}\n| violet")
    assert compress(f"{FILLER}\n\n{table}", "due", words=21).text.endswith(f"|---|---|\n…\n{row}")
    assert compress(f"{FILLER}\n\n{table}", "violet", words=13).text.startswith("| lamp | cause |")


def test_code_keeps_its_indents_its_braces_and_its_fences():
    assert compress(MANUAL, "empty tank", words=17).text == f"Empty the tank like this:\n\n{CODE}"
    part = compress(MANUAL, "valve", words=7).text
    assert part == "```c\n…\n        open(valve);\n    }\n}\n```"


def test_speakers_keep_their_turns():
    assert compress(CHAT, "model", words=7).text == "Omid: Which model is it?\nMina: KX-440"
    blocks = [Block("paragraph", 0, 14, speaker="Ali"), Block("paragraph", 15, 29, speaker="Sara")]
    spoken = Document("Is the tea on? It is brewing.", blocks=blocks)
    assert compress(spoken, words=50).text == "Ali: Is the tea on? Sara: It is brewing."


@pytest.mark.parametrize("query", [None, "cranes"])
def test_text_that_fits_is_whole(query):
    texts = [MANUAL, CHAT, MANUAL]
    for budget in {"ratio": 1}, {"words": 999}, {"sentences": 99}, {"characters": 9999}:
        assert [excerpt.text for excerpt in compress(texts, query, **budget).excerpts] == texts


def test_no_match_gives_no_excerpts():
    context = compress([FILLER, CHAT], "volcano", words=999)
    assert (context.text, context.excerpts, context.matched) == ("", (), False)


def test_with_no_query_it_keeps_what_matters(examples):
    context = compress(read(examples / "flood.txt"), words=60)
    assert context.matched is None and "burst its banks" in context.text


def test_a_cut_is_marked():
    (excerpt,) = compress([FILLER, CHAT], "harbour", words=4).excerpts
    assert (excerpt.text, excerpt.partial) == ("The harbour board met…", True)


def test_a_query_may_ask_who_said_it():
    assert compress(CHAT, "Omid", words=9).matched


PARTS = st.sampled_from(
    [FILLER, TABLE, CODE, CHAT, "# Tank", "کشتی‌ها دیر رسیدند.", "- a\n- b", "…"]
)
TEXTS = st.builds(str.join, st.sampled_from([" ", "\n", "\r\n\r\n"]), st.lists(PARTS, max_size=4))
BUDGETS = st.tuples(st.sampled_from(["words", "characters", "tokens"]), st.integers(6, 150))


@settings(max_examples=300)
@given(st.lists(TEXTS, max_size=3), BUDGETS, st.sampled_from([None, "tank", "valve model", "کشتی"]))
def test_the_budget_holds_and_the_spans_are_exact(texts, budget, query):
    unit, size = budget
    counter = {"tokenizer": str.encode} if unit == "tokens" else {}
    context = compress(texts, query, **{unit: size}, **counter)
    pieces = {"words": str.split, "characters": list, "tokens": str.encode}[unit]
    assert len(pieces(context.text)) <= size
    if context.matched is not False and any(map(str.isalnum, "".join(texts))):
        assert context.excerpts
    for excerpt in context.excerpts:
        edges = [edge for span in excerpt.spans for edge in span]
        assert edges == sorted(set(edges))
        kept = "".join(texts[excerpt.index][start:end] for start, end in excerpt.spans)
        letters = iter(excerpt.text)
        assert all(letter in letters for letter in kept)
        assert excerpt.text in context.text


def test_the_command():
    def run(*options):
        return CliRunner().invoke(cli, ["compress", "-", *options], input=f"{CHAT}\x1b[2J")

    asked = "--query", "model", "--words", "7"
    assert run(*asked).stdout == "Omid: Which model is it?\nMina: KX-440\n"
    assert json.loads(run(*asked, "--format", "json").stdout)["excerpts"][0]["spans"] == [[68, 99]]
    assert "\x1b" not in run("--words", "99").stdout
    nothing = run("--query", "volcano")
    assert (nothing.exit_code, nothing.stdout) == (0, "")
    assert "nothing matches 'volcano'" in nothing.stderr
