"""A blind reading of the default beside `lead`: make the sheet, or tally its verdicts.

usage: python benchmarks/reading.py sheet FOLDER [SHARED]
       python benchmarks/reading.py tally FOLDER

`sheet` writes sheet.md for the reader, and key.json, which the reader must not see. The reader
writes verdicts.jsonl. The key and the verdicts hold ids and offsets and no text, and are kept
in benchmarks/readings.
"""

import json
import random
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from quality import TRAINED, corpus, held_out_methods

from gozideh import summarize

READINGS = Path(__file__).with_name("readings")
# The model was fitted on none of the news. For the rest, each text has a model that did not see it.
SAMPLES = {
    "English news": {"cnndm": 25, "multinews": 25},
    "Persian news": {"farsnews": 35, "varzesh3": 15},
    "other genres": {"gum": 10, "papers": 7, "advice-fa": 6, "meetings": 5, "fiction": 2},
}
WITHOUT_THEIR_LEADS = "farsnews", "varzesh3"
NEWS_WORDS, OTHER_WORDS, FEWEST_WORDS, SHOWN_WORDS = 70, 120, 220, 450
QUESTIONS = "main_point", "unresolved", "junk"
INSTRUCTIONS = """# A blind reading

Each item has two summaries of one text. Read them first, as someone who has no title and no source.

- `unresolved`: it has a reference that you cannot resolve from the summary alone, such as "he",
  "this plan", "the tape", a bare surname that is not a household name, or "we" with no speaker.
- `junk`: it has a wire mark, a byline, a list's fragment, an entry of a bibliography, a piece of a
  sentence, or a sentence that says nothing.

Then read the source.

- `main_point`: the summary states the main event or point.
- `preferred`: the one that serves a busy reader better: "A", "B" or "tie".

Write one line of JSON an item to verdicts.jsonl:

    {"item": 1, "A": {"main_point": true, "unresolved": false, "junk": false}, "B": {...},
     "preferred": "A"}
"""


def sample(shared):
    """Each item's group, corpus, task and document, of those that no kept reading has had."""
    generator = random.Random(0)
    seen = {e["id"] for path in READINGS.glob("*/key.json") for e in json.loads(path.read_text())}
    for group, counts in SAMPLES.items():
        for name, count in counts.items():
            found = [
                (task, document)
                for _, task in corpus(shared, name)
                for document in task.documents[:1]
            ]
            long = [pair for pair in found if len(pair[1].text.split()) >= FEWEST_WORDS]
            fresh = [pair for pair in long if f"{name}/{pair[0].id}" not in seen]
            for task, document in generator.sample(fresh, count):
                if name in WITHOUT_THEIR_LEADS:
                    document = replace(
                        document, text=f"{task.references[0]}\n{document.text}", blocks=()
                    )
                yield group, name, task, document


def sheet(folder, shared):
    held_out, generator = held_out_methods(shared, 0), random.Random(0)
    pages, key = [INSTRUCTIONS], []
    for item, (group, name, task, document) in enumerate(sample(shared), start=1):
        news = group != "other genres"
        methods = {
            "default": held_out[name, task.id] if name in TRAINED else "coverage",
            "lead": "lead",
        }
        order = dict(zip("AB", generator.sample(sorted(methods), 2), strict=True))
        words = NEWS_WORDS if news else OTHER_WORDS
        made = {
            side: summarize(document, words=words, method=methods[order[side]]) for side in order
        }
        spans = {side: [(s.start, s.end) for s in made[side].sentences] for side in made}
        key.append(
            {"item": item, "group": group, "id": f"{name}/{task.id}", **order, "spans": spans}
        )
        source = " ".join(document.text.split()[: SHOWN_WORDS if news else SHOWN_WORDS // 2])
        abstract = "" if news else f"\n\nA person's summary of the whole: {task.references[0]}"
        pages.append(
            f"## Item {item}\n\nA: {made['A']}\n\nB: {made['B']}\n\n"
            f"Source: {document.title or ''}\n\n{source} …{abstract}\n"
        )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sheet.md").write_text("\n".join(pages), encoding="utf-8")
    (folder / "key.json").write_text("[" + ",\n".join(map(json.dumps, key)) + "]\n")


def tally(folder):
    key = {entry["item"]: entry for entry in json.loads((folder / "key.json").read_text())}
    counts = {group: Counter() for group in SAMPLES}
    for verdict in map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()):
        entry = key[verdict["item"]]
        found = counts[entry["group"]]
        found.update(["items", ("preferred", entry.get(verdict["preferred"]))])
        found.update((q, entry[side]) for side in "AB" for q in QUESTIONS if verdict[side][q])
    print("| default / `lead` | texts | main point | unresolved | junk | preferred |")
    print("|---|--:|--:|--:|--:|--:|")
    for group, found in counts.items():
        cells = (f"{found[q, 'default']} / {found[q, 'lead']}" for q in (*QUESTIONS, "preferred"))
        print(f"| {group} | {found['items']} | {' | '.join(cells)} |")


if __name__ == "__main__":
    command, folder, *rest = sys.argv[1:]
    if command == "tally":
        tally(Path(folder))
    else:
        sheet(Path(folder), Path(rest[0] if rest else "../shared"))
