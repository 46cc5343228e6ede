"""The routes."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError

import gozideh
from gozideh import methods
from gozideh.core.errors import GozidehError, LimitError
from gozideh.core.options import ReadOptions
from gozideh.web import schema, site, uploads, work, workers
from gozideh.web.guard import Guard, problem

_MEDIA = {
    "json": "application/json",
    "text": "text/plain",
    "markdown": "text/markdown",
    "html": "text/html",
}
_THREAD_CHARACTERS, _THREAD_CHARACTERS_BY_DEFAULT = 10_000, 100_000
"""What any method, and the default, gets through in a moment. A thread cannot be stopped."""

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    400: {"model": schema.Problem, "description": "The body cannot be parsed."},
    403: {"model": schema.Problem, "description": "The Host or the Origin is not allowed."},
    408: {"model": schema.Problem, "description": "The body came too slowly."},
    413: {"model": schema.Problem, "description": "The input is past a limit."},
    422: {"model": schema.Problem, "description": "A field is wrong."},
    500: {"model": schema.Problem, "description": "The worker died, or memory ran out."},
    503: {"model": schema.Problem, "description": "Time ran out, or the server is stopping."},
}
_ANSWERS = _PROBLEMS | {
    200: {
        "description": "The result, in the format that was asked for.",
        "content": {media: {} for media in _MEDIA.values()},
    }
}
_BYTES = {"type": "string", "format": "binary"}
_FILE = {
    "content": {
        "application/octet-stream": {"schema": _BYTES},
        uploads.FORM: {"schema": {"type": "object", "properties": {"file": _BYTES}}},
    }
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
    lifespan=workers.lifespan,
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


@app.post("/compress", response_model=schema.Context, responses=_ANSWERS)
async def compress(body: schema.CompressRequest) -> Response:
    """Keep what bears on a query, for a program to read."""
    return await _answer(work.compress, body)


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
    name: Annotated[
        str | None, Query(max_length=255, description="Tells the format. Never opened.")
    ] = None,
    encoding: Annotated[str | None, Query(pattern="^[ -~]{0,40}$")] = None,
    text_column: _Column = None,
    title_column: _Column = None,
    date_column: _Column = None,
    source_column: _Column = None,
    id_column: _Column = None,
) -> Response:
    """The documents in the file that is the body, or in a form, ready for the other two calls."""
    options = ReadOptions(
        encoding, text_column, title_column, date_column, source_column, id_column
    )
    body, content_type = await request.body(), request.headers.get("content-type", "")
    # Never in a thread: even a small file may unpack to a large one.
    job = partial(work.read, body, content_type, name, options)
    return Response(await workers.in_process(job, len(body)), media_type=_MEDIA["json"])


async def _answer(
    job: Callable[..., str],
    body: schema.SummarizeRequest | schema.CompressRequest | schema.DigestRequest,
) -> Response:
    documents = body.given()
    size = sum(len(document.text) + len(document.title or "") + 100 for document in documents)
    job = partial(job, documents, body.options(), body.format)
    by_default = isinstance(body, schema.CompressRequest) or body.method == methods.DEFAULT
    brief = _THREAD_CHARACTERS_BY_DEFAULT if by_default else _THREAD_CHARACTERS
    text = await (workers.in_thread(job) if size <= brief else workers.in_process(job, size))
    return Response(text, media_type=_MEDIA[body.format])


@app.exception_handler(GozidehError)
async def _bad_input(_: Request, error: GozidehError) -> Response:
    return problem(413 if isinstance(error, LimitError) else 422, str(error))


@app.exception_handler(RequestValidationError)
async def _bad_field(_: Request, error: RequestValidationError) -> Response:
    """Names the first wrong field. FastAPI's own answer would send the caller's text back."""
    first = error.errors()[0]
    place, *path = first["loc"]
    if first["type"] == "json_invalid":
        return problem(400, f"body: not valid JSON: {first['ctx']['error']} (at {path[0]})")
    if place == "body" and not path:
        return problem(422, "body: send a JSON object, with Content-Type: application/json")
    # Past a document's field, the path names pydantic's attempts.
    return problem(422, f"{'.'.join(map(str, path[:3]))[:100] or place}: {first['msg']}")


site.add_to(app)
