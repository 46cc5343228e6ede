import bz2
import gzip
import json
import lzma
import os
import sys

import pytest

import gozideh

ENGLISH = "The café shut early. Its owner said the river’s rise was to blame. Rain fell all day."
PERSIAN = "باران تمام روز باريد. رودخانه بالا آمد و بازار را بست. مدرسه‌ها فردا باز است."


def jsonl(*records):
    lines = (r if isinstance(r, str) else json.dumps(r, ensure_ascii=False) for r in records)
    return "".join(f"{line}\n" for line in lines)


@pytest.fixture
def batch(run, tmp_path):
    def batch(data, *options):
        source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
        source.write_bytes(data.encode() if isinstance(data, str) else data)
        result = run("batch", source, "-o", output, *options)
        lines = output.read_bytes().splitlines() if output.exists() else []
        return result, list(map(json.loads, lines))

    return batch


def test_each_line_gets_the_summary_that_python_gives(batch):
    result, rows = batch(jsonl({"id": "e", "text": ENGLISH}, {"text": PERSIAN}), "--words", 9)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert [(row["id"], row.get("line")) for row in rows] == [("e", None), (None, 2)]
    for row, text in zip(rows, (ENGLISH, PERSIAN), strict=True):
        assert row["summary"] == gozideh.summarize(text, words=9).text
        assert all(text[s["start"] : s["end"]] == s["text"] for s in row["sentences"])


def test_a_tasks_own_budget_and_query_win(batch):
    task = {"id": 1, "documents": [{"text": ENGLISH}]}
    data = jsonl(task | {"words": 4, "query": "rain"}, task)
    _, rows = batch(data, "--sentences", 1, "--query", "owner")
    assert rows[0]["summary"] == gozideh.summarize(ENGLISH, words=4, query="rain").text
    assert rows[1]["summary"] == gozideh.summarize(ENGLISH, sentences=1, query="owner").text


def test_a_text_with_no_word_has_an_empty_summary(batch):
    result, rows = batch(jsonl({"id": 1, "text": "..."}))
    assert (result.returncode, rows) == (0, [{"id": 1, "summary": "", "sentences": []}])


def test_a_bad_line_becomes_an_error_record_and_the_rest_go_on(batch):
    good = {"id": "ok", "text": ENGLISH}
    bad = {
        '{"id": "cut", "te': (None, "not valid JSON"),
        "[1]": (None, "expected an object"),
        '{"id": "a"}': ("a", '"text" field'),
        '{"id": "b", "text": " "}': ("b", "empty"),
        '{"id": "c", "text": 5}': ("c", "must be a string"),
        '{"id": "d", "words": 0, "documents": ["Hi."]}': ("d", '"words"'),
        '{"id": "e", "language": "xx", "documents": ["Hi."]}': ("e", "unknown language"),
        "[" * 100_000: (None, "nested"),
    }
    result, rows = batch(jsonl(good, "", *bad).encode() + b"\0\1\xff\0\n" + jsonl(good).encode())
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "9 of 11 lines failed; the first is line 3" in result.stderr
    assert rows[0] == rows[-1]
    assert [row["line"] for row in rows[1:-1]] == list(range(3, 12))
    for row, (name, cause) in zip(rows[1:-2], bad.values(), strict=True):
        assert row["id"] == name
        assert row["error"].startswith(f"line {row['line']}: ")
        assert cause in row["error"]


SAVED = {
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr, with none last": lambda text: text.strip().replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.encode("cp1252" if "café" in text else "cp1256"),
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
}


@pytest.mark.parametrize(
    ("saved", "text"), [*((name, PERSIAN) for name in SAVED), ("windows", ENGLISH)], ids=range(9)
)
def test_files_as_people_save_them_read_alike(batch, saved, text):
    result, rows = batch(SAVED[saved](jsonl({"text": text}, {"text": text})), "--ratio", 1)
    assert result.returncode == 0, result.stderr
    assert [row["summary"] for row in rows] == [text, text]


def test_an_encoding_that_shows_late_in_the_file_is_found(batch):
    data = jsonl(*[{"text": "Plain words."}] * 600, {"text": PERSIAN}).encode("cp1256")
    assert batch(data, "--ratio", 1)[1][-1]["summary"] == PERSIAN


def test_an_archive_that_is_cut_short_keeps_what_it_has(batch):
    data = gzip.compress(jsonl(*({"id": n, "text": f"Day {n}."} for n in range(300))).encode())
    result, rows = batch(data[: len(data) // 2])
    assert result.returncode == 1
    assert [row["id"] for row in rows[:100]] == list(range(100))
    assert "cut short" in rows[-1]["error"]


@pytest.mark.parametrize(
    ("data", "options", "status", "cause"),
    [
        (b"", [], 1, "empty"),
        (b"id,text\n1,Hello.\n", [], 1, "not JSON Lines"),
        (b'[\n {\n  "text": "Hi."\n }\n]', [], 1, "not JSON Lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", [], 1, "not JSON Lines"),
        (b'{"text": "Hi."}', ["--words", 0], 2, "words"),
        (b'{"text": "Hi."}', ["--method", "magic"], 2, "magic"),
        (b'{"text": "Hi."}', ["--encoding", "magic"], 2, "magic"),
        (b'{"text": "Hi."}', ["--scheduler", "magic://127.0.0.1:1"], 2, "tcp://HOST"),
        (b'{"text": "Hi."}', ["--scheduler", ""], 2, "tcp://HOST"),
    ],
)
def test_what_is_wrong_throughout_gets_one_line_and_no_output(
    batch, tmp_path, data, options, status, cause
):
    result, _ = batch(data, *options)
    assert (result.returncode, result.stderr.count("\n")) == (status, 1)
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]


def test_pipes_and_compressed_output(run, tmp_path):
    data = jsonl(*({"id": n, "text": ENGLISH} for n in range(600))).encode()
    piped = run("batch", "-", "--method", "lead", input=gzip.compress(data))
    run("batch", "-", "--method", "lead", "-o", tmp_path / "out.gz", input=data)
    assert piped.stdout.count("\n") == 600
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()).decode() == piped.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress(spawn, tmp_path):
    (tmp_path / "in").write_text(jsonl({"text": "Hi."}))
    ours, theirs = os.openpty()
    arguments = ["-m", "gozideh", "batch", tmp_path / "in", "-o", tmp_path / "out"]
    assert spawn(*arguments, stderr=theirs).wait(60) == 0
    shown = os.read(ours, 100_000).decode()
    os.close(ours), os.close(theirs)
    assert "1 lines, 0 failed" in shown
    assert "100%" in shown


def test_a_text_whose_markup_moves_the_offsets_comes_with_its_result(batch):
    marked = "<p>Tom &amp; Ann shut the café.</p><p>Rain fell all day.</p>"
    _, (plain, read) = batch(jsonl({"text": ENGLISH}, {"text": marked}), "--sentences", 2)
    assert "texts" not in plain
    spans = [read["texts"]["0"][s["start"] : s["end"]] for s in read["sentences"]]
    assert spans == ["Tom & Ann shut the café.", "Rain fell all day."]
