"""`gozideh summarize`"""

from typing import Any

import click

from gozideh.cli import options, say
from gozideh.core.budget import Length
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.methods.summarizer import Summarizer


@click.command("summarize", short_help="Summarise one document, or many as one.")
@options.paths
@options.budget
@options.query
@options.method
@options.output_format("text", "json", "markdown", "html")
@options.whole_sources
@click.option("--explain", is_flag=True, help="Say why each sentence was chosen.")
@options.language
@options.reading
def command(
    paths: tuple[str, ...],
    query: str | None,
    method: str,
    settings: tuple[str, ...],
    model: str | None,
    lexicon: str | None,
    format_name: str,
    whole_sources: bool,
    explain: bool,
    language: str | None,
    reading: ReadOptions,
    **budget: Any,
) -> None:
    """Summarise files, folders or URLs as one text. "-" is standard input.

    Give at most one budget. With none, the summary is a fifth of the input, at least one
    sentence and at most about 250 words.

    \b
    Examples:
      gozideh summarize article.txt --words 60
      gozideh summarize news/ --sentences 5 --query floods --format markdown
    """
    length = Length(**budget)
    layout = options.writer_options(format_name, whole_sources)
    chooser = options.chosen_method(method, settings, model, lexicon)
    documents = options.read_paths(paths, reading)
    summary = Summarizer(length, chooser, query, language, explain)(documents)
    if not summary.sentences:
        raise InputError(f"{', '.join(paths)}: there are no words to summarise")
    if summary.matched is False:
        say(f"nothing matches {query!r}, so this is a general summary")
    click.echo(options.writer(format_name).summary(summary, documents, **layout))
