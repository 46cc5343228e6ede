"""Stories' summaries: the sentences that must open each, then what the method adds."""

import dataclasses
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch, batched
from gozideh.analysis.dependencies import Extracts
from gozideh.core.budget import Length, Unit, measure
from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.methods.summarizer import Summarizer, count_characters
from gozideh.stories.furniture import blanked
from gozideh.stories.pile import Pile
from gozideh.text.openings import Dependency

DEFAULT_WORDS = 60
_LEAST = {"words": 7, "characters": 35, "tokens": 8, "sentences": 1}
"""No sentence worth having fits in less."""


@dataclass
class Draft:
    """A summary in the making. Indices are those of the pile."""

    indices: list[int]
    """The articles that the method is to read."""
    length: Length
    documents: list[Document] | None = None
    """The same without what is not to be quoted, if there is any."""
    sentences: list[Sentence] = field(default_factory=list)

    def open_with(self, sentence: Sentence) -> bool:
        """Add a sentence, if it fits."""
        fits = self._room([*self.sentences, sentence]) >= 0
        self.sentences += [sentence] * fits
        return fits

    def rest(self) -> Length | None:
        """What is left for the method."""
        if not self.sentences:
            return self.length
        ((unit, _),) = self.length.given().items()
        room = self._room(self.sentences) - (unit == "characters")
        return dataclasses.replace(self.length, **{unit: room}) if room >= _LEAST[unit] else None  # type: ignore[arg-type]

    def close_with(self, chosen: Iterable[Sentence]) -> None:
        if not self.sentences:
            self.sentences = list(chosen)
            return
        # The leading article's sentences stay together.
        leader = self.sentences[-1].index
        for sentence in sorted(chosen, key=lambda sentence: sentence.index != leader):
            if sentence.partial or not self.open_with(sentence):
                break

    def _room(self, sentences: list[Sentence]) -> int:
        ((name, size),) = self.length.given().items()
        if name == "sentences":
            return int(size) - len(sentences)
        unit: Unit = name  # type: ignore[assignment]
        return int(size) - measure(Summary(tuple(sentences)).text, unit, self.length.counter)


def length_for(length: Length, articles: Iterable[Document]) -> Length:
    """A ratio as words, since the method is not given the whole of every article."""
    if length.ratio is None:
        return length if length.given() else Length(words=DEFAULT_WORDS)
    total = sum(len(article.text.split()) for article in articles)
    return Length(words=max(math.floor(length.ratio * total + 1e-9), 1))


def without(
    story: Analysis, extracts: Extracts, article: int, barred: set[int], most: int
) -> Document:
    """An article with white space for some sentences, for those that lean on them, and for all
    after its first `most`."""
    document = story.documents[article]
    gone: set[int] = set()
    spans, kept = [], 0
    for sentence in range(*story.firsts[article : article + 2]):
        start = story.starts[sentence]
        if kept + len(gone) == most:
            spans.append((start, len(document.text)))
            break
        leans = bool(gone) and (extract := extracts[sentence]).dependency is not Dependency.NONE
        if sentence in barred or (leans and extracts.antecedents(extract)[0] in gone):
            gone.add(sentence)
            spans.append((start, start + len(story.texts[sentence])))
        else:
            kept += 1
    return dataclasses.replace(
        document,
        text=blanked(document.text, spans) if kept else "",
        blocks=document.blocks if kept else (),
    )


def with_links(pile: Pile, story: Analysis, indices: Sequence[int]) -> set[int]:
    """The sentences from which a handle or a link was taken, so that they cannot be quoted."""
    found = set()
    for article, index in enumerate(indices):
        whole = pile.articles[index].text
        if story.documents[article].text != whole:
            for sentence in range(*story.firsts[article : article + 2]):
                text, start = story.texts[sentence], story.starts[sentence]
                if whole[start : start + len(text)].split() != text.split():
                    found.add(sentence)
    return found


def complete(drafts: Sequence[Draft], pile: Pile, summarizer: Summarizer) -> None:
    """Let the method fill each draft. Those with the same room are worked out together."""
    alike: dict[tuple[tuple[str, float], bool], tuple[Length, list[Draft]]] = {}
    for draft in drafts:
        if draft.indices and (rest := draft.rest()):
            key = next(iter(rest.given().items())), draft.documents is None
            alike.setdefault(key, (rest, []))[1].append(draft)

    def documents(draft: Draft) -> list[Document]:
        return draft.documents or [pile.analysis.documents[index] for index in draft.indices]

    for (_, untouched), (length, waiting) in alike.items():
        own = dataclasses.replace(summarizer, length=length, query=None)  # The analysis has it.
        for some in batched(waiting, lambda draft: count_characters(documents(draft))):
            if untouched:
                whole = pile.analysis.subset([index for draft in some for index in draft.indices])
            else:
                read = [document for draft in some for document in documents(draft)]
                whole = Analysis(read, summarizer.query, summarizer.language)
            summaries = own.of_batch(Batch(whole, [len(draft.indices) for draft in some]))
            for draft, summary in zip(some, summaries, strict=True):
                draft.close_with(requoted(s, pile, draft.indices) for s in summary.sentences)


def requoted(sentence: Sentence, pile: Pile, indices: Sequence[int]) -> Sentence:
    """As the article itself has it."""
    index = indices[sentence.index]
    text = pile.articles[index].text[sentence.start : sentence.end]
    return dataclasses.replace(sentence, text=text, index=index)
