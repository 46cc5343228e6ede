"""What the HTTP API adds to a call, how it bears load, and how soon it refuses.

usage: python benchmarks/server.py [SHARED]
"""

import itertools
import json
import re
import resource
import socket
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException

import psutil
from workloads import articles, seconds, shared_folder

import gozideh

CLIENTS, SECONDS = 16, 60
CAP_BYTES = 2 * 10**9


class Client(HTTPConnection):
    def call(self, path, body=None):
        """The status of one request, on a connection that stays open; None if that breaks."""
        headers = {"Content-Type": "application/json"}
        try:
            self.request("GET" if body is None else "POST", path, body, headers)
            response = self.getresponse()
            response.read()
        except (OSError, HTTPException):
            self.close()
            return None
        return response.status


def encoded(**fields):
    return json.dumps(fields, ensure_ascii=False).encode()


def overhead(address, texts):
    """The median times of the health check, the library call and the request, taken in turn."""
    client = Client(address)
    calls = (
        lambda _: client.call("/health"),
        lambda text: gozideh.summarize(text, words=60),
        lambda text: client.call("/summarize", encoded(text=text, words=60)),
    )
    rounds = [[seconds(call, [text]) for call in calls] for text in texts]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def load(address, bodies, duration):
    """The status of every answer that the clients get in this time."""
    end = time.monotonic() + duration

    def work(number):
        client = Client(address)
        own = itertools.cycle(bodies[number::CLIENTS])
        return [client.call(*next(own)) for _ in iter(lambda: time.monotonic() < end, False)]

    with ThreadPoolExecutor(CLIENTS) as pool:
        return [status for statuses in pool.map(work, range(CLIENTS)) for status in statuses]


def megabytes(pid):
    server = psutil.Process(pid)
    total = 0
    for process in [server, *server.children()]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 10**6


def misbehave(address, number, long, end):
    """One of the bad clients, which does the same thing again until the end. Gives how often."""
    host, port = address.split(":")
    head = f"POST /summarize HTTP/1.1\r\nHost: {address}\r\nContent-Type: application/json\r\n"

    def opening(size):
        return f"{head}Content-Length: {size}\r\n\r\n".encode()

    megabyte = b" " * 10**6
    chunks = [f"{head}Transfer-Encoding: chunked\r\n\r\n".encode()]
    chunks += [b"f4240\r\n", megabyte, b"\r\n"] * 25
    upload = opening(len(long)).replace(b"/summarize", b"/read?name=long.txt")
    # What it sends, whether it then waits for an answer, and for how long it stays after that.
    pieces, waits, stays = [
        ([opening(20 * 10**6), *[megabyte] * 18], True, 0),  # stalls
        ([opening(20 * 10**6), *[megabyte] * 18], True, 0),
        ([opening(1000), b"{"], True, 0),
        ([upload, long], True, 10),  # does not read its answer
        ([opening(20 * 10**6), *[megabyte] * 10], False, 0.1),  # leaves
        ([opening(len(long)), long], False, 1),
        ([opening(25 * 10**6), *[megabyte] * 25], True, 0.5),  # sends too much
        (chunks, True, 0.5),
    ][number % 8]
    done = 0
    while time.monotonic() < end:
        done += 1
        with suppress(OSError), socket.create_connection((host, port), 20) as connection:
            for piece in pieces:
                connection.sendall(piece)
            if waits:
                connection.recv(100)
            time.sleep(stays)
    return done


def beside_bad_clients(address, pid, bodies, long):
    """The good clients' statuses, the count of bad requests, and the memory at each moment."""
    end, memory = time.monotonic() + SECONDS, []
    with ThreadPoolExecutor(CLIENTS + 1) as pool:
        bad = [pool.submit(misbehave, address, n, long, end) for n in range(CLIENTS)]
        good = pool.submit(load, address, bodies, SECONDS)
        while time.monotonic() < end:
            memory.append(megabytes(pid))
            time.sleep(0.1)
    return good.result(), sum(client.result() for client in bad), memory


