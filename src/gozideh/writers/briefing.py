"""What a briefing says, in the order that it says it. Text, Markdown and HTML only lay it out."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gozideh.core.document import Document
from gozideh.writers.citations import (
    citation,
    citation_numbers,
    cited_by,
    describe,
    quotations,
)
from gozideh.writers.printable import printable
from gozideh.writers.wording import wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

_SAMPLE = 20


class Line(NamedTuple):
    parts: list[str]
    number: int
    """Its citation."""


class Told:
    """A story in its own language, with its citations. All its text is printable."""

    def __init__(
        self, story: "Story", rank: int, documents: Sequence[Document], numbers: Mapping[int, int]
    ) -> None:
        self.story, self.rank, self.numbers = story, rank, numbers
        self.text = story.summary.text or story.title
        self.wording = wording = wording_for(self.text)
        sources = {index: describe(documents, index, wording) for index in story.indices}
        self.cited = {numbers[index]: sources[index] for index in cited_by(story)}
        self.uncited = [(sources[i], False) for i in story.originals if i not in numbers]
        """Each with whether it is a reprint."""
        self.uncited += [(sources[index], True) for index in story.reprints]

        def reading(text: str, index: int) -> Line:
            parts = printable(text), sources[index].outlet, sources[index].date
            return Line(list(filter(None, parts)), numbers[index])

        self.figures = [
            (printable(figure.name), [reading(each.text, each.index) for each in figure.readings])
            for figure in story.figures
        ]
        self.timeline = [
            Line([wording.moment(day.date), printable(day.text)], numbers[day.index])
            for day in story.timeline
        ]


class Item:
    """A story of one article, as an entry of a list."""

    def __init__(self, told: Told) -> None:
        self.told = told
        ((self.number, self.source),) = told.cited.items()
        story, phrases = told.story, told.wording.phrases
        self.quotations = list(quotations(story.summary))
        opening = printable(story.title).removesuffix(" …")
        self.title = "" if opening in printable(story.summary.text) else printable(story.title)
        """Empty where the summary has the same words."""
        self.note = "" if self.quotations else phrases["nothingNew"]
        self.credit = [*filter(None, [story.status and phrases[story.status], *self.source[1:4]])]

    @property
    def line(self) -> str:
        said = (
            f"{quoted.line} {citation(quoted.sentence, self.number)}"
            if quoted.sentence.page
            else quoted.line
            for quoted in self.quotations
        )
        return " — ".join(filter(None, [self.title, " ".join(said), self.note]))


class Briefing:
    def __init__(self, result: "Digest", documents: Sequence[Document]) -> None:
        numbers = citation_numbers(result)
        told = [Told(s, rank, documents, numbers) for rank, s in enumerate(result.stories, 1)]
        texts = [each.text for each in told] or [d.text[:500] for d in documents[:_SAMPLE]]
        self.text = " ".join(texts)
        """A sample of its language."""
        self.wording = wording = wording_for(self.text)
        # With nothing above it, a list would be the whole briefing. Reasons need room too.
        explained = any(s.reasons for story in result.stories for s in story.summary.sentences)
        listed = not explained and any(len(story.indices) > 1 for story in result.stories)
        self.stories = [each for each in told if len(each.story.indices) > 1 or not listed]
        self.brief = [Item(each) for each in told if len(each.story.indices) == 1 and listed]

        phrases = wording.phrases
        self.notes: list[str] = []
        """What stands above the stories."""
        if result.query:
            self.notes.append(phrases["subject"].format(printable(result.query)))
        if result.since:
            self.notes.append(phrases["since"].format(wording.moment(result.since)))
        if not told:
            self.notes.append(phrases["noStory" if result.omitted else "noNews"])
        elif len(told) > 1:
            self.notes.append(phrases["order"])
        counts = {
            "offSubject" if result.query else "omitted": len(result.omitted),
            "background": len(result.background),
        }
        self.left_out = " ".join(wording.count(*count) for count in counts.items() if count[1])
