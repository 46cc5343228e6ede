"""What the API takes and gives. No field can name a path or a URL to open."""

from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from gozideh import methods
from gozideh.core.document import Block, BlockKind, Document
from gozideh.core.errors import UsageError
from gozideh.lang import LANGUAGES

if TYPE_CHECKING:
    MethodName = str
    LanguageCode = str
else:
    MethodName, LanguageCode = Literal[methods.NAMES], Literal[tuple(LANGUAGES)]

MOST_DOCUMENTS = 50_000


def _whole(value: object) -> object:
    """JSON has one kind of number, so 60.0 is a whole one."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Count = Annotated[int, Field(ge=1), BeforeValidator(_whole)]
Place = Annotated[int, Field(ge=0), BeforeValidator(_whole)]
# Any bound makes pydantic refuse half a character, which no answer could hold.
Text = Annotated[str, Field(min_length=0)]
Id = Text | Annotated[int, BeforeValidator(_whole)]


def _described(example: dict[str, Any], one_of: list[str]) -> ConfigDict:
    """Puts the rules that span fields into the OpenAPI description."""

    def given(*names: str) -> dict[str, Any]:
        return {
            "required": list(names),
            "properties": {name: {"not": {"type": "null"}} for name in names},
        }

    budgets = combinations(("words", "sentences", "characters", "ratio"), 2)
    return ConfigDict(
        json_schema_extra={
            "examples": [example],
            "oneOf": [given(name) for name in one_of],
            "not": {"anyOf": [given(*pair) for pair in budgets]},
        }
    )


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Span(_Strict):
    """A block of a document's text, in Unicode code points."""

    kind: BlockKind
    start: Place
    end: Place
    level: Place = 0
    page: Count | None = None
    speaker: Text | None = None


class Article(BaseModel):
    """A document. Other fields, such as a URL, are ignored."""

    model_config = ConfigDict(strict=True)

    text: Text
    id: Id | None = Field(None, description="How it is cited: by default, its index.")
    title: Text | None = None
    date: Text | None = Field(None, description="Gregorian or Jalali.")
    source: Text | None = None
    keywords: list[Text] = Field([], fail_fast=True)
    blocks: list[Span] = Field([], fail_fast=True, description="By default, they are inferred.")
    metadata: Any = Field(None, description="Any JSON, which `/compress` gives back.")

    def document(self) -> Document:
        fields = dict(self)
        fields["blocks"] = [Block(**dict(span)) for span in self.blocks]
        return Document(**fields)


class _Request(_Strict):
    documents: list[Article] | None = Field(
        None,
        min_length=1,
        fail_fast=True,
        description="Each is an object, or just its text.",
    )
    words: Count | None = None
    sentences: Count | None = None
    characters: Count | None = None
    ratio: float | None = Field(None, gt=0, le=1)
    query: str | None = Field(None, max_length=2000)
    language: LanguageCode | None = Field(None, description="By default, each document's script.")

    @field_validator(
        "documents",
        mode="before",
        json_schema_input_type=Annotated[
            list[Article | str] | None, Field(min_length=1, max_length=MOST_DOCUMENTS)
        ],
    )
    @classmethod
    def _texts_as_articles(cls, items: object) -> object:
        if not isinstance(items, list):
            return items
        if len(items) > MOST_DOCUMENTS:
            raise ValueError(f"over the limit of {MOST_DOCUMENTS:,}: use the command line")
        return [{"text": item} if isinstance(item, str) else item for item in items]

    def given(self) -> list[Document]:
        return [article.document() for article in self.documents or ()]

    def options(self) -> dict[str, Any]:
        """The keyword arguments of the library call."""
        return {name: value for name, value in self if name not in ("text", "documents", "format")}


class _ForPeople(_Request):
    method: MethodName = methods.DEFAULT
    explain: bool = Field(False, description="Give each sentence's reasons.")
    format: Literal["json", "text", "markdown", "html"] = "json"


class _OfText(_Request):
    text: Text | None = None

    def given(self) -> list[Document]:
        if (self.text is None) == (self.documents is None):
            raise UsageError("give either text or documents")
        return super().given() if self.text is None else [Document(self.text)]


