import re
import signal
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def server():
    """The address of `gozideh serve`, which must log nothing more and stop cleanly on Ctrl-C."""
    command = [sys.executable, "-m", "gozideh", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://(127\.0\.0\.1:\d+)", process.stderr.readline())[1]
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20)[1] == ""
            assert process.returncode == 0
        finally:
            process.kill()
