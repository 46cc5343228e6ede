"""The routes of the web page: its files, and its words in each language that has them."""

import json
import mimetypes
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from gozideh.lang import by_code
from gozideh.writers.html import ASSETS
from gozideh.writers.wording import LANGUAGE_FOLDERS, direction, wordings

_PAGE = Path(__file__).with_name("page")


def add_to(app: FastAPI) -> None:
    # Windows may have another type on record, and browsers then refuse a module.
    mimetypes.add_type("text/javascript", ".js")
    app.add_api_route("/", _index, include_in_schema=False)
    app.add_api_route("/wording.json", _wording, include_in_schema=False)
    app.mount("/page", StaticFiles(directory=_PAGE))
    app.mount("/assets", StaticFiles(directory=ASSETS))


async def _index() -> HTMLResponse:
    """The script fills in all the words but those for a browser that runs none."""
    notice = " ".join(words.phrases["needsScript"] for words in wordings().values())
    page = (_PAGE / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(page.replace("{needsScript}", notice))


async def _wording() -> dict[str, Any]:
    return {
        code: asdict(words)
        | {
            "direction": direction(by_code(code)),
            "examples": json.loads((LANGUAGE_FOLDERS / code / "examples.json").read_bytes()),
        }
        for code, words in wordings().items()
    }
