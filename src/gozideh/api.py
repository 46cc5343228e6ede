"""Summaries and sentences, as a program asks for them."""

from collections.abc import Iterable, Iterator

from gozideh import methods
from gozideh.core.budget import Length, Tokenizer
from gozideh.core.document import Texts, as_documents, check_count, ids_of, is_one
from gozideh.core.errors import InputError
from gozideh.core.records import Table, rows_of
from gozideh.core.summary import Sentence, Summary
from gozideh.lang import by_code, detect
from gozideh.methods.base import Method
from gozideh.methods.summarizer import Summarizer
from gozideh.text.outline import outline


def summarize(
    text: Texts,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    query: str | None = None,
    method: methods.Name | Method = methods.DEFAULT,
    language: str | None = None,
    explain: bool = False,
) -> Summary:
    """Choose the sentences that best stand for a text, a `Document`, or a list of either.

    A mapping, a data frame's row, and a document of LangChain or LlamaIndex serve as a `Document`.

    Give at most one budget: `sentences`, `words`, `characters`, `ratio` (of the input's words),
    or `tokens` with a `tokenizer`: a model's own, or a function. With none, the
    summary is a fifth of the input, at least one whole sentence and at most about 250 words.

    `query` is keywords, a question or a request; `matched` tells whether anything is about it.
    `method` is a name or a configured object from `gozideh.methods`.
    `language` ("fa" or "en") overrides each document's script. `explain` fills each sentence's
    `reasons`. Text with no word gives an empty summary.
    """
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    return Summarizer(length, methods.resolve(method), query, language, explain)(text)


def summarize_many(
    inputs: Iterable[Texts] | Table,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    query: str | None = None,
    method: methods.Name | Method = methods.DEFAULT,
    language: str | None = None,
    explain: bool = False,
) -> Iterator[Summary]:
    """What `summarize` gives for each input, in order, and sooner for short ones.

    The inputs are read as they are needed, at most 64 ahead. A bad one raises in its turn.
    """
    rows = rows_of(inputs)
    if is_one(inputs) or isinstance(rows, bytes) or not isinstance(rows, Iterable):
        raise InputError(f"expected a list of inputs, not {type(inputs).__name__}")
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    return Summarizer(length, methods.resolve(method), query, language, explain).many(rows)


def split_sentences(text: Texts, *, language: str | None = None) -> list[Sentence]:
    """Every sentence of a text, a `Document`, or a list of either, with its offsets."""
    documents = as_documents(text)
    override = None if language is None else by_code(language)
    found = []
    for index, (document, name) in enumerate(zip(documents, ids_of(documents), strict=True)):
        spans, places = outline(document, override or detect(document.text))
        for (start, end, _), place in zip(spans, places, strict=True):
            # The only furniture that is inferred is a speaker's name, which the sentences carry.
            if place.kind != "furniture" or document.blocks:
                span = document.text[start:end], name, start, end
                found.append(Sentence(*span, 0.0, False, (), index, *place[1:]))
        check_count(len(found))
    return found
