"""What holds for every request: who may ask, how long it may take, and the form of a failure."""

import asyncio
import logging
import os
import traceback
from collections.abc import Mapping
from contextlib import closing, suppress

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gozideh.core.worker import WorkerDiedError
from gozideh.web import HOSTS_VARIABLE, TIMEOUT_SECONDS, TIMEOUT_VARIABLE
from gozideh.web.hosts import check_host, name_in
from gozideh.web.transfer import Room, Transfer, too_slow
from gozideh.writers.json import dumps

_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # With no-referrer, a browser may hide the page's own Origin from this server too.
    (b"referrer-policy", b"same-origin"),
    # Inline styles and the inline font are those of an HTML report.
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; "
        b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
]


class Guard:
    """Reads the whole body, lets the application answer it, and sends the answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._room = app, Room()
        self._hosts = [name_in(name) for name in os.environ.get(HOSTS_VARIABLE, "").split()]
        self._seconds = float(os.environ.get(TIMEOUT_VARIABLE) or TIMEOUT_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        with closing(Transfer(self._room, scope, receive, send)) as transfer:
            try:
                answer = await self._answer(scope, transfer)
            except asyncio.CancelledError:
                stopping = problem(503, "the server is stopping")
                await transfer.write(*await _collect(stopping, scope, b""))
                raise
            except Exception as error:
                # Its frames hold the body, in a cycle that only a rare full collection would free.
                traceback.clear_frames(error.__traceback__)
                if isinstance(error, ClientDisconnect):
                    return None
                answer = await _collect(_explained(error), scope, b"")
            with suppress(HTTPException, TimeoutError):  # The client does not read it.
                async with asyncio.timeout(self._seconds):
                    await transfer.write(*answer)
            return None

    async def _answer(self, scope: Scope, transfer: Transfer) -> tuple[Message, bytes]:
        check_host(scope, self._hosts)
        deadline = asyncio.get_running_loop().time() + self._seconds
        try:
            async with asyncio.timeout_at(deadline):
                body = await transfer.read()
        except TimeoutError:
            raise too_slow() from None
        work = asyncio.ensure_future(_collect(self._app, scope, body))
        gone = asyncio.ensure_future(transfer.until_the_client_leaves())
        try:
            async with asyncio.timeout_at(deadline):
                await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        except TimeoutError:
            raise HTTPException(
                503,
                f"there is no answer within the limit of {self._seconds:g} seconds: "
                "send less at a time, or give the server a longer --timeout",
            ) from None
        finally:
            work.cancel()
            gone.cancel()
        if not work.done():
            raise ClientDisconnect
        return work.result()


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(dumps({"detail": detail}), status, headers, "application/json")


def _explained(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, error.headers)
    if isinstance(error, MemoryError):
        return problem(500, "there is not enough memory: send less at a time")
    if isinstance(error, WorkerDiedError):
        return problem(500, "the worker died, perhaps for lack of memory: try again, or send less")
    # The error's own message may hold the caller's text, which is never logged.
    kind, frames = type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("gozideh").error("unexpected %s at:\n%s", kind, frames)
    return problem(500, f"unexpected {kind}: this is a fault in Gozideh")


async def _collect(app: ASGIApp, scope: Scope, body: bytes) -> tuple[Message, bytes]:
    """An application's whole answer to a body: its opening message, and its own body."""
    unread: asyncio.Queue[Message] = asyncio.Queue()
    unread.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def keep(message: Message) -> None:
        sent.append(message)

    # Without extensions, a file too is sent as a body.
    await app({**scope, "extensions": {}}, unread.get, keep)
    start, *rest = sent
    caching = b"no-cache" if scope["method"] == "GET" else b"no-store"
    start["headers"] = [*start["headers"], *_HEADERS, (b"cache-control", caching)]
    return start, b"".join(message.get("body", b"") for message in rest)
