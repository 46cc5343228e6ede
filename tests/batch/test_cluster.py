import json
import socket
import subprocess
import time

import pytest

from gozideh.methods.models import SHIPPED

pytest.importorskip("distributed")

# Left to itself, Dask learns its own address by aiming a socket at an outside one.
LOOPBACK_ONLY = """
import os, runpy, sys

def guard(event, arguments):
    if event in ("socket.bind", "socket.connect") and arguments[1][0] != "127.0.0.1":
        print("left loopback:", event, arguments[1], file=sys.stderr, flush=True)
        os._exit(99)

sys.addaudithook(guard)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(request, spawn, tmp_path_factory, faulty):
    """A scheduler's address, the scheduler, and three workers in a folder of their own."""
    folder = tmp_path_factory.mktemp("cluster")
    settings = {"DASK_TEMPORARY_DIRECTORY": str(folder), **getattr(request, "param", {})}
    quiet = {"cwd": folder, "env": faulty("fatal huge") | settings}
    log = folder / "log"

    def dask(*arguments):
        with log.open("a") as file:
            return spawn("-c", LOOPBACK_ONLY, "dask", *arguments, *LOCAL, stderr=file, **quiet)

    def wait_for(done):
        end = time.monotonic() + 60
        while not done():
            assert time.monotonic() < end, log.read_text()
            assert "left loopback" not in log.read_text()
            time.sleep(0.05)

    scheduler = dask("scheduler", "--port", 0, "--scheduler-file", "scheduler.json")
    workers = [
        dask("worker", "--scheduler-file", "scheduler.json", "--nthreads", 1, "--no-nanny")
        for _ in range(3)
    ]
    wait_for(lambda: log.read_text().count("Registered to") == 3)
    return json.loads((folder / "scheduler.json").read_text())["address"], scheduler, workers


def test_a_killed_worker_changes_nothing(cluster, start, archive, tmp_path):
    address, _, workers = cluster
    process = start("--scheduler", address, until=0.2)
    workers[0].kill()
    assert process.poll() is None
    said = process.communicate(timeout=120)[1].decode()
    assert (tmp_path / "out.jsonl").read_bytes() == archive[1]
    assert said.count("\n") == 1, said


@pytest.mark.parametrize(
    "cluster", [{"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}], indirect=True
)
def test_lines_that_workers_cannot_survive_become_error_records(cluster, run):
    texts = ["Rain fell.", "A fatal line.", "A huge line.", "Roads shut."]
    data = "".join(json.dumps({"text": text}) + "\n" for text in texts).encode()
    result = run("batch", "-", "--method", "lead", "--scheduler", cluster[0], input=data)
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert [row.get("summary") for row in rows] == ["Rain fell.", None, None, "Roads shut."]
    assert "line 2 and 1 more" in result.stderr


def test_a_job_that_loses_its_scheduler_goes_on_locally(cluster, start, archive, tmp_path):
    address, scheduler, _ = cluster
    process = start("--scheduler", address, until=0.2)
    scheduler.kill()
    said = process.communicate(timeout=120)[1].decode()
    assert (process.returncode, said.count("\n")) == (1, 1), said
    assert "run the command again" in said
    assert b"going on" in start().communicate(timeout=120)[1]
    assert (tmp_path / "out.jsonl").read_bytes() == archive[1]


def test_a_scheduler_that_is_not_there_gets_one_line(spawn, archive):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*unused.getsockname())
        arguments = ["gozideh", "batch", archive[0], "--scheduler", address]
        process = spawn("-c", LOOPBACK_ONLY, *arguments, stdout=subprocess.PIPE)
        printed, said = process.communicate(timeout=60)
    assert (process.returncode, printed, said.count(b"\n")) == (1, b"", 1)
    assert b"cannot reach" in said


def test_tls_without_certificates_gets_one_line(run, archive):
    result = run("batch", archive[0], "--scheduler", "tls://127.0.0.1:8786")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "certificates" in result.stderr


def test_a_model_and_a_lexicon_travel_to_the_workers(cluster, run, tmp_path):
    text = "Rain fell on the town. The zorp grew tall. The blick grew tall. Nine buses ran late."
    (tmp_path / "in").write_text("".join([json.dumps({"text": text}) + "\n"] * 2))
    (tmp_path / "pairs.csv").write_text("zorp,blick,1.0\n")
    model = json.loads((SHIPPED / "clusters.json").read_text())
    for part in model["parameters"]["parts"]:
        part["weights"] = dict.fromkeys(part["weights"], 0) | {"numbers": 1}
        part["similarity_threshold"] = 0.9
    (tmp_path / "model.json").write_text(json.dumps(model))

    def batch(*options):  # The names are relative, so the workers cannot open the files.
        result = run("batch", "in", "--method", "clusters", "--explain", *options, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        return result.stdout

    own = ["--ratio", 1, "--model", "model.json", "--lexicon", "pairs.csv"]
    local = batch(*own)
    assert batch(*own, "--scheduler", cluster[0]) == local
    assert local not in (batch(*own[:4]), batch(*own[:2], *own[4:]))
