"""JSON, as the command line, `batch` and the HTTP API give it."""

import json
import re
from collections.abc import Sequence
from typing import Any

from gozideh.document import Document
from gozideh.summary import Sentence, Summary

# JSON allows these raw, but terminals obey some and line readers split at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    return dumps(summary_record(result), indent=2)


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


def dumps(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
