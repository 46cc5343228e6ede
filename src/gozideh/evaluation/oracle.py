"""What choosing sentences could reach, if the references were known."""

import heapq
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.evaluation.rouge import TokenizedText
from gozideh.evaluation.scorer import TaskScorer
from gozideh.methods.base import Choice

_MEASURES = ("rouge-1", "rouge-2")
_LENGTH_EXPONENTS = (0.0, 0.5, 1.0)


@dataclass(frozen=True)
class Oracle:
    """A greedy search for the highest ROUGE-1 plus ROUGE-2, so the true best may be higher."""

    scorer: TaskScorer

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        # An n-gram's k-th use in the summary is a match in each reference that has it k times.
        matches = Counter(
            (gram, use)
            for reference in self.scorer.references
            for gram, count in _grams(reference).items()
            for use in range(count)
        )
        texts = list(map(analysis.text, range(len(analysis))))
        grams = [
            {gram: count for gram, count in counts.items() if (gram, 0) in matches}
            for counts in (_grams(TokenizedText(text, self.scorer.tokenize)) for text in texts)
        ]

        def gain(sentence: int, used: Counter[Hashable]) -> int:
            uses = grams[sentence].items()
            return sum(
                [matches[gram, used[gram] + n] for gram, count in uses for n in range(count)]
            )

        # (sentences,): what each sentence matches by itself
        gains = np.array([gain(sentence, Counter()) for sentence in range(len(texts))], float)

        def search(exponent: float) -> list[int]:
            weights = (analysis.length**-exponent).tolist()
            queue = sorted((-gains[i] * weight, i) for i, weight in enumerate(weights))
            chosen: dict[tuple[str, ...], int] = {}
            used: Counter[Hashable] = Counter()
            room = budget.capacity
            while queue:
                _, i = heapq.heappop(queue)
                if budget.costs[i] > room:
                    continue
                # Gains only fall, so one that is still ahead of the old figures is the best.
                entry = (-gain(i, used) * weights[i], i)
                if queue and entry > queue[0]:
                    heapq.heappush(queue, entry)
                elif chosen.setdefault(analysis.spelling(i), i) == i:
                    used.update(grams[i])
                    room -= budget.costs[i]
            return sorted(chosen.values())

        best = max(
            map(search, _LENGTH_EXPONENTS),
            key=lambda chosen: sum(self.scorer(" ".join(texts[i] for i in chosen))),
        )
        return Choice(best, gains, lambda i: {"matches": int(gains[i])})


def _grams(text: TokenizedText) -> dict[Hashable, int]:
    return {gram: count for name in _MEASURES for gram, count in text.counts(name).items()}
