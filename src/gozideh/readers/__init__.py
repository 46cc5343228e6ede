"""Files, folders and bytes as documents. Each format has a module with one `read` function."""

from gozideh.readers.contents import Documents, read_bytes
from gozideh.readers.decoding import decode
from gozideh.readers.paths import read, read_path

__all__ = ["Documents", "decode", "read", "read_bytes", "read_path"]
