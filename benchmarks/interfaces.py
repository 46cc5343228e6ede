"""Every method through Python, the command line and HTTP, in milliseconds on the clock.

usage: python benchmarks/interfaces.py [SHARED]

Each cell is one call, after a first on other text. The command line's includes its start-up.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from server import Client, encoded, serving
from workloads import articles, seconds, shared_folder, texts_of

import gozideh

SIZES = 30, 300, 3_000, 30_000


def interfaces(method, address, path):
    def by_command(text):
        path.write_text(text, encoding="utf-8")
        command = ["gozideh", "summarize", path, "--words", "100", "--method", method]
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)

    def by_request(text):
        status = Client(address).call("/summarize", encoded(text=text, words=100, method=method))
        assert status == 200, status

    return lambda text: gozideh.summarize(text, words=100, method=method), by_command, by_request


def main(shared):
    print("| Python / command / HTTP |", " | ".join(f"{size:,}" for size in SIZES), "|")
    print("|---" * (len(SIZES) + 1) + "|")
    with serving() as (address, _), tempfile.TemporaryDirectory() as folder:
        for language in ("en", "fa"):
            source = iter(articles(shared, language))
            # Long enough for the server to start a worker.
            first, *texts = (texts_of(source, size, 1)[0] for size in (1_000, *SIZES))
            for method in gozideh.methods.NAMES:
                calls = interfaces(method, address, Path(folder, "text.txt"))
                for call in calls:
                    call(first), call(first[:2000])
                cells = (
                    " / ".join(f"{seconds(call, [text]) * 1e3:,.0f}" for call in calls)
                    for text in texts
                )
                print(f"| `{method}`, {language} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(shared_folder())
