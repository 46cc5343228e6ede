"""JSON, as the command line, `batch` and the HTTP API give it."""

import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gozideh.core.document import Document, ids_of
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.citations import cite

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

# JSON allows these raw, but terminals obey some and line readers split at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    return dumps(_cited_record(result, documents, None, _share_ids(documents)), indent=2)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    shared = _share_ids(documents)
    stories = [_story_record(story, documents, shared) for story in result.stories]
    return dumps({"stories": stories, "omitted": result.omitted}, indent=2)


def summary_record(result: Summary) -> dict[str, Any]:
    return {"summary": result.text, "sentences": list(map(sentence_record, result.sentences))}


def sentence_record(sentence: Sentence) -> dict[str, Any]:
    record: dict[str, Any] = {
        "document": sentence.document,
        "start": sentence.start,
        "end": sentence.end,
        "text": sentence.text,
        "score": sentence.score,
        "partial": sentence.partial,
    }
    if sentence.reasons:
        record["reasons"] = dict(sentence.reasons)
    return record


def _story_record(story: "Story", documents: Sequence[Document], shared: bool) -> dict[str, Any]:
    return {
        "title": story.title,
        "keywords": story.keywords,
        "documents": story.documents,
        "indices": story.indices,
        "reprints": story.reprints,
        "sources": story.sources,
        "dates": story.dates and [f"{day}" for day in story.dates],
    } | _cited_record(story.summary, documents, story.originals, shared)


def _cited_record(
    result: Summary, documents: Sequence[Document], among: Sequence[int] | None, shared: bool
) -> dict[str, Any]:
    """Where ids cannot tell documents apart, a sentence also has its document's index."""
    record = summary_record(result)
    if shared:
        indices = cite(result, documents, among).indices
        for sentence, index in zip(record["sentences"], indices, strict=True):
            sentence["index"] = index
    return record


def _share_ids(documents: Sequence[Document]) -> bool:
    return len(set(ids_of(documents))) < len(documents)


def dumps(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
