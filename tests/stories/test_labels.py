import pytest

import gozideh


def phrases(text):
    (story,) = gozideh.digest([text]).stories
    return story.keywords


def test_a_phrase_grows_both_ways_to_at_most_four_words():
    name = "northern harbour zorbite freight terminal gate"
    found = phrases(f"The {name} is shut. It was zorbite at the {name}. They have a {name}.")
    assert "zorbite" in found[0]
    assert found[0] in name
    assert len(found[0].split()) == 4


def test_a_phrase_takes_the_word_before_it():
    assert (
        phrases("The new zorbite is here. It is a new zorbite. They like zorbite.")[0]
        == "new zorbite"
    )


@pytest.mark.parametrize(("other", "both"), [("Zorbiai", False), ("Zorbiamimsy", True)])
def test_a_variant_of_a_phrase_is_left_out(other, both):
    found = phrases(f"It is in Zorbia. He is {other}. She was in Zorbia.")
    assert ("Zorbia" in found, other in found) == (True, both)


def test_a_phrase_is_of_whole_words():
    assert phrases("It is the zorbite-based one.")[0] == "zorbite-based"
    assert phrases("It is the zorbite-based one. He has zorbite.")[0] == "zorbite"


def test_phrases_are_names_and_things():
    found = phrases("آتش همچنان در جنگل‌های گلستان می‌سوزد. جنگل همچنان دود دارد و همچنان می‌سوزد.")
    assert found
    assert not [phrase for phrase in found if "همچنان" in phrase or "سوزد" in phrase]
