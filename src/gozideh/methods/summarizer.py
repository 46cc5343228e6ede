"""From documents to summaries: analyse, let a method choose, and quote what it chose."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch, batched
from gozideh.analysis.costs import budget_for
from gozideh.analysis.subjects import is_pile
from gozideh.core.budget import Length
from gozideh.core.document import Document, Texts, as_documents
from gozideh.core.errors import GozidehWarning, UsageError
from gozideh.core.summary import Summary
from gozideh.lang import by_code
from gozideh.methods.base import Method
from gozideh.methods.quoting import summary_of

_PILE = (
    "these documents are about several unrelated things, and one summary leaves some out: "
    "use `digest` for a summary of each story"
)


@dataclass(frozen=True, slots=True)
class Summarizer:
    """The options of a summary, checked before any text is read."""

    length: Length
    method: Method
    query: str | None = None
    language: str | None = None
    explain: bool = False

    def __post_init__(self) -> None:
        if self.query is not None and not isinstance(self.query, str):
            raise UsageError(f"query must be a string, not {type(self.query).__name__}")
        if self.language is not None:
            by_code(self.language)
        if self.query and self.query.strip() and self._ignores_query:
            name = type(self.method).__name__.lower()
            warnings.warn(f"{name} ignores the query: the default obeys it", GozidehWarning, 4)

    @property
    def _ignores_query(self) -> bool:
        return getattr(self.method, "ignores_query", False)

    def __call__(self, text: Texts) -> Summary:
        analysis = self.analyse(text)
        if not self.query and is_pile(analysis):
            warnings.warn(_PILE, GozidehWarning, stacklevel=3)
        return self.of_analysis(analysis)

    def many(self, inputs: Iterable[Texts]) -> Iterator[Summary]:
        for group in batched(map(self._screened, inputs), count_characters):
            whole = Analysis(list(chain.from_iterable(group)), self.query, self.language)
            yield from self.of_batch(Batch(whole, list(map(len, group))))

    def analyse(self, text: Texts) -> Analysis:
        return Analysis(self._screened(text), self.query, self.language)

    def of_analysis(self, analysis: Analysis) -> Summary:
        """For callers that try several methods on one text."""
        (summary,) = self.of_batch(Batch.of_one(analysis))
        return summary

    def of_batch(self, batch: Batch) -> Iterator[Summary]:
        return map(self._for_query, batch.inputs) if batch.whole.has_query else self._chosen(batch)

    def _for_query(self, analysis: Analysis) -> Summary:
        if getattr(self.method, "answers_queries", False):
            analysis = analysis.searched()
        (summary,) = self._chosen(Batch.of_one(analysis))
        return Summary(summary.sentences, analysis.match.found, self._ignores_query)

    def _chosen(self, batch: Batch) -> Iterator[Summary]:
        worded = batch.without_empty()
        budgets = [budget_for(self.length, analysis) for analysis in worded.inputs]
        if budgets and (many := getattr(self.method, "many", None)):
            choices = many(worded, budgets)
        else:
            choices = map(self.method, worded.inputs, budgets)
        results = zip(choices, worded.inputs, budgets, strict=True)
        for analysis in batch.inputs:
            summary = summary_of(*next(results), self.explain) if len(analysis) else Summary(())
            # The prose alone may have too few sentences for the count.
            short = 0 < len(summary.sentences) < (self.length.sentences or 0)
            if short and len(wider := analysis.widened()) > len(analysis):
                (summary,) = self._chosen(Batch.of_one(wider))
            yield summary

    def _screened(self, text: Texts) -> Sequence[Document]:
        documents = as_documents(text)
        if screen := getattr(self.method, "screen", None):
            screen(documents)
        return documents


def count_characters(documents: Sequence[Document]) -> int:
    return sum([len(document.text) for document in documents])
