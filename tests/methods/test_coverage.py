import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, read, split_sentences, summarize
from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.pricing import Prices
from gozideh.methods.coverage.search import Knapsack, Penalty, best_subset

BODY = {
    "en": "The harbour bridge will close for repairs in May. Ferries will run every ten minutes.",
    "fa": "پل بندر در اردیبهشت برای تعمیر بسته می‌شود. قایق‌ها هر ده دقیقه یک بار حرکت می‌کنند.",
}


def texts(summary):
    return [sentence.text for sentence in summary.sentences]


@pytest.mark.parametrize(
    ("opening", "rest"),
    [
        ("EASTBRIDGE (AP) -- ", "The river rose two metres overnight."),
        ("Eastbridge (CNN) ", "The river rose two metres overnight."),
        ("EASTBRIDGE, May 4 (Reuters) - ", "The river rose two metres overnight."),
        ("EASTBRIDGE — ", "The river rose two metres overnight."),
        ("- ", "The river rose two metres overnight."),
        ("However, ", "Eastbridge was spared the worst of the flood."),
        ("به گزارش خبرنگار مهر، ", "رودخانه دیشب دو متر بالا آمد."),
        ("به گزارش خبرگزاري فارس از شيراز، ", "رودخانه دیشب دو متر بالا آمد."),
        ("خبرگزاری فارس: ", "رودخانه دیشب دو متر بالا آمد."),
        ("به گزارش «ایسنا» ", "رودخانه دیشب دو متر بالا آمد."),
        ("۲.", "رودخانه دیشب دو متر بالا آمد."),
        ("همچنین ", "رودخانه دیشب دو متر بالا آمد."),
    ],
)
def test_an_opening_is_trimmed(opening, rest):
    (sentence,) = summarize(opening + rest, words=30).sentences
    assert (sentence.text, sentence.start, sentence.partial) == (rest, len(opening), False)


@pytest.mark.parametrize(
    "text",
    [
        "According to the police, the river rose two metres.",
        "Reportedly, the river rose two metres overnight.",
        "FALSE — The river rose two metres overnight.",
        "THE MAYOR: The river rose two metres overnight.",
        "NASA — the space agency — will launch a probe in May.",
        "-5 degrees was the lowest reading of the night.",
        "به گفته پلیس، رودخانه دیشب دو متر بالا آمد.",
        "به گزارش پلیس، رودخانه دیشب دو متر بالا آمد.",
        "به گزارش خبرگزاری مهر به نقل از شاهدان، رودخانه دو متر بالا آمد.",
        "خبرگزاری رویترز نوشت: رودخانه دیشب دو متر بالا آمد.",
    ],
)
def test_a_speaker_a_hedge_or_a_negation_is_never_trimmed(text):
    assert summarize(text, words=30).text == text


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "By Staff Writer and Wire Services"),
        ("en", "Editor's note: The harbour bridge story was updated in May."),
        ("en", "Read more: Why the harbour bridge will close for repairs."),
        ("en", "Photo: The harbour bridge at dawn, before the repairs."),
        ("en", "Two staff writers at the harbour contributed to this report."),
        ("en", '"The harbour bridge is falling down before our eyes."'),
        ("en", 'The harbour bridge is falling down before our eyes."'),
        ("fa", "بیشتر بخوانید: چرا پل بندر برای تعمیر بسته می‌شود؟"),
        ("fa", "عکس: پل بندر پیش از آغاز تعمیر در اردیبهشت."),
        ("en", "Workers inspect the harbour bridge before the repairs... (Associated Press)"),
        (
            "en",
            "Five things that you need to know about the harbour bridge repairs and the ferries",
        ),
        ("fa", "انتهای پیام/"),
    ],
)
def test_furniture_is_not_chosen(language, line):
    assert summarize(f"{line}\n\n{BODY[language]}", words=100).text == BODY[language]


@pytest.mark.parametrize(
    ("name", "query", "dependent", "antecedent"),
    [
        ("flood.txt", "ovens flour", "He lost", '"We had'),
        ("flood.txt", "regional government", "But the", "The mayor"),
        ("metro.txt", "آسانسور", "وی افزود", "شهردار"),
    ],
)
def test_a_dependent_sentence_comes_with_its_antecedent(
    examples, name, query, dependent, antecedent
):
    documents, before = read(examples / name), []
    for words in range(43, 140, 9):
        chosen = ["", *texts(summarize(documents, words=words, query=query))]
        before += [one for one, other in itertools.pairwise(chosen) if other.startswith(dependent)]
    assert len(before) >= 9
    assert all(text.startswith(antecedent) for text in before)


SHIPS = [
    ("grain", "Odessa"),
    ("timber", "Riga"),
    ("copper", "Lisbon"),
    ("cotton", "Izmir"),
    ("sugar", "Havana"),
    ("marble", "Genoa"),
]


