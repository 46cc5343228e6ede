"""MySum and its word model: the paper's examples, and its equations as plain loops."""

import pickle
import random
from collections import Counter, defaultdict

import pytest

import gozideh
from gozideh import Document, WordSimilarity
from gozideh.analysis.contexts import FuzzySets, masses, memberships
from gozideh.core.errors import InputError, UsageError
from gozideh.methods import Mysum, configure
from gozideh.methods.published import mysum
from gozideh.numeric.matrices import Sparse

TABLE_2 = """The quick brown fox jumps over the lazy dog.
The quick brown cat jumps onto the active dog.
The slow brown fox jumps onto the quick brown cat.
The quick brown cat leaps over the quick brown fox."""
GREY = ["The quick grey cat."] * 5 + ["The slow grey fox."] * 3


def test_the_dice_of_section_3():
    small, medium, about_3 = [1, 0.8, 0.2, 0, 0], [0, 0.2, 1, 1, 0.2], [0, 0.4, 1, 0.4, 0]
    assert masses(Sparse([small]))[2] == pytest.approx([0.2, 0.6, 0.2])
    sets = FuzzySets.of(Sparse([small, medium, about_3]))
    chances = sets.distributions.toarray().round(4).tolist()
    assert chances[:2] == [[0.5667, 0.3667, 0.0667, 0, 0], [0, 0.05, 0.45, 0.45, 0.05]]
    assert sets.unify(Sparse([[0, 0, 1.0]]))[0, 1] == pytest.approx(0.65)


def test_brown_and_grey_of_section_4():
    assert memberships(Sparse([[2.0, 3, 1]])).data.round(3).tolist() == [0.833, 1, 0.5]
    model = WordSimilarity([TABLE_2, *GREY])
    assert model.word_similarity("brown", "grey") == 0.8125
    assert model.word_similarity("grey", "brown") == 0.625
    assert model.nearest("brown") == [("grey", 0.8125)]


def plain_model(lines):
    """Figures 1 and 2."""
    contexts = defaultdict(Counter)
    for line in lines:
        padded = [None, *line, None]
        for before, word, after in zip(padded, padded[1:], padded[2:], strict=False):
            if before or after:
                contexts[word][before, after] += 1
    fuzzy = {}
    for word, counts in contexts.items():
        ranked, grades = counts.most_common(), [1]
        for i in range(1, len(ranked)):
            grades.append(grades[-1] - (ranked[i - 1][1] - ranked[i][1]) * i / counts.total())
        fuzzy[word] = {context: grade for (context, _), grade in zip(ranked, grades, strict=True)}

    def word_similarity(word, given):
        counts = contexts[given]
        return sum(fuzzy.get(word, {}).get(c, 0) * n / counts.total() for c, n in counts.items())

    def sentence_similarity(a, b):
        return sum(word_similarity(u, v) for u in a for v in b) / len(a) / len(b)

    return sentence_similarity


def random_lines(seed, count):
    draw = random.Random(seed)
    return [
        draw.choices(["cat", "dog", "fox", "owl", "elk", "yak"], k=draw.randint(1, 6))
        for _ in range(count)
    ]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("crowded", "long"), [(128, 200), (2, 3), (0, 0)])
def test_scores_equal_equations_15_to_17(seed, crowded, long, monkeypatch):
    monkeypatch.setattr(mysum, "_CROWDED_CONTEXT", crowded)
    monkeypatch.setattr(mysum, "_LONG_SENTENCE", long)
    monkeypatch.setattr(mysum, "_BLOCK_ROWS", 7)
    lines, background, topic = random_lines(seed, 20), random_lines(seed + 9, 15), ["cat", "emu"]
    compare = plain_model(lines + background)
    expected = [
        sum(compare(line, other) for j, other in enumerate(lines) if j != i) / len(lines)
        + sum(u == v for u in line for v in topic) / len(line) / len(topic)
        for i, line in enumerate(lines)
    ]
    method = Mysum(background=WordSimilarity(map(" ".join, background)))
    summary = gozideh.summarize(map(" ".join, lines), sentences=20, method=method, query="cat emu")
    assert len(summary.sentences) == len(set(map(tuple, lines)))
    for sentence in summary.sentences:
        assert sentence.score == pytest.approx(expected[sentence.document], abs=1e-6)


