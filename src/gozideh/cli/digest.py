"""`gozideh digest`"""

from typing import Any

import click

from gozideh.cli import options, say
from gozideh.core.budget import Length
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.methods.summarizer import Summarizer


@click.command("digest", short_help="Group articles into stories, and summarise each.")
@options.paths
@options.budget
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the first N stories.")
@click.option("--query", metavar="TEXT", help="Only the stories on this subject.")
@click.option("--since", metavar="DATE", help="Only what is new. Older articles are background.")
@click.option("--archive", metavar="FILE", help="Only what earlier runs with FILE have not shown.")
@click.option(
    "--tightness", default=1.0, metavar="X", help="Above 1 for smaller stories, below for larger."
)
@options.method
@options.output_format("text", "json", "markdown", "html")
@options.whole_sources
@click.option("--explain", is_flag=True, help="Say why each sentence was chosen.")
@options.language
@options.reading
def command(
    paths: tuple[str, ...],
    top: int | None,
    query: str | None,
    since: str | None,
    archive: str | None,
    tightness: float,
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
    """Turn the articles in files, folders or URLs into a briefing. "-" is standard input.

    The most widely reported story comes first, and reprints count once. The budget is that
    of each story's summary: 60 words if none is given.

    \b
    Examples:
      gozideh digest news/ --top 10
      gozideh digest feeds/ --archive news.db
      gozideh digest news/ --query floods --format html > briefing.html
    """
    from gozideh.stories import Briefing

    chooser = options.chosen_method(method, settings, model, lexicon)
    summarizer = Summarizer(Length(**budget), chooser, query, language, explain)
    briefing = Briefing(summarizer, top, since, archive, tightness)
    layout = options.writer_options(format_name, whole_sources)
    documents = options.read_paths(paths, reading)
    with briefing.of(documents) as result:
        stories = result.stories
        if stories and not any(s.summary.sentences or s.status == "running" for s in stories):
            raise InputError(f"{', '.join(paths)}: there are no words to summarise")
        # This flushes, so the news is out before the archive takes it as shown.
        click.echo(options.writer(format_name).digest(result, documents, **layout))
    if not stories:
        say(f"no story is about {query!r}" if result.omitted else "nothing is new")
    elif result.omitted:
        say(f"left out {len(result.omitted):,} of {len(documents):,} articles, in other stories")
