"""Budgets in tokens, with the real libraries' objects, which are built here."""

import pytest

from gozideh import GozidehError, compress, summarize

TEXT = " ".join(f"Barge {n} carried {n * 7} sacks of grain to quay {n % 9}." for n in range(150))


@pytest.fixture(scope="module")
def plain():
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    tokenizer = Tokenizer(models.WordLevel({"[UNK]": 0, "[CLS]": 1, "[SEP]": 2}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    return tokenizer


@pytest.fixture(scope="module")
def padded(plain):
    tokenizer = type(plain).from_str(plain.to_str())
    tokenizer.enable_padding(length=128)
    tokenizer.enable_truncation(128)
    return tokenizer


@pytest.fixture(scope="module")
def wrapped(plain):
    from transformers import PreTrainedTokenizerFast

    return PreTrainedTokenizerFast(tokenizer_object=plain, model_max_length=128)


def assert_fills(tokenizer, count, size=500):
    for function in summarize, compress:
        text = function(TEXT, query="grain", tokens=size, tokenizer=tokenizer).text
        assert size - 40 < count(text) <= size


def test_padding_and_truncation_are_not_counted(plain, padded):
    for tokenizer in padded, padded.encode:
        assert_fills(tokenizer, lambda text: len(plain.encode(text)))
    assert_fills(lambda text: padded.encode(text), lambda text: len(plain.encode(text)), 60)
    assert len(padded.encode("grain")) == 128


@pytest.mark.slow
def test_a_mapping_is_counted_by_its_ids(plain, wrapped):
    for tokenizer in wrapped, wrapped.encode, lambda text: wrapped(text, return_tensors="np"):
        assert_fills(tokenizer, lambda text: len(plain.encode(text)))


def test_tiktoken_counts_a_special_token_as_text():
    from tiktoken import Encoding

    ranks, special = {bytes([n]): n for n in range(256)}, {"<|endoftext|>": 256}
    encoding = Encoding("bytes", pat_str=r"\S+|\s+", mergeable_ranks=ranks, special_tokens=special)
    for tokenizer in encoding, encoding.encode:
        assert summarize("It ends in <|endoftext|>.", tokens=30, tokenizer=tokenizer).text
        assert len(compress(TEXT, tokens=200, tokenizer=tokenizer).text) in range(150, 201)


def test_what_cannot_be_counted_is_refused(padded):
    causes = {
        "gpt2": "not str",
        (lambda text: {"ids": text}): "no input_ids",
        (lambda text: len(text) / 4): "tokens or their number",
        (lambda text: padded.encode(text).ids): "128 tokens for no text",
        (lambda text: padded.encode(text)): "never gives more than 128",
    }
    for tokenizer, cause in causes.items():
        with pytest.raises(GozidehError, match=cause):
            summarize(TEXT, tokens=500, tokenizer=tokenizer)