class SummarizeRequest(_OfText, _ForPeople):
    """Give `text` or `documents`, and at most one of the four budgets."""

    model_config = _described(
        {"text": "The river rose. Schools closed.", "sentences": 1}, one_of=["text", "documents"]
    )


class CompressRequest(_OfText):
    """Give `text` or `documents`, and at most one of the four budgets."""

    model_config = _described(
        {"text": "The river rose. Schools closed.", "query": "schools", "words": 2},
        one_of=["text", "documents"],
    )

    labels: bool = Field(True, description="Put each excerpt of several under its document's id.")
    format: Literal["json", "text"] = "json"


class DigestRequest(_ForPeople):
    """Give `documents`. The budget is that of each story: 60 words if none is given."""

    model_config = _described(
        {"documents": ["The river rose.", "Prices fell."]}, one_of=["documents"]
    )

    top: Count | None = Field(None, description="Only the first so many stories.")
    since: Text | None = Field(None, description="A date. Older articles are background.")
    tightness: float = Field(1.0, ge=0.25, le=4, description="Above 1 for smaller stories.")

    def given(self) -> list[Document]:
        if self.documents is None:
            raise UsageError("give documents: a list of articles")
        return super().given()


class Sentence(_Strict):
    document: str | int
    start: int = Field(description="In Unicode code points, not UTF-16 units or bytes.")
    end: int
    text: str
    score: float
    partial: bool
    reasons: dict[str, Any] | None = Field(None, description="With `explain`.")
    index: int | None = Field(None, description="The document's place in the request, from 0.")
    page: int | None = Field(None, description="From 1, where the document has pages.")
    section: str | None = Field(None, description="The heading that it stands under.")
    speaker: str | None = Field(None, description="Who says it, in a transcript.")
    citation: int | None = Field(None, description="In a digest, the number of its article.")


class _Sentences(_Strict):
    summary: str
    sentences: list[Sentence]
    matched: bool | None = Field(
        None, description="With a query. If false, nothing is about it and the summary is general."
    )
    query_ignored: bool | None = Field(None, description="True if the method takes no query.")


class _Answer(_Strict):
    texts: dict[str, str] | None = Field(
        None, description="By index, each text that had HTML, as it was read. Offsets count in it."
    )


class Summary(_Answer, _Sentences):
    pass


class Excerpt(_Strict):
    document: str | int
    index: int = Field(description="The document's place in the request, from 0.")
    metadata: Any
    spans: list[tuple[int, int]] = Field(description="Starts and ends, in Unicode code points.")
    text: str
    partial: bool = Field(description="Whether a sentence is cut short.")


class Context(_Strict):
    text: str
    excerpts: list[Excerpt]
    matched: bool | None = Field(description="If false, nothing is about the query.")


class _Cited(_Strict):
    document: str | int
    index: int
    date: str | None = Field(description="In ISO 8601.")


class Citation(_Cited):
    number: int
    title: str | None
    source: str | None


class Day(_Cited):
    text: str
    citation: int


class Value(Day):
    value: float
    source: str | None


class Figure(_Strict):
    name: str
    readings: list[Value] = Field(description="The earliest first.")


class Story(_Sentences):
    id: str
    status: Literal["new", "running"] | None = Field(description="With `since`.")
    figures: list[Figure] = Field(description="Things for which articles give different numbers.")
    timeline: list[Day]
    citations: list[Citation]
    title: str
    keywords: list[str]
    documents: list[str | int]
    indices: list[int] = Field(description="Each document's index in the request.")
    reprints: list[int] = Field(description="Those of `indices` that copy another article.")
    sources: list[str]
    dates: tuple[str, str] | None = Field(description="The first and the last day, in ISO 8601.")


class Digest(_Answer):
    stories: list[Story]
    omitted: list[str | int] = Field(description="The documents that `top` or `query` left out.")
    background: list[str | int] = Field(description="The documents from before `since`.")
    query: str | None
    since: str | None


class Reading(_Strict):
    documents: list[Article]
    warnings: list[str]
    columns: dict[str, dict[str, list[str]]] = Field(
        description="For the file or each sheet: the columns that each field was read from."
    )


class Health(_Strict):
    status: Literal["ok"]
    version: str


class Problem(_Strict):
    detail: str = Field(description="One line that names the field and the cause.")