@pytest.mark.parametrize("field", ["title", "keywords"])
def test_a_title_or_a_keyword_raises_the_sentence_that_has_it(field):
    lines = [
        f"A freighter loaded with {cargo} sailed from {port} at dawn." for cargo, port in SHIPS
    ]

    def scores(about):
        document = Document(" ".join(lines), **{field: about})
        return [sentence.score for sentence in summarize(document, sentences=6).sentences]

    copper, sugar = scores("Copper, Lisbon"), scores("Sugar, Havana")
    assert copper[2] > 1.02 * sugar[2] and sugar[4] > 1.02 * copper[4]


def test_what_several_documents_say_comes_before_what_one_does():
    shared = "A fire destroyed the {} fish market in Port Ellen on Friday."
    own = ["Bus fares will rise by ten cents.", "A choir won a regional prize.", "Hay is dear."]
    texts = [
        f"{line} {shared.format(word)}"
        for line, word in zip(own, ("old", "big", "new"), strict=True)
    ]
    assert "fish market" in summarize(texts, words=14).text


def test_one_fact_from_two_agencies_appears_once():
    first = "A strong earthquake killed 12 people in the southern port city on Monday."
    second = "On Monday, 12 people were killed when a strong earthquake hit the southern port."
    other = "Schools in the province will stay closed for a week."
    chosen = texts(summarize([first, f"{second} {other}"], words=100))
    assert chosen in ([first, other], [second, other])


@pytest.mark.parametrize("query", ["trains", "forecasters", "tankers", "viaduct engineers"])
def test_a_short_query_finds_its_sentence(examples, query):
    summary = summarize(read(examples / "flood.txt"), sentences=1, query=query)
    assert query.split()[0] in summary.text.lower()


def test_one_document_keeps_its_order_and_several_follow_their_dates():
    facts = {
        "2026-03-03": "Divers inspected the damaged pier for the first time.",
        "2026-03-01": "A storm wrecked the pier, and divers and insurers were called.",
        "1404/12/11": "Insurers put the cost of the storm at two million.",
        "2026-03-04": "Fishermen asked the council for another berth.",
    }
    documents = [Document(text, date=date) for date, text in facts.items()]
    assert [s.document for s in summarize(documents, sentences=4).sentences] == [1, 2, 0, 3]


def test_a_long_summary_fills_its_budget_without_repeats():
    text = " ".join(f"Ship {n % 700} left the dock with many crates." for n in range(2000))
    chosen = texts(summarize(text, words=4000))
    assert len(chosen) == len(set(chosen)) == 500
    assert len(summarize(text, ratio=1).sentences) == 700


def test_notes_with_no_stops_are_summarised():
    notes = "- the pump failed on Monday\n- parts arrive on Friday\n- the night shift is cancelled"
    assert len(summarize(notes, words=12).sentences) == 2
    assert len(split_sentences(notes)) == 3


@given(st.lists(st.lists(st.sampled_from(["Rain", "the", "road", "fell"]), min_size=1), min_size=1))
def test_grams_equal_a_plain_loop(sentences):
    grams = Grams(Batch.of_one(Analysis([Document(" ".join(words) + ".") for words in sentences])))
    unigrams = [(word,) for words in sentences for word in words]
    bigrams = [pair for words in sentences for pair in [*itertools.pairwise(words), None]]
    numbers = dict(zip(unigrams + bigrams, grams.number.ravel().tolist(), strict=True))
    assert [numbers[gram] for gram in unigrams + bigrams] == grams.number.ravel().tolist()
    assert len(set(numbers.values())) == len(numbers)
    assert numbers[None] == grams.blanks[0]
    totals = grams.total(np.arange(len(sentences), dtype=np.float32))
    for word in {word for words in sentences for word in words}:
        assert totals[numbers[word,]] == sum(i * s.count(word) for i, s in enumerate(sentences))


@pytest.mark.parametrize("seed", range(20))
def test_the_search_equals_a_plain_loop(seed):
    generator = np.random.default_rng(seed)
    shares = np.zeros((9, 40), np.float32)
    for column in shares.T:  # No gram is in three, so the overlaps of pairs are exact.
        column[generator.choice(9, 2)] = generator.random(2)
    worth, costs = generator.random(40, np.float32), generator.integers(5, 30, 9).tolist()
    needs, penalties = [0] * 8 + [0b11], {1: [Penalty(0b1100_0000, 0.6)], 4: [Penalty(0, 0.3)]}
    prices = Prices(worth, shares, np.zeros(9, "f"))
    problem = Knapsack(
        prices, costs, needs, lambda row: penalties.get(row, ()), lambda a, b: {a, b} == {2, 3}
    )

    def covered(rows):
        return sum(w * (1 - np.prod([1 - shares[r, g] for r in rows])) for g, w in enumerate(worth))

    def value(rows):
        lost = 0.6 * covered({1}) * (1 in rows and not rows & {6, 7})
        return covered(rows) - lost - 0.3 * covered({4}) * (4 in rows)

    allowed = [
        rows
        for size in range(10)
        for rows in map(set, itertools.combinations(range(9), size))
        if sum(costs[row] for row in rows) <= 60
        and not {2, 3} <= rows
        and (8 not in rows or rows & {0, 1})
    ]
    assert set(best_subset(problem, 60)) == max(allowed, key=value)
