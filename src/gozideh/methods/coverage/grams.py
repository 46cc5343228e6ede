"""The unigrams and bigrams of a batch, numbered together and counted within each input."""

from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Tokens
from gozideh.analysis.batch import Batch
from gozideh.numeric.arrays import KEY_BITS, Floats32, Ints, changes, find, group

_RARITY = np.linspace(1, 1 / 16, 16, dtype=np.float32)
_KEY = (1 << KEY_BITS) - 1


def gram_keys(tokens: Tokens, inputs: Ints | None = None) -> Ints:
    """(2, tokens): each token's key, and that of the bigram it begins, or 0 at a text's end.

    With each text's input, the number of the input stands above the bits of the key.
    """
    both = np.empty((2, len(tokens)), np.int64)
    both[0] = tokens.key
    pairs = np.multiply(both[0], 40_503, out=both[1])
    pairs[:-1] += both[0, 1:]
    pairs &= _KEY
    if len(tokens):
        pairs[tokens.offsets[1:] - 1] = 0
    if inputs is not None:
        both |= (inputs << KEY_BITS).repeat(tokens.sizes)
    return both


class Grams:
    """An array of (2, tokens) has each token's unigram above, and the bigram it begins below.

    Inputs share no gram. The first gram of each is a blank, for where a sentence's last token has
    no bigram.
    """

    def __init__(self, batch: Batch) -> None:
        analysis, tokens = batch.whole, batch.whole.tokens
        self.batch, self.analysis, self.tokens = batch, analysis, tokens
        self.sentence_counts = np.array([len(each) for each in batch.inputs])
        """(inputs,)"""
        self.documents = [len(set(each.firsts)) - 1 for each in batch.inputs]
        """How many documents of each input have a sentence."""
        inputs = np.arange(len(batch.inputs))
        of_sentence = self.per_sentence(inputs) if len(inputs) > 1 else None
        groups = group(gram_keys(tokens, of_sentence).ravel(), overwrite=True)
        self.keys = groups.keys
        """(grams,), rising."""
        self.blanks: Ints = self.keys.searchsorted(inputs << KEY_BITS)
        """(inputs,): the first gram of each."""
        self.input: Ints = self.keys >> KEY_BITS
        """(grams,)"""
        self.number: Ints = groups.label.reshape(2, -1)
        """(2, tokens): which gram occurs."""
        self.first: Ints = groups.order.take(groups.starts)
        """(grams,): the first occurrence, as a place in `number.ravel()`."""
        self.log_count: Floats32 = np.log(np.bincount(groups.label).astype(np.float32))
        """(grams,)"""

        self.weight: Floats32 = np.empty((2, len(tokens)), np.float32)
        """(2, tokens): a word's rarity, or 0 for a stop word; a bigram has its rarer word's."""
        rarity = np.multiply(_RARITY.take(tokens.commonness), tokens.content, out=self.weight[0])
        np.maximum(rarity[:-1], rarity[1:], out=self.weight[1, :-1])
        self.weight[1, tokens.offsets[1:] - 1] = 0

        fresh = np.zeros(2 * len(tokens), np.float32)
        self.spread: Floats32 | None = None
        """(grams,): the log of how many documents hold each, from 0 to 1. None stands for 0."""
        if max(self.documents) > 1:
            opens = changes(analysis.document[tokens.owner].take(groups.order, mode="wrap"))
            opens[groups.starts] = True
            fresh[groups.order] = opens
            holders = np.bincount(groups.label, fresh).astype(np.float32)
            self.spread = np.divide(
                np.log(holders), self.per_gram(np.log1p(self.documents)), dtype="f"
            )
        else:
            fresh[self.first] = 1
        self.fresh: Floats32 = fresh.reshape(2, -1)
        """(2, tokens): 1 where a gram occurs for the first time in its document."""

    def __len__(self) -> int:
        return len(self.keys)

    def per_sentence(self, of_inputs: np.ndarray) -> np.ndarray:
        """(..., inputs) as (..., sentences)."""
        return of_inputs.repeat(self.sentence_counts, -1)

    def per_gram(self, of_inputs: Sequence[float] | np.ndarray) -> Floats32:
        """(inputs,) as (grams,)."""
        return np.asarray(of_inputs, np.float32).take(self.input)

    def counts(self, keys: Ints) -> Ints:
        """(grams,): how often each is among some `gram_keys`."""
        places = find(self.keys, keys[keys & _KEY != 0])
        return np.bincount(places[places >= 0], minlength=len(self))

    def total(self, of_sentences: Floats32) -> Floats32:
        """(grams,): a value of sentences, summed over each gram's occurrences."""
        sums = np.zeros(len(self), np.float32)
        of_tokens = of_sentences.repeat(self.tokens.sizes)
        np.add.at(sums, self.number[0], of_tokens)
        np.add.at(sums, self.number[1], of_tokens)
        return sums
