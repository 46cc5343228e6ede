"""`gozideh serve`"""

import contextlib
import os
import socket

import click

from gozideh.cli import say
from gozideh.core.errors import GozidehError, MissingExtraError
from gozideh.web import HOSTS_VARIABLE, TIMEOUT_SECONDS, TIMEOUT_VARIABLE


@click.command("serve", short_help="Serve the web page and the JSON API.")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. The server has no login: any other opens it to the network.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--allow-host",
    "allowed",
    multiple=True,
    envvar=HOSTS_VARIABLE,
    metavar="NAME",
    help="A name by which people reach the server, such as a proxy's. May be repeated.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1),
    default=TIMEOUT_SECONDS,
    envvar=TIMEOUT_VARIABLE,
    show_default=True,
    metavar="SECONDS",
    help="The longest that one request may take.",
)
def command(host: str, port: int, allowed: tuple[str, ...], timeout: int) -> None:
    """Serve the web page and the JSON API until Ctrl-C. The API is described at /openapi.json."""
    try:
        import uvicorn

        from gozideh.web.app import app
    except ModuleNotFoundError:
        raise MissingExtraError("the server", "web") from None
    # Listening first gives one clear line if that fails, and the real port if it works.
    listener = _listen(host, port)
    named = host not in (listener.getsockname()[0], "localhost")
    os.environ[HOSTS_VARIABLE] = " ".join([*allowed, *[host] * named])
    os.environ[TIMEOUT_VARIABLE] = str(timeout)
    name = f"[{host}]" if ":" in host else host
    say(f"serving on http://{name}:{listener.getsockname()[1]} (Ctrl-C stops it)")
    # No access log: it would keep the names of users' files. Uvicorn's other lines are about
    # clients that misbehave and requests that Ctrl-C cuts short; the guard logs real faults.
    config = uvicorn.Config(
        app, log_level="critical", access_log=False, timeout_graceful_shutdown=0
    )
    server = uvicorn.Server(config)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        code = error.errno or 0
        cause = os.strerror(code).lower() if code > 0 else "unknown host"
        raise GozidehError(
            f"cannot listen on {host}, port {port}: {cause}: try another --host or --port"
        ) from None
    # Connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
