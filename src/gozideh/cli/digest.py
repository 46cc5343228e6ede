"""`gozideh digest`"""

from typing import Any

import click

import gozideh
from gozideh.cli import options, say
from gozideh.core.budget import Length
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions


@click.command("digest", short_help="Group articles into stories, and summarise each.")
@options.paths
@options.budget
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the first N stories.")
@click.option("--query", metavar="TEXT", help="Only the stories on this subject.")
@options.method
@options.output_format("text", "json", "markdown", "html")
@click.option("--explain", is_flag=True, help="Say why each sentence was chosen.")
@options.language
@options.reading
def command(
    paths: tuple[str, ...],
    top: int | None,
    query: str | None,
    method: str,
    settings: tuple[str, ...],
    model: str | None,
    lexicon: str | None,
    format_name: str,
    explain: bool,
    language: str | None,
    reading: ReadOptions,
    **budget: Any,
) -> None:
    """Turn the articles in files, folders or URLs into a briefing. "-" is standard input.

    The most widely reported story comes first, and reprints count once. The budget is that
    of each story's summary: 60 words if none is given.

    \b
    Examples:
      gozideh digest news/ --top 10
      gozideh digest news/ --query floods --format html > briefing.html
    """
    Length(**budget)  # A wrong budget is refused before any file is read.
    chooser = options.chosen_method(method, settings, model, lexicon)
    documents = options.read_paths(paths, reading)
    result = gozideh.digest(
        documents,
        top=top,
        query=query,
        method=chooser,
        language=language,
        explain=explain,
        **budget,
    )
    if not result.stories:
        say(f"no story is about {query!r}")
    elif not any(story.summary.sentences for story in result.stories):
        raise InputError(f"{', '.join(paths)}: there are no words to summarise")
    if output := options.writer(format_name).digest(result, documents):
        click.echo(output)
    if result.stories and result.omitted:
        say(f"left out {len(result.omitted):,} of {len(documents):,} articles, in other stories")
