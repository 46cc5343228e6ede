import json
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import pytest


@contextmanager
def serving(*options, **more):
    """`gozideh serve`, which must log nothing more and stop cleanly on Ctrl-C."""
    command = [sys.executable, "-m", "gozideh", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **more) as process:
        try:
            process.address = re.search(r"http://(127\.0\.0\.1:\d+)", process.stderr.readline())[1]
            yield process
            if process.returncode is None:
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=20)[1] == ""
                assert process.returncode == 0
        finally:
            process.kill()


@pytest.fixture(scope="session")
def server():
    """The address of a server that all tests share."""
    with serving() as process:
        yield process.address


@pytest.fixture
def serve():
    """Start a server for this test alone. Gives its process, with an `address`."""
    with ExitStack() as stack:
        yield lambda *options, **more: stack.enter_context(serving(*options, **more))


@pytest.fixture(scope="session")
def ask():
    def ask(address, path, body=None, headers=None):
        headers = {"Content-Type": "application/json"} if headers is None else headers
        data = json.dumps(body).encode() if isinstance(body, dict | list) else body
        with closing(HTTPConnection(address, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, data, headers)
            response = connection.getresponse()
            text = response.read().decode()
        response.body = json.loads(text) if "json" in response.headers["content-type"] else text
        return response

    return ask
