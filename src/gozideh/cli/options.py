"""Options that several commands share, and what they stand for."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import wraps
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

import click

from gozideh import methods
from gozideh.cli import say
from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import UsageError
from gozideh.core.options import NAMED_FIELDS, ReadOptions
from gozideh.lang import LANGUAGES
from gozideh.methods.base import Method
from gozideh.readers import Documents, read_bytes, read_path
from gozideh.readers.file import ColumnsUsed

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _together(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


budget = _together(
    click.option("--words", type=int, metavar="N", help="At most N words."),
    click.option("--sentences", type=int, metavar="N", help="N sentences."),
    click.option("--characters", type=int, metavar="N", help="At most N characters."),
    click.option("--ratio", type=float, metavar="R", help="At most this share of the words."),
)

tuning = _together(
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="NAME=VALUE",
        help="Set a parameter of the method. May be repeated.",
    ),
    click.option("--model", metavar="FILE", help="A model from `gozideh train`."),
    click.option("--lexicon", metavar="FILE", help="A wordnet, or a table of graded word pairs."),
)

method = _together(
    click.option(
        "--method",
        default=methods.DEFAULT,
        show_default=True,
        metavar="NAME",
        help=f"One of {', '.join(methods.NAMES)}.",
    ),
    tuning,
)

query = click.option("--query", metavar="TEXT", help="Keywords, a question or a request.")

language = click.option(
    "--language", type=click.Choice(list(LANGUAGES)), help="Instead of each document's script."
)


def reading(command: Callable[..., None]) -> Callable[..., None]:
    """The options for reading files, which reach the command as one argument, `reading`."""

    @click.option("--encoding", metavar="NAME", help="Instead of the one detected.")
    @click.option(
        "--text-column",
        metavar="NAME",
        help='The column or field that holds the text, by name or number. "lead,body" joins two.',
    )
    @_together(
        *(
            click.option(
                f"--{field}-column", metavar="NAME", help=f'The {field}\'s, or "-" for none.'
            )
            for field in NAMED_FIELDS[1:]
        )
    )
    @wraps(command)
    def gathered(**given: Any) -> None:
        chosen = {field.name: given.pop(field.name) for field in fields(ReadOptions)}
        command(reading=ReadOptions(**chosen), **given)

    return gathered


paths = click.argument("paths", nargs=-1, required=True, metavar="PATH...")


def output_format(*names: str) -> Callable[[_Command], _Command]:
    """`--format`, whose first choice is the default."""
    return click.option(
        "--format", "format_name", type=click.Choice(names), default=names[0], show_default=True
    )


whole_sources = click.option(
    "--whole-sources", is_flag=True, help="In HTML, give the whole text of each source."
)


def writer_options(format_name: str, whole_sources: bool) -> dict[str, bool]:
    if whole_sources and format_name != "html":
        raise UsageError("--whole-sources goes with --format html")
    return {"whole_sources": True} if whole_sources else {}


def writer(format_name: str) -> ModuleType:
    return import_module(f"gozideh.writers.{format_name}")


def chosen_method(
    name: str, settings: Sequence[str], model: str | None, lexicon: str | None
) -> Method:
    """The method that `--method`, `--set`, `--model` and `--lexicon` describe."""
    values = {key: path for key, path in (("model", model), ("lexicon", lexicon)) if path}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set takes NAME=VALUE, not {setting!r}")
        values[key.strip().replace("-", "_")] = value
    return methods.configure(name, values)


def read_paths(names: Sequence[str], options: ReadOptions) -> list[Document]:
    """The documents in files, folders, URLs and, for "-", standard input."""
    documents = Documents()
    for name in names:
        if name == "-":
            data = sys.stdin.buffer.read(limits.UNPACKED_BYTES + 1)
            documents.add(read_bytes(data, name, options))
        elif name.lower().startswith(("http://", "https://")):
            from gozideh.readers.url import read_url

            documents.add(read_url(name, options))
        else:
            documents.add(read_path(name, options))
    tell_columns(documents.columns)
    return documents


def tell_columns(tables: dict[str, ColumnsUsed]) -> None:
    """One line for each choice of columns, unless every column has its field's own name."""
    told: dict[str, list[str]] = {}
    for table, used in tables.items():
        if any([name.lower() for name in names] != [field] for field, names in used.items()):
            each = (f"{field} = {' + '.join(names)}" for field, names in used.items())
            told.setdefault(", ".join(each), []).append(table)
    for columns, (first, *others) in told.items():
        say(f"{first}{f' and {len(others)} more' if others else ''}: columns used: {columns}")
