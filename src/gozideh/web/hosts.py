"""Which requests are meant for this server, and do not come from another site's page.

With no login, this is all that keeps a page in the user's browser from using the server: by posting
to it, or by pointing a name of its own at this machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Scope


def check_host(scope: Scope, allowed: Sequence[str]) -> None:
    """`allowed` has the user's own names, in which * stands for anything."""
    headers = Headers(scope=scope)
    host, origin = headers.get("host"), headers.get("origin")
    arrived_at, _ = scope.get("server") or (None, None)
    if host is not None:
        name = name_in(host)
        if not (name == arrived_at or _is_local(name) or _matches(name, allowed)):
            raise _refusal("Host", name)
    if origin is not None and scope["method"] not in ("GET", "HEAD"):
        own = origin.partition("://")[2].lower() == (host or "").lower() != ""
        if not (own or _matches(name_in(origin), allowed)):
            raise _refusal("Origin", name_in(origin))


def name_in(address: str) -> str:
    """The host of a URL or of a Host header, with no port. Empty if it has none."""
    with suppress(ValueError):
        return str(ip_address(address))
    with suppress(ValueError):
        return urlsplit(address if "://" in address else f"//{address}").hostname or ""
    return ""


def _is_local(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


def _matches(name: str, allowed: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in allowed)


def _refusal(header: str, name: str) -> HTTPException:
    return HTTPException(
        403,
        f"{header}: {name[:100]!r} is not this server: name it with --allow-host if it is yours",
    )
