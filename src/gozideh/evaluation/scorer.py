"""The convention by which a task's summary is scored, and every quality figure in the docs is made.

A summary is cut at the task's `words`. A Persian task with extracts is scored by F against those
extracts. Any other is scored by recall against its abstracts, cut at `words` too, as in DUC.
"""

from itertools import islice

from gozideh.evaluation.rouge import Score, TokenizedText, score
from gozideh.evaluation.tokens import Tokenize, ascii_tokens, plain_tokens
from gozideh.lang import detect
from gozideh.readers.tasks import Task
from gozideh.text.words import CHUNK


def task_rouge(task: Task, summary: str) -> tuple[float, float]:
    """ROUGE-1 and ROUGE-2, from 0 to 100. For many summaries of a task, keep a `TaskScorer`."""
    return TaskScorer(task)(summary)


class TaskScorer:
    """A task's references, ready to score summaries."""

    def __init__(self, task: Task, tokenize: Tokenize | None = None) -> None:
        self.words = task.words
        written = " ".join(task.references + task.extracts)
        persian = (task.language or detect(written).code) == "fa"
        latin = not persian and 2 * len(written.encode("ascii", "ignore")) > len(written)
        self.tokenize = tokenize or (ascii_tokens if latin else plain_tokens)
        self.by_extracts = bool(task.extracts) and (persian or not task.references)
        # With no limit on words, recall would reward the longest sentences.
        self._by_f = self.by_extracts or task.words is None
        self.reference_texts = (
            task.extracts if self.by_extracts else tuple(map(self.truncate, task.references))
        )
        self.references = [TokenizedText(text, self.tokenize) for text in self.reference_texts]

    def __call__(self, summary: str) -> tuple[float, float]:
        """ROUGE-1 and ROUGE-2, from 0 to 100."""
        text = TokenizedText(self.truncate(summary), self.tokenize)
        first, second = (score(name, text, self.references) for name in ("rouge-1", "rouge-2"))
        return 100 * self.reported(first), 100 * self.reported(second)

    def reported(self, result: Score) -> float:
        return result.f if self._by_f else result.recall

    @property
    def convention(self) -> str:
        against = "extracts" if self.by_extracts else "abstracts"
        return f"{'F' if self._by_f else 'recall'} against people's {against}"

    def truncate(self, text: str) -> str:
        """The first `words` words, with their line breaks."""
        if self.words is None or self.words >= len(text):
            return text
        extra = next(islice(CHUNK.finditer(text), self.words, None), None)
        return text[: extra.start()] if extra else text
