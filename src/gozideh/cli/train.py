"""`gozideh train`"""

import os
from importlib import import_module
from pathlib import Path

import click

from gozideh.cli import say
from gozideh.core.errors import InputError
from gozideh.evaluation.corpus import read_tasks
from gozideh.methods.models import is_model, model_text


@click.command("train", short_help="Fit a method's model to your own tasks.")
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "-o", "--output", required=True, type=Path, metavar="MODEL", help="The file to write."
)
@click.option(
    "--method", type=click.Choice(["coverage", "clusters"]), default="coverage", show_default=True
)
@click.option("--encoding", metavar="NAME", help="Instead of the one detected.")
def command(corpora: tuple[str, ...], output: Path, method: str, encoding: str | None) -> None:
    """Fit a model to tasks that have people's summaries, for use with --model.

    A CORPUS is a file of tasks, one JSON object a line, or the Pasokh folder. The same tasks
    always give the same model. An earlier model at MODEL is replaced; no other file is.

    \b
    Example:
      gozideh train tasks.jsonl -o newsroom.json
      gozideh summarize article.txt --model newsroom.json
    """
    if output.exists() and not (
        output.is_file() and (not output.stat().st_size or is_model(output))
    ):
        raise InputError(f"{output}: it exists and is not a model; choose another name")
    if not output.absolute().parent.is_dir():
        raise InputError(f"{output}: there is no such folder")
    tasks = [task for corpus in corpora for task in read_tasks(corpus, encoding=encoding)]
    text = model_text(method, import_module(f"gozideh.training.{method}").fit(tasks))
    # Written beside it and then renamed, so that a failure leaves the earlier model whole.
    draft = output.with_name(f".{output.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)
    say(f"fitted {method} to {len(tasks)} tasks, and wrote {output}")
