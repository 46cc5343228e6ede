"""English, and the rules for any other text that is not in the Arabic script."""

import re
import threading

import Stemmer

from gozideh.lang.base import Language

_CONTRACTED = re.compile(r"(?:\b(?:ca|wo|sha))?n't\b|(?<=[a-z])'(?:re|ve|ll|m)\b|\bcannot\b")
_IN_FULL = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "n't": " not",
    "'re": " are",
    "'ve": " have",
    "'ll": " will",
    "'m": " am",
}


class _Stemmers(threading.local):
    """A stemmer keeps state while it works, so each thread has its own."""

    def __init__(self) -> None:
        self.stem = Stemmer.Stemmer("english", 0).stemWord


_STEMMERS = _Stemmers()


class English(Language):
    code = "en"
    letters = re.compile("[A-Za-z\u00c0-\u024f\u0370-\u052f]+")

    def respell(self, folded: str) -> str:
        if "'" not in folded and "cannot" not in folded:
            return folded
        return _CONTRACTED.sub(lambda match: _IN_FULL[match[0]], folded)

    def lemma(self, token: str) -> str:
        stem: str = _STEMMERS.stem(token)
        return stem
