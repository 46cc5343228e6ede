from gozideh import similarity


def test_a_shared_rare_word_counts_for_more_than_a_common_one():
    assert similarity("wug blick", "wug dax") > similarity("government blick", "government dax")


def test_numbers_and_stop_words_have_no_synonyms(tmp_path):
    pairs = tmp_path / "pairs"
    pairs.write_text("in,dax,1\nmillion,wug,1\n")
    assert similarity("blick in", "blick dax", lexicon=pairs) < 0.7
    million = "blick million", "blick wug"
    assert similarity(*million, lexicon=pairs) == similarity(*million, lexicon="none")


def test_a_tables_comments_do_not_decide_its_separator(tmp_path):
    pairs = tmp_path / "pairs"
    pairs.write_text("# word\tother\tgrade\n" * 5 + "wug,zorb,0.6\n")
    assert similarity("wug", "zorb", lexicon=pairs) > 0
