"""The texts to compare, token by token."""

from collections.abc import Callable, Hashable
from functools import cache

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Flag, detect, in_any_language
from gozideh.lexicon import Lexicon
from gozideh.numeric.arrays import Bools, Ints, find
from gozideh.text.words import key_of, words


class Passages:
    """Sentences, or whole documents. Arrays have an item for each token of the analysis."""

    def __init__(self, analysis: Analysis, of_sentence: Ints, count: int, lexicon: Lexicon) -> None:
        self.analysis = analysis
        self.count, self._of_sentence = count, of_sentence
        self.owner: Ints = of_sentence[analysis.tokens.owner]
        """Each token's passage."""
        # With every phrase taken, no other passage has a say in a pair's score.
        terms = lexicon.terms(analysis, ("synonym", "antonym"), every_phrase=True)
        self.links = terms.links
        self.shape = count, terms.counts.shape[1]
        spelt, digits = _number_words()
        place = np.where(analysis.tokens.content, find(spelt, analysis.tokens.key), -1)
        self.is_number: Bools = analysis.tokens.having(Flag.NUMBER) | (place >= 0)
        self.key: Ints = np.where(place >= 0, digits[place], analysis.tokens.key)
        """A number word has the key of its digits."""
        _, first, same = np.unique(self.key, return_index=True, return_inverse=True)
        self.word: Ints = analysis.vocabulary.label[first][same]
        """Each token's own term."""
        self.term: Ints = np.where(
            terms.within == analysis.vocabulary.label, self.word, terms.within
        )
        """The phrase that it is part of, or else its own term."""

    def alike(self, signs: Callable[[str], Hashable]) -> Ints:
        """(passages,): equal for those whose texts have equal `signs`; 0 for those with none."""
        texts: list[list[str]] = [[] for _ in range(self.count)]
        for passage, text in zip(self._of_sentence.tolist(), self.analysis.texts, strict=True):
            texts[passage].append(text)
        numbers = {signs(""): 0}
        found = [numbers.setdefault(signs(" ".join(parts)), len(numbers)) for parts in texts]
        return np.array(found, np.int64)


@cache
def _number_words() -> tuple[Ints, Ints]:
    """The sorted keys of number words, and those of their digits."""
    values = {
        key_of(word.term): key_of(digits)
        for digits, *names in map(str.split, in_any_language("number_words"))
        for name in names
        for word in words(name, detect(name))
        # A lemma of other letters belongs to a word that is only spelt alike.
        if word.term[:2] == word.form[:2]
    }
    spelt, digits = np.array(sorted(values.items())).T.copy()
    return spelt, digits
