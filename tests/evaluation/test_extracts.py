import pytest

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.evaluation.extracts import Extracts

SOURCE = [
    "The river rose two metres overnight and covered the market square.",
    "Crews said so.",
    "Crews said so much mud had fallen that the road would stay shut.",
    "Schools in the valley will open again on Monday.",
]


def extracts(*texts, more=()):
    return Extracts(Analysis([Document(" ".join(SOURCE)), *map(Document, more)]), texts)


def test_sentences_are_found_in_the_order_of_the_extract():
    assert extracts(f"{SOURCE[3]}\n{SOURCE[0]}").people == [[3, 0]]


def test_an_edited_sentence_is_found():
    assert extracts("The river rose two metres and covered the square").people == [[0]]


def test_a_sentence_is_not_found_inside_another():
    assert extracts(SOURCE[2], SOURCE[1], "Nobody wrote this.", "").people == [[2], [1], [], []]


def test_a_repeat_in_another_document_counts_as_the_same_sentence():
    found = extracts(SOURCE[0], more=[SOURCE[0].upper()])
    assert found.people == [[0]]
    assert found.score([4]).f == 1


def test_precision_and_recall_pool_the_people():
    score = extracts(SOURCE[0], " ".join(SOURCE)).score([0, 3])
    assert score == pytest.approx((3 / 4, 3 / 5, 2 / 3))
