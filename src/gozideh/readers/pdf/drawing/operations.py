"""A content stream's operators with their operands.

playa's parser takes a step for each token. One pattern takes the usual operations whole, in a
third of the time, and playa parses the rest: dictionaries, nested strings and inline images.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from playa.parser import ObjectParser
from playa.pdftypes import ContentStream, PSKeyword

_NUMBER = rb"[-+]?(?:\d++\.?\d*+|\.\d++)"
_STRING = rb"\((?:[^()\\]++|\\.)*+\)|<[\da-fA-F]*+>"
_OPERATION = re.compile(
    rb"\s*+(?:/([\w.+-]++)\s++)?((?:%b\s++)*+)(?:\[((?:%b|%b(?![-+.])|\s++)*+)\]|(%b))?\s*+"
    rb"(?!BI|true|false|null)([A-Za-z'\"][A-Za-z*]*+)(?!\d)" % (_NUMBER, _STRING, _NUMBER, _STRING),
    re.DOTALL,
)
_ELEMENT = re.compile(rb"(%b)|(%b)" % (_STRING, _NUMBER), re.DOTALL)


def operations(content: bytes) -> Iterator[tuple[bytes, list[Any]]]:
    """Names come as `str`. An inline image is the operator BI."""
    parser = ObjectParser(content)
    operands: list[Any] = []
    at = 0
    while True:
        if not operands and (usual := _OPERATION.match(content, at)):
            name, numbers, array, string, operator = usual.groups()
            found: list[Any] = [name.decode()] if name else []
            found += map(float, numbers.split())
            if array is not None:
                found.append([_string(s) if s else float(n) for s, n in _ELEMENT.findall(array)])
            elif string:
                found.append(_string(string))
            yield operator, found
            at = usual.end()
            continue
        parser.seek(at)
        if (parsed := next(parser, None)) is None:
            return
        token, at = parsed[1], parser.tell()
        if isinstance(token, PSKeyword | ContentStream):
            yield token.name if isinstance(token, PSKeyword) else b"BI", operands
            operands = []
        else:
            operands.append(getattr(token, "name", token))


@lru_cache(maxsize=1 << 14)
def _string(written: bytes) -> Any:
    if written[0] == ord("<") and not len(written) % 2:
        return bytes.fromhex(written[1:-1].decode())
    if written[0] == ord("(") and b"\\" not in written:
        return written[1:-1]
    return next(ObjectParser(written))[1]
