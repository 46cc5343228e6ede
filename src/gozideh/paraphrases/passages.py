"""The texts to compare, token by token."""

from functools import cache

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Flag, detect
from gozideh.lexicon import Lexicon
from gozideh.numeric.arrays import Bools, Ints, find
from gozideh.text.words import key_of, words

_NUMBER_WORDS = """
0 zero صفر
1 one first اول اولین نخست نخستین یکم
2 two second دو دوم دومین
3 three third سه سوم سومین
4 four fourth چهار چهارم چهارمین
5 five fifth پنج پنجم پنجمین
6 six sixth شش ششم ششمین
7 seven seventh هفت هفتم هفتمین
8 eight eighth هشت هشتم هشتمین
9 nine ninth نهم نهمین
10 ten tenth ده دهم دهمین
11 eleven eleventh یازده یازدهم یازدهمین
12 twelve twelfth دوازده دوازدهم دوازدهمین
13 thirteen thirteenth سیزده سیزدهم سیزدهمین
14 fourteen fourteenth چهارده چهاردهم چهاردهمین
15 fifteen fifteenth پانزده پانزدهم پانزدهمین
16 sixteen sixteenth شانزده شانزدهم شانزدهمین
17 seventeen seventeenth هفده هفدهم هفدهمین
18 eighteen eighteenth هجده هجدهم هجدهمین
19 nineteen nineteenth نوزده نوزدهم نوزدهمین
20 twenty twentieth بیست بیستم بیستمین
30 thirty thirtieth سی
40 forty fortieth چهل چهلم چهلمین
50 fifty fiftieth پنجاه پنجاهم پنجاهمین
60 sixty sixtieth شصت شصتم شصتمین
70 seventy seventieth هفتاد هفتادم هفتادمین
80 eighty eightieth هشتاد هشتادم هشتادمین
90 ninety ninetieth نود نودمین
100 صد یکصد صدم صدمین
"""


class Passages:
    """Sentences, or whole documents. Arrays have an item for each token of the analysis."""

    def __init__(self, analysis: Analysis, of_sentence: Ints, count: int, lexicon: Lexicon) -> None:
        self.analysis = analysis
        self.count = count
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


@cache
def _number_words() -> tuple[Ints, Ints]:
    """The sorted keys of number words, and those of their digits."""
    values = {
        key_of(word.term): key_of(digits)
        for digits, *names in map(str.split, _NUMBER_WORDS.strip().splitlines())
        for name in names
        for word in words(name, detect(name))
        # A lemma of other letters belongs to a word that is only spelt alike.
        if word.term[:2] == word.form[:2]
    }
    spelt, digits = np.array(sorted(values.items())).T.copy()
    return spelt, digits
