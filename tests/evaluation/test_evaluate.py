import csv
import io
import itertools
import json

import numpy as np
import pytest

from gozideh import Document, summarize
from gozideh.evaluation.bootstrap import estimates
from gozideh.evaluation.corpus import read_parts, read_tasks
from gozideh.evaluation.evaluator import EvaluationOptions, TaskEvaluator
from gozideh.evaluation.oracle import Oracle
from gozideh.evaluation.scorer import TaskScorer, task_rouge
from gozideh.readers.tasks import Task

SENTENCES = [
    "Clouds gathered over the hills.",
    "Farmers moved their sheep uphill.",
    "The river flooded Eastbridge overnight.",
    "Crews rescued nine hundred residents.",
]
TASK = {
    "words": 10,
    "documents": [{"text": " ".join(SENTENCES)}],
    "references": ["The river flooded Eastbridge. Crews rescued residents.", "A river flooded."],
    "extracts": ["\n".join(SENTENCES[2:]), "\n".join(SENTENCES[1:3])],
}


def write(path, records, encoding="utf-8"):
    lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    path.write_text("".join(lines), encoding=encoding)
    return path


@pytest.fixture
def corpus(tmp_path):
    return write(tmp_path / "tasks.jsonl", [TASK | {"id": n} for n in range(8)])


@pytest.fixture
def report(run, corpus):
    def report(*options):
        result = run("evaluate", corpus, "--format", "json", *options)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)["reports"][0]

    return report


def means(report, system):
    return {name: figures["mean"] for name, figures in report["systems"][system].items()}


def test_figures_are_those_worked_by_hand(report):
    found = report("--method", "lead")
    assert list(found["systems"]) == ["lead", "random", "oracle", "people"]
    assert found["rouge"] == "recall against people's abstracts"
    lead, oracle, people = (means(found, name) for name in ("lead", "oracle", "people"))
    # Lead takes the first two sentences: "the" is 1 of the references' 10 words.
    assert (lead["rouge-1"], lead["rouge-1-precision"], lead["rouge-2"]) == (10, 5, 0)
    assert (lead["sentence-precision"], lead["sentence-recall"]) == (25, 25)
    assert lead["match-rate"] == pytest.approx(100 * (1 / 4 + 0) / 2 / 2)
    assert (oracle["rouge-1"], oracle["sentence-f"]) == (90, 75)
    assert people["sentence-f"] == 50
    assert people["rouge-1"] == pytest.approx(100 * (2 / 3 + 2 / 7) / 2, abs=1e-3)
    gain = found["systems"]["oracle"]["rouge-1"]
    assert (gain["difference"], gain["difference_low"], gain["p"] < 0.01) == (80, 80, True)


@pytest.mark.parametrize(
    ("budget", "recall"), [(["--rate", 0.75], 75), (["--sentences", 1], 0), (["--words", 20], 100)]
)
def test_another_systems_summaries_are_cut_to_the_same_budget(report, tmp_path, budget, recall):
    rows = [{"id": str(n), "summary": " ".join(SENTENCES)} for n in range(8)]
    theirs = write(tmp_path / "theirs.jsonl", rows, "utf-16")
    found = report("--summaries", theirs, *budget)
    assert means(found, str(theirs)) == means(found, "lead")
    assert means(found, "lead")["sentence-recall"] == recall


def test_missing_summaries_score_zero_and_are_counted(report, tmp_path):
    rows = [{"id": 0, "summary": SENTENCES[2:]}, {"id": 1, "error": "line 2: no words"}]
    theirs = write(tmp_path / "theirs.jsonl", rows)
    found = report("--summaries", theirs, "--baseline", "random")
    assert means(found, str(theirs))["rouge-1"] == 90 / 8
    assert "no summary for 7" in found["notes"][0]
    assert "difference" not in found["systems"]["random"]["rouge-1"]


@pytest.mark.parametrize("budget", [[], ["--rate", 0.5], ["--ratio", 0.5]])
def test_a_task_with_no_word_scores_zero(report, corpus, budget):
    write(corpus, [TASK | {"documents": [{"text": "..."}]}])
    assert set(means(report(*budget), "oracle").values()) == {0}


def test_the_signature_follows_whatever_changes_the_figures(report, corpus):
    first = report("--method", "lead")
    assert report("--method", "lead") == first
    others = [["--method", "random seed=3"], ["--seeds", 2], ["--full-tokens"], ["--rate", 0.5]]
    signatures = [report("--method", "lead", *options)["signature"] for options in others]
    write(corpus, [TASK | {"references": ["Rain."]}])
    signatures += [first["signature"], report("--method", "lead")["signature"]]
    assert len(set(signatures)) == 6


def test_settings_go_to_the_methods_that_take_them(report):
    found = report("--method", "lead", "--method", "random", "--set", "seed=4")
    assert list(found["systems"])[:3] == ["lead", "random seed=4", "random"]


def test_a_shipped_model_owns_up_to_its_training_data(report, corpus):
    assert report("--method", "clusters")["notes"] == []
    write(corpus, [TASK | {"documents": [{"id": "AP880101-0001", "text": SENTENCES[0]}]}])
    (note,) = report("--method", "clusters", "--method", "lead")["notes"]
    assert "clusters was trained on" in note


