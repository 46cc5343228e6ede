"""The `gozideh` command. Each subcommand is a module with a `command`, imported when it is run."""

import os
import sys
import warnings
from importlib import import_module
from typing import NoReturn

import click

import gozideh
from gozideh.core.errors import GozidehError, GozidehWarning, UsageError
from gozideh.writers.printable import printable

COMMANDS = (
    "summarize",
    "compress",
    "digest",
    "similar",
    "batch",
    "evaluate",
    "train",
    "serve",
    "mcp",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(gozideh.__version__, message="gozideh %(version)s")
def cli() -> None:
    """Summarise Persian and English text by choosing sentences.

    Results go to standard output. The exit status is 0, 1 for bad input, or 2 for bad usage.
    """


def main() -> NoReturn:
    """Run the command. Whatever input or usage causes ends in one line, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    warnings.simplefilter("always", GozidehWarning)
    warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
    try:
        sys.exit(cli.main(prog_name="gozideh", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except GozidehError as error:
        _fail(str(error), 2 if isinstance(error, UsageError) else 1)
    except MemoryError:
        _fail("there is not enough memory: give less input at a time", 1)
    except click.Abort:
        sys.exit(130)
    except OSError as error:
        # What could not be written must not be tried again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"{error.filename or 'cannot write the output'}: {error.strerror}", 1)


def say(message: str) -> None:
    """One line on standard error."""
    click.echo(f"gozideh: {printable(message)}", err=True)


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    sys.exit(status)
