"""The papers' experiments on the shared corpora. It prints the tables of docs/papers.md, in order.

usage: papers.py [SHARED]
"""

import shutil
import statistics
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from clusters import cross_validated, unseen
from scipy.stats import kendalltau
from workloads import shared_folder

from gozideh.analysis.costs import budget_for
from gozideh.core.budget import Length
from gozideh.evaluation.bootstrap import estimates
from gozideh.evaluation.corpus import read_tasks
from gozideh.evaluation.evaluator import EvaluationOptions, TaskEvaluator
from gozideh.methods import Clusters, Correlation, Coverage, Random, resolve
from gozideh.methods.coverage.order import reading_order
from gozideh.methods.models import model_text
from gozideh.training import coverage

DRAWS = [Random(seed) for seed in range(20)]
PASOKH = ("pasokh-single", "pasokh-multi")
RULES = ("score", "counts")
ORDERINGS = {"probability": "36.0 / 9.0", "correlation": "", "importance": "35.1 / 8.6"}

HYPER, BOTH = ("hypernym",), ("hypernym", "hyponym")
RELATED, PARTS = ("related",), ("related", "meronym", "holonym")
SHORT = dict(zip(BOTH + PARTS, ("hyper", "hypo", "rel", "mero", "holo"), strict=True))
# The relations of similarity and of relatedness, where none switches that kind of cluster off, and
# the paper's F for one document and for many, each by the two rules. The last is from Tables 7-10.
ROWS = [
    ((), (), (56.4, 56.4), (38.4, 38.4)),
    (HYPER, (), (72.2, 73.6), (50.4, 52.9)),
    ((), RELATED, (70.8, 71.9), (50.5, 52.2)),
    (HYPER, RELATED, (73.3, 74.5), (50.6, 53.2)),
    (BOTH, (), (72.4, 73.7), (50.5, 53.0)),
    (BOTH, RELATED, (73.8, 74.7), (50.8, 53.3)),
    ((), PARTS, (71.3, 72.4), (50.7, 52.4)),
    (HYPER, PARTS, (73.7, 74.9), (50.9, 53.5)),
    (BOTH, PARTS, (73.9, 75.0), (51.0, 53.5)),
    (BOTH + PARTS, (), (59.4, 58.1), (42.1, 44.0)),
]
SENTENCE = ("sentence-precision", "sentence-recall", "sentence-f")


@cache
def tasks_of(corpus):
    return read_tasks(shared_folder() / "corpora" / f"{corpus}.jsonl")


@cache
def evaluators_of(corpus):
    return [TaskEvaluator(task, EvaluationOptions()) for task in tasks_of(corpus)]


@cache
def held_out_models(corpus):
    """For each task, a `clusters` model that was fitted on the other folds. A task is a topic."""
    models = {}
    for fold, (held, model) in enumerate(cross_validated(tasks_of(corpus))):
        kept = shutil.copy(model, Path(SCRATCH, f"{corpus}-{fold}.json"))
        models |= {task.id: kept for task in held}
    return models


def figures(evaluators, system, corpus=None, **settings):
    """A system's figures on each task."""
    if system == "people":
        return [evaluator.score_people() for evaluator in evaluators]
    if system == "clusters":
        models = held_out_models(corpus)
        return [t.score_methods(Clusters(model=models[t.task.id], **settings)) for t in evaluators]
    methods = DRAWS if system == "random" else [resolve(system)]
    return [evaluator.score_methods(*methods) for evaluator in evaluators]


def means(rows, *measures):
    columns = ([row[name] for row in rows if name in row] for name in measures)
    return " / ".join(f"{statistics.fmean(column):.1f}" for column in columns)


def gain(rows, others, measure):
    gaps = [[row[measure] - other[measure]] for row, other in zip(rows, others, strict=True)]
    return estimates(np.array(gaps))[0]


def interval(estimate, digits=1):
    mean, low, high = (f"{value:+.{digits}f}" for value in estimate[:3])
    return f"{mean} [{low}, {high}]"


def claim(text, paper, rows, others, measure):
    found = gain(rows, others, measure)
    verdict = "holds" if found.low > 0 else "reversed" if found.high < 0 else "not shown"
    return text, paper, interval(found), verdict