def test_names_stay_text_in_a_spreadsheet_a_terminal_and_a_chart(run, corpus):
    pytest.importorskip("matplotlib")
    name = "=1+1;=$\\frac$\x1b.jsonl"
    corpus.rename(corpus.with_name(name))
    table = run("evaluate", name, "--chart", "chart.svg", cwd=corpus.parent)
    assert table.returncode == 0, table.stderr
    assert "\x1b" not in table.stdout
    assert "ROUGE-L is summary-level" in " ".join(table.stdout.split())
    assert "oracle" in corpus.with_name("chart.svg").read_text()
    sheet = run("evaluate", name, "--format", "csv", cwd=corpus.parent).stdout
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert all(row["corpus"].startswith("'=1+1") for row in rows)
    assert ";=" not in sheet
    assert {"rouge-l", "rouge-l-sentence", "rouge-su4-f"} < {row["measure"] for row in rows}


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["missing.jsonl"], 1, "no such file"),
        (["."], 1, "Pasokh"),
        (["bare.jsonl"], 1, 'line 1: the task has no "references"'),
        (["--summaries", "bare.jsonl"], 1, '"summary"'),
        (["--summaries", "other.jsonl"], 1, "none of its ids"),
        (["--rate", 0.2, "--words", 5], 2, "one budget"),
        (["--rate", 20], 2, "at most 1"),
        (["--method", "lead", "--set", "depth=1"], 2, "no parameter 'depth'"),
        (["--baseline", "best"], 2, "baseline"),
        (["--chart", "tasks.jsonl"], 2, ".png"),
    ],
)
def test_bad_input_gets_one_line(run, corpus, options, status, cause):
    write(corpus.with_name("bare.jsonl"), [{"text": "Hello."}])
    write(corpus.with_name("other.jsonl"), [{"id": "x", "summary": "Hello."}])
    result = run("evaluate", corpus, *options, cwd=corpus.parent)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (status, "", 1)
    assert cause in result.stderr


def test_an_article_with_a_summary_is_a_task(tmp_path):
    path = write(tmp_path / "a.jsonl", [{"text": "Снег закрыл перевал.", "summary": "Снег идёт."}])
    (task,) = read_tasks(path)
    assert (task.id, task.words, task_rouge(task, "снег тает")) == (1, 2, (50, 0))


def test_pasokh_is_read_as_it_is_distributed(tmp_path):
    text, name = "باران بارید. رود بالا آمد.", "ABC.SO.13900102.001"
    files = {
        f"Single/Source/DUC/{name}.txt": text,
        f"Single/Source/Title/{name}.txt": "سیل \r\n",
        f"Single/Summ/Extractive/{name}.E.S.a.f.c.txt": "رود بالا آمد.",
        f"Single/Summ/Extractive/{name}.E.S.b.f.c.txt": "",
        f"Single/Summ/Abstractive/{name}.A.S.a.f.c.txt": "سیل آمد.",
        f"Multi/Track1/Source/D1/{name}.xml": f"<DOC><DOCNO>001</DOCNO><TEXT>{text}</TEXT></DOC>",
        "Multi/Track1/Summ/a.f.c 2012-1-1/Multi/Extractive/D1.E.M.a.f.c.xml": "باران بارید.",
    }
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(content, encoding="utf-8-sig")
    (single,), (multi,) = read_parts(tmp_path).values()
    assert (single.id, single.words, single.references) == (name, 3, ("سیل آمد.",))
    assert (single.documents[0].title, single.documents[0].date) == ("سیل", "1390/01/02")
    assert (multi.id, multi.extracts, multi.documents[0].text) == ("D1", ("باران بارید.",), text)
    assert read_tasks(tmp_path / "Single") == [single]


def test_the_oracle_finds_the_best_pair(corpus):
    task = read_tasks(corpus)[0]
    best = max(sum(task_rouge(task, " ".join(p))) for p in itertools.combinations(SENTENCES, 2))
    figures = TaskEvaluator(task, EvaluationOptions()).score_oracle()
    assert figures["rouge-1"] + figures["rouge-2"] == pytest.approx(best)


def test_the_oracle_keeps_to_its_budget_and_counts_a_match_once():
    text = "Rain rain rain rain rain. Snow fell. Hail came. Roads shut."
    task = Task(1, (Document(text),), words=5, references=("Rain snow fell hail came.",))
    oracle = Oracle(TaskScorer(task))
    explained = summarize(text, sentences=4, method=oracle, explain=True).sentences
    assert [dict(sentence.reasons)["matches"] for sentence in explained] == [1, 3, 3, 0]
    assert summarize(text, words=4, method=oracle).text == "Snow fell. Hail came."


@pytest.mark.parametrize(
    ("reference", "summary", "recall"),
    [("Rivers flooded.", "River flooding.", 100), ("Реки вышли.", "Реки стоят.", 50)],
)
def test_english_is_stemmed_and_other_scripts_still_count(reference, summary, recall):
    task = Task(1, (Document(summary),), words=9, references=(reference,))
    assert task_rouge(task, summary)[0] == recall


def test_a_p_value_is_no_smaller_than_the_resamples_or_the_tasks_allow():
    (many,), (few,) = estimates(np.ones((400, 1))), estimates(np.ones((3, 1)))
    assert (many.p, few.p) == (2 / 2001, 1 / 4)


def test_bootstrap_intervals_match_the_normal_ones():
    values = np.random.default_rng(1).normal(0, 1, 400)
    values = (values - values.mean()) / values.std()
    some = np.where(np.arange(400) < 100, values, np.nan)
    level, shifted, part, none = estimates(np.c_[values, values + 0.2, some, some * np.nan])
    assert (level.low, level.high) == pytest.approx((-1.96 / 20, 1.96 / 20), abs=0.01)
    assert (level.p > 0.9, shifted.p < 0.01) == (True, True)
    assert (part.tasks, part.mean, none) == (100, pytest.approx(values[:100].mean()), None)
