"""A Model Context Protocol server. It reads only under its folders, and fetches no URL."""

import os
import threading
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import gozideh
from gozideh.core.document import Document
from gozideh.core.errors import GozidehError, GozidehWarning, InputError, MissingExtraError
from gozideh.core.options import DEFAULT_READING
from gozideh.readers import read_path
from gozideh.writers import text as writer
from gozideh.writers.wording import wording_for

try:
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations
    from pydantic import Field
except ImportError:
    raise MissingExtraError("the MCP server", "mcp") from None

Paths = Annotated[
    list[str] | None,
    Field(description="Files or folders: text, Markdown, HTML, PDF, Word, mail, tables. No URLs."),
]
Texts = Annotated[list[str] | None, Field(description="Documents given as text.")]
Query = Annotated[str | None, Field(description="Keywords, a question or a request.")]
Words = Annotated[int | None, Field(ge=1, description="At most this many words.")]

_ONE_CALL = threading.Lock()
"""Warnings are caught for the whole process."""


def server(folders: Sequence[str]) -> MCPServer[Any]:
    roots = [Path(folder).resolve() for folder in folders]
    where = ", ".join(map(str, roots))
    reads = f"It reads files under: {where}." if roots else "It reads no files: give it texts."
    app: MCPServer[Any] = MCPServer(
        "gozideh",
        instructions=f"Shortens documents by quoting their own sentences. {reads}",
        version=gozideh.__version__,
        log_level="WARNING",
    )
    tool = app.tool(
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
        structured_output=False,
    )

    def answer(paths: Paths, texts: Texts, work: Callable[[list[Document]], str]) -> str:
        """The result, after a line for each warning."""
        with _ONE_CALL, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", GozidehWarning)
            try:
                documents = [each for path in paths or () for each in _read(path, roots)]
                documents += map(Document, texts or ())
                if not any(document.text.strip() for document in documents):
                    raise InputError("there is no text: give paths or texts")
                result = work(documents)
            except GozidehError as error:
                raise ToolError(str(error)) from None
        told = [f"(Warning: {each.message})" for each in caught if each.category is GozidehWarning]
        return "\n".join([*told, result])

    @tool
    def summarize(
        paths: Paths = None, texts: Texts = None, query: Query = None, words: Words = None
    ) -> str:
        """Summarise documents as one text, for a person to read: one quoted sentence a line."""

        def work(documents: list[Document]) -> str:
            summary = gozideh.summarize(documents, query=query, words=words)
            notices = [f"({notice})" for notice in wording_for("").notices(summary)]
            return "\n".join([*notices, writer.summary(summary, documents)])

        return answer(paths, texts, work)

    @tool
    def compress(
        paths: Paths = None, texts: Texts = None, query: Query = None, words: Words = None
    ) -> str:
        """Read only what bears on a query: excerpts under their sources' names, with code and
        tables as they are written."""

        def work(documents: list[Document]) -> str:
            context = gozideh.compress(documents, query, words=words)
            return "(Nothing matches the query.)" if context.matched is False else context.text

        return answer(paths, texts, work)

    @tool
    def digest(
        paths: Paths = None,
        texts: Texts = None,
        query: Query = None,
        words: Words = None,
        top: Annotated[int | None, Field(ge=1, description="At most this many stories.")] = None,
    ) -> str:
        """Group news articles into stories, and summarise each in so many words."""

        def work(documents: list[Document]) -> str:
            result = gozideh.digest(documents, query=query, words=words, top=top)
            return writer.digest(result, documents)

        return answer(paths, texts, work)

    return app


def _read(name: str, roots: Sequence[Path]) -> list[Document]:
    """A relative path is looked for in each folder. No link may lead out of them."""

    def allowed(path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return any(map(real.is_relative_to, roots))

    if "://" in name or "\0" in name:
        raise InputError(f"{name!r}: this server opens files only, and fetches no URL")
    inside = [root / name for root in roots if allowed(root / name)]
    if not inside:
        raise InputError(f"{name}: it is not under a folder that this server was given")
    path = next(filter(os.path.exists, inside), None)
    if path is None or not (path.is_file() or path.is_dir()):
        raise InputError(f"{name}: no such file or folder")
    return read_path(str(path), DEFAULT_READING, allowed)
