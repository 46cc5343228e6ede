"""The ZIP archive around DOCX and XLSX, checked against the limits before any parser sees it."""

import io
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from gozideh.core import limits
from gozideh.core.errors import InputError
from gozideh.readers.file import check_size, parsing
from gozideh.readers.xml import check_xml

_FORMATS = {"word": "docx", "xl": "xlsx"}


def member_name(written: str) -> str:
    """Names ignore case, and some programs write them with backslashes."""
    return written.replace("\\", "/").lstrip("/").lower()


def office_format(data: bytes) -> str:
    with parsing("DOCX, XLSX or ZIP"), ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        # A member that understates its size is cut there, and fails its checksum.
        size = sum(member.file_size for member in members)
        check_size(size, limits.UNPACKED_BYTES, "the archive's unpacked size")
        if any(member.flag_bits & 1 for member in members):
            raise InputError("it is encrypted: save a copy with no password")
        folders = {member_name(member.filename).partition("/")[0] for member in members}
        name = next((name for folder, name in _FORMATS.items() if folder in folders), None)
        if not name or any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in members):
            raise InputError("this archive is not DOCX or XLSX: unpack it, or save it as one")
        # The DOCX reader checks the few members that it reads, as it goes.
        for member in members if name == "xlsx" else ():
            with archive.open(member) as stream:
                chunks = iter(partial(stream.read, 1 << 16), b"")
                check_xml(chunks)
                for _ in chunks:  # To the checksum, so that parsers can trust the size.
                    pass
        return name
