"""Bodies on their way in and out, with bounds on their size, their sum and their slowness."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

BODY_BYTES = 20_000_000
ROOM_BYTES = 100_000_000
"""For all the large bodies that are arriving, being worked on or leaving."""

_SMALL_BYTES = 256_000
"""A body of up to this size takes no room, so it never waits behind large ones."""
_STEP_BYTES = 64_000
_STEP_SECONDS, _HURRIED_STEP_SECONDS = 10, 1
"""How long a client may take over a step: usually, and when room is short."""
_TICK_SECONDS = 0.5

_Result = TypeVar("_Result")


class Room:
    """Memory for bodies, given out in the order that it was asked for."""

    def __init__(self) -> None:
        self._free, self._waiting = ROOM_BYTES, 0
        self._turn, self._freed = asyncio.Lock(), asyncio.Event()

    @property
    def short(self) -> bool:
        return self._waiting > 0 or self._free < 0

    async def wait_for(self, size: int) -> None:
        self._waiting += 1
        try:
            async with self._turn:
                while self._free < size:
                    self._freed.clear()
                    await self._freed.wait()
        finally:
            self._waiting -= 1

    def change(self, size: int) -> None:
        self._free += size
        self._freed.set()


class Transfer:
    """One request's body and its answer's. Close it to give its room back."""

    def __init__(self, room: Room, scope: Scope, receive: Receive, send: Send) -> None:
        self._room, self._receive, self._send = room, receive, send
        self._declared = int(Headers(scope=scope).get("content-length", 0))
        self._held = 0

    async def read(self) -> bytes:
        _check(self._declared)
        body = bytearray()
        while await self._in_time(self._step(body)):
            if len(body) > _SMALL_BYTES and not self._held:
                # All at once: bodies that each had a part could wait for each other for ever.
                size = self._declared or BODY_BYTES
                await self._room.wait_for(size)
                self._hold(size)
        self._hold(len(body))
        return bytes(body)

    async def write(self, start: Message, body: bytes) -> None:
        """A step at a time, or the server would keep it all for a client that does not read."""
        self._hold(len(body))
        await self._send(start)
        for at in range(0, len(body) or 1, _STEP_BYTES):
            end = at + _STEP_BYTES
            step = {
                "type": "http.response.body",
                "body": body[at:end],
                "more_body": end < len(body),
            }
            await (self._in_time(self._send(step)) if at else self._send(step))

    async def until_the_client_leaves(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass

    def close(self) -> None:
        self._hold(0)

    def _hold(self, size: int) -> None:
        size = size if size > _SMALL_BYTES else 0
        self._room.change(self._held - size)
        self._held = size

    async def _step(self, body: bytearray) -> bool:
        """Add to the body, and say whether more is to come."""
        goal, more = len(body) + _STEP_BYTES, True
        while more and len(body) < goal:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body += message.get("body", b"")
            _check(len(body))  # A body sent in chunks states no length.
            more = message.get("more_body", False)
        return more

    async def _in_time(self, step: Awaitable[_Result]) -> _Result:
        task = asyncio.ensure_future(step)
        # Ticks, not the clock: time for which the server was busy is not the client's fault.
        waited = 0.0
        try:
            while not (await asyncio.wait([task], timeout=_TICK_SECONDS))[0]:
                waited += _TICK_SECONDS
                hurried = self._held and self._room.short
                if waited >= (_HURRIED_STEP_SECONDS if hurried else _STEP_SECONDS):
                    raise too_slow()
            return task.result()
        finally:
            task.cancel()


def too_slow() -> HTTPException:
    return HTTPException(408, "body: it came too slowly: send it again", {"connection": "close"})


def _check(size: int) -> None:
    if size > BODY_BYTES:
        raise HTTPException(
            413,
            f"body: over the limit of {BODY_BYTES // 10**6} MB: "
            "send less at a time, or use the command line",
        )
