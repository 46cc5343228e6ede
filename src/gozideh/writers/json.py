"""JSON, as the command line, `batch` and the HTTP API give it. Its text is verbatim."""

import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gozideh.core.context import Context
from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.printable import BIDI_CONTROLS

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

# JSON allows these raw, but terminals obey some and line readers split at others.
_UNSAFE = re.compile(f"[\x7f-\x9f\u2028\u2029\ud800-\udfff{BIDI_CONTROLS}]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    return dumps(summary_record(result), indent=2)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    stories = list(map(_story_record, result.stories))
    return dumps({"stories": stories, "omitted": result.omitted}, indent=2)


def context(result: Context) -> str:
    names = "document", "index", "metadata", "spans", "text", "partial"
    excerpts = [{name: getattr(each, name) for name in names} for each in result.excerpts]
    return dumps({"text": result.text, "excerpts": excerpts, "matched": result.matched}, indent=2)


def summary_record(result: Summary) -> dict[str, Any]:
    record = {"summary": result.text, "sentences": list(map(sentence_record, result.sentences))}
    matched = {} if result.matched is None else {"matched": result.matched}
    return record | matched | ({"query_ignored": True} if result.query_ignored else {})


def sentence_record(sentence: Sentence) -> dict[str, Any]:
    optional = {
        "page": sentence.page,
        "section": sentence.section,
        "speaker": sentence.speaker,
        "reasons": dict(sentence.reasons) or None,
    }
    return {
        "document": sentence.document,
        "start": sentence.start,
        "end": sentence.end,
        "text": sentence.text,
        "score": sentence.score,
        "partial": sentence.partial,
        "index": sentence.index,
    } | {name: value for name, value in optional.items() if value is not None}


def _story_record(story: "Story") -> dict[str, Any]:
    return {
        "title": story.title,
        "keywords": story.keywords,
        "documents": story.documents,
        "indices": story.indices,
        "reprints": story.reprints,
        "sources": story.sources,
        "dates": story.dates and [f"{day}" for day in story.dates],
    } | summary_record(story.summary)


def dumps(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
