"""mysum, proximity and similarity against people's summaries and judgements."""

import runpy
import statistics
from pathlib import Path

import pytest

from gozideh.analysis import Analysis
from gozideh.core.budget import Length
from gozideh.evaluation.corpus import read_tasks
from gozideh.evaluation.scorer import task_rouge
from gozideh.methods import Lexrank, Lsa, Mysum, Proximity, Random, Tfisf
from gozideh.methods.summarizer import Summarizer

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"


@pytest.mark.parametrize(
    ("corpus", "method"), [("duc2002-single", Mysum()), ("pasokh-multi", Proximity())]
)
def test_each_beats_chance_on_its_papers_kind_of_task(shared, corpus, method):
    tasks = read_tasks(shared / f"corpora/{corpus}.jsonl")
    analyses = [Analysis(task.documents) for task in tasks]

    def rouge_2(method):
        return statistics.fmean(
            task_rouge(
                task, Summarizer(Length(words=task.words), method).of_analysis(analysis).text
            )[1]
            for task, analysis in zip(tasks, analyses, strict=True)
        )

    chance = statistics.fmean(rouge_2(Random(seed)) for seed in range(20))
    ours, tfisf, lsa, lexrank = map(rouge_2, (method, Tfisf(), Lsa(), Lexrank()))
    print(f"{corpus}: {ours:.2f}, random {chance:.2f}, tfisf {tfisf:.2f}")
    assert ours > tfisf
    assert min(ours, lsa, lexrank) >= chance + 1


def test_similarity_agrees_with_people_and_seldom_groups_a_contradiction(shared, monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    benchmark = runpy.run_path(str(BENCHMARKS / "similarity.py"))
    assert statistics.correlation(*map(list, benchmark["persick"](shared, None))) >= 0.65
    grouped = benchmark["farstail"](shared, None)
    assert statistics.fmean(grouped["c"]) <= 0.02
    assert statistics.fmean(grouped["e"]) >= 0.08