def table(title, header, rows):
    print(f"### {title}\n")
    print(f"| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def claims(title, measure, rows):
    table(title, ["claim", "paper's gain", f"our gain in {measure}", "verdict"], rows)


def against_chance():
    rows = []
    for method, corpus in [
        *(("clusters", corpus) for corpus in PASOKH),
        ("centering", "pasokh-single"),
        ("correlation", "duc2002-multi"),
        ("mysum", "duc2002-single"),
        ("proximity", "pasokh-multi"),
    ]:
        found = [at_own_budget(corpus, system) for system in (method, "random", "lead")]
        scores = (means(each, "rouge-1", "rouge-2") for each in found)
        rows.append([f"`{method}`", corpus, *scores, interval(gain(*found[:2], "rouge-2"))])
    header = ["method", "corpus", "ROUGE-1 / -2", "chance", "lead", "ROUGE-2 over chance"]
    table("Each method on its paper's kind of task", header, rows)


@cache
def at_own_budget(corpus, system):
    return figures(evaluators_of(corpus), system, corpus)


def relations(corpus):
    """Tables 3 to 10 of the `clusters` paper, at as many sentences as people chose."""
    counts = [statistics.median_high(map(len, t.extracts.people)) for t in evaluators_of(corpus)]
    evaluators = [
        TaskEvaluator(task, EvaluationOptions(Length(sentences=max(count, 1))))
        for task, count in zip(tasks_of(corpus), counts, strict=True)
    ]

    def cells(rows):
        return [means(rows, *SENTENCE), means(rows, "rouge-l-f", "rouge-1-recall")]

    found, paper, lines = {}, {}, []
    for number, (similar, related, *printed) in enumerate(ROWS, 1):
        settings = {
            "similarity": bool(similar),
            "relatedness": bool(related),
            "coherency": bool(similar or related),
            "similarity_relations": ("synonym", *similar),
            "relatedness_relations": ("synonym", *related),
        }
        line = [number, *(" ".join(map(SHORT.get, each)) or "off" for each in (similar, related))]
        for rule, f in zip(RULES, printed[PASOKH.index(corpus)], strict=True):
            found[number, rule] = figures(
                evaluators, "clusters", corpus, length_rule=rule, **settings
            )
            paper[number, rule] = f
            line += [*cells(found[number, rule]), f]
        lines.append(line)
    bounds = {system: figures(evaluators, system) for system in ("random", "lead", "people")}
    for system, rows in bounds.items():
        lines.append([label(system), "", "", *cells(rows), "", *cells(rows), ""])
    header = ["row", "similarity", "relatedness"]
    header += [f"{a}: {b}" for a in RULES for b in ("P / R / F", "ROUGE-L / -1", "paper's F")]
    table(f"Relations and length rules on {corpus}", header, lines)

    best = 9, "counts"
    # Tables 7 to 10 are on other data, and have their own figure for row 9.
    second = {"pasokh-single": 72.8, "pasokh-multi": 51.7}[corpus]
    lines = [
        claim(text, f"{own - paper[other]:+.1f}", found[best], found[other], "sentence-f")
        for text, own, other in [
            ("clusters beat features alone (row 9 over 1)", paper[best], (1, "counts")),
            ("five relations beat two (9 over 4)", paper[best], (4, "counts")),
            ("relatedness adds to similarity (9 over 10)", second, (10, "counts")),
            ("the counts rule beats the score rule (9)", paper[best], (9, "score")),
        ]
    ]
    lines.append(claim("row 9 beats chance", "", found[best], bounds["random"], "sentence-f"))
    claims(f"The claims on {corpus}", "sentence F", lines)


def rates():
    def mean_f(corpus, rate, methods_for):
        scores = []
        for evaluator in evaluators_of(corpus):
            length = Length(sentences=max(round(rate * len(evaluator.analysis)), 1))
            for method in methods_for(held_out_models(corpus)[evaluator.task.id]):
                choice = method(evaluator.analysis, budget_for(length, evaluator.analysis))
                scores.append(evaluator.extracts.score(choice.sentences).f)
        return f"{100 * statistics.fmean(scores):.1f}"

    systems = (lambda model: [Clusters(model=model)], lambda _: DRAWS)
    rows = [
        [f"{rate:.0%}", *(mean_f(corpus, rate, each) for corpus in PASOKH for each in systems)]
        for rate in (0.2, 0.4, 0.6)
    ]
    header = ["rate", *(title for corpus in PASOKH for title in (corpus, "chance"))]
    table("Sentence F at the paper's compression rates", header, rows)


def centering():
    """The paper scores F against abstracts, so a summary here is as long as the abstracts are."""
    evaluators = []
    for task in tasks_of("pasokh-single"):
        words = int(statistics.median(len(text.split()) for text in task.references))
        evaluators.append(
            TaskEvaluator(replace(task, extracts=(), words=words), EvaluationOptions())
        )
    found = {
        name: figures(evaluators, name) for name in ("centering", "lsa", "random", "lead", "people")
    }
    measures = ("rouge-1-f", "rouge-2-f", "rouge-su4-f")
    rows = [[label(name), *(means(each, m) for m in measures)] for name, each in found.items()]
    table("F against Pasokh's abstracts", ["system", "ROUGE-1", "ROUGE-2", "ROUGE-SU4"], rows)
    rows = [
        claim(f"`centering` beats {label(name)}", "", found["centering"], found[name], "rouge-2-f")
        for name in ("lsa", "random")
    ]
    claims("The claims for centering", "ROUGE-2", rows)


def correlation():
    evaluators = evaluators_of("duc2002-multi")
    found, taus, rows = {}, {}, []
    for name, paper in ORDERINGS.items():
        method = Correlation(ordering=name)
        found[name] = figures(evaluators, method)
        taus[name] = agreement(
            evaluators, lambda evaluator, method=method: by_cluster(evaluator, method)
        )
        scores = means(found[name], "rouge-1", "rouge-2")
        rows.append([f"`ordering={name}`", scores, paper, mean_tau(taus[name])])
    for name, order in ORDERS.items():
        rows.append([name, "", "", mean_tau(agreement(evaluators, order))])
    chance = means(at_own_budget("duc2002-multi", "random"), "rouge-1", "rouge-2")
    rows.append(["chance", chance, "", "0"])
    table("Orders on duc2002-multi", ["order", "ROUGE-1 / -2", "paper's", "Kendall's τ"], rows)
    new, old = "probability", "importance"
    rows = [
        claim(f"{new} beats {old} in ROUGE-1", "+0.9", found[new], found[old], "rouge-1"),
        claim(f"{new} beats {old} in ROUGE-2", "+0.4", found[new], found[old], "rouge-2"),
        claim(f"{new} is nearer to people's order (100 τ)", "", taus[new], taus[old], "tau"),
    ]
    claims("The claims for correlation", "points", rows)


def by_cluster(evaluator, method):
    reasons = method(evaluator.analysis, budget_for(evaluator.length, evaluator.analysis)).reasons
    return lambda sentences: [reasons(sentence)["cluster"] for sentence in sentences]


def by_default(evaluator):
    scores = unbiased_default()(
        evaluator.analysis, budget_for(evaluator.length, evaluator.analysis)
    ).scores
    return lambda sentences: list(
        map(reading_order(sentences, scores, evaluator.analysis).index, sentences)
    )


@cache
def unbiased_default():
    """The shipped model has seen duc2002-multi."""
    tasks = unseen(tasks_of("duc2001-multi"), tasks_of("duc2002-multi"))
    path = Path(SCRATCH, "coverage.json")
    path.write_text(model_text("coverage", coverage.fit(tasks)), encoding="utf-8")
    return Coverage(model=path)


ORDERS = {"the default method's": by_default, "the input's": lambda evaluator: list}


def agreement(evaluators, order):
    """For each task, 100 times τ between people's orders and ours of the very same sentences."""
    rows = []
    for evaluator in evaluators:
        places = order(evaluator)
        extracts = [held for held in evaluator.extracts.people if len(held) > 1]
        taus = [kendalltau(range(len(held)), places(held)).statistic for held in extracts]
        rows.append({"tau": 100 * statistics.fmean(np.nan_to_num(taus))})
    return rows


def mean_tau(rows):
    return interval(estimates(np.array([[row["tau"] / 100] for row in rows]))[0], digits=2)


def mysum():
    printed = {"mysum": 60, "tfisf": 30, "random": "", "lead": "", "people": 70}
    found = {name: at_own_budget("duc2002-single", name) for name in printed}
    rows = [
        [label(name), means(each, "match-rate"), printed[name], means(each, "rouge-1", "rouge-2")]
        for name, each in found.items()
    ]
    header = ["system", "match rate", "paper's", "ROUGE-1 / -2"]
    table("Match rates on duc2002-single", header, rows)
    rows = [
        claim(f"`mysum` beats {label(name)}", paper, found["mysum"], found[name], "match-rate")
        for name, paper in (("tfisf", "+30"), ("random", ""))
    ]
    claims("The claims for mysum", "match rate", rows)


def label(system):
    return {"random": "chance", "lead": "lead", "people": "people"}.get(system, f"`{system}`")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as SCRATCH:
        against_chance()
        for name in PASOKH:
            relations(name)
        rates()
        centering()
        correlation()
        mysum()
