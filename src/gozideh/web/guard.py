"""What holds for every request: a limit on its size, and headers that keep text as text."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

BODY_BYTES = 20_000_000

_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    # Inline styles and the inline font are those of an HTML report.
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; "
        b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            _check(int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            # A body sent in chunks states no length.
            received += len(message.get("body", b""))
            _check(received)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-cache" if scope["method"] == "GET" else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        return await self.app(scope, limited, with_headers)


def _check(size: int) -> None:
    if size > BODY_BYTES:
        raise HTTPException(
            413,
            f"body: over the limit of {BODY_BYTES // 10**6} MB: "
            "send less at a time, or use the command line",
        )
