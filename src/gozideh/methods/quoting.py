"""From a method's choice to a summary that keeps the promises."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.errors import UsageError
from gozideh.core.summary import Reason, Sentence, Summary
from gozideh.lang import Flag, Language
from gozideh.methods.base import Choice, rank
from gozideh.text.punctuation import PAUSES
from gozideh.text.words import CHUNK, WORDLIKE, words


def quote(
    analysis: Analysis,
    number: int,
    score: float,
    start: int | None = None,
    reasons: tuple[tuple[str, Reason], ...] = (),
) -> Sentence:
    """One of an analysis's sentences, perhaps from a later start in its document."""
    index, first, text = (
        analysis.document.item(number),
        analysis.starts[number],
        analysis.texts[number],
    )
    start = first if start is None else start
    name = analysis.documents[index].id
    span = text[start - first :], index if name is None else name, start, first + len(text)
    return Sentence(*span, round(score, 6), False, reasons, index, *analysis.places[number][1:])


def summary_of(choice: Choice, analysis: Analysis, budget: Budget, explain: bool) -> Summary:
    def quoted(number: int) -> Sentence:
        reasons = tuple(choice.reasons(number).items()) if explain else ()
        score = float(choice.scores[number])
        return quote(analysis, number, score, choice.starts.get(number), reasons)

    def fits(sentences: Sequence[Sentence]) -> bool:
        return budget.measure(Summary(tuple(sentences)).text) <= budget.size

    chosen = [quoted(number) for number in choice.sentences]
    # A tokenizer may count joined sentences as more than their sum, and another order of
    # sentences may name more speakers.
    if budget.unit == "tokens" or any(sentence.speaker for sentence in chosen):
        while chosen and not fits(chosen):
            weakest = min(chosen, key=lambda sentence: sentence.score)
            chosen.remove(weakest if analysis.has_query else chosen[-1])
    if budget.elastic or not chosen:
        best = int(rank(choice.scores)[0])
        if not chosen or (budget.costs[best] > budget.capacity and best not in choice.sentences):
            chosen = [quoted(best)]
            if not budget.elastic and not fits(chosen):
                chosen = [cut(chosen[0], analysis.language(best), budget)]
    return Summary(tuple(chosen))


def cut(sentence: Sentence, language: Language, budget: Budget) -> Sentence:
    """As much of a sentence as fits. Its speaker goes only if the name leaves room for nothing."""

    def opening(end: int) -> Sentence:
        text = sentence.text[:end].rstrip()
        partial = text != sentence.text
        return replace(sentence, text=text, end=sentence.start + len(text), partial=partial)

    def size(end: int) -> int:
        return budget.measure(Summary((opening(end),)).text)

    def fitting(ends: Sequence[int]) -> Sequence[int]:
        return ends[: bisect_right(ends, budget.size, key=size)]

    text = sentence.text
    # The opening must hold a word, not just a dash or a bullet.
    first = word.start() if (word := WORDLIKE.search(text)) else 0
    ends = fitting([match.end() for match in CHUNK.finditer(text) if match.end() > first])
    if ends:
        return opening(_best_end(text, ends, language))
    if sentence.speaker:
        return cut(replace(sentence, speaker=None), language, budget)
    if ends := fitting(range(1, len(text) + 1)):
        return opening(ends[-1])
    raise UsageError(f"not even one character fits in {budget.size} {budget.unit}")


def _best_end(text: str, ends: Sequence[int], language: Language) -> int:
    """Of the word ends that fit: a clause's if that keeps most, else the last. But what is kept
    must not seem to affirm what the sentence denies."""
    last = ends[-1]
    if last == len(text):
        return last
    clause = max((end for end in ends if text[end - 1] in PAUSES), default=0)
    clause_end = next((at for at in range(last - 1, len(text)) if text[at] in PAUSES), len(text))
    own = [word for word in words(text[:clause_end], language) if word.start >= clause]
    negations = [word.start for word in own if word.flags & Flag.NEGATION]
    if negations and negations[-1] >= last:
        # The clause would lose its negation: leave it out, or at least the word that is denied.
        denied = [w.start for w in own if w.start < negations[-1] and not w.flags & Flag.STOP]
        before = [end for end in ends if denied and end <= denied[-1]]
        return clause or (before[-1] if before and language.verb_last else last)
    return clause if 2 * clause > last and not negations else last
