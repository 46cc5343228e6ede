import json
import subprocess
import sys

import pytest

import gozideh
from gozideh.cli import COMMANDS


def test_json_matches_the_library(run, examples):
    path = examples / "metro.txt"
    result = json.loads(run("summarize", path, "--words", 60, "--format", "json").stdout)
    assert result["summary"] == gozideh.summarize(gozideh.read(path), words=60).text
    for sentence in result["sentences"]:
        assert list(sentence) == ["document", "start", "end", "text", "score", "partial", "index"]
        assert sentence["document"] == str(path)
        assert path.read_text("utf-8")[sentence["start"] : sentence["end"]] == sentence["text"]


def test_standard_input_reads_like_a_file(run, examples):
    path = examples / "flood.txt"
    piped = run("summarize", "-", "--sentences", 3, input=path.read_bytes())
    assert piped.stdout == run("summarize", path, "--sentences", 3).stdout
    assert len(piped.stdout.splitlines()) == 3


def test_explain_and_set(run, examples):
    arguments = "summarize", examples / "flood.txt", "--explain"
    assert "covers: " in run(*arguments).stdout
    assert "seed: 7" in run(*arguments, "--method", "random", "--set", "seed=7").stdout


def test_help_and_version(run):
    assert run("--version").stdout == f"gozideh {gozideh.__version__}\n"
    listing = run("--help").stdout
    assert all(f"\n  {name} " in listing for name in COMMANDS)


@pytest.mark.parametrize(
    ("content", "arguments", "status", "cause"),
    [
        (None, [], 1, "no such file"),
        (b"", [], 1, "empty"),
        (bytes(range(256)) * 4, [], 1, "binary"),
        (b"... !!!", [], 1, "no words"),
        (b"Rain.", ["--words", "0"], 2, "words must be"),
        (b"Rain.", ["--words", "many"], 2, "--words"),
        (b"Rain.", ["--words", "5", "--sentences", "1"], 2, "one budget"),
        (b"Rain.", ["--method", "magic"], 2, "choose from coverage"),
        (b"Rain.", ["--set", "speed=9"], 2, "model, unigrams"),
        (b"Rain.", ["--set", "unigrams=lots"], 2, "must be a number"),
        (b"Rain.", ["--model", "missing.json"], 1, "missing.json: no such file"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, content, arguments, status, cause):
    path = tmp_path / "input.txt"
    if content is not None:
        path.write_bytes(content)
    result = run("summarize", path, *arguments)
    assert (result.returncode, result.stdout) == (status, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_a_closed_pipe_is_quiet(examples):
    command = [sys.executable, "-m", "gozideh", "summarize", examples / "flood.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_default_loads_nothing_heavy(examples):
    command = [sys.executable, "-X", "importtime", "-m", "gozideh", "summarize"]
    result = subprocess.run([*command, examples / "metro.txt"], capture_output=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"scipy", "rich", "pycrfsuite", "lxml", "fastapi", "gozideh.lexicon"}
