import json
import subprocess
import sys
import time

import pytest

SUBJECTS = ["The council", "A farmer", "The harbour master", "شورای شهر", "رئیس بندر"]


@pytest.fixture(scope="session")
def archive(tmp_path_factory, run):
    """20,000 lines, of which 20 are bad, and the output of an unbroken run in one process."""
    path = tmp_path_factory.mktemp("archive") / "in.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for n in range(20_000):
            text = f"{SUBJECTS[n % 5]} counted {n} boats. Rain fell for {n % 97} hours. Roads shut."
            line = json.dumps({"id": n, "text": text}, ensure_ascii=False)
            print("{broken" if n % 1000 == 7 else line, file=file)
    result = run("batch", path, "--method", "lead", "--jobs", 1)
    assert result.stdout.count("\n") == 20_000
    return path, result.stdout.encode()


@pytest.fixture
def spawn():
    """Start a Python process, which is killed when the test ends."""
    started = []

    def spawn(*arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        started.append(subprocess.Popen(command, **{"stderr": subprocess.PIPE, **options}))
        return started[-1]

    yield spawn
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def start(spawn, archive, tmp_path):
    """Start a batch over the archive, and return when its output has a share of its final size."""
    path, expected = archive
    output = tmp_path / "out.jsonl"

    def start(*more, until=0.0, seconds=60, **options):
        arguments = ["batch", path, "-o", output, "--method", "lead", *(more or ["--jobs", 2])]
        process = spawn("-m", "gozideh", *arguments, **options)
        end = time.monotonic() + seconds
        while process.poll() is None and time.monotonic() < end:
            if (output.stat().st_size if output.exists() else 0) >= until * len(expected):
                break
            time.sleep(0.001)
        return process

    return start
