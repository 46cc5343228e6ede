"""A summary for a query: its answers first, and then the general summary if there is room."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np

from gozideh.analysis import Analysis, relevance
from gozideh.analysis.dependencies import Fitness
from gozideh.analysis.questions import is_one_question
from gozideh.core.budget import Budget
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.answers import Answers
from gozideh.numeric.arrays import Floats

_NEGLIGIBLE = 0.01
"""As a share of the best chance."""
_MOST_OF_IT = 0.5
_FEWEST_LEFT = 0.04
"""The share of the budget that is worth filling with a sentence that does not answer."""

General = Callable[[Analysis, Budget], Choice]


def focused(analysis: Analysis, budget: Budget, general: General) -> Choice:
    """`general` summarises the whole input, and may lean towards the query as it does."""
    if not analysis.match.found:
        return general(analysis, budget)
    answers, chances = Answers(analysis, budget), relevance.chances(analysis)
    answers.take_best(chances)
    if is_subject(analysis, budget, chances):
        summary = general(analysis, budget)
        verbatim = analysis.match.verbatim
        if not answers.chosen or np.isin(summary.sentences, verbatim).any():
            return summary
        fill_from(summary, answers)
    else:
        # The answer to a question may lie beside its words. For keywords, what has them is all.
        keywords = len(analysis.match.verbatim) and not is_one_question(analysis.match.text)
        answers.take_likely(chances, 1 if keywords else _NEGLIGIBLE * chances.max())
        answers.bring_antecedents()
        if answers.misses_the_answer(chances):
            answers.chosen.clear()
            scores = chances * (analysis.match.counts > 0)
            return Choice([], scores, lambda n: _reasons(answers, chances, n))
        # Beside other matter, a "he" that had to come alone would seem to be someone else.
        if answers.room > _FEWEST_LEFT * budget.capacity and not answers.dangles():
            if answers.room > budget.capacity / 4:
                fill_from(general(analysis, budget), answers)
            answers.fill(_sound(answers, chances), "there is room for it")
    chosen, starts = list(answers.chosen), _starts(answers)
    if budget.unit == "sentences":
        # Nothing is trimmed, as two sentences may differ only in that.
        chosen, starts = take([*chosen, *rank(chances).tolist()], analysis, budget), {}
    return Choice(sorted(chosen), chances, lambda n: _reasons(answers, chances, n), starts)


def is_subject(analysis: Analysis, budget: Budget, chances: Floats) -> bool:
    """Whether the query names a subject on which there is far more than the budget holds.

    A summary of that subject then serves better than the sentences that are most like the query.
    """
    if is_one_question(analysis.match.text):
        return False
    order = (-chances).argsort()
    held = budget.costs.take(order).cumsum().searchsorted(budget.capacity) + 1
    return bool(chances.take(order[:held]).sum() < _MOST_OF_IT)


def fill_from(summary: Choice, answers: Answers) -> None:
    best_first = sorted(summary.sentences, key=lambda sentence: -summary.scores[sentence])
    answers.fill(best_first, "it is in the general summary")


def _sound(answers: Answers, chances: Floats) -> Iterator[int]:
    """The sentences that are fit for any summary, from the likeliest, while they may fit."""
    for sentence in rank(chances).tolist():
        if answers.room <= _FEWEST_LEFT * answers.budget.capacity:
            return
        if (
            answers.cost(sentence) <= answers.room
            and answers.extracts[sentence].fitness is Fitness.GOOD
        ):
            yield sentence


def _starts(answers: Answers) -> dict[int, int]:
    """A sentence loses its connective if it follows nothing, unless the query asks for that."""
    analysis, starts = answers.analysis, {}
    for sentence in answers.chosen:
        extract = answers.extracts[sentence]
        if extract.trimmed and sentence - 1 not in answers.chosen:
            tokens = analysis.tokens.offsets[sentence], extract.first_token
            first, last = analysis.match.hits.searchsorted(tokens)
            if not extract.formula and first == last and sentence not in analysis.match.verbatim:
                starts[sentence] = analysis.starts[sentence] + extract.trimmed
    return starts


def _reasons(answers: Answers, chances: Floats, sentence: int) -> Mapping[str, Reason]:
    match = answers.analysis.match
    held = match.sentences[:, sentence]
    return {
        "chance of the answer": float(chances[sentence]),
        "terms": tuple(word for word, has in zip(match.words, held, strict=True) if has),
        "note": answers.chosen.get(sentence, "it is the best that is left"),
    }
