"""`gozideh similar`"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

import gozideh
from gozideh.cli import options, say
from gozideh.core.options import ReadOptions
from gozideh.writers.citations import Quotation
from gozideh.writers.json import dumps, sentence_record
from gozideh.writers.printable import printable
from gozideh.writers.wording import wording_for

if TYPE_CHECKING:
    from gozideh.paraphrases import Group


@click.command("similar", short_help="List the sentences that say the same thing.")
@options.paths
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    default=0.7,
    show_default=True,
    help="The least similarity of any two sentences in a group.",
)
@click.option(
    "--lexicon", metavar="FILE", help='A wordnet, a table of graded word pairs, or "none".'
)
@options.output_format("text", "json")
@options.language
@options.reading
def command(
    paths: tuple[str, ...],
    threshold: float,
    lexicon: str | None,
    format_name: str,
    language: str | None,
    reading: ReadOptions,
) -> None:
    """Group the sentences that say the same thing in files, folders or URLs, with their sources.

    Groups that span the most documents come first. Sentences that differ in a negation, a number
    or an opposite are never grouped.

    \b
    Examples:
      gozideh similar news/
      gozideh similar a.txt b.docx --threshold 0.6 --format json
    """
    documents = options.read_paths(paths, reading)
    groups = gozideh.similar(documents, threshold=threshold, lexicon=lexicon, language=language)
    if format_name == "json":
        click.echo(_json(groups))
    elif groups:
        click.echo("\n\n".join(_text(number, group) for number, group in enumerate(groups, 1)))
    else:
        say("no two sentences say the same thing; a lower --threshold finds looser matches")


def _json(groups: Sequence["Group"]) -> str:
    records = [
        {
            "documents": group.documents,
            "sentences": [
                sentence_record(sentence) | {"index": index}
                for sentence, index in zip(group.sentences, group.indices, strict=True)
            ],
        }
        for group in groups
    ]
    return dumps({"groups": records}, indent=2)


def _text(number: int, group: "Group") -> str:
    documents = len(group.documents)
    plural = "s" if documents > 1 else ""
    lines = [f"{number}. {len(group.sentences)} sentences in {documents} document{plural}"]
    for sentence in group.sentences:
        wording = wording_for(sentence.text)
        source = f"{printable(str(sentence.document))} [{sentence.start}:{sentence.end}]"
        lines.append(
            f"  {sentence.score:.2f}  {wording.listed([source, *wording.place(sentence)])}"
        )
        lines.append(f"        {Quotation(sentence, printable(sentence.speaker or '')).line}")
    return "\n".join(lines)
