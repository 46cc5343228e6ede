"""Files and folders on disk as documents."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from gozideh.core import limits
from gozideh.core.errors import InputError, MissingExtraError
from gozideh.core.options import ReadOptions
from gozideh.readers.contents import Documents, read_bytes, text_bytes, warn_caller
from gozideh.readers.file import at, check_size
from gozideh.readers.formats import BINARY, BY_SUFFIX

_Allowed = Callable[[Path], bool] | None
_TELEGRAM_ASSETS = set(
    "css js images photos stickers video_files voice_messages round_video_messages".split()
)


def read(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
    date_column: str | None = None,
    source_column: str | None = None,
    id_column: str | None = None,
) -> Documents:
    """The documents in a file, or in a folder and those below it.

    The result is a list, whose `columns` tells which columns of each table were used.
    """
    columns = text_column, title_column, date_column, source_column, id_column
    return read_path(os.fspath(path), ReadOptions(encoding, *columns))


def read_path(name: str, options: ReadOptions, allowed: _Allowed = None) -> Documents:
    """In a folder, what is not `allowed` is left out."""
    if name.lower().startswith(("http://", "https://")):
        raise InputError(f"{name}: read() opens files only; the command line takes a URL")
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return _read_folder(Path(name), options, allowed)
    return read_bytes(_load(name), _printable(name), options)


def _read_folder(folder: Path, options: ReadOptions, allowed: _Allowed) -> Documents:
    paths = list(_files(folder, set(), allowed))
    # Sizes on disk refuse most folders that are too large before any file is read.
    plain = (path for path in paths if _format(path) not in (*BINARY, "html", "mail"))
    sizes = (path.stat().st_size for path in plain)
    with at(str(folder)):
        size = sum(size for size in sizes if size <= limits.TEXT_BYTES)
        check_size(size, limits.TEXT_BYTES, "the folder's text")
    documents = Documents()
    size = 0
    for path in paths:
        try:
            found = read_path(str(path), options)
        except InputError as error:
            warn_caller(f"left out {error}")
        except MissingExtraError as error:
            warn_caller(f"left out a file: {error}")
        else:
            documents.add(found)
            size += text_bytes(found)
            check_size(size, limits.TEXT_BYTES, f"{folder}: the folder's text")
    if not documents:
        raise InputError(f"{folder}: the folder has no readable documents")
    return documents


def _files(folder: Path, seen: set[Path], allowed: _Allowed) -> Iterator[Path]:
    """Files that may be documents, in order. `seen` stops a loop of links."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    try:
        entries = [(path, path.is_dir()) for path in sorted(folder.iterdir())]
    except OSError as error:
        warn_caller(f"left out {folder}: {_cause(error)}")
        return
    # A browser saves a page's images and frames in a folder beside it.
    assets = {f"{path.stem}_files" for path, _ in entries if _format(path) == "html"}
    if any(path.name in ("result.json", "messages.html") for path, _ in entries):
        assets |= _TELEGRAM_ASSETS
    for path, is_folder in entries:
        if path.name.startswith((".", "~$")) or path.name in ("Thumbs.db", "desktop.ini"):
            continue
        if allowed and not allowed(path):
            warn_caller(f"left out {_printable(str(path))}: it leads out of the allowed folders")
        elif is_folder:
            yield from () if path.name in assets else _files(path, seen, allowed)
        elif path.is_file() and _format(path):
            yield path
        else:
            warn_caller(f"left out {_printable(str(path))}: not a known kind of document")


def _format(path: Path) -> str | None:
    """What a file's name promises. Corpora have names such as AP880911-0016 and NYT1998.0403."""
    suffix = path.suffix.lower()
    is_extension = len(suffix) <= 8 and " " not in suffix and any(map(str.isalpha, suffix))
    return BY_SUFFIX.get(suffix) if is_extension or suffix in BY_SUFFIX else "text"


def _load(name: str) -> bytes:
    try:
        with open(name, "rb") as stream:  # noqa: PTH123 - Path("") would be the current folder
            with at(name):
                check_size(os.fstat(stream.fileno()).st_size, limits.UNPACKED_BYTES, "the file")
            return stream.read(limits.UNPACKED_BYTES + 1)  # A pipe or a device has no size.
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(
            f"{' '.join(_printable(name)[:200].splitlines())}: {_cause(error)}"
        ) from None


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="replace").decode()


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
