"""Plain text, untouched, so that a sentence's offsets are offsets into the file."""

from gozideh.core.document import Document
from gozideh.readers.file import File


def read(file: File) -> list[Document]:
    return [Document(file.text)]
