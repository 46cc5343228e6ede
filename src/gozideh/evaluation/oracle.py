"""What choosing sentences could reach, if the references were known."""

import heapq
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.evaluation.rouge import Text
from gozideh.evaluation.yardstick import Yardstick
from gozideh.methods.base import Choice

_MEASURES = ("rouge-1", "rouge-2")
_LENGTH_EXPONENTS = (0.0, 0.5, 1.0)


@dataclass(frozen=True)
class Oracle:
    """A greedy search for the highest ROUGE-1 plus ROUGE-2, so the true best may be higher."""

    yardstick: Yardstick

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        # An n-gram's k-th use in the summary is a match in each reference that has it k times.
        worth = Counter(
            (gram, use)
            for reference in self.yardstick.references
            for gram, count in _grams(reference).items()
            for use in range(count)
        )
        texts = list(map(analysis.text, range(len(analysis))))
        grams = [
            {gram: count for gram, count in counts.items() if (gram, 0) in worth}
            for counts in (_grams(Text(text, self.yardstick.tokenize)) for text in texts)
        ]

        def gain(sentence: int, used: Counter[Hashable]) -> int:
            uses = grams[sentence].items()
            return sum([worth[gram, used[gram] + n] for gram, count in uses for n in range(count)])

        alone = np.array([gain(sentence, Counter()) for sentence in range(len(texts))], float)

        def search(exponent: float) -> list[int]:
            weights = (analysis.length**-exponent).tolist()
            queue = sorted((-alone[i] * weight, i) for i, weight in enumerate(weights))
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
            key=lambda chosen: sum(self.yardstick(" ".join(texts[i] for i in chosen))),
        )
        return Choice(best, alone, lambda i: {"matches": int(alone[i])})


def _grams(text: Text) -> dict[Hashable, int]:
    return {gram: count for name in _MEASURES for gram, count in text.counts(name).items()}
