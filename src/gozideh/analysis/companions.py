"""The sentences without which one that matches a query is no answer."""

from collections.abc import Iterator
from itertools import takewhile

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extracts
from gozideh.text.openings import Dependency

_LONGEST_RUN = 60
"""The most lines of code, items or sentences of a turn that are looked through."""
_LONGEST_ROW = 2000
_SHORT_REPLY = 3
_LONGEST_CHAIN = 3


class Companions:
    def __init__(self, analysis: Analysis, extracts: Extracts) -> None:
        self._analysis, self._extracts = analysis, extracts
        self._documents: list[int] = analysis.document.tolist()
        self._headers: dict[int, int] = {}

    def completing(self, sentence: int) -> list[int]:
        """What holds the rest of the answer, in the order of need: a question's reply, a row's
        header, the text under a heading, and the code or the list that a line introduces."""
        kind = self.kind(sentence)
        if kind == "row":
            header = self._header(sentence)
            if header == sentence:
                return self._run(sentence, 1, "row")
            return [*self._same_line(sentence), header, *self._same_line(header)]
        if kind == "code":
            above = self._run(sentence, -1, "code")
            lines = sorted(above + self._run(sentence, 1, "code"), key=lambda n: abs(n - sentence))
            return lines + list(self._beside(min(above, default=sentence), -1))[:1]
        following = next(self._beside(sentence, 1), None)
        if following is None:
            return []
        if self._asks(sentence) or kind == "heading":
            reply = self._reply(sentence)
            return reply + self._introduced(reply[-1])
        return self._introduced(sentence)

    def antecedents(self, sentence: int) -> list[int]:
        """What it leans on, and what that leans on in turn, the nearest first."""
        chain: list[int] = []
        while len(chain) < _LONGEST_CHAIN and self._analysis.position[sentence]:
            extract, places = self._extracts[sentence], self._analysis.places
            if extract.dependency is not Dependency.NONE and self.kind(sentence) != "code":
                sentence = self._extracts.antecedents(extract)[0]
            elif places[sentence].speaker != places[sentence - 1].speaker and self._asks(
                sentence - 1
            ):
                sentence -= 1
            else:
                break
            chain.append(sentence)
        return chain

    def kind(self, sentence: int) -> str:
        """That of its block. In a plain string, a line of a Markdown table is a row too."""
        analysis = self._analysis
        kind, text = analysis.places[sentence].kind, analysis.texts[sentence]
        if kind == "code":
            return kind
        start, whole = analysis.starts[sentence], analysis.documents[self._documents[sentence]].text
        line = whole.rfind("\n", max(start - _LONGEST_ROW, 0), start) + 1
        return (
            "row" if " | " in text or (whole[line] == "|" and start - line < _LONGEST_ROW) else kind
        )

    def _same_line(self, row: int) -> list[int]:
        """The other sentences of a row, whose cells may hold several."""
        paragraphs = self._analysis.paragraph
        sides = self._beside(row, -1), self._beside(row, 1)
        return [
            n for side in sides for n in takewhile(lambda n: paragraphs[n] == paragraphs[row], side)
        ]

    def _asks(self, sentence: int) -> bool:
        return self._analysis.texts[sentence].endswith(("?", "؟", "？"))

    def _reply(self, question: int) -> list[int]:
        """The next speaker's first sentence, or just the next; and another if it is only "Yes"."""
        places = self._analysis.places
        later, asker = list(self._beside(question, 1)), places[question].speaker
        if asker:
            later = [n for n in later if places[n].speaker != asker] or later
        first = next(
            (n for n in later if not self._asks(n) and self.kind(n) != "heading"), later[0]
        )
        goes_on = (
            first + 1 in later
            and self._analysis.paragraph[first + 1] == self._analysis.paragraph[first]
            and self._analysis.length[first] <= _SHORT_REPLY
        )
        return [first, first + 1] if goes_on else [first]

    def _introduced(self, sentence: int) -> list[int]:
        following = next(self._beside(sentence, 1), None)
        if following is None:
            return []
        kind, announces = self.kind(following), self._analysis.texts[sentence].endswith(":")
        if kind == "code" or (announces and kind in ("item", "row")):
            return self._run(sentence, 1, kind)
        return [following] if announces else []

    def _header(self, row: int) -> int:
        """The first row of its table."""
        first, top = row, self._analysis.firsts[self._documents[row]]
        while first > top and first not in self._headers and self.kind(first - 1) == "row":
            first -= 1
        self._headers |= dict.fromkeys(range(first, row + 1), self._headers.get(first, first))
        return self._headers[row]

    def _run(self, sentence: int, step: int, kind: str) -> list[int]:
        return list(takewhile(lambda n: self.kind(n) == kind, self._beside(sentence, step)))

    def _beside(self, sentence: int, step: int) -> Iterator[int]:
        """The nearby sentences of the same document, going one way."""
        document = self._documents[sentence]
        own = range(*self._analysis.firsts[document : document + 2])
        return takewhile(
            own.__contains__, range(sentence + step, sentence + step * _LONGEST_RUN, step)
        )