def test_removing_documents_is_as_if_they_had_never_been_added():
    kept, passing = (
        random_lines(1, 20),
        [*random_lines(2, 10), ["cat", "emu", "dog"], ["cat", "owl", "dog"]],
    )
    model, compare = WordSimilarity(map(" ".join, passing)), plain_model(kept)
    model.add(map(" ".join, kept))
    assert model.nearest("emu")
    model.remove(map(" ".join, passing))
    model = pickle.loads(pickle.dumps(model))
    assert (len(model), model.nearest("emu")) == (20, [])
    for a, b in zip(kept, passing, strict=False):
        assert model.sentence_similarity(" ".join(a), " ".join(b)) == pytest.approx(compare(a, b))
    assert model.nearest("cat", 3) == WordSimilarity(map(" ".join, kept)).nearest("cat", 3)


def test_a_failed_removal_changes_nothing():
    model = WordSimilarity([TABLE_2, *GREY])
    with pytest.raises(InputError, match="not in the model"):
        model.remove([TABLE_2, TABLE_2])
    assert model.word_similarity("brown", "grey") == 0.8125


def test_persian_words_are_found_however_they_are_spelt():
    model = WordSimilarity(["قیمت طلا امروز بالا رفت.", "قيمت سكه امروز بالا رفت."])
    assert model.nearest("طلا") == [("سکه", 1.0)]
    assert model.word_similarity("سكه‌ها", "طلا") == 1


@pytest.mark.parametrize("documents", [[], ["Hello."], [TABLE_2]])
@pytest.mark.parametrize("word", ["", "the", "emu"])
def test_an_unknown_word_is_like_nothing(documents, word):
    model = WordSimilarity(documents)
    assert (model.nearest(word), model.word_similarity(word, "brown")) == ([], 0)


def test_a_word_is_one_word():
    with pytest.raises(UsageError, match="sentence_similarity"):
        WordSimilarity(TABLE_2).nearest("brown fox")


def test_the_topic_is_the_query_else_the_keywords_else_the_title():
    def best(query=None, **fields):
        document = Document("Owls hunt mice. Cats chase birds. Dogs guard sheep.", **fields)
        summary = gozideh.summarize(
            document, sentences=1, method="mysum", query=query, explain=True
        )
        return summary.text[:4], dict(summary.sentences[0].reasons)["topic"]

    assert best() == ("Owls", "none")
    assert best(title="A cat") == ("Cats", "title")
    assert best(title="A cat", keywords=["dog"]) == ("Dogs", "keywords")
    assert best("owl", title="A cat", keywords=["dog"]) == ("Owls", "query")


def test_a_title_speaks_for_its_own_document_only():
    documents = [Document("Owls hunt mice.", title="Dogs"), Document("Dogs guard sheep.")]
    summary = gozideh.summarize(documents, sentences=2, method="mysum")
    assert [sentence.score for sentence in summary.sentences] == [0, 0]


def test_a_background_is_read_once_and_never_changes(tmp_path):
    text = "Owls hunt mice. Bright gold shines. Cheap silver tarnishes."
    background = "Traders buy gold daily. Traders buy silver daily."
    (tmp_path / "news.txt").write_text(background)
    model = WordSimilarity(background)
    methods = [Mysum(background=model), configure("mysum", {"background": str(tmp_path)})]
    model.remove(background)
    (tmp_path / "news.txt").unlink()
    assert gozideh.summarize(text, sentences=1, method="mysum").text == "Owls hunt mice."
    for method in pickle.loads(pickle.dumps(methods)):
        assert gozideh.summarize(text, sentences=1, method=method).text == "Bright gold shines."
