import hashlib
import json
import os
import random
import signal
import sys
import zlib

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

LINE = b'{"id": 1, "text": "Rain fell. The river rose."}\n'


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "in.jsonl").write_bytes(LINE * 3)
    return tmp_path / "in.jsonl"


@pytest.fixture
def finishes(start, archive, output):
    def finishes():
        said = start().communicate(timeout=120)[1].decode()
        assert output.read_bytes() == archive[1]
        assert "20 of 20,000 lines failed; the first is line 8" in said
        assert {path.name for path in output.parent.iterdir()} == {"out.jsonl", "out.jsonl.resume"}
        return said

    return finishes


def test_twenty_kills_lose_and_double_nothing(start, finishes):
    draw = random.Random(0)
    for count, share in enumerate(sorted(draw.uniform(0, 0.7) for _ in range(20))):
        # Every other kill falls at a random time instead, often as the job starts or resumes.
        process = start(until=share, seconds=60 if count % 2 else draw.uniform(0.05, 0.5))
        process.kill()
        assert process.wait() == -signal.SIGKILL, process.stderr.read()
    assert "going on after line" in finishes()


def test_workers_use_one_thread_and_die_with_their_parent(start):
    process = start(until=0.1)
    workers = psutil.Process(process.pid).children()
    assert [worker.environ()["OPENBLAS_NUM_THREADS"] for worker in workers] == ["1", "1"]
    process.kill()
    assert process.communicate(timeout=10)[1] == b""  # The workers hold this pipe until they end.


def test_ctrl_c_leaves_whole_lines(start, finishes, output):
    heed = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    process = start(until=0.3, start_new_session=True, **heed)
    os.killpg(process.pid, signal.SIGINT)
    assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 130
    written = output.read_bytes()
    assert written.endswith(b"\n")
    assert f"going on after line {len(written.splitlines()):,}" in finishes()


def test_a_full_disk_leaves_whole_lines(start, finishes, output):
    import resource

    process = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6)))
    said = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, said.count("\n")) == (1, 1)
    assert "when there is room" in said
    assert output.read_bytes().endswith(b"\n")
    assert "going on" in finishes()


def test_a_killed_worker_changes_nothing(start, archive, output):
    process = start(until=0.1)
    psutil.Process(process.pid).children()[0].kill()
    assert b"20 of 20,000 lines failed" in process.communicate(timeout=120)[1]
    assert output.read_bytes() == archive[1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda path: path.unlink(), "deleted"),
        (lambda path: path.rename(path.with_name("moved")), "moved"),
        (lambda path: (path.unlink(), path.write_bytes(LINE)), "replaced"),
        (lambda path: path.write_bytes(LINE), "another program changed"),
    ],
    ids=["deleted", "moved", "replaced", "written over"],
)
def test_a_job_that_loses_its_output_fails(start, output, change, cause):
    process = start(until=0.1)
    change(output)
    said = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, said.count("\n")) == (1, 1)
    assert cause in said
    assert not json.loads(output.with_name("out.jsonl.resume").read_text())["finished"]


def test_a_redirected_output_that_is_deleted_fails(spawn, archive, output):
    with output.open("wb") as file:
        process = spawn("-m", "gozideh", "batch", archive[0], "--method", "lead", stdout=file)
    while not output.stat().st_size:
        assert process.poll() is None
    output.unlink()
    assert b"the output was deleted" in process.communicate(timeout=60)[1]


@pytest.mark.parametrize("share", [0, 0.8, 1], ids=["emptied", "cut short", "rewritten"])
def test_a_job_whose_input_changes_fails_and_goes_on_once_it_is_back(
    spawn, run, archive, source, output, share
):
    whole = archive[0].read_bytes()
    source.write_bytes(whole)
    command = ["batch", source, "-o", output, "--method", "lead", "--jobs", 2]
    process = spawn("-m", "gozideh", *command)
    while not (output.exists() and output.stat().st_size):
        assert process.poll() is None
    source.write_bytes(whole[: int(share * len(whole))].replace(b"boats", b"goats"))
    said = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, said.count("\n")) == (1, 1)
    assert "the input changed during the run" in said
    source.write_bytes(whole)
    assert "going on" in run(*command).stderr
    assert output.read_bytes() == archive[1]


