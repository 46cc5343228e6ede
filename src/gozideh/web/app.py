"""The routes."""

import os
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from anyio import CapacityLimiter, to_process, to_thread
from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError

import gozideh
from gozideh.core.errors import GozidehError, LimitError
from gozideh.core.options import ReadOptions
from gozideh.web import schema, site, work
from gozideh.web.guard import Guard
from gozideh.writers import json

_MEDIA = {
    "json": "application/json",
    "text": "text/plain",
    "markdown": "text/markdown",
    "html": "text/html",
}
_THREAD_CHARACTERS = 100_000
"""A larger request runs in another process: in a thread, it would slow all the others."""
# More threads would only share one interpreter, and each would keep a heap of its own.
_in_thread = partial(to_thread.run_sync, limiter=CapacityLimiter(4))
# At least four, so that on a small machine one long request does not keep the next waiting.
_in_process = partial(to_process.run_sync, limiter=CapacityLimiter(max(os.cpu_count() or 1, 4)))

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    400: {"model": schema.Problem, "description": "The body cannot be parsed."},
    413: {"model": schema.Problem, "description": "The input is past a limit."},
    422: {"model": schema.Problem, "description": "A field is wrong."},
}
_ANSWERS = _PROBLEMS | {
    200: {
        "description": "The result, in the format that was asked for.",
        "content": {media: {} for media in _MEDIA.values()},
    }
}
_FILE = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}
_Column = Annotated[
    str | None,
    Query(max_length=255, description='A name or a number. "a,b" joins two, and "-" is none.'),
]

app = FastAPI(
    title="Gozideh",
    version=gozideh.__version__,
    summary="Extractive summaries and news briefings in Persian and English.",
    # FastAPI's own pages load their scripts from other sites.
    docs_url=None,
    redoc_url=None,
    telemetry={"tracing": False, "metrics": False, "logs": False},
)
app.add_middleware(Guard)


@app.get("/health")
async def health() -> schema.Health:
    return schema.Health(status="ok", version=gozideh.__version__)


@app.post("/summarize", response_model=schema.Summary, responses=_ANSWERS)
async def summarize(body: schema.SummarizeRequest) -> Response:
    """Summarise one text, or many documents as one."""
    return await _answer(work.summarize, body)


@app.post("/digest", response_model=schema.Digest, responses=_ANSWERS)
async def digest(body: schema.DigestRequest) -> Response:
    """Group articles into stories, and summarise each."""
    return await _answer(work.digest, body)


@app.post(
    "/read",
    response_model=schema.Reading,
    responses=_PROBLEMS,
    openapi_extra={"requestBody": _FILE},
)
async def read(
    request: Request,
    name: Annotated[str, Query(max_length=255, description="Tells the format. Never opened.")],
    encoding: Annotated[str | None, Query(pattern="^[ -~]{0,40}$")] = None,
    text_column: _Column = None,
    title_column: _Column = None,
    date_column: _Column = None,
    source_column: _Column = None,
    id_column: _Column = None,
) -> Response:
    """The documents in the file that is sent as the body, ready for the other two calls."""
    options = ReadOptions(
        encoding, text_column, title_column, date_column, source_column, id_column
    )
    # Even a small file may unpack to a large one.
    text = await _in_process(work.read, await request.body(), name, options)
    return Response(text, media_type=_MEDIA["json"])


async def _answer(
    job: Callable[..., str], body: schema.SummarizeRequest | schema.DigestRequest
) -> Response:
    documents = body.given()
    size = sum(len(document.text) + len(document.title or "") + 100 for document in documents)
    run: Callable[..., Any] = _in_thread if size <= _THREAD_CHARACTERS else _in_process
    text = await run(job, documents, body.options(), body.format)
    return Response(text, media_type=_MEDIA[body.format])


@app.exception_handler(GozidehError)
async def _bad_input(_: Request, error: GozidehError) -> Response:
    return _problem(413 if isinstance(error, LimitError) else 422, str(error))


@app.exception_handler(RequestValidationError)
async def _bad_field(_: Request, error: RequestValidationError) -> Response:
    """Names the first wrong field. FastAPI's own answer would send the caller's text back."""
    first = error.errors()[0]
    place, *path = first["loc"]
    if first["type"] == "json_invalid":
        return _problem(400, f"body: not valid JSON: {first['ctx']['error']} (at {path[0]})")
    if place == "body" and not path:
        return _problem(422, "body: send a JSON object, with Content-Type: application/json")
    # Past a document's field, the path names pydantic's attempts.
    return _problem(422, f"{'.'.join(map(str, path[:3]))[:100] or place}: {first['msg']}")


def _problem(status: int, detail: str) -> Response:
    return Response(json.dumps({"detail": detail}), status, media_type=_MEDIA["json"])


site.add_to(app)
