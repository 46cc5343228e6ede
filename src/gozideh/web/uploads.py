"""The files in a request to /read: the body itself, or the parts of a form."""

import math

from python_multipart import FormParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import Field, File, parse_options_header

from gozideh.core.errors import InputError

FORM = "multipart/form-data"


def files_in(body: bytes, content_type: str, name: str | None) -> list[tuple[str, bytes]]:
    """Each file's name and bytes. A `name` that is given wins over a form's own."""
    kind, parameters = parse_options_header(content_type)
    if kind.decode("latin-1").lower() != FORM:
        if name is None:
            raise InputError("name: give the file's name in the URL, or send the file in a form")
        return [(name, body)]
    return [(name or own, data) for own, data in _parts(body, parameters.get(b"boundary"))]


def _parts(body: bytes, boundary: bytes | None) -> list[tuple[str, bytes]]:
    fields: list[Field] = []
    files: list[File] = []
    ended: list[bool] = []
    try:
        FormParser(
            FORM,
            fields.append,
            files.append,
            lambda: ended.append(True),
            boundary,
            config={"MAX_MEMORY_FILE_SIZE": math.inf},  # Nothing goes to disk.
        ).write(body)
    except FormParserError:
        ended.clear()
    if not ended:
        raise InputError("body: the form is damaged or cut short")
    if fields:
        field = _text(fields[0].field_name)
        raise InputError(f"body: the form's {field!r} is not a file: give options in the URL")
    if not files:
        raise InputError("body: the form has no file")
    for file in files:
        file.file_object.seek(0)
    return [(_text(file.file_name) or "-", file.file_object.read()) for file in files]


def _text(name: bytes | None) -> str:
    return (name or b"").decode(errors="replace")[-255:]