@pytest.mark.parametrize("saved", [500, 0])
def test_a_job_that_release_0_1_0_stopped_goes_on(run, source, output, saved):
    source.write_bytes(LINE * 503)
    written = b'{"id": 1, "summary": "Rain fell.", "sentences": []}\n' * saved
    output.write_bytes(written + b'{"id": 1, "summary": "The river')
    state = {
        "format": "gozideh-batch",
        "version": 1,
        "release": "0.1.0",
        "options": {"--words": 2, "--method": "coverage"},
        "input_sha256": hashlib.sha256(LINE * 503).hexdigest(),
        "line": saved,
        "input_crc32": zlib.crc32(LINE * saved),
        "output_bytes": len(written),
        "output_crc32": zlib.crc32(written),
        "records": saved,
        "errors": 0,
        "first_error": None,
        "finished": False,
    }
    output.with_name("out.jsonl.resume").write_text(json.dumps(state))
    result = run("batch", source, "-o", output, "--words", 2)
    assert result.returncode == 0, result.stderr
    assert output.read_bytes().startswith(written)
    assert len(list(map(json.loads, output.read_bytes().splitlines()))) == 503


def test_a_second_run_at_the_same_time_is_refused(start, finishes):
    first = start(until=0.1)
    first.send_signal(signal.SIGSTOP)
    assert b"another batch is writing" in start("--overwrite").communicate(timeout=30)[1]
    first.kill()
    first.wait()
    finishes()


def test_a_finished_job_is_left_alone(run, source, output):
    run("batch", source, "-o", output)
    before = output.stat().st_mtime_ns
    moved = source.rename(source.with_name("moved.jsonl"))
    again = run("batch", moved, "-o", output, "--jobs", 1)
    assert (again.returncode, output.stat().st_mtime_ns) == (0, before)
    assert "already complete" in again.stderr


def test_a_deleted_output_is_made_again(run, source, output):
    run("batch", source, "-o", output)
    output.unlink()
    assert run("batch", source, "-o", output, "--words", 2).returncode == 0
    assert len(output.read_bytes().splitlines()) == 3


def edit_state(output, **changes):
    path = output.with_name("out.jsonl.resume")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def replace_before_any_save(source, output):
    edit_state(output, line=0, output_bytes=0, output_crc32=0, finished=False)
    output.write_bytes(b'{"id": 1, "notes": "mine"}\n')


@pytest.mark.parametrize(
    ("change", "options", "reason"),
    [
        (lambda s, o: s.write_bytes(LINE * 4), [], "the input has changed"),
        (lambda s, o: None, ["--words", 3], "--words was not given and is 3"),
        (lambda s, o: o.write_bytes(o.read_bytes().upper()), [], "has changed since"),
        (lambda s, o: o.write_bytes(o.read_bytes() + LINE), [], "has changed since"),
        (replace_before_any_save, [], "has changed since"),
        (lambda s, o: o.with_name("out.jsonl.resume").unlink(), [], "has no out.jsonl.resume"),
        (lambda s, o: edit_state(o, version=2), [], "later release"),
        (lambda s, o: edit_state(o, line="x"), [], "damaged"),
        (lambda s, o: edit_state(o, retries=[{"line": 3}]), [], "damaged"),
    ],
)
def test_a_changed_job_is_refused_until_overwrite(run, source, output, change, options, reason):
    command = ["batch", source, "-o", output, "--method", "lead"]
    run(*command)
    change(source, output)
    kept = output.read_bytes()
    refused = run(*command, *options)
    assert (refused.returncode, refused.stderr.count("\n"), output.read_bytes()) == (1, 1, kept)
    assert reason in refused.stderr
    assert run(*command, *options, "--overwrite").returncode == 0
    assert output.read_bytes().count(b'"summary"') == source.read_bytes().count(b"\n")


def test_a_changed_pipe_is_refused(run, output):
    run("batch", "-", "-o", output, input=LINE)
    assert "already complete" in run("batch", "-", "-o", output, input=LINE).stderr
    assert "input has changed" in run("batch", "-", "-o", output, input=LINE.upper()).stderr


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.resume"])
def test_the_input_is_never_overwritten(run, source, output, link, name):
    link(source, output.with_name(name))
    result = run("batch", source, "-o", output, "--overwrite")
    assert (result.returncode, source.read_bytes()) == (1, LINE * 3)
    assert "would overwrite an input" in result.stderr


def test_a_changed_lexicon_is_refused(run, source, output):
    pairs = source.with_name("pairs.csv")
    command = ["batch", source, "-o", output, "--method", "proximity", "--lexicon", pairs]
    pairs.write_text("rain,river,0.5\n")
    assert run(*command).returncode == 0
    pairs.write_text("rain,river,0.9\n")
    assert "--lexicon was a file of" in run(*command).stderr
