"""JSON, as the command line, `batch` and the HTTP API give it. Its text is verbatim."""

import datetime
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from gozideh.core.context import Context
from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.citations import citation_numbers, cited_by
from gozideh.writers.printable import BIDI_CONTROLS

if TYPE_CHECKING:
    from gozideh.stories import Day, Digest, Reading, Story

# JSON allows these raw, but terminals obey some and line readers split at others.
_UNSAFE = re.compile(f"[\x7f-\x9f\u2028\u2029\ud800-\udfff{BIDI_CONTROLS}]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    return dumps(summary_record(result), indent=2)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    numbers = citation_numbers(result)
    record = {
        "stories": [_story_record(story, documents, numbers) for story in result.stories],
        "omitted": result.omitted,
        "background": result.background,
        "query": result.query,
        "since": _iso(result.since),
    }
    return dumps(record, indent=2)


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


def _story_record(
    story: "Story", documents: Sequence[Document], numbers: Mapping[int, int]
) -> dict[str, Any]:
    from gozideh.dates import parse_datetime

    def cited(item: "Reading | Day") -> dict[str, Any]:
        return asdict(item) | {"date": _iso(item.date), "citation": numbers[item.index]}

    def source(index: int) -> dict[str, Any]:
        document = documents[index]
        return {
            "number": numbers[index],
            "document": index if document.id is None else document.id,
            "index": index,
            "title": document.title,
            "source": document.source,
            "date": _iso(parse_datetime(document.date) or document.date),
        }

    return {
        "id": story.id,
        "status": story.status,
        "title": story.title,
        "keywords": story.keywords,
        "documents": story.documents,
        "indices": story.indices,
        "reprints": story.reprints,
        "sources": story.sources,
        "dates": story.dates and [f"{day}" for day in story.dates],
        "summary": story.summary.text,
        "sentences": [
            sentence_record(sentence) | {"citation": numbers[sentence.index]}
            for sentence in story.summary.sentences
        ],
        "figures": [
            {"name": figure.name, "readings": list(map(cited, figure.readings))}
            for figure in story.figures
        ],
        "timeline": list(map(cited, story.timeline)),
        "citations": list(map(source, cited_by(story))),
    }


def _iso(date: datetime.date | str | None) -> str | None:
    return date.isoformat() if isinstance(date, datetime.date) else date


def dumps(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
