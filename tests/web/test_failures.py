"""Clients that stall or leave, work that never ends, and workers that die."""

import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, IncompleteRead

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

MEGABYTE = b" " * 10**6


def job(word):
    """Long enough to go to a worker, where `faulty` acts on the word."""
    return {"text": f"A {word} line. " + "Rain fell. " * 2000, "method": "lead"}


@pytest.fixture
def begin():
    """Send a request, or with a `length` only its opening, and do not wait for the answer."""
    connections = []

    def begin(address, body, length=None, path="/summarize"):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json", "Content-Length": length or len(data)}
        connections.append(connection := HTTPConnection(address, timeout=60))
        connection.request("POST", path, data, headers)
        return connection

    yield begin
    for connection in connections:
        connection.close()


def workers(server):
    return psutil.Process(server.pid).children()


def running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(true):
    end = time.monotonic() + 30
    while not true():
        assert time.monotonic() < end
        time.sleep(0.02)


def test_work_stops_when_its_client_leaves(serve, faulty, begin, ask):
    server = serve(env=faulty("endless"))
    clients = [begin(server.address, job("endless")) for _ in range(max(os.cpu_count(), 4))]
    wait_until(lambda: len(workers(server)) >= 4)
    for client in clients:
        client.close()
    wait_until(lambda: not workers(server))
    assert ask(server.address, "/read?name=a.txt", b"Rain fell.", {}).status == 200


def test_work_and_uploads_have_a_deadline(serve, faulty, begin, ask):
    server = serve("--timeout", "2", env=faulty("endless"))
    stalled = begin(server.address, b"{", 1000)
    answer = ask(server.address, "/summarize", job("endless"))
    assert answer.status == 503
    assert "2 seconds" in answer.body["detail"]
    assert stalled.getresponse().status == 408
    wait_until(lambda: not workers(server))


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_a_busy_server(serve, faulty, begin, ending):
    server = serve(env=faulty("endless"), start_new_session=True)
    begin(server.address, MEGABYTE, 2 * len(MEGABYTE))
    client = begin(server.address, job("endless"))
    wait_until(lambda: [w for w in workers(server) if w.cpu_times().user > 1.5])
    (worker,) = workers(server)
    os.killpg(server.pid, getattr(signal, ending))
    assert server.communicate(timeout=2)[1] == ""
    if ending == "SIGKILL":
        wait_until(lambda: not running(worker))
    assert not running(worker)
    if ending == "SIGINT":
        assert json.load(client.getresponse()) == {"detail": "the server is stopping"}


@pytest.mark.parametrize(("word", "cause"), [("fatal", "worker died"), ("huge", "enough memory")])
def test_a_worker_that_fails_is_explained_and_replaced(serve, faulty, ask, word, cause):
    server = serve(env=faulty(word))
    answer = ask(server.address, "/summarize", job(word))
    assert answer.status == 500
    assert cause in answer.body["detail"]
    assert ask(server.address, "/summarize", job("good")).status == 200


def test_a_worker_that_died_while_idle_fails_no_request(serve, ask):
    server = serve()
    ask(server.address, "/summarize", job("good"))
    (worker,) = workers(server)
    worker.kill()
    wait_until(lambda: not running(worker) and worker.num_threads() == 1)
    assert ask(server.address, "/summarize", job("good")).status == 200


def test_a_fault_is_logged_without_the_callers_text(serve, faulty, ask):
    server = serve(env=faulty("buggy"))
    answer = ask(server.address, "/summarize", {"text": "A buggy secret.", "method": "lead"})
    assert (answer.status, list(answer.body)) == (500, ["detail"])
    server.send_signal(signal.SIGINT)
    log = server.communicate(timeout=20)[1]
    assert "KeyError" in log
    assert "secret" not in log


@pytest.mark.parametrize("path", ["/summarize", "/read?name=a.txt"])
def test_a_broken_upload_logs_nothing(serve, begin, ask, path):
    server = serve()
    begin(server.address, MEGABYTE, 2 * len(MEGABYTE), path).close()
    assert ask(server.address, "/health").status == 200
    server.send_signal(signal.SIGINT)
    assert server.communicate(timeout=20)[1] == ""


def test_stalled_uploads_hold_little_memory_and_keep_no_one_out(serve, begin, ask):
    server = serve()
    process, opening = psutil.Process(server.pid), MEGABYTE * 18
    before = peak = process.memory_info().rss

    def stall(_):
        return begin(server.address, opening, 20 * 10**6).getresponse().status

    with ThreadPoolExecutor(31) as pool:
        stalled = [pool.submit(stall, n) for n in range(30)]
        wait_until(lambda: process.memory_info().rss > before + 80e6)
        assert ask(server.address, "/summarize", {"text": "Rain fell."}).status == 200
        assert sum(client.done() for client in stalled) < 25
        large = pool.submit(ask, server.address, "/read?name=a.txt", b"Rain fell. " * 10**5, {})
        while not all(client.done() for client in stalled):
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    assert large.result().status == 200
    assert {client.result() for client in stalled} == {408}
    assert peak - before < 250e6


def test_large_bodies_wait_their_turn(server, ask):
    body = b'{"text": "Rain fell."' + MEGABYTE * 19 + b"}"
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(lambda _: ask(server, "/summarize", body).status, range(12))
    assert set(answers) == {200}


def test_an_answer_that_is_not_read_is_not_kept(server, begin):
    client = begin(server, b"Rain fell on the town all day. " * 600_000, path="/read?name=a.txt")
    response = client.getresponse()
    time.sleep(13)
    with pytest.raises(IncompleteRead):
        response.read()
