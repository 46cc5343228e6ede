"""One task at one budget, and every measure of a summary of it, from 0 to 100."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gozideh.analysis import Analysis
from gozideh.analysis.costs import budget_for
from gozideh.core.budget import Length
from gozideh.core.document import as_documents
from gozideh.core.errors import UsageError
from gozideh.evaluation.extracts import Extracts
from gozideh.evaluation.oracle import Oracle
from gozideh.evaluation.rouge import MEASURES, Score, TokenizedText, lines_of, score, sentences_of
from gozideh.evaluation.scorer import TaskScorer
from gozideh.evaluation.tokens import full_tokens
from gozideh.methods.base import Method
from gozideh.methods.summarizer import Summarizer
from gozideh.readers.tasks import Task

Metrics = dict[str, float]
"""Scores by the name of their measure."""


@dataclass(frozen=True, slots=True)
class EvaluationOptions:
    """What is the same for every system. With no budget here, each task has its own."""

    length: Length = Length()  # noqa: RUF009 - it is frozen
    rate: float | None = None
    """A budget as a share of the input's sentences: the compression rate of the papers."""
    full_tokens: bool = False
    """Match words as `gozideh.rouge(..., stem=True)` does, in place of the convention's way."""

    def __post_init__(self) -> None:
        if self.rate is not None and self.length.given():
            raise UsageError(f"give one budget, not rate and {next(iter(self.length.given()))}")
        if self.rate is not None and not 0 < self.rate <= 1:
            raise UsageError(f"rate must be above 0 and at most 1, not {self.rate!r}")


class TaskEvaluator:
    """Analyses a task once, and scores any number of systems on it."""

    def __init__(self, task: Task, options: EvaluationOptions) -> None:
        self.task = task
        self.analysis = Analysis(as_documents(task.documents), task.query, task.language)
        length = options.length if options.length.given() else Length(words=task.words)
        if options.rate:
            length = Length(sentences=max(round(options.rate * len(self.analysis)), 1))
        self.length = length
        words = None if length.sentences else budget_for(length, self.analysis).size
        tokenize = (lambda text: full_tokens(text, stem=True)) if options.full_tokens else None
        self.scorer = TaskScorer(replace(task, words=words), tokenize)

    @cached_property
    def extracts(self) -> Extracts:
        return Extracts(self.analysis, self.task.extracts)

    def score_methods(self, *methods: Method) -> Metrics:
        """The metrics of a method's summary, or their mean over several, such as random draws."""
        summaries = (Summarizer(self.length, each).of_analysis(self.analysis) for each in methods)
        return mean(self._metrics(lines_of(summary)) for summary in summaries)

    def score_text(self, summary: str) -> Metrics:
        """The metrics of a summary from anywhere, which is cut to the budget."""
        return self._metrics(self._truncate(summary))

    def score_oracle(self) -> Metrics:
        """The metrics of the best extract that a greedy search finds."""
        return self.score_methods(Oracle(self.scorer))

    def score_people(self) -> Metrics:
        """Each person against the others. A task that only one person did has no metrics."""
        references = self.scorer.references
        rows = [
            self._word_metrics(self._truncate(text), references[:n] + references[n + 1 :])
            for n, text in enumerate(self.scorer.reference_texts if len(references) > 1 else ())
        ]
        if len(self.task.extracts) > 1:
            people = self.extracts.people
            rows += [
                _percentages("sentence", self.extracts.score(own, people[:n] + people[n + 1 :]))
                for n, own in enumerate(people)
            ]
        return mean(rows)

    def _truncate(self, summary: str) -> str:
        if self.length.sentences:
            return "\n".join(sentences_of(summary)[: self.length.sentences])
        return self.scorer.truncate(summary)

    def _metrics(self, summary: str) -> Metrics:
        metrics = self._word_metrics(summary, self.scorer.references)
        if self.task.extracts:
            metrics |= _percentages(
                "sentence", self.extracts.score(self.extracts.sentences_in(summary))
            )
        return metrics

    def _word_metrics(self, summary: str, references: Sequence[TokenizedText]) -> Metrics:
        text = TokenizedText(summary, self.scorer.tokenize)
        metrics = {}
        for measure in MEASURES:
            result = score(measure, text, references)
            metrics[measure] = 100 * self.scorer.reported(result)
            metrics |= _percentages(measure, result)
        return metrics | {"match-rate": 100 * match_rate(text, references)}


def match_rate(summary: TokenizedText, references: Sequence[TokenizedText]) -> float:
    """The measure of the MySum paper: for each sentence of a person's, the largest share of its
    words that any one chosen sentence has; averaged over sentences, and then over people."""
    chosen = list(map(set, summary.sentences())) or [set()]
    rates = []
    for reference in references:
        wanted = [set(words) for words in reference.sentences() if words]
        shares = [max([len(words & given) for given in chosen]) / len(words) for words in wanted]
        rates.append(statistics.fmean(shares or [0]))
    return statistics.fmean(rates)


def mean(rows: Iterable[Metrics]) -> Metrics:
    """Each measure's mean over the rows that have it."""
    columns: dict[str, list[float]] = {}
    for row in rows:
        for name, value in row.items():
            columns.setdefault(name, []).append(value)
    return {name: sum(values) / len(values) for name, values in columns.items()}


def _percentages(measure: str, result: Score) -> Metrics:
    return {f"{measure}-{part}": 100 * x for part, x in zip(Score._fields, result, strict=True)}
