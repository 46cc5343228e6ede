"""Lines that end their worker, or for which there is not enough memory."""

import gzip
import json
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

ODD = {3: "A fatal line.", 5: "", 700: "A huge line.", 1100: "Another fatal line."}


@pytest.fixture
def batch(run, faulty, tmp_path):
    """Four chunks, with the faults that are named switched on."""
    records = ({"id": f"n{n}", "text": ODD.get(n, f"Day {n} was wet.")} for n in range(1, 1601))
    (tmp_path / "in").write_text("".join(json.dumps(record) + "\n" for record in records))

    def batch(name, faults="", jobs=2):
        options = ["-o", name, "--method", "lead", "--jobs", jobs]
        result = run("batch", "in", *options, cwd=tmp_path, env=faulty(faults))
        return result, (tmp_path / name).read_bytes()

    return batch


def errors(data):
    rows = list(map(json.loads, data.splitlines()))
    assert [row["id"] for row in rows] == [f"n{n}" for n in range(1, 1601)]
    return {row["line"]: row["error"] for row in rows if "error" in row}


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_those_lines_become_error_records(batch, jobs):
    result, data = batch("out", "fatal huge", jobs)
    found = errors(data)
    assert list(found) == list(ODD)
    assert found[700] == "line 700: not enough memory"
    assert "ended its worker" in found[3]
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "4 of 1,600 lines failed; a rerun tries again line 3 and 2 more" in result.stderr
    assert "the first other is line 5" in result.stderr


@pytest.mark.parametrize(("name", "unpack"), [("out", bytes), ("out.gz", gzip.decompress)])
def test_reruns_mend_what_they_can_until_it_is_an_unbroken_run(batch, tmp_path, name, unpack):
    batch(name, "fatal huge")
    assert list(errors(unpack(batch(name, "huge")[1]))) == [5, 700]
    mended, data = batch(name)
    unbroken, expected = batch(f"unbroken-{name}")
    assert data == expected
    assert mended.stderr.endswith(unbroken.stderr)
    assert "already complete" in batch(name)[0].stderr
    assert {path.name for path in tmp_path.glob("out*")} == {name, f"{name}.resume"}


@pytest.mark.parametrize("saved", [False, True], ids=["before it is saved", "as it is copied in"])
def test_a_kill_while_the_output_is_mended_loses_nothing(batch, tmp_path, saved):
    state = tmp_path / "out.resume"
    old, old_state = batch("out", "huge")[1], state.read_bytes()
    new = batch("out")[1]
    (tmp_path / "out.resume.new").write_bytes(new)
    (tmp_path / "out").write_bytes(new[:1000] if saved else old)
    if not saved:
        state.write_bytes(old_state)
    result, data = batch("out")
    assert data == new
    assert ("already complete" if saved else "trying again line 700") in result.stderr


def test_a_job_that_stopped_part_way_is_mended_and_goes_on(batch, run, faulty, tmp_path):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    options = {"cwd": tmp_path, "env": faulty("huge"), "preexec_fn": small_disk}
    assert "room" in run("batch", "in", "-o", "out", "--method", "lead", **options).stderr
    result, data = batch("out")
    assert "trying again line 700" in result.stderr
    assert "going on after line 1,000" in result.stderr
    assert data == batch("unbroken")[1]


def test_a_changed_pipe_mends_nothing(run, faulty, tmp_path):
    command = ["batch", "-", "-o", tmp_path / "out", "--method", "lead"]
    run(*command, input=b'{"text": "A huge line."}', env=faulty("huge"))
    before = (tmp_path / "out").read_bytes()
    assert "input has changed" in run(*command, input=b'{"text": "Another line."}').stderr
    assert (tmp_path / "out").read_bytes() == before