def beside_a_long_request(address, long, short):
    client, times = Client(address), []
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(Client(address).call, "/summarize", long)
        while not answer.done():
            times.append(seconds(lambda body: client.call("/summarize", body), [short]))
    assert answer.result() == 200
    return statistics.median(times), max(times)


def refusals():
    sentences = " ".join(f"Barge {n} passed." for n in range(50_000))
    return {
        "a body of 21 MB": encoded(text="a " * 10_500_000),
        "a million documents": encoded(documents=[{"text": "a"}] * 1_000_000),
        "JSON nested a million deep": b"[" * 1_000_000,
        "50,000 sentences for lexrank": encoded(text=sentences, method="lexrank"),
    }


def report(address, pid, shared):
    # A few articles of the corpora are only dots, which the API rightly refuses.
    texts = {
        language: [text for text in articles(shared, language) if re.search(r"\w", text)]
        for language in ("en", "fa")
    }
    print("| one article | health check | library | request | request / (health + library) |")
    print("|---|--:|--:|--:|--:|")
    for language, own in texts.items():
        health, library, request = overhead(address, own[:1000])
        times = " | ".join(f"{1000 * value:.2f} ms" for value in (health, library, request))
        print(f"| {language} | {times} | {request / (health + library):.2f} |", flush=True)

    pile = texts["en"][:1000] + texts["fa"][:1000]
    bodies = [("/summarize", encoded(text=text)) for text in pile]
    bodies += [("/digest", encoded(documents=pile[n::200])) for n in range(48)]
    # Every request once, so that imports and the bounded word cache do not count as growth.
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda request: Client(address).call(*request), bodies))
    before = megabytes(pid)
    statuses = load(address, bodies, SECONDS)
    errors = sum(status != 200 for status in statuses)
    print(f"\n| {CLIENTS} clients, {SECONDS} s | errors | memory before | memory after |")
    print("|--:|--:|--:|--:|")
    print(f"| {len(statuses):,} requests | {errors} | {before:.0f} MB | {megabytes(pid):.0f} MB |")

    long = encoded(text="\n\n".join(texts["en"])[:15_000_000])
    # Two of the good clients also send a large file and a large text, which need room.
    large = "\n\n".join(texts["en"])[:1_000_000]
    mixed = [("/read?name=large.txt", large.encode()), ("/summarize", encoded(text=large))]
    mixed = [mixed[n % CLIENTS] if n % CLIENTS < 2 else body for n, body in enumerate(bodies)]
    statuses, bad, memory = beside_bad_clients(address, pid, mixed, long)
    errors = sum(status != 200 for status in statuses)
    quarters = [memory[n * len(memory) // 4 : (n + 1) * len(memory) // 4] for n in range(4)]
    peaks = ", ".join(f"{max(quarter):.0f}" for quarter in quarters)
    print(f"\n| {CLIENTS} good clients, {SECONDS} s | errors | {CLIENTS} bad clients ", end="")
    print("| peak memory in each quarter | memory after |\n|--:|--:|--:|--:|--:|")
    print(f"| {len(statuses):,} requests | {errors} | {bad:,} requests | {peaks} MB ", end="")
    print(f"| {megabytes(pid):.0f} MB |", flush=True)

    usual, worst = beside_a_long_request(address, long, bodies[0][1])
    print("\n| request | status | time |\n|---|--:|--:|")
    print(f"| one article, beside 15 MB | 200 | {usual:.3f} s, at worst {worst:.2f} s |")
    for name, body in refusals().items():
        start = time.perf_counter()
        status = Client(address).call("/summarize", body)
        print(f"| {name} | {status} | {time.perf_counter() - start:.2f} s |")


@contextmanager
def serving():
    """A server on a free loopback port: its address and its process id."""
    command = [sys.executable, "-m", "gozideh", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://(\S+)", server.stderr.readline())[1], server.pid
        finally:
            server.terminate()


def main(shared):
    with serving() as (address, pid):
        # Its workers inherit the cap. The report gives the memory of all of them together.
        resource.prlimit(pid, resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
        report(address, pid, shared)


if __name__ == "__main__":
    main(shared_folder())
