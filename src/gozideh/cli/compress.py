"""`gozideh compress`"""

from typing import Any

import click

from gozideh.cli import options, say
from gozideh.compression import compress
from gozideh.core.budget import Length
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions


@click.command("compress", short_help="Fit documents to a program's context.")
@options.paths
@options.query
@options.budget
@options.output_format("text", "json")
@options.language
@options.reading
def command(
    paths: tuple[str, ...],
    query: str | None,
    format_name: str,
    language: str | None,
    reading: ReadOptions,
    **budget: Any,
) -> None:
    """Keep what bears on a query, for a program to read. "-" is standard input.

    Each document gives an excerpt, in which lines, code, tables and speakers keep their form.
    Text that fits is given whole, and a query that matches nothing gives no excerpts.

    \b
    Example:
      gozideh compress docs/ --query "How do I set the timeout?" --words 300
    """
    Length(**budget)  # A wrong budget is refused before any file is read.
    context = compress(options.read_paths(paths, reading), query, language=language, **budget)
    if context.matched is False:
        say(f"nothing matches {query!r}")
    elif not context.excerpts:
        raise InputError(f"{', '.join(paths)}: there are no words to keep")
    if written := options.writer(format_name).context(context):
        click.echo(written)
