import json
import random
from pathlib import Path

import pytest

from gozideh import GozidehError, summarize
from gozideh.methods import Coverage

WORDS = "harbour bridge council river ferry market school garden tower engine valley".split()
FIRST_FORMAT = Path(__file__).with_name("models") / "coverage-1.json"


def sentences(seed):
    choose = random.Random(seed).sample
    return ["The {} near the {} faces the {} {}.".format(*choose(WORDS, 4)) for _ in range(6)]


def write_tasks(path):
    """People who always choose the last sentence, as no newsroom does."""
    tasks = [
        {"documents": [" ".join(own)], "references": own[-1:], "words": 9}
        for own in map(sentences, range(40))
    ]
    path.write_text("".join(json.dumps(task) + "\n" for task in tasks), encoding="utf-8")
    return path


def learnt_the_last(method):
    unseen = [sentences(seed) for seed in range(100, 120)]
    return sum(summarize(" ".join(own), words=9, method=method).text == own[-1] for own in unseen)


def test_a_model_learns_what_its_people_choose(run, tmp_path, examples):
    tasks, model = write_tasks(tmp_path / "tasks.jsonl"), tmp_path / "model.json"
    assert run("train", tasks, "-o", model).returncode == 0
    assert learnt_the_last(Coverage(model)) >= 18 > learnt_the_last("coverage")
    first = model.read_bytes()
    assert run("train", tasks, "-o", model).returncode == 0
    assert model.read_bytes() == first
    assert run("summarize", examples / "metro.txt", "--model", model).stdout


def test_a_model_of_the_first_format_still_opens():
    assert learnt_the_last(Coverage(FIRST_FORMAT)) >= 18


def test_training_overwrites_nothing_but_a_model(run, tmp_path):
    tasks = write_tasks(tmp_path / "tasks.jsonl")
    before = tasks.read_bytes()
    result = run("train", tasks, "-o", tasks)
    assert (result.returncode, tasks.read_bytes()) == (1, before)
    assert "is not a model" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{"format"', "\x80", "not a model file"),
        ('"version":1', '"version":2', "upgrade gozideh"),
        ('"method":"coverage"', '"method":"clusters"', "a model for 'clusters'"),
        ('"output_bias":[', '"output_bias":[1,', "damaged"),
        ('"hidden":{', '"hidden":{"unknown":[],', "damaged"),
        ('"output_bias":[', '"output_bias":[NaN],"x":[', "damaged"),
        ('"grams":{', '"grams":3,"x":{', "damaged"),
    ],
)
def test_a_bad_model_names_its_fault(tmp_path, old, new, cause):
    path = tmp_path / "model.json"
    path.write_text(FIRST_FORMAT.read_text("utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(GozidehError, match=cause):
        Coverage(path)
